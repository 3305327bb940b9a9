from dataclasses import replace
from fractions import Fraction

import pytest

from mwplab.corpora.problem import Problem
from mwplab.languages.detect import detect_language
from mwplab.text.quantities import find_quantities
from mwplab.tutor.printing import to_html, to_records, to_text
from mwplab.tutor.sheet import Choices
from mwplab.tutor.working import working
from mwplab.tutor.worksheet import make_worksheet

FIGS = Problem("1", "Asha had 12 figs and ate 5. How many figs are left?", "en", equation="12-5")
FIELD = "A farmer sowed wheat in 1/4 of a field and rice in 3/8 of it. What part of the field is left?"
PARTS = "A pen costs 12 rupees. (a) How much do 5 pens cost? (b) How much do 3 pens cost?"


@pytest.fixture(autouse=True)
def no_corpora_or_models(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MWPLAB_DATA", raising=False)


def one(choices=None, **changes):
    made = make_worksheet("en", choices, own=[replace(FIGS, **changes)])
    return made.items[0], working(made.items[0], "en"), made.notes


@pytest.mark.parametrize("equation", ["12 - 5", None])
def test_an_answer_that_the_equation_or_solver_disputes_stands_and_the_doubt_is_listed(equation):
    item, worked, (note,) = one(Choices(min_confidence=0), equation=equation, answer="8 figs")
    assert (item.answer, item.equation, worked.key, worked.steps) == (8, None, "8 figs", ())
    assert note == f"look again at your problem 1: {item.doubt}" and note.endswith("gives 7")


@pytest.mark.parametrize("answer", ["Ravi", "2 h 15 min", "(a) 60 (b) 36", "4:30 pm", "3 : 4", "-2"])
@pytest.mark.parametrize("equation", [None, "12 - (5"])
def test_any_answer_is_printed_as_it_was_written(answer, equation):
    item, worked, _ = one(equation=equation, answer=answer)
    assert worked.key == answer and not item.solved


def test_a_clock_time_is_not_worked_as_a_number_of_hours():
    item, worked, notes = one(
        text="A film starts at 3:30 and lasts 2 hours. When does it end?", equation=None, answer="5:30"
    )
    assert (worked.key, item.equation, notes) == ("5:30", None, ())


def test_fresh_numbers_never_change_a_disputed_problem():
    made = make_worksheet("en", Choices(versions=2), own=[replace(FIGS, answer="8")], fresh_numbers=True)
    assert [(record["text"], record["answer"]) for record in to_records(made)] == [(FIGS.text, 8)] * 2


@pytest.mark.parametrize(
    ("text", "equation", "answer", "key"),
    [
        (FIGS.text, "12-5", "7 figs", "12 − 5 = 7 figs"),
        (FIELD, "1 - 1/4 - 3/8", "3/8", "1 − 1/4 − 3/8 = 3/8"),
        (FIELD, "x = 1 - 0.25 - 0.375", None, "1 − 1/4 − 3/8 = 3/8"),
        ("A jug holds 3/4 litre. How much do 3 jugs hold?", "3 * 3/4", None, "3 × 3/4 = 2 1/4"),
        ("Two fifths of 45 trees are neem. How many are neem?", "2/5 * 45", None, "2/5 × 45 = 18"),
        ("3 cakes are shared by 8 boys. What fraction does each get?", "3/8", "3/8", "3 ÷ 8 = 3/8"),
        ("3 kg of rice fill 8 bags. How much is in each?", "3/8", None, "3 ÷ 8 = 0.375"),
        ("10 m of rope is cut in 3. How long is a piece?", "10/3", "3.33", "10 ÷ 3 ≈ 3.33"),
        ("Two numbers add up to 50 and differ by 8. Find them.", "x + y = 50, x - y = 8", None, "x = 29; y = 21"),
    ],
)
def test_keys_are_written_as_a_pupil_would(text, equation, answer, key):
    assert one(text=text, equation=equation, answer=answer)[1].key.split("  ⇒  ")[-1] == key


@pytest.mark.parametrize(("answer", "doubts"), [("3 r 2", 0), ("4", 0), ("3", 0), ("3 r 1", 1), ("5", 1)])
def test_a_remainder_or_a_rounded_quotient_raises_no_doubt(answer, doubts):
    _, worked, notes = one(text="17 girls sit on benches of 5. How many benches?", equation="17/5", answer=answer)
    assert (worked.key, len(notes)) == (answer, doubts)


def test_rounding_up_is_shown_as_a_division():
    worked = one(text="50 girls go in vans of 8. How many vans are needed?", equation="ceil(50/8)")[1]
    assert worked.steps == (("Divide", "50 ÷ 8 = 6.25 ⇒ 7"),)


def test_new_numbers_on_the_solvers_equation_make_the_key_the_solvers():
    made = make_worksheet("en", Choices(versions=2), own=[replace(FIGS, equation=None, answer="7")])
    assert [record["solver_key"] for record in to_records(made)] == [False, True] and "† Worked out" in to_text(made)


@pytest.mark.parametrize(
    "opening",
    ["கவிதாவிடம் 12 மாம்பழங்கள் உள்ளன.", "නිමල් ළඟ අඹ ගෙඩි 12ක් ඇත.", "علی کے پاس 12 آم ہیں۔", "小明有12个苹果。"],
)
def test_an_opening_gives_a_sheet_for_its_class(opening):
    made = make_worksheet(detect_language(opening), Choices(count=3, grade=1), openings=[opening])
    assert len(made.items) == 3 and not made.notes
    for record in to_records(made):
        assert record["text"].startswith(opening) and record["answer"] <= 20 and not record["solver_key"]


def test_a_row_that_does_not_suit_children_is_a_doubt():
    assert "guns" in one(text="Asha had 12 guns and lost 5. How many guns are left?")[0].doubt


def test_steps_keep_their_fractions():
    item, worked, notes = one(Choices(steps=2, operations="-"), text=FIELD, equation="1 - 1/4 - 3/8")
    assert worked.steps == (("Subtract", "1 − 1/4 = 4/4 − 1/4 = 3/4"), ("Subtract", "3/4 − 3/8 = 6/8 − 3/8 = 3/8"))
    assert item.answer == Fraction(3, 8) and not notes


@pytest.mark.parametrize("label", ["3. ", "3) ", "Q3. ", "Question 3: "])
def test_a_label_is_neither_printed_twice_nor_counted(label):
    text = "A pen costs 12 rupees. How much do 5 pens cost?"
    made = make_worksheet("en", own=[Problem("1", label + text, "en")])
    assert f"\n1. {text}\n" in to_text(made) and made.items[0].answer == 60


def test_each_part_gets_an_answer_of_its_own():
    item, worked, _ = one(Choices(min_confidence=0), text=PARTS, equation=None)
    assert (item.texts["en"], item.solved, worked.key) == (PARTS, True, "(a) 12 × 5 = 60; (b) 12 × 3 = 36")
    assert one(text=PARTS, equation="12 * 5")[2] == ("look again at your problem 1: it has 2 parts and one answer",)


def test_a_file_may_mix_languages():
    hindi = Problem("2", "आशा के पास 9 आम थे। उसने 4 आम खाए। कितने आम बचे?", "hi", equation="9 - 4")
    records = to_records(make_worksheet("en", own=[FIGS, hindi]))
    assert [(record["language"], record["answer"]) for record in records] == [("en", 7), ("hi", 5)]


def test_own_problems_keep_their_numbers_unless_asked_and_those_left_out_are_named():
    dollars = Problem("3", "Asha had $9 and spent $4. How much is left?", "en", equation="9-4")
    made = make_worksheet("en", Choices(local_units=True), own=[FIGS, replace(FIGS, id="2", equation="(5"), dollars])
    assert [(item.texts["en"], item.answer) for item in made.items] == [(FIGS.text, 7)]
    assert [note.split(":")[0] for note in made.notes] == ["left out your problem 2", "left out your problem 3"]
    (fresh,) = make_worksheet("en", own=[replace(FIGS, answer="7")], fresh_numbers=True).items
    had, ate = (quantity.value for quantity in find_quantities(fresh.texts["en"], "en"))
    assert (had, ate) != (12, 5) and working(fresh, "en").key == f"{had} − {ate} = {had - ate}"
    filled = make_worksheet("en", Choices(count=3), own=[FIGS], fill=True)
    assert [item.source for item in filled.items] == ["own", "curriculum", "curriculum"]


def test_a_solvers_key_is_marked_and_follows_the_rule_of_solve():
    own = [FIGS, replace(FIGS, id="2", equation=None)]
    assert "12 − 5 = 7 †" in to_html(make_worksheet("en", own=own))
    strict = make_worksheet("en", Choices(min_confidence=1), own=own)
    assert len(strict.items) == 1 and "no sure answer" in strict.notes[0]


def test_an_opening_is_continued_with_its_frames_own_steps():
    (item,) = make_worksheet("en", openings=["1. Mira had 30 apples"]).items
    assert item.texts["en"].startswith("Mira had 30 apples") and not item.solved
    assert working(item, "en").steps == item.steps and item.steps[-1][1].endswith(working(item, "en").answer)
