"""An opening as tokens, each tagged with all that it may be: `mangoes` is a Word, Plural, Food and Goods."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

import regex
from pluralizer import Pluralizer

from mwplab.languages.language import get_language, read_table
from mwplab.text.quantities import find_quantities
from mwplab.text.units import find_units

LANGUAGES = ("en", "hi")
_PIECE = r"(?:[DO]['’](?=\p{L}{3})|\d*)[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)*|['’]s\b|\S"
_CAN = r"(?:watering|tin|oil|milk|petrol|paint) cans?\b(?= (?:holds?|has|have|of|can|contains?|costs?|is|are)\b|\.|$)"
_FOLD = str.maketrans({"़": "", "ँ": "ं", "’": "'"})
_MARKS = {",": "Comma", "'s": "Whose", "'": "Whose", "/": "Slash"} | dict.fromkeys(".।|!", "Stop")
_IDLE = regex.compile(r"(?i)(?<=\d)-(?=\p{L})|/-|(?<=half )an? ")  # in "12-metre", "₹50/-" and "half a litre"
_NUMBER_TAGS = {"time": "Clock", "percent": "Percent", "times": "Multiple"}
_PER = ("a", "an", "per", "प्रति", "/")  # a unit may follow these as it does a number
_ENGLISH = {"one": Pluralizer().singular, "plural": Pluralizer().plural}


@dataclass(frozen=True)
class Token:
    text: str
    tags: frozenset[str] = frozenset()
    facts: Mapping[str, str] = field(default_factory=dict)  # its other forms, its usual numbers, what goes with it
    value: Fraction | None = None
    space: str = " "  # what stands before it


@cache
def grammar(name: str) -> dict[str, Any]:
    """A language's file in this folder, or `kinds`, which the languages share."""
    return read_table(Path(__file__).with_name(f"{name}.yaml"))


def fold(word: str, lower: bool = True) -> str:
    """Without the differences that writers are careless of."""
    return (word.lower() if lower else word).translate(_FOLD)


def inflect(word: str, form: str, language: str) -> str:
    """By the first of the form's rules that applies. A library has most of the rules for English nouns."""
    for old, new in grammar(language)["inflection"].get(form, {}).items():
        if regex.search(old, word):
            return regex.sub(old, new, word, count=1)
    return _ENGLISH[form](word) if language == "en" and form in _ENGLISH else word


def _nouns(language: str) -> Iterator[tuple[str, str, dict[str, str]]]:
    for kind, row in grammar(language)["nouns"].items():
        facts = grammar("kinds")["kinds"][kind]
        for gender, words in zip(("", "_f"), row.split("|"), strict=False):
            tags = f"Known {facts['is']} {'Fem' if gender else ''}"
            for one in words.split():
                many, other = (inflect(one, f"{form}{gender}", language) for form in ("plural", "also_plural"))
                oblique = one if gender else inflect(one, "oblique", language)
                obliques = inflect(one, f"obliques{gender}", language)
                forms = facts | {"one": one, "plural": many, "oblique": oblique, "obliques": obliques}
                yield one, f"{tags} Single {'Plural' * (one == many)} {'Changes' * (one != oblique)}", forms
                yield from ((word, f"{tags} Plural", forms) for word in {many, other} - {one})
                yield from ((word, f"{tags} Obliques", forms) for word in {obliques} - {one})


def _verbs(language: str) -> Iterator[tuple[str, str, dict[str, str]]]:
    """`eat/ate/eaten` gives the forms that the rules would get wrong."""
    names, groups = grammar(language)["verb_forms"].split(), grammar(language).get("verb_tags", {})
    for tags, row in grammar(language)["verbs"].items():
        for entry in row.split():
            given = entry.split("/")
            forms = {name: inflect(given[0], name, language) for name in names} | dict(zip(names, given, strict=False))
            if language == "en" and len(given) == 2:
                forms["participle"] = given[1]
            for name, word in forms.items():
                yield word, f"Verb {tags} {groups.get(name, name.title())}", forms


@cache
def _vocabulary(language: str) -> dict[str, Token]:
    listed = grammar(language)
    entries = [*_nouns(language), *_verbs(language)]
    entries += [(word, tags, {}) for tags, row in listed["words"].items() for word in row.split()]
    known: dict[str, Token] = {}
    for word, tags, facts in entries:
        old = known.get(fold(word), Token(word))
        known[fold(word)] = Token(word, old.tags | set(tags.split()), facts | dict(old.facts))
    for words, facts in listed["scenes"].items():
        meant = {fold(word) for word in words.split()}
        known = {word: Token(word) for word in meant} | known
        for key, token in known.items():
            if meant & {key, fold(token.facts.get("one", "")), fold(token.facts.get("base", ""))}:
                known[key] = replace(token, facts=facts | dict(token.facts))
    return known


