"""A problem's quantities: those that it states, and the constants that it takes for granted (HAWP §6.1.3)."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise, permutations

from mwplab.languages.language import TABLES, Language, get_language, read_table, split_entries
from mwplab.text.ambiguity import may_count
from mwplab.text.number_words import read_numbers
from mwplab.text.numerals import Reading, format_number, read_numerals
from mwplab.text.phrase_index import PhraseIndex, atoms, valued_entries
from mwplab.text.units import Unit, find_units, units_of

__all__ = ["Quantity", "find_quantities", "format_number", "implied_constants"]


@dataclass(frozen=True)
class Quantity:
    """A number and its span, which leaves out the unit and any currency or percent sign.

    `kind` is one of:
    - `number`, `fraction`: in digits;
    - `word`: in words, wholly or in part ("2 lakh");
    - `article`: a word for one that is also "a" (एक, një, 一);
    - `percent`: the value is as written, so 20 for "20%", and 100 is an implied constant;
    - `time`: a clock time in hours, so 7.5 for "7:30";
    - `constant`: implied by the word in the span.
    """

    value: Fraction
    start: int
    end: int
    text: str
    kind: str = "number"
    unit: str | None = None


def find_quantities(text: str, language: str) -> list[Quantity]:
    """Every number that the text states, in order. Any text is read; `limits.check_problem` refuses outsize ones."""
    return list(_quantities(text, get_language(language)))


@lru_cache(maxsize=1 << 17)  # the published corpora have about 100,000 rows
def _quantities(text: str, language: Language) -> tuple[Quantity, ...]:
    numbers = [part for number in read_numbers(text, language) for part in _unless_counted(number, text, language)]
    found = []
    for (value, start, end, kind), unit in zip(numbers, units_of(numbers, text, language), strict=True):
        name = unit.unit if unit else None
        found.append(Quantity(value, start, end, text[start:end], "percent" if name == "percent" else kind, name))
    return tuple(found)


def _unless_counted(number: Reading, text: str, language: Language) -> list[Reading]:
    """In "3 250 ml bottles" the 3 may count the bottles, so it is kept apart. `ambiguity` tells the user."""
    if not may_count(number, text, language):
        return [number]
    count, size = divmod(number.value, 1000)
    start = number.start
    return [Reading(Fraction(count), start, start + 1, "number"), Reading(size, start + 2, number.end, "number")]


@cache
def _cues(language: Language, key: str) -> PhraseIndex[tuple[Fraction, ...]]:
    values: dict[str, tuple[Fraction, ...]] = {}
    for phrase, value in valued_entries(language, key):
        values[phrase] = (*values.get(phrase, ()), value)
    return PhraseIndex(language, values.items())


@cache
def _customary() -> dict[tuple[str, ...], list[Fraction]]:
    factors = read_table(TABLES / "_units.yaml")["factors"]
    return {tuple(units.split()): [Fraction(n) for n in split_entries(values)] for units, values in factors.items()}


def _conversions(units: list[Unit]) -> Iterator[tuple[Fraction, Unit]]:
    """The factors between the units that a text names, each with the larger unit."""
    first = {unit.unit: unit for unit in reversed(units)}
    for unit in first.values():
        yield from ((factor, unit) for factor in _customary().get((unit.unit,), []))
    for larger, smaller in permutations(first.values(), 2):
        if larger.base == smaller.base and larger.size > smaller.size:
            exact = [larger.size / smaller.size] if larger.dimension != "time" else []
            factors = _customary().get((larger.unit, smaller.unit), exact)
            yield from ((factor, larger) for factor in factors if factor.denominator == 1)


def implied_constants(text: str, language: str) -> list[Quantity]:
    """Constants that an equation may need, each value once, with the span of the first word that suggests it.

    "Dozen" suggests 12 and "twice" 2. "Hour" suggests 60 only if the text also names minutes or seconds.
    """
    known = get_language(language)
    words, units = atoms(text, known), find_units(text, language)
    cues: list[tuple[int, int, Fraction, str | None]] = [
        (unit.start, unit.end, factor, unit.unit) for factor, unit in _conversions(units)
    ]
    for key in ("constants", "months") if any(unit.unit == "day" for unit in units) else ("constants",):
        cues += [(start, end, value, None) for values, start, end in _cues(known, key).scan(words) for value in values]
    times = [number for number in read_numerals(text, known) if number.kind == "time"] if ":" in text else []
    cues += [(b.start, b.end, Fraction(12), None) for a, b in pairwise(times) if b.value < a.value]  # 9:30 to 1:25
    found: dict[Fraction, Quantity] = {}
    for start, end, value, unit in sorted(cues, key=lambda cue: cue[:3]):
        found.setdefault(value, Quantity(value, start, end, text[start:end], "constant", unit))
    return list(found.values())
