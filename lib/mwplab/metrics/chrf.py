"""Corpus chrF2, on characters, so no tokeniser sways it."""

from collections.abc import Sequence

import numpy as np
from sacrebleu.metrics import CHRF

from mwplab.metrics.ngrams import ngram_counts
from mwplab.metrics.resampling import Score, bootstrap


def _formula(sums: np.ndarray) -> np.ndarray:
    """Columns, for each of six orders: n-grams in the output, in the reference, and in both."""
    made, wanted, matches = sums[:, 0::3], sums[:, 1::3], sums[:, 2::3]
    orders = np.maximum(((made > 0) & (wanted > 0)).sum(1), 1)
    precision = (matches / np.maximum(made, 1)).sum(1) / orders
    recall = (matches / np.maximum(wanted, 1)).sum(1) / orders
    return 100 * 5 * precision * recall / np.maximum(4 * precision + recall, 1e-16)


def _coded(text: str) -> np.ndarray:
    return np.frombuffer("".join(text.split()).encode("utf-32-le", "surrogatepass"), "<u4")


def chrf(outputs: Sequence[str], references: Sequence[str]) -> Score:
    counts = ngram_counts(list(map(_coded, outputs)), list(map(_coded, references)), 6)
    counts[..., 0] *= counts[..., 1] > 0  # as in sacrebleu, an order that the reference lacks isn't counted
    return bootstrap(counts.reshape(-1, 18), _formula, f"chrF2|{CHRF(references=[['']]).get_signature()}")
