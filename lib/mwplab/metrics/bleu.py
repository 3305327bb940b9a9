"""Corpus BLEU-4. sacrebleu counts the n-grams; its formula is repeated here, to take a thousand sums at once."""

from collections.abc import Sequence

import numpy as np
from sacrebleu.metrics import BLEU

from mwplab.languages.language import get_language
from mwplab.metrics.resampling import Score, bootstrap


def sacrebleu_for(language: str) -> BLEU:
    """`zh` for Chinese, which parts its characters; `char` for other scripts with no spaces; else `13a`."""
    known = get_language(language)
    return BLEU(tokenize="zh" if known.script == "Han" else "13a" if known.spaces else "char", force=True)


def _formula(sums: np.ndarray) -> np.ndarray:
    """Columns: output length, reference length, four counts of matches, four counts of n-grams."""
    length, wanted, matches, totals = sums[:, 0], sums[:, 1], sums[:, 2:6], sums[:, 6:]
    smoothed = np.where(matches > 0, matches, 0.5 ** np.cumsum(matches == 0, axis=1))
    precision = np.exp(np.log(smoothed / np.maximum(totals, 1)).mean(1))
    brevity = np.exp(np.minimum(0, 1 - wanted / np.maximum(length, 1)))
    return 100 * precision * brevity * (matches[:, 0] > 0) * (totals[:, 3] > 0)


def bleu(outputs: Sequence[str], references: Sequence[str], language: str) -> Score:
    metric = sacrebleu_for(language)
    statistics = metric._extract_corpus_statistics(outputs, [references])
    return bootstrap(np.array(statistics), _formula, f"BLEU|{metric.get_signature()}")
