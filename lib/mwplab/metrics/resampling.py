"""Intervals and paired tests for scores that are a function of summed per-sentence statistics.

Every system is resampled with the same rows, so two systems' replicates on one test set can be compared
long after their outputs are gone (the paired bootstrap of Koehn, 2004). `scipy.stats.bootstrap` promises no such
fixed rows, and importing it takes longer than `mwplab score` takes in all.
"""

import base64
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from mwplab.metrics.intervals import Estimate
from mwplab.runtime.errors import InputError

_RESAMPLES = 1000
_PACKED = 500  # replicates that are stored, at two bytes each
_STEPS = 600  # to a point of the score, when packed
_VERSION = 1


@dataclass(frozen=True)
class Score:
    """A score from 0 to 100, how it was made, and its value on each resample of the test set."""

    value: float
    n: int
    signature: str
    replicates: np.ndarray

    @property
    def estimate(self) -> Estimate:
        low, high = np.percentile(self.replicates, [2.5, 97.5])
        return Estimate(self.value, min(self.value, float(low)), max(self.value, float(high)), self.n)


@dataclass(frozen=True)
class Comparison:
    difference: Estimate  # the first less the second
    p: float  # two-sided

    @property
    def verdict(self) -> str:
        if self.p >= 0.05:
            return "not clearly different from"
        return "better than" if self.difference.value > 0 else "worse than"

    def __str__(self) -> str:
        gap = self.difference
        return f"{gap.value:+.1f}, 95% interval {gap.low:+.1f} to {gap.high:+.1f}, p = {self.p:.3f}"


@lru_cache(maxsize=1)
def _times_drawn(size: int) -> np.ndarray:
    """How often each resample draws each row."""
    random = np.random.RandomState(0)  # NumPy promises never to change this generator's stream
    draws = (random.randint(0, size, size) for _ in range(_RESAMPLES))
    return np.array([np.bincount(drawn, minlength=size).astype(np.uint8) for drawn in draws])


def bootstrap(statistics: np.ndarray, formula: Callable[[np.ndarray], np.ndarray], signature: str) -> Score:
    """`statistics` has a row a sentence; `formula` turns each row of a matrix of their sums into a score."""
    size, table = len(statistics), np.asarray(statistics, float)
    if not size:
        raise InputError("there is nothing to score")
    sums = np.concatenate([block @ table for block in np.split(_times_drawn(size), 50)])
    return Score(float(formula(table.sum(0, keepdims=True))[0]), size, signature, formula(sums))


def compare(first: Score, second: Score) -> Comparison:
    """A paired bootstrap test of two systems' scores on the same rows, in the same order."""
    if first.n != second.n:
        raise InputError(f"a paired test needs the same rows on both sides, not {first.n} and {second.n}")
    count, gap = min(len(first.replicates), len(second.replicates)), first.value - second.value
    gaps = first.replicates[:count] - second.replicates[:count]
    # The share of resamples on the other side of 0, so that the verdict and the interval say the same.
    contrary = min((gaps <= 1e-9).sum(), (gaps >= -1e-9).sum())
    return Comparison(Score(gap, first.n, "", gaps).estimate, min(1.0, 2 * float(contrary + 1) / (count + 1)))


def pack(score: Score) -> dict[str, Any]:
    """About 1.4 KB of JSON, from which `unpack` gives a score that `compare` accepts."""
    steps = np.round(score.replicates[:_PACKED] * _STEPS).astype("<u2")
    return {"version": _VERSION, "value": score.value, "n": score.n, "replicates": base64.b64encode(steps).decode()}


def unpack(packed: dict[str, Any]) -> Score:
    if packed.get("version") != _VERSION:
        raise InputError(f"these replicates have format {packed.get('version')}, not {_VERSION}; score the job again")
    steps = np.frombuffer(base64.b64decode(packed["replicates"]), "<u2")
    return Score(packed["value"], packed["n"], "", steps / _STEPS)
