"""Why a solver's equation is wrong (HAWP §8), and whether it chose the right quantities."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

import regex

from mwplab.corpora.problem import Problem
from mwplab.equations.parse import expression_of
from mwplab.equations.solve import answer_of
from mwplab.equations.tree import numbers, operators
from mwplab.solvers.base import Solution
from mwplab.solvers.judging.scoring import judge
from mwplab.text.quantities import find_quantities

KINDS = {
    "operator": "the right numbers, with a wrong operation",
    "operand": "a number that isn't needed, or one left out",
    "order": "the right numbers and operations, in the wrong order",
    "implicit quantity": "a number that isn't written in digits is missed, or is made up",
    "malformed": "no equation, or one that can't be worked out",
    "not arithmetic": "the corpus's equation is algebra or can't be read, so there is nothing to compare",
}
_DIGITS = regex.compile(r"\d+(?:[.,]\d+)*")  # 7.5 is one run, and 7:30 is two


def error_kind(problem: Problem, equation: str | None) -> str | None:
    """None when the equation is equivalent to the corpus's. Of several faults, the one in the numbers is named."""
    if judge(problem, equation)["equation_equivalent"]:
        return None
    gold, predicted = expression_of(problem.equation), expression_of(equation)
    if gold is None:
        return "not arithmetic"
    if predicted is None or answer_of(equation) is None:
        return "malformed"
    wanted, used = Counter(numbers(gold)), Counter(numbers(predicted))
    if wanted != used:
        quantities = find_quantities(problem.text, problem.language)
        in_digits = {quantity.value for quantity in quantities if _DIGITS.search(quantity.text)}
        return "operand" if in_digits.issuperset((wanted - used) + (used - wanted)) else "implicit quantity"
    return "order" if sorted(operators(gold)) == sorted(operators(predicted)) else "operator"


def operator_confusion(pairs: Iterable[tuple[Problem, str | None]]) -> Counter[tuple[str, str]]:
    """How often each operator of the corpus's equations was predicted as each other one.

    Operators that both equations have are paired first, and the rest in writing order. "none" is the partner of an
    operator that is left over. An equivalent equation counts as right throughout: a - b - c is a - (b + c).
    """
    counts: Counter[tuple[str, str]] = Counter()
    for problem, equation in pairs:
        gold, predicted = expression_of(problem.equation), expression_of(equation)
        if gold is None:
            continue
        wanted = Counter(operators(gold))
        right = judge(problem, equation)["equation_equivalent"]
        used = wanted if right else Counter(operators(predicted) if predicted else [])
        counts.update((operator, operator) for operator in (wanted & used).elements())
        missed, spare = list((wanted - used).elements()), list((used - wanted).elements())
        counts.update(zip(missed + ["none"] * (len(spare) - len(missed)), spare + ["none"] * len(missed), strict=False))
    return counts


def chosen_quantities(problem: Problem, solution: Solution) -> set[int | str]:
    """The quantities that a solution uses, numbered as HAWP's Relevant Indices are.

    Those count runs of digits, so a clock time is two of them, and a number word is "implicit".
    """
    quantities = find_quantities(problem.text, problem.language)
    runs = [match.start() for match in _DIGITS.finditer(problem.text)]
    chosen: set[int | str] = set()
    for place in solution.used or _by_value(solution.equation, [quantity.value for quantity in quantities]):
        span = range(quantities[place].start, quantities[place].end) if isinstance(place, int) else range(0)
        inside: list[int | str] = [index for index, start in enumerate(runs) if start in span]
        chosen.update(inside or ["implicit"])
    return chosen


def _by_value(equation: str | None, values: list[Fraction]) -> list[int | str]:
    """For a solver that doesn't say where its numbers came from: the first unused quantity of each value."""
    expression, places = expression_of(equation), list[int | str]()
    for number in numbers(expression) if expression else []:
        equal = [place for place, value in enumerate(values) if value == number]
        places.append(next((place for place in equal if place not in places), equal[0] if equal else "implicit"))
    return places
