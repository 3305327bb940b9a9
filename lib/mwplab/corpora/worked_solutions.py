"""GSM8K's worked solutions: steps marked `<<16-7=9>>` in a text that ends with `#### 18`."""

import re
from fractions import Fraction

from mwplab.equations.parse import MAX_LENGTH, expression_of
from mwplab.equations.solve import answer_of, same_answer
from mwplab.equations.tree import render

_NUMBER = r"\d{1,40}(?:\.\d{1,40})?|\.\d{1,40}"
_STEP = re.compile(rf"<<([^<>=]+)=\s*(-?(?:{_NUMBER}|\d{{1,40}}/[1-9]\d{{0,40}}))\s*>>")
# GSM8K's mark (also with fewer #), MATH's, and the words with which a chain of thought usually ends.
_MARK = r"(?<!#)#### ?|(?<!\S)#{1,3} ?(?=-?\$?[\d.,/]+$)|\\boxed|\b[Tt]he (?:final )?answer is:? "
_FINAL = re.compile(rf"(?:{_MARK})(?=[^#]{{0,60}}?\d)([^#]{{1,80}})$")


def final_answer(solution: str) -> str | None:
    """What follows `####`, or None if the text is no worked solution."""
    found = _FINAL.search(solution[-200:])
    return re.sub(r"^\{(.*)\}[^}]*$", r"\1", found[1]).strip(" .") if found else None


def chain_equation(solution: str, problem: str) -> str | None:
    """The last step, with earlier steps in place of their results. None unless that comes to the final answer."""
    stated = set(map(Fraction, re.findall(_NUMBER, problem.replace(",", ""))))
    sums: dict[Fraction, str] = {}

    def expanded(number: re.Match[str]) -> str:
        value = Fraction(number[0])
        if value not in sums:
            return number[0]
        # A result that the problem also states is taken for the result once, and then for the problem's number.
        return f"({sums.pop(value) if value in stated else sums[value]})"

    chain = ""
    for step, result in _STEP.findall(solution):
        chain = re.sub(_NUMBER, expanded, step.replace(",", ""))
        if len(chain) > MAX_LENGTH:
            return None
        sums[Fraction(result)] = chain
    expression = expression_of(chain)
    if expression is None or not same_answer(answer_of(chain), answer_of(final_answer(solution))):
        return None
    return f"x = {render(expression)}"
