"""Units of measure, and quantities that are written in two of them (HAWP §6.1.2)."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from string import ascii_letters
from typing import Any

import regex

from mwplab.languages.language import TABLES, Language, get_language, read_table, split_entries
from mwplab.runtime.errors import InputError
from mwplab.text.number_words import read_numbers
from mwplab.text.numerals import Reading, format_number
from mwplab.text.phrase_index import PhraseIndex, atoms, entries

_BESIDE = regex.compile(r"[\s\p{Cf}]*[-.个]?[\s\p{Cf}]*")  # "5 kg", "a 5-kg bag", "Rs. 5", "5个小时"
_LATEX = regex.compile(r"\\|\$.*\$")
_MATH = regex.compile(  # a formula between two dollars, which are then no money
    r"(?<![\d\\])\$(?=\S)((?:\\text\{[^{}]*\}|\\[a-z]++|\\\$|[a-z](?![a-z])|[^$\p{L}]){1,80}+)(?<!\s)\$(?!\.?\d)"
)
_MARKUP = regex.compile(r"\\(?:(?:text|mathrm)\{|[(),; ]|(?=[%$]))")


@dataclass(frozen=True)
class Unit:
    """A unit, where a text names it."""

    start: int
    end: int
    text: str
    unit: str  # its English name, as in tables/_units.yaml
    dimension: str  # money, length, weight, volume, time, count or percent
    size: Fraction  # in `base` units
    base: str  # units convert into each other when they share one; each currency is its own
    foreign: bool  # not in everyday use where the language is spoken


@cache
def _definitions() -> dict[str, Any]:
    units = read_table(TABLES / "_units.yaml")["units"]
    return {name: unit | {"size": Fraction(unit["size"])} for name, unit in units.items()}


@cache
def _lexicon(language: Language) -> PhraseIndex[str]:
    own = list(entries(language, "units"))
    if unknown := {name for _, name in own} - {*_definitions(), "none"}:
        raise InputError(f"the {language.name} table has an unknown unit {min(unknown)!r}; see tables/_units.yaml")
    signs = [(sign, name) for name, unit in _definitions().items() for sign in split_entries(unit.get("signs", ""))]
    return PhraseIndex(language, own + signs)


def find_units(text: str, language: str) -> list[Unit]:
    """Every unit that the text names, with a number or not, in order."""
    return list(_units(_without_latex(text), get_language(language)))


@lru_cache(maxsize=64)  # a text's quantities and its constants both need them
def _units(text: str, language: Language) -> list[Unit]:
    found = []
    for name, start, end in _lexicon(language).scan(atoms(text, language)):
        written = text[start:end]
        lone_letter = len(written) == 1 and written in ascii_letters  # m, g and l are units only after a number
        if name == "none" or (lone_letter and not text[max(start - 2, 0) : start].rstrip()[-1:].isdigit()):
            continue
        unit = _definitions()[name]
        foreign = language.has_table and unit.get("regional") == "true" and name not in language.words("local_units")
        found.append(Unit(start, end, written, name, unit["dimension"], unit["size"], unit["base"], foreign))
    return found


def units_of(numbers: Sequence[Reading], text: str, language: Language) -> list[Unit | None]:
    """Each number's unit: the one just after it, or else a currency just before it. Sinhala puts every unit first."""
    text = _without_latex(text)
    if not (units := _units(text, language)):
        return [None] * len(numbers)
    starts, unit_first = [unit.start for unit in units], language.flag("unit_first")
    attached: list[Unit | None] = []
    for number in numbers:
        index = bisect_left(starts, number.end)
        after = [unit for unit in units[index : index + 1] if _BESIDE.fullmatch(text, number.end, unit.start)]
        after = [unit for unit in after if "." not in text[number.end : unit.start]]
        before = [
            unit
            for unit in units[max(index - 1, 0) : index]
            if unit.end <= number.start
            and _BESIDE.fullmatch(text, unit.end, number.start)
            and (unit_first or unit.dimension in ("money", "percent"))
            and not (attached and attached[-1] is unit)
        ]
        # In "3 $5 tickets" the sign belongs to the number that it touches.
        after = [unit for unit in after if len(unit.text) > 1 or unit.start == number.end or not _leads(unit, text)]
        signed = bool(before) and not before[0].text.isalpha() and len(before[0].text) == 1
        percent = bool(after) and after[0].dimension == "percent"
        choices = before + after if (unit_first or signed) and not percent else after + before
        attached.append(choices[0] if choices else None)
    return attached


def _without_latex(text: str) -> str:
    """The text with spaces for the markup that can stand between a number and its unit."""
    return _MARKUP.sub(lambda markup: " " * len(markup[0]), _MATH.sub(r" \1 ", text)) if _LATEX.search(text) else text


def _leads(unit: Unit, text: str) -> bool:
    return unit.dimension == "money" and text[unit.end : unit.end + 2].lstrip()[:1].isdigit()


def merge_units(text: str, language: str) -> str:
    """Write a quantity that is in two units in the larger one: "2 hours 45 minutes" becomes "2.75 hours"."""
    known = get_language(language)
    numbers = read_numbers(text, known)
    runs: list[list[tuple[Reading, Unit]]] = []
    for number, unit in zip(numbers, units_of(numbers, text, known), strict=True):
        if unit is None or number.kind == "time":
            continue
        if runs and _continues(text, runs[-1][-1], (number, unit), known):
            runs[-1].append((number, unit))
        else:
            runs.append([(number, unit)])
    for run in reversed([run for run in runs if len(run) > 1]):
        (first, larger), (last, smallest) = run[0], run[-1]
        total = sum((number.value * unit.size / larger.size for number, unit in run), Fraction(0))
        end = max(last.end, smallest.end)
        kept = text[first.end : max(first.end, larger.end)]
        text = text[: first.start] + format_number(total, language) + kept + text[end:]
    return text


def _continues(text: str, left: tuple[Reading, Unit], right: tuple[Reading, Unit], language: Language) -> bool:
    (number, larger), (rest, smaller) = left, right
    gap = text[max(number.end, larger.end) : min(rest.start, smaller.start)].strip()
    dotted = gap == "." and larger.text.rpartition(".")[2].strip().lower() in language.words("abbreviations")
    return (
        larger.base == smaller.base
        and smaller.size < larger.size
        and (larger.size / smaller.size).denominator == 1  # a month is no whole number of days
        and 0 < rest.value * smaller.size < larger.size
        and number.value.denominator == 1
        and number.value >= 0
        and (not gap or dotted or gap in language.words("joiners"))
    )
