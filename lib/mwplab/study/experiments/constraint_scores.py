"""Whether a draft fits the equation that it was meant to have, which BLEU doesn't ask."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from mwplab.corpora.problem import Problem
from mwplab.corpora.splits import Split
from mwplab.equations.parse import parse
from mwplab.equations.tree import EquationError, numbers
from mwplab.generators.picking import confirmed, same_equation
from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import sha256
from mwplab.solvers.base import Solution
from mwplab.solvers.ranking.candidates import within_reach
from mwplab.solvers.ranking.linear import LinearSolver
from mwplab.solvers.ranking.settings import LinearSettings
from mwplab.study.experiments.store import read_sealed, write_sealed
from mwplab.study.fingerprint import digest
from mwplab.study.recipes import versions
from mwplab.study.run import Run
from mwplab.text import quantities

_READINGS = "readings.json"


def _states_numbers(text: str, problem: Problem) -> bool:
    try:
        wanted = {number for sides in parse(problem.equation or "") for side in sides for number in numbers(side)}
    except EquationError:
        return False
    return wanted <= {quantity.value for quantity in quantities.find_quantities(text, problem.language)}


def states_numbers(texts: Sequence[str], problems: Sequence[Problem]) -> list[bool]:
    """Whether each text states every number of its problem's equation. An unreadable equation counts as no."""
    return [_states_numbers(text, problem) for text, problem in zip(texts, problems, strict=True)]


def read_rightly(readings: Sequence[str], problems: Sequence[Problem]) -> list[bool]:
    """Whether each of mwp2eq's equations is equivalent to its problem's. A malformed one counts as no."""
    return [same_equation(read, problem.equation) for read, problem in zip(readings, problems, strict=True)]


def cache_folder(run: Run, kind: str, decisive: Any) -> Path:
    """For what takes seconds to make again, and so gets no job file."""
    return run.cache / kind / digest(decisive)


def _number_reader(language: str) -> list[Any]:
    """All that decides how a text's numbers are read. Hashing this is far quicker than reading them."""
    sources = sorted(Path(quantities.__file__).parent.glob("*.py"))
    return [repr(get_language(language).table), *map(sha256, sources)]


def can_judge(split: Split) -> bool:
    """Whether the training problems have equations that the judge can learn."""
    return any(map(within_reach, split.train))


class EquationJudge:
    """`linear`, trained on real problems alone. It takes no part in training a generator or in picking drafts.

    Its weights and its readings are cached, since many pages ask about the same texts.
    """

    def __init__(self, run: Run, split: Split, part: str = "test") -> None:
        self._lessons = split.train, split.validation if part == "test" else []
        self._settings, self._seed = run.settings("linear", LinearSettings), run.profile.seed
        decisive = [self._lessons, _number_reader(split.train[0].language), self._settings, self._seed]
        self._folder = cache_folder(run, "judges", [*decisive, versions("linear")])
        self._known: dict[str, Any] = (read_sealed(self._folder / _READINGS) or {}).get("readings", {})

    @cached_property
    def _solver(self) -> LinearSolver:
        with suppress(InputError, OSError):
            return LinearSolver.load(self._folder / "model")
        solver = LinearSolver(self._settings, self._seed)
        solver.fit(*self._lessons)
        with suppress(OSError):
            solver.save(self._folder / "model")
        return solver

    def solve(self, problems: Sequence[Problem]) -> list[Solution]:
        keys = [digest(problem.text) for problem in problems]
        if new := {key: problem for key, problem in zip(keys, problems, strict=True) if key not in self._known}:
            solved = zip(new, self._solver.solve(list(new.values())), strict=True)
            self._known |= {key: [one.equation, float(one.confidence or 0)] for key, one in solved}
            with suppress(OSError):
                write_sealed(self._folder / _READINGS, {"readings": self._known})
        return [Solution(*self._known[key]) for key in keys]


def follows_equation(run: Run, split: Split, texts: Sequence[str], part: str = "test") -> list[bool]:
    """Whether the judge reads each row's gold equation in its text. A row with no sound equation counts as no."""
    return confirmed(EquationJudge(run, split, part), texts, getattr(split, part))
