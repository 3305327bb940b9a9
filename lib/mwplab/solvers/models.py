"""Which trained solver answers a user: a saved one, or else one that is trained on the published corpora."""

import json
import warnings
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from filelock import FileLock
from safetensors import SafetensorError

from mwplab.corpora.catalogue import PUBLISHED
from mwplab.corpora.locate import locate
from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import corpus_files, load_corpus
from mwplab.languages.language import CODES, get_language
from mwplab.runtime.errors import InputError, UnavailableError
from mwplab.runtime.paths import cache_dir, project_root
from mwplab.solvers.cards import CARD, read_card
from mwplab.solvers.ranking import general
from mwplab.solvers.ranking.linear import LinearSolver
from mwplab.solvers.ranking.settings import AugmentSettings, LinearSettings
from mwplab.solvers.registry import RECIPES, solver_recipe
from mwplab.solvers.trained import Model, fit_model, hold_out, is_saved, load_model

DEFAULT = Path(__file__).parent / "steps" / "model"
Notify = Callable[[str], None]


def _is_here(corpus: str, language: str) -> bool:
    try:
        return all(locate(file, fetch=False) for file in corpus_files(corpus, language))
    except UnavailableError:
        return False


@dataclass(frozen=True)
class Lessons:
    """What a solver learns from when the user names no training data."""

    language: str
    corpora: tuple[str, ...]
    sample: bool

    @property
    def problems(self) -> list[Problem]:
        return [p for name in self.corpora for p in load_corpus(name, self.language, sample=self.sample)]


def lessons_for(language: str) -> Lessons:
    """The language's published corpora that are on this machine, or else their sample. Nothing is downloaded.

    A language that has neither borrows from one in its script, or from English.
    """
    names = general.corpora_of(language)
    if here := tuple(name for name in names if _is_here(name, language)):
        return Lessons(language, here, sample=False)
    if sampled := tuple(name for name in names if PUBLISHED[name].in_papers):
        return Lessons(language, sampled, sample=True)
    script = get_language(language).script
    return lessons_for(next((code for code in ("en", *CODES) if get_language(code).script == script), "en"))


@cache
def _train_general(lessons: Lessons) -> LinearSolver:
    solver = general.train_general(lessons.problems, LinearSettings(), AugmentSettings())
    solver.card.sample = lessons.sample
    return solver


def _general(lessons: Lessons, notify: Notify) -> Model:
    """`linear` with augmentation, trained once and cached. Of several processes one trains, and the rest wait."""
    # A language's table is data too: it decides which numbers and cues are read.
    key = [vars(lessons), get_language(lessons.language).table, RECIPES["linear"].version, general.VERSION]
    digest = sha256(json.dumps(key, sort_keys=True).encode()).hexdigest()[:10]
    folder = cache_dir() / "solvers" / f"linear-general-{lessons.language}-{digest}"
    with suppress(InputError, OSError):
        return load_model(folder, "cached")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            with suppress(InputError, OSError):
                return load_model(folder, "cached")
            notify(f"training the solver for language {lessons.language!r}; this happens once")
            _train_general(lessons).save(folder)
    except (OSError, SafetensorError) as error:
        notify(f"the solver can't be cached ({error}); set MWPLAB_CACHE to a folder that can be written")
    return Model(solver := _train_general(lessons), solver.card, "just trained")


def _left_by_a_run(name: str, language: str) -> Model:
    """For a solver that is too slow to train unasked: the runs' model that learnt from the most problems."""
    root, found = project_root(), []
    for path in sorted(root.glob(f"runs/*/models/{name}-*/{CARD}")):
        with suppress(InputError, OSError):
            card = read_card(path.parent, verify=False)
            # A model whose steps were capped is a smoke test.
            if language in card.languages and not card.sample and not card.settings.get("max_steps"):
                found.append((card.problems, path.parent))
    if not found:
        raise InputError(f"no run has left a trained {name} for {language!r}; see mwplab train, or evaluate --train")
    folder = max(found)[1]
    return load_model(folder, folder.relative_to(root).as_posix())


@cache
def _fitted(name: str, lessons: Lessons, settings: str, device: str) -> Model:
    model = fit_model(name, hold_out(lessons.problems), json.loads(settings), device=device)
    model.card.sample = lessons.sample
    return model


def _loader(name: str, language: str, notify: Notify) -> Callable[[], Model] | None:
    """How to get the trained model that a name stands for, if it stands for one."""
    if name in ("steps", str(DEFAULT)):
        return lambda: load_model(DEFAULT, "built in")
    if name == "linear":
        return lambda: _general(lessons_for(language), notify)
    if name in RECIPES and not RECIPES[name].cheap:
        return lambda: _left_by_a_run(name, language)
    return (lambda: load_model(Path(name).expanduser())) if is_saved(name) else None


def check_name(model: str | Path) -> None:
    """Raise InputError unless this is a saved solver's folder or a name that the registry knows."""
    if not is_saved(model):
        solver_recipe(str(model))


def best_model(
    language: str,
    kind: str | Path | None = None,
    notify: Notify = warnings.warn,
    settings: Mapping[str, Any] | None = None,
    device: str = "auto",
) -> Model:
    """A solver that is ready to answer. `kind` is a saved folder or any name that the registry knows.

    A trained model is used as it is, where the name has one. Any other learns from the language's lessons now.
    """
    name = str(kind or "steps")
    if (load := _loader(name, language, notify)) is None:
        return _fitted(name, lessons_for(language), json.dumps(settings or {}), device)
    if settings:
        raise InputError(f"{name} is already trained here, so its settings can't change; see mwplab train")
    return load()
