import random
import re
from fractions import Fraction

import pytest

from mwplab.corpora.sources import load_corpus
from mwplab.equations.solve import answer_of
from mwplab.text.quantities import find_quantities
from mwplab.tutor.numbers import redraw


def values(text, language="en"):
    return [quantity.value for quantity in find_quantities(text, language)]


def draws(text, equation, language="en", **options):
    results = [redraw({language: text}, equation, random.Random(seed), **options) for seed in range(30)]
    return [(values(result.texts[language], language), result) for result in results]


def test_a_subtraction_stays_positive_and_its_key_follows_the_text():
    drawn = draws("Asha had 12 figs and ate 5. How many are left?", "x = 12 - 5")
    for (had, ate), result in drawn:
        assert had > ate >= 2 and (had, ate) != (12, 5)
        assert (result.equation, result.answer) == (f"x = {had} - {ate}", had - ate)
    assert len({result.equation for _, result in drawn}) > 20


def test_division_is_exact_at_every_step():
    for (cost, soaps, wanted), result in draws("112 rupees buy 4 soaps. What do 9 cost?", "x = 112 / 4 * 9"):
        assert cost % soaps == 0 and result.answer == cost / soaps * wanted


def test_an_unused_number_stays_and_keeps_its_place_in_the_order():
    text = "Of Asha's 14 hens, 9 are brown. She sells 4 hens. How many hens has she now?"
    for (hens, brown, sold), _ in draws(text, "x = 14 - 4"):
        assert hens > brown == 9 > sold


@pytest.mark.parametrize(
    ("text", "equation", "free"),
    [
        ("A spider has 8 legs. How many legs have 5 spiders?", "8 * 5", [5]),
        ("A week has 7 days. How many days are in 3 weeks?", "7 * 3", [3]),
        ("Asha had nine figs and ate 4. How many are left?", "9 - 4", [4]),
        ("Asha had 6 figs and ate 1 fig. How many are left?", "6 - 1", [6]),
        ("A bridge begun in 1987 was finished in 1994. How long did it take?", "1994 - 1987", []),
        ("Asha writes an 8 page letter to 3 aunts. How many pages is that?", "8 * 3", [3]),
        ("Of 20 pupils, 12 are girls and 8 are boys. How many more are girls?", "12 - 8", []),
        ("Asha has 5 figs and 3 dates, and eats 6. How many are left?", "8 - 6", []),
        ("What is 20% of 60 figs?", "60 * 20 / 100", [60]),
    ],
)
def test_numbers_that_the_story_fixes(text, equation, free):
    redrawn = [redraw({"en": text}, equation, random.Random(seed)) for seed in range(8)]
    old = {int(number) for number in re.findall(r"\d+", text)}
    assert {n for new in redrawn if new for n in old if not re.search(rf"\b{n}\b", new.texts["en"])} == set(free)


def test_a_duration_stays_believable():
    for (hours, days), _ in draws("Asha works 9 hours a day, 5 days a week. How many hours is that?", "9 * 5"):
        assert hours < 12 and days < 7


def test_the_tutors_numbers_stay_and_an_impossible_story_is_mended():
    opening = "Asha had 7 figs"
    for (had, ate), _ in draws(f"{opening} and ate 9. How many are left?", "7 - 9", keep=len(opening)):
        assert had == 7 > ate
    assert redraw({"en": "Asha had 3 figs and ate 9."}, "3 - 9", random.Random(0), keep=99) is None


def test_the_range_holds_for_numbers_and_answer():
    text, equation = "Asha has 450 figs and gets 320. How many has she?", "450 + 320"
    assert redraw({"en": text}, equation, random.Random(0), high=20) is None
    for numbers, result in draws(text, equation, low=5, high=20, stretch=True):
        assert min(numbers) >= 5 and result.answer <= 20


def test_translations_get_the_same_numbers_in_their_own_digits():
    texts = {"en": "Asha ate 5 of her 12 figs.", "hi": "आशा ने १२ में से ५ अंजीर खाए।"}
    result = redraw(texts, "12 - 5", random.Random(1))
    assert values(result.texts["hi"], "hi") == values(result.texts["en"])[::-1] != [12, 5]
    assert not any(character in "0123456789" for character in result.texts["hi"])


def test_decimals_keep_their_places():
    for (first, second), result in draws("Asha ran 2.5 km and 1.5 km. How far is that?", "2.5 + 1.5"):
        assert {first.denominator, second.denominator} <= {2, 5, 10} and result.answer == first + second


def test_algebra_and_division_by_zero_are_refused():
    assert redraw({"en": "3 and 9"}, "3 * x = 9", random.Random(0)) is None
    assert redraw({"en": "Share 9 figs among 0 boys."}, "9 / 0", random.Random(0)) is None


def test_the_whole_sample_stays_true():
    changed = 0
    for problem in load_corpus("hawp", sample=True):
        result = redraw({"hi": problem.text}, problem.equation, random.Random(0))
        if result and result.texts["hi"] != problem.text:
            changed += 1
            assert result.answer == answer_of(result.equation) > 0
            assert values(result.texts["hi"], "hi").count(Fraction(1)) == values(problem.text, "hi").count(Fraction(1))
    assert changed > 280
