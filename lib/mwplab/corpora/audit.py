"""Listing a corpus's faulty and doubtful rows. Nothing is mended or dropped."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

import regex

from mwplab.corpora.answers import stated_answers
from mwplab.corpora.equation_checks import Found, Severity, equation_findings
from mwplab.corpora.files.spreadsheets import DATE
from mwplab.corpora.problem import Problem
from mwplab.equations.solve import answer_of, same_answer
from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError
from mwplab.text.ambiguity import ambiguity
from mwplab.text.limits import check_problem
from mwplab.text.quantities import find_quantities, implied_constants
from mwplab.text.questions import find_question

KINDS = {
    "empty": "the row has no text",
    "too_large": "the text is past the limits",
    "damaged_text": "characters were lost or garbled when the file was saved",
    "wrong_script": "the text is not in its language's script",
    "duplicate": "the text repeats an earlier row's",
    "no_question": "the text asks nothing",
    "no_quantity": "the text has no number",
    "ambiguous_number": "a number can be read in two ways",
    "no_equation": "other rows have an equation or an answer, and this one has neither",
    "malformed_equation": "the equation can't be read",
    "unsolvable_equation": "the equation has no single solution that we can find",
    "false_equation": "the two sides are numbers, and differ",
    "number_not_in_text": "the sum uses a number that the text neither states nor implies",
    "negative_answer": "the sum comes out below zero, though the text has no negative number",
    "operator_count": "the source's count of operators is not the equation's",
    "answer_not_a_number": "the stated answer holds no number",
    "answer_mismatch": "the stated answer disagrees with the equation",
}

# U+FFFD; a run of question marks, as Excel's plain "CSV" leaves of Indic text; UTF-8 read as Windows-1252.
_DAMAGE = regex.compile(r"\ufffd|\?\?+ \?\?+|à[¤¥¦§¬®¯¶·]|â€|Ã[«§©]")

# Reading a text's numbers takes longer than all the other checks, so these two tell first whether there is any need.
_DIGIT, _GROUPED = regex.compile(r"\d"), regex.compile(r"\d\D\d{3}")


@dataclass(frozen=True)
class Finding:
    id: str
    kind: str
    message: str
    severity: Severity = "fault"  # a fault when the row is wrong, and a note when we merely can't check it


def audit(problems: Iterable[Problem]) -> list[Finding]:
    """Every finding of every row, in the rows' order. `KINDS` says what is looked for."""
    first: dict[str, Problem] = {}
    findings, annotated = [], False
    for problem in problems:
        found = list(_findings(problem))
        earlier = first.setdefault(problem.text, problem)
        if earlier is not problem and problem.text:
            answers = answer_of(earlier.equation), answer_of(problem.equation)
            clash = ", with another answer" if None not in answers and not same_answer(*answers) else ""
            found.append(("duplicate", f"the text repeats that of {earlier.id}{clash}", "fault"))
        if problem.equation or problem.answer:
            annotated = True
        else:
            found.append(("no_equation", "the row has neither an equation nor an answer", "note"))
        findings += [Finding(problem.id, *each) for each in found]
    return [finding for finding in findings if annotated or finding.kind != "no_equation"]


def _findings(problem: Problem) -> Iterator[Found]:
    try:
        check_problem(problem.text, problem.language)
    except InputError as error:
        yield "too_large", str(error), "note"
        return
    yield from _text_findings(problem)
    answer, equation = problem.answer or "", problem.equation or ""
    if answer.startswith(DATE):
        yield "answer_not_a_number", _dated("answer", answer), "fault"
    elif answer and not stated_answers(problem):  # a name may be the right answer, and #DIV/0! can't be
        yield "answer_not_a_number", KINDS["answer_not_a_number"], "fault" if answer.startswith("#") else "note"
    if equation.startswith(DATE):
        yield "malformed_equation", _dated("equation", equation), "fault"
    elif equation:
        yield from equation_findings(problem, equation)


def _dated(role: str, cell: str) -> str:
    return f"the {role} has become a date ({cell.removeprefix(DATE)}); format the column as text and type it again"


def _text_findings(problem: Problem) -> Iterator[Found]:
    text, language = problem.text, get_language(problem.language)
    if not text:
        yield "empty", KINDS["empty"], "fault"
    elif _DAMAGE.search(text):
        yield "damaged_text", "characters were lost or garbled; save the original again as UTF-8", "fault"
    elif language.script and not _letter_of(language.script).search(text) and regex.search(r"\p{L}{4}", text):
        yield "wrong_script", f"the text has no {language.script} letter, as {language.name} would", "fault"
    elif language.has_table:  # without one, we can't tell a task or a number word when we see it
        if "?" not in text and not find_question(text, problem.language):
            yield "no_question", "the text has no question mark or question word", "note"
        if not (_DIGIT.search(text) or find_quantities(text, language.code) or implied_constants(text, language.code)):
            yield "no_quantity", KINDS["no_quantity"], "note"
        if _GROUPED.search(text) and (doubt := ambiguity(text, problem.language)):
            yield "ambiguous_number", doubt, "note"


@cache
def _letter_of(script: str) -> regex.Pattern[str]:
    return regex.compile(rf"\p{{{script}}}")
