"""Exact solutions of arithmetic, linear equations and linear systems."""

from fractions import Fraction

from mwplab.equations.chains import DIVISION, PROPORTION
from mwplab.equations.parse import Equation, arithmetic, parse, unknowns
from mwplab.equations.tree import EquationError, Expression, Number, Symbol, apply, evaluate, within_limit

_Linear = dict[str, Fraction]  # a coefficient an unknown, and the constant under ""; zeros are left out
_ONE: _Linear = {"": Fraction(1)}


def _add(a: _Linear, b: _Linear, factor: Fraction | int = 1) -> _Linear:
    total = {name: a.get(name, Fraction(0)) + factor * b.get(name, Fraction(0)) for name in a | b}
    return {name: within_limit(value) for name, value in total.items() if value}


def _multiply(a: _Linear, b: _Linear) -> _Linear:
    if any(a) and any(b):
        raise EquationError("the equation is not linear")
    form, constant = (a, b) if any(a) else (b, a)
    return _add({}, form, constant.get("", 0))


def _ratio(expression: Expression) -> tuple[_Linear, _Linear]:
    """The expression as numerator and denominator, so that 12 / x = 3 counts as linear."""
    if isinstance(expression, Symbol):
        return {expression.name: Fraction(1)}, _ONE
    if isinstance(expression, Number):
        return _add({}, _ONE, expression.value), _ONE
    operator = expression.operator
    if operator not in "+-*/":
        if unknowns(expression):
            raise EquationError("the equation is not linear")
        return _add({}, _ONE, apply(operator, evaluate(expression.left), evaluate(expression.right))), _ONE
    (a, b), (c, d) = _ratio(expression.left), _ratio(expression.right)
    if operator in "+-":
        sign = 1 if operator == "+" else -1
        top, bottom = (
            (_add(a, c, sign), b) if b == d else (_add(_multiply(a, d), _multiply(c, b), sign), _multiply(b, d))
        )
    elif operator == "*":
        top, bottom = _multiply(a, c), _multiply(b, d)
    else:
        top, bottom = _multiply(a, d), _multiply(b, c)
    if not bottom:
        raise EquationError("the equation divides by zero")
    return (top, bottom) if any(bottom) else (_add({}, top, 1 / bottom[""]), _ONE)


def solve_parsed(equations: list[Equation]) -> dict[str, Fraction]:
    """Gauss-Jordan elimination over fractions."""
    names = unknowns(*(side for equation in equations for side in equation))
    if not names and (worked := arithmetic(equations)) is not None:
        return {"x": evaluate(worked)}
    if len(names) == 1 and isinstance(equations[0][0], Symbol) and (worked := arithmetic(equations)) is not None:
        return {names[0]: evaluate(worked)}  # the usual case, which needs no elimination
    rows = []
    for left, right in equations:
        (a, b), (c, d) = _ratio(left), _ratio(right)
        rows.append(_add(_multiply(a, d), _multiply(c, b), -1))
    solved: dict[str, _Linear] = {}
    for name in names:
        pivot = next((row for row in rows if name in row), None)
        if pivot is None:
            raise EquationError(f"the equations don't give {name} a single value")
        rows.remove(pivot)
        pivot = _add({}, pivot, 1 / pivot[name])
        rows = [_add(row, pivot, -row.get(name, 0)) for row in rows]
        solved = {other: _add(row, pivot, -row.get(name, 0)) for other, row in solved.items()} | {name: pivot}
    values = {name: -row.get("", Fraction(0)) for name, row in solved.items()}
    if not values or any(evaluate(left, values) != evaluate(right, values) for left, right in equations):
        raise EquationError("the equations have no solution")
    return values


def solve(text: str) -> dict[str, Fraction]:
    """Each unknown's value. In `7 + 2 = 9` the unknown is `x`, and its value is that of the sum."""
    return solve_parsed(parse(text))


def answer_of(text: str | None) -> Fraction | None:
    """The value of `x`, or else of the first unknown. None when there is no equation that can be solved.

    `17 / 7 = 2 r3` and `2:3 = 12:18` give None too, since their problems may ask for any of several numbers.
    """
    try:
        values = solve(text or "")
    except EquationError:
        return None
    return None if tuple(values) in (DIVISION, PROPORTION) else values.get("x", next(iter(values.values())))


def same_answer(a: Fraction | None, b: Fraction | None) -> bool:
    """Equal to one part in a billion: corpora write a third as 0.3333333333333333. No answer equals nothing."""
    return a is not None and b is not None and abs(a - b) * 10**9 <= max(abs(a), abs(b))


def rounds_to(exact: Fraction, written: Fraction) -> bool:
    """Whether a decimal is the value to the places that it has: 3.33 is 10/3, and 6.67 and 6.66 are both 20/3.

    A whole number or a half is taken as exact. So is one place where two would have held the value, as with 2.25.
    """
    places = next((n for n in range(16) if 10**n % written.denominator == 0), 0)
    if written.denominator <= 2 or not places or (places == 1 and 100 % exact.denominator == 0):
        return False
    step = Fraction(1, 10**places)
    is_cut_short = places > 1 and 10**15 % exact.denominator != 0 and int(exact / step) * step == written
    return abs(exact - written) <= step / 2 or is_cut_short
