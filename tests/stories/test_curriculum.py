import json
import math
import random
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import islice
from pathlib import Path

import pytest

from mwplab.equations.solve import solve
from mwplab.runtime.errors import InputError
from mwplab.stories import lexicon
from mwplab.stories.drawing import contrasts, questions, redraw, stories, topics_of
from mwplab.stories.filling import LARGEST, fill
from mwplab.stories.frames import frames, skills
from mwplab.stories.tables import languages, table, topics
from mwplab.stories.telling import quantities_in, tell

FRAMES = sorted({question.frame for question in questions()})
MEASURES = {"kg", "litre", "metre", "km", "hour", "rupee", None}  # the only units that may come in parts
UNSTATED = {1, 2, 3, 4, 5, 6, 7, 10, 12, 22, 60, 100, 1000}  # constants that a pupil is expected to know
COMMON = {"lcm": lambda a, b: math.lcm(int(a), int(b)), "gcd": lambda a, b: math.gcd(int(a), int(b))}


@cache
def drawn(frame, languages=()):
    """Every question of the frame, several times for each of its classes."""
    draw, found = random.Random(frame), []
    for question in frames()[frame].questions.values():
        for grade in question.grades:
            about = topics_of(frame, languages, rare=True)
            tries = (
                fill(question, draw, grade=grade, topic=draw.choice(about), languages=languages) for _ in range(20)
            )
            filled = list(islice(filter(None, tries), 1 if languages else 4))
            assert filled, f"{question.id} can't be filled for class {grade}"
            found += filled
    return found


def python_value(text, **unknowns):
    """By Python's own arithmetic, so that a fault in mwplab.equations can't hide one here."""
    text = re.sub(r"(\d+):(\d\d)", lambda time: f"({time[1]} + {int(time[2])} / 60)", text)
    return eval(re.sub(r"[\d.]+", r"Fraction('\g<0>')", text), {"Fraction": Fraction, **COMMON}, unknowns)


def numbers_in(text):
    return set(re.findall(r"\d+(?:[.:/]\d+)?", text))


@pytest.mark.parametrize("frame", FRAMES)
def test_the_key_solves_the_equation_and_every_step_is_true(frame):
    for story in drawn(frame):
        for equation in re.split(r", (?=[^=]*=)", story.equation):
            left, right = equation.split(" = ")
            assert python_value(left, **story.answers) == python_value(right, **story.answers), story.question.id
        assert solve(story.equation) == story.answers
        for step in story.steps:
            assert python_value(step.expression) == step.value, (story.question.id, step)


@pytest.mark.parametrize("frame", FRAMES)
def test_values_are_sensible(frame):
    for story in drawn(frame):
        for name in [*story.question.given, *(step.name for step in story.steps)]:
            value, unit = story.numbers[name], story.unit(name)
            assert 0 < value <= LARGEST[story.grade]
            assert value.denominator == 1 or (unit and unit.id) in MEASURES, (story.question.id, name)


@pytest.mark.parametrize("language", languages())
def test_the_text_is_whole_and_states_just_what_it_should(language):
    for story in (
        story for frame in FRAMES if frame in table(language)["frames"] for story in drawn(frame, (language,))
    ):
        told, question, frame = tell(story, language), story.question, story.question.frame
        printed = " ".join([told.text, told.answer, *(part for step in told.steps for part in step)])
        assert not re.search(r"[][{}|#_]|[^\d\s]/|  | [.,?।]", printed), printed
        assert language in ("en", "sq") or not re.search(r"[a-wz]", printed, re.IGNORECASE), printed
        stated = {name for key in question.sentences for name in quantities_in(frame, key)}
        assert set(question.given) <= stated, (question.id, told.text)
        assert not stated & set(dict(question.steps)), (question.id, told.text)
        assert all(story.written(name) in told.text for name in question.given)
        assert all(story.written(name) in told.answer for name in question.asked)
        assert [key for key in question.sentences if key.endswith("?")] == [question.sentences[-1]]
        assert numbers_in(told.text) - {"1"} == numbers_in(tell(story, "en").text) - {"1"}, told.text


def test_steps_use_no_constant_that_a_pupil_would_not_know():
    for question in questions():
        constants = {int(n) for _, formula in question.steps for n in re.findall(r"\b\d+\b", formula)}
        assert constants <= UNSTATED, question.id


def assert_fills_a_sheet(**choice):
    sheet = list(islice(stories(**choice), 20))
    assert len(sheet) == 20
    assert max(Counter(story.question.id for story in sheet).values()) <= 2, choice
    return sheet


@pytest.mark.parametrize("skill", skills())
def test_every_skill_fills_a_sheet_in_each_of_its_classes(skill):
    for grade in skills()[skill]:
        assert {(s.grade, s.skill) for s in assert_fills_a_sheet(grade=grade, skill=skill)} == {(grade, skill)}


