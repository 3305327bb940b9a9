"""The vectors of words: a pretrained one for each spelling, and learnt ones for what training has seen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from mwplab.solvers.steps.network import LEARNT
from mwplab.solvers.steps.reading import Reading, Type
from mwplab.solvers.steps.vectors import Vectors

_LEAST_COUNT = 4


class Lexicon:
    def __init__(self, vectors: Vectors, names: Sequence[str] = ("",), table: np.ndarray | None = None) -> None:
        """The first learnt vector is zero, and stands for every name that has none."""
        self.vectors, self.rows = vectors, {name: row for row, name in enumerate(names)}
        self.table = np.zeros((len(names), LEARNT), np.float32) if table is None else table
        self._pretrained = lru_cache(maxsize=100_000)(vectors.of)

    def extended(self, readings: Iterable[Reading]) -> "Lexicon":
        """With a zero vector for each new name that is common enough to be learnt."""
        counts = Counter[str]()
        for kind, count in Counter(kind for reading in readings for kind in (*reading.words, *reading.kinds)).items():
            counts.update(dict.fromkeys(kind[1:], count))
        new = sorted(name for name, count in counts.items() if count >= _LEAST_COUNT and name not in self.rows)
        return Lexicon(self.vectors, [*self.rows, *new], np.pad(self.table, ((0, len(new)), (0, 0))))

    def look_up(self, types: Sequence[Type]) -> tuple[np.ndarray, np.ndarray]:
        """Each type's pretrained vector, and the rows of its learnt ones."""
        rows = [[self.rows.get(name, 0) for name in kind[1:]] for kind in types]
        return np.array([self._pretrained(kind[0]) for kind in types]), np.array(rows)

    def embed(self, types: Sequence[Type], as_new: bool = False) -> np.ndarray:
        """[types, SIZE + LEARNT]. `as_new` leaves out what training taught about each word itself."""
        pretrained, rows = self.look_up(types)
        if as_new:
            rows[:, :2] = 0
        return np.concatenate([pretrained, self.table[rows].sum(axis=1)], axis=1)
