"""Drawing problems by class, skill and topic."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from mwplab.runtime.errors import InputError
from mwplab.stories.filling import LARGEST, cast, fill, suitable
from mwplab.stories.frames import Question, frames, skills
from mwplab.stories.setting import setting
from mwplab.stories.story import Story
from mwplab.stories.tables import table, topics


@cache
def topics_of(name: str, languages: tuple[str, ...] = (), rare: bool = False) -> list[str]:
    """A frame's own topics, or else all that have words for its slots. `rare` keeps those that are seldom met there."""
    frame, draw = frames()[name], random.Random(0)
    found = frame.topics or [t for t in topics() if any(cast(frame, {}, t, draw, languages) for _ in range(15))]
    return [topic for topic in found if rare or topic not in setting(languages).rare_topics]


def questions(
    grade: int | None = None, skill: str | None = None, topic: str | None = None, languages: tuple[str, ...] = ()
) -> list[Question]:
    """Those of the curriculum that match, and can be told in all the languages."""
    for label, value, known in (("class", grade, LARGEST), ("skill", skill, skills()), ("topic", topic, topics())):
        if value is not None and value not in known:
            raise InputError(f"there is no {label} {value!r}; use {', '.join(map(str, known))}")
    if grade and skill and grade not in skills()[skill]:
        raise InputError(f"{skill} is for class {', '.join(map(str, skills()[skill]))}, not {grade}; change one")
    wanted = table("frames")["skills"].get(skill or "", {}).get("of", skill)
    return [
        question
        for frame in frames().values()
        for question in frame.questions.values()
        if (wanted in question.skills if skill else question.skills)
        and _grades(question, grade, skill)
        and frame.name not in setting(languages).untold
        and (topic in topics_of(frame.name, languages, rare=True) if topic else topics_of(frame.name, languages))
    ]


def _grades(question: Question, grade: int | None, skill: str | None) -> list[int]:
    return [g for g in question.grades if grade in (None, g) and (skill is None or g in skills()[skill])]


def spread(pool: list[Question], draw: random.Random) -> list[Question]:
    """In random order, but with a question of every frame before any frame's second."""
    seen, turns = Counter[str](), {}
    for question in draw.sample(pool, len(pool)):
        seen[question.frame] += 1
        turns[question] = seen[question.frame]
    return sorted(turns, key=turns.__getitem__)


def story_for(
    question: Question,
    draw: random.Random,
    grade: int | None = None,
    skill: str | None = None,
    topic: str | None = None,
    low: int = 0,
    high: int | None = None,
    languages: tuple[str, ...] = (),
) -> Story | None:
    """One try, in a class and a topic that are drawn where they are not given."""
    grade, topic = (
        draw.choice(_grades(question, grade, skill)),
        topic or draw.choice(topics_of(question.frame, languages)),
    )
    return fill(
        question,
        draw,
        grade=grade,
        skill=skill or question.skills[0],
        topic=topic,
        low=low,
        high=high,
        languages=languages,
    )


def stories(
    grade: int | None = None,
    skill: str | None = None,
    topic: str | None = None,
    seed: int | str = 0,
    *,
    low: int = 0,
    high: int | None = None,
    languages: tuple[str, ...] = (),
) -> Iterator[Story]:
    """An endless stream, unless nothing fits. Every question comes once before any comes again.

    No number is over `high`, which replaces the class's limit. Ranges start at `low` where they reach that far.
    """
    pool, draw = questions(grade, skill, topic, languages), random.Random(seed)

    def one(question: Question) -> Story | None:
        return story_for(question, draw, grade, skill, topic, low, high, languages)

    def rounds() -> Iterator[Story]:
        misses = Counter[Question]()
        while left := [question for question in pool if misses[question] < 2]:
            for question in spread(left, draw):
                # Another topic may have cheaper or more plentiful things.
                story = one(question) or (None if topic else one(question) or one(question))
                misses[question] = 0 if story else misses[question] + 1
                if story:
                    yield story

    return rounds()


def redraw(story: Story, seed: int | str, *, low: int = 0, high: int | None = None) -> Story:
    """The same story and question with other numbers and another answer, or the same again if none fit."""
    draw = random.Random(f"{seed} {story.wording}")
    for _ in range(20):
        new = fill(
            story.question,
            draw,
            grade=story.grade,
            skill=story.skill,
            words=story.words,
            low=low,
            high=high,
            languages=story.languages,
        )
        if new and new.answers != story.answers:
            return replace(story, numbers=new.numbers)
    return story


def contrasts(story: Story) -> list[Story]:
    """The frame's other questions, with the same words, numbers and wording."""
    others = [question for question in story.frame.questions.values() if question != story.question]
    retold = [replace(story, question=other, skill=next(iter(other.skills), None)) for other in others]
    return [other for other in retold if suitable(other, max(LARGEST.values()))]
