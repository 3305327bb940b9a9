"""Is a solver's equation right? By exact match, by equivalence (HAWP §7) and by its answer."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from mwplab.corpora.answers import stated_answers
from mwplab.corpora.problem import Problem
from mwplab.equations.equivalence import equivalent
from mwplab.equations.parse import expression_of
from mwplab.equations.solve import answer_of, rounds_to, same_answer, solve
from mwplab.equations.tree import EquationError, Number, numbers, operators
from mwplab.text.quantities import find_quantities

METRICS = ("equation_exact", "equation_equivalent", "answer")


def values_of(equation: str | None) -> list[Fraction]:
    """Every unknown's value, that of `x` first. There are none where the equation gives no answer."""
    if answer_of(equation) is None:
        return []
    values = solve(equation or "")
    return [values[name] for name in sorted(values, key=lambda name: name != "x")]


def gold_answer(problem: Problem) -> Fraction | None:
    """The equation's value, or failing that the stated answer, such as `9 (apples)`.

    Of several unknowns it is the one that the stated answer picks out, and else the first.
    """
    values = values_of(problem.equation)
    if len(values) != 1 and len(stated := stated_answers(problem)) == 1:
        return next((value for value in values if same_answer(value, stated[0])), (values or stated)[0])
    return values[0] if values else None


def is_right(problem: Problem, values: Sequence[Fraction], written: bool = False) -> bool:
    """Whether the first value is the answer or, where the problem has several unknowns, the values are theirs.

    A gold answer with no equation may have been rounded. So may values that were `written` as decimals and not
    worked out by us, if they have two places or more.
    """
    exact = values_of(problem.equation)

    def matches(gold: Fraction | None, value: Fraction) -> bool:
        if gold is None or same_answer(gold, value):
            return gold is not None
        if gold not in exact and rounds_to(value, gold):
            return True
        return written and rounds_to(gold, value) and (10 % value.denominator != 0 or value in stated_answers(problem))

    if len(values) > 1 and len(golds := exact or stated_answers(problem)) == len(values):
        return all(map(matches, sorted(golds), sorted(values)))
    return bool(values) and matches(gold_answer(problem), values[0])


def judge(problem: Problem, equation: str | None) -> dict[str, bool]:
    """The three verdicts. Where the gold equation is unreadable every solver is wrong: the row is never left out."""
    gold, same = expression_of(problem.equation), False
    with suppress(EquationError):
        same = equivalent(problem.equation or "", equation or "")
    return {
        "equation_exact": gold is not None and gold == expression_of(equation),
        "equation_equivalent": same,
        "answer": is_right(problem, values_of(equation), written=isinstance(expression_of(equation), Number)),
    }


def is_implicit(problem: Problem) -> bool:
    """Marked so by HAWP; in other corpora, needing a number that the text doesn't state."""
    if problem.relevant is not None:
        return "implicit" in problem.relevant
    gold = expression_of(problem.equation)
    stated = {quantity.value for quantity in find_quantities(problem.text, problem.language)}
    return gold is not None and not stated.issuperset(numbers(gold))


def _operator_count(problem: Problem) -> int | None:
    gold = expression_of(problem.equation)
    # HAWP labels its three remainder problems 0, and its Table 2 counts them with the two-operator ones.
    if problem.operators is not None:
        return problem.operators or 2
    return len(operators(gold)) if gold else None


def subsets(problems: Sequence[Problem]) -> dict[str, list[bool]]:
    """Which problems belong in each row of HAWP's Table 11."""
    counts = [_operator_count(problem) for problem in problems]
    explicit = [not is_implicit(problem) for problem in problems]
    found = {"all": [True] * len(problems), "no-implicit": explicit, "implicit": [not flag for flag in explicit]}
    for name, wanted in (("one-op", 1), ("two-op", 2)):
        found[name] = [count == wanted for count in counts]
        found[f"{name}-no-implicit"] = [a and b for a, b in zip(found[name], explicit, strict=True)]
    return found
