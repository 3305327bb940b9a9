"""Reading a row's answer cell."""

from fractions import Fraction

import regex

from mwplab.corpora.problem import Problem
from mwplab.text.quantities import find_quantities


def stated_answers(problem: Problem) -> list[Fraction]:
    """The numbers in the answer cell, such as 9 in `9 (apples)`, `₹1,250` or `x = ४`."""
    answer = regex.sub(r"(?<=\S) ?\([^()]*\)", "", (problem.answer or "")[:200]).replace("–", "-")
    if answer.startswith("#"):  # a spreadsheet's error, such as #DIV/0!
        return []
    if scientific := regex.fullmatch(r"-?[0-9]+(\.[0-9]+)?[eE][-+]?[0-9]{1,2}", answer):
        return [Fraction(scientific[0])]
    return [quantity.value for quantity in find_quantities(regex.sub(r"^-\p{Sc} ?", "-", answer), problem.language)]
