"""Word overlap between all pairs of texts, as sparse products taken a block of rows at a time."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from mwplab.runtime.progress import progress
from mwplab.text.tokens import tokens

NEAR_DUPLICATE = 0.7
_BLOCK_CELLS = 4_000_000
_COMMON = 0.03  # a feature in more than this share of the rows is multiplied faster as a dense column


def incidence(rows: Iterable[Iterable[Hashable]]) -> sparse.csr_matrix:
    """A 0/1 matrix with a row a text and a column a feature."""
    columns: dict[Hashable, int] = {}
    indices: list[int] = []
    starts = [0]
    for row in rows:
        indices += {columns.setdefault(feature, len(columns)) for feature in row}
        starts.append(len(indices))
    shape = (len(starts) - 1, max(1, len(columns)))
    return sparse.csr_matrix((np.ones(len(indices), np.float32), indices, starts), shape=shape)


def overlap_blocks(matrix: sparse.csr_matrix, quiet: bool = False) -> Iterator[tuple[slice, np.ndarray]]:
    """For each block of rows, the number of features that it shares with every row."""
    count = matrix.shape[0]
    common = matrix.getnnz(axis=0) > max(1, _COMMON * count)
    dense, rare = matrix[:, common].toarray(), matrix[:, ~common]
    transposed = rare.T.tocsr()
    step = max(1, _BLOCK_CELLS // max(1, count))
    starts = range(0, count, step)
    for start in starts if quiet else progress(starts, "comparing"):
        rows = slice(start, min(start + step, count))
        shared = (rare[rows] @ transposed).toarray()
        if dense.size:
            shared += dense[rows] @ dense.T
        yield rows, shared


def jaccard_blocks(matrix: sparse.csr_matrix) -> Iterator[tuple[slice, np.ndarray]]:
    """Like `overlap_blocks`, with Jaccard similarity. Two empty rows score 0."""
    sizes = matrix.getnnz(axis=1)
    for rows, shared in overlap_blocks(matrix):
        yield rows, shared / np.maximum(sizes[rows, None] + sizes - shared, 1).astype(float)


def plain_words(text: str, language: str) -> list[str]:
    """The words alone, in lower case: no numbers and no punctuation."""
    return [token.casefold() for token in tokens(text, language) if token[0].isalpha()]


def near_duplicate_groups(texts: Sequence[str], language: str, threshold: float = NEAR_DUPLICATE) -> list[int]:
    """For each text, the first of its group. A Jaccard similarity of `threshold` or more links two texts."""
    groups = np.arange(len(texts))
    for rows, similarity in jaccard_blocks(incidence(plain_words(text, language) for text in texts)):
        own, other = np.nonzero(similarity >= threshold)
        links = sparse.coo_matrix((np.ones(len(own), bool), (groups[rows][own], groups[other])), (len(texts),) * 2)
        groups = connected_components(links, directed=False)[1][groups]
    _, first, group = np.unique(groups, return_index=True, return_inverse=True)
    return first[group].tolist()
