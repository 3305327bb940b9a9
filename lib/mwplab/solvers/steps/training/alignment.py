"""From a corpus's equation to the program that the network should learn, over the problem's own operands."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import reduce
from itertools import combinations, permutations

from mwplab.corpora.answers import stated_answers
from mwplab.corpora.problem import Problem
from mwplab.equations.parse import Equation, arithmetic, parse, unknowns
from mwplab.equations.solve import same_answer, solve_parsed
from mwplab.equations.tree import EquationError, Expression, Number, Operation, Symbol, evaluate, numbers, walk
from mwplab.solvers.steps.operands import UNKNOWNS, Operand
from mwplab.solvers.steps.programs import ANSWER, EQUALS, MOST_STEPS, OPERATIONS, SYMMETRIC, Program, Step, joined

_Signed = list[tuple[bool, Expression]]  # terms or factors, each with whether it is added or multiplied
_Tree = int | tuple[str, "_Tree", "_Tree"]  # a leaf is an operand's position


def _flat(node: Expression, signs: str, plain: bool = True) -> _Signed:
    """The terms of a sum for the signs "+-", or the factors of a product for "*/"."""
    if isinstance(node, Operation) and node.operator in signs:
        return _flat(node.left, signs, plain) + _flat(node.right, signs, plain == (node.operator == signs[0]))
    return [(plain, node)]


def _built(parts: _Signed, signs: str) -> Expression:
    first = next((at for at, (plain, _) in enumerate(parts) if plain), None)
    rest = [part for at, part in enumerate(parts) if at != first]
    start = Number(Fraction(signs == "*/")) if first is None else parts[first][1]
    return reduce(lambda so_far, part: Operation(signs[not part[0]], so_far, part[1]), rest, start)


def _without_zero(equation: Equation, stated: set[Fraction | None]) -> Equation:
    """DRAW writes `m - 4 * n = 0` and `-1 * 25 - 7`. Their terms change sides, so that no 0 or -1 is needed."""
    leaves = [node for side in equation for node in walk(side) if isinstance(node, Number)]
    if all(leaf.value > 0 or leaf.value in stated for leaf in leaves):
        return equation
    terms = []
    for plain, term in _flat(Operation("-", *equation), "+-"):
        factors = _flat(term, "*/")
        for at, (times, factor) in enumerate(factors):
            if isinstance(factor, Number) and factor.value < 0 and factor.value not in stated:
                plain, factors[at] = not plain, (times, Number(-factor.value))
        if not isinstance(term, Number) or term.value:
            terms.append((plain, _built([part for part in factors if part[1] != Number(Fraction(1))], "*/")))
    left, right = (_built([(True, term) for plain, term in terms if plain == side], "+-") for side in (True, False))
    return left, right


class _Aligner:
    def __init__(self, operands: Sequence[Operand], names: dict[str, str]) -> None:
        self.operands, self.names = operands, names
        self.values = {operand.value for operand in operands}
        self.uses, self.done = Counter[int](), dict[Expression, _Tree]()

    def _take(self, options: list[int]) -> int:
        """Of operands with one value, the first that is still unused."""
        chosen = min(options, key=lambda at: (any(self.uses[fact] for fact in self.operands[at].facts), at))
        self.uses.update(self.operands[chosen].facts)
        return chosen

    def _matches(self, node: Expression) -> list[int]:
        """The operands that are this number, or this little sum: 20 / 100 is the operand for "20%"."""
        if isinstance(node, Symbol):
            return [len(self.operands) - len(UNKNOWNS) + UNKNOWNS.index(self.names[node.name])]
        if unknowns(node) or len(leaves := set(numbers(node))) > 3:
            return []
        value = evaluate(node)
        found = [at for at, operand in enumerate(self.operands) if operand.value == value]
        if isinstance(node, Number):
            near = (at for at, one in enumerate(self.operands) if one.value and abs(value / one.value - 1) < 2e-3)
            return found or [at for at in near if value.denominator > 1][:1]  # a third is often written 0.333
        return [at for at in found if self._spells(self.operands[at], leaves)]

    def _spells(self, operand: Operand, leaves: set[Fraction]) -> bool:
        if isinstance(operand.expression, Operation):
            own = set(numbers(operand.expression))
            return leaves <= own | {1 / number for number in own if number} and numbers(operand.expression)[0] in leaves
        value = operand.value or Fraction(0)
        return value.denominator > 1 and not leaves - {1} <= self._stated()

    def _stated(self) -> set[Fraction | None]:
        return {operand.value for operand in self.operands if operand.facts}

    def _regrouped(self, node: Operation) -> Expression:
        """`80 * 20 / 100` as 80 times the operand for "20%", and `48 / 2` as 48 times the stated half."""
        factors = _flat(node, "*/")
        plain = [at for at, (_, factor) in enumerate(factors) if isinstance(factor, Number) and factor.value]
        wanted = [one for one in self.operands if one.facts and one.value and one.kind != "compound"]
        wanted = [one for one in wanted if isinstance(one.expression, Operation) or one.value % 1]  # type: ignore[operator]
        for group in [*combinations(plain, 2), *combinations(plain, 1)] if wanted else []:
            part = _built([factors[at] for at in group], "*/")
            leaves, value = set(numbers(part)), evaluate(part)
            for operand in wanted if len(group) < len(factors) else []:
                if operand.value in (value, 1 / value) and self._spells(operand, leaves):
                    if len(group) == 1 and evaluate(factors[group[0]][1]) == operand.value:
                        continue
                    factors[group[0]] = (operand.value == value, Number(operand.value))
                    return _built([factor for at, factor in enumerate(factors) if at not in group[1:]], "*/")
        return node

    def _rounding(self, node: Operation) -> tuple[str, Expression, Expression] | None:
        """Equations without `ceil` and `floor` round with a remainder, as in `(a - a % b) / b`."""
        rests = [one for one in walk(node) if isinstance(one, Operation) and one.operator in ("%", "floor")]
        if len(rests) != 1 or rests[0] is node:
            return None
        divisor, dividend = rests[0].right, rests[0].left
        ways = [("floor", dividend), ("ceil", dividend)] if rests[0].operator == "%" else []
        if isinstance(dividend, Operation) and divisor in walk(dividend.right):
            ways.insert(0, ("round", dividend.left))
        for name, amount in ways:
            if evaluate(joined(name, amount, divisor)) == evaluate(node):
                return name, amount, divisor
        return None

    def _derived(self, value: Fraction) -> _Tree:
        """A number that the equation takes as given, if one step on two quantities makes it, and no other does."""
        given = [(at, one.value) for at, one in enumerate(self.operands) if one.value and (one.facts or one.value == 1)]
        ways: dict[tuple[str, frozenset[Fraction]], _Tree] = {}
        for (left, a), (right, b) in permutations(given, 2):
            for name, result in (("+", a + b), ("-", a - b), ("*", a * b), ("/", a / b)):
                if result == value:
                    ways.setdefault((name, frozenset((a, b))), (name, left, right))
        if len(ways) != 1:
            raise EquationError(f"the problem doesn't give {value}")
        return ways.popitem()[1]

    def tree(self, node: Expression) -> _Tree:
        if options := self._matches(node):
            return self._take(options)
        if not isinstance(node, Operation):
            return self._derived(evaluate(node))
        if node not in self.done:
            self.done[node] = self._operation(node)
        return self.done[node]

    def _operation(self, node: Operation) -> _Tree:
        name, left, right = (not unknowns(node) and self._rounding(node)) or (node.operator, node.left, node.right)
        if name in ("*", "/") and (regrouped := self._regrouped(node)) is not node:
            return self.tree(regrouped)
        if name in ("*", "/") and Number(Fraction(1)) in (right, left if name == "*" else None):
            return self.tree(left if right == Number(Fraction(1)) else right)
        if name == "^":
            base, power = self.tree(left), evaluate(right)
            if power not in (Fraction(1, 2), 2, 3):
                raise EquationError("only squares, cubes and square roots are steps")
            return ("root", base, base) if power < 1 else reduce(lambda a, b: ("*", a, b), [base] * int(power))
        if name in ("ceil", "floor") and not evaluate(left) % evaluate(right):
            name = "/"
        return name, self.tree(left), self.tree(right)


def _program(trees: list[_Tree], asked: _Tree, operands: Sequence[Operand]) -> Program:
    """Steps in the order in which the text makes them possible. A result that is needed twice is found once."""
    steps: list[Step] = []

    def ready(tree: _Tree) -> int:
        if isinstance(tree, int):
            return (operands[tree].start or 0) if operands[tree].facts else -1
        return max(ready(tree[1]), ready(tree[2]))

    def node(tree: _Tree) -> int:
        if isinstance(tree, int):
            return tree
        for branch in sorted(tree[1:], key=ready):
            if branch not in found:
                found[branch] = node(branch)
        operation, sides = OPERATIONS.index(tree[0]), (found[tree[1]], found[tree[2]])
        steps.append(Step(operation, *(sorted(sides) if operation < SYMMETRIC else sides)))
        return len(operands) + len(steps) - 1

    found: dict[_Tree, int] = {}
    for tree in sorted(trees, key=ready):
        node(tree)
    last = node(asked)
    return (*steps, Step(ANSWER, last, last))


def _namings(problem: Problem, equations: list[Equation]) -> Iterator[dict[str, str]]:
    """The asked unknown is x. Where several are asked, either may be."""
    values, stated = solve_parsed(equations), stated_answers(problem)
    asked = [name for name in values if len(stated) == 1 and same_answer(values[name], stated[0])]
    asked = asked or (["x"] if "x" in values else list(values))
    for names in permutations(values) if len(values) <= len(UNKNOWNS) else ():
        if names[0] in asked:
            yield dict(zip(names, UNKNOWNS, strict=False))


def program_of(problem: Problem, operands: Sequence[Operand]) -> Program | None:
    """None where the equation is missing or unreadable, or needs a number that the problem doesn't give."""
    programs = []
    with suppress(EquationError):
        equations = parse(problem.equation or "")
        if (expression := arithmetic(equations)) is not None:
            programs.append(_program([], _Aligner(operands, {}).tree(expression), operands))
        for names in _namings(problem, equations) if expression is None else ():
            aligner = _Aligner(operands, names)
            sides = [_without_zero(equation, aligner.values) for equation in equations]
            trees: list[_Tree] = [(OPERATIONS[EQUALS], aligner.tree(a), aligner.tree(b)) for a, b in sides]
            programs.append(_program(trees, len(operands) - len(UNKNOWNS), operands))
    return min((program for program in programs if len(program) <= MOST_STEPS), default=None)
