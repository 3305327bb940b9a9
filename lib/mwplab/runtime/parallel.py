"""Sharing a long list among the machine's cores."""

import multiprocessing
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")
CAN_FORK = sys.platform == "linux"  # macOS's own libraries aren't safe to use after a fork


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_chunks(work: Callable[[Sequence[T]], list[R]], items: Sequence[T], size: int = 50) -> list[R]:
    """`work(items)`, a chunk at a time. The first runs here, so that the forked workers inherit what it loads."""
    first, rest = work(items[:size]), [items[start : start + size] for start in range(size, len(items), size)]
    workers = min(cores(), len(rest) // 2)
    if workers < 2 or not CAN_FORK or "torch" in sys.modules:  # a fork doesn't keep torch's threads
        return first + (work(items[size:]) if rest else [])
    with ProcessPoolExecutor(workers, multiprocessing.get_context("fork")) as pool:
        return first + [result for chunk in pool.map(work, rest) for result in chunk]
