"""Estimates with 95% intervals, and a paired test."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from mwplab.runtime.errors import InputError

_LEVEL = math.erf(1.959964 / math.sqrt(2))  # 95%, by the rounded z of the published intervals
_RESAMPLES = 2000


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    n: int

    def __format__(self, spec: str) -> str:
        spec = spec or ".1f"
        return f"{self.value:{spec}} ({self.low:{spec}}–{self.high:{spec}})"


def _array(values: Iterable[float]) -> np.ndarray:
    array = np.fromiter(values, dtype=float)
    if not len(array):
        raise InputError("there is nothing to measure")
    return array


def share(outcomes: Iterable[bool]) -> Estimate:
    """The percentage of true outcomes, with Wilson's interval."""
    from scipy.stats import binomtest

    array = _array(outcomes)
    low, high = binomtest(int(array.sum()), len(array)).proportion_ci(_LEVEL, method="wilson")
    return Estimate(100 * float(array.mean()), 100 * float(low), 100 * float(high), len(array))


def paired_test(first: Iterable[float], second: Iterable[float], seed: int = 0) -> float:
    """The two-sided p-value that two systems score alike on the same items, by swapping their scores at random."""
    from scipy.stats import monte_carlo_test

    a, b = _array(first), _array(second)
    if len(a) != len(b):
        raise InputError(f"a paired test needs the same items on both sides, not {len(a)} and {len(b)}")
    gaps, random = (a - b)[a != b], np.random.default_rng(seed)
    if not len(gaps):
        return 1.0
    found = monte_carlo_test(
        gaps,
        lambda size: random.choice([-1, 1], size) * gaps,
        lambda swapped, axis: np.abs(swapped.sum(axis)).round(9),
        n_resamples=_RESAMPLES,
        alternative="greater",
    )
    return float(found.pvalue)
