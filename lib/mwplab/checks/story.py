"""A problem cut into clauses of words, which is all the parsing that the detectors need."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

import regex

from mwplab.checks.cues import Cues, cues_of
from mwplab.text.quantities import Quantity, find_quantities
from mwplab.text.tokens import sentences, tokens
from mwplab.text.units import Unit, find_units

QUESTION_MARKS = frozenset("?؟？")
_COMMAS = frozenset(",;，،")
# A word whose roles are only these still says who, what or what happened.
_CONTENT_ROLES = frozenset({"loss", "name_endings", "not_names"})


@dataclass(frozen=True, eq=False)
class TaggedWord:
    """A word, a punctuation mark or a whole quantity."""

    text: str
    start: int
    key: str  # folded
    forms: frozenset[str]
    roles: frozenset[str]
    first: bool  # in its sentence
    quantity: Quantity | None = None
    unit: Unit | None = None

    @property
    def is_word(self) -> bool:
        return self.quantity is None and self.text[0].isalpha()

    @property
    def is_content(self) -> bool:
        return self.is_word and self.unit is None and self.roles <= _CONTENT_ROLES

    @property
    def is_number(self) -> bool:
        """Whether it is a quantity, other than a "one" that may only be "a"."""
        return self.quantity is not None and self.quantity.kind != "article"

    def among(self, words: Iterable["TaggedWord"]) -> bool:
        return any(self.forms & other.forms for other in words)


class Clause(list[TaggedWord]):
    def has(self, *roles: str) -> bool:
        return any(word.roles.intersection(roles) for word in self)

    @property
    def numbers(self) -> list[Quantity]:
        return [word.quantity for word in self if word.quantity and word.is_number]

    @property
    def content(self) -> list[TaggedWord]:
        return [word for word in self if word.is_content]

    @property
    def units(self) -> list[Unit]:
        return [word.unit for word in self if word.unit]


class Story:
    def __init__(self, text: str, language: str) -> None:
        self.text, self.language, self.cues = text, language, cues_of(language)
        self.quantities = find_quantities(text, language)
        self.sentences = _sentences(text, language, self.quantities)
        self.words = Clause(word for sentence in self.sentences for word in sentence)
        self.clauses = [clause for sentence in self.sentences for clause in _clauses(sentence)]
        if self.cues.head_final and len(self.words.numbers) == 2:
            self.clauses = [part for clause in self.clauses for part in _unchained(clause, self.cues)]
        asking = [clause for clause in self.clauses if clause.has("ask")]
        marked = [clause for clause in self.clauses if clause[-1].text in QUESTION_MARKS]
        self.question = (asking or marked or [Clause()])[-1]  # empty when nothing is asked
        self.body = [clause for clause in self.clauses if clause is not self.question]
        self.facts = [clause for clause in self.body if clause.numbers]

    @cached_property
    def told(self) -> Clause:
        """Every word outside the question."""
        return Clause(word for clause in self.body for word in clause)

    def mentions(self, word: TaggedWord, words: Iterable[TaggedWord]) -> bool:
        if self.cues.spaced:
            return word.among(words)
        # Chinese words are cut differently from place to place.
        return word.key in "".join(other.key for other in words)

    def compared_with(self, clause: Clause) -> list[TaggedWord]:
        """In a comparison, the words for what is compared against, from the nearest to "than" outwards."""
        places = [place for place, word in enumerate(clause) if "than" in word.roles]
        if not places or (self.cues.than_needs_degree and not clause.has("more", "fewer")):
            return []
        if not self.cues.head_final:
            return list(clause[places[-1] + 1 :])
        suffixed = clause[places[0]].key not in self.cues.entries
        return list(clause[: places[0] + suffixed])[::-1]

    def counted(self, clause: Clause) -> list[TaggedWord]:
        """The words for what a clause's numbers count: "red" and "apples" in "5 more red apples"."""
        words, found = clause[::-1] if self.cues.noun_first else clause, []
        for place, word in enumerate(words):
            if word.is_number:
                following = (w for w in words[place + 1 : place + 4] if not _is_filler(w, self.cues))
                for other in following:
                    if not other.is_content or other.roles & {"loss", "name_endings"}:
                        break
                    found.append(other)
        return found


def _unchained(clause: Clause, cues: Cues) -> list[Clause]:
    """Verb-final languages join clauses with no conjunction: "8 miles having-run 11 miles walked"."""
    places = [place for place, word in enumerate(clause) if word.is_number]
    if len(places) != 2 or places[1] - places[0] < 3 or clause.has("ask", "than"):
        return [clause]
    cut = places[1] - cues.noun_first
    return [Clause(clause[:cut]), Clause(clause[cut:])]


def _is_filler(word: TaggedWord, cues: Cues) -> bool:
    counter = "other" in word.roles and (cues.head_final and "dangling" not in word.roles)
    return counter or bool(word.roles & {"more", "fewer", "classifiers"})


@cache
def _cutter(language: str) -> regex.Pattern[str]:
    entries = sorted(cues_of(language).entries, key=len, reverse=True)
    return regex.compile("(多多少|" + "|".join(map(regex.escape, entries)) + ")")


def _tokens(text: str, language: str) -> Iterator[str]:
    if cues_of(language).spaced:
        yield from tokens(text, language)
        return
    # The segmenter would join a cue word to its neighbour, so the text is cut at cue words first.
    for index, part in enumerate(_cutter(language).split(text)):
        yield from tokens(part, language) if index % 2 == 0 else ["多", "多少"] if part == "多多少" else [part]


def _sentences(text: str, language: str, quantities: list[Quantity]) -> list[Clause]:
    cues, position = cues_of(language), 0
    units = {place: unit for unit in find_units(text, language) for place in range(unit.start, unit.end)}
    pieces: list[tuple[str, int, Quantity | None]] = []
    for quantity in (*quantities, None):
        for token in _tokens(text[position : quantity.start if quantity else None], language):
            position = max(text.find(token, position), position)
            pieces.append((token, position, None))
            position += len(token)
        if quantity:
            pieces.append((quantity.text, quantity.start, quantity))
            position = quantity.end
    ends, position = [], 0
    for sentence in sentences(text, language):
        position = max(text.find(sentence, position), position) + len(sentence)
        ends.append(position)
    found: dict[int, Clause] = {}
    for token, start, quantity in pieces:
        words, key = found.setdefault(sum(end <= start for end in ends), Clause()), cues.fold(token)
        unit = units.get(start)
        roles = cues.roles(key) if unit is None or token == unit.text else frozenset()  # 卢比, rupee, ends in "than"
        words.append(TaggedWord(token, start, key, cues.forms(key), roles, not words, quantity, unit))
    return list(found.values())


def _clauses(sentence: Clause) -> Iterator[Clause]:
    """Cut at commas and conjunctions, but only between parts that each hold a number or ask something."""
    parts = [Clause()]
    for place, word in enumerate(sentence):
        # "5 और" is "five more", and "আৰু কিমান" is "how many more".
        after_number = place > 0 and sentence[place - 1].is_number
        if word.text in _COMMAS or ("joins" in word.roles and not after_number):
            parts.append(Clause())
        parts[-1].append(word)
    telling = [index for index, part in enumerate(parts) if part.numbers or part.has("ask")]
    start = 0
    for index in telling[:-1]:
        yield Clause(word for part in parts[start : index + 1] for word in part)
        start = index + 1
    yield Clause(word for part in parts[start:] for word in part)