@pytest.mark.parametrize("topic", topics())
def test_every_topic_fills_a_sheet_in_every_class(topic):
    for grade in LARGEST:
        assert {story.topic for story in assert_fills_a_sheet(grade=grade, topic=topic)} == {topic}


@pytest.mark.parametrize(
    ("skill", "carries"),
    [
        ("addition-carrying", True),
        ("addition-no-carrying", False),
        ("subtraction-borrowing", True),
        ("subtraction-no-borrowing", False),
    ],
)
def test_carrying_is_as_asked_column_by_column(skill, carries):
    for story in islice(stories(skill=skill), 60):
        operands = [int(n) for n in re.findall(r"\d+", story.equation)]
        columns = [[n // 10**place % 10 for n in operands] for place in range(5)]
        adding = skill.startswith("addition")
        assert set(re.findall(r"[-+*/]", story.equation)) == {"+" if adding else "-"}
        assert any(sum(digits) > 9 if adding else digits[0] < digits[1] for digits in columns) == carries


def test_the_seed_decides():
    def sheet(seed):
        return [tell(story, "hi").text for story in islice(stories(seed=seed), 10)]

    assert sheet(1) == sheet(1) != sheet(2)


def test_high_limits_every_number_and_an_impossible_limit_ends_the_stream():
    for story in islice(stories(high=10), 60):
        assert max(float(n) for n in re.findall(r"\d+", tell(story, "en").text)) <= 10 or story.answer.denominator > 1
    assert list(stories(skill="percent", topic="cricket", high=3)) == []


def test_another_version_keeps_the_story_and_changes_the_answer():
    for story in islice(stories(grade=4), 30):
        other = redraw(story, seed=2)
        assert (other.question, other.words, other.wording) == (story.question, story.words, story.wording)
        assert other.answers != story.answers


def test_contrasts_differ_in_one_word():
    numbers, words = {"l": 30, "w": 20}, {"it": lexicon.words()["garden"]}
    story = fill(frames()["rectangle"].questions["area"], random.Random(0), words=words, numbers=numbers)
    other = next(other for other in contrasts(story) if other.question.name == "perimeter")
    assert tell(story, "en").text.replace("area", "perimeter") == tell(other, "en").text
    assert (tell(story, "en").answer, other.answer) == ("600 square metres", 100)


@pytest.mark.parametrize(
    ("thing", "hindi", "english"),
    [
        ("banana", "आशा ने 12 केले बेचे।", "Asha sold 12 bananas."),
        ("kite", "आशा ने 12 पतंगें बनाईं।", "Asha made 12 kites."),
    ],
)
def test_verbs_agree_with_their_objects(thing, hindi, english):
    words = {"who": lexicon.words()["Asha"], "it": lexicon.words()[thing]}
    story = fill(frames()["two_people"].questions["total"], random.Random(0), words=words, numbers={"a": 12})
    assert [tell(story, language).sentences[0] for language in ("hi", "en")] == [hindi, english]


def test_no_frame_buys_owns_packs_or_eats_a_person():
    child, draw = lexicon.words()["child"], random.Random(0)
    for name in ("gain", "unit_price", "boxes", "spoiled", "stock", "two_people"):
        assert fill(next(iter(frames()[name].questions.values())), draw, words={"it": child}) is None
    with pytest.raises(InputError, match="is a person"):
        lexicon._word("nurse", {"kind": "person", "price": "5..10"})


def test_every_word_has_a_hindi_gender_unless_it_is_a_verb_or_a_name():
    for word in lexicon.words().values():
        assert word.kind in ("verb", "name") or table("hi")["words"][word.id][:3] in ("m, ", "f, ")


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ({"grade": 8}, "no class 8"),
        ({"skill": "calculus"}, "use addition"),
        ({"topic": "space"}, "use market"),
        ({"grade": 1, "skill": "percent"}, "class 6, 7, not 1"),
    ],
)
def test_a_bad_choice_is_named(choice, message):
    with pytest.raises(InputError, match=message):
        stories(**choice)


def test_a_language_without_stories_is_named():
    with pytest.raises(InputError, match="no lines in Bengali"):
        tell(next(stories()), "bn")


def test_the_docs_give_the_stored_labels():
    root = Path(__file__).parents[2]
    labels = json.loads((root / "labels/curriculum.json").read_bytes())
    rows = [dict(zip(labels["columns"], row, strict=True)) for row in labels["problems"]]
    for code, language in (("en", "English"), ("hi", "Hindi")):
        judged = [row for row in rows if row["language"] == code]
        right, natural = sum(row["key"] == row["solved"] for row in judged), sum(row["natural"] for row in judged)
        assert f"| {language} | {len(judged)} | {right} | {natural} " in (root / "docs/curriculum.md").read_text(
            "utf-8"
        )
