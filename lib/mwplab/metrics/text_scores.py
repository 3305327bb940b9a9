"""How much a text overlaps with the real one: BLEU-4 and chrF by sacrebleu, and METEOR by NLTK."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from types import SimpleNamespace

import numpy as np
from sacrebleu.metrics import BLEU, CHRF

from mwplab.languages.language import get_language
from mwplab.metrics.resampling import Score, bootstrap, mean_score
from mwplab.runtime.errors import InputError
from mwplab.runtime.progress import progress

NAMES = {"bleu": "BLEU-4", "meteor": "METEOR", "chrf": "chrF", "bleu_continuation": "Continuation BLEU"}
NO_WORDNET = SimpleNamespace(synsets=lambda word: [])  # it is English alone, and would have to be downloaded
_METEOR_WEIGHTS = {"alpha": 0.9, "beta": 3, "gamma": 0.5}


def composed(texts: Sequence[str]) -> list[str]:
    """NFC, so that two spellings that look the same score the same."""
    return [unicodedata.normalize("NFC", text) for text in texts]


@cache  # its tokeniser remembers the texts that it has seen
def _bleu_for(language: str) -> BLEU:
    """`zh` for Chinese, which parts its characters; `char` for other scripts with no spaces; else `13a`."""
    known = get_language(language)
    return BLEU(tokenize="zh" if known.script == "Han" else "13a" if known.spaces else "char", force=True)


def _by_sacrebleu(name: str, metric: BLEU | CHRF, outputs: Sequence[str], references: Sequence[str]) -> Score:
    """`corpus_score` in its two steps, as sacrebleu's own bootstrap takes it, so that rows can be resampled."""
    if len(outputs) != len(references):
        raise InputError(f"there are {len(outputs)} outputs and {len(references)} references; give one of each a row")
    if not outputs:
        raise InputError("there is nothing to score")
    counts = metric._extract_corpus_statistics(outputs, [references])

    def formula(sums: np.ndarray) -> np.ndarray:
        return np.array([metric._compute_score_from_stats(row).score for row in sums.astype(int).tolist()])

    return bootstrap(np.array(counts), formula, f"{name}|{metric.get_signature()}")


def bleu(outputs: Sequence[str], references: Sequence[str], language: str) -> Score:
    return _by_sacrebleu("BLEU", _bleu_for(language), outputs, references)


def chrf(outputs: Sequence[str], references: Sequence[str]) -> Score:
    return _by_sacrebleu("chrF2", CHRF(), outputs, references)


def meteor(outputs: Sequence[str], references: Sequence[str], language: str) -> Score:
    """The mean over sentences, on BLEU's tokens in lower case. Words match exactly, and in English by stem too."""
    from nltk.stem.porter import PorterStemmer
    from nltk.translate.meteor_score import single_meteor_score

    english, tokeniser = get_language(language).code == "en", _bleu_for(language).tokenizer
    stemmer = SimpleNamespace(stem=cache(PorterStemmer().stem) if english else str)

    def of_one(output: str, reference: str) -> float:
        wanted, made = tokeniser(reference.rstrip()).split(), tokeniser(output.rstrip()).split()
        return float(single_meteor_score(wanted, made, stemmer=stemmer, wordnet=NO_WORDNET, **_METEOR_WEIGHTS))

    signature = f"METEOR|match:{'exact+porter' if english else 'exact'}|wordnet:no|case:lc|tok:{tokeniser.signature()}"
    signature += "".join(f"|{name}:{weight}" for name, weight in _METEOR_WEIGHTS.items())
    return mean_score([of_one(*pair) for pair in zip(progress(outputs, "METEOR"), references, strict=True)], signature)


def text_scores(outputs: Sequence[str], references: Sequence[str], language: str) -> dict[str, Score]:
    """`bleu`, `meteor` and `chrf`, from 0 to 100. An empty output counts, and matches nothing."""
    if not any(reference.strip() for reference in references):
        raise InputError("there is nothing to score: the references are empty")
    outputs, references = composed(outputs), composed(references)
    return {
        "bleu": bleu(outputs, references, language),
        "meteor": meteor(outputs, references, language),
        "chrf": chrf(outputs, references),
    }
