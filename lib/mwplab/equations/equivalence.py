"""Equation equivalence (HAWP §7, Table 15).

Two equations are equivalent when they are the same function of the problem's quantities. Each distinct number
is a quantity, so 2 + 2 is a + a, and 2 * 2 is a * a. Both equations are solved exactly with each quantity replaced
by a pseudo-random 24-bit integer. Different rational functions of degree d agree at such a point with a chance of
at most d / 2^24 (Schwartz-Zippel), and four points are tried.
"""

import hashlib
from fractions import Fraction

from mwplab.equations.parse import Equation, parse, unknowns
from mwplab.equations.solve import solve_parsed
from mwplab.equations.tree import EquationError, Expression, Number, Operation, Symbol, evaluate

_POINTS = 4


def _draw(*key: object) -> Fraction:
    return Fraction(2**24 + int.from_bytes(hashlib.sha256(repr(key).encode()).digest()[:3]))


def _at_point(expression: Expression, point: int) -> Expression:
    if isinstance(expression, Symbol) or (isinstance(expression, Number) and expression.literal):
        return expression
    if isinstance(expression, Number):
        return Number(_draw(point, abs(expression.value)) * (-1 if expression.value < 0 else 1))
    left = _at_point(expression.left, point)
    if expression.operator == "^" and (unknowns(expression) or evaluate(expression.right).denominator == 1):
        return Operation("^", left, expression.right)  # the exponent keeps its value, so that a^2 is a * a
    right = _at_point(expression.right, point)
    if expression.operator not in "+-*/" and not unknowns(expression):  # no algebra holds: only a % b equals a % b
        operands = [evaluate(left), evaluate(right)]
        return Number(
            _draw(point, expression.operator, sorted(operands) if expression.operator in ("gcd", "lcm") else operands)
        )
    return Operation(expression.operator, left, right)


def _side(expression: Expression, point: int) -> Expression:
    """The 0 of `3x - 12 = 0` is notation, and no quantity."""
    return expression if expression == Number(Fraction(0)) else _at_point(expression, point)


def _fingerprint(equations: list[Equation]) -> list[list[Fraction]] | None:
    try:
        return [
            sorted(solve_parsed([(_side(a, point), _side(b, point)) for a, b in equations]).values())
            for point in range(_POINTS)
        ]
    except EquationError:
        return None


def equivalent(first: str, second: str) -> bool:
    """Whether the equations are the same function of their numbers, whatever the unknowns are called.

    Raises EquationError for an equation that can't be read or solved: that is neither yes nor no.
    """
    parsed = []
    for name, text in (("first", first), ("second", second)):
        try:
            parsed.append(parse(text))
            solve_parsed(parsed[-1])
        except EquationError as error:
            raise EquationError(f"can't use the {name} equation: {error}") from error
    fingerprint = _fingerprint(parsed[0])
    return parsed[0] == parsed[1] or (fingerprint is not None and fingerprint == _fingerprint(parsed[1]))
