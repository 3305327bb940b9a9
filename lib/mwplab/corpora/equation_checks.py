"""The audit's checks of a row's equation against its answer and its text."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from fractions import Fraction
from itertools import permutations
from typing import Literal

import regex

from mwplab.corpora.answers import stated_answers
from mwplab.corpora.problem import Problem
from mwplab.equations.chains import DIVISION, PROPORTION, FalseStepError
from mwplab.equations.parse import Equation, arithmetic, parse, unknowns
from mwplab.equations.solve import answer_of, same_answer, solve_parsed
from mwplab.equations.tree import EquationError, Expression, evaluate, format_value, numbers, operators, walk
from mwplab.languages.normalise import ascii_digits
from mwplab.text.quantities import find_quantities, implied_constants
from mwplab.text.units import merge_units

Severity = Literal["fault", "note"]
Found = tuple[str, str, Severity]  # a kind, a message and a severity

# Words, comparisons and lists. An equation with none of these has no excuse for being unreadable.
_OTHER_NOTATION = regex.compile(r"\p{L}\p{L}|[^\p{Latin}\P{L}]|[<>≤≥≠≈,:!|\\]|\d\s+\d")
_ROUNDED_FRACTION = regex.compile(r"\.\d{3}|\.(?:33|66|67)\b")
_NUMERAL = regex.compile(r"[0-9](?<![0-9][., ]?.|\..)[0-9]*+(?:\.[0-9]++)?+(?![., ][0-9])")  # a whole one
_UNIT_FACTORS = (60, 100, 1000)
_ALIKE = 0.6  # two digits in three


def equation_findings(problem: Problem, equation: str) -> Iterator[Found]:
    try:
        equations = parse(equation)
    except EquationError as error:
        yield _unreadable(equation, error)
        return
    worked = arithmetic(equations)
    try:
        values = solve_parsed(equations)
        claims = (
            [evaluate(side) for side in equations[0]] if len(equations) == 1 and not unknowns(*equations[0]) else []
        )
    except EquationError as error:
        yield "unsolvable_equation", str(error), "fault" if worked and "^" not in operators(worked) else "note"
        return
    value, stated = next(iter(values.values())), stated_answers(problem)
    if wrong := [claim for claim in claims if not _agrees(claim, value)]:
        yield (
            "false_equation",
            f"the sum gives {_shown(value)}, not {_shown(wrong[0])}",
            _gap(wrong[0], value, equation),
        )
    if stated and (severity := _mismatch(problem, stated, equations, values)):
        yield (
            "answer_mismatch",
            f"the answer is {_shown(stated[0])}, but the equation gives {_shown(*values.values())}",
            severity,
        )
    if worked is None or not problem.text or tuple(values) == PROPORTION:
        return
    if missing := _missing(worked, problem):
        message = f"the equation has {_shown(*missing)}, which the text lacks"
        yield "number_not_in_text", message, "fault" if _is_mistyped(missing, worked, problem) else "note"
    if value < 0 and value not in stated and all(q.value >= 0 for q in find_quantities(problem.text, problem.language)):
        yield "negative_answer", f"the equation gives {_shown(value)}", "note"
    if problem.operators is not None and problem.operators != (count := len(operators(worked))):
        yield "operator_count", f"the row is labelled with {problem.operators} operators and has {count}", "note"


def _unreadable(equation: str, error: EquationError) -> Found:
    if isinstance(error, FalseStepError):
        return "false_equation", str(error), "fault"
    if equation.count("(") == equation.count(")") and _OTHER_NOTATION.search(equation):
        return "malformed_equation", str(error), "note"
    # In "x = 12 - 5 = 8" every side but the unknown must be the same number.
    sums = [value for side in equation.split("=")[:10] if (value := answer_of(side)) is not None]
    if equation.count("=") < 2 or len(sums) < 2:
        return "malformed_equation", str(error), "fault"
    if _agrees(sums[-1], sums[0]):
        return "malformed_equation", str(error), "note"
    return "false_equation", f"the sum gives {_shown(sums[0])}, not {_shown(sums[-1])}", "fault"


def _shown(*values: Fraction) -> str:
    def one(value: Fraction) -> str:
        written = format_value(value)
        return (
            written if len(written) <= 8 or value.denominator == 1 or abs(value) > 10**300 else f"{float(value):.10g}"
        )

    return ", ".join(map(one, values))


def _agrees(stated: Fraction, exact: Fraction) -> bool:
    """Equal, or rounded: 3.33 agrees with 10/3, but 3 doesn't, and 2.3 doesn't with 2.25."""
    if stated == exact or same_answer(stated, exact):
        return True
    places = next((n for n in range(16) if 10**n % stated.denominator == 0), 0)
    roundable = places >= 2 or (places == 1 and 100 % exact.denominator != 0)
    return roundable and abs(stated - exact) < Fraction(1, 10**places) and 10**places % exact.denominator != 0


def _gap(stated: Fraction, exact: Fraction, equation: str) -> Severity:
    """Two numbers that differ may both be right: one is rounded, or in another unit, or a third was written 0.333."""
    step = Fraction(1) if stated.denominator == 1 else Fraction(1, 10)
    is_rounded = (stated / step).denominator == 1 != (exact / step).denominator and abs(stated - exact) < step
    is_near = _ROUNDED_FRACTION.search(equation) and abs(stated - exact) <= abs(exact) / 50
    is_converted = any(_agrees(stated, exact * factor) or _agrees(stated, exact / factor) for factor in _UNIT_FACTORS)
    return "note" if is_rounded or is_near or is_converted else "fault"


def _mismatch(
    problem: Problem, stated: list[Fraction], equations: list[Equation], values: dict[str, Fraction]
) -> Severity | None:
    """None if the answer is something that the equation works out."""
    answer, results = problem.answer or "", list(values.values())
    stated = stated + [value / 100 for value in stated if "%" in answer]
    if ratio := regex.fullmatch(r"([\d.]+) ?: ?([\d.]+)", answer):
        stated += filter(None, [answer_of(f"{ratio[1]}/{ratio[2]}")])
    if any(_agrees(one, result) for one in stated for result in results):
        return None
    if tuple(values) == DIVISION:  # how many boxes are needed, if the last isn't full
        return None if results[0] + 1 in stated else "note"
    if tuple(values) == PROPORTION:  # any of its terms may be asked for
        terms = regex.findall(r"[\d.]+", (problem.equation or "").rpartition(";")[2])
        return None if stated[0] in map(answer_of, terms) else "note"
    if arithmetic(equations) is None:  # the problem may ask for x + 2, or for a number whose digits are x and y
        parts = [part for equation in equations for side in equation for part in walk(side) if unknowns(part)]
        if any(evaluate(part, values) in stated for part in parts if all(part not in sides for sides in equations)):
            return None
        if len(stated) != len(values):
            return "note"
    gaps = [_gap(one, result, problem.equation or "") for one in stated for result in results]
    return "note" if "note" in gaps or ":" in answer else "fault"


def _missing(worked: Expression, problem: Problem) -> list[Fraction]:
    """The sum's numbers that are in the text in no form: as written, converted, or as part of a fraction or time."""
    text, language, used = problem.text, problem.language, [abs(value) for value in numbers(worked)]
    if set(map(format_value, used)) <= {"1", *_NUMERAL.findall(ascii_digits(text))}:  # usual, and much quicker to tell
        return []
    quantities = find_quantities(text, language)
    stated = {abs(quantity.value) for quantity in quantities}
    if stated.issuperset(used):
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
    absent = [value for value in dict.fromkeys(used) if value not in known]
    return [value for value in absent if value.denominator == 1 or not any(_agrees(value, other) for other in known)]


def _is_mistyped(missing: list[Fraction], worked: Expression, problem: Problem) -> bool:
    """Whether a number looks like a slip for the one that the sum leaves out, as 254 does for 245.

    Any other may be a constant, or a step that the writer did in their head.
    """
    used, stated = numbers(worked), [quantity.value for quantity in find_quantities(problem.text, problem.language)]
    unused = set(stated) - set(used)
    if len(missing) > 1 or len(unused) != 1 or len(used) != len(stated):
        return False
    steps = {step for a, b in permutations([*stated, Fraction(1)], 2) for step in (a + b, a - b, a * b, a / (b or 1))}
    digits = [format_value(value).strip("0.") for value in (*missing, *unused)]
    is_alike = min(map(len, digits)) > 1 and _ALIKE < SequenceMatcher(None, digits[0], digits[1]).ratio() < 1
    return is_alike and missing[0] not in steps
