"""Whether a draft fits the equation that it was meant to have, which BLEU doesn't ask."""

from collections.abc import Sequence

from mwplab.corpora.problem import Problem
from mwplab.equations.equivalence import equivalent
from mwplab.equations.parse import parse
from mwplab.equations.tree import EquationError, numbers
from mwplab.text.quantities import find_quantities


def _states_numbers(text: str, problem: Problem) -> bool:
    try:
        wanted = {number for sides in parse(problem.equation or "") for side in sides for number in numbers(side)}
    except EquationError:
        return False
    return wanted <= {quantity.value for quantity in find_quantities(text, problem.language)}


def states_numbers(texts: Sequence[str], problems: Sequence[Problem]) -> list[bool]:
    """Whether each text states every number of its problem's equation. An unreadable equation counts as no."""
    return [_states_numbers(text, problem) for text, problem in zip(texts, problems, strict=True)]


def _same(reading: str, problem: Problem) -> bool:
    try:
        return equivalent(reading, problem.equation or "")
    except EquationError:
        return False


def read_rightly(readings: Sequence[str], problems: Sequence[Problem]) -> list[bool]:
    """Whether each of mwp2eq's equations is equivalent to its problem's. A malformed one counts as no."""
    return [_same(reading, problem) for reading, problem in zip(readings, problems, strict=True)]
