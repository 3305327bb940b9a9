"""Rebuild the built-in model: `python -m mwplab.solvers.steps.build [FOLDER]`. MODEL_CARD.md describes it."""

import logging
import random
import sys
from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path

import numpy as np

from mwplab.corpora.problem import Problem
from mwplab.solvers.cards import describe
from mwplab.solvers.steps import lessons
from mwplab.solvers.steps.alignment import program_of
from mwplab.solvers.steps.confidence import Judge
from mwplab.solvers.steps.learning import Example, learn
from mwplab.solvers.steps.lessons import MAIN_LANGUAGES, Lesson
from mwplab.solvers.steps.lexicon import Lexicon
from mwplab.solvers.steps.network import Network
from mwplab.solvers.steps.reading import read_problem
from mwplab.solvers.steps.settings import StepsSettings
from mwplab.solvers.steps.solver import BUILT_IN, StepsSolver
from mwplab.solvers.steps.vectors import distil
from mwplab.solvers.trained import check_saveable
from mwplab.stories.training.examples import STORIES
from mwplab.text.tokens import tokens

SETTINGS = StepsSettings(pretrained=False, batch_size=128, learning_rate=3e-3, word_dropout=0.2)
# Stories a language, and epochs. The learning rate falls to 0 in each stage.
STAGES = ((20000, 6), (20000, 3), (20000, 4), (18000, 4), (30000, 3), (18000, 3), (9000, 2))
_AVERAGED = 3  # the last so many stages, whose mean is steadier on unfamiliar wording than any one
_SHARES = {"en": 0.7, "hi": 1}
Taught = list[tuple[str, Example]]


def _example(lesson: Lesson) -> Example | None:
    problem, verdict = lesson
    if (reading := read_problem(problem.text, problem.language)) is None:
        return None
    program = () if verdict else program_of(problem, reading.operands)
    return None if program is None else Example(replace(reading, spans=[], text=""), program, verdict)


def examples_of(given: Sequence[Lesson]) -> Taught:
    """Those that can be taught, each with its language."""
    made = map(_example, given)
    return [(problem.language, one) for (problem, _), one in zip(given, made, strict=True) if one]


def train_stage(solver: StepsSolver, corpora: Taught, stories: Taught, epochs: int, seed: int) -> None:
    """An epoch has all the stories, and a share of the corpora, which would otherwise be learnt by heart."""
    draw, taught = random.Random(seed), [*corpora, *stories]
    rounds = [
        [one for code, one in corpora if draw.random() < _SHARES.get(code, 0.4)] + [one for _, one in stories]
        for _ in range(epochs)
    ]
    solver.lexicon = solver.lexicon.extended(one.reading for _, one in taught)
    solver.network = Network(learn(rounds, solver.lexicon, solver.network.weights, SETTINGS, seed))


def averaged(solvers: Sequence[StepsSolver]) -> StepsSolver:
    """The last solver, with the mean of them all as its weights. Each must have been trained on from the one before."""
    last = solvers[-1]
    tables = [
        np.pad(one.lexicon.table, ((0, len(last.lexicon.table) - len(one.lexicon.table)), (0, 0))) for one in solvers
    ]
    last.lexicon.table = np.mean(tables, axis=0)
    last.network = Network(
        {name: np.mean([one.network.weights[name] for one in solvers], axis=0) for name in last.network.weights}
    )
    return last


def finish(solver: StepsSolver, problems: Sequence[Problem], folder: Path) -> None:
    """Fit the confidence, and save the model with its card."""
    solver.judge = Judge()
    solver.calibrate(lessons.left_out_problems(seed=1))
    solver.card = describe("steps", SETTINGS, problems)
    solver.card.corpora.append(STORIES)
    solver.card.part = "without their test sets"
    solver.save(folder)


def build(folder: Path = BUILT_IN) -> None:
    check_saveable("steps", folder)
    problems, solver = lessons.corpus_problems(), StepsSolver(SETTINGS)
    solver.lexicon = Lexicon(distil(Counter(word for p in problems for word in tokens(p.text.lower(), p.language))))
    corpora = examples_of([*lessons.corpus_lessons(problems, seed=1), *lessons.with_preamble(problems, seed=1)])
    trained = []
    for seed, (count, epochs) in enumerate(STAGES, start=1):
        stories = [lesson for code in MAIN_LANGUAGES for lesson in lessons.story_lessons(code, count, seed)]
        train_stage(solver, corpora, examples_of(stories), epochs, seed)
        trained.append(copy(solver))
    finish(averaged(trained[-_AVERAGED:]), problems, folder)


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    build(*map(Path, sys.argv[1:2]))
