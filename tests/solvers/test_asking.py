# ruff: noqa: E501
from fractions import Fraction

import pytest

from mwplab.languages.normalise import normalise
from mwplab.solvers import answering
from mwplab.solvers.base import Solution
from mwplab.solvers.clocks import time_of_day, timed_steps, with_times
from mwplab.solvers.reading.asking import is_negative_count, untold_matter, wants_no_number

# A story, and then questions: who, yes or no, an age, a price, and one that the story answers.
STORIES = {
    "en": "Ravi has 8 apples and Mia has 5.|Who has more?|Does Mia have more?|How old is Ravi?|What do they cost?|Who has more, and how many more?",
    "hi": "रवि के पास 8 सेब और मीना के पास 5 सेब हैं।|किसके पास अधिक सेब हैं?|क्या मीना के पास अधिक सेब हैं?|रवि की उम्र क्या है?|सेबों की कीमत कितनी है?|सेबों की कुल संख्या क्या है?",
    "ur": "علی کے پاس 8 سیب اور سارہ کے پاس 5 سیب ہیں۔|کس کے پاس زیادہ سیب ہیں؟|کیا سارہ کے پاس زیادہ سیب ہیں؟|علی کی عمر کیا ہے؟|سیبوں کی قیمت کتنی ہے؟|کل کتنے سیب ہیں؟",
    "or": "ରବି ପାଖରେ 8ଟି ଓ ମୀନା ପାଖରେ 5ଟି ଆମ୍ବ ଅଛି।|କାହା ପାଖରେ ଅଧିକ ଅଛି?|ମୀନା ପାଖରେ ଅଧିକ ଅଛି କି?|ରବିର ବୟସ କେତେ?|ଆମ୍ବର ଦାମ କେତେ?|ମୋଟ କେତୋଟି ଆମ୍ବ ଅଛି?",
    "as": "ৰবিৰ 8টা আৰু মীনাৰ 5টা আম আছে।|কাৰ বেছি আম আছে?|মীনাৰ বেছি আম আছেনে?|ৰবিৰ বয়স কিমান?|আমবোৰৰ দাম কিমান?|মুঠ কেইটা আম আছে?",
    "si": "රවී ළඟ අඹ 8ක් සහ මාලා ළඟ අඹ 5ක් ඇත.|වැඩියෙන් අඹ ඇත්තේ කා ළඟද?|මාලා ළඟ වැඩියෙන් අඹ තිබේද?|රවීගේ වයස කීයද?|අඹවල මිල කොපමණද?|මුළු අඹ ගණන කීයද?",
    "ta": "ரவியிடம் 8 பழங்களும் மாலாவிடம் 5 பழங்களும் உள்ளன.|யாரிடம் அதிகம் உள்ளன?|மாலாவிடம் அதிகம் உள்ளதா?|ரவியின் வயது என்ன?|பழங்களின் விலை எவ்வளவு?|மொத்தம் எத்தனை பழங்கள்?",
    "zh": "小明有8个苹果，小红有5个。|谁的苹果多？|小红的苹果够不够？|小明几岁？|这些苹果多少钱？|谁的苹果多，多几个？",
    "sq": "Ana ka 8 mollë dhe Beni ka 5.|Kush ka më shumë?|A ka Beni më shumë?|Sa vjeçe është Ana?|Sa kushtojnë mollët?|Cili është numri i mollëve?",
}  # fmt: skip


@pytest.mark.parametrize("language", STORIES)
def test_a_question_that_the_story_cannot_answer_is_known_in_every_language(language):
    story, *questions = normalise(STORIES[language]).split("|")
    texts = [f"{story} {question}" for question in questions]
    assert [wants_no_number(text, language) for text in texts] == [True, True, False, False, False]
    assert [untold_matter(text, language) for text in texts] == [None, None, "age", "money", None]


@pytest.mark.parametrize(
    "text",
    [
        "Of 30 pupils, 12 failed. Find the number who passed.",
        "A pen costs 5. What do 3 pens cost?",
        "Ravi is 8 and Sita is 3 more. How old is Sita?",
        "A square has a perimeter of 36. What is the length of a side?",
        "Divide 38 by 5. The remainder is?",
    ],
)
def test_a_sound_problem_is_let_through(text):
    assert not wants_no_number(text, "en") and not untold_matter(text, "en")


@pytest.mark.parametrize(
    ("text", "answer", "negative"),
    [
        ("Omar had 4 plums. He ate 7 plums. How many are left?", -3, True),
        ("Omar had 4 plums. He ate 7 plums. How many are left?", 3, True),
        ("Omar ate 4 plums. He had 7 plums. How many are left?", 3, False),
        ("The temperature was 4 and fell by 7. What is it now?", -3, False),
    ],
)
def test_a_count_is_never_negative(text, answer, negative):
    assert is_negative_count(text, "en", Fraction(answer)) == negative


def test_a_rule_overrules_a_sure_solver_unless_a_guess_is_asked_for():
    asked = answering.Answer("A shepherd has 31 sheep and 12 goats. How old is he?", language="en")
    declined, guessed = (answering._finish(asked, Solution("x = 31 + 12", 0.99), least) for least in (0.5, 0))
    assert (declined.answer, declined.guess, guessed.answer) == (None, "x = 31 + 12", 43)


@pytest.mark.parametrize(("digit", "number", "value"), [(7, "47,215", 7000), (5, "3.25", Fraction(1, 20))])
def test_a_place_value_needs_no_model(digit, number, value):
    answer = answering.solve(f"What is the place value of {digit} in {number}?")
    assert (answer.answer, answer.model) == (value, None)


def test_a_time_of_day_is_shown_as_on_a_clock_and_stays_a_number():
    answer = answering.solve("A film began at 4:20 and lasted 95 minutes. At what time did it end?").as_json()
    assert (answer["clock"], answer["steps"]) == ("5:55", ["95 min = 1:35", "4:20 + 1:35 = 5:55"])
    assert answer["answer"] == pytest.approx(71 / 12)


def test_a_duration_is_worked_out_in_hours_and_minutes():
    times, equation = [Fraction(13, 3), Fraction(73, 12)], "x = (6 + 5 / 60 - (4 + 20 / 60)) * 60"
    assert timed_steps(equation, times) == ["6:05 - 4:20 = 1:45", "1:45 = 105 min"]
    assert with_times(equation, times) == "x = (6:05 - 4:20) * 60"


@pytest.mark.parametrize(("hours", "start", "shown"), [(13.25, 11, "1:15"), (-0.75, 1, "11:15"), (25.5, 22, "1:30")])
def test_a_time_goes_round_the_problems_own_clock(hours, start, shown):
    assert time_of_day(Fraction(hours), [Fraction(start)]) == shown
