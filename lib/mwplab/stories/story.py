"""A frame with its slots filled and one question chosen. It has no words until it is told."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from mwplab.equations.tree import Expression, Operation, Symbol, render
from mwplab.stories.frames import Frame, Question, expression, frames, names_in
from mwplab.stories.lexicon import Word, words


@dataclass(frozen=True)
class Step:
    name: str  # of the quantity that it finds
    formula: str  # over the names in `Story.numbers`; `//` rounds down and `~` to the nearest multiple
    expression: str  # the same with numbers, in the notation of `mwplab.equations`
    value: Fraction
    unit: str | None  # a word's id


@dataclass(frozen=True)
class Story:
    question: Question
    words: Mapping[str, Word]
    numbers: Mapping[str, Fraction]
    grade: int
    skill: str | None = None
    topic: str | None = None
    wording: int = 0  # seeds the choice among ways to say each sentence
    languages: tuple[str, ...] = ()  # that it was drawn for; its people, money and prices are the first one's

    @property
    def frame(self) -> Frame:
        return frames()[self.question.frame]

    @property
    def answers(self) -> dict[str, Fraction]:
        """By the names in `equation`: x, and y where there are two."""
        return {unknown: self.numbers[name] for unknown, name in zip("xy", self.question.asked, strict=False)}

    @property
    def answer(self) -> Fraction:
        return self.answers["x"]

    @property
    def equation(self) -> str:
        """`x = ...` over the numbers that the story states, or for algebra the equations that it sets up."""
        if self.question.equations:
            return self.substituted(self.question.equations, keep="xy", bracket=True)
        found: dict[str, Expression] = {}
        for name, formula in self.question.steps:
            found[name] = self._nested(expression(formula), found)
        return f"x = {render(found[name])}"

    @property
    def steps(self) -> list[Step]:
        steps = []
        for name, formula in self.question.steps:
            worked, unit = render(self._nested(expression(formula), {})), self.unit(name)
            steps.append(Step(name, formula, worked, self.numbers[name], unit.id if unit else None))
        return steps

    def unit(self, name: str) -> Word | None:
        unit = self.frame.quantities[name].unit
        return self.words.get(unit) or words().get(unit)

    def written(self, name: str, bracket: bool = False) -> str:
        return self.frame.quantities[name].written(self.numbers[name], bracket)

    def substituted(self, formula: str, keep: str = "", bracket: bool = False) -> str:
        stated = set(names_in(formula)) - set(keep)
        return re.sub(r"\b[a-z]\w*", lambda m: self.written(m[0], bracket) if m[0] in stated else m[0], formula)

    def _nested(self, tree: Expression, found: Mapping[str, Expression]) -> Expression:
        if isinstance(tree, Operation):
            return Operation(tree.operator, self._nested(tree.left, found), self._nested(tree.right, found))
        if isinstance(tree, Symbol):  # a Symbol is rendered as it stands, which keeps 9:30 and (3/8) whole
            return found.get(tree.name) or Symbol(self.written(tree.name, bracket=True))
        return tree
