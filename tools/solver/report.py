"""The model card's tables: `python -m tools.solver.report [FOLDER]`. They are what `mwplab solve` gives."""

import csv
import sys
from collections.abc import Sequence
from pathlib import Path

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


def school_row(language: str, rows: Sequence[dict[str, str]], model: str | None) -> str:
    """Of the model-written school problems. An unanswerable one has the answer `none`."""
    problems = [Problem("", one["problem"], language, answer=one["answer"]) for one in rows]
    pairs = list(zip(problems, solve_all(problems, model, notify=lambda _: None), strict=True))
    given = [is_right(p, values_of(one.equation)) for p, one in pairs if p.answer != "none" and one.equation]
    declined = sum(p.answer == "none" and not one.equation for p, one in pairs)
    return f"| {language} | {sum(given)} | {len(given) - sum(given)} | {declined} |"


if __name__ == "__main__":
    folder = next(iter(sys.argv[1:]), None)
    print("| test set | problems | best guess | right answers | of the answers given, right |\n|---|---|---|---|---|")
    for name, tests in for_testing().items():
        print(row(name, [p for p in tests if p.equation or p.answer], folder), flush=True)
    lines = Path(__file__).with_name("nine-languages.tsv").read_text("utf-8").splitlines()
    school = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    print("\n| language | right | wrong | unanswerable, declined |\n|---|---|---|---|")
    for code in dict.fromkeys(one["language"] for one in school):
        print(school_row(code, [one for one in school if one["language"] == code], folder))
