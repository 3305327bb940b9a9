"""Which trained solver answers a user: one that a run has left, or else one trained on first use and cached."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from pathlib import Path

from filelock import FileLock
from safetensors import SafetensorError

from mwplab.corpora.locate import locate
from mwplab.corpora.sources import corpus_files, load_corpus
from mwplab.runtime.errors import InputError, UnavailableError
from mwplab.runtime.paths import cache_dir, project_root
from mwplab.solvers.base import Solver
from mwplab.solvers.ranking.cards import CARD, Card, read_card
from mwplab.solvers.ranking.general import corpora_of, train_general
from mwplab.solvers.ranking.linear import LinearSolver
from mwplab.solvers.ranking.settings import AugmentSettings, LinearSettings

_GENERAL = "linear-general"  # a run leaves it as models/linear-general-LANGUAGE
_FALLBACK = "en"  # for a language with no training data: only its features of structure carry over
_SAMPLE_WARNING = (
    "this model was trained on the small bundled sample only, and is often wrong; "
    "set MWPLAB_DATA to the corpora, or run ./run_all.sh to fetch them"
)
Notify = Callable[[str], None]


@dataclass(frozen=True)
class Model:
    solver: Solver
    card: Card
    origin: str

    @property
    def name(self) -> str:
        data = "the bundled sample" if self.card.sample else ", ".join(self.card.corpora)
        return f"{self.card.model} ({self.origin}; trained on {data}; {', '.join(self.card.languages)})"

    def caveats(self, language: str) -> list[str]:
        unseen = f"this model saw no problems in language {language!r}, so its answers are little more than guesses"
        return [_SAMPLE_WARNING] * self.card.sample + [unseen] * (language not in self.card.languages)


@cache
def _load(folder: Path, origin: str, _saved_at: int) -> Model:
    if read_card(folder, verify=False).model == "linear":
        linear = LinearSolver.load(folder)
        return Model(linear, linear.card, origin)
    from mwplab.solvers.ranking.encoder import EncoderSolver

    encoder = EncoderSolver.load(folder)
    return Model(encoder, encoder.card, origin)


def load_model(folder: Path, origin: str | None = None) -> Model:
    """A saved `linear` or `encoder`. It is read once, and again only when it has been saved anew."""
    read_card(folder, verify=False)
    return _load(folder.absolute(), origin or str(folder), (folder / CARD).stat().st_mtime_ns)


def _left_by_runs(language: str, kind: str | None, general: bool, notify: Notify) -> Iterator[Model]:
    """The runs' models for a language, the best first: `encoder` before `linear`, then by training problems."""
    root, found = project_root(), []
    for path in sorted(root.glob(f"runs/*/models/[!.]*/{CARD}")):
        with suppress(InputError, OSError):
            card = read_card(path.parent, verify=False)
            wanted = kind in (None, card.model) and general == path.parent.name.startswith(_GENERAL)
            wanted &= card.recipe in (None, _recipe())
            # A model whose steps were capped is a smoke test.
            if wanted and language in card.languages and not card.sample and not card.settings.get("max_steps"):
                found.append((card.model == "encoder", card.problems, path.parent))
    for *_, folder in sorted(found, reverse=True):
        try:
            yield load_model(folder, folder.relative_to(root).as_posix())
        except (InputError, OSError) as error:
            notify(f"passing over a model: {error}")


@cache
def _recipe() -> str:
    """A digest of the code and tables that a cached model depends on, so that an upgrade retrains it."""
    package = Path(__file__).parents[1]
    files = sorted([*package.glob("solvers/ranking/*.*"), *package.glob("text/*.py")])
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:10]


@dataclass(frozen=True)
class _Source:
    """What a general model is trained on."""

    language: str
    corpora: tuple[str, ...]
    sample: bool = False

    @property
    def folder(self) -> Path:
        data = "sample" if self.sample else "+".join(self.corpora)
        return cache_dir() / "solvers" / f"{_GENERAL}-{self.language}-{data}-{_recipe()}"


def _at_hand(language: str) -> _Source:
    """The language's published corpora that are on this machine. Nothing is downloaded."""
    found = []
    for name in corpora_of(language):
        with suppress(UnavailableError):
            if all(locate(file, fetch=False) for file in corpus_files(name, language)):
                found.append(name)
    return _Source(language, tuple(found))


@cache
def _trained(source: _Source) -> LinearSolver:
    problems = [p for name in source.corpora for p in load_corpus(name, source.language, sample=source.sample)]
    solver = train_general(problems, LinearSettings(), AugmentSettings())
    solver.card.sample, solver.card.recipe = source.sample, _recipe()
    return solver


def _in_cache(source: _Source) -> Model | None:
    try:
        return load_model(source.folder, "cached")
    except (InputError, OSError):
        return None


def _cached(source: _Source, notify: Notify) -> Model:
    """A missing or damaged cache is trained anew. Of several processes one trains, and the rest wait for it."""
    if model := _in_cache(source):
        return model
    try:
        source.folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(source.folder.with_suffix(".lock")):
            if model := _in_cache(source):
                return model
            notify(f"training the solver for language {source.language!r}; this happens once")
            _trained(source).save(source.folder)
    except (OSError, SafetensorError) as error:
        notify(f"the solver can't be cached ({error}); set MWPLAB_CACHE to a folder that can be written")
    return Model(solver := _trained(source), solver.card, "just trained")


def leave_general(language: str, models: Path) -> Model:
    """Put the language's general model among a run's models, where `solve` finds it even without the corpora."""
    model = _cached(_Source(language, tuple(corpora_of(language))), notify=lambda _: None)
    if isinstance(model.solver, LinearSolver):
        model.solver.save(models / f"{_GENERAL}-{language}")
    return model


def best_model(language: str, kind: str | None = None, notify: Notify = warnings.warn) -> Model:
    """The general model comes first, since users' problems are from no corpus. `kind` is linear or encoder.

    In order: a run's general model; one trained on the published corpora, if they are at hand; a run's model of one
    corpus, such as the user's own; and last, one trained on the bundled sample.
    """
    if kind == "encoder":
        if model := next(_left_by_runs(language, kind, False, notify), None):
            return model
        raise InputError(f"no run has left an encoder for {language!r}; run: mwplab run --profile cpu --only 03")
    if model := next(_left_by_runs(language, kind, True, notify), None):
        return model
    everything = _Source(language, tuple(corpora_of(language)))
    if model := _in_cache(everything):
        return model
    if (source := _at_hand(language)).corpora:
        return _cached(source, notify)
    if model := next(_left_by_runs(language, kind, False, notify), None):
        return model
    if everything.corpora:
        return _cached(replace(everything, sample=True), notify)
    return best_model(_FALLBACK, kind, notify)
