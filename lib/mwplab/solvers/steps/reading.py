"""A problem as the network sees it: its words, with no digits, and what is known of each operand."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from math import log10
from typing import NamedTuple

import numpy as np

from mwplab.solvers.reading.clauses import NUMBER, CuedWord, Outline, read
from mwplab.solvers.reading.operands import Operands, find_operands
from mwplab.solvers.steps.operands import EDITION, MOST_STATED, UNKNOWNS, Operand, list_operands
from mwplab.solvers.steps.states import node_row
from mwplab.text.units import Unit, find_units

# A word's type is its spelling, for the pretrained vector, and the names of the vectors that are learnt for it.
# The first two of those say which word it is, and the rest what sort.
Type = tuple[str, str, str, str, str, str]
WORD_FLAGS, OPERAND_FLAGS = 16, 14
_LARGEST = 1e15


@dataclass(frozen=True)
class Reading:
    operands: list[Operand]
    words: list[Type]
    flags: np.ndarray  # [words, WORD_FLAGS]; the first says whether a word is in the question
    stems: np.ndarray  # a number for each naming word, which its repetitions share; 0 for other words
    kinds: list[Type]  # of each operand
    places: np.ndarray  # [operands, 3]: its word, and the bounds of its clause
    traits: np.ndarray  # [operands, OPERAND_FLAGS]
    nodes: np.ndarray  # the operands as the first rows of a state
    doubts: tuple[float, float]  # the share of the question's nouns that the story lacks; whether it lacks its unit
    spans: list[int]  # where each word starts in the text
    text: str


@lru_cache(maxsize=200_000)
def word_type(word: CuedWord, unit: str, dimension: str) -> Type:
    sort = f"cue {word.cue}" if word.cue else f"ending {word.text[-2:]}"
    return word.text, word.text, f"stem {word.stem}", sort, f"unit {unit}", f"dimension {dimension}"


@lru_cache(maxsize=10_000)
def _number_type(kind: str, name: str, dimension: str) -> Type:
    return "", "", "", f"kind {kind}", f"number {name}", f"dimension {dimension}"


def _size(value: float) -> tuple[float, ...]:
    return value == 1, value < 1, value % 1 > 0, min(log10(abs(value) + 1), 4) / 3


def _float(operand: Operand) -> float:
    return np.nan if operand.value is None else float(max(-_LARGEST, min(operand.value, _LARGEST)))  # type: ignore[arg-type]


def _asked_unit(outline: Outline, units: dict[int, Unit]) -> Unit | None:
    """The question's unit that belongs to no number: the first after the question word, or else the last before."""
    words = outline.words
    free = [at for at in units if at in outline.question and words[at - 1].text != NUMBER]
    after = [at for at in free if at > (outline.asks or 0)]
    return units[after[0]] if after else units[free[-1]] if free else None


class _Story:
    """What the features of both words and operands are worked out from."""

    def __init__(self, found: Operands, language: str) -> None:
        self.text, self.stated = found.text, found.quantities[: found.stated]
        self.values = [float(value) for value in found.values[: found.stated]]
        self.outline = read(found, language)
        self.words, self.question = self.outline.words, self.outline.question
        self.named_units = find_units(self.text, language)
        self.units = {self.word_at(unit.start): unit for unit in self.named_units}  # by word
        self.dimensions = {unit.unit: unit.dimension for unit in self.named_units}
        self.asked_unit = _asked_unit(self.outline, self.units)
        self.asked = {self.words[at].stem for at in self.question if self.words[at].names}
        self.told = {word.stem for at, word in enumerate(self.words) if at not in self.question}
        self.counts = Counter(word.stem for word in self.words if word.names)
        names = [*self.counts, *self.dimensions, *self.dimensions.values()]
        self.ids = {name: number for number, name in enumerate(names, start=1)}

    def word_at(self, start: int) -> int:
        return max(bisect_right(self.outline.starts, start) - 1, 0)

    def dimension(self, unit: str | None) -> str:
        return self.dimensions.get(unit or "", "")


def _word_flags(story: _Story, at: int) -> tuple[bool, ...]:
    word, in_question, unit = story.words[at], at in story.question, story.units.get(at)
    is_first = at == story.outline.sentence[at].start
    return (
        in_question,
        word.names and not in_question and word.stem in story.asked,  # the question names it too
        word.names and in_question and word.stem in story.told,  # the story names it too
        word.is_noun and in_question and word.stem not in story.told,  # only the question names it
        word.names and story.counts[word.stem] > 1,
        not is_first and story.text[story.outline.starts[at]].isupper(),
        at == story.outline.asks,
        unit is not None and story.asked_unit is not None and unit.unit == story.asked_unit.unit,
    )


