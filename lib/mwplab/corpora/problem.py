"""The one record that every corpus is read into."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Problem:
    """A word problem. Faulty rows are kept as they are, for the audit to list.

    The translations of a multiMWP problem share its `id`, the line number.
    """

    id: str
    text: str
    language: str
    corpus: str = "user"
    equation: str | None = None
    answer: str | None = None  # as the source states it, if it does
    relevant: tuple[int | str, ...] | None = None  # HAWP's Relevant Indices: positions, or "implicit"
    operators: int | None = None  # as the source counts them

    def in_part(self, part: str) -> "MarkedProblem":
        fields: dict[str, Any] = vars(self) | {"part": part}
        return MarkedProblem(**fields)


@dataclass(frozen=True)
class MarkedProblem(Problem):
    """A problem whose file says which part of the split it is in.

    A field on `Problem` itself would change the key of every stored result, since those hash all the fields.
    """

    part: str = "train"
