"""Frames: situations with typed slots, the questions that can be asked of them, and the steps that answer each."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any

from mwplab.equations.parse import parse
from mwplab.equations.tree import Expression, format_value
from mwplab.stories.tables import table

# A step may round down (`a // b`) or to the nearest (`a ~ 10`). Equations have neither, so they use the remainder.
_ROUNDINGS = {r"(\w+) // (\w+)": r"(\1 - \1 % \2) / \2", r"(\w+) ~ (\w+)": r"(\1 + \2 / 2 - (\1 + \2 / 2) % \2)"}


@dataclass(frozen=True)
class Quantity:
    values: str  # choices parted by commas, each a formula or a range such as `10..2*a by 5`
    unit: str = ""  # a slot or a word
    style: str = "whole"  # or fraction, decimal, clock or ratio

    def written(self, value: Fraction, bracket: bool = False) -> str:
        """As a pupil writes it: 12, 2.5, 12.50 for money, 1 3/4, 9:05 or 3 : 4."""
        whole, part = divmod(value, 1)
        if self.style == "clock":
            return f"{whole}:{int(part * 60):02}"
        if self.style == "ratio":
            return f"{value.numerator} : {value.denominator}"
        if part and self.style == "fraction":
            return f"({value})" if bracket else f"{whole} {part}".removeprefix("0 ")
        return f"{float(value):.2f}" if part and self.unit == "rupee" else format_value(value)


@dataclass(frozen=True)
class Question:
    frame: str
    name: str
    skills: tuple[str, ...]  # none for a question that is outside the curriculum, and never drawn
    grades: range
    sentences: tuple[str, ...]  # keys into each language's file, in the order of telling
    steps: tuple[tuple[str, str], ...]  # the quantity that is found, and the formula that finds it
    equations: str = ""  # for algebra, in x and y

    @property
    def id(self) -> str:
        return f"{self.frame}.{self.name}"

    @property
    def asked(self) -> list[str]:
        return [name for name in "xy" if name in names_in(self.equations)] or [self.steps[-1][0]]

    @property
    def given(self) -> list[str]:
        """The quantities that the answer needs and the story states."""
        used = dict.fromkeys(name for _, formula in self.steps for name in names_in(formula))
        return [name for name in used if name not in dict(self.steps)]


@dataclass(frozen=True)
class Frame:
    name: str
    topics: tuple[str, ...]  # none when the topic is that of the words in its slots
    slots: Mapping[str, str]  # roles, `like SLOT`, `SLOT.fact` or `one of WORD...`
    quantities: Mapping[str, Quantity]
    conditions: tuple[str, ...]
    questions: Mapping[str, Question]


def names_in(formula: str) -> list[str]:
    return re.findall(r"\b[a-z]\w*\b(?!\()", formula)  # not lcm( or hcf(


@cache
def expression(formula: str) -> Expression:
    for pattern, exact in _ROUNDINGS.items():
        formula = re.sub(pattern, exact, formula)
    return parse(formula)[0][1]


def _grades(span: str) -> range:
    return range(int(span[0]), int(span[-1]) + 1)


def _columns(row: str) -> list[str]:
    return [column.strip() for column in row.split("|")]


def _question(frame: str, name: str, row: str, quantities: Mapping[str, Quantity]) -> Question:
    skills, grades, sentences, working, *equations = _columns(row)
    written = [step.strip().partition(" = ") for step in working.split(";")]
    steps = tuple((found, formula or quantities[found].values) for found, _, formula in written)
    return Question(frame, name, tuple(skills.split()), _grades(grades), tuple(sentences.split()), steps, *equations)


def read_frame(name: str, entry: Mapping[str, Any]) -> Frame:
    quantities = {key: Quantity(*_columns(row)) for key, row in entry["numbers"].items()}
    questions = {key: _question(name, key, row, quantities) for key, row in entry.get("questions", {}).items()}
    topics, conditions = tuple(entry.get("topics", "").split()), tuple(entry.get("where", ()))
    return Frame(name, topics, entry.get("words", {}), quantities, conditions, questions)


@cache
def frames() -> dict[str, Frame]:
    return {name: read_frame(name, entry) for name, entry in table("frames")["frames"].items()}


def skills() -> dict[str, list[int]]:
    """Each skill, and the classes for which it fills a sheet."""
    return {skill: list(_grades(entry["grades"])) for skill, entry in table("frames")["skills"].items()}
