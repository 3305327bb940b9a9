"""Estimates with 95% intervals, and a paired test."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from mwplab.runtime.errors import InputError

_Z = 1.959964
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
    array = _array(outcomes)
    n, p = len(array), float(array.mean())
    centre = (p + _Z**2 / (2 * n)) / (1 + _Z**2 / n)
    margin = _Z * math.sqrt(p * (1 - p) / n + _Z**2 / (4 * n**2)) / (1 + _Z**2 / n)
    return Estimate(100 * p, 100 * max(0.0, min(p, centre - margin)), 100 * min(1.0, max(p, centre + margin)), n)


def paired_test(first: Iterable[float], second: Iterable[float], seed: int = 0) -> float:
    """The two-sided p-value that two systems score alike on the same items, by swapping their scores at random."""
    a, b = _array(first), _array(second)
    if len(a) != len(b):
        raise InputError(f"a paired test needs the same items on both sides, not {len(a)} and {len(b)}")
    differences = (a - b)[a != b]
    signs = np.random.default_rng(seed).choice([-1, 1], (_RESAMPLES, len(differences)))
    as_large = np.abs(signs @ differences) >= abs(differences.sum()) - 1e-9
    return float((as_large.sum() + 1) / (_RESAMPLES + 1))
