"""What a question asks for, and whether a story can give it. These rules need no model; asking.yaml has their words."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

import regex

from mwplab.languages.language import read_table
from mwplab.languages.normalise import normalise
from mwplab.solvers.reading.clauses import read
from mwplab.solvers.reading.operands import find_operands
from mwplab.text.quantities import Quantity, find_quantities
from mwplab.text.questions import find_question
from mwplab.text.tokens import sentences
from mwplab.text.units import find_units

_COMMA = regex.compile(r"(?<!\d)[,;،]\s*|[,;،](?!\d)\s*|[，；]")
_TAKING_AWAY = {"loss", "give"}


@cache
def _table() -> dict[str, Any]:
    return read_table(Path(__file__).with_suffix(".yaml"))


@cache
def _compiled(pattern: str) -> regex.Pattern[str]:
    return regex.compile(normalise(pattern), regex.I)


def _says(patterns: dict[str, str], language: str, clauses: Sequence[str]) -> bool:
    return language in patterns and any(map(_compiled(patterns[language]).search, clauses))


def _question(text: str, language: str) -> list[str]:
    """Its clauses."""
    return _COMMA.split(find_question(text, language) or "".join(sentences(text, language)[-1:]))


def asks_for(what: str, text: str, language: str) -> bool:
    """`what` is a section of asking.yaml, such as `clock`. The text is normalised, here and below."""
    return _says(_table()[what], language, _question(text, language))


def wants_no_number(text: str, language: str) -> bool:
    """Who, which, or yes or no. "Who has more, and by how many?" does want one."""
    last_two = [clause for one in sentences(text, language)[-2:] if one[-1] in "?؟？" for clause in _COMMA.split(one)]
    clauses = [*last_two, *_question(text, language)]
    return asks_for("choice", text, language) and not _says(_table()["amount"], language, clauses)


def _stated(text: str, language: str) -> list[Quantity]:
    return [quantity for quantity in find_quantities(text, language) if quantity.kind != "article"]


def untold_matter(text: str, language: str) -> str | None:
    """What is asked for though the story says nothing of it, such as `age` after a count of sheep and goats."""
    asking = [one for one in _question(text, language) if _says(_table()["amount"], language, [one])][-1:]
    for name, matter in _table()["matters"].items():
        if not _says(matter["asked"], language, asking) or len(_stated(asking[0], language)) > 1:
            continue
        if any(unit.dimension != matter["dimension"] for unit in find_units(asking[0], language)):
            continue  # as in "How many hours did she spend?"
        story = text.replace(asking[0], " ")
        measured = {unit.unit for unit in find_units(text, language) if unit.dimension == matter["dimension"]}
        has_unit = any(one.unit in measured or one.kind == "time" for one in find_quantities(text, language))
        has_unit |= any(unit.unit in measured for unit in find_units(story, language))
        has_word = any(_says(matter[key], language, [story]) for key in ("asked", "told"))
        if _stated(story, language) and not has_unit and not has_word:
            return str(name)
    return None


def _takes_too_many(text: str, language: str, answer: Fraction) -> bool:
    """Whether "has 4 and eats 7, how many are left?" was answered with 7 - 4."""
    operands = find_operands(text, language)
    stated = [at for at in range(operands.stated) if operands.quantities[at].kind != "article"]
    if len(stated) != 2 or operands.quantities[stated[1]].value - operands.quantities[stated[0]].value != answer:
        return False
    outline = read(operands, language)
    spans = (outline.clauses[stated[0]], outline.clauses[stated[1]], outline.question)
    held, taken, asked = ({outline.words[at].cue for at in span} for span in spans)
    is_stock = bool(held & {"has", "had"}) and not held & {"left", "now", *_TAKING_AWAY}
    is_taken = bool(taken & _TAKING_AWAY) and not taken & {"need", "total", "had"}
    return is_stock and is_taken and "left" in asked and not asked & {"than", "need", *_TAKING_AWAY}


def is_negative_count(text: str, language: str, answer: Fraction) -> bool:
    """Whether the answer is a count below zero, or only avoids that by turning a subtraction round."""
    if answer >= 0:
        return answer > 0 and _takes_too_many(text, language, answer)
    has_sign = any(quantity.value < 0 or quantity.kind == "time" for quantity in find_quantities(text, language))
    return language in _table()["signed"] and not has_sign and not _says(_table()["signed"], language, [text])
