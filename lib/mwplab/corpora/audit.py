"""Listing a corpus's faulty rows. Nothing is mended or dropped."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

import regex

from mwplab.corpora.answers import stated_answers
from mwplab.corpora.problem import Problem
from mwplab.corpora.quantity_cache import quantities_in
from mwplab.equations.parse import Equation, arithmetic, parse, unknowns
from mwplab.equations.solve import answer_of, same_answer, solve_parsed
from mwplab.equations.tree import EquationError, Expression, evaluate, format_value, numbers, operators
from mwplab.languages.language import get_language
from mwplab.languages.normalise import ascii_digits
from mwplab.runtime.errors import InputError
from mwplab.text.limits import check_problem
from mwplab.text.quantities import Quantity, find_quantities, implied_constants
from mwplab.text.questions import find_question
from mwplab.text.units import merge_units

KINDS = {
    "empty": "the row has no text",
    "too_large": "the text is past the limits",
    "damaged_text": "characters were lost or garbled when the file was saved",
    "wrong_script": "the text is not in its language's script",
    "duplicate": "the text repeats an earlier row's",
    "no_question": "the text asks nothing",
    "no_quantity": "the text has no number",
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
_Fault = tuple[str, str]


@dataclass(frozen=True)
class Finding:
    id: str
    kind: str
    message: str


def audit(problems: Sequence[Problem]) -> list[Finding]:
    """Every fault of every row, in the rows' order. `KINDS` says what is looked for."""
    annotated = any(problem.equation or problem.answer for problem in problems)
    first: dict[str, Problem] = {}
    findings = []
    for problem in problems:
        faults = list(_faults(problem))
        earlier = first.setdefault(problem.text, problem)
        if earlier is not problem and problem.text:
            answers = answer_of(earlier.equation), answer_of(problem.equation)
            clash = ", with another answer" if None not in answers and not same_answer(*answers) else ""
            faults.append(("duplicate", f"the text repeats that of {earlier.id}{clash}"))
        if annotated and not (problem.equation or problem.answer):
            faults.append(("no_equation", "the row has neither an equation nor an answer"))
        findings += [Finding(problem.id, kind, message) for kind, message in faults]
    return findings


def _faults(problem: Problem) -> Iterator[_Fault]:
    try:
        check_problem(problem.text, problem.language)
    except InputError as error:
        yield "too_large", str(error)
        return
    quantities = quantities_in(problem.text, problem.language)
    yield from _text_faults(problem, quantities)
    if problem.answer and not stated_answers(problem):
        yield "answer_not_a_number", KINDS["answer_not_a_number"]
    if problem.equation:
        yield from _equation_faults(problem, problem.equation, quantities)


def _text_faults(problem: Problem, quantities: Sequence[Quantity]) -> Iterator[_Fault]:
    text, language = problem.text, get_language(problem.language)
    if not text:
        yield "empty", KINDS["empty"]
    elif _DAMAGE.search(text):
        yield "damaged_text", "characters were lost or garbled; save the original again as UTF-8"
    elif language.script and regex.search(r"\p{L}{4}", text) and not regex.search(rf"\p{{{language.script}}}", text):
        yield "wrong_script", f"the text has no {language.script} letter, as {language.name} would"
    elif language.has_table:  # without one, we can't tell a task or a number word when we see it
        if not find_question(text, problem.language):
            yield "no_question", "the text has no question mark or question word"
        if not quantities and not implied_constants(text, problem.language):
            yield "no_quantity", KINDS["no_quantity"]


def _equation_faults(problem: Problem, equation: str, quantities: Sequence[Quantity]) -> Iterator[_Fault]:
    # A worked sum such as "x = 12 - 5 = 7" is checked link by link.
    sides = [] if regex.search("[,;]", equation) else equation.split("=")
    chained = 2 < len(sides) < 10
    try:
        equations = parse("=".join(sides[:2]) if chained else equation)
        results = [parse(side)[0][1] for side in sides[2:]] if chained else []
    except EquationError as error:
        yield "malformed_equation", str(error)
        return
    try:
        values = list(solve_parsed(equations).values())
        claims = [evaluate(side) for side in [*_numeric_sides(equations), *results]]
    except EquationError as error:
        yield "unsolvable_equation", str(error)
        return
    shown = ", ".join(map(_shown, values))
    if wrong := [claim for claim in claims if not _agrees(claim, values[0])]:
        yield "false_equation", f"the sum gives {shown}, not {_shown(wrong[0])}"
    elif chained:
        yield "malformed_equation", "the equation has two equals signs; leave out the result"
    stated = stated_answers(problem)
    if problem.answer and "%" in problem.answer:
        stated += [value / 100 for value in stated]
    if stated and not any(_agrees(answer, value) for answer in stated for value in values):
        yield "answer_mismatch", f"the answer is {_shown(stated[0])}, but the equation gives {shown}"
    if (worked := arithmetic(equations)) is None or not problem.text:
        return
    if missing := _missing(worked, problem, quantities):
        yield "number_not_in_text", f"the equation has {', '.join(map(_shown, missing))}, which the text lacks"
    if values[0] < 0 and all(quantity.value >= 0 for quantity in quantities):
        yield "negative_answer", f"the equation gives {shown}"
    if problem.operators is not None and problem.operators != (count := len(operators(worked))):
        yield "operator_count", f"the row is labelled with {problem.operators} operators and has {count}"


def _numeric_sides(equations: list[Equation]) -> list[Expression]:
    return list(equations[0]) if len(equations) == 1 and not unknowns(*equations[0]) else []


def _shown(value: Fraction) -> str:
    written = format_value(value)
    return written if len(written) <= 20 or abs(value) > 10**300 else f"{float(value):.10g}"


def _agrees(stated: Fraction, exact: Fraction) -> bool:
    """Equal, or rounded: 3.33 agrees with 10/3, but 3 doesn't, and 2.3 doesn't with 2.25."""
    if same_answer(stated, exact):
        return True
    places = next((n for n in range(16) if 10**n % stated.denominator == 0), 0)
    roundable = places >= 2 or (places == 1 and 100 % exact.denominator != 0)
    return roundable and abs(stated - exact) < Fraction(1, 10**places) and 10**places % exact.denominator != 0


def _missing(worked: Expression, problem: Problem, quantities: Sequence[Quantity]) -> list[Fraction]:
    """The sum's numbers that are in the text in no form: as written, converted, or as part of a fraction or time."""
    text, language, used = problem.text, problem.language, [abs(value) for value in numbers(worked)]
    stated = {abs(quantity.value) for quantity in quantities}
    if stated.issuperset(used) or not (get_language(language).has_table or stated.difference(used)):
        return []
    stated |= {quantity.value for quantity in find_quantities(merge_units(text, language), language)}
    constants = {constant.value for constant in implied_constants(text, language)} - {0}
    if any(quantity.unit in ("cent", "paisa") for quantity in quantities):
        constants.add(Fraction(100))
    known = {Fraction(0), Fraction(1), *stated, *constants}
    known |= {
        value * constant**power for value in {*stated, Fraction(1)} for constant in constants for power in (1, -1)
    }
    for quantity in quantities:
        if quantity.kind in ("fraction", "time", "word"):
            known |= {Fraction(part) for part in regex.findall(r"[0-9]+(?:\.[0-9]+)?", ascii_digits(quantity.text))}
            known |= {Fraction(part) for part in quantity.value.as_integer_ratio()}
    return [value for value in dict.fromkeys(used) if not any(_agrees(value, candidate) for candidate in known)]
