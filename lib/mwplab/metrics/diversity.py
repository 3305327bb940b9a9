"""HAWP §5.2's three measures of how varied a corpus is."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from mwplab.runtime.errors import InputError
from mwplab.text.similarity import incidence, jaccard_blocks, overlap_blocks, plain_words
from mwplab.text.tokens import tokens

THRESHOLDS = (0.9, 0.8, 0.7, 0.6)
_Tokens = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Diversity:
    problems: int
    lex: float  # percent; lower is more varied
    cld: float  # 0 to 1; higher is more varied
    reduced: dict[float, int]


def diversity(texts: Sequence[str], language: str) -> Diversity:
    """All three measures. Lex and CLD keep case, and count numbers and punctuation as tokens."""
    tokenised = [tokens(text, language) for text in texts]
    return Diversity(
        problems=len(texts),
        lex=lexical_overlap(tokenised),
        cld=float(lexicon_diversity(tokenised).mean()),
        reduced=reduced_sizes([plain_words(text, language) for text in texts]),
    )


def _ngrams(words: Sequence[str], n: int) -> Iterator[tuple[str, ...]]:
    return zip(*(words[start:] for start in range(n)), strict=False)


def _need_a_pair(texts: _Tokens) -> None:
    if len(texts) < 2:
        raise InputError(f"diversity compares pairs of problems, so it needs at least 2, not {len(texts)}")


def lexical_overlap(texts: _Tokens) -> float:
    """Lex (§5.2.1): the mean over all pairs of the Jaccard similarity of unigrams and bigrams, in percent."""
    _need_a_pair(texts)
    matrix = incidence([*_ngrams(words, 1), *_ngrams(words, 2)] for words in texts)
    total = sum(block.sum() - np.trace(block, rows.start) for rows, block in jaccard_blocks(matrix))
    return float(100 * total / (len(texts) * (len(texts) - 1)))


def _occurrences(words: Sequence[str], n: int) -> list[tuple[tuple[str, ...], int]]:
    """The k-th occurrence of an n-gram is a feature of its own, so shared features are BLEU's clipped count."""
    return [(gram, k) for gram, count in Counter(_ngrams(words, n)).items() for k in range(count)]


def lexicon_diversity(texts: _Tokens) -> np.ndarray:
    """Each problem's LD (§5.2.2): 1 minus its two-way unsmoothed BLEU-4 with the closest other. CLD is their mean."""
    _need_a_pair(texts)
    lengths = np.array([max(1, len(words)) for words in texts], float)
    totals = np.prod([np.maximum(lengths - n, 1) for n in range(4)], axis=0) ** 0.25
    closest = np.zeros(len(texts))
    orders = [overlap_blocks(incidence(_occurrences(words, n) for words in texts), quiet=n < 4) for n in (1, 2, 3, 4)]
    for blocks in zip(*orders, strict=True):
        rows, four_grams = blocks[-1]
        np.fill_diagonal(four_grams[:, rows], 0)
        local, other = np.nonzero(four_grams)  # all other pairs have a BLEU of 0
        own = local + rows.start
        matches = np.prod([shared[local, other].astype(float) for _, shared in blocks], axis=0) ** 0.25
        ratio = lengths[other] / lengths[own]
        forward = np.exp(np.minimum(0, 1 - ratio)) / totals[own]
        backward = np.exp(np.minimum(0, 1 - 1 / ratio)) / totals[other]
        np.maximum.at(closest, own, matches * (forward + backward) / 2)
    return np.clip(1 - closest, 0, 1)


def reduced_sizes(texts: _Tokens, thresholds: Sequence[float] = THRESHOLDS) -> dict[float, int]:
    """Reduced size (§5.2.3): what is left when a problem too like an earlier, kept one is dropped."""
    kept = {threshold: np.ones(len(texts), bool) for threshold in thresholds}
    for rows, similarity in jaccard_blocks(incidence(texts)):
        for index, row in enumerate(similarity, rows.start):
            for threshold, keep in kept.items():
                if keep[index]:
                    keep[index + 1 :] &= row[index + 1 :] <= threshold
    return {threshold: int(keep.sum()) for threshold, keep in kept.items()}
