"""The network, written once for two array libraries: torch trains it, and NumPy runs it without importing torch."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from mwplab.solvers.steps import vectors
from mwplab.solvers.steps.programs import OPERATIONS, SYMMETRIC
from mwplab.solvers.steps.reading import OPERAND_FLAGS, WORD_FLAGS, Reading, Type
from mwplab.solvers.steps.states import FACTS, NODE_FLAGS, PAIR_FLAGS, View

Array = Any  # NumPy's or torch's
LEARNT, WIDTH, PAIR, _MEMORY, _HEADS, _HEAD = 48, 128, 48, 96, 2, 16
VERDICTS = ("answerable", "missing fact", "unrelated question")
_WORD = 2 * _MEMORY

# Each layer's inputs and outputs. A layer has a weight and a bias under its name.
LAYERS = {
    "word": (vectors.SIZE + LEARNT, WIDTH),
    "flags": (WORD_FLAGS, WIDTH),
    "mix": (_WORD, WIDTH),
    "echo": (_WORD, WIDTH),
    "question": (_WORD, WIDTH),
    "operand": (2 * _WORD + WIDTH + OPERAND_FLAGS, WIDTH),
    "start": (2 * _WORD + 2, WIDTH),
    "fact": (WIDTH, WIDTH),
    "asked": (_WORD, WIDTH),
    "doubt": (3 * WIDTH + 2 * _WORD + 4, WIDTH),
    "verdicts": (WIDTH, len(VERDICTS)),
    "state": (5 * WIDTH + 4, WIDTH),
    "query": (WIDTH, 2 * _WORD),
    "attended": (2 * _WORD, WIDTH),
    "node": (WIDTH + NODE_FLAGS, WIDTH),
    "focus": (WIDTH, WIDTH),
    "sides": (WIDTH, 2 * PAIR + 2 * _HEADS * _HEAD),
    "pair": (PAIR_FLAGS + _HEADS, PAIR),
    "scores": (PAIR, len(OPERATIONS)),
    "result_hidden": (3 * WIDTH + len(OPERATIONS), WIDTH),
    "result": (WIDTH, WIDTH),
}
RECURRENT = {"lower": (WIDTH, _MEMORY), "upper": (WIDTH, _MEMORY)}  # bidirectional LSTMs, with torch's names


@dataclass(frozen=True)
class Batch:
    """Readings, padded to one size."""

    types: list[Type]  # each once
    words: np.ndarray  # positions in `types`
    kinds: np.ndarray
    flags: np.ndarray
    real: np.ndarray  # [problems, words]: 0 for padding
    echoes: np.ndarray  # [problems, words, words]: weights over each word's repetitions
    picks: np.ndarray  # [problems, 2 * operands, words]: each operand's word, and then weights over its clause
    traits: np.ndarray
    doubts: np.ndarray
    state: np.ndarray

    @classmethod
    def of(cls, readings: Sequence[Reading]) -> "Batch":
        index: dict[Type, int] = {}

        def positions(types: list[Type]) -> np.ndarray:
            return np.array([index.setdefault(one, len(index)) for one in types])

        words, kinds = (padded([positions(getattr(r, name)) for r in readings]) for name in ("words", "kinds"))
        flags, stems, places, traits, state = (
            padded([getattr(r, name) for r in readings]) for name in ("flags", "stems", "places", "traits", "nodes")
        )
        at = np.arange(words.shape[1])
        real = at < np.array([len(reading.words) for reading in readings])[:, None]
        echoes = (stems[:, :, None] == stems[:, None, :]) & (stems[:, :, None] > 0) & (at[:, None] != at)
        picks = np.concatenate([at == places[..., :1], (at >= places[..., 1:2]) & (at < places[..., 2:])], axis=1)
        doubts = np.array([reading.doubts for reading in readings], np.float32)
        return cls(
            list(index),
            words,
            kinds,
            flags,
            real.astype(np.float32),
            _even(echoes),
            _even(picks),
            traits,
            doubts,
            state,
        )


def padded(arrays: Sequence[np.ndarray]) -> np.ndarray:
    whole = np.zeros((len(arrays), max(map(len, arrays)), *arrays[0].shape[1:]), arrays[0].dtype)
    for row, array in zip(whole, arrays, strict=True):
        row[: len(array)] = array
    return whole


def _even(chosen: np.ndarray) -> np.ndarray:
    weights = chosen.astype(np.float32)
    return weights / weights.sum(axis=-1, keepdims=True).clip(min=1)


class Encoded(NamedTuple):
    """What stays the same while a problem is worked on."""

    words: Array
    hidden: Array  # added to attention scores, to hide the padding
    gist: Array


class Network:
    """The first methods are the operations for which torch has better ones, and which `learning` overrides."""

    def __init__(self, weights: Mapping[str, Array]) -> None:
        self.weights = weights

    array: Callable[..., Array] = staticmethod(np.asarray)
    join: Callable[..., Array] = staticmethod(lambda *parts: np.concatenate(parts, axis=-1))
    stack: Callable[..., Array] = staticmethod(lambda *parts: np.concatenate(parts, axis=1))
    relu: Callable[..., Array] = staticmethod(lambda x: np.maximum(x, 0))
    largest: Callable[..., Array] = staticmethod(lambda x: x.max(axis=1))
    take: Callable[..., Array] = staticmethod(lambda table, rows: table[rows])
    drop: Callable[..., Array] = staticmethod(lambda x: x)

    def layer(self, name: str, x: Array) -> Array:
        flat = x.reshape(-1, x.shape[-1]) @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]
        return flat.reshape(*x.shape[:-1], -1)

    def norm(self, x: Array) -> Array:
        x = x - x.mean(axis=-1, keepdims=True)
        return x / np.sqrt((x * x).mean(axis=-1, keepdims=True) + 1e-5)

    def softmax(self, x: Array) -> Array:
        x = np.exp(x - x.max(axis=-1, keepdims=True))
        return x / x.sum(axis=-1, keepdims=True)

    def recur(self, name: str, x: Array, real: Array) -> Array:
        both = []
        for suffix, times in (("l0", range(x.shape[1])), ("l0_reverse", range(x.shape[1])[::-1])):
            weight = {
                part: self.weights[f"{name}.{part}_{suffix}"]
                for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
            }
            given = (x.reshape(-1, WIDTH) @ weight["weight_ih"].T + (weight["bias_ih"] + weight["bias_hh"])).reshape(
                *x.shape[:2], 4, -1
            )
            output = np.zeros((*x.shape[:2], _MEMORY), np.float32)
            hidden = cell = output[:, 0].copy()
            for time in times:
                gates = given[:, time] + (hidden @ weight["weight_hh"].T).reshape(len(x), 4, -1)
                opened = np.tanh(gates * 0.5) * 0.5 + 0.5
                cell = (opened[:, 1] * cell + opened[:, 0] * np.tanh(gates[:, 2])) * real[:, time, None]
                hidden = output[:, time] = opened[:, 3] * np.tanh(cell)
            both.append(output)
        return self.join(*both)

    def encode(self, batch: Batch, types: Array, context: Array = 0) -> tuple[Encoded, Array, Array]:
        """The words in their context, a vector for each operand, and the scores of the `VERDICTS`.

        Between the two LSTMs each word hears from the question, and from its own repetitions.
        """
        layer, array, real = self.layer, self.array, self.array(batch.real)
        types, asking = layer("word", types), array(_even(batch.flags[:, None, :, 0]))
        given = self.norm(self.take(types, batch.words) + layer("flags", array(batch.flags)) + context)
        lower = self.drop(self.recur("lower", self.drop(given) * real[..., None], real))
        mixed = layer("mix", lower) + array(batch.echoes) @ layer("echo", lower) + layer("question", asking @ lower)
        words = self.drop(self.recur("upper", self.norm(mixed + given) * real[..., None], real) + lower)
        hidden, count = (real[:, None] - 1) * 1e4, batch.kinds.shape[1]
        picked = array(batch.picks) @ words
        operands = self.join(picked[:, :count], picked[:, count:], self.take(types, batch.kinds), array(batch.traits))
        operands = self.norm(layer("operand", operands))
        whole = self.join((asking @ words)[:, 0], self.largest(words + hidden.swapaxes(1, 2)), array(batch.doubts))
        gist = self.norm(layer("start", whole))
        # Each fact is held against the question, to see whether any, and whether all, bear on it.
        stated = (batch.state[..., FACTS] > 0).astype(np.float32)
        facts = self.relu(layer("fact", operands) + layer("asked", asking @ words)) * array(stated[..., None])
        few = array((stated.sum(axis=1, keepdims=True) <= (1, 2)).astype(np.float32))
        doubts = self.join(whole, gist, self.largest(facts), (array(_even(stated[:, None])) @ facts)[:, 0], few)
        return Encoded(words, hidden, gist), operands, layer("verdicts", self.relu(layer("doubt", doubts)))

    def score(self, problem: Encoded, nodes: Array, memory: Array, last: Array, seen: View) -> tuple[Array, Array]:
        """The score of every step [states, left, right, operation], and the memory for the step after."""
        layer, array, (states, size, _) = self.layer, self.array, nodes.shape
        pools = (array(seen.pools) @ nodes).reshape(states, -1)
        memory = self.norm(
            memory + self.relu(layer("state", self.join(problem.gist, memory, last, pools, array(seen.totals))))
        )
        queries = layer("query", memory).reshape(states, 2, -1) * _WORD**-0.5
        attention = self.softmax(queries @ problem.words.swapaxes(1, 2) + problem.hidden)
        memory = self.norm(memory + layer("attended", (attention @ problem.words).reshape(states, -1)))
        seen_nodes = layer("node", self.join(nodes, array(seen.nodes))) + layer("focus", memory)[:, None]
        sides = layer("sides", self.drop(self.relu(seen_nodes)))
        heads = sides[..., 2 * PAIR :].reshape(states, size, 2 * _HEADS, _HEAD).swapaxes(1, 2)
        likeness = (heads[:, :_HEADS] @ heads[:, _HEADS:].swapaxes(2, 3)).swapaxes(1, 3) * _HEAD**-0.5
        pairs = layer("pair", self.join(array(seen.pairs), likeness))
        scores = layer("scores", self.relu(pairs + sides[:, :, None, :PAIR] + sides[:, None, :, PAIR : 2 * PAIR]))
        either_order = array((np.arange(len(OPERATIONS)) < SYMMETRIC).astype(np.float32)) * 0.5
        return scores + (scores.swapaxes(1, 2) - scores) * either_order, memory

    def result(self, nodes: Array, memory: Array, steps: np.ndarray) -> Array:
        """The vector of the node that each step [operation, left, right] makes."""
        flat, first = nodes.reshape(-1, WIDTH), np.arange(len(steps)) * nodes.shape[1]
        left, right = self.take(flat, first + steps[:, 1]), self.take(flat, first + steps[:, 2])
        operation = self.array(3 * np.eye(len(OPERATIONS), dtype=np.float32)[steps[:, 0]])
        hidden = self.relu(self.layer("result_hidden", self.join(left, right, memory, operation)))
        return self.norm(self.layer("result", hidden) + (left + right) * 0.5)
