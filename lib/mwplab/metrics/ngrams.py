"""The n-gram counts behind BLEU and chrF, for every row at once.

sacrebleu gives a row's counts only through a private method, which takes five times as long. A test holds the scores
equal to sacrebleu's.
"""

from collections.abc import Sequence

import numpy as np

from mwplab.runtime.errors import InputError

_CHUNK = 200  # rows; short arrays sort faster


def ngram_counts(outputs: Sequence[np.ndarray], references: Sequence[np.ndarray], orders: int) -> np.ndarray:
    """For each row and order, the n-grams in the output, in the reference, and in both. Texts come as codes."""
    if len(outputs) != len(references):
        raise InputError(f"there are {len(outputs)} outputs and {len(references)} references; give one of each a row")
    chunks = [slice(start, start + _CHUNK) for start in range(0, len(outputs), _CHUNK)]
    return np.concatenate([np.zeros((0, orders, 3)), *(_counts(outputs[c], references[c], orders) for c in chunks)])


def _counts(outputs: Sequence[np.ndarray], references: Sequence[np.ndarray], orders: int) -> np.ndarray:
    size, symbols = len(outputs), np.concatenate([*outputs, *references]).astype(np.int64)
    lengths = np.array([len(text) for text in (*outputs, *references)])
    owner, ends = np.repeat(np.arange(2 * size), lengths), np.repeat(lengths.cumsum(), lengths)
    starts, grams = np.arange(len(symbols)), owner % size  # so that no two rows share an n-gram's number
    counts = np.zeros((size, orders, 3))
    for order in range(orders):
        whole = starts + order < ends[starts]
        starts = starts[whole]
        distinct, grams = np.unique(grams[whole] << 32 | symbols[starts + order], return_inverse=True)
        row, in_output = np.zeros(len(distinct), int), owner[starts] < size
        row[grams] = owner[starts] % size
        made, wanted = (np.bincount(grams[side], minlength=len(distinct)) for side in (in_output, ~in_output))
        for column, weights in enumerate((made, wanted, np.minimum(made, wanted))):
            counts[:, order, column] = np.bincount(row, weights, size)
    return counts
