"""The general model of a language: `linear`, trained on every corpus that has equations, and on augmentation."""

from collections.abc import Sequence

import regex

from mwplab.corpora.catalogue import PUBLISHED
from mwplab.corpora.problem import Problem
from mwplab.solvers.ranking.augment import irrelevant_numbers
from mwplab.solvers.ranking.linear import LinearSolver
from mwplab.solvers.ranking.settings import AugmentSettings, LinearSettings
from mwplab.solvers.stories import make_stories
from mwplab.solvers.trained import hold_out

VERSION = 2  # raise it when `train_general` or its stories change, so that cached models are trained again
WITH_EQUATIONS = ("hawp", "asdiv", "mawps", "multimwp-simple")
_DIGITS_AND_SPACES = regex.compile(r"[\d\s\p{P}]+")


def corpora_of(language: str) -> list[str]:
    return [name for name in (*WITH_EQUATIONS, "bmwp") if language in PUBLISHED[name].languages]


def distinct(problems: Sequence[Problem]) -> list[Problem]:
    """One of each set of problems that differ only in their numbers. The rest would teach nothing new."""
    return list({_DIGITS_AND_SPACES.sub("", problem.text.lower()): problem for problem in problems}.values())


def augmented(problems: Sequence[Problem], settings: AugmentSettings, seed: int) -> list[Problem]:
    languages = sorted({problem.language for problem in problems})
    stories = [story for language in languages for story in make_stories(language, settings.stories, seed)]
    return [*problems, *irrelevant_numbers(problems, settings.irrelevant, seed), *stories]


def train_general(
    problems: Sequence[Problem], settings: LinearSettings, augment: AugmentSettings, seed: int = 1
) -> LinearSolver:
    split, solver = hold_out(distinct(problems), seed), LinearSolver(settings, seed=seed)
    solver.fit(augmented(split.train, augment, seed), split.validation)
    return solver
