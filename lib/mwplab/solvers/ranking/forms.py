"""Every form that an expression of up to three operators can take, and the parts that a model scores.

A form is an expression over slots 0 to 3, listed once up to equivalence: `a - b - c` and `a - (b + c)` are one form.
Its score is a sum over parts: the role of each slot, the relation of each pair of slots where their paths meet
(Roy and Roth, 2015), and the operators it holds. So a model gives a few numbers for each quantity and each pair,
however many candidates there are.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

SLOTS = 4
STEPS = 3
OPERATORS = "+-*/%"
COPY = len(OPERATORS)  # the step that pads a short program
LABELS = 14  # the most labels that a quantity, a pair or the whole problem has

# A quantity's labels: 0-5 are its role in its own sum or product (addend, minuend, subtrahend, factor, dividend,
# divisor), and 6-11 the role of that sum or product in the next one out.
_OUTER, _USED, _TWICE = 6, 12, 13
# An ordered pair's labels: 0-5 for two quantities of one sum or product (both added, first minus second, both
# subtracted, and the same for products), and 6-11 when either lies deeper.
_INDIRECT, _REMAINDER = 6, 12
# The whole problem's labels: 0-4 for each operator held, 5-7 for one to three operators.
_COUNT, _REPEATS, _MIXED = 4, 8, 9


class Node(NamedTuple):
    """A sum (`+`), product (`*`) or remainder (`%`) of `direct` terms, less or over the `inverse` ones."""

    kind: str
    direct: tuple["Node | int", ...]
    inverse: tuple["Node | int", ...] = ()


def _partitions(slots: tuple[int, ...]) -> Iterator[list[tuple[int, ...]]]:
    if not slots:
        yield []
        return
    for size in range(len(slots)):
        for others in combinations(slots[1:], size):
            for rest in _partitions(tuple(slot for slot in slots[1:] if slot not in others)):
                yield [(slots[0], *others), *rest]


def _trees(slots: tuple[int, ...], kinds: str = "+*") -> list[Node | int]:
    """Sums hold only products and products only sums, which is what makes each form unique."""
    if len(slots) == 1:
        return [slots[0]]
    trees: list[Node | int] = []
    for kind, groups in product(kinds, _partitions(slots)):
        if len(groups) == 1:
            continue
        for terms in product(*(_trees(group, "+*".replace(kind, "")) for group in groups)):
            for signs in product((True, False), repeat=len(terms)):
                if direct := tuple(term for term, sign in zip(terms, signs, strict=True) if sign):
                    trees.append(Node(kind, direct, tuple(term for term in terms if term not in direct)))
    return trees


def _special_trees(a: int, b: int) -> list[Node]:
    """Remainders, and the usual ways to use one quantity twice: "has 5, his sister 3 more; how many together?"."""
    times, over = Node("*", (a, b)), Node("*", (a,), (b,))
    twice = [Node("+", (a, a, b)), Node("+", (a, a), (b,)), Node("+", (a, times)), Node("+", (a, over))]
    return [
        Node("%", (a,), (b,)),
        *twice,
        Node("+", (a,), (times,)),
        Node("+", (a,), (over,)),
        Node("+", (times,), (a,)),
    ]


def _leaves(tree: Node | int) -> list[int]:
    return [tree] if isinstance(tree, int) else [slot for term in tree.direct + tree.inverse for slot in _leaves(term)]


def _compile(tree: Node | int, steps: list[tuple[int, int, int]]) -> int:
    """Append (operator, left, right) steps and give the result's register. Step i writes register SLOTS + i."""
    if isinstance(tree, int):
        return tree
    register = _compile(tree.direct[0], steps)
    for position, term in enumerate(tree.direct[1:] + tree.inverse, 1):
        operator = OPERATORS.index(tree.kind) + (position >= len(tree.direct) and tree.kind != "%")
        right = _compile(term, steps)
        steps.append((operator, register, right))
        register = SLOTS + len(steps) - 1
    return register


