"""What a first step can start from: each stated quantity, the other ways to read it, constants, and two unknowns."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import regex

from mwplab.equations.tree import Expression, Number, Operation, Symbol, evaluate
from mwplab.languages.language import Language, get_language, read_table, split_entries
from mwplab.text.phrase_index import PhraseIndex, atoms
from mwplab.text.quantities import Quantity, find_quantities, implied_constants
from mwplab.text.units import Unit

DATA = Path(__file__).parent / "data"
UNKNOWNS = ("x", "y")
MOST_STATED = 20
EDITION = 2  # saved with a model. Those of the first never met constants.yaml's words outside English and Hindi.
_MOST_EXTRAS = 7  # of other readings, and of constants
_NAMES = regex.compile(r"(?:\p{Lu}\p{Ll}+ ?, )+\p{Lu}\p{Ll}+ ?,? and \p{Lu}")
_CUSTOMARY = {("year", "week"): 52, ("month", "week"): 4, ("month", "day"): 30}


class Operand(NamedTuple):
    expression: Expression
    value: Fraction | None  # None for an unknown
    kind: str  # a quantity's kind, or multiple, share, tenths, converted, compound, constant, count, fixed or unknown
    start: int | None = None  # of the word that gives it
    facts: tuple[int, ...] = ()  # the stated quantities that it uses up, by position
    unit: str | None = None


def _operand(expression: Expression, kind: str, start: int, facts: tuple[int, ...], unit: str | None) -> Operand:
    return Operand(expression, evaluate(expression), kind, start, facts, unit)


def _in_unit(amount: Expression, unit: Unit, wanted: Unit) -> Expression | None:
    if unit.base != wanted.base or unit.size == wanted.size:
        return None
    larger, smaller = (unit, wanted) if unit.size > wanted.size else (wanted, unit)
    factor = Fraction(_CUSTOMARY.get((larger.unit, smaller.unit), larger.size / smaller.size))
    return Operation("*" if larger is unit else "/", amount, Number(factor)) if factor.denominator == 1 else None


def _readings(stated: Sequence[Quantity], units: dict[str, Unit]) -> Iterator[Operand]:
    """20% as 20 / 100, "3 kg 250 g" in either unit, and a quantity in the text's other units."""
    joined = set()
    for at, (first, second) in enumerate(pairwise(stated)):
        larger, smaller = units.get(first.unit or ""), units.get(second.unit or "")
        if larger and smaller and second.value * smaller.size < larger.size and second.start - first.end < 16:
            whole, part = Number(first.value), Number(second.value)
            if larger.size > smaller.size and (down := _in_unit(whole, larger, smaller)):
                up = _in_unit(part, smaller, larger) or part
                joined |= {at, at + 1}
                yield _operand(Operation("+", down, part), "compound", first.start, (at, at + 1), smaller.unit)
                yield _operand(Operation("+", whole, up), "compound", first.start, (at, at + 1), larger.unit)
    for at, quantity in enumerate(stated):
        amount = Number(quantity.value)
        if quantity.kind == "percent":
            yield _operand(Operation("/", amount, Number(Fraction(100))), "share", quantity.start, (at,), None)
        elif quantity.unit == "dozen":
            yield _operand(Operation("*", amount, Number(Fraction(12))), "converted", quantity.start, (at,), None)
        elif quantity.unit in units and at not in joined and quantity.kind != "time":
            for wanted in units.values():
                if converted := _in_unit(amount, units[quantity.unit], wanted):
                    yield _operand(converted, "converted", quantity.start, (at,), wanted.unit)


@cache
def _table() -> dict[str, Any]:
    return read_table(DATA / "constants.yaml")


@cache
def _lexicon(language: Language, key: str) -> PhraseIndex[tuple[Fraction, ...]]:
    listed, values = _table()[key].get(language.code, {}), dict[str, tuple[Fraction, ...]]()
    for value, phrases in ({"0": listed} if isinstance(listed, str) else listed).items():
        for phrase in split_entries(phrases):
            values[phrase] = (*values.get(phrase, ()), Fraction(value))
    return PhraseIndex(language, values.items())


Cued = dict[str, list[tuple[Fraction, int]]]  # by section of constants.yaml: values, and where their words start


def _cued(text: str, language: Language, edition: int) -> Cued:
    words = atoms(text, language) if edition > 1 or language.code in ("en", "hi") else []
    return {
        key: [(value, start) for values, start, _ in _lexicon(language, key).scan(words) for value in values]
        for key in ("multiples", "formulas", "averages", "tenths")
    }


def _tenths(stated: Sequence[Quantity], words: Cued) -> Iterator[Operand]:
    """七折 is 7 tenths of the price, and 85折 is 85 hundredths."""
    for at, quantity in enumerate(stated):
        if any(0 <= start - quantity.end <= 1 for _, start in words["tenths"]):
            whole = Number(Fraction(10 if quantity.value < 10 else 100))
            yield _operand(Operation("/", Number(quantity.value), whole), "tenths", quantity.start, (at,), None)


def _constants(
    text: str, language: Language, stated: Sequence[Quantity], units: dict[str, Unit], words: Cued
) -> list[Operand]:
    cued = [(constant.value, constant.start) for constant in implied_constants(text, language.code)]
    cued += words["formulas"]
    cued += [(Fraction(60), quantity.start) for quantity in stated if quantity.kind == "time"]
    if {"day", "week"} <= units.keys():
        cued.append((Fraction(5), units["week"].start))
    for first, second in pairwise(stated if "hour" in units else ()):
        if not first.unit and not second.unit and 0 < second.value < first.value <= 12:  # from 8 to 2 o'clock
            cued.append((Fraction(12), second.start))
    found = {value: Operand(Number(value), value, "constant", start) for value, start in reversed(cued)}
    count = Fraction(sum(quantity.kind not in ("article", "word") for quantity in stated))
    for _, start in words["averages"][: count > 1]:  # how many numbers the average is taken over
        found[count] = Operand(Number(count), count, "count", start)
    if names := _NAMES.search(text):  # "Asha, Ben and Carl each ..."
        count = Fraction(sum(map(str.isupper, names[0])))
        found[count] = Operand(Number(count), count, "count", names.start())
    return sorted(found.values(), key=lambda operand: operand.start or 0)[:_MOST_EXTRAS]


def list_operands(text: str, language: str, units: Sequence[Unit], edition: int) -> list[Operand]:
    """For a normalised text. A word for one that is also "a" is left to the constant 1."""
    known, stated = get_language(language), find_quantities(text, language)
    named, words = {unit.unit: unit for unit in reversed(units)}, _cued(text, known, edition)
    found = [
        Operand(Number(quantity.value), quantity.value, quantity.kind, quantity.start, (at,), quantity.unit)
        for at, quantity in enumerate(stated)
        if quantity.kind != "article"
    ]
    for at, (value, start) in enumerate(words["multiples"][:_MOST_EXTRAS], start=len(stated)):
        found.append(Operand(Number(value), value, "multiple", start, (at,)))
    found += [reading for reading in _readings(stated, named) if reading.value != 1][:_MOST_EXTRAS]
    found += _tenths(stated, words)
    constants = _constants(text, known, stated, named, words)
    fixed = {Fraction(1), Fraction(2)} - {constant.value for constant in constants}
    found += constants + [Operand(Number(value), value, "fixed") for value in sorted(fixed)]
    return found + [Operand(Symbol(name), None, "unknown") for name in UNKNOWNS]
