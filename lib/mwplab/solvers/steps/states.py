"""Work in progress, as an array [problems, nodes, columns]: what each node holds, and which steps may come next."""

from typing import NamedTuple

import numpy as np

from mwplab.solvers.steps.programs import ANSWER, EQUALS, OPERATIONS, SYMMETRIC

# The value is NaN for a node with an unknown in it. Facts, unknowns and nearby nouns are sets of bits.
VALUE, FACTS, UNKNOWNS, NOUN, UNIT, DIMENSION, SENTENCE, PLACE, NEARBY, USES, MADE_BY, ALIVE = range(12)
NODE_FLAGS, PAIR_FLAGS = 13, 20
_PLUS, _TIMES, _GCD, _LCM, _, _MINUS, _OVER, _REST, _CEIL, _FLOOR, _ROUND, _ROOT, _ = range(len(OPERATIONS))


def node_row(
    value: float,
    facts: int,
    unknowns: int,
    noun: int,
    unit: int,
    dimension: int,
    sentence: int,
    place: int,
    nearby: int,
) -> tuple[float, ...]:
    return value, facts, unknowns, noun, unit, dimension, sentence, place, nearby, 0, -1, 1


def is_whole(value: np.ndarray) -> np.ndarray:
    return np.abs(value - value.round()) < 1e-7


def _bits(state: np.ndarray, column: int) -> np.ndarray:
    return state[..., column].astype(np.int64)


