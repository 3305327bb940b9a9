"""Model-written problems for classes 1 to 7, in Hindi and English, that no model is trained on.

The `development` part guided the solver's design and helps to fit its confidence. The `blind` part is only scored.
"""

import csv
from zlib import crc32

from mwplab.corpora.problem import Problem
from mwplab.solvers.steps.operands import DATA

PARTS = ("development", "blind")


def textbook_problems(part: str) -> list[Problem]:
    """Each id is the kind of problem and a number, as in `fractions.3`. An unanswerable one has no equation."""
    rows = csv.DictReader((DATA / f"{part}.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    return [
        Problem(
            f"{row['kind']}.{at}", row["text"], row["language"], part, f"x = {row['answer']}" if row["answer"] else None
        )
        for at, row in enumerate(rows, start=1)
    ]


def fits_confidence(problem: Problem) -> bool:
    """Whether this is among the quarter of a public test set that the built-in model's confidence is fitted on."""
    in_part = crc32(f"{problem.corpus} {problem.id}".encode()) % 4 == 0
    return in_part and problem.corpus in ("hawp", "asdiv", "mathcamps")
