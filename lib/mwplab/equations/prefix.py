"""Prefix notation, in which the BiLSTM writes its equations (HAWP §6.1.4)."""

from collections.abc import Mapping, Sequence

from mwplab.equations.parse import MAX_OPERATORS
from mwplab.equations.tree import PRECEDENCE, EquationError, Expression, Operation, render


def to_prefix(expression: Expression) -> list[str]:
    if isinstance(expression, Operation):
        return [expression.operator, *to_prefix(expression.left), *to_prefix(expression.right)]
    return [render(expression)]


def from_prefix(tokens: Sequence[str], operands: Mapping[str, Expression]) -> Expression:
    """The tree that the tokens spell, with each operand looked up in `operands`."""
    if len(tokens) > 2 * MAX_OPERATORS + 1:
        raise EquationError(f"the equation has more than {MAX_OPERATORS} operators")
    stack: list[Expression] = []
    for token in reversed(tokens):
        if token in operands:
            stack.append(operands[token])
        elif token not in PRECEDENCE:
            raise EquationError(f"{token!r} stands for no quantity of the problem")
        elif len(stack) < 2:
            raise EquationError(f"{token!r} lacks an operand")
        else:
            stack.append(Operation(token, stack.pop(), stack.pop()))
    if len(stack) != 1:
        raise EquationError("the tokens don't make one expression")
    return stack[0]
