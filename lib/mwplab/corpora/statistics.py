"""The counts of multiMWP's Table V, and how well we read a corpus's numbers."""

from collections.abc import Sequence

from mwplab.corpora.problem import Problem
from mwplab.equations.parse import expression_of
from mwplab.equations.tree import numbers
from mwplab.text.quantities import find_quantities, implied_constants
from mwplab.text.tokens import tokens


def corpus_statistics(problems: Sequence[Problem]) -> dict[str, float]:
    """Words leave out numbers and punctuation and keep their case. Characters leave out spaces."""
    words = [token for p in problems for token in tokens(p.text, p.language) if token[0].isalpha()]
    characters = sum(len("".join(problem.text.split())) for problem in problems)
    return {
        "problems": len(problems),
        "words": len(words),
        "unique_words": len(set(words)),
        "words_per_problem": len(words) / len(problems),
        "chars_per_problem": characters / len(problems),
    }


def operands_found(problems: Sequence[Problem]) -> list[bool]:
    """For each problem with an arithmetic equation, whether the text states or implies all of its numbers."""
    outcomes = []
    for problem in problems:
        if (expression := expression_of(problem.equation)) is not None:
            missing = set(numbers(expression)) - {q.value for q in find_quantities(problem.text, problem.language)}
            implied = implied_constants(problem.text, problem.language) if missing else []
            outcomes.append(missing <= {constant.value for constant in implied})
    return outcomes
