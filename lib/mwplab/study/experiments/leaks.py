"""Keeping test problems out of training data from other corpora, which share their English sources."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache

import numpy as np

from mwplab.corpora.problem import Problem
from mwplab.equations.parse import expression_of
from mwplab.equations.tree import numbers
from mwplab.solvers.ranking.candidates import target_answer
from mwplab.solvers.reading.operands import find_operands
from mwplab.text.similarity import NEAR_DUPLICATE, incidence, plain_words

Embed = Callable[[Sequence[str]], np.ndarray]
_BLOCK = 1000


@cache
def _signatures(problem: Problem) -> frozenset[Hashable]:
    """The answer with the text's numbers, and with the equation's. Ones are left out: HAWP writes "a" as 1."""
    operands, expression = find_operands(problem.text, problem.language), expression_of(problem.equation)
    if (answer := target_answer(problem)) is None:
        return frozenset()
    lists = [operands.values[: operands.stated].tolist(), *([numbers(expression)] if expression else [])]
    return frozenset((round(answer, 4), frozenset(round(float(n), 4) for n in values) - {1}) for values in lists)


@cache
def _words(problem: Problem) -> list[str]:
    return plain_words(problem.text, problem.language)


def leaks(extra: Sequence[Problem], test: Sequence[Problem], embed: Embed | None, threshold: float) -> np.ndarray:
    """Which extra problems match a test problem: in numbers and answer, in wording, or in meaning by `embed`."""
    taken = frozenset().union(*map(_signatures, test))
    found = np.array([bool(_signatures(problem) & taken) for problem in extra], dtype=bool)
    words = incidence(map(_words, [*test, *extra]))
    sizes, tested = words.getnnz(axis=1), words[: len(test)].T.tocsr()
    vectors = embed([problem.text for problem in [*test, *extra]]) if embed else None
    for start in range(0, len(extra), _BLOCK):
        rows = slice(len(test) + start, len(test) + start + _BLOCK)
        shared = (words[rows] @ tested).toarray()
        close = shared / np.maximum(sizes[rows, None] + sizes[: len(test)] - shared, 1).astype(float) >= NEAR_DUPLICATE
        if vectors is not None:
            close |= vectors[rows] @ vectors[: len(test)].T >= threshold
        found[start : start + _BLOCK] |= close.any(axis=1)
    return found
