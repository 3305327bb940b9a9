"""Word vectors that the languages share: LaBSE's input embeddings, cut down to a few megabytes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file

SIZE = 128
_HAN = "\u2e80"


def packed(names: Iterable[str], table: np.ndarray) -> dict[str, np.ndarray]:
    """A table of vectors with their names, at a byte a number."""
    scales = np.abs(table).max(axis=1, keepdims=True).clip(min=1e-6) / 127
    text = np.frombuffer("\n".join(names).encode(errors="replace"), np.uint8)
    return {"names": text, "rows": (table / scales).round().astype(np.int8), "scales": scales.astype(np.float32)}


def unpacked(arrays: dict[str, np.ndarray]) -> tuple[list[str], np.ndarray]:
    return arrays.pop("names").tobytes().decode().split("\n"), arrays.pop("rows") * arrays.pop("scales")


def pieces_of(word: str, index: dict[str, int]) -> Iterator[tuple[int, int]]:
    """WordPiece's longest matches, each with its length. A letter that no piece holds is passed over."""
    start, word = 0, word[:30]
    while start < len(word):
        for end in range(len(word), start, -1):
            inside = start > 0 and word[start] < _HAN  # each Chinese character is a word to LaBSE
            if (row := index.get("##" * inside + word[start:end])) is not None:
                yield row, end - start
                break
        start = end


@dataclass(frozen=True)
class Vectors:
    pieces: list[str]
    table: np.ndarray

    @cached_property
    def _index(self) -> dict[str, int]:
        return {piece: row for row, piece in enumerate(self.pieces)}

    def of(self, word: str) -> np.ndarray:
        """The mean of its pieces' vectors, in which long pieces count for more."""
        found = list(pieces_of(word, self._index))
        if not found:
            return np.zeros(SIZE, np.float32)
        weights = np.array([length**2 for _, length in found], np.float32)
        return weights @ self.table[[row for row, _ in found]] / np.linalg.norm(weights)

    def save(self, path: Path) -> None:
        save_file(packed(self.pieces, self.table), path)

    @classmethod
    def load(cls, path: Path) -> "Vectors":
        return cls(*unpacked(load_file(path)))
