"""The multiMWP authors' split, HAWP's ten folds, and a corpus's own split. `Corpus.split` chooses one."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from mwplab.corpora.openings import opening_of
from mwplab.corpora.problem import MarkedProblem, Problem
from mwplab.runtime.cells import excel_csv
from mwplab.runtime.errors import InputError

SPLIT_SEED = 1  # the multiMWP authors'. No run's seed changes a split.
PARTS = ("train", "validation", "test")
_MULTIMWP = ("multimwp-simple", "multimwp-algebraic")


@dataclass(frozen=True)
class Split:
    train: list[Problem]
    validation: list[Problem]
    test: list[Problem]


def _deal(groups: Sequence[Hashable], shares: Sequence[float]) -> list[list[int]]:
    """Give whole groups, the largest first, each to the part that is furthest below its share."""
    import numpy as np

    members = defaultdict(list)
    for index in np.random.RandomState(SPLIT_SEED).permutation(len(groups)).tolist():
        members[groups[index]].append(index)
    parts: list[list[int]] = [[] for _ in shares]
    for group in sorted(members.values(), key=len, reverse=True):
        emptiest = min(range(len(shares)), key=lambda part: (len(parts[part]) + len(group)) / shares[part])
        parts[emptiest] += group
    return [sorted(part) for part in parts]


def _too_few(problems: Sequence[Problem]) -> InputError:
    return InputError(f"{len(problems)} problems are too few, or too alike, to split into train, validation and test")


def _split(problems: Sequence[Problem], *parts: Sequence[int]) -> Split:
    if not all(parts):
        raise _too_few(problems)
    return Split(*([problems[index] for index in part] for part in parts))


def authors_split(problems: Sequence[Problem], groups: Sequence[Hashable] | None = None) -> Split:
    """60:10:30, row for row as in the multiMWP code. With `groups`, no group is on two sides.

    Exact repeats are groups by default. But multiMWP's split stays its authors', and depends on the number of rows
    alone, so that a problem's translations fall on the same side.
    """
    texts = [problem.text for problem in problems]
    if groups is None and len(set(texts)) < len(texts) and problems[0].corpus not in _MULTIMWP:
        groups = texts
    if groups is not None:
        return _split(problems, *_deal(groups, (0.6, 0.1, 0.3)))
    if len(problems) < 8:
        raise _too_few(problems)
    from sklearn.model_selection import train_test_split

    train, rest = train_test_split(list(problems), train_size=0.6, random_state=SPLIT_SEED)
    return Split(train, *train_test_split(rest, test_size=0.3 / (1 - 0.6), random_state=SPLIT_SEED))


def fold_split(
    problems: Sequence[Problem], fold: int, folds: int = 10, groups: Sequence[Hashable] | None = None
) -> Split:
    """One fold for testing. A tenth of the other folds is set aside for validation.

    No group is on two sides. By default the groups are the exact repeats.
    """
    if not 0 <= fold < folds:
        raise InputError(f"there is no fold {fold}: they run from 0 to {folds - 1}")
    groups = [problem.text for problem in problems] if groups is None else groups
    parts = _deal(groups, [1] * folds)
    rest = sorted(index for number, part in enumerate(parts) if number != fold for index in part)
    train, validation = _deal([groups[index] for index in rest], (0.9, 0.1))
    return _split(problems, [rest[i] for i in train], [rest[i] for i in validation], parts[fold])


def has_own_split(problems: Sequence[Problem]) -> bool:
    return any(isinstance(problem, MarkedProblem) and problem.part == "test" for problem in problems)


def part_of(problem: Problem) -> str:
    """The part that its file marks, or in a published corpus the one that starts its id, as in `test-12`."""
    part = problem.part if isinstance(problem, MarkedProblem) else problem.id.partition("-")[0]
    if part not in PARTS:
        raise InputError(f"{problem.corpus}: the split of row {problem.id} is {part!r}; use train, validation or test")
    return part


def published_split(problems: Sequence[Problem]) -> Split:
    """The corpus's own parts. A missing validation part is a tenth of the training rows."""
    train, validation, test = ([p for p in problems if part_of(p) == part] for part in PARTS)
    if not validation:
        kept, held = _deal([problem.text for problem in train], (0.9, 0.1))
        train, validation = [train[i] for i in kept], [train[i] for i in held]
    return Split(train, validation, test)


def exported(problems: Sequence[Problem]) -> str:
    """One part of a split as CSV, for a model elsewhere. The whole `text` is the reference for its `opening`."""
    rows = [(p.id, p.language, opening_of(p.text, p.language), p.text, p.equation, p.answer) for p in problems]
    return excel_csv([("id", "language", "opening", "text", "equation", "answer"), *rows])
