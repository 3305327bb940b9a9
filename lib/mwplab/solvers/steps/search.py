"""Beam search over programs, for many problems at once."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from mwplab.solvers.steps.network import Batch, Encoded, Network, padded
from mwplab.solvers.steps.programs import ANSWER, MOST_STEPS, OPERATIONS, Program, Step
from mwplab.solvers.steps.reading import Reading, Type
from mwplab.solvers.steps.states import advance, view

_MARGIN = 6.0  # a partial program this far below the best, in nats, is dropped


class Found(NamedTuple):
    program: Program
    chances: tuple[float, ...]  # of each step, after those before it
    score: float  # the logarithm of their product


def search(
    readings: Sequence[Reading],
    network: Network,
    embed: Callable[[list[Type]], np.ndarray],
    beam: int,
    states: Sequence[np.ndarray] = (),
) -> tuple[list[list[Found]], np.ndarray]:
    """Each problem's likeliest programs, and the chances of its verdicts. `states` are an encoder's, if any."""
    batch = Batch.of(readings)
    context = network.layer("context", padded(states)) if states else 0
    problems, nodes, verdicts = network.encode(batch, embed(batch.types), context)
    state, memory, last, width = batch.state, problems.gist, problems.gist * 0, batch.state.shape[1]
    owners, open_ones = np.arange(len(readings)), [Found((), (), 0.0)] * len(readings)
    finished: list[list[Found]] = [[] for _ in readings]
    for _ in range(MOST_STEPS):
        seen = view(state)
        scores, memory = network.score(Encoded(*(part[owners] for part in problems)), nodes, memory, last, seen)
        chances = network.softmax(np.where(seen.allowed, scores, -1e4).reshape(len(owners), -1))
        rows, choices = np.nonzero(chances > np.minimum(np.exp(-_MARGIN), chances.max(axis=1, keepdims=True) / 2))
        chosen = chances[rows, choices]
        totals = np.array([one.score for one in open_ones])[rows] + np.log(chosen)
        lefts, rights, operations = np.unravel_index(choices, (nodes.shape[1], nodes.shape[1], len(OPERATIONS)))
        kept, grown, taken = [], [], [0] * len(readings)
        best = [max((one.score for one in ones), default=-np.inf) for ones in finished]
        order = np.argsort(-totals, kind="stable")
        for at, row, total in zip(order.tolist(), rows[order].tolist(), totals[order].tolist(), strict=True):
            owner = owners[row]
            best[owner] = max(best[owner], total)
            if taken[owner] >= beam or total < best[owner] - _MARGIN:
                continue
            gap = width - len(readings[owner].operands)
            sides = (int(node - gap * (node >= width)) for node in (lefts[at], rights[at]))
            before, step = open_ones[row], Step(int(operations[at]), *sides)
            found = Found((*before.program, step), (*before.chances, float(chosen[at])), total)
            if step.operation == ANSWER:
                finished[owner].append(found)
            else:
                taken[owner] += 1
                kept.append(at)
                grown.append(found)
        if not kept:
            break
        steps, rows = np.column_stack([operations[kept], lefts[kept], rights[kept]]), rows[kept]
        owners, open_ones, nodes, memory = owners[rows], grown, nodes[rows], memory[rows]
        last = network.result(nodes, memory, steps)
        nodes, state = network.stack(nodes, last[:, None]), advance(state[rows], *steps.T)
    return [sorted(ones, key=lambda one: -one.score)[: 2 * beam] for ones in finished], network.softmax(verdicts)
