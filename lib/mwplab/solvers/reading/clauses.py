"""A shallow reading of a problem: its question, and the clause and noun of each quantity. It needs no parser."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import regex

from mwplab.languages.language import Language, get_language
from mwplab.solvers.reading.operands import Operands
from mwplab.text.tokens import sentences, tokens

NUMBER = "#"
_GRAMMAR = frozenset({"stop", "of", "in", "and", "if", "to", "from", "agent", "he", "they", "has", "had"})
_NAMING = frozenset({"", "group", "price", "gain", "loss", "give", "take"})  # classes whose words say what is meant
_VERBS = frozenset({"gain", "loss", "give", "take"})
_SPELLING = str.maketrans({"\u093c": None, "ँ": "ं"})
_ENDING = regex.compile(r"(?<=..)(?:ing|ed|[\p{M}एओयseiyëےیوںا])+$")
_LETTER = regex.compile(r"[\p{L}\p{Sc}]")


class CuedWord(NamedTuple):
    text: str
    stem: str
    cue: str  # its class among the language's `cues`, or ""
    names: bool  # whether it says who, what or when, unlike a function word

    @property
    def is_noun(self) -> bool:
        return self.names and self.cue not in _VERBS

    @property
    def is_cue(self) -> bool:
        return bool(self.cue) and self.cue not in _GRAMMAR


@lru_cache(maxsize=32)
def _cue_table(language: Language) -> dict[str, str]:
    row = {cue: language.listed("cues", cue) for cue in language.section("cues")} or {"and": [",", ";"]}
    return {word.lower().translate(_SPELLING): cue for cue, words in reversed(row.items()) for word in words}


@lru_cache(maxsize=200_000)
def cued_word(token: str, language: Language) -> CuedWord:
    text, table = token.lower().translate(_SPELLING), _cue_table(language)
    prefixes = (text[:length] + "*" for length in range(len(text), 0, -1))
    cue = table.get(text) or next((table[prefix] for prefix in prefixes if prefix in table), "")
    return CuedWord(text, _ENDING.sub("", text)[:6], cue, cue in _NAMING and bool(_LETTER.match(text)))


@dataclass(frozen=True)
class Outline:
    words: list[CuedWord]  # each stated quantity is the one word NUMBER
    starts: list[int]  # of each word, in the text
    sentence: list[range]  # of each word
    places: list[int]  # each operand's word
    clauses: list[range]  # of each operand
    question: range
    asks: int | None  # the question word, in a language whose question words we know

    def noun_after(self, place: int, reach: int = 4) -> list[CuedWord]:
        """The first run of naming words after a place: "red apples" in "5 more red apples"."""
        found: list[CuedWord] = []
        for word in self.words[place + 1 : min(place + 1 + reach, self.sentence[place].stop)]:
            if word.is_noun:
                found.append(word)
            elif (found and word.cue != "of") or word.text == NUMBER or word.cue in ("and", "if"):
                break
        return found[:3]


def _split(operands: Operands, language: str) -> tuple[list[CuedWord], list[int], list[range]]:
    """The words, where each starts in the text, and each one's sentence."""
    text, position, known = operands.text, 0, get_language(language)
    words, starts = [], []
    for quantity in (*operands.quantities[: operands.stated], None):
        for token in tokens(text[position : quantity.start if quantity else None], language):
            position = max(text.find(token, position), position)
            words.append(cued_word(token, known))
            starts.append(position)
            position += len(token)
        if quantity:
            words.append(CuedWord(NUMBER, NUMBER, "", False))
            starts.append(quantity.start)
            position = quantity.end
    bounds, position = {0, len(words)}, 0
    for sentence in sentences(text, language):
        position = max(text.find(sentence, position), position) + len(sentence)
        bounds.add(bisect_right(starts, position - 1))
    return words, starts, [range(a, b) for a, b in pairwise(sorted(bounds)) for _ in range(a, b)]


def _question(words: list[CuedWord], sentence: list[range]) -> tuple[range, int | None]:
    asks = next((place for place in reversed(range(len(words))) if words[place].cue == "ask"), None)
    span = sentence[-1 if asks is None else asks]
    numbers = [place for place in span if words[place].text == NUMBER]
    breaks = [place for place in span if words[place].cue == "if" or words[place].text in ",，،"]
    anchor = span.stop - 1 if asks is None else asks
    # "If ... 5 ..., how many ..." and "How many ... if ... 5 ...": the condition is no part of the question.
    before = [place for place in breaks if numbers and numbers[0] < place < anchor]
    after = [place for place in breaks if numbers and anchor < place < numbers[-1]]
    return range(before[-1] + 1 if before else span.start, after[0] if after else span.stop), asks


def read(operands: Operands, language: str) -> Outline:
    words, starts, sentence = _split(operands, language)
    places = [max(bisect_right(starts, quantity.start) - 1, 0) for quantity in operands.quantities]
    question, asks = _question(words, sentence)
    bounds = {question.start, question.stop, len(words), *(span.start for span in sentence)}
    stated = zip(places, operands.values[: operands.stated], strict=False)
    for (left, first), (right, second) in pairwise(stated):
        if not any(left < bound <= right for bound in bounds):
            joints = [place for place in range(left + 1, right) if words[place].cue in ("and", "if")]
            # A joint straight after the number is "5 और", five more. With no joint, "1 box has 6" stays whole.
            joints = [place for place in joints if place > left + 1] or joints
            if joints or 1 not in (first, second):
                bounds.add(joints[-1] if joints else max(left + 1, min(left + 3, right), right - 2))
    edges = sorted(bounds)
    clauses = [range(*edges[(index := bisect_right(edges, place)) - 1 : index + 1]) for place in places]
    return Outline(words, starts, sentence, places, clauses, question, asks)
