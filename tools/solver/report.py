"""The model card's table: `python -m tools.solver.report [FOLDER]`. It is what `mwplab solve` gives by default."""

import sys
from collections.abc import Sequence

from tools.solver.unfamiliar import for_testing

from mwplab.corpora.problem import Problem
from mwplab.solvers.answering import solve_all
from mwplab.solvers.judging.scoring import is_right, values_of


def row(name: str, problems: Sequence[Problem], model: str | None) -> str:
    answers = solve_all(problems, model, notify=lambda _: None)
    sound = [is_right(p, values_of(one.equation or one.guess)) for p, one in zip(problems, answers, strict=True)]
    given = [right for right, one in zip(sound, answers, strict=True) if one.equation]
    shares = (sum(sound) / len(problems), sum(given) / len(problems), sum(given) / max(len(given), 1))
    return f"| {name} | {len(problems):,} | {' | '.join(f'{100 * share:.1f}' for share in shares)} |"


if __name__ == "__main__":
    print("| test set | problems | best guess | right answers | of the answers given, right |\n|---|---|---|---|---|")
    for name, problems in for_testing().items():
        print(row(name, [p for p in problems if p.equation or p.answer], next(iter(sys.argv[1:]), None)), flush=True)
