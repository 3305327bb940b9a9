"""Problems that a training set shares with a test set, as copies or as translations."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from hashlib import sha256

import regex

from mwplab.corpora.catalogue import PUBLISHED
from mwplab.corpora.problem import Problem
from mwplab.languages.normalise import ascii_digits
from mwplab.solvers.judging.scoring import gold_answer
from mwplab.text.quantities import find_quantities
from mwplab.text.similarity import plain_words

_NOT_WORDING = regex.compile(r"[^\p{L}\p{M}\p{N}]+")
_REWORDED = 0.5  # the Jaccard similarity of words at which the same numbers are taken for no accident


def marks(problem: Problem) -> set[str]:
    """Short hashes that know a problem again: of its wording, and of the id that its translations share."""
    keys = [_NOT_WORDING.sub("", ascii_digits(problem.text).casefold())]
    if problem.corpus in PUBLISHED and PUBLISHED[problem.corpus].parallel:
        keys.append(f"{problem.corpus}:{problem.id}")
    return {sha256(key.encode(errors="replace")).hexdigest()[:10] for key in keys}


def _numbers(problem: Problem) -> frozenset[Fraction]:
    """Ones are left out, since a language may write "a" as 1."""
    return frozenset(quantity.value for quantity in find_quantities(problem.text, problem.language)) - {Fraction(1)}


def _retells(one: Problem, other: Problem, alike: float, any_answer: bool) -> bool:
    """For two problems with the same numbers. Across languages only the answer tells a translation from chance."""
    if one.language != other.language:
        return gold_answer(one) == gold_answer(other)
    a, b = (set(plain_words(problem.text, problem.language)) for problem in (one, other))
    return len(a & b) >= alike * len(a | b) and (any_answer or gold_answer(one) == gold_answer(other))


def without_overlap(
    train: Sequence[Problem], test: Sequence[Problem], alike: float = _REWORDED, any_answer: bool = False
) -> list[Problem]:
    """The training problems that are no copy, rewording or possible translation of a test problem.

    With `any_answer`, a rewording counts even if its answer differs, as it does where one equation is wrong.
    """
    taken, by_numbers = set[str](), defaultdict(list)
    for problem in test:
        taken |= marks(problem)
        by_numbers[_numbers(problem)].append(problem)

    def overlaps(problem: Problem) -> bool:
        retold = (_retells(problem, one, alike, any_answer) for one in by_numbers[_numbers(problem)])
        return bool(marks(problem) & taken) or any(retold)

    return [problem for problem in train if not test or not overlaps(problem)]
