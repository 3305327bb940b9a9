"""What a tutor asks for, and the worksheet that results."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from mwplab.equations.parse import expression_of
from mwplab.equations.tree import Expression, Number, Operation, evaluate, numbers, operators, walk
from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError
from mwplab.stories import drawing
from mwplab.stories.story import Story
from mwplab.stories.telling import tell
from mwplab.text.quantities import Quantity, find_quantities
from mwplab.text.units import find_units
from mwplab.tutor.numbers import redraw

COUNT, MAX_COUNT = 10, 500
MAX_VERSIONS = 40
MAX_NUMBER = 10**12
_SIGNS = str.maketrans("×xX÷:−–", "***//--", ", ")

Tell = Callable[[str], None]


@dataclass(frozen=True)
class Choices:
    """The options of `mwplab worksheet`. A choice left as None doesn't limit the tutor's own problems."""

    count: int | None = None  # None is 10, or all of the tutor's own
    operations: str | None = None
    steps: int | None = None
    low: int = 2
    high: int | None = None  # None is the class's limit, or 100 where no class or skill is chosen
    seed: int = 0
    local_units: bool = False
    native_digits: bool = False
    replace: tuple[int, ...] = ()  # numbers on the sheet; one given twice is replaced twice
    grade: int | None = None
    skill: str | None = None
    topic: str | None = None
    solutions: bool = False
    versions: int = 1
    model: str | None = None  # that continues openings, as in `generate`
    min_confidence: float | None = None  # of a solver's key, as in `solve`
    every_question: bool = False  # of the curriculum, once each and in its order

    def __post_init__(self) -> None:
        if self.count is not None and not 1 <= self.count <= MAX_COUNT:
            raise InputError(f"a sheet can't have {self.count} problems; choose a count from 1 to {MAX_COUNT}")
        if not 1 <= self.versions <= MAX_VERSIONS:
            raise InputError(f"a sheet can't have {self.versions} versions; choose from 1 to {MAX_VERSIONS}")
        if self.operations is not None and not (self.signs and self.signs <= set("+-*/")):
            raise InputError(f'{self.operations[:20]!r} are not operations; choose among "+-*/", in quotes')
        if self.steps is not None and self.steps < 1:
            raise InputError(f"a problem can't have {self.steps} steps; choose 1 or more")
        high = MAX_NUMBER if self.high is None else self.high
        if not 0 <= self.low < high <= MAX_NUMBER:
            raise InputError(
                f"numbers can't run from {self.low:,} to {high:,}; choose a minimum of 0 or more, and a larger maximum"
                f" of at most {MAX_NUMBER:,}"
            )

    @property
    def signs(self) -> set[str]:
        return set((self.operations or "").translate(_SIGNS))

    def ceiling(self, source: str) -> int | None:
        """The largest number for a problem from this source. A class or a skill brings its own."""
        if self.high or self.grade or self.skill or source != "curriculum":
            return self.high
        return max(100, 10 * self.low)

    def allows(self, equation: str | Expression | None) -> bool:
        """Whether it has the chosen operations and steps. None is a problem that has no plain sum."""
        expression = expression_of(equation) if isinstance(equation, str) else equation
        if expression is None:
            return self.operations is None and self.steps is None
        used = operators(expression)
        return self.steps in (None, len(used)) and (self.operations is None or set(used) <= self.signs)

    def misfit(self, item: "Item") -> str | None:
        """Why the problem isn't what was asked for, if it isn't."""
        if not self.allows(item.expression):
            return "it has other operations or steps" if item.expression else "its operations and steps are unknown"
        if not item.lies_within(self.low, self.ceiling(item.source)):
            return "its numbers are out of range"
        foreign = self.local_units and not item.story and any(has_foreign_units(*told) for told in item.texts.items())
        return "it has foreign money or units" if foreign else None


@dataclass(frozen=True)
class Item:
    texts: dict[str, str]  # by language
    equation: str | None  # None where no equation is known that gives the tutor's answer
    answer: Fraction | None  # None where the tutor's answer is not one number
    source: str  # "curriculum", "own" or "generated"
    id: str
    solved: bool = False  # whether the key is a solver's reading, with no tutor behind it
    story: Story | None = None  # of a curriculum problem
    written_answer: str | None = None  # as the tutor gave it
    solvers_equation: bool = False  # so that with other numbers, the key is the solver's and no longer the tutor's
    credit: str | None = None  # as the tutor's file gave it
    doubt: str | None = None
    steps: tuple[tuple[str, str], ...] = ()  # of an opening that a story frame continued

    @classmethod
    def from_story(cls, story: Story, languages: tuple[str, ...]) -> "Item":
        texts = {language: tell(story, language).text for language in languages}
        return cls(texts, story.equation, story.answer, "curriculum", story.question.id, story=story)

    @cached_property
    def quantities(self) -> list[Quantity]:
        return [quantity for language, text in self.texts.items() for quantity in find_quantities(text, language)]

    @cached_property
    def fractions(self) -> set[Fraction]:
        """Those that the text states, as 3/8 or as "three eighths"."""
        if story := self.story:
            given = [name for name in story.question.given if story.frame.quantities[name].style == "fraction"]
            return {story.numbers[name] for name in given if story.numbers[name].denominator > 1}
        return {q.value for q in self.quantities if q.kind in ("fraction", "word") and q.value.denominator > 1}

    @cached_property
    def expression(self) -> Expression | None:
        """The sum, in which a fraction of the text is one number and no division."""

        def is_fraction(top: Fraction, bottom: Fraction) -> bool:
            return bottom != 0 and top / bottom in self.fractions

        def folded(node: Expression) -> Expression:
            match node:
                case Operation("/", Number(top), Number(bottom)) if is_fraction(top, bottom):
                    return Number(top / bottom)
                case Operation("/", Operation("*", left, Number(top)), Number(bottom)) if is_fraction(top, bottom):
                    return Operation("*", folded(left), Number(top / bottom))
                case Operation(operator, left, right):
                    return Operation(operator, folded(left), folded(right))
            return node

        expression = expression_of(self.equation)
        return folded(expression) if expression else None

    def lies_within(self, low: int, high: int | None) -> bool:
        """Whether the numbers that it works with are `low` or more, and no number or step is over `high`."""
        expression, story = self.expression, self.story
        stated = {story.numbers[name] for name in story.question.given} if story else {q.value for q in self.quantities}
        steps = [evaluate(node) for node in walk(expression) if isinstance(node, Operation)] if expression else []
        worked = stated.intersection(numbers(expression)) if expression else stated
        large_enough = low <= 2 or all(value >= low for value in worked)
        return large_enough and (high is None or all(value <= high for value in (self.answer or 0, *stated, *steps)))

    def redrawn(self, seed: str, choices: Choices) -> "Item | None":
        """The same problem with other numbers, or None if no true story was found."""
        low, high = choices.low, choices.ceiling(self.source)
        if self.story:
            return Item.from_story(drawing.redraw(self.story, seed, low=low, high=high), tuple(self.texts))
        draw = random.Random(f"{seed} {self.id}")
        if (new := redraw(self.texts, self.equation or "", draw, low=low, high=high, stretch=True)) is None:
            return None
        renewed = replace(self, texts=new.texts, equation=new.equation, answer=new.answer)
        return replace(renewed, written_answer=None, steps=(), solved=self.solved or self.solvers_equation)


@dataclass(frozen=True)
class Worksheet:
    languages: tuple[str, ...]
    items: list[Item]
    choices: Choices
    title: str | None = None
    notes: tuple[str, ...] = ()  # for the tutor: what was left out or is in doubt, and why
    further: tuple[list[Item], ...] = ()  # the versions after the first

    @property
    def versions(self) -> list[list[Item]]:
        return [self.items, *self.further]


def has_foreign_units(language: str, text: str) -> bool:
    """Whether it has money or measures that are not in everyday use where its language is spoken.

    English is spoken everywhere, so for it the local units are the metric ones and the rupee.
    """
    regional = set(get_language("en").words("local_units")) - {"rupee", "paisa"} if language == "en" else set()
    return any(unit.foreign or unit.unit in regional for unit in find_units(text, language))
