"""What every solver offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from mwplab.corpora.problem import Problem


@dataclass(frozen=True)
class Solution:
    """A solver's reading of a problem."""

    equation: str | None  # such as "x = 12 - 5", with the problem's own numbers
    confidence: float | None = None  # from 0 to 1, where the solver has a calibrated one
    reason: str | None = None  # why there is no equation
    used: tuple[int | str, ...] = ()  # an operand each: its position in `find_quantities`, or "implicit"
    runners_up: tuple[tuple[str, float], ...] = ()  # other equations, with their probabilities


class Solver(Protocol):
    """Made as `Solver(settings, seed=..., device=...)`."""

    def fit(self, train: Sequence[Problem], validation: Sequence[Problem], workdir: Path) -> dict[str, object]:
        """Train, with `workdir` for checkpoints, and return facts about the training that JSON can hold."""

    def solve(self, problems: Sequence[Problem]) -> list[Solution]:
        """One solution a problem, from its text and language alone."""


class Reader(Protocol):
    """A solver that has been trained."""

    def solve(self, problems: Sequence[Problem]) -> list[Solution]: ...
