"""The word vectors: LaBSE's input embeddings, cut down to a few megabytes."""

from collections.abc import Collection
from pathlib import Path

import numpy as np
import regex
from huggingface_hub import hf_hub_download
from safetensors import safe_open

from mwplab.solvers.steps.vectors import SIZE, Vectors, pieces_of

SOURCE = "sentence-transformers/LaBSE"  # Apache 2.0
_ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"  # only its vocabulary, which tells LaBSE's English from other Latin
_COMMONEST = {
    "Devanagari": 14000,
    "Bengali": 5000,
    "Oriya": 4000,
    "Sinhala": 5000,
    "Tamil": 6000,
    "Arabic": 5000,
    "Han": 4000,
}


def distil(words: Collection[str]) -> Vectors:
    """The pieces of `words`, of English and of each script's commonest words, along their first principal axes."""

    def vocabulary(model: str) -> list[str]:
        return Path(hf_hub_download(model, "vocab.txt")).read_text("utf-8").split("\n")[:-1]

    # As `clauses.read` spells words: with no nukta, and with one nasal sign.
    pieces = [piece.replace("\u093c", "").replace("ँ", "ं") for piece in vocabulary(SOURCE)]
    index = {piece: row for row, piece in reversed(list(enumerate(pieces)))}
    used = {row for word in words for row, _ in pieces_of(word, index)}
    kept = used | {index[word] for word in vocabulary(_ENGLISH) if word in index and word.isascii()}
    kept |= {row for piece, row in index.items() if "ë" in piece and piece.islower()}  # mostly Albanian
    groups = np.zeros(len(pieces), int)
    for group, (script, count) in enumerate(_COMMONEST.items(), start=1):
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
