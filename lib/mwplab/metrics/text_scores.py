"""The three overlap scores together, with their input checked."""

import unicodedata
from collections.abc import Sequence

from mwplab.metrics.bleu import bleu
from mwplab.metrics.chrf import chrf
from mwplab.metrics.meteor import meteor
from mwplab.metrics.resampling import Score
from mwplab.runtime.errors import InputError

NAMES = {"bleu": "BLEU-4", "meteor": "METEOR", "chrf": "chrF", "bleu_continuation": "Continuation BLEU"}


def composed(texts: Sequence[str]) -> list[str]:
    """NFC, so that two spellings that look the same score the same."""
    return [unicodedata.normalize("NFC", text) for text in texts]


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
