"""The candidate expressions of a problem, which `linear` and `encoder` both rank.

A model gives a problem one vector of logits: PRIORS numbers for shapes and kinds of value, then a row of LABELS
for the whole problem, then a row for each cell of the square of operands (the diagonal holds the operands
themselves). A candidate's score is the sum of the logits of its parts.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations

import numpy as np

from mwplab.corpora.problem import Problem
from mwplab.equations.parse import expression_of
from mwplab.equations.solve import answer_of
from mwplab.equations.tree import EquationError, Expression, Number, Operation, numbers
from mwplab.runtime.errors import InputError
from mwplab.solvers.ranking.forms import COPY, LABELS, OPERATORS, SLOTS, STEPS, forms
from mwplab.solvers.reading.operands import Operands, find_operands
from mwplab.text.quantities import find_quantities

MAX_OPERANDS = 20  # 78,000 expressions of two operators
MAX_TRAINING_OPERANDS = 9  # the few problems with more would take most of the time
_SHAPE, _WHOLE, _STEPWISE, _ECHO, _ONES, _SPARE = 1, 130, 170, 174, 184, 188  # where each group of priors starts
PRIORS = 204  # the first is padding, and always 0


@dataclass(frozen=True)
class Candidates:
    """Expressions as arrays, a row each."""

    form: np.ndarray
    slots: np.ndarray  # the operand in each slot
    value: np.ndarray
    parts: np.ndarray  # positions in the logits

    def __len__(self) -> int:
        return len(self.form)

    def __add__(self, other: "Candidates") -> "Candidates":
        return Candidates(*map(np.concatenate, zip(vars(self).values(), vars(other).values(), strict=True)))

    def scores(self, logits: np.ndarray) -> np.ndarray:
        return logits[self.parts].sum(axis=1)

    def expression(self, row: int, operands: Operands) -> tuple[Expression, list[int]]:
        """One candidate in exact numbers, and its operands from left to right."""
        registers: list[tuple[Expression, list[int]]] = [
            (Number(operands.quantities[operand].value), [int(operand)]) for operand in self.slots[row]
        ]
        for operator, left, right in forms().steps[self.form[row]]:
            if operator != COPY:
                tree = Operation(OPERATORS[operator], registers[left][0], registers[right][0])
                registers.append((tree, registers[left][1] + registers[right][1]))
        return registers[-1]


def _work(form: np.ndarray, inputs: np.ndarray) -> np.ndarray:
    """The value of every step, as (candidate, step)."""
    steps, rows = forms().steps[form], np.arange(len(form))
    registers = np.concatenate([inputs, np.zeros((len(form), STEPS))], axis=1)
    with np.errstate(all="ignore"):
        for step in range(STEPS):
            a, b = registers[rows, steps[:, step, 1]], registers[rows, steps[:, step, 2]]
            registers[:, SLOTS + step] = np.choose(steps[:, step, 0], (a + b, a - b, a * b, a / b, a % b, a))
    return registers[:, SLOTS:].round(12)


def _is_whole(values: np.ndarray) -> np.ndarray:
    return np.abs(values - np.rint(values)) < 1e-7


def _build(operands: Operands, form: np.ndarray, slots: np.ndarray) -> Candidates:
    """Drop what is negative or undefined at any step, and find the parts of the rest."""
    table, count = forms(), len(operands)
    steps = _work(form, operands.values[slots])
    unfinished = table.size[form, None] > np.arange(1, STEPS + 1)
    keep = (np.isfinite(steps) & (steps >= 0) & ~(unfinished & (steps == 0))).all(axis=1)
    form, slots, steps = form[keep], slots[keep], steps[keep]
    inputs, value, size, rows = operands.values[slots], steps[:, -1], table.size[form], np.arange(len(form))
    root, whole_inputs = table.steps[form, size - 1, 0], _is_whole(inputs).all(axis=1)
    kind = np.where(_is_whole(value), 0, np.where(value < 1, 1, np.where(_is_whole(value * 100), 2, 3)))
    echo = np.where(value == 0, 2, (value[:, None] == inputs).any(axis=1))
    distinct = np.diff(slots, axis=1, prepend=-1) != 0
    spare = (operands.values[: operands.stated] != 1).sum() - (
        distinct & (inputs != 1) & (slots < operands.stated)
    ).sum(1)
    priors = [
        _SHAPE + table.shape[form],
        _WHOLE + root * 8 + whole_inputs * 4 + kind,
        np.where(_is_whole(steps[:, :-1]).all(axis=1) | (size == 1), 0, _STEPWISE + whole_inputs * 2 + (kind == 0)),
        np.where(echo > 0, _ECHO + root * 2 + echo - 1, 0),
        np.where((inputs == 1).any(axis=1), _ONES + size, 0),
        _SPARE + size * 4 + np.minimum(spare, 3),
    ]
    parts, whole = table.parts[form], table.whole[form]
    cell = slots[rows[:, None], parts[:, :, 0]] * count + slots[rows[:, None], parts[:, :, 1]]
    columns = [
        np.stack(priors, axis=1),
        np.where(whole < 0, 0, PRIORS + whole),
        np.where(parts[:, :, 2] < 0, 0, PRIORS + (1 + cell) * LABELS + parts[:, :, 2]),
    ]
    return Candidates(form, slots, value, np.concatenate(columns, axis=1, dtype=np.int16))


@cache
def _listing(count: int, used: int) -> tuple[np.ndarray, np.ndarray]:
    """Every form over every choice of `used` operands. Spare slots repeat the last operand."""
    choices = [choice + choice[-1:] * (SLOTS - used) for choice in combinations(range(count), used)]
    chosen = forms().by_slots[used]
    return np.tile(chosen, len(choices)), np.array(choices, dtype=int).reshape(-1, SLOTS).repeat(len(chosen), axis=0)


def short_candidates(operands: Operands) -> Candidates:
    """All expressions of one and two operators."""
    listings = zip(_listing(len(operands), 2), _listing(len(operands), 3), strict=True)
    return _build(operands, *map(np.concatenate, listings))


def grow(operands: Operands, short: Candidates, logits: np.ndarray, beam: int) -> Candidates:
    """Beam search: add each unused operand at each place in the `beam` best two-operator expressions."""
    if len(operands) < SLOTS:
        return short
    rows = np.flatnonzero(short.slots[:, 1] != short.slots[:, 2])
    grown: set[tuple[int, ...]] = set()
    for row in rows[np.argsort(-short.scores(logits)[rows], kind="stable")[:beam]]:
        held = short.slots[row, :3].tolist()
        for operand in set(range(len(operands))) - set(held):
            slots = sorted([*held, operand])
            grown.update((form, *slots) for form in forms().grown[short.form[row], slots.index(operand)])
    table = np.array(sorted(grown), dtype=np.int64).reshape(-1, 1 + SLOTS)
    return short + _build(operands, table[:, 0], table[:, 1:])


def _at(expression: Expression, stand_ins: dict[Fraction, float]) -> float:
    if not isinstance(expression, Operation):
        return stand_ins[expression.value] if isinstance(expression, Number) else np.nan
    a, b = _at(expression.left, stand_ins), _at(expression.right, stand_ins)
    return {"+": a + b, "-": a - b, "*": a * b, "/": a / b if b else np.nan, "%": a % b if b else np.nan}.get(
        expression.operator, np.nan
    )


@dataclass(frozen=True)
class RankingExample:
    """A problem that can be learnt from, with the candidates that count as right."""

    problem: Problem
    operands: Operands
    answer: float
    short: Candidates
    gold: Candidates

    def against(self, rivals: Candidates) -> tuple[np.ndarray, np.ndarray]:
        """The parts of the gold candidates and of the rivals with another answer, and which rows are gold."""
        parts = np.concatenate([self.gold.parts, rivals.parts[~same_value(rivals.value, self.answer)]])
        return parts, np.arange(len(parts)) < len(self.gold)


def same_value(values: np.ndarray | float, answer: float) -> np.ndarray:
    return np.abs(values - answer) <= 1e-9 * max(1, abs(answer))


def target_answer(problem: Problem) -> float | None:
    """The value of the problem's equation, else the number that its stated answer begins with."""
    answer = answer_of(problem.equation) if problem.equation else None
    if answer is None and problem.answer and (stated := find_quantities(problem.answer, problem.language)):
        answer = stated[0].value
    return None if answer is None or abs(answer) > 10**100 else float(answer)


