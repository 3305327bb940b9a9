"""Reading a row's answer cell."""

from fractions import Fraction

import regex

from mwplab.corpora.problem import Problem
from mwplab.text.limits import MAX_CHARACTERS
from mwplab.text.quantities import find_quantities

_GLOSS = regex.compile(r"(?<=\S) ?\((?![\d.]+\)[/)]|[\d.]+/[\d.]+\))[^()]*\)")  # but no part of 19((3)/(4))
_WORKING = regex.compile(r"\d ?[-+*/×÷−x] ?\p{Sc}?\d[^=]{0,40}=")
_SIGN = regex.compile(r"^-(?:\p{Sc} ?|\((?=[\d./]+\)$))")  # which belongs to the number in -₹5 and in -(1/3)
_PLAIN = regex.compile(r"-?(0|[1-9][0-9]{0,40})(\.[0-9]{1,2})?|-?[0-9]{1,40}(\.[0-9]{1,40})?[eE][-+]?[0-9]{1,2}")


def stated_answers(problem: Problem) -> list[Fraction]:
    """The numbers in the answer cell, such as 9 in `9 (apples)`, `₹1,250` or `x = ४`. Of working, its last result."""
    answer = (problem.answer or "")[:MAX_CHARACTERS].replace("–", "-")
    if _PLAIN.fullmatch(answer):
        return [Fraction(answer)]
    if answer.startswith("#"):  # a spreadsheet's error, such as #DIV/0!
        return []
    is_working = _WORKING.search(answer)
    answer = _GLOSS.sub("", answer.rpartition("=")[2].strip() if is_working else answer)[:200]
    found = find_quantities(_SIGN.sub("-", answer), problem.language)
    return [quantity.value for quantity in found[: 1 if is_working else None]]
