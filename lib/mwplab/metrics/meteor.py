"""METEOR (Lavie and Agarwal, 2007) by NLTK, averaged over sentences. WordNet is left out: it is English alone."""

from collections.abc import Sequence
from functools import cache
from types import SimpleNamespace

import numpy as np

from mwplab.languages.language import get_language
from mwplab.metrics.bleu import bleu_tokens, sacrebleu_for
from mwplab.metrics.resampling import Score, bootstrap
from mwplab.runtime.progress import progress

_WEIGHTS = {"alpha": 0.9, "beta": 3, "gamma": 0.5}
_NO_WORDNET = SimpleNamespace(synsets=lambda word: [])  # so nothing is downloaded


def meteor(outputs: Sequence[str], references: Sequence[str], language: str) -> Score:
    """On BLEU's tokens in lower case. Words match exactly, and in English by their Porter stems too."""
    from nltk.stem.porter import PorterStemmer
    from nltk.translate.meteor_score import single_meteor_score

    english = get_language(language).code == "en"
    options = {"stemmer": SimpleNamespace(stem=cache(PorterStemmer().stem) if english else str), "wordnet": _NO_WORDNET}
    statistics = [
        (single_meteor_score(bleu_tokens(reference, language), bleu_tokens(output, language), **options, **_WEIGHTS), 1)
        for output, reference in zip(progress(outputs, "METEOR"), references, strict=True)
    ]
    tokeniser = sacrebleu_for(language).tokenizer.signature()
    signature = f"METEOR|match:{'exact+porter' if english else 'exact'}|wordnet:no|case:lc|tok:{tokeniser}"
    signature += "".join(f"|{name}:{weight}" for name, weight in _WEIGHTS.items())
    return bootstrap(np.array(statistics), lambda sums: 100 * sums[:, 0] / sums[:, 1], signature)
