"""Working that is written as steps, `8 - 6 = 2; 2 + 3 = 5`, folded into one equation."""

from fractions import Fraction
from typing import NamedTuple

from mwplab.equations.tree import EquationError, Expression, Number, Operation, Symbol, evaluate, format_value, render

# What a division with a remainder, and a proportion, solve to. Neither says which of its numbers a problem asks for.
DIVISION, PROPORTION = ("quotient", "remainder"), ("common ratio",)


class FalseStepError(EquationError):
    """Working that was read, and is untrue."""


class Statement(NamedTuple):
    left: Expression
    right: Expression
    remainder: Expression | None = None  # the 3 of `17 / 7 = 2 r3`


def _with_results(expression: Expression, results: dict[Fraction, Expression]) -> Expression:
    """Each result's working stands in for its first use. Once is enough for the value, and keeps the tree small."""
    if isinstance(expression, Operation):
        left, right = _with_results(expression.left, results), _with_results(expression.right, results)
        return Operation(expression.operator, left, right)
    is_quantity = isinstance(expression, Number) and not expression.literal
    return results.pop(evaluate(expression), expression) if is_quantity else expression


def _divided(division: Expression, step: Statement) -> list[Expression]:
    """The quotient and the remainder, which must be those that the step states."""
    if not isinstance(division, Operation) or division.operator != "/" or step.remainder is None:
        raise EquationError("a remainder must follow a division, as in 17 / 7 = 2 r3")
    rest = Operation("%", division.left, division.right)
    whole = Operation("/", Operation("-", division.left, rest), division.right)
    if (evaluate(whole), evaluate(rest)) != (evaluate(step.right), evaluate(step.remainder)):
        truth = f"{format_value(evaluate(whole))} r{format_value(evaluate(rest))}"
        raise FalseStepError(f"a step is false: {render(step.left)} is {truth}")
    return [whole, rest]


def folded(steps: list[Statement], is_proportion: bool) -> list[tuple[Expression, Expression]]:
    """The last step, with the working of the others in it. A division with a remainder gives two equations."""
    results: dict[Fraction, Expression] = {}
    for step in steps[:-1]:
        worked = _with_results(step.left, results)
        if step.remainder is not None:
            results |= {evaluate(part): part for part in _divided(worked, step)}
        elif (value := evaluate(worked)) == evaluate(step.right):
            results[value] = worked
        elif abs(value - evaluate(step.right)) * 100 > min(abs(value), Fraction(50)):  # more than rounding
            raise FalseStepError(f"a step is false: {render(step.left)} is {format_value(value)}")
    last = steps[-1]
    worked = _with_results(last.left, results)
    if is_proportion:
        if evaluate(worked) != evaluate(last.right):
            raise FalseStepError("a step is false: the two ratios differ")
        return [(Symbol(*PROPORTION), worked)]
    if last.remainder is None:
        return [(worked, last.right)]
    return list(zip(map(Symbol, DIVISION), _divided(worked, last), strict=True))
