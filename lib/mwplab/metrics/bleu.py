"""Corpus BLEU-4. sacrebleu makes the tokens; its formula is repeated here, to take a thousand sums at once."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from sacrebleu.metrics import BLEU

from mwplab.languages.language import get_language
from mwplab.metrics.ngrams import ngram_counts
from mwplab.metrics.resampling import Score, bootstrap


@cache  # its tokeniser remembers the texts that it has seen
def sacrebleu_for(language: str) -> BLEU:
    """`zh` for Chinese, which parts its characters; `char` for other scripts with no spaces; else `13a`."""
    known = get_language(language)
    return BLEU(tokenize="zh" if known.script == "Han" else "13a" if known.spaces else "char", references=[[""]])


def bleu_tokens(text: str, language: str) -> list[str]:
    tokenise = sacrebleu_for(language).tokenizer
    if tokenise.signature() != "13a":
        return str(tokenise(text.rstrip())).split()
    # 13a never looks across a space, so a word that comes again needn't be tokenised again.
    return " ".join(map(tokenise, text.rstrip().split(" "))).split()


def _formula(sums: np.ndarray) -> np.ndarray:
    """Columns, for each of four orders: n-grams in the output, in the reference, and in both."""
    length, wanted, matches, totals = sums[:, 0], sums[:, 1], sums[:, 2::3], sums[:, 0::3]
    smoothed = np.where(matches > 0, matches, 0.5 ** np.cumsum(matches == 0, axis=1))
    precision = np.exp(np.log(smoothed / np.maximum(totals, 1)).mean(1))
    brevity = np.exp(np.minimum(0, 1 - wanted / np.maximum(length, 1)))
    return 100 * precision * brevity * (matches[:, 0] > 0) * (totals[:, 3] > 0)


def bleu(outputs: Sequence[str], references: Sequence[str], language: str) -> Score:
    codes: dict[str, int] = {}

    def coded(text: str) -> np.ndarray:
        return np.array([codes.setdefault(word, len(codes)) for word in bleu_tokens(text, language)], int)

    counts = ngram_counts(list(map(coded, outputs)), list(map(coded, references)), 4)
    return bootstrap(counts.reshape(-1, 12), _formula, f"BLEU|{sacrebleu_for(language).get_signature()}")
