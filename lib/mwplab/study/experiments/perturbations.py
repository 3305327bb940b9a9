"""Changes to test problems that a solver which reads them should survive, or, with no question, shouldn't."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import yaml

from mwplab.corpora.problem import Problem
from mwplab.solvers.ranking.augment import with_irrelevant_number
from mwplab.solvers.ranking.candidates import target_answer
from mwplab.solvers.reading.operands import find_operands
from mwplab.text.quantities import find_quantities
from mwplab.text.questions import find_question
from mwplab.text.similarity import plain_words
from mwplab.tutor.numbers import redraw

_TWIN_SIMILARITY = 0.5


def without_question(problems: Sequence[Problem]) -> list[Problem]:
    """The problems whose question is a sentence with no quantity in it, less that sentence."""
    changed = []
    for problem in problems:
        question = find_question(problem.text, problem.language)
        if question and question != problem.text and not find_quantities(question, problem.language):
            changed.append(replace(problem, text=" ".join(problem.text.replace(question, "").split())))
    return changed


def with_irrelevant(problems: Sequence[Problem], seed: int) -> list[Problem]:
    draw = random.Random(seed)
    changed = [(problem, with_irrelevant_number(problem, problems, draw)) for problem in problems]
    return [replace(new, id=problem.id) for problem, new in changed if new]


def with_new_numbers(problems: Sequence[Problem], seed: int) -> list[Problem]:
    draw, changed = random.Random(seed), []
    for problem in problems:
        new = redraw({problem.language: problem.text}, problem.equation, draw) if problem.equation else None
        if new and (text := new.texts[problem.language]) != problem.text:
            changed.append(replace(problem, text=text, equation=new.equation, answer=None))
    return changed


def written_pairs(language: str) -> list[Problem]:
    """Model-written problems, two to a body, with the ids `0a`, `0b`, `1a` and so on. Hindi and English have them."""
    pairs = yaml.safe_load(Path(__file__).with_name("question_pairs.yaml").read_bytes())["pairs"]
    return [
        Problem(f"{number}{letter}", f"{pair[language][0]} {question}", language, "pairs", f"x = {equation}")
        for number, pair in enumerate(pairs)
        if language in pair
        for letter, question, equation in zip("ab", pair[language][1:], pair["equations"], strict=True)
    ]


def twins(problems: Sequence[Problem]) -> list[tuple[str, str]]:
    """The ids of a corpus's own variants: the same numbers and much the same words, but another answer."""
    groups = defaultdict(list)
    for problem in problems:
        operands = find_operands(problem.text, problem.language)
        words = set(plain_words(problem.text, problem.language))
        groups[frozenset(operands.values[: operands.stated]) - {1}].append((problem.id, words, target_answer(problem)))
    return [
        (first, second)
        for group in groups.values()
        for (first, a, one), (second, b, other) in combinations(group, 2)
        if None not in (one, other) and one != other and len(a & b) >= _TWIN_SIMILARITY * len(a | b)
    ]
