"""A problem as the network sees it: its words, with no digits, and what is known of each operand."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from math import log10

import numpy as np

from mwplab.solvers.reading.clauses import NUMBER, CuedWord, Outline, read
from mwplab.solvers.reading.operands import find_operands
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


def read_problem(text: str, language: str, edition: int = EDITION) -> Reading | None:
    """None for a text with no number, or with too many."""
    found = find_operands(text, language)
    if not found.quantities or found.stated > MOST_STATED:
        return None
    text, stated, outline = found.text, found.quantities[: found.stated], read(found, language)
    words, question, named = outline.words, outline.question, find_units(text, language)

    def word_at(start: int) -> int:
        return max(bisect_right(outline.starts, start) - 1, 0)

    operands, units = list_operands(text, language, named, edition), {word_at(unit.start): unit for unit in named}
    dimensions = {unit.unit: unit.dimension for unit in named}
    asked, asked_unit = {words[at].stem for at in question if words[at].names}, _asked_unit(outline, units)
    told = {word.stem for at, word in enumerate(words) if at not in question}
    counts = Counter(word.stem for word in words if word.names)
    ids = {stem: number for number, stem in enumerate([*counts, *dimensions, *dimensions.values()], start=1)}

    types = [
        word_type(word, *((units[at].unit, units[at].dimension) if at in units else ("", "")))
        for at, word in enumerate(words)
    ]
    flags = np.zeros((len(words), WORD_FLAGS), np.float32)
    flags[:, :8] = [
        (
            at in question,
            word.names and at not in question and word.stem in asked,
            word.names and at in question and word.stem in told,
            word.is_noun and at in question and word.stem not in told,
            word.names and counts[word.stem] > 1,
            at != outline.sentence[at].start and text[outline.starts[at]].isupper(),
            at == outline.asks,
            at in units and asked_unit is not None and units[at].unit == asked_unit.unit,
        )
        for at, word in enumerate(words)
    ]
    values = [float(value) for value in found.values[: found.stated]]
    real = [value for value, quantity in zip(values, stated, strict=True) if quantity.kind != "article"] or [0.0]
    for quantity, value, at in zip(stated, values, outline.places, strict=False):
        types[at] = _number_type(quantity.kind, quantity.unit or "", dimensions.get(quantity.unit or "", ""))
        flags[at, 8:] = (*_size(value), value == max(real), value == min(real), real.count(value) > 1, value == 2)

    kinds, places, traits, nodes = [], [], [], []
    for operand in operands:
        at = question.stop - 1 if operand.start is None else word_at(operand.start)
        fact = operand.facts[0] if operand.facts and operand.facts[0] < len(stated) else None
        near = range(max(at - 2, 0), min(at + 3, len(words)))
        clause = outline.clauses[fact] if fact is not None else question if operand.start is None else near
        nouns = [word.stem for word in outline.noun_after(at)] if fact is not None else []
        around = {words[place].stem for place in clause if words[place].is_noun} if operand.facts else set()
        value, dimension = _float(operand), dimensions.get(operand.unit or "", "")
        unknown = operand.value is None
        name = operand.unit or "" if operand.facts else getattr(operand.expression, "name", str(operand.value))
        kinds.append(_number_type(f"{operand.kind} operand", "" if operand.kind == "count" else name, dimension))
        places.append((at, clause.start, clause.stop))
        is_asked = asked_unit is not None and operand.unit == asked_unit.unit
        traits.append(
            (
                *((0, 0, 0, 0) if unknown else _size(value)),
                is_asked,
                asked_unit is not None and dimension == asked_unit.dimension and not is_asked,
                bool(operand.facts) and at in question,
                bool(nouns) and nouns[0] in asked,
                bool(nouns) and nouns[-1] in asked,
                bool(nouns) and asked.isdisjoint(nouns),
                len(around & asked) / max(len(around), 1),
                len(around & asked) / max(len(asked), 1),
                min(len(around - asked), 3) / 3,
                value < 0,
            )
        )
        nodes.append(
            node_row(
                value,
                facts=sum(1 << fact for fact in operand.facts),
                unknowns=1 << UNKNOWNS.index(name) if unknown else 0,
                noun=ids[nouns[-1]] if nouns else 0,
                unit=ids.get(operand.unit or "", 0),
                dimension=ids.get(dimension, 0),
                sentence=outline.sentence[at].start + 1 if operand.facts else 0,
                place=at + 1 if operand.facts else 0,
                nearby=sum(1 << ids[stem] % 50 for stem in around) % (1 << 50),
            )
        )
    nouns_asked = [words[at].stem for at in question if words[at].is_noun]
    measured = {dimensions.get(quantity.unit or "") for quantity in stated}
    doubts = (
        sum(stem not in told for stem in nouns_asked) / max(len(nouns_asked), 1),
        float(asked_unit is not None and asked_unit.dimension not in {*measured, "percent"}),
    )
    stems = np.array([ids[word.stem] if word.names else 0 for word in words], np.int16)
    arrays = np.array(places, np.int32), np.array(traits, np.float32), np.array(nodes)
    return Reading(operands, types, flags, stems, kinds, *arrays, doubts, outline.starts, text)
