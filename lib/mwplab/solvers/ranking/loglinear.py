"""The log-linear model behind `linear`: hashed features, trained with AdaGrad on the gold candidates' probability."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

import numpy as np

from mwplab.solvers.ranking.candidates import PRIORS, RankingExample, grow
from mwplab.solvers.ranking.features import LEXICAL, features
from mwplab.solvers.ranking.forms import LABELS
from mwplab.solvers.ranking.settings import LinearSettings
from mwplab.solvers.reading.operands import find_operands

_BATCH = 32
_LATE_EPOCHS = 3


@lru_cache(maxsize=50_000)
def _hashed(text: str, language: str) -> tuple[np.ndarray, np.ndarray]:
    """All the features' keys, and how many each row of logits has. The lowest bit marks a lexical feature."""
    rows = features(find_operands(text, language), language)
    keys = [crc32(name.encode(errors="replace")) & ~1 | (name[0] == LEXICAL) for row in rows for name in row]
    return np.array(keys, dtype=np.uint32), np.array([len(row) for row in rows])


@dataclass(frozen=True)
class Weights:
    keys: np.ndarray  # sorted
    table: np.ndarray  # (key, label)
    priors: np.ndarray

    def logits(self, text: str, language: str) -> np.ndarray:
        keys, lengths = _hashed(text, language)
        rows = np.minimum(np.searchsorted(self.keys, keys), len(self.keys) - 1)
        known = self.table[rows] * (self.keys[rows] == keys)[:, None]
        return np.concatenate([self.priors, np.add.reduceat(known, np.cumsum(lengths) - lengths).ravel()])


class _Batch:
    """Some examples as two sparse matrices: logit rows by features, and candidates by logits."""

    def __init__(self, examples: Sequence[RankingExample]) -> None:
        from scipy.sparse import csr_array

        hashed = [_hashed(example.problem.text, example.problem.language) for example in examples]
        self.examples, self.searched = examples, False
        self.keys, columns = np.unique(np.concatenate([keys for keys, _ in hashed]), return_inverse=True)
        pointers = np.cumsum(np.concatenate([[0], *(lengths for _, lengths in hashed)]))
        self.features = csr_array(
            (np.ones(len(columns), np.float32), columns.astype(np.int32), pointers.astype(np.int32))
        )
        self.offsets = np.cumsum([0, *(len(lengths) * LABELS for _, lengths in hashed)])

    def list_candidates(self, logits: np.ndarray | None, beam: int) -> None:
        from scipy.sparse import csr_array

        self.searched = logits is not None
        parts, gold = [], []
        for example, start, stop in zip(self.examples, self.offsets, self.offsets[1:], strict=False):
            rivals = example.short
            if logits is not None:
                own = np.concatenate([logits[:PRIORS], logits[PRIORS + start : PRIORS + stop]])
                rivals = grow(example.operands, rivals, own, beam)
            rows, right = example.against(rivals)
            parts.append(rows + (rows >= PRIORS) * np.int32(start))
            gold.append(right)
        stacked = np.concatenate(parts)
        held = stacked > 0
        pointers = np.concatenate([[0], held.sum(axis=1).cumsum()]).astype(np.int32)
        shape = (len(stacked), PRIORS + self.offsets[-1])
        self.parts = csr_array((np.ones(pointers[-1], np.float32), stacked[held], pointers), shape=shape)
        self.gold, self.sizes = np.concatenate(gold), np.array([len(right) for right in gold])

    def _softmax(self, scores: np.ndarray) -> np.ndarray:
        starts = np.cumsum(self.sizes) - self.sizes
        weights = np.exp(scores - np.maximum.reduceat(scores, starts).repeat(self.sizes))
        return weights / np.add.reduceat(weights, starts).repeat(self.sizes)

    def gradient(self, logits: np.ndarray) -> np.ndarray:
        """Of minus the log of the gold candidates' summed probability, with respect to the logits."""
        scores = self.parts @ logits
        return self.parts.T @ (self._softmax(scores) - self._softmax(np.where(self.gold, scores, -np.inf)))


def _batches(examples: Sequence[RankingExample], draw: np.random.Generator) -> list[_Batch]:
    shuffled = [examples[index] for index in draw.permutation(len(examples))]
    return [_Batch(shuffled[start : start + _BATCH]) for start in range(0, len(shuffled), _BATCH)]


def train_weights(
    examples: Sequence[RankingExample],
    late: Sequence[RankingExample],
    settings: LinearSettings,
    seed: int,
    calibrate: Callable[[Weights], None],
) -> Weights:
    """Train on `examples`, hand those weights to `calibrate`, and go on for a few epochs with `late` as well."""
    draw = np.random.default_rng(seed)
    batches = _batches(examples, draw)
    early, batches = len(batches), batches + _batches(late, draw)
    keys = np.unique(np.concatenate([batch.keys for batch in batches]))
    places = [np.searchsorted(keys, batch.keys) for batch in batches]
    table, priors = np.zeros((len(keys), LABELS), np.float32), np.zeros(PRIORS, np.float32)
    table_squares, prior_squares = np.full(len(keys), settings.damping, np.float32), np.ones_like(priors)
    scales = np.array(["structure" not in settings.without, "words" not in settings.without], np.float32)
    rates = np.array([settings.structure_rate, settings.word_rate], np.float32)

    def step(index: int, first: bool) -> None:
        batch, rows, lexical = batches[index], places[index], batches[index].keys & 1
        kept = (draw.random(len(rows), np.float32) >= settings.dropout) * scales[lexical] / (1 - settings.dropout)
        current = table.take(rows, axis=0)
        logits = np.concatenate([priors, (batch.features @ (current * kept[:, None])).ravel()])
        # The beam is searched once, and not in the first epoch: an untrained model would fill it at random.
        if not batch.searched:
            batch.list_candidates(None if first else logits, settings.beam)
        gradient = batch.gradient(logits)
        slope = (batch.features.T @ gradient[PRIORS:].reshape(-1, LABELS)) * kept[:, None]
        table_squares[rows] += np.einsum("ij,ij->i", slope, slope)
        table[rows] = current - slope * (rates[lexical] / np.sqrt(table_squares[rows]))[:, None]
        prior_squares[:] += gradient[:PRIORS] ** 2
        priors[:] -= settings.prior_rate * gradient[:PRIORS] / np.sqrt(prior_squares)

    def run(order: list[int], epochs: int, burn_in: int) -> Weights:
        """The mean of the weights after each epoch but the first few, which evens out the last steps' noise."""
        table_sum, prior_sum = np.zeros_like(table), np.zeros_like(priors)
        for epoch in range(epochs):
            for index in draw.permutation(order):
                step(index, first=epoch == 0 and burn_in > 0)
            if epoch >= burn_in:
                table_sum += table
                prior_sum += priors
        return Weights(keys, table_sum / (epochs - burn_in), prior_sum / (epochs - burn_in))

    calibrate(weights := run(list(range(early)), settings.epochs, settings.epochs // 2))
    return run([*range(len(batches)), *range(early, len(batches))], _LATE_EPOCHS, 0) if late else weights