def _gold_expression(problem: Problem) -> Expression | None:
    try:
        return expression_of(problem.equation) if problem.equation else None
    except EquationError:
        return None


@lru_cache(maxsize=50_000)
def make_example(problem: Problem, limit: int = MAX_TRAINING_OPERANDS) -> RankingExample | None:
    """None for a problem out of reach.

    The gold candidates are those equivalent to the problem's equation. Where there are none, they are the shortest
    that give its answer, up to two operators: three give almost any small number by chance.
    """
    operands, answer = find_operands(problem.text, problem.language), target_answer(problem)
    if answer is None or not 2 <= len(operands) <= limit:
        return None
    pool = short = short_candidates(operands)
    expression, values = _gold_expression(problem), [quantity.value for quantity in operands.quantities]
    written = [] if expression is None else list(numbers(expression))
    if len(written) == SLOTS:
        form, slots = _listing(len(named := np.flatnonzero([value in written for value in values])[:7]), SLOTS)
        keep = same_value(_work(form, operands.values[named[slots]])[:, -1], answer)
        pool = short + _build(operands, form[keep], named[slots[keep]])
    rows = np.flatnonzero(same_value(pool.value, answer))
    alike = rows[:0]
    if expression is not None and len(rows):
        draw = random.Random(0)
        stand_ins = {value: draw.uniform(1, 9) for value in values + written}
        inputs = np.array([stand_ins[value] for value in values])[pool.slots[rows]]
        alike = rows[same_value(_work(pool.form[rows], inputs)[:, -1], _at(expression, stand_ins))]
    rows = alike if len(alike) else rows[rows < len(short)]
    if not len(rows):
        return None
    size = forms().size[pool.form[rows]]
    gold = Candidates(*(column[rows[size == size.min()]] for column in vars(pool).values()))
    return RankingExample(problem, operands, answer, short, gold)


def make_examples(problems: Sequence[Problem], required: bool = True) -> list[RankingExample]:
    examples = [example for problem in problems if (example := make_example(problem))]
    if required and not examples:
        raise InputError("no problem can be learnt from: each needs two quantities, and an equation or an answer")
    return examples


def within_reach(problem: Problem) -> bool:
    return make_example(problem, MAX_OPERANDS) is not None
