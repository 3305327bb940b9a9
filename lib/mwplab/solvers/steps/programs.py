"""A program is a list of steps. Each joins two nodes into a new one, and the first nodes are the operands."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from mwplab.equations.parse import Equation
from mwplab.equations.tree import Expression, Number, Operation, Symbol, render
from mwplab.solvers.steps.operands import Operand

# `ceil`, `floor` and `round` are a / b rounded up, a / b rounded down, and a to the nearest multiple of b.
# `root` and `answer` take one node, which is given as both left and right.
OPERATIONS = ("+", "*", "gcd", "lcm", "=", "-", "/", "%", "ceil", "floor", "round", "root", "answer")
SYMMETRIC = 5  # the first so many take their nodes in either order, and are written with the earlier node first
ANSWER, EQUALS, _ROOT = (OPERATIONS.index(name) for name in ("answer", "=", "root"))
MOST_STEPS = 20


class Step(NamedTuple):
    operation: int
    left: int
    right: int


Program = tuple[Step, ...]


def joined(name: str, left: Expression, right: Expression) -> Expression:
    if name == "answer":
        return left
    if name == "root":
        return Operation("^", left, Number(Fraction(1, 2)))
    if name == "round":
        half = Operation("/", right, Number(Fraction(2)))
        return Operation("*", Operation("floor", Operation("+", left, half), right), right)
    return Operation(name, left, right)


def _as_stated(operand: Operand) -> Expression:
    """5/8 stays 5 / 8, where a plain number would be written 0.625. The time 4:20 is 4 + 20 / 60, and not 13/3."""
    if operand.kind == "time" and operand.value and operand.value % 1:
        hours, minutes = divmod(operand.value * 60, 60)
        return Operation("+", Number(Fraction(hours)), Operation("/", Number(minutes), Number(Fraction(60))))
    if operand.kind not in ("fraction", "word") or not operand.value or not 0 < operand.value < 1:
        return operand.expression
    return Operation("/", Number(Fraction(operand.value.numerator)), Number(Fraction(operand.value.denominator)))


def results(program: Program, operands: Sequence[Operand]) -> list[Expression]:
    """What each step makes. Where order is free it is the usual one: `x + 3`, `3 * x` and `2 * 5 + 3`."""
    nodes = list(map(_as_stated, operands))
    algebraic = [operand.value is None for operand in operands]
    for operation, left, right in program:
        name = OPERATIONS[operation]
        if operation < SYMMETRIC and algebraic[left] != algebraic[right]:
            left, right = (left, right) if algebraic[left] == (name != "*") else (right, left)
        elif name in ("+", "*") and left < len(operands) <= right and not algebraic[left]:
            left, right = right, left
        nodes.append(joined(name, nodes[left], nodes[right]))
        algebraic.append(algebraic[left] or algebraic[right])
    return nodes[len(operands) :]


def equations_of(program: Program, operands: Sequence[Operand]) -> list[Equation]:
    """`x = ...`, or else the equations that the program sets up, in which x is what was asked."""
    made = results(program, operands)
    stated = [(node.left, node.right) for node in made if isinstance(node, Operation) and node.operator == "="]
    return stated or [(Symbol("x"), made[-1])]


def written(equations: Sequence[Equation]) -> str:
    return ", ".join(f"{render(left)} = {render(right)}" for left, right in equations)


def nodes_taken(program: Program) -> list[int]:
    """Each node as often as a step takes it."""
    return [node for step in program for node in step[1 : 2 if step.operation >= _ROOT else 3]]
