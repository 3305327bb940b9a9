"""A trained solver of any kind: training it by name, saving it and loading it."""

import json
import random
import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import BaseModel
from safetensors import SafetensorError

from mwplab.corpora.problem import Problem
from mwplab.corpora.splits import Split
from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import atomic_directory, write_json
from mwplab.runtime.paths import project_root
from mwplab.runtime.plugins import load
from mwplab.runtime.settings import validate
from mwplab.solvers.base import Solution
from mwplab.solvers.cards import CARD, Card, describe, read_card, write_card
from mwplab.solvers.registry import LLM, RECIPES, make_solver, settings_class, solver_recipe

_ROWS = "problems.json"  # kept in place of weights for a solver that has no `save`
_MOST_VALIDATION = 600
_SAMPLE_WARNING = (
    "this model was trained on the small bundled sample only, and is often wrong; "
    "set MWPLAB_DATA to the corpora, or run ./run_all.sh to fetch them"
)


@contextmanager
def _blamed(name: str) -> Iterator[None]:
    """A fault in a plug-in's code is bad input, and the message says where it is."""
    try:
        yield
    except Exception as error:
        if isinstance(error, InputError) or name in RECIPES or solver_recipe(name) is LLM:
            raise
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{Path(frame.filename).name}, line {frame.lineno}"
        raise InputError(f"the plug-in {name} failed ({type(error).__name__} at {place}: {error})") from error


@dataclass(frozen=True)
class Model:
    solver: Any
    card: Card
    origin: str
    split: Split | None = None  # what it has just been trained on
    workdir: TemporaryDirectory[str] | None = None  # a solver may read its checkpoints for as long as it lives
    facts: dict[str, Any] = field(default_factory=dict)  # what its training reported

    @property
    def is_prompted(self) -> bool:
        return solver_recipe(self.card.model) is LLM

    @property
    def name(self) -> str:
        data = "the bundled sample" if self.card.sample else ", ".join(self.card.corpora) or "nothing"
        data += f", {self.card.part}" if self.card.part else ""
        if self.is_prompted:
            return f"{self.card.model} (prompted" + (f"; examples from {data})" if self.card.problems else ")")
        return f"{self.card.model} ({self.origin}; trained on {data}; {', '.join(self.card.languages)})"

    def caveats(self, language: str) -> list[str]:
        """They hold for our own solvers, which know only what they were trained on."""
        unseen = f"this model saw no problems in language {language!r}, so it is often wrong there"
        is_new = language not in {get_language(name).code for name in self.card.languages}
        found = [_SAMPLE_WARNING] * self.card.sample + [unseen] * is_new
        return found if self.card.model in RECIPES else []

    def solve(self, problems: Sequence[Problem]) -> list[Solution]:
        """The solver is never shown an equation or an answer."""
        with _blamed(self.card.model):
            solutions = list(self.solver.solve([Problem(p.id, p.text, p.language, p.corpus) for p in problems]))
        sound = all(isinstance(one, Solution) and isinstance(one.equation, str | None) for one in solutions)
        if not sound or len(solutions) != len(problems):
            raise InputError(
                f"{self.card.model}: solve must return one Solution for each problem, its equation as text"
            )
        return [s if s.confidence is None else replace(s, confidence=float(s.confidence)) for s in solutions]


