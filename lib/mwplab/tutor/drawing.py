"""Problems that fit a tutor's choices, from the curriculum, in a well-mixed order."""

import math
import random
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import zip_longest
from typing import TypeVar

from mwplab.equations.parse import expression_of
from mwplab.equations.tree import operators
from mwplab.stories.drawing import questions, spread, story_for
from mwplab.stories.filling import LARGEST
from mwplab.stories.frames import Question, frames, skills
from mwplab.stories.story import Story
from mwplab.tutor.sheet import COUNT, Choices, Item

_TRIES, _MISSES = 8, 2  # for one question: stories to try, and failures to fill it at all, which take longer

T = TypeVar("T")


def in_turn(streams: Iterable[Iterable[T]], rng: random.Random | None = None) -> Iterator[T]:
    """One of each stream, then another of each, and so on. `rng` shuffles each turn."""
    for turn in zip_longest(*streams):
        yield from filter(None, rng.sample(turn, len(turn)) if rng else turn)


def _is_plain_sum(question: Question, most_steps: int) -> bool:
    """Whether it has a few of the four operations, on whole numbers."""
    signs = operators(expression) if (expression := expression_of(_outline(question))) else []
    whole = all(quantity.style == "whole" for quantity in frames()[question.frame].quantities.values())
    return whole and 1 <= len(signs) <= most_steps and set(signs) <= set("+-*/") and "percent" not in question.skills


def _kind(equation: str | None) -> str:
    signs = operators(expression) if (expression := expression_of(equation)) else []
    return signs[0] if len(signs) == 1 else "several steps"


def _outline(question: Question) -> str:
    """Its equation with any numbers, which shows the operations without the cost of filling the frame."""
    return Story(question, {}, dict.fromkeys(frames()[question.frame].quantities, Fraction(2)), 1).equation


def _groups(languages: tuple[str, ...], choices: Choices) -> dict[tuple[str | None, str], list[Question]]:
    """The questions that take turns, by their skill and their kind: a class's skills, or else the operations."""
    groups = defaultdict[tuple[str | None, str], list[Question]](list)
    taught = [skill for skill, grades in skills().items() if choices.grade in grades]
    fitting = [
        q for q in questions(choices.grade, choices.skill, choices.topic, languages) if choices.allows(_outline(q))
    ]
    for question in spread(fitting, random.Random(0)):
        if skill := choices.skill or next((skill for skill in question.skills if skill in taught), None):
            groups[skill, ""].append(question)
        elif not choices.grade and _is_plain_sum(question, choices.steps or 2):
            groups[None, _kind(_outline(question))].append(question)
    return groups


def _dealt(group: list[Question], choices: Choices, share: int) -> list[Question]:
    """Each seed starts where the one before it left off, so that a run of sheets repeats as few stories as it can."""
    high = choices.ceiling("curriculum")
    # The numbers of a much higher class seldom fit, so its questions come last.
    seldom = deque(question for question in group if high and LARGEST[question.grades[0]] > 5 * high)
    likely = deque(question for question in group if question not in seldom)
    for deck in (likely, seldom):
        deck.rotate(-choices.seed * share)
    return [*likely, *seldom]


def _told(
    question: Question, skill: str | None, languages: tuple[str, ...], choices: Choices, rng: random.Random
) -> Iterator[Item]:
    """A few stories that ask the question and fit the choices."""
    misses, high = 0, choices.ceiling("curriculum")
    for _ in range(_TRIES):
        story = story_for(question, rng, choices.grade, skill, choices.topic, choices.low, high, languages)
        if story:
            if not choices.misfit(item := Item.from_story(story, languages)):
                yield item
        elif (misses := misses + 1) == _MISSES:
            return


def from_curriculum(languages: tuple[str, ...], choices: Choices) -> Iterator[Item]:
    """Every fitting question once before any comes again, and none more than twice in twenty problems."""
    rng, seen, unfit = random.Random(f"sheet {choices.seed}"), set[str](), set[Question]()

    def stream(skill: str | None, group: list[Question]) -> Iterator[Item]:
        for question in (question for question in group if question not in unfit):
            told = _told(question, skill, languages, choices, rng)
            if item := next((item for item in told if item.texts[languages[0]] not in seen), None):
                seen.add(item.texts[languages[0]])
                yield item
            else:
                unfit.add(question)

    groups, count = _groups(languages, choices), choices.count or COUNT
    decks = [(skill, _dealt(group, choices, math.ceil(count / len(groups)))) for (skill, _), group in groups.items()]
    for _ in range(max(2, count // 10)):
        yield from in_turn([stream(skill, deck) for skill, deck in decks], rng)


def every_question(languages: tuple[str, ...], choices: Choices) -> Iterator[Item]:
    """One story for each, in the order of the curriculum's files, for someone who checks a language."""
    rng = random.Random(f"sheet {choices.seed}")
    for question in questions(choices.grade, choices.skill, choices.topic, languages):
        tries = (
            story_for(question, rng, choices.grade, choices.skill, choices.topic, languages=languages)
            for _ in range(_TRIES)
        )
        if story := next(filter(None, tries), None):
            yield Item.from_story(story, languages)
