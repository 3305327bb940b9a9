import numpy as np

from mwplab.corpora.problem import Problem
from mwplab.equations.solve import answer_of
from mwplab.study.experiments.leaks import leaks
from mwplab.study.experiments.perturbations import twins, with_new_numbers, without_question, written_pairs
from mwplab.text.quantities import find_quantities

TEST = Problem("t", "Rekha had 24 mangoes in 1 basket. She sold 9. How many are left?", "en", equation="x = 24 - 9")


def test_leaks_by_numbers_wording_and_meaning():
    extra = [
        Problem("numbers", "टोकरी में 24 आम थे। 9 बिक गए। कितने बचे?", "hi", equation="x = 24 - 9"),
        Problem("spare", "Of 24 hens and 3 cats, 9 hens fled. How many stayed?", "en", equation="x = 24 - 9"),
        Problem("words", TEST.text.replace("24", "50"), "en", equation="x = 50 - 9"),
        Problem("meaning", "रेखा के पास 30 आम थे। उसने 4 बेचे। कितने बचे?", "hi", equation="x = 30 - 4"),
        Problem("clean", "A bus seats 24. What do 9 buses seat?", "en", equation="x = 24 * 9"),
    ]

    def embed(texts):
        return np.array([[1.0, 0] if "Rekha" in text or "रेखा" in text else [0, 1.0] for text in texts])

    assert leaks(extra, [TEST], None, 0.85).tolist() == [True, True, True, False, False]
    assert leaks(extra, [TEST], embed, 0.85).tolist() == [True, True, True, True, False]


def test_a_question_is_removed_only_if_it_holds_no_quantity():
    needed = Problem("n", "A pen costs 4 cents. What do 6 pens cost?", "en")
    assert [p.text for p in without_question([TEST, needed])] == ["Rekha had 24 mangoes in 1 basket. She sold 9."]


def test_redrawn_numbers_come_with_their_equation():
    (new,) = with_new_numbers([TEST], seed=1)
    had, _, sold = (quantity.value for quantity in find_quantities(new.text, "en"))
    assert (had, sold) != (24, 9)
    assert answer_of(new.equation) == had - sold


def test_written_pairs_differ_in_their_answers_and_use_their_own_numbers():
    for language in ("en", "hi"):
        problems = written_pairs(language)
        assert len(problems) == 30
        for first, second in zip(problems[::2], problems[1::2], strict=True):
            assert answer_of(first.equation) != answer_of(second.equation)
        for problem in problems:
            stated = {quantity.value for quantity in find_quantities(problem.text, language)}
            assert {quantity.value for quantity in find_quantities(problem.equation, "en")} <= stated
    assert written_pairs("ta") == []


def test_twins_share_numbers_and_words_but_not_the_answer():
    asked_otherwise = Problem("a", TEST.text.replace("sold", "bought"), "en", equation="x = 24 + 9")
    same_answer = Problem("b", TEST.text.replace("sold", "ate"), "en", equation="x = 24 - 9")
    other_story = Problem("c", "A bus seats 24. What do 9 buses seat?", "en", equation="x = 24 * 9")
    assert twins([TEST, asked_otherwise, same_answer, other_story]) == [("t", "a"), ("a", "b")]