@np.errstate(all="ignore")
def advance(state: np.ndarray, operation: np.ndarray, left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """The states after a step each, with its result as their last node."""
    rows = np.arange(len(state))
    one, other = state[rows, left], state[rows, right]
    a, b = one[:, VALUE], other[:, VALUE]
    common, down = np.gcd(a.round().astype(np.int64), b.round().astype(np.int64)), np.floor(a / b + 1e-9)
    results = [a + b, a * b, common, a * b / common, a * np.nan, a - b, a / b, a - down * b, down + 1, down]
    results += [np.floor(a / b + 0.5) * b, np.sqrt(a), a]
    new = np.maximum(one, other)
    new[:, VALUE] = np.stack(results)[operation, rows]
    for column in (FACTS, UNKNOWNS, NEARBY):
        new[:, column] = _bits(one, column) | _bits(other, column)
    for column in (NOUN, UNIT, DIMENSION):  # kept through adding like to like, and through scaling by a bare number
        alike, bare = one[:, column] == other[:, column], one[:, column] * other[:, column] == 0
        new[:, column] *= np.where(np.isin(operation, (_PLUS, _MINUS)), alike | bare, bare)
    new[:, USES], new[:, MADE_BY], new[:, ALIVE] = 0, operation, operation != EQUALS
    state = np.concatenate([state, new[:, None]], axis=1)
    state[rows, left, USES] += 1
    state[rows, right, USES] += 1
    return state


class View(NamedTuple):
    """What the network is told about states."""

    nodes: np.ndarray  # [states, nodes, NODE_FLAGS]
    pairs: np.ndarray  # [states, nodes, nodes, PAIR_FLAGS]
    pools: np.ndarray  # [states, 2, nodes]: weights over the facts not yet used, and over the results not yet used
    totals: np.ndarray  # [states, 4]: how many of each there are, how many equations, and how many are still owed
    allowed: np.ndarray  # [states, nodes, nodes, operations]


def _same(state: np.ndarray, column: int) -> tuple[np.ndarray, np.ndarray]:
    """Whether two nodes agree in the column, and whether they differ. A 0 does neither."""
    a, b = state[:, :, None, column], state[:, None, :, column]
    return (a == b) & (a > 0), (a != b) & (a * b > 0)


@np.errstate(all="ignore")
def view(state: np.ndarray) -> View:
    value, uses, made_by = state[..., VALUE], state[..., USES], state[..., MADE_BY]
    facts, unknowns, nearby = (_bits(state, column) for column in (FACTS, UNKNOWNS, NEARBY))
    alive, result, whole, size = state[..., ALIVE] > 0, made_by >= 0, is_whole(value), state.shape[1]
    spent = np.bitwise_or.reduce(facts * (uses > 0), axis=1, keepdims=True)
    fresh, pending = (facts > 0) & (facts & spent == 0), result & alive & (uses == 0)
    last = result & (np.arange(size) == size - 1)
    known, share = (
        unknowns == 0,
        np.bitwise_count(facts) / np.bitwise_count(np.bitwise_or.reduce(facts, axis=1, keepdims=True)).clip(min=1),
    )
    flags = [uses > 0, uses > 1, fresh, pending, last, result, ~known, known & ~whole, known & ~is_whole(value * 100)]
    flags += [value < 0, value < 1, share, share == 1]

    a, b, own = value[:, :, None], value[:, None, :], np.eye(size, dtype=bool)
    ratio, gap = a / b, state[:, :, None, PLACE] - state[:, None, :, PLACE]
    placed = state[:, :, None, PLACE] * state[:, None, :, PLACE] > 0
    divides, shared = is_whole(ratio), np.bitwise_count(nearby[:, :, None] & nearby[:, None, :])
    pairs = np.empty((*ratio.shape, PAIR_FLAGS), np.float32)
    for at, flag in enumerate(
        (
            *(own, a > b, a < b, divides, is_whole(ratio * 100), is_whole(a * b), ratio > 4, divides.swapaxes(1, 2)),
            *(*_same(state, NOUN), *_same(state, UNIT), _same(state, DIMENSION)[1], _same(state, SENTENCE)[0]),
            *(placed & (gap < 0), placed & (gap > 0), placed & (np.abs(gap) < 5), shared > 0, shared > 1),
            facts[:, :, None] & facts[:, None, :] > 0,
        )
    ):
        pairs[..., at] = flag

    equations = (made_by == EQUALS).sum(axis=1)
    owed = np.bitwise_count(np.bitwise_or.reduce(unknowns * (uses > 0), axis=1)) - equations
    one, other = known[:, :, None], known[:, None, :]
    plain = (a > 0) & (b > 0) & ~own
    counts = plain & whole[:, :, None] & whole[:, None, :] & (a < 1e9) & (b < 1e9)
    allowed = np.empty((*ratio.shape, len(OPERATIONS)), bool)
    allowed[..., _PLUS], allowed[..., _MINUS], allowed[..., _TIMES] = True, ~own, one | other
    allowed[..., _OVER] = ~own & (b != 0)
    allowed[..., _GCD] = allowed[..., _LCM] = counts
    allowed[..., _REST] = allowed[..., _ROUND] = plain
    allowed[..., _CEIL] = allowed[..., _FLOOR] = plain & ~divides
    allowed[..., _ROOT] = own & is_whole(np.sqrt(a) * 10)
    allowed[..., EQUALS] = ~(one & other) & ~own & (equations < 2)[:, None, None]
    # After equations the answer is x itself, once there are as many of them as unknowns.
    answers = np.where((equations > 0)[:, None], (unknowns == 1) & ~result & (uses > 0) & (owed == 0)[:, None], known)
    allowed[..., ANSWER] = own & answers[:, :, None]
    allowed[..., :SYMMETRIC] &= np.triu(np.ones((size, size), bool))[..., None]
    allowed &= (alive[:, :, None] & alive[:, None, :])[..., None]

    pools = np.stack([fresh, pending], axis=1).astype(np.float32)
    amounts = pools.sum(axis=2)
    totals = np.column_stack([amounts.clip(max=4) / 2, equations, owed]).astype(np.float32)
    return View(
        np.stack(flags, axis=2, dtype=np.float32), pairs, pools / amounts.clip(min=1)[..., None], totals, allowed
    )