def _read_words(story: _Story) -> tuple[list[Type], np.ndarray]:
    """Each word's type and flags. A number shows only its kind, its unit, and how it compares with the others."""
    types, flags = [], np.zeros((len(story.words), WORD_FLAGS), np.float32)
    for at, word in enumerate(story.words):
        unit = story.units.get(at)
        types.append(word_type(word, unit.unit, unit.dimension) if unit else word_type(word, "", ""))
    flags[:, :8] = [_word_flags(story, at) for at in range(len(story.words))]
    real = [value for value, one in zip(story.values, story.stated, strict=True) if one.kind != "article"] or [0.0]
    for quantity, value, at in zip(story.stated, story.values, story.outline.places, strict=False):
        types[at] = _number_type(quantity.kind, quantity.unit or "", story.dimension(quantity.unit))
        flags[at, 8:] = (*_size(value), value == max(real), value == min(real), real.count(value) > 1, value == 2)
    return types, flags


class _Place(NamedTuple):
    """Where an operand stands."""

    word: int
    clause: range
    nouns: list[str]  # the stems of what it counts
    around: set[str]  # and of the nouns in its clause


def _place(story: _Story, operand: Operand) -> _Place:
    if operand.start is None:  # an unknown, 1 or 2 belongs to the question
        return _Place(story.question.stop - 1, story.question, [], set())
    at, nouns = story.word_at(operand.start), []
    clause = range(max(at - 2, 0), min(at + 3, len(story.words)))
    if operand.facts and operand.facts[0] < len(story.stated):
        clause, nouns = story.outline.clauses[operand.facts[0]], [word.stem for word in story.outline.noun_after(at)]
    around = {story.words[place].stem for place in clause if story.words[place].is_noun and operand.facts}
    return _Place(at, clause, nouns, around)


def _name(operand: Operand) -> str:
    """A fact's unit, an unknown's letter, or a constant's value."""
    return (operand.unit or "") if operand.facts else getattr(operand.expression, "name", str(operand.value))


def _operand_type(story: _Story, operand: Operand) -> Type:
    name = "" if operand.kind == "count" else _name(operand)
    return _number_type(f"{operand.kind} operand", name, story.dimension(operand.unit))


def _operand_traits(story: _Story, operand: Operand, place: _Place) -> tuple[float, ...]:
    """Its size, and how far its unit, its noun and its clause match the question."""
    value, asked, unit, nouns = _float(operand), story.asked, story.asked_unit, place.nouns
    in_asked_unit = unit is not None and operand.unit == unit.unit
    shared = len(place.around & asked)
    return (
        *((0, 0, 0, 0) if operand.value is None else _size(value)),
        in_asked_unit,
        unit is not None and story.dimension(operand.unit) == unit.dimension and not in_asked_unit,
        bool(operand.facts) and place.word in story.question,
        bool(nouns) and nouns[0] in asked,
        bool(nouns) and nouns[-1] in asked,
        bool(nouns) and asked.isdisjoint(nouns),
        shared / max(len(place.around), 1),
        shared / max(len(asked), 1),
        min(len(place.around - asked), 3) / 3,
        value < 0,
    )


def _first_node(story: _Story, operand: Operand, place: _Place) -> tuple[float, ...]:
    return node_row(
        _float(operand),
        facts=sum(1 << fact for fact in operand.facts),
        unknowns=1 << UNKNOWNS.index(_name(operand)) if operand.value is None else 0,
        noun=story.ids[place.nouns[-1]] if place.nouns else 0,
        unit=story.ids.get(operand.unit or "", 0),
        dimension=story.ids.get(story.dimension(operand.unit), 0),
        sentence=story.outline.sentence[place.word].start + 1 if operand.facts else 0,
        place=place.word + 1 if operand.facts else 0,
        nearby=sum(1 << story.ids[stem] % 50 for stem in place.around) % (1 << 50),
    )


def _doubts(story: _Story) -> tuple[float, float]:
    nouns = [story.words[at].stem for at in story.question if story.words[at].is_noun]
    measured = {story.dimension(quantity.unit) for quantity in story.stated} | {"percent"}
    untold_nouns = sum(stem not in story.told for stem in nouns) / max(len(nouns), 1)
    return untold_nouns, float(story.asked_unit is not None and story.asked_unit.dimension not in measured)


def read_problem(text: str, language: str, edition: int = EDITION) -> Reading | None:
    """None for a text with no number, or with too many."""
    found = find_operands(text, language)
    if not found.quantities or found.stated > MOST_STATED:
        return None
    story = _Story(found, language)
    words, flags = _read_words(story)
    operands = list_operands(story.text, language, story.named_units, edition)
    placed = [(operand, _place(story, operand)) for operand in operands]
    return Reading(
        operands=operands,
        words=words,
        flags=flags,
        stems=np.array([story.ids[word.stem] if word.names else 0 for word in story.words], np.int16),
        kinds=[_operand_type(story, operand) for operand in operands],
        places=np.array([(place.word, place.clause.start, place.clause.stop) for _, place in placed], np.int32),
        traits=np.array([_operand_traits(story, *one) for one in placed], np.float32),
        nodes=np.array([_first_node(story, *one) for one in placed]),
        doubts=_doubts(story),
        spans=story.outline.starts,
        text=story.text,
    )
