"""Times as people write them. A solver works in hours after midnight, so that 5:55 is 71/12."""

from collections.abc import Sequence
from fractions import Fraction

import regex

from mwplab.equations.parse import expression_of
from mwplab.equations.tree import Expression, Number, Operation, evaluate, format_value, render

_SIXTY = Number(Fraction(60))


def _in_minutes(hours: Fraction) -> str:
    whole, minutes = divmod(round(abs(hours) * 60), 60)
    return f"{'-' * (hours < 0)}{whole}:{minutes:02}"


def time_of_day(hours: Fraction, times: Sequence[Fraction]) -> str:
    """On a clock of 12 hours, unless one of the problem's `times` shows that it has 24."""
    if any(not 1 <= time < 13 for time in times):
        return _in_minutes(hours % 24)
    return _in_minutes((hours - 1) % 12 + 1)


def with_times(equation: str, times: Sequence[Fraction]) -> str:
    """`x = 4 + 20 / 60 + 1` as `x = 4:20 + 1`."""
    for time in times:
        spelt = rf"{int(time)} \+ {time % 1 * 60} / 60"
        equation = regex.sub(rf"\({spelt}\)|(?<=[=(+] ?){spelt}\b", _in_minutes(time), equation)
    return equation


def _worked(node: Expression, times: Sequence[Fraction], lines: list[str]) -> bool:
    """Add the node's working to `lines`, and say whether it is in hours and minutes."""
    if not isinstance(node, Operation):
        return evaluate(node) in times
    sides, value = (node.left, node.right), evaluate(node)
    if value in times and with_times(f"={render(node)}", times) == f"={_in_minutes(value)}":
        return True
    timed = [_worked(side, times, lines) for side in sides]
    left, right = map(evaluate, sides)
    if node.operator == "+" and right in times:  # the time first, and then what is added to it
        left, right = right, left
    if node.operator == "/" and node.right == _SIXTY:
        lines.append(f"{format_value(left)} min = {_in_minutes(value)}")
    elif node.operator in "+-" and any(timed):
        lines.append(f"{_in_minutes(left)} {node.operator} {_in_minutes(right)} = {_in_minutes(value)}")
    elif node.operator == "*" and any(timed) and _SIXTY in sides:
        lines.append(f"{_in_minutes(value / 60)} = {format_value(value)} min")
        return False
    else:
        lines.append(f"{render(Operation(node.operator, Number(left), Number(right)))} = {format_value(value)}")
        return False
    return True


def timed_steps(equation: str, times: Sequence[Fraction]) -> list[str]:
    """The working of a sum on clock `times`, such as `95 min = 1:35` and `4:20 + 1:35 = 5:55`. Empty for algebra."""
    lines: list[str] = []
    if (expression := expression_of(equation)) is not None:
        _worked(expression, times, lines)
    return list(dict.fromkeys(lines))