def _parts(node: Node, outer: int | None = None) -> Iterator[tuple[int, int, int]]:
    """(slot, slot, label) for each role and each pair. A role names its slot twice."""
    base = 0 if node.kind == "+" else 3
    terms = [(term, False) for term in node.direct] + [(term, True) for term in node.inverse]
    for index, (term, inverse) in enumerate(terms):
        role = base + (2 if inverse else bool(node.inverse))
        if isinstance(term, Node):
            yield from _parts(term, role)
        else:
            yield from ((term, term, label) for label in (_USED, role, *([] if outer is None else [_OUTER + outer])))
        for other, other_inverse in terms[:index] + terms[index + 1 :]:
            if inverse and not other_inverse:
                continue
            deeper = isinstance(term, Node) or isinstance(other, Node)
            label = _REMAINDER if node.kind == "%" else base + inverse + other_inverse + _INDIRECT * deeper
            yield from ((a, b, label if a != b else _TWICE) for a in _leaves(term) for b in _leaves(other))


def _shape(tree: Node | int) -> str:
    if isinstance(tree, int):
        return "n"
    return f"{tree.kind}({''.join(sorted(map(_shape, tree.direct)))}|{''.join(sorted(map(_shape, tree.inverse)))})"


def _without(tree: Node | int, slot: int) -> Node | int | None:
    """The tree that is left when a slot is cut out and the later slots are renumbered."""
    if isinstance(tree, int):
        return None if tree == slot else tree - (tree > slot)
    sides: tuple[list[Node | int], list[Node | int]] = ([], [])
    for side, terms in enumerate((tree.direct, tree.inverse)):
        for term in (_without(term, slot) for term in terms):
            if isinstance(term, Node) and term.kind == tree.kind:
                sides[side].extend(term.direct)
                sides[1 - side].extend(term.inverse)
            elif term is not None:
                sides[side].append(term)
    direct, inverse = (tuple(sorted(terms, key=lambda term: min(_leaves(term)))) for terms in sides)
    if not direct:
        direct, inverse = inverse, ()
    return direct[0] if len(direct + inverse) == 1 else Node(tree.kind, direct, inverse)


@dataclass(frozen=True)
class FormTable:
    """The forms as arrays with a row each, so that thousands of candidates are worked at once."""

    by_slots: dict[int, np.ndarray]  # the forms over 2, 3 and 4 slots
    size: np.ndarray  # operators
    steps: np.ndarray  # (form, step, 3): operator, left register, right register
    parts: np.ndarray  # (form, part, 3): slot, slot, label; padded with -1
    whole: np.ndarray  # (form, part): the whole problem's labels; padded with -1
    shape: np.ndarray  # a number shared by forms that differ only in the order of their slots
    grown: dict[tuple[int, int], list[int]]  # (three-slot form, new slot): the four-slot forms that extend it


def _padded(rows: list[list], filler: object) -> np.ndarray:
    width = max(map(len, rows))
    return np.array([row + [filler] * (width - len(row)) for row in rows], dtype=np.int32)


@cache
def forms() -> FormTable:
    listed = [tree for count in (2, 3, 4) for tree in _trees(tuple(range(count))) if isinstance(tree, Node)]
    trees = [*listed, *_special_trees(0, 1), *_special_trees(1, 0)]
    numbers: dict[Node | int | None, int] = {tree: number for number, tree in enumerate(trees)}
    slots = np.array([max(_leaves(tree)) + 1 for tree in trees])
    programs, wholes, shapes = [], [], []
    grown: dict[tuple[int, int], list[int]] = {}
    for number, tree in enumerate(trees):
        steps: list[tuple[int, int, int]] = []
        _compile(tree, steps)
        held, repeats = {step[0] for step in steps}, len(steps) == slots[number]
        mixed = bool(held & {0, 1} and held & {2, 3})
        wholes.append([*sorted(held), _COUNT + len(steps), *[_REPEATS] * int(repeats), *[_MIXED] * mixed])
        shapes.append(_shape(tree) + "r" * int(repeats))
        programs.append(steps + [(COPY, SLOTS + len(steps) - 1, 0)] * (STEPS - len(steps)))
        for slot in range(SLOTS if slots[number] == SLOTS else 0):
            grown.setdefault((numbers[_without(tree, slot)], slot), []).append(number)
    table = np.array(programs)
    return FormTable(
        by_slots={count: np.flatnonzero(slots == count) for count in (2, 3, 4)},
        size=(table[:, :, 0] != COPY).sum(axis=1),
        steps=table,
        parts=_padded([sorted(set(_parts(tree))) for tree in trees], (0, 0, -1)),
        whole=_padded(wholes, -1),
        shape=np.unique(shapes, return_inverse=True)[1],
        grown=grown,
    )
