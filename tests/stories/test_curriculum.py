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
from mwplab.languages.language import CODES, get_language
from mwplab.runtime.errors import InputError
from mwplab.stories import lexicon
from mwplab.stories.drawing import contrasts, questions, redraw, stories, topics_of
from mwplab.stories.filling import LARGEST, fill
from mwplab.stories.frames import frames, skills
from mwplab.stories.setting import setting
from mwplab.stories.tables import languages, merged, table, topics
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


def pointed(text):
    """Albanian has a decimal comma."""
    return re.sub(r"(?<=\d),(?=\d)", ".", text)


def numbers_in(text):
    return set(re.findall(r"\d+(?:[.:/]\d+)?", pointed(text)))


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
        printed = " ".join([told.text, told.answer, *(part for step in told.steps for part in step if part)])
        assert not re.search(r"[][{}|#_]|[^\d\s]/|  | [.,?।]", printed), printed
        assert language in ("en", "sq") or not re.search(r"[a-wz]", printed, re.IGNORECASE), printed
        stated = {name for key in question.sentences for name in quantities_in(frame, key)}
        assert set(question.given) <= stated, (question.id, told.text)
        assert not stated & set(dict(question.steps)), (question.id, told.text)
        assert all(story.written(name) in pointed(told.text) for name in question.given), told.text
        assert all(story.written(name) in pointed(told.answer) for name in question.asked)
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


@pytest.mark.parametrize("language", languages())
def test_every_language_has_every_skill_and_topic_in_every_class(language):
    choices = [{"grade": grade, "skill": skill} for skill, grades in skills().items() for grade in grades]
    choices += [{"grade": grade, "topic": topic} for topic in topics() for grade in LARGEST]
    assert [choice for choice in choices if len(questions(**choice, languages=(language,))) < 8] == []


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
    for story in islice(stories(grade=1, high=10), 20):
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


def told_with(question, languages, words=(), **numbers):
    frame, name = question.split(".")
    known = lexicon.words() | {person.id: person for person in setting(languages).people}
    chosen = {slot: known[word] for slot, word in dict(words).items()}
    numbers = {key: Fraction(value) for key, value in numbers.items()}
    story = fill(frames()[frame].questions[name], random.Random(0), words=chosen, numbers=numbers, languages=languages)
    return [tell(story, language) for language in languages]


@pytest.mark.parametrize(
    ("languages", "who", "sentences"),
    [
        (("ta", "hi"), "Kavitā", ["கவிதா ₹12க்கு ஒரு மாம்பழம் வாங்கினாள்.", "कविता ने"]),
        (("ta", "si"), "Arun", ["அருண் ₹12க்கு ஒரு மாம்பழம் வாங்கினான்.", "අරුන් ඉන්දීය රුපියල් 12කට"]),
        (("si", "en"), "Mālā", ["මාලා රුපියල් 12කට අඹ ගෙඩියක් මිල දී ගත්තා ය.", "Mala bought a mango for Rs 12."]),
    ],
)
def test_a_bilingual_story_has_the_first_languages_people_and_money(languages, who, sentences):
    first, second = told_with("spend.start", languages, {"who": who, "it": "mango"}, p=12)
    assert first.sentences[0] == sentences[0] and second.sentences[0].startswith(sentences[1])


@pytest.mark.parametrize("language", languages())
def test_any_languages_people_and_money_can_be_told_in_any_other(language):
    for first in set(languages()) - {language}:
        for story in islice(stories(skill="money", languages=(first, language)), 8):
            assert numbers_in(tell(story, first).answer) == numbers_in(tell(story, language).answer)
        names = "".join(person.forms(language).one for person in setting((first,)).people)
        assert language in ("en", "sq", "zh") or not re.search("[a-zāēīōū]", names, re.I), names
        assert language == "en" or setting((first,)).money.id in table(language)["words"]


def test_on_a_sheet_things_bought_together_are_alike_and_numbers_grow_with_the_class():
    for frame in ("two_prices", "bill", "shopping", "two_bills"):
        assert all(story.words["it"].kind == story.words["other"].kind for story in drawn(frame, ("ta",)))
    assert all(story.numbers["n"] > 5 for story in drawn("unit_price", ("ta",)) if story.grade > 3)


