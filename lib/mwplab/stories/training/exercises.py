"""Exercises: terse problems in the ways that textbooks put them, for training only.

They have a frame's words and numbers, but no class and no worked solution, so a situation takes only a line.
"""

import random
import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from mwplab.equations.tree import evaluate, render
from mwplab.stories.filling import cast, draw_numbers
from mwplab.stories.frames import Frame, expression, names_in, read_frame
from mwplab.stories.tables import merged, table
from mwplab.stories.telling import Voice, capitalised, rewritten
from mwplab.stories.training.drafts import Draft
from mwplab.stories.training.scenes import Scene

_TRIES = 300
_UNANSWERABLE = {"?": "other-question", "!": "missing-fact"}  # written in place of a formula
_SENTENCE_END = re.compile(r"(?<=[.।])(?<!Rs\.)(?<!\.m\.) (?!\()")


@dataclass(frozen=True)
class Situation:
    body: str  # empty where each question stands by itself
    questions: tuple[tuple[str, str], ...]  # a formula or equations in x and y, and the words that ask for it

    @property
    def weight(self) -> int:
        """How often it is drawn. One that is set in scenes can be told in far more ways."""
        formulas, words = map("".join, zip(*self.questions, strict=True))
        return max(len(self.questions), 2) * (12 if "<" in formulas else 3 if "<" in self.body + words else 1)


@cache
def _entries() -> dict[str, Any]:
    return merged((Path(__file__).parent / "exercises").glob("*.yaml")).get("exercises", {})


@cache
def frame(name: str) -> Frame:
    entry = _entries()[name]
    numbers = dict(part.strip().split(" = ") for part in entry["numbers"].split(";"))
    return read_frame(
        name, entry | {"numbers": numbers, "words": {"who": "name", "pal": "name"} | entry.get("words", {})}
    )


def _situation(lines: str) -> Situation:
    body, *questions = lines.split("\n  ")
    parted = (question.partition(": ") for question in questions)
    return Situation(body.removeprefix("-").strip(), tuple((formula, words) for formula, _, words in parted))


@cache
def told_in(language: str) -> dict[str, list[Situation]]:
    """Each exercise's situations. One is a line, or `-`, with a line `formula: question` indented under it for each."""
    expand = table(language)["grammar"].get("expand", {})
    texts = {name: rewritten(entry[language], expand) for name, entry in _entries().items() if language in entry}
    return {name: [_situation(lines) for lines in re.split(r"\n(?! )", text.strip())] for name, text in texts.items()}


def _equation(formula: str, name: str, numbers: Mapping[str, Fraction]) -> str:
    quantities = frame(name).quantities
    text = formula if "=" in formula else f"x = {render(expression(formula))}"
    return re.sub(r"\b[a-wz]\b", lambda n: quantities[n[0]].written(numbers[n[0]], bracket=True), text)


def drafts(name: str, situation: Situation, language: str, draw: random.Random) -> list[Draft]:
    """Every question of the situation, with the same words and numbers."""
    exercise = frame(name)
    for _ in range(_TRIES):
        if (words := cast(exercise, {}, None, draw)) and (numbers := draw_numbers(exercise, words, draw)):
            break
    else:
        return []
    voice, found = Voice(language, words, draw.getrandbits(32)), []
    written = {key: exercise.quantities[key].written(value) for key, value in numbers.items()}
    scene, parts = Scene(language, draw), situation.body.split(" & ")  # such parts may come in any order
    body = " ".join(draw.sample(parts, len(parts)))
    for pattern, question in situation.questions:
        formula = scene.filled(pattern)
        if formula != pattern and ((answer := evaluate(expression(formula), numbers)) <= 0 or answer % 1):
            continue  # a formula that is put together from scenes may not suit these numbers
        *statements, asked = _SENTENCE_END.split(capitalised(voice.say(scene.filled(f"{body} {question}"), **written)))
        if formula in _UNANSWERABLE:
            found.append(Draft(language, tuple(statements), asked, None, (), {}, kind=_UNANSWERABLE[formula]))
            continue
        needed = tuple(written[key] for key in dict.fromkeys(names_in(formula)) if key not in "xy")
        present = {slot: word for slot, word in words.items() if f"{{{slot}" in situation.body}
        found.append(Draft(language, tuple(statements), asked, _equation(formula, name, numbers), needed, present))
    return found


def family(name: str, language: str, draw: random.Random, most: int) -> list[Draft]:
    situations = told_in(language)[name]
    (chosen,) = draw.choices(situations, [situation.weight for situation in situations])
    asked = draw.sample(chosen.questions, min(most, len(chosen.questions)))
    return drafts(name, Situation(chosen.body, tuple(asked)), language, draw)
