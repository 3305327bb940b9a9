"""An expression with other numbers, for a problem whose numbers were changed."""

from collections.abc import Mapping
from fractions import Fraction

from mwplab.equations.tree import Expression, Number, Operation


def renumbered(expression: Expression, changes: Mapping[Fraction, Fraction]) -> Expression:
    """Each number that `changes` names gets its new value. A literal, which the text doesn't state, stays."""
    if isinstance(expression, Operation):
        left, right = renumbered(expression.left, changes), renumbered(expression.right, changes)
        return Operation(expression.operator, left, right)
    if isinstance(expression, Number) and not expression.literal:
        return Number(changes.get(expression.value, expression.value))
    return expression
