"""The curriculum stories that a solver which ranks expressions can learn from.

In the corpora nearly every number is needed and the body alone gives away the operation. Here one body takes
several questions and often holds a spare number, so a model has to read the question.
"""

import random

from mwplab.corpora.problem import Problem
from mwplab.equations.parse import parse
from mwplab.equations.tree import numbers
from mwplab.solvers.ranking.candidates import within_reach
from mwplab.solvers.reading.operands import find_operands
from mwplab.stories.drawing import questions, topics_of
from mwplab.stories.filling import fill
from mwplab.stories.frames import Question, frames
from mwplab.stories.telling import tell
from mwplab.stories.training.examples import STORIES

_LANGUAGES = ("en", "hi")  # elsewhere the rankers learn from the corpora alone
_OTHER_SKILLS = {"remainders", "rounding", "factors"}
_EARLY = 6  # the weight of a question of classes 1 and 2, which the corpora are mostly like


def _is_plain(question: Question) -> bool:
    """At most three of the four operations, on whole numbers."""
    signs = [word for _, formula in question.steps for word in formula.split() if word in "+ - * /"]
    whole = all(quantity.style == "whole" for quantity in frames()[question.frame].quantities.values())
    return whole and len(signs) <= 3 and not question.equations and not _OTHER_SKILLS & set(question.skills)


def _is_reachable(problem: Problem) -> bool:
    """Not so where it needs a constant that no word suggests, such as the 4 runs of a four."""
    operands = {quantity.value for quantity in find_operands(problem.text, problem.language).quantities}
    return set(numbers(parse(problem.equation or "")[0][1])) <= operands and within_reach(problem)


def make_stories(language: str, count: int, seed: int) -> list[Problem]:
    """Empty for a language other than English and Hindi."""
    draw, problems = random.Random(f"{language} {seed}"), list[Problem]()
    pool = [question for question in questions() if _is_plain(question)]
    weights = [_EARLY if question.grades[0] <= 2 else 1 for question in pool]
    while language in _LANGUAGES and len(problems) < count:
        (question,) = draw.choices(pool, weights)
        if story := fill(question, draw, topic=draw.choice(topics_of(question.frame))):
            problem = Problem(str(len(problems)), tell(story, language).text, language, STORIES, story.equation)
            if _is_reachable(problem):
                problems.append(problem)
    return problems