def test_what_one_language_has_made_its_own_stays_off_a_bilingual_sheet():
    assert "countdown" in {question.frame for question in questions(languages=("si",))}
    assert "countdown" not in {question.frame for question in questions(languages=("en", "si"))}
    for pair, sweets in ((("si",), {"laddoo", "peda"}), (("en", "si"), set())):
        told = islice(stories(grade=1, topic="festivals", languages=pair), 60)
        assert {word.id for story in told for word in story.words.values() if word.kind == "sweet"} == sweets


@pytest.mark.parametrize(
    ("question", "numbers", "lines"),
    [
        ("sown.total", {"a": "1/2", "b": "1/6"}, ["1/2 + 1/6 = 3/6 + 1/6 = 4/6 = 2/3"]),
        ("book_read.pages", {"f": "3/8", "a": 80}, ["1 − 3/8 = 8/8 − 3/8 = 5/8", "80 × 5/8 = 80 ÷ 8 × 5 = 50 pages"]),
        ("part_kilos.left", {"a": "5/2", "b": "3/4"}, ["2 1/2 − 3/4 = 10/4 − 3/4 = 7/4 = 1 3/4 kg"]),
        ("part_litres.count", {"f": "3/4", "n": 8}, ["6 ÷ 3/4 = 6 × 4/3 = 24/3 = 8 bottles"]),
        (
            "clock.end",
            {"s": "19/2", "m": 100},
            [
                "100 minutes = 1 hour 40 minutes",
                "9:30 + 1 hour = 10:30",
                "10:30 + 30 minutes = 11:00",
                "11:00 + 10 minutes = 11:10",
            ],
        ),
        ("clock.start", {"s": "19/2", "m": 45}, ["10:15 − 15 minutes = 10:00", "10:00 − 30 minutes = 9:30"]),
        (
            "clock.length",
            {"s": 9, "m": 80},
            ["9:00 + 1 hour = 10:00", "10:00 + 20 minutes = 10:20", "60 + 20 = 80 minutes"],
        ),
    ],
)
def test_a_solution_shows_the_common_denominator_and_counts_hours_and_minutes(question, numbers, lines):
    assert [working for _, working in told_with(question, ("en",), **numbers)[0].steps] == lines


def test_a_file_of_the_first_release_still_tells_stories_and_a_mistyped_line_is_named(monkeypatch, tmp_path):
    (tmp_path / "mr.yaml").write_text(
        """
        version: 1
        grammar: {let: "{} मानू", remainder: "{} ÷ {} = {}, बाकी {}, {}", expand: {}, mend: {}}
        names: {Asha: आशा}
        words: {rupee: "m, ₹#, ₹#", mango: "m, आंबा, आंबे, आंब्या, आंब्यां"}
        frames:
          short_of: |
            p  एका {it:o}ची किंमत {p} आहे.
            a  {who}कडे ₹{a:n} आहेत.
            d? {who:त्याला/तिला} आणखी किती हवेत?
            d= आणखी
            d  {whom}
        """,
        "utf-8",
    )
    for module in ("lexicon", "setting", "telling"):
        monkeypatch.setattr(f"mwplab.stories.{module}.table", lambda n: merged(tmp_path.glob(f"{n}.yaml")) or table(n))
    (told,) = told_with("short_of.more", ("mr",), {"who": "Asha"}, p=12, a=5)
    assert (told.text, told.answer) == ("एका आंब्याची किंमत ₹12 आहे. आशाकडे ₹5 आहेत. तिला आणखी किती हवेत?", "₹7")
    with pytest.raises(InputError, match=r"mr\.yaml can't tell `short_of\.price`"):
        told_with("short_of.price", ("mr",))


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
    for code in CODES:
        judged, language = [row for row in rows if row["language"] == code], get_language(code).name
        right, natural = sum(row["key"] == row["solved"] for row in judged), sum(row["natural"] for row in judged)
        assert f"| {language} | {len(judged)} | {right} | {natural} " in (root / "docs/curriculum.md").read_text(
            "utf-8"
        )
