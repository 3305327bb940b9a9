"""Problems that the network never learns from: some fit its confidence, and others are kept aside to test it."""

import random
from collections.abc import Sequence

from tools.solver.corpora import LANGUAGES, SIMPLE, math23k, mathcamps, split
from tools.solver.lessons import story_lessons

from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus
from mwplab.solvers.steps.textbook import fits_confidence, textbook_problems
from mwplab.solvers.steps.training.spoiling import spoiled


def _some(problems: Sequence[Problem], count: int, seed: int) -> list[Problem]:
    return random.Random(seed).sample(list(problems), min(count, len(problems)))


def for_fitting(seed: int) -> dict[str, list[Problem]]:
    """A quarter of the sets that have only a test part, and other parts than the test's of the rest."""
    whole = {"hawp": load_corpus("hawp", "hi"), "asdiv": load_corpus("asdiv", "en"), "mathcamps": mathcamps(True)}
    sets = {name: list(filter(fits_confidence, problems)) for name, problems in whole.items()}
    simple = [_some(split(SIMPLE, code).validation, 40, seed + at) for at, code in enumerate(LANGUAGES)]
    unanswerable = [*(_some(sets[name], 60, seed) for name in ("hawp", "asdiv")), *(rows[:15] for rows in simple)]
    return sets | {
        "gsm8k": _some(split("gsm8k", "en").validation, 400, seed),
        "draw": _some(split("draw", "en").train, 250, seed),
        "math23k": _some(math23k("valid"), 500, seed),
        SIMPLE: [problem for rows in simple for problem in rows],
        "frames left out": [p for code in LANGUAGES for p, _ in story_lessons(code, 40, seed, left_out=True)],
        "textbook": textbook_problems("development"),
        "spoiled": [problem for rows in unanswerable for problem, _ in spoiled(rows, random.Random(seed))],
    }


def for_testing() -> dict[str, list[Problem]]:
    """None of these is trained on or fits the confidence, and of ALG514 no row does."""
    whole = {"hawp": load_corpus("hawp", "hi"), "asdiv": load_corpus("asdiv", "en"), "mathcamps": mathcamps(True)}
    aside = {name: [p for p in problems if not fits_confidence(p)] for name, problems in whole.items()}
    tests = {name: split(name, "en").test for name in ("gsm8k", "draw", "alg514")}
    return aside | tests | {"math23k": math23k("test"), "textbook": textbook_problems("blind")}
