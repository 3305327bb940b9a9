"""What every generator offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from mwplab.corpora.problem import Problem


@dataclass(frozen=True)
class Prompt:
    """All that a generator is told about the problem that it is to write."""

    opening: str
    language: str
    equation: str | None = None  # only for generators trained with the equation in their input


@dataclass(frozen=True)
class Draft:
    """A generated problem, opening included."""

    text: str
    equation: str | None = None  # from a generator that carries one along
    source: str | None = None  # the id of the training problem that it was built on


@dataclass(frozen=True)
class Example:
    """A training pair."""

    prompt: Prompt
    problem: Problem


class Generator(Protocol):
    """Made as `Generator(settings, seed=..., device=...)`."""

    def fit(self, train: Sequence[Example], validation: Sequence[Example], workdir: Path) -> dict[str, object]:
        """Train, with `workdir` for checkpoints, and return facts about the training that JSON can hold."""

    def generate(self, prompts: Sequence[Prompt]) -> list[Draft]:
        """The best draft for each prompt."""

    def candidates(self, prompt: Prompt, count: int, seed: int = 0) -> list[Draft]:
        """Up to `count` different drafts, the likeliest first."""
