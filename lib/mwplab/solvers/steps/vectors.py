"""Word vectors that the languages share: LaBSE's input embeddings, cut down to a few megabytes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import regex
from safetensors import safe_open
from safetensors.numpy import load_file, save_file

SIZE = 128
SOURCE = "sentence-transformers/LaBSE"  # Apache 2.0
_ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"  # only its vocabulary, which tells LaBSE's English from other Latin
_HAN = "\u2e80"
_COMMONEST = {"Devanagari": 14000, "Bengali": 2000, "Oriya": 1200, "Sinhala": 1200, "Tamil": 1500, "Arabic": 2500}


def packed(names: Iterable[str], table: np.ndarray) -> dict[str, np.ndarray]:
    """A table of vectors with their names, at a byte a number."""
    scales = np.abs(table).max(axis=1, keepdims=True).clip(min=1e-6) / 127
    text = np.frombuffer("\n".join(names).encode(errors="replace"), np.uint8)
    return {"names": text, "rows": (table / scales).round().astype(np.int8), "scales": scales.astype(np.float32)}


def unpacked(arrays: dict[str, np.ndarray]) -> tuple[list[str], np.ndarray]:
    return arrays.pop("names").tobytes().decode().split("\n"), arrays.pop("rows") * arrays.pop("scales")


def _pieces(word: str, index: dict[str, int]) -> Iterator[tuple[int, int]]:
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
        found = list(_pieces(word, self._index))
        if not found:
            return np.zeros(SIZE, np.float32)
        weights = np.array([length**2 for _, length in found], np.float32)
        return weights @ self.table[[row for row, _ in found]] / np.linalg.norm(weights)

    def save(self, path: Path) -> None:
        save_file(packed(self.pieces, self.table), path)

    @classmethod
    def load(cls, path: Path) -> "Vectors":
        return cls(*unpacked(load_file(path)))


def distil(words: Counter[str]) -> Vectors:
    """The pieces of `words`, of English and of each script's commonest words, along their first principal axes."""
    from huggingface_hub import hf_hub_download

    def vocabulary(model: str) -> list[str]:
        return Path(hf_hub_download(model, "vocab.txt")).read_text("utf-8").split("\n")[:-1]

    # As `clauses.read` spells words: with no nukta, and with one nasal sign.
    pieces = [piece.replace("\u093c", "").replace("ँ", "ं") for piece in vocabulary(SOURCE)]
    index = {piece: row for row, piece in reversed(list(enumerate(pieces)))}
    used = {row for word in words for row, _ in _pieces(word, index)}
    kept = used | {index[word] for word in vocabulary(_ENGLISH) if word in index and word.isascii()}
    groups = np.zeros(len(pieces), int)
    for group, (script, count) in enumerate([*_COMMONEST.items(), ("Han", 2500)], start=1):
        written = regex.compile(rf"(##)?\p{{{script}}}+")
        rows = sorted(row for piece, row in index.items() if not piece.isascii() and written.fullmatch(piece))
        groups[rows] = group
        kept |= set(rows[:count])
    rows = sorted(row for row in kept if not any(map(str.isdigit, pieces[row])))
    with safe_open(hf_hub_download(SOURCE, "model.safetensors"), "np") as weights:
        table = weights.get_tensor("embeddings.word_embeddings.weight")[rows]
    for group in set(groups[rows]):  # a script's mean says only which script it is
        table[groups[rows] == group] -= table[groups[rows] == group].mean(axis=0)
    table /= np.linalg.norm(table, axis=1, keepdims=True)
    sample = table[np.isin(rows, list(used))]
    table = table @ np.linalg.eigh(sample.T @ sample)[1][:, -SIZE:]
    table *= SIZE**0.5 / np.linalg.norm(table, axis=1, keepdims=True)
    return Vectors([pieces[row] for row in rows], table.astype(np.float32))
