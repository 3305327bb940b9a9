"""Sampling several drafts, and keeping one in which a solver reads the equation that was asked for."""

from collections.abc import Sequence
from typing import Any

from mwplab.corpora.problem import Problem
from mwplab.equations.equivalence import equivalent
from mwplab.equations.tree import EquationError
from mwplab.generators.base import Draft, Prompt
from mwplab.solvers.base import Reader


def same_equation(reading: str | None, wanted: str | None) -> bool:
    """A missing or malformed equation, on either side, counts as no."""
    try:
        return equivalent(reading or "", wanted or "")
    except EquationError:
        return False


def confirmed(solver: Reader, texts: Sequence[str], wanted: Sequence[Prompt | Problem]) -> list[bool]:
    """Whether the solver, from each text alone, reads the wanted equation."""
    asked = [Problem(str(row), text, one.language) for row, (text, one) in enumerate(zip(texts, wanted, strict=True))]
    return [same_equation(read.equation, one.equation) for read, one in zip(solver.solve(asked), wanted, strict=True)]


def best_of(
    tries: int, generator: Any, picker: Reader, prompts: Sequence[Prompt], best: Sequence[Draft]
) -> list[Draft]:
    """For each prompt, the first of `tries` drafts that the picker confirms, starting with `best`; else that one."""
    kept, waiting, drafts = list(best), list(range(len(prompts))), list(best)
    for attempt in range(tries):
        asked = [prompts[row] for row in waiting]
        drafts = generator.sample(asked, seed=attempt) if attempt else drafts
        verdicts = confirmed(picker, [draft.text for draft in drafts], asked)
        for row, draft, good in zip(waiting, drafts, verdicts, strict=True):
            kept[row] = draft if good else kept[row]
        if not (waiting := [row for row, good in zip(waiting, verdicts, strict=True) if not good]):
            break
    return kept
