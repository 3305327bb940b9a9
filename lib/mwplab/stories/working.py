"""The lines between a sum and its result, where a child needs them: for fractions, and for hours and minutes."""

import math
from collections.abc import Iterator
from fractions import Fraction


def _between(left: Fraction, sign: str, right: Fraction) -> Iterator[str]:
    if sign in "+-":
        common, mark = math.lcm(left.denominator, right.denominator), sign.replace("-", "−")
        first, second = int(left * common), int(right * common)
        yield f"{first}/{common} {mark} {second}/{common}"
        yield f"{first + second if sign == '+' else first - second}/{common}"
    elif sign == "*" and left.denominator == 1 and left % right.denominator == 0 and right < 1:
        yield f"{left} ÷ {right.denominator} × {right.numerator}".removesuffix(" × 1")
    else:
        factor = right if sign == "*" else 1 / right
        yield f"{left} × {factor}"
        yield f"{left.numerator * factor.numerator}/{left.denominator * factor.denominator}".removesuffix("/1")


def in_fractions(left: Fraction, sign: str, right: Fraction, written: str, result: str) -> str:
    """The sum as it is `written`, then as it is worked: `1/2 + 1/6 = 3/6 + 1/6 = 4/6`, for the `result` 2/3."""
    if left.denominator == right.denominator == 1:
        lines = [f"{left}/{right}"] if sign == "/" and left % right else []
    else:
        lines = list(_between(left, sign, right)) if sign in ("+", "-", "*", "/") and min(left, right) > 0 else []
    return " = ".join(dict.fromkeys([written, *(line for line in lines if line != result)]))


def clock_stops(start: int, end: int) -> list[int]:
    """The times, in minutes, that one counts through: whole hours first, then to the full hour, then the rest."""
    way = 1 if end > start else -1
    after_hours = start + way * (abs(end - start) // 60 * 60)
    earlier, later = sorted([after_hours, end])
    full_hours = [time for time in range(earlier + 1, later) if time % 60 == 0]
    return list(dict.fromkeys([start, after_hours, *full_hours, end]))