def hold_out(problems: Sequence[Problem], seed: int = 1) -> Split:
    """A tenth of the problems become the validation part, which stops a training or calibrates its confidence."""
    shuffled, size = list(problems), min(len(problems) // 10, _MOST_VALIDATION)
    random.Random(seed).shuffle(shuffled)
    return Split(shuffled[size:], shuffled[:size], [])


def fit_model(
    name: str,
    split: Split,
    settings: BaseModel | Mapping[str, Any] | None = None,
    seed: int = 1,
    device: str = "auto",
    workdir: Path | None = None,
) -> Model:
    """Train any solver that the registry names. `settings` are its settings, or changes to its defaults."""
    checked = settings if isinstance(settings, BaseModel) else validate(settings_class(name), settings or {}, name)
    scratch = TemporaryDirectory(prefix="mwplab-")
    with _blamed(name):
        solver = make_solver(name, checked, seed, device)
        facts = solver.fit(split.train, split.validation, workdir or Path(scratch.name))
    own = getattr(solver, "card", None)
    card = own if isinstance(own, Card) else describe(name, checked, [*split.train, *split.validation], seed)
    return Model(solver, card, "just trained", split, scratch, facts or {})


def _keeps_weights(name: str) -> bool:
    return all(hasattr(load(solver_recipe(name).model), method) for method in ("save", "load"))


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    """safetensors and torch report a full disk with errors of their own."""
    try:
        yield
    except InputError:
        raise
    except (OSError, SafetensorError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InputError(f"the model can't be saved in {folder} ({cause}); free some space or change -o") from error


def check_saveable(name: str, folder: Path) -> None:
    """Call it before training. Saving replaces the folder, so that must hold nothing but an earlier model."""
    if name in RECIPES and not RECIPES[name].cheap and not _keeps_weights(name):
        raise InputError(f"{name} can't be saved; train and test it at once: mwplab evaluate TEST --train FILE")
    ours = {CARD, *read_card(folder, verify=False).checksums} if (folder / CARD).is_file() else set()
    if folder.exists() and (not folder.is_dir() or {path.name for path in folder.iterdir()} - ours):
        raise InputError(f"{folder} exists and holds more than a saved solver; name a new folder with -o")
    with _writing(folder):
        folder.absolute().parent.mkdir(parents=True, exist_ok=True)
        TemporaryDirectory(dir=folder.absolute().parent).cleanup()


def _from_anywhere(name: str) -> str:
    """A plug-in's file by its full path, so that the model loads in any folder."""
    file, _, member = name.rpartition(":")
    if not file.endswith(".py"):
        return name
    path = Path(file).expanduser()
    return f"{(path if path.is_file() else project_root() / path).resolve()}:{member}"


def save_model(model: Model, folder: Path) -> None:
    """A solver with no `save` and `load` is kept as its training problems, and is trained again when it is loaded."""
    name, folder = model.card.model, folder.resolve()
    if name in RECIPES and _keeps_weights(name):
        with _writing(folder):
            return model.solver.save(folder)  # which writes its own card
    with _writing(folder), atomic_directory(folder) as partial:
        if _keeps_weights(name):
            with _blamed(name):
                model.solver.save(partial)
        elif model.split:
            write_json(partial / _ROWS, asdict(model.split))
        write_card(partial, model.card.model_copy(update={"model": _from_anywhere(name)}))


def _stored_problem(row: dict[str, Any]) -> Problem:
    relevant = row.pop("relevant")
    row.pop("part", None)
    return Problem(**row, relevant=None if relevant is None else tuple(relevant))


@cache
def _load(folder: Path, origin: str, _saved_at: int) -> Model:
    card = read_card(folder)
    if ".py:" in card.model and Path(_from_anywhere(card.model)).is_relative_to(folder):
        raise InputError(f"{folder} names code inside itself, which is never run; train the plug-in from its own file")
    if _ROWS in card.checksums and not _keeps_weights(card.model):
        parts = json.loads((folder / _ROWS).read_bytes())
        split = Split(**{part: list(map(_stored_problem, rows)) for part, rows in parts.items()})
        return replace(fit_model(card.model, split, card.settings, card.seed), card=card, origin=origin)
    with _blamed(card.model):
        return Model(load(solver_recipe(card.model).model).load(folder), card, origin)


def is_saved(name: str | Path) -> bool:
    """Whether a model's name is the folder of a saved solver. A built-in name is never taken for a folder."""
    return name not in RECIPES and (Path(name).expanduser() / CARD).is_file()


def load_model(folder: Path, origin: str | None = None) -> Model:
    """A saved solver. It is read once, and again only when it has been saved anew."""
    read_card(folder, verify=False)
    return _load(folder.resolve(), origin or str(folder), (folder / CARD).stat().st_mtime_ns)
