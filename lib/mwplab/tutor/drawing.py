"""Problems that fit a tutor's choices, from the curriculum or from a corpus's pool, in a well-mixed order."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import zip_longest
from typing import TypeVar

from mwplab.equations.parse import expression_of
from mwplab.equations.tree import evaluate, operators, walk
from mwplab.stories.drawing import questions, spread, story_for
from mwplab.stories.filling import LARGEST
from mwplab.stories.frames import Question, frames, skills
from mwplab.stories.story import Story
from mwplab.tutor.sheet import Choices, Item

_TRIES, _MISSES = 8, 2  # for one question: stories to try, and failures to fill it at all, which take longer

T = TypeVar("T")


def in_turn(streams: Iterable[Iterable[T]], rng: random.Random | None = None) -> Iterator[T]:
    """One of each stream, then another of each, and so on. `rng` shuffles each turn."""
    for turn in zip_longest(*streams):
        yield from filter(None, rng.sample(turn, len(turn)) if rng else turn)


def is_plain_sum(equation: str | None, most_steps: int = 2) -> bool:
    """Whether it has a few of the four operations, with every number and step whole and positive."""
    expression = expression_of(equation)
    if expression is None or not 1 <= len(signs := operators(expression)) <= most_steps or set(signs) - set("+-*/"):
        return False
    return all((value := evaluate(node)) > 0 and value.denominator == 1 for node in walk(expression))


def _kind(equation: str | None) -> str:
    signs = operators(expression) if (expression := expression_of(equation)) else []
    return signs[0] if len(signs) == 1 else "several steps"


def _outline(question: Question) -> str:
    """Its equation with any numbers, which shows the operations without the cost of filling the frame."""
    return Story(question, {}, dict.fromkeys(frames()[question.frame].quantities, Fraction(2)), 1).equation


def _groups(
    languages: tuple[str, ...], choices: Choices, rng: random.Random
) -> list[tuple[str | None, list[Question]]]:
    """The questions that take turns, and each group's skill: a class's skills, or else the operations."""
    grade, topic = choices.grade, choices.topic
    fitting = [q for q in questions(grade, choices.skill, topic, languages) if choices.allows(_outline(q))]
    if choices.skill:
        return [(choices.skill, spread(fitting, rng))]
    if grade:
        taught = [skill for skill, grades in skills().items() if grade in grades]
        return [(skill, spread([q for q in fitting if skill in q.skills], rng)) for skill in taught]
    kinds, high = defaultdict(list), choices.ceiling("curriculum") or 0
    # The numbers of a much higher class seldom fit, so its questions come last.
    for question in sorted(spread(fitting, rng), key=lambda q: LARGEST[q.grades[0]] > 10 * high):
        if all(quantity.style == "whole" for quantity in frames()[question.frame].quantities.values()):
            kinds[_kind(_outline(question))].append(question)
    return [(None, group) for group in kinds.values()]


def _told(
    question: Question, skill: str | None, languages: tuple[str, ...], choices: Choices, rng: random.Random
) -> Iterator[Item]:
    """A few stories that ask the question and fit the choices."""
    misses, high = 0, choices.ceiling("curriculum")
    for _ in range(_TRIES):
        story = story_for(question, rng, choices.grade, skill, choices.topic, choices.low, high, languages)
        if story and (skill or is_plain_sum(story.equation, choices.steps or 2)):
            if not choices.misfit(item := Item.from_story(story, languages)):
                yield item
        elif (misses := misses + 1) == _MISSES:
            return


def from_curriculum(languages: tuple[str, ...], choices: Choices) -> Iterator[Item]:
    """Every fitting question once before any comes again, and none more than twice in twenty problems."""
    rng, seen, unfit = random.Random(f"sheet {choices.seed}"), set[str](), set[Question]()

    def stream(skill: str | None, group: list[Question], asked: set[Question]) -> Iterator[Item]:
        for question in (question for question in group if question not in asked):
            asked.add(question)
            told = _told(question, skill, languages, choices, rng)
            if item := next((item for item in told if item.texts[languages[0]] not in seen), None):
                seen.add(item.texts[languages[0]])
                yield item
            else:
                unfit.add(question)

    groups = _groups(languages, choices, rng)
    for _ in range(max(2, (choices.count or 0) // 10)):
        asked = set(unfit)  # shared by the groups, since a question may teach several skills
        yield from in_turn([stream(skill, group, asked) for skill, group in groups], rng)


def _with_new_numbers(items: Sequence[Item], choices: Choices) -> Iterator[Item]:
    """First the stories whose own numbers are near the range: a bicycle for 9 rupees is hard to believe."""
    waiting = list(items)
    for stretch in (False, True):
        items, waiting = waiting, []
        for item in items:
            if (new := item.redrawn(str(choices.seed), choices, stretch)) and not choices.misfit(new):
                yield new
            else:
                waiting.append(item)


def from_pool(pool: Sequence[Sequence[Item]], choices: Choices) -> Iterator[Item]:
    """Every fitting problem once, with operations taking turns. No story comes again until each has come once."""
    rng, kinds = random.Random(f"sheet {choices.seed}"), defaultdict(list)
    for item in in_turn(rng.sample(copies, len(copies)) for copies in rng.sample(pool, len(pool))):
        if choices.allows(item.equation):
            kinds[_kind(item.equation)].append(item)
    return in_turn([_with_new_numbers(items, choices) for items in kinds.values()], rng)
