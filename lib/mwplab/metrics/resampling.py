"""Intervals and paired tests for scores that are a function of summed per-sentence statistics.

Every system is resampled with the same rows, so any two systems' replicates on one test set can be compared (the paired
bootstrap of Koehn, 2004). `scipy.stats.bootstrap` promises no such fixed rows.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from mwplab.metrics.intervals import Estimate
from mwplab.runtime.errors import InputError

_RESAMPLES = 1000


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


def mean_score(values: Sequence[float], signature: str = "") -> Score:
    """The mean, in percent, of a value from 0 to 1 or a verdict on each row."""
    statistics = np.column_stack([values, np.ones(len(values))])
    return bootstrap(statistics, lambda sums: 100 * sums[:, 0] / sums[:, 1], signature)


def gap_between(first: Score, second: Score) -> Score:
    """The first less the second, on the same rows in the same order."""
    if first.n != second.n:
        raise InputError(f"a paired test needs the same rows on both sides, not {first.n} and {second.n}")
    return Score(first.value - second.value, first.n, first.signature, first.replicates - second.replicates)


def compare(first: Score, second: Score) -> Comparison:
    """A paired bootstrap test of two systems' scores."""
    gap = gap_between(first, second)
    # The share of resamples on the other side of 0, so that the verdict and the interval say the same.
    contrary = min((gap.replicates <= 1e-9).sum(), (gap.replicates >= -1e-9).sum())
    return Comparison(gap.estimate, min(1.0, 2 * float(contrary + 1) / (_RESAMPLES + 1)))


def over_seeds(gaps: Sequence[Score]) -> Estimate:
    """The mean of several seeds' gaps on the same rows, with an interval that covers other seeds and other rows.

    The two variances are added, and Student's t has Satterthwaite's degrees of freedom, so few seeds give a wide one.
    """
    from scipy.stats import t

    if len(gaps) < 2:
        raise InputError("an interval over seeds needs at least two of them")
    values = np.array([gap.value for gap in gaps])
    of_seeds = values.var(ddof=1) / len(gaps)
    of_rows = np.mean([gap.replicates for gap in gaps], axis=0).var(ddof=1)
    freedom = (len(gaps) - 1) * (1 + of_rows / of_seeds) ** 2 if of_seeds else np.inf
    mean, margin = float(values.mean()), float(t.ppf(0.975, freedom) * np.sqrt(of_seeds + of_rows))
    return Estimate(mean, mean - margin, mean + margin, gaps[0].n)
