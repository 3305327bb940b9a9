"""METEOR (Lavie and Agarwal, 2007) as NLTK computes it, averaged over sentences, but with no WordNet.

WordNet needs a download and is English alone, and importing NLTK takes longer than scoring, so it is
imported only for its English stemmer. A test holds the two implementations equal.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from mwplab.languages.language import get_language
from mwplab.metrics.bleu import sacrebleu_for
from mwplab.metrics.resampling import Score, bootstrap

_ALPHA, _BETA, _GAMMA = 0.9, 3, 0.5


def _sentence(output: list[str], reference: list[str], forms: Sequence[Callable[[str], str]]) -> float:
    matches: dict[int, int] = {}
    for form in forms:
        taken = set(matches.values())
        places: dict[str, list[int]] = {}
        for j, word in enumerate(reference):
            if j not in taken:
                places.setdefault(form(word), []).append(j)
        for i in reversed(range(len(output))):
            if i not in matches and (free := places.get(form(output[i]))):
                matches[i] = free.pop()
    if not matches:
        return 0.0
    precision, recall = len(matches) / len(output), len(matches) / len(reference)
    chunks = 1 + sum(after != (i + 1, j + 1) for (i, j), after in pairwise(sorted(matches.items())))
    mean = precision * recall / (_ALPHA * precision + (1 - _ALPHA) * recall)
    return mean * (1 - _GAMMA * (chunks / len(matches)) ** _BETA)


def meteor(outputs: Sequence[str], references: Sequence[str], language: str) -> Score:
    """On BLEU's tokens in lower case. Words match exactly, and in English by their Porter stems too."""
    forms: dict[str, Callable[[str], str]] = {"exact": str}
    if get_language(language).code == "en":
        from nltk.stem.porter import PorterStemmer

        forms["porter"] = cache(PorterStemmer().stem)
    tokenise = sacrebleu_for(language).tokenizer
    statistics = [
        (_sentence(tokenise(output).lower().split(), tokenise(reference).lower().split(), [*forms.values()]), 1)
        for output, reference in zip(outputs, references, strict=True)
    ]
    signature = f"METEOR|match:{'+'.join(forms)}|wordnet:no|case:lc|tok:{tokenise.signature()}"
    signature += f"|alpha:{_ALPHA}|beta:{_BETA}|gamma:{_GAMMA}"
    return bootstrap(np.array(statistics), lambda sums: 100 * sums[:, 0] / sums[:, 1], signature)
