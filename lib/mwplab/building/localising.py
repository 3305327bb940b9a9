"""Giving an English problem local names, money, units, foods and festivals (HAWP §4.2.1). No number changes."""

import random
import unicodedata
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

import regex
import yaml
from babel.core import get_global
from babel.numbers import get_currency_name, get_territory_currencies

from mwplab.corpora.files.columns import Columns
from mwplab.corpora.files.formats import read_records
from mwplab.runtime.errors import InputError
from mwplab.stories.setting import setting
from mwplab.stories.tables import languages
from mwplab.text.quantities import find_quantities, implied_constants

_WORD = regex.compile(r"[\p{L}&]+")
_AMOUNT = regex.compile(r"\$ ?(\d+(?:[.,]\d+)*|\.\d+)((?: (?:thousand|million|billion))?)(?: dollars?\b)?")
_SOUTH_ASIA = ("IN", "NP", "BD")  # where a language with no curriculum can borrow the shared names


@cache
def _foreign() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name("localisation.yaml").read_bytes()))


def read_swaps(path: Path) -> dict[str, str]:
    """A user's table, with the columns `from` and `to`."""
    records = read_records(path, Columns({"text": "from", "to": "to"}))
    for record in records:
        if not (record.cells["text"] and record.cells["to"]):
            raise InputError(f"{record.place}: fill in both from and to, or remove the row")
    return {record.cells["text"]: record.cells["to"] for record in records}


def _plain(name: str) -> str:
    """Kavitā as Kavita, which a translation model is likelier to know."""
    return regex.sub(r"\p{M}", "", unicodedata.normalize("NFD", name))


@cache
def _pattern(words: tuple[str, ...]) -> regex.Pattern[str]:
    """Whole words, but a sign such as $ may touch its number."""
    return regex.compile(r"(?<![\p{L}&])(?:\L<words>)(?:(?<!\p{L})|(?![\p{L}&]))", words=words)


def _swapped(text: str, swaps: Mapping[str, str]) -> str:
    """A word keeps its capital. It stays if the text already has its stand-in, or two things would become one."""
    swaps = {old[0].upper() + old[1:]: new[0].upper() + new[1:] for old, new in swaps.items()} | dict(swaps)
    found = dict.fromkeys(_pattern(tuple(swaps)).findall(text)) if swaps else {}
    stems = {word.casefold().removesuffix("s") for word in _WORD.findall(text)}
    taken: dict[str, str] = {}
    for old in found:
        stem, kind = swaps[old].casefold().removesuffix("s"), old.casefold()[:3]
        if stem not in stems and taken.setdefault(stem, kind) == kind:
            found[old] = swaps[old]
    return _pattern(tuple(swaps)).sub(lambda old: found[old[0]] or old[0], text) if found else text


def _values(text: str) -> list[object]:
    """The numbers that it states, and those that a word such as "dozen" implies."""
    implied = [constant for constant in implied_constants(text, "en") if constant.unit in (None, "dozen")]
    return [quantity.value for quantity in find_quantities(text, "en") + implied]


class Localiser:
    """For one language. The user's `swaps` come first, and the built-in ones take what is left of an English text."""

    def __init__(self, language: str, swaps: Mapping[str, str] | None = None, built_in: bool = True) -> None:
        self._swaps, self._built_in = dict(swaps or {}), built_in
        code, _, region = language.partition("-")
        country = region.upper() or get_global("likely_subtags").get(code, "").rpartition("_")[2]
        self._things: dict[str, str] = {}
        for countries, things in _foreign()["things"].items():
            self._things |= things if country in countries.split() else {}
        self._money = [
            [get_currency_name(currency, count, "en").split()[-1] for count in (1, 2)]
            for currency in get_territory_currencies(country)[:1]
        ]
        people = setting((code,)).people if code in languages() else setting().people * (country in _SOUTH_ASIA)
        self._people = {sex: [_plain(one.id) for one in people if one.facts["gender"] == sex] for sex in "fm"}
        self._genders = {name: sex for sex, names in _foreign()["names"].items() for name in names.split()}

    def __call__(self, text: str) -> str:
        """A step that would change the text's numbers is skipped, so that its equation stays true."""
        built_in = (self._names, self._currency, self._units, partial(_swapped, swaps=self._things))
        for step in (partial(_swapped, swaps=self._swaps), *built_in * self._built_in):
            if (changed := step(text)) != text and _values(changed) == _values(text):
                text = changed
        return text

    def _names(self, text: str) -> str:
        words, rng = dict.fromkeys(_WORD.findall(text)), random.Random(text)
        free = {sex: [name for name in names if name not in words] for sex, names in self._people.items()}
        chosen = {}
        for name in (word for word in words if word in self._genders and word not in self._swaps.values()):
            if names := free[self._genders[name]]:
                chosen[name] = names.pop(rng.randrange(len(names)))
        return _WORD.sub(lambda word: chosen.get(word[0], word[0]), text)

    def _currency(self, text: str) -> str:
        words, money = set(_WORD.findall(text.casefold())), _foreign()["money"]
        if not self._money or not words.isdisjoint(money["unless"].split()):
            return text
        [(one, many)] = self._money
        swaps = {"dollar": one, "dollars": many}
        if words & {"cent", "cents"}:
            if one not in money["hundredths"]:
                return text
            swaps |= zip(("cent", "cents"), money["hundredths"][one], strict=True)
        return _swapped(_AMOUNT.sub(lambda cost: f"{cost[1]}{cost[2]} dollar" + "s" * (cost[0] != "$1"), text), swaps)

    def _units(self, text: str) -> str:
        words = set(_WORD.findall(text.casefold()))
        for unit in _foreign()["units"]:
            if words.isdisjoint(unit["unless"].split()) and not words.isdisjoint(unit["swap"]):
                text = _swapped(text, unit["swap"])
        return text
