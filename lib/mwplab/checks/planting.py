"""Planting one known fault in a sound problem, to measure the detectors in any language.

Nothing here uses the detectors' tables or their reading of a story, which would measure them against themselves.
"""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mwplab.corpora.openings import opening_of
from mwplab.corpora.problem import Problem
from mwplab.equations.parse import expression_of
from mwplab.equations.tree import Number, Operation, format_value
from mwplab.languages.language import get_language
from mwplab.text.quantities import Quantity, find_quantities
from mwplab.text.tokens import sentences, tokens
from mwplab.text.units import find_units

_RARE = 0.08  # a name or a thing is in fewer than this share of the problems


@dataclass(frozen=True)
class Planted:
    kind: str
    text: str
    original: Problem


def _put(text: str, start: int, end: int, new: str) -> str:
    return text[:start] + new + text[end:]


class _Planter:
    """A method a kind. Each gives the faulty text, or None if the problem doesn't lend itself to the fault."""

    def __init__(self, problems: Sequence[Problem], seed: int) -> None:
        self.language, self.random = problems[0].language, random.Random(seed)
        texts = [tokens(problem.text, self.language) for problem in problems]
        spread = Counter(word.lower() for words in texts for word in set(words))
        self.rare = {word for word, count in spread.items() if count <= max(_RARE * len(texts), 3)}
        # A name is taken to be a rare word that opens a problem and comes back in its question.
        firsts = {words[0] for words, p in zip(texts, problems, strict=True) if words[:1] and self._asks(p, words[0])}
        self.names = sorted(word for word in firsts if word.lower() in self.rare and word[0].isalpha() and word[1:])
        self.things = sorted({thing for problem in problems if (thing := self._thing(problem))} - set(self.names))
        units = (unit for problem in problems for unit in find_units(problem.text, self.language))
        self.units = sorted({(u.dimension, u.text) for u in units if u.dimension in ("length", "weight", "volume")})

    def _parts(self, problem: Problem) -> tuple[str, str]:
        """The story and its last sentence."""
        cut = problem.text.rfind((sentences(problem.text, self.language) or [""])[-1])
        return problem.text[:cut], problem.text[cut:]

    def _asks(self, problem: Problem, word: str) -> bool:
        story, question = self._parts(problem)
        return bool(story) and word in tokens(question, self.language)

    def _operands(self, problem: Problem, operators: str) -> tuple[Quantity, Quantity] | None:
        """The two numbers of a one-step problem that has no others, in the equation's order."""
        sum_ = expression_of(problem.equation)
        found = [q for q in find_quantities(problem.text, self.language) if q.kind != "article"]
        by_value = {Number(q.value): q for q in found if q.kind == "number"}
        if not isinstance(sum_, Operation) or sum_.operator not in operators or not len(found) == len(by_value) == 2:
            return None
        left, right = (by_value.get(side) if isinstance(side, Number) else None for side in (sum_.left, sum_.right))
        return (left, right) if left and right else None

    def _thing(self, problem: Problem) -> str | None:
        """A rare word beside the first number that the question repeats."""
        if not (operands := self._operands(problem, "+-")) or any(q.unit for q in operands):
            return None
        first = min(operands, key=lambda q: q.start)
        before = get_language(self.language).flag("unit_first")
        beside = tokens(problem.text[: first.start] if before else problem.text[first.end :], self.language)
        near = beside[-1:] if before else beside[:2]
        return next((w for w in near if w.lower() in self.rare and w[0].isalpha() and self._asks(problem, w)), None)

    def _ask_instead(self, problem: Problem, old: str, choices: Sequence[str]) -> str | None:
        story, question = self._parts(problem)
        return story + question.replace(old, self.random.choice(choices), 1) if choices else None

    def _absent(self, words: Sequence[str], problem: Problem) -> list[str]:
        return [word for word in words if word[:3].lower() not in problem.text.lower()]

    def coreference(self, problem: Problem) -> str | None:
        """The question names somebody else."""
        name = tokens(problem.text, self.language)[0]
        if name not in self.names or not self._asks(problem, name):
            return None
        return self._ask_instead(problem, name, self._absent(self.names, problem))

    def misspelling(self, problem: Problem) -> str | None:
        """A letter of a word after the opening is dropped or changed."""
        start = len(opening_of(problem.text, self.language))
        words = [word for word in tokens(problem.text[start:], self.language) if word[1:] and word[0].isalpha()]
        if not words:
            return None
        word = self.random.choice(words)
        place = self.random.randrange(len(word))
        letter = self.random.choice(["", *_letters(words, word[place])])
        place += problem.text.index(word, start)
        return _put(problem.text, place, place + 1, letter)

    def unit(self, problem: Problem) -> str | None:
        """The last mention of the problem's one unit becomes a unit of something else."""
        units = find_units(problem.text, self.language)
        others = [text for dimension, text in self.units if units and dimension != units[0].dimension and text[1:]]
        if len(units) < 2 or len({u.unit for u in units}) > 1 or not others or not self._operands(problem, "+-"):
            return None
        return _put(problem.text, units[-1].start, units[-1].end, self.random.choice(others))

    def unrealistic(self, problem: Problem) -> str | None:
        """The numbers of a subtraction trade places, or a division of things leaves a remainder."""
        if operands := self._operands(problem, "-"):
            first, second = sorted(operands, key=lambda q: q.start)
            text = _put(problem.text, second.start, second.end, first.text)
            return _put(text, first.start, first.end, second.text)
        operands = self._operands(problem, "/")
        if not operands or find_units(problem.text, self.language):
            return None
        whole, parts = operands
        if parts.value < 2 or whole.value % parts.value:
            return None
        more = format_value(whole.value + 1)
        return _put(problem.text, whole.start, whole.end, more)

    def unsolvable(self, problem: Problem) -> str | None:
        """The question asks about another thing, or a number goes missing."""
        thing = self._thing(problem)
        if thing and (text := self._ask_instead(problem, thing, self._absent(self.things, problem))):
            return text
        if not (operands := self._operands(problem, "+-*/")):
            return None
        lost = self.random.choice(operands)
        return _put(problem.text, lost.start, lost.end, "")

    def trivial(self, problem: Problem) -> str | None:
        """In "A has 5, and B has 2 more than A", the question is about A instead of B."""
        story, question = self._parts(problem)
        name = tokens(problem.text, self.language)[0]
        stem, stems = name[:3], {other[:3] for other in self.names}
        asked = [word for word in tokens(question, self.language) if word[:3] in stems and word.lower() in self.rare]
        asked = [word for word in asked if story.count(word[:3]) == 1]
        if name not in self.names or story.count(stem) != 2 or stem in question or len(asked) != 1:
            return None
        text = self._ask_instead(problem, asked[0], [name])
        return text if self._operands(problem, "+-") else None

    def incomplete(self, problem: Problem) -> str | None:
        """The text breaks off somewhere in its second half, with or without a full stop."""
        words = tokens(problem.text, self.language)
        if len(words) < 8:
            return None
        end = 0
        for word in words[: self.random.randrange(len(words) // 2, len(words) - 2)]:
            end = problem.text.index(word, end) + len(word)
        return problem.text[:end] + self.random.choice(["", "."])


def _letters(words: Sequence[str], but: str) -> list[str]:
    return sorted({letter for word in words for letter in word.lower()} - {but.lower()})


def plant(problems: Sequence[Problem], kinds: Sequence[str], each: int = 100, seed: int = 0) -> list[Planted]:
    """Up to `each` faulty copies of the problems for each kind: fewer where few problems lend themselves to it."""
    usable = [problem for problem in problems if problem.text.strip()]
    planter, planted = _Planter(usable, seed), []
    for kind in kinds:
        make: Callable[[Problem], str | None] = getattr(planter, kind)
        copies: list[Planted] = []
        for problem in planter.random.sample(usable, len(usable)):
            if len(copies) < each and (made := make(problem)):
                copies.append(Planted(kind, made, problem))
        planted += copies
    return planted
