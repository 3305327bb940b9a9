"""Aligning an opening with the start of every training problem at once.

It is Needleman-Wunsch with a free end: the whole opening against as much of a problem as suits it.
Words that are used alike (two names, two fruits) align nearly as well as equal ones.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mwplab.generators.retrieval.pieces import NUMBER

LONGEST_OPENING = 48  # tokens; the tables grow with its square
_DEPTH = 75  # tokens of a problem that an opening can be aligned with
_CONTEXTS = 96  # the commonest words, whose presence next to a word describes its use
_GAP = 0.3
_LAST = 2.0  # the last word counts double, since the continuation must follow on from it
_STEM = 4


@dataclass(frozen=True)
class Alignment:
    """How an opening lies against the start of one problem."""

    row: int
    end: int  # the problem's tokens from here on are the continuation
    pairs: list[tuple[int, int]]  # position in the opening, position in the problem
    score: float
    topic: float  # the weighted share of the opening's words that are anywhere in the problem


class Aligner:
    """An index of problems, each given as the keys of its tokens."""

    def __init__(self, problems: Sequence[Sequence[str]]) -> None:
        counts = Counter(key for keys in problems for key in dict.fromkeys(keys))
        self._ids = {key: index for index, (key, _) in enumerate(counts.most_common())}
        self._size = len(problems)
        self._counts = counts
        rows = [[self._ids[key] for key in keys] for keys in problems]
        self._padding = len(self._ids)
        self._starts = np.full((_DEPTH, len(rows)), self._padding)
        self._rows_with: dict[str, list[int]] = {}
        for row, ids in enumerate(rows):
            self._starts[: len(ids), row] = ids[:_DEPTH]
            for stem in {key[:_STEM] for key in problems[row]}:
                self._rows_with.setdefault(stem, []).append(row)
        self._lengths = np.array([len(ids) for ids in rows])
        self._words_with: dict[str, list[int]] = {}
        for key, index in self._ids.items():
            self._words_with.setdefault(key[:_STEM], []).append(index)
        self._uses = _unit(self._contexts(rows))

    def _contexts(self, rows: list[list[int]]) -> np.ndarray:
        """For each word, how often each common word (or the text's edge) is on its left and on its right."""
        flat = np.array([index for ids in rows for index in (-1, *ids)] + [-1])
        counts = np.zeros((self._padding + 1, 2 * (_CONTEXTS + 2)), np.float32)
        column = np.minimum(flat, _CONTEXTS) + 1
        np.add.at(counts, (flat[1:], column[:-1]), 1)
        np.add.at(counts, (flat[:-1], _CONTEXTS + 2 + column[1:]), 1)
        counts[-1] = 0
        return np.sqrt(counts)

    def count(self, key: str) -> int:
        """How many problems have this word."""
        return self._counts[key]

    def rarity(self, key: str) -> float:
        """From 0 for a word in every problem to 1 for an unseen one."""
        return math.log((self._size + 1) / (self._counts[key] + 1)) / math.log(self._size + 1)

    def _likeness(self, keys: Sequence[str]) -> np.ndarray:
        """(opening, vocabulary): 1 for the same word, less for the same stem, less again for the same use."""
        ids = [self._ids.get(key, self._padding) for key in keys]
        here = np.zeros((len(keys), self._uses.shape[1]), np.float32)
        column = np.minimum([-1, *ids], _CONTEXTS) + 1
        here[np.arange(len(keys)), column[:-1]] = 1
        here[np.arange(len(keys) - 1), _CONTEXTS + 2 + column[2:]] = 1
        likeness = 0.75 * (_unit(self._uses[ids] + 0.4 * here) @ self._uses.T) ** 2
        for position, key in enumerate(keys):
            if key == NUMBER:
                likeness[position] *= 0.3
            elif NUMBER in self._ids:
                likeness[position, self._ids[NUMBER]] *= 0.3
            alike = self._words_with.get(key[:_STEM], [])
            likeness[position, alike] = 0.6 + 0.3 * likeness[position, alike]
            likeness[position, ids[position]] = 1
        likeness[:, self._padding] = -100
        return likeness

    def nearest(self, keys: Sequence[str], count: int, bonus: np.ndarray) -> list[Alignment]:
        """The `count` problems that start most like the opening; `bonus` is added to each problem's score."""
        keys = keys or [""]  # a very short problem has an empty opening
        likeness = self._likeness(keys)
        rarity = np.array([self.rarity(key) for key in keys], np.float32)
        # Unlike words cost a little, and a shared word is worth more the rarer it is.
        gains = likeness - 0.3 + (likeness >= 0.6) * likeness * rarity[:, None] * 0.6
        gains[-1] *= _LAST
        starts = self._starts[: len(keys) * 3 // 2 + 3]
        # table[i, j] is the best score of i opening tokens against j problem tokens, plus j gaps:
        # with that offset, skipping tokens of the problem is a running maximum.
        table = np.empty((len(keys) + 1, len(starts) + 1, self._size), np.float32)
        table[0] = 0
        for i, gain in enumerate(gains + _GAP):
            row = table[i + 1]
            np.subtract(table[i], _GAP * (_LAST if i == len(keys) - 1 else 1), out=row)
            np.maximum(row[1:], table[i, :-1] + gain.take(starts), out=row[1:])
            if i < len(keys) - 1:
                for j in range(len(starts)):
                    np.maximum(row[j + 1], row[j], out=row[j + 1])
        taken = np.arange(len(starts) + 1)[:, None]
        ends = np.where(taken < self._lengths, table[-1] - np.float32(_GAP) * taken.astype(np.float32), -1e4)
        scores = ends.max(0) / math.sqrt(len(keys))
        topic = np.zeros(self._size)
        for key, weight in zip(keys, rarity, strict=True):
            topic[self._rows_with.get(key[:_STEM], [])] += weight
        topic /= max(float(rarity.sum()), 1e-9)
        found = []
        for index in np.argsort(-(scores + topic + bonus), kind="stable")[:count].tolist():
            end = int(ends[:, index].argmax())
            pairs = _trace(table[:, :, index].tolist(), end)
            found.append(Alignment(index, end, pairs if keys[0] else [], float(scores[index]), float(topic[index])))
        return found


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)


def _trace(table: list[list[float]], end: int) -> list[tuple[int, int]]:
    """Walk one problem's table back from its end, and list the positions that were paired."""
    last = len(table) - 1
    i, j, steps = last, end, []
    while i and j:
        if i < last and table[i][j] == table[i][j - 1]:
            j -= 1
        elif abs(table[i - 1][j] - _GAP * (_LAST if i == last else 1) - table[i][j]) < 1e-4:
            i -= 1
        else:
            i, j = i - 1, j - 1
            steps.append((i, j))
    return steps[::-1]
