"""Fresh numbers that keep a story true."""

import math
import random
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, pairwise

import regex

from mwplab.equations.parse import expression_of
from mwplab.equations.renumber import renumbered
from mwplab.equations.tree import EquationError, Expression, Number, Operation, evaluate, numbers, render, walk
from mwplab.languages.language import get_language
from mwplab.text.quantities import Quantity, find_quantities, implied_constants
from mwplab.text.renumber import with_numbers

_TRIES = 300
_YEARS = range(1801, 2100)
# A duration stays on its side of these, so that nobody works 9 days a week or 30 hours a day.
_LANDMARKS = {"second": (60,), "minute": (60,), "hour": (12, 24), "day": (7, 30, 365), "week": (52,), "month": (12,)}
_AFTER_ARTICLE = regex.compile(r"(?i)(?:^|\s)an? \$?$")  # "an 8-page letter" can't become "an 9-page letter"
_NEXT_WORD = regex.compile(r"\s*([\p{L}\p{M}]+)")

_Values = dict[Fraction, Fraction]  # each old number's new value


@dataclass(frozen=True)
class Redrawn:
    texts: dict[str, str]  # by language
    equation: str
    answer: Fraction


def redraw(
    texts: Mapping[str, str],
    equation: str,
    rng: random.Random,
    *,
    low: int = 2,
    high: int | None = None,
    keep: int = 0,
    stretch: bool = False,
) -> Redrawn | None:
    """One problem, in one language or several, with other numbers. None if no true story was found.

    Every step of the sum is positive and has no more decimals than the story's numbers, so divisions are exact. No
    new number is under `low` or 2, and no number, step or answer is over `high`. A new number is from half to twice
    the old one, unless `stretch` lets it go further to fit that range. The numbers keep their order of size if the
    old ones made a true story. Those in the first `keep` characters stay, as do those that `_free` leaves out.
    """
    if (expression := expression_of(equation)) is None:
        return None
    found = {language: find_quantities(text, language) for language, text in texts.items()}
    stated = [quantity for quantities in found.values() for quantity in quantities]
    free = _free(texts, found, expression, keep)
    unchanged = {quantity.value: quantity.value for quantity in stated}
    if high is not None and any(value > high for value in unchanged if value not in free):
        return None
    scale = max((_scale(quantity.value) for quantity in stated if quantity.kind != "word"), default=1)
    windows = {
        value: _window(value, {q.unit for q in stated if q.value == value}, low, high, stretch) for value in free
    }
    if not all(windows.values()):
        return None
    # A story such as "had 3 and lost 5" can only be mended by changing which number is larger.
    order = sorted(unchanged) if _steps_are_positive(expression) else []
    fallback = None
    for _ in range(_TRIES if free else 1):
        drawn = {value: Fraction(rng.choice(window), _scale(value)) for value, window in windows.items()}
        values = unchanged | _made_divisible(expression, drawn, windows)
        if len(set(values.values())) < len(values) or any(values[a] > values[b] for a, b in pairwise(order)):
            continue
        if _is_true(renumbered(expression, values), scale, high):
            fallback = values
            if values != unchanged:
                break
    if fallback is None:
        return None
    new = renumbered(expression, fallback)
    rewritten = {code: with_numbers(text, code, found[code], fallback) for code, text in texts.items()}
    return Redrawn(rewritten, f"x = {render(new)}", evaluate(new))


def _free(
    texts: Mapping[str, str], found: Mapping[str, list[Quantity]], expression: Expression, keep: int
) -> list[Fraction]:
    """The numbers that may change: those in digits that every text states as often as the equation uses them.

    Ones, years, percentages, clock times and facts ("8 legs", "7 days" in a week) are not among them.
    """
    used = Counter(numbers(expression))
    free = set(used)
    for language, text in texts.items():
        counts = Counter(quantity.value for quantity in found[language])
        implied = {constant.value for constant in implied_constants(text, language)}
        # A number that comes from nowhere, or an unused one such as a total, may have been worked out from the others.
        if set(used) - set(counts) - implied - {1} or _holds_a_result(counts, used):
            return []
        fixed = {q.value for q in found[language] if q.start < keep or _is_fixed(q, text, language)}
        free = {value for value in free - fixed - implied if counts[value] == used[value]}
    return sorted(free)


