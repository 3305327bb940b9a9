"""Corpus chrF2, on characters, so no tokeniser sways it. sacrebleu counts the n-grams."""

from collections.abc import Sequence

import numpy as np
from sacrebleu.metrics import CHRF

from mwplab.metrics.resampling import Score, bootstrap


def _formula(sums: np.ndarray) -> np.ndarray:
    """Columns, for each of six orders: n-grams in the output, in the reference, and in both."""
    made, wanted, matches = sums[:, 0::3], sums[:, 1::3], sums[:, 2::3]
    orders = np.maximum(((made > 0) & (wanted > 0)).sum(1), 1)
    precision = (matches / np.maximum(made, 1)).sum(1) / orders
    recall = (matches / np.maximum(wanted, 1)).sum(1) / orders
    return 100 * 5 * precision * recall / np.maximum(4 * precision + recall, 1e-16)


def chrf(outputs: Sequence[str], references: Sequence[str]) -> Score:
    metric = CHRF()
    statistics = metric._extract_corpus_statistics(outputs, [references])
    return bootstrap(np.array(statistics), _formula, f"chrF2|{metric.get_signature()}")
