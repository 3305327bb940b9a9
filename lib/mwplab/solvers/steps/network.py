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

    words: Array  # [problems, words, _WORD]
    hidden: Array  # [problems, 1, words]: added to attention scores, to hide the padding
    gist: Array  # [problems, WIDTH]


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

    def _one_way(self, name: str, suffix: str, x: Array, real: Array, times: range) -> Array:
        """One direction of an LSTM. Its four gates are in torch's order: input, forget, candidate, output."""
        of_input, of_hidden = (self.weights[f"{name}.weight_{part}_{suffix}"] for part in ("ih", "hh"))
        bias = self.weights[f"{name}.bias_ih_{suffix}"] + self.weights[f"{name}.bias_hh_{suffix}"]
        given = (x.reshape(-1, WIDTH) @ of_input.T + bias).reshape(*x.shape[:2], 4, _MEMORY)
        output = np.zeros((*x.shape[:2], _MEMORY), np.float32)
        hidden = cell = output[:, 0].copy()  # [problems, _MEMORY]
        for time in times:
            gates = given[:, time] + (hidden @ of_hidden.T).reshape(len(x), 4, _MEMORY)
            opened = np.tanh(gates * 0.5) * 0.5 + 0.5  # the logistic function, with no overflow
            cell = (opened[:, 1] * cell + opened[:, 0] * np.tanh(gates[:, 2])) * real[:, time, None]
            hidden = output[:, time] = opened[:, 3] * np.tanh(cell)
        return output

    def recur(self, name: str, x: Array, real: Array) -> Array:
        """A bidirectional LSTM, from [problems, words, WIDTH] to [problems, words, _WORD]."""
        times = range(x.shape[1])
        forward = self._one_way(name, "l0", x, real, times)
        return self.join(forward, self._one_way(name, "l0_reverse", x, real, times[::-1]))

    def _read_words(self, batch: Batch, types: Array, asking: Array, context: Array) -> Array:
        """[problems, words, _WORD]. Between the two LSTMs a word hears from the question and from its repetitions."""
        layer, real = self.layer, self.array(batch.real)
        given = self.norm(self.take(types, batch.words) + layer("flags", self.array(batch.flags)) + context)
        lower = self.drop(self.recur("lower", self.drop(given) * real[..., None], real))
        mixed = layer("mix", lower) + self.array(batch.echoes) @ layer("echo", lower)
        mixed = mixed + layer("question", asking @ lower)
        return self.drop(self.recur("upper", self.norm(mixed + given) * real[..., None], real) + lower)

    def _read_operands(self, batch: Batch, types: Array, words: Array) -> Array:
        """[problems, operands, WIDTH], from each one's word, its clause, its kind and its traits."""
        picked, count = self.array(batch.picks) @ words, batch.kinds.shape[1]
        parts = (picked[:, :count], picked[:, count:], self.take(types, batch.kinds), self.array(batch.traits))
        return self.norm(self.layer("operand", self.join(*parts)))

    def _verdicts(self, batch: Batch, operands: Array, question: Array, whole: Array, gist: Array) -> Array:
        """[problems, VERDICTS]. Each fact is held against the question, to see whether any, and all, bear on it."""
        layer, array = self.layer, self.array
        stated = (batch.state[..., FACTS] > 0).astype(np.float32)  # [problems, operands]
        facts = self.relu(layer("fact", operands) + layer("asked", question)) * array(stated[..., None])
        few = array((stated.sum(axis=1, keepdims=True) <= (1, 2)).astype(np.float32))
        doubts = self.join(whole, gist, self.largest(facts), (array(_even(stated[:, None])) @ facts)[:, 0], few)
        return layer("verdicts", self.relu(layer("doubt", doubts)))

    def encode(self, batch: Batch, types: Array, context: Array = 0) -> tuple[Encoded, Array, Array]:
        """The words in their context, a vector for each operand, and the scores of the `VERDICTS`."""
        types = self.layer("word", types)  # [types, WIDTH]
        asking = self.array(_even(batch.flags[:, None, :, 0]))  # [problems, 1, words]: a mean over the question
        words = self._read_words(batch, types, asking, context)
        hidden = (self.array(batch.real)[:, None] - 1) * 1e4
        operands = self._read_operands(batch, types, words)
        strongest = self.largest(words + hidden.swapaxes(1, 2))  # [problems, _WORD]
        whole = self.join((asking @ words)[:, 0], strongest, self.array(batch.doubts))
        gist = self.norm(self.layer("start", whole))
        return Encoded(words, hidden, gist), operands, self._verdicts(batch, operands, asking @ words, whole, gist)

    def _recall(self, problem: Encoded, nodes: Array, memory: Array, last: Array, seen: View) -> Array:
        """The memory [states, WIDTH], after it has taken in the last result, what is unused, and some of the words."""
        layer, states = self.layer, len(nodes)
        unused = (self.array(seen.pools) @ nodes).reshape(states, -1)
        news = self.join(problem.gist, memory, last, unused, self.array(seen.totals))
        memory = self.norm(memory + self.relu(layer("state", news)))
        queries = layer("query", memory).reshape(states, 2, -1) * _WORD**-0.5
        attention = self.softmax(queries @ problem.words.swapaxes(1, 2) + problem.hidden)  # [states, 2, words]
        return self.norm(memory + layer("attended", (attention @ problem.words).reshape(states, -1)))

    def _pairs(self, nodes: Array, memory: Array, seen: View) -> Array:
        """[states, left, right, PAIR]: a part from each node, and one from how the two are related."""
        layer, (states, size, _) = self.layer, nodes.shape
        focused = layer("node", self.join(nodes, self.array(seen.nodes))) + layer("focus", memory)[:, None]
        sides = layer("sides", self.drop(self.relu(focused)))
        heads = sides[..., 2 * PAIR :].reshape(states, size, 2 * _HEADS, _HEAD).swapaxes(1, 2)
        likeness = (heads[:, :_HEADS] @ heads[:, _HEADS:].swapaxes(2, 3)).swapaxes(1, 3) * _HEAD**-0.5
        relation = layer("pair", self.join(self.array(seen.pairs), likeness))
        return self.relu(relation + sides[:, :, None, :PAIR] + sides[:, None, :, PAIR : 2 * PAIR])

    def score(self, problem: Encoded, nodes: Array, memory: Array, last: Array, seen: View) -> tuple[Array, Array]:
        """The score of every step [states, left, right, operation], and the memory for the step after."""
        memory = self._recall(problem, nodes, memory, last, seen)
        scores = self.layer("scores", self._pairs(nodes, memory, seen))
        either_order = self.array((np.arange(len(OPERATIONS)) < SYMMETRIC).astype(np.float32)) * 0.5
        return scores + (scores.swapaxes(1, 2) - scores) * either_order, memory

    def result(self, nodes: Array, memory: Array, steps: np.ndarray) -> Array:
        """The vector of the node that each step [operation, left, right] makes."""
        flat, first = nodes.reshape(-1, WIDTH), np.arange(len(steps)) * nodes.shape[1]
        left, right = self.take(flat, first + steps[:, 1]), self.take(flat, first + steps[:, 2])
        operation = self.array(3 * np.eye(len(OPERATIONS), dtype=np.float32)[steps[:, 0]])
        hidden = self.relu(self.layer("result_hidden", self.join(left, right, memory, operation)))
        return self.norm(self.layer("result", hidden) + (left + right) * 0.5)
