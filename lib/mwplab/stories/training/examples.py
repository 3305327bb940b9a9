"""Training problems, in families that differ only in the question or in a word or two.

In the corpora nearly every number is needed, every problem has an answer, and the body alone gives away the operation.
Here none of that holds, so a model has to read.
"""

import random
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from mwplab.corpora.problem import Problem
from mwplab.stories.drawing import contrasts, questions, topics_of
from mwplab.stories.filling import fill
from mwplab.stories.frames import Question, frames
from mwplab.stories.story import Step
from mwplab.stories.tables import languages
from mwplab.stories.training import exercises, variants
from mwplab.stories.training.drafts import Draft, draft_of, home
from mwplab.stories.training.restyling import restyled

STORIES = "stories"
_FAMILY = 3  # questions, at most
_EXERCISES = {"en": 0.85, "hi": 0.85}  # the share of families that are exercises; half in any other language with some


@dataclass(frozen=True)
class Example:
    problem: Problem  # with no equation if it can't be answered
    frame: str
    family: int  # shared by problems with the same words and numbers
    kind: str  # `plain`, `distractor`, or for one that can't be answered `missing-fact` or `other-question`
    steps: tuple[Step, ...] = ()  # a curriculum story's; an exercise has only its equation


def frame_ids(language: str) -> list[str]:
    """The curriculum's frames, then the exercises. None for a language that has no stories."""
    if language not in languages():
        return []
    return [
        *dict.fromkeys(question.frame for question in questions(languages=home(language))),
        *exercises.told_in(language),
    ]


def _story_family(question: Question, language: str, draw: random.Random) -> list[Draft]:
    grade, topic = draw.choice(question.grades), draw.choice(topics_of(question.frame, home(language)))
    if (story := fill(question, draw, grade=grade, topic=topic, languages=home(language))) is None:
        return []
    others = contrasts(story)
    draw.shuffle(others)
    others.sort(key=lambda other: other.question.sentences[:-1] != question.sentences[:-1])  # the same body first
    return [draft_of(member, language) for member in [story, *others[: _FAMILY - 1]]]


def _families(language: str, wanted: Collection[str], draw: random.Random) -> Iterator[tuple[str, list[Draft]]]:
    asked = [question for question in questions(languages=home(language)) if question.frame in wanted]
    drills = [name for name in wanted if name not in frames()]
    weights = [sum(situation.weight for situation in exercises.told_in(language)[name]) for name in drills]
    while asked or drills:
        if drills and (not asked or draw.random() < _EXERCISES.get(language, 0.5)):
            (name,) = draw.choices(drills, weights)
            yield name, exercises.family(name, language, draw, _FAMILY)
        else:
            question = draw.choice(asked)
            yield question.frame, _story_family(question, language, draw)


def examples(
    language: str,
    count: int,
    seed: int = 0,
    *,
    only: Collection[str] | None = None,
    distractors: float = 0.15,
    unanswerable: float = 0.15,
) -> list[Example]:
    """`only` names the frames to draw from. The other two are the chances that a problem also comes in such a form."""
    draw = random.Random(f"{language} {seed}")
    wanted = [name for name in frame_ids(language) if only is None or name in only]
    if not wanted:
        return []

    def stream() -> Iterator[Example]:
        for family, (frame, drafts) in enumerate(_families(language, wanted, draw)):
            style = draw.random()
            for draft in drafts:
                forms: dict[str, Draft | None] = {draft.kind: draft} if draft.equation or unanswerable else {}
                if draft.equation and draw.random() < distractors:
                    forms["distractor"] = variants.with_distractor(draft, draw)
                if draft.equation and draw.random() < unanswerable / 2:
                    forms["missing-fact"] = variants.without_fact(draft, draw)
                if draft.equation and draw.random() < unanswerable / 2:
                    forms["other-question"] = variants.with_other_question(draft, draw)
                for kind, form in forms.items():
                    if form:
                        problem = Problem("", restyled(form, style), language, STORIES, form.equation)
                        steps = tuple(form.story.steps) if form.story and form.equation else ()
                        yield Example(problem, frame, family, kind, steps)

    drawn = enumerate(islice(stream(), count))
    return [replace(example, problem=replace(example.problem, id=f"{example.frame}.{n}")) for n, example in drawn]
