"""Problems made unanswerable by rule, so that the network can't tell those by the stories' style."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mwplab.corpora.problem import Problem
from mwplab.equations.parse import expression_of
from mwplab.equations.tree import numbers
from mwplab.text.quantities import find_quantities
from mwplab.text.similarity import plain_words
from mwplab.text.tokens import sentences

Lesson = tuple[Problem, int]  # with its position among the network's `VERDICTS`


def spoiled(problems: Sequence[Problem], draw: random.Random) -> Iterator[Lesson]:
    """Problems of one language, each with another's question or without a sentence that it needs."""
    for problem in problems:
        *body, question = sentences(problem.text, problem.language)
        gold = expression_of(problem.equation)
        if not body or gold is None:
            continue
        if draw.random() < 0.5:
            other = sentences(draw.choice(problems).text, problem.language)[-1]
            unknown = set(plain_words(other, problem.language)) - set(plain_words(problem.text, problem.language))
            if len(unknown) > 3 and not find_quantities(other, problem.language):
                yield replace(problem, text=" ".join([*body, other]), equation=None, answer=None), 2
            continue
        values = [{quantity.value for quantity in find_quantities(one, problem.language)} for one in body]
        needed = [at for at, stated in enumerate(values) if stated & set(numbers(gold)) - {1, 2}]
        if needed:
            del body[draw.choice(needed)]
            yield replace(problem, text=" ".join([*body, question]), equation=None, answer=None), 1
