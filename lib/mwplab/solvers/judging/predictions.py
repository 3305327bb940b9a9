"""A system's predictions on a test set, wherever they were made: their scores, and a paired test of two systems."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

import regex

from mwplab.corpora.answers import stated_answers
from mwplab.corpora.files.predictions import read_predictions, some
from mwplab.corpora.files.spreadsheets import DATE
from mwplab.corpora.problem import Problem
from mwplab.languages.language import get_language
from mwplab.llm.reading import read_reply
from mwplab.metrics import resampling
from mwplab.metrics.intervals import Estimate, paired_test, share
from mwplab.runtime.errors import InputError
from mwplab.solvers.judging.datasets import Dataset
from mwplab.solvers.judging.scoring import gold_answer, is_right, judge, values_of
from mwplab.solvers.models import Notify

Row = Mapping[str, str | None]  # one prediction's `equation`, `answer` or `text`; empty where there is none

_SEPARATOR = regex.compile(r"; ?|, | and ")
_ONE_VALUE = regex.compile(r"(?:[a-z] ?= ?)?[-−]?\p{Sc}? ?[-−]?[\d.][\d.,/:]*(?:[eE][-+]?\d+)?%?")
_WORD = regex.compile(r"[\p{L}\p{M}]{2}|[\\$]")


@dataclass(frozen=True)
class Scores:
    verdicts: dict[str, list[bool]]  # by metric, one a test problem
    overlaps: dict[str, resampling.Score]  # BLEU and the like, for written problems

    @property
    def estimates(self) -> dict[str, Estimate]:
        shares = {metric: share(verdicts) for metric, verdicts in self.verdicts.items()}
        return {metric: score.estimate for metric, score in self.overlaps.items()} | shares

    def as_json(self) -> dict[str, Any]:
        found = self.estimates
        return {
            "problems": found["answered"].n,
            **dict.fromkeys(("answer", "equation_equivalent")),
            **{metric: round(estimate.value, 2) for metric, estimate in found.items()},
            "intervals": {metric: [round(e.low, 2), round(e.high, 2)] for metric, e in found.items()},
            **({"signatures": {name: s.signature for name, s in self.overlaps.items()}} if self.overlaps else {}),
        }


def rows_from_file(
    path: Path, test: Dataset, notify: Notify, column: str | None = None, if_present: bool = False
) -> list[Row]:
    """The file's predictions in the test set's order."""
    tested = [problem.id for problem in test.problems]
    if len(set(tested)) < len(tested):
        raise InputError(f"the languages of {test.corpus.name} share their ids; score one language at a time")
    rows = read_predictions(path, [*test.problems, *test.unsampled, *test.others], column, notify, if_present)
    if outside := len(rows.keys() & {problem.id for problem in test.others}):
        notify(f"{outside:,} rows of {path} are outside the {test.part} part of {test.corpus.name} and are not scored")
    if missing := [one for one in tested if one not in rows]:
        notify(f"{path} has no row for {len(missing):,} problems, which count as wrong: {some(missing)}")
    return [rows.get(one, {}) for one in tested]


def _reply(problem: Problem, cell: str) -> str | None:
    """A problem in another script is often answered in English."""
    is_english = cell.isascii() and get_language(problem.language).script not in ("", "Latin")
    return read_reply(cell, "en" if is_english else problem.language)


def _answer_values(problem: Problem, cell: str) -> list[Fraction]:
    """A number, a list of numbers, or the answer that a whole reply gives."""
    if cell.startswith(DATE):
        return []
    if all(map(_ONE_VALUE.fullmatch, parts := _SEPARATOR.split(cell))):
        values = stated_answers(replace(problem, answer=cell))
        unknowns = len(values_of(problem.equation) or stated_answers(problem))
        if len(values) == len(parts):
            return values if len(set(values)) == 1 or len(values) == unknowns else []  # or it is a hedge
    return values_of(_reply(problem, cell))


def _verdict(problem: Problem, row: Row) -> dict[str, bool]:
    """A stated answer is the system's last word, so it counts even where its equation gives another."""
    equation = row.get("equation")
    if equation and not values_of(equation) and _WORD.search(equation):  # a whole reply
        equation = _reply(problem, equation)
    verdict = judge(problem, equation)
    if values := _answer_values(problem, answer) if (answer := row.get("answer")) else []:
        return verdict | {"answer": is_right(problem, values, written=True), "answered": True}
    return verdict | {"answered": bool(values_of(equation))}


def require_gold(problems: Sequence[Problem], notify: Notify) -> None:
    blank = [p.id for p in problems if gold_answer(p) is None and not stated_answers(p)]
    if len(blank) == len(problems):
        raise InputError("no test problem has an equation or an answer to score against; add a column of either")
    if blank:
        notify(f"{len(blank):,} test problems have no usable equation or answer, and count as wrong: {some(blank)}")


def holds_texts(rows: Sequence[Row]) -> bool:
    return any(row.get("text") for row in rows) and not any("equation" in row or "answer" in row for row in rows)


def score(problems: Sequence[Problem], rows: Sequence[Row]) -> Scores:
    """Every problem is in the denominator. Texts are scored as generated problems, against the test problems."""
    if holds_texts(rows):
        from mwplab.metrics.text_scores import text_scores

        if len(languages := sorted({problem.language for problem in problems})) > 1:
            raise InputError(f"texts are scored in one language, and these are in {some(languages)}; give --language")
        texts = [row.get("text") or "" for row in rows]
        overlaps = text_scores(texts, [problem.text for problem in problems], languages[0])
        return Scores({"answered": list(map(bool, texts))}, overlaps)
    verdicts = [_verdict(problem, row) for problem, row in zip(problems, rows, strict=True)]
    both_have_equations = any(p.equation for p in problems) and any("equation" in row for row in rows)
    metrics = ["answer", *["equation_equivalent", "equation_exact"] * both_have_equations, "answered"]
    return Scores({metric: [one[metric] for one in verdicts] for metric in metrics}, {})


def compare(first: Scores, second: Scores) -> tuple[str, float, float]:
    """The metric that two systems are compared on, the first one's lead in points, and its two-sided p-value."""
    if first.overlaps and second.overlaps:
        found = resampling.compare(first.overlaps["bleu"], second.overlaps["bleu"])
        return "bleu", found.difference.value, found.p
    if first.overlaps or second.overlaps:
        raise InputError("one side holds written problems and the other solutions; compare two of a kind")
    ours, theirs = first.verdicts["answer"], second.verdicts["answer"]
    return "answer", 100 * (sum(ours) - sum(theirs)) / len(ours), paired_test(ours, theirs)
