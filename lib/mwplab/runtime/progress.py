"""Progress bars, which never reach a log, a pipe or a saved notebook."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def progress(items: Iterable[T], label: str) -> Iterable[T]:
    """The items, with a bar on standard error if that is a terminal and they take over a second."""
    from tqdm import tqdm

    return tqdm(items, desc=label, unit="", delay=1, leave=False, disable=None)
