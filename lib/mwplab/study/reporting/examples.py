"""Real problems in a report: which to show, their English glosses, and their credit."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from mwplab.corpora.problem import Problem
from mwplab.study.reporting.display import say, show_table
from mwplab.study.run import Run


def good_bad_random(scores: Sequence[float], each: int = 2) -> dict[int, str]:
    """The positions of the best and worst scores and of some others, with those labels. Ties are broken at random."""
    shuffled = random.Random(0).sample(range(len(scores)), len(scores))
    ranked = sorted(shuffled, key=lambda row: -scores[row])
    chosen = dict.fromkeys([row for row in ranked[:each] if scores[row] > 0], "good")
    chosen |= dict.fromkeys([row for row in ranked[::-1][:each] if scores[row] < max(scores) or not chosen], "bad")
    return chosen | dict.fromkeys([row for row in shuffled[::-1] if row not in chosen][:each], "at random")


def show_examples(run: Run, problems: Sequence[Problem], columns: Sequence[Mapping[str, Any]]) -> None:
    """A line a problem, with what a model made of it. A corpus that may not be quoted is cited by row id."""
    if not problems:
        return
    corpus, lines = run.corpus(problems[0].corpus), []
    has_gloss = corpus.parallel and any(problem.language != "en" for problem in problems)
    english = {problem.id: problem.text for problem in run.problems(corpus.name, "en")} if has_gloss else {}
    for problem, more in zip(problems, columns, strict=True):
        line = {"example": more.get("example"), "row": problem.id}
        if run.quotes(corpus.name):
            line |= {"problem": problem.text, "in English": english.get(problem.id)}
        lines.append(line | dict(more))
    show_table(pd.DataFrame(lines).dropna(axis=1, how="all"))
    if not run.quotes(corpus.name):
        say(f"This report may not quote {corpus.title}, so it cites rows by id.")
    elif corpus.files:
        say(f"*From {'the model-written sample' if run.profile.sample else corpus.attribution}.*")
