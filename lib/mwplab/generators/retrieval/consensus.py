"""Choosing the draft that agrees most with the others (minimum Bayes risk decoding)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import regex

_ORDER_WEIGHTS = (0.15, 0.22, 0.28, 0.35)  # longer n-grams match more rarely, so each match moves BLEU more
_UNIT = regex.compile(r"\p{Han}|[^\s\p{Han}.,?!]+|\S")  # near enough to BLEU's tokens, and much faster
_COST_OF_A_WORD = 0.12
_COST_OF_ODD_LENGTH = 0.1
_SHARPNESS = 1.4  # weights that predict best spread their bets; picking one draft does better with less spread


@dataclass(frozen=True)
class KnownOpening:
    """The drafts for one opening whose real problem is known, to fit weights on."""

    features: np.ndarray  # (drafts, features)
    overlaps: np.ndarray  # (drafts + 1, drafts + 1), with the real problem last


def units(opening: str, texts: Sequence[str]) -> list[list[str]]:
    """The texts' tokens, less the start of the opening, whose n-grams they all share."""
    skipped = max(0, len(_UNIT.findall(opening)) - 3)
    return [_UNIT.findall(text)[skipped:] for text in texts]


def _softmax(scores: np.ndarray) -> np.ndarray:
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    return odds / odds.sum(-1, keepdims=True)


def agreement(texts: Sequence[Sequence[str]], scores: np.ndarray) -> np.ndarray:
    """Each text's expected n-gram matches, if the real problem is one of them, less a price for its length."""
    chances, lengths = _softmax(_SHARPNESS * scores), np.array([len(text) for text in texts])
    price = _COST_OF_A_WORD * lengths + _COST_OF_ODD_LENGTH * np.abs(lengths - chances @ lengths)
    return overlaps(texts) @ chances - price


def fit_weights(cases: Sequence[KnownOpening], start: np.ndarray, pull: float = 0.02) -> np.ndarray:
    """The feature weights under which the drafts best predict the real problems' n-grams, by Brier score.

    `pull` holds them near `start`. Every case must have the same number of drafts.
    """
    from scipy.optimize import minimize

    features, shared = np.stack([case.features for case in cases]), np.stack([case.overlaps for case in cases])
    between, real = shared[:, :-1, :-1], shared[:, -1, :-1]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        chances, moved = _softmax(features @ weights), weights - start
        error = np.einsum("cij,cj->ci", between, chances) - real
        slope = 2 * chances * (error - (chances * error).sum(1, keepdims=True))
        value = (chances * (error - real)).sum() / len(cases) + pull * moved @ moved
        return value, np.einsum("ci,cif->f", slope, features) / len(cases) + 2 * pull * moved

    return minimize(loss, start, jac=True, method="L-BFGS-B").x


def overlaps(texts: Sequence[Sequence[str]]) -> np.ndarray:
    """(texts, texts): the clipped n-gram matches between each two texts, averaged over n = 1 to 4."""
    ids: dict[str, int] = {}
    flat = np.array([ids.setdefault(unit, len(ids)) for units in texts for unit in units], np.int64)
    rows = np.repeat(np.arange(len(texts)), [len(units) for units in texts])
    total = np.zeros((len(texts), len(texts)), np.float32)
    grams = flat
    for extra, weight in enumerate(_ORDER_WEIGHTS):
        if extra:
            grams = grams[:-1] * len(ids) + flat[extra:]
        whole = rows[: len(grams)] == rows[extra:]
        found, owners = grams[whole], rows[extra:][whole]
        if not len(found):
            break
        order = np.argsort(found, kind="stable")
        found, owners = found[order], owners[order]
        # Clipping becomes a matrix product when the k-th occurrence of an n-gram in a text is its own column.
        index = np.arange(len(found))
        new_gram = np.concatenate([[True], found[1:] != found[:-1]])
        new_text = new_gram | np.concatenate([[True], owners[1:] != owners[:-1]])
        occurrence = index - np.maximum.accumulate(index * new_text)
        widths = np.maximum.reduceat(occurrence, index[new_gram]) + 1
        columns = (np.cumsum(widths) - widths)[np.cumsum(new_gram) - 1] + occurrence
        present = np.zeros((len(texts), widths.sum()), np.float32)
        present[owners, columns] = 1
        total += weight * (present @ present.T)
    return total
