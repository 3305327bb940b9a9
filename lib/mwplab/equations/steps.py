"""An equation's working, a line a step, as a pupil would write it. No line has words, so it suits any language."""

from fractions import Fraction

from mwplab.equations.parse import Equation, arithmetic, parse
from mwplab.equations.solve import solve_parsed
from mwplab.equations.tree import EquationError, Expression, Number, Operation, evaluate, format_value, render


def _worked(expression: Expression) -> list[str]:
    if not isinstance(expression, Operation):
        return []
    value = evaluate(expression)
    step = Operation(expression.operator, Number(evaluate(expression.left)), Number(evaluate(expression.right)))
    is_fraction = render(step).replace(" ", "") == format_value(value)  # "2 / 3 = 2/3" says nothing
    own = [] if is_fraction else [f"{render(step)} = {format_value(value)}"]
    return [*_worked(expression.left), *_worked(expression.right), *own]


def _term(factor: Fraction, name: str) -> str:
    return f"{'-' if factor < 0 else '+'} {'' if abs(factor) == 1 else render(Number(abs(factor)))}{name}"


def _collected(equation: Equation, values: dict[str, Fraction]) -> str | None:
    """The equation as `2x + 3y = 12`. None where an unknown is a divisor, since it then has no such form."""
    gap, origin = Operation("-", *equation), dict.fromkeys(values, Fraction(0))
    try:
        constant = evaluate(gap, origin)
        factors = {name: evaluate(gap, origin | {name: Fraction(1)}) - constant for name in values}
    except EquationError:
        return None
    factors = {name: factor for name, factor in factors.items() if factor}
    if not factors or sum(factor * values[name] for name, factor in factors.items()) != -constant:
        return None
    sign = 1 if next(iter(factors.values())) > 0 else -1
    terms = " ".join(_term(sign * factor, name) for name, factor in factors.items())
    return f"{terms.removeprefix('+ ')} = {format_value(-sign * constant)}"


def steps(equation: str) -> list[str]:
    """`x = (14 + 6) * 3` gives `14 + 6 = 20` and `20 * 3 = 60`. Algebra gives its terms collected, then each unknown.

    Raises EquationError for an equation that can't be read or solved.
    """
    equations = parse(equation)
    values = solve_parsed(equations)
    if (expression := arithmetic(equations)) is not None and (lines := _worked(expression)):
        return list(dict.fromkeys(lines))
    collected = filter(None, (_collected(one, values) for one in equations))
    return list(dict.fromkeys([*collected, *(f"{name} = {format_value(value)}" for name, value in values.items())]))
