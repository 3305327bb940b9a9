"""Expression trees over exact fractions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal, localcontext
from fractions import Fraction
from math import ceil, floor, gcd, isqrt, lcm

from mwplab.runtime.errors import InputError

MAX_BITS = 3000  # about 900 digits, in any value along the way
PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2, "%": 2, "^": 3, "gcd": 4, "lcm": 4, "ceil": 4, "floor": 4}
ROUNDINGS = {"ceil": ceil, "floor": floor}  # of a quotient: the operands are its dividend and its divisor


class EquationError(InputError):
    """An equation that can't be read or solved."""


@dataclass(frozen=True)
class Number:
    value: Fraction
    literal: bool = False  # part of the notation, not a quantity: the 0 that makes -(a + b) a subtraction


@dataclass(frozen=True)
class Symbol:
    name: str


@dataclass(frozen=True)
class Operation:
    operator: str
    left: "Expression"
    right: "Expression"


Expression = Number | Symbol | Operation


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def apply(operator: str, left: Fraction, right: Fraction) -> Fraction:
    """One exact operation. Powers are sized before they are computed, so that 9^9^9 is refused at once."""
    if operator == "+":
        return left + right
    if operator == "-":
        return left - right
    if operator == "*":
        return left * right
    if operator in ("gcd", "lcm"):
        if left.denominator != 1 or right.denominator != 1:
            raise EquationError(f"{operator} takes whole numbers")
        return Fraction((gcd if operator == "gcd" else lcm)(left.numerator, right.numerator))
    if operator == "^":
        if (
            right.denominator == 2
            and (root := Fraction(isqrt(abs(left.numerator)), isqrt(left.denominator))) ** 2 == left
        ):
            left, right = root, right * 2
        if right.denominator != 1:
            raise EquationError("a power must be a whole number, or a square root that is exact")
        if _bits(left) * abs(right) > MAX_BITS:
            raise EquationError(f"a power is too large: values may have up to {MAX_BITS} bits")
        if left == 0 and right < 0:
            raise EquationError("the equation divides by zero")
        return left**right.numerator
    if right == 0:
        raise EquationError("the equation divides by zero")
    if operator in ROUNDINGS:
        return Fraction(ROUNDINGS[operator](left / right))
    return left / right if operator == "/" else left % right


def evaluate(expression: Expression, symbols: Mapping[str, Fraction] | None = None) -> Fraction:
    if isinstance(expression, Number):
        return expression.value
    if isinstance(expression, Symbol):
        if not symbols or expression.name not in symbols:
            raise EquationError(f"{expression.name} has no value")
        return symbols[expression.name]
    return within_limit(
        apply(expression.operator, evaluate(expression.left, symbols), evaluate(expression.right, symbols))
    )


def within_limit(value: Fraction) -> Fraction:
    if _bits(value) > MAX_BITS:
        raise EquationError(f"a value is too large: values may have up to {MAX_BITS} bits")
    return value


def walk(expression: Expression) -> Iterator[Expression]:
    """Every node, in the order in which it is written."""
    if isinstance(expression, Operation):
        yield from walk(expression.left)
        yield expression
        yield from walk(expression.right)
    else:
        yield expression


def numbers(expression: Expression) -> list[Fraction]:
    return [node.value for node in walk(expression) if isinstance(node, Number) and not node.literal]


def operators(expression: Expression) -> list[str]:
    return [node.operator for node in walk(expression) if isinstance(node, Operation)]


def format_value(value: Fraction) -> str:
    """The value exactly: as a decimal where one ends, else as a fraction."""
    if value.denominator == 1:
        return str(value.numerator)
    if pow(10, value.denominator.bit_length(), value.denominator):
        return f"{value.numerator}/{value.denominator}"
    with localcontext(prec=2 * _bits(value) + 2):
        return format(Decimal(value.numerator) / value.denominator, "f")


def render(expression: Expression) -> str:
    """Infix text, with only the brackets that the tree needs."""
    if isinstance(expression, Symbol):
        return expression.name
    if isinstance(expression, Number):
        text = format_value(expression.value)
        return f"({text})" if "/" in text or text.startswith("-") else text
    if expression.operator in ROUNDINGS:
        is_whole = isinstance(expression.right, Number) and expression.right.value == 1
        inner = expression.left if is_whole else Operation("/", expression.left, expression.right)
        return f"{expression.operator}({render(inner)})"
    if expression.operator.isalpha():
        return f"{expression.operator}({render(expression.left)}, {render(expression.right)})"
    level = PRECEDENCE[expression.operator]
    if isinstance(expression.left, Number) and expression.left.literal:
        return f"(-{_operand(expression.right, PRECEDENCE['^'])})"
    left = _operand(expression.left, level + (expression.operator == "^"))
    return f"{left} {expression.operator} {_operand(expression.right, level + 1)}"


def _operand(expression: Expression, level: int) -> str:
    loose = isinstance(expression, Operation) and PRECEDENCE[expression.operator] < level
    return f"({render(expression)})" if loose else render(expression)
