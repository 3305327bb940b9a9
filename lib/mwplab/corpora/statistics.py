"""The counts of multiMWP's Table V."""

from collections.abc import Sequence

from mwplab.corpora.problem import Problem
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