def _holds_a_result(stated: Counter[Fraction], used: Counter[Fraction]) -> bool:
    """Whether an unused number is tied to two others, as 20 is in "of 20 pupils, 12 are girls and 8 are boys"."""
    values = sorted(value for value in stated.elements() if value > 1)
    return any(c in (a + b, a * b) and not all(used[v] for v in (a, b, c)) for a, b, c in combinations(values, 3))


def _is_fixed(quantity: Quantity, text: str, language: str) -> bool:
    value, following = quantity.value, _NEXT_WORD.match(text, quantity.end)
    fixed_counts = tuple(get_language(language).listed("worksheets", "fixed_counts"))
    return (
        quantity.kind != "number"
        or value <= 0
        or value == 1
        or (quantity.unit is None and quantity.text.isdigit() and int(value) in _YEARS and value % 100 != 0)
        or value in _LANDMARKS.get(quantity.unit or "", ())
        or (language == "en" and bool(_AFTER_ARTICLE.search(text[max(quantity.start - 5, 0) : quantity.start])))
        or bool(following and value <= 32 and following[1].lower().startswith(fixed_counts))
    )


def _scale(value: Fraction) -> int:
    """The power of ten that makes a decimal whole, or else the denominator."""
    return next((10**places for places in range(7) if 10**places % value.denominator == 0), value.denominator)


def _window(value: Fraction, units: set[str | None], low: int, high: int | None, stretch: bool) -> range:
    """What a number may become, counted in its last decimal place."""
    scale = _scale(value)
    old, floor = int(value * scale), max(low, 2) * scale if scale == 1 or low > 2 else 1
    ceiling = high * scale if high is not None else max(2 * old + 5, 2 * floor)
    if "year" in units:  # an age that moves far makes a mother of a child
        least, most = math.ceil(old * 0.85), math.floor(old * 1.15) + 1
    else:
        least, most = math.ceil(old / 2), max(2 * old, old + 5)
    if stretch and (old > ceiling or old < floor):
        least, most = floor, ceiling
    for landmark in (mark * scale for unit in units for mark in _LANDMARKS.get(unit or "", ())):
        most = min(most, landmark - 1) if old < landmark else most
    least, most = max(least, floor), min(most, ceiling)
    return range(least, min(most, least + 10**15) + 1)


def _made_divisible(expression: Expression, drawn: _Values, windows: Mapping[Fraction, range]) -> _Values:
    """Round each dividend down to a multiple of its divisor, which chance alone would seldom do."""
    for node in walk(expression):
        if isinstance(node, Operation) and node.operator == "/":
            left, right = node.left, node.right
            if isinstance(left, Number) and isinstance(right, Number) and left.value in drawn and right.value:
                step = drawn.get(right.value, right.value) / _scale(left.value)
                rounded = drawn[left.value] // step * step
                counted = rounded * _scale(left.value)
                if counted.denominator == 1 and int(counted) in windows[left.value]:
                    drawn[left.value] = rounded
    # 2.0 would be printed as 2, and 1.0 as "1 miles".
    return {old: old if _scale(new) == 1 < _scale(old) else new for old, new in drawn.items()}


def _steps(expression: Expression) -> list[Fraction]:
    try:
        return [evaluate(node) for node in walk(expression) if isinstance(node, Operation)]
    except EquationError:
        return []


def _steps_are_positive(expression: Expression) -> bool:
    return min(_steps(expression), default=0) > 0


def _is_true(expression: Expression, scale: int, high: int | None) -> bool:
    steps = _steps(expression)
    exact = all(step > 0 and (step * scale).denominator == 1 for step in steps)
    return bool(steps) and exact and (high is None or max(*steps, *numbers(expression)) <= high)