def _word(text: str, first: bool, language: str) -> Token:
    if mark := _MARKS.get(fold(text)):
        return Token(text, frozenset({mark}))
    guesses = grammar(language)["guesses"].items()
    guessed = {tag for pattern, tags in guesses if regex.search(pattern, text) for tag in tags.split()}
    found = _vocabulary(language).get(fold(text.removesuffix("."))) or Token(text, frozenset(guessed))
    tags = found.tags | ({"Word"} if regex.search(r"\p{L}", text) and "Grammar" not in found.tags else set())
    if first:  # the capital may be the sentence's, and a name may lack one
        proper = text == "I" or tags & {"Name", "Title"} or not tags & {"Grammar", "Known"}
        text = text[0].upper() + text[1:] if proper else text.lower()
    return replace(found, text=text, tags=tags)


def _number(text: str, value: Fraction, kind: str) -> Token:
    divisors = [str(n) for n in range(2, 13) if value % n == 0 and n < value]
    facts = {"digits": str(value), "part": f"2..{value * 2 // 3}", "divisor": f"[{'|'.join(divisors)}]"}
    plain = "One" if value == 1 else "Num" if value > 0 and (value * 100).denominator == 1 else "Odd"
    tags = {_NUMBER_TAGS.get(kind, plain), "Whole" if value.denominator == 1 else "Part"}
    tags |= {size for size, holds in (("Fraction", 0 < value < 1), ("Few", 1 < value < 7)) if holds}
    return Token(text, frozenset(tags), facts, value)


def _as_toy(token: Token) -> Token:
    """A paper boat carries no passengers, and a toy lion is not alive."""
    if not token.tags & {"Vehicle", "Creature"}:
        return token
    tags = token.tags & {"Word", "Known", "Single", "Plural", "Obliques", "Changes", "Fem"} | {"Goods", "Small"}
    forms = {name: token.facts[name] for name in ("one", "plural", "oblique", "obliques")}
    return replace(token, tags=tags, facts=forms | {"count": "8..30"})


def _numbers(text: str, language: str) -> dict[int, Token]:
    """By where each starts. The grammar adds some that are no quantity to a solver, such as "twice"."""
    found = {q.start: _number(text[q.start : q.end], q.value, q.kind) for q in find_quantities(text, language)}
    for pattern, meaning in grammar(language)["numbers"].items():
        value, kind = meaning.split()
        found |= {m.start(): _number(m[0], Fraction(value), kind) for m in regex.finditer(pattern, text, regex.I)}
    return found


def tokenise(text: str, language: str) -> list[Token]:
    """A number or a unit is one token, however it is written, and a currency's sign comes after its number."""
    numbers = _numbers(text, language)
    units = {unit.start: unit for unit in find_units(text.replace("-", " "), language)}
    abbreviations = "|".join(word for word in get_language(language).words("abbreviations") if word not in ("की", "से"))
    pieces = regex.compile(rf"(?i)(?:{abbreviations})\.(?=.)|{_CAN}|{_PIECE}")
    tokens: list[Token] = []
    end = 0
    while piece := pieces.search(text, end):
        start, last = piece.start(), tokens[-1] if tokens else Token("", frozenset({"Stop"}))
        unit, spaced = units.get(start), " " * (start > end)
        if idle := _IDLE.match(text, start):
            end = idle.end()
            continue
        if number := numbers.get(start):
            token, end = number, start + len(number.text)
        elif unit and (unit.dimension == "money" or last.value or "Money" in last.tags or fold(last.text) in _PER):
            end = max(unit.end, piece.end())
            token = _word(text[start:end], False, language)
            tags = token.tags & {"Period", "When", "Daily"} | {"Unit", unit.dimension.title(), unit.unit.title()}
            token = Token(token.text, tags, {"unit": unit.unit, "name": unit.unit.replace("_", " ")})
        else:
            token, end = _word(piece[0], "Stop" in last.tags, language), piece.end()
        if regex.search(grammar(language)["pretend"], text[:start]):
            token = _as_toy(token)
        leads = token.value and "Money" in last.tags and not (len(tokens) > 1 and tokens[-2].value)
        tokens.insert(len(tokens) - bool(leads), replace(token, space=spaced))
    return tokens
