from fractions import Fraction

import pytest

from mwplab.generators.base import Draft, Prompt
from mwplab.generators.llm import read_draft
from mwplab.llm.model import Reply
from mwplab.llm.reading import read_answer, read_equation

SUM = "x = 12 - 5"


@pytest.mark.parametrize(
    ("text", "equation"),
    [
        ("x = 12 - 5", SUM),
        ("12-5", SUM),
        ("X=१२−५", SUM),
        ("x = 12 - 5 = 7", SUM),
        ("x = 12 - 5\nx = 7", SUM),
        ("x = 12 - 5, x = 7", SUM),
        ("**Equation:** `x = 12 - 5`.", SUM),
        ("Equation: **x = 12 - 5**", SUM),
        ("**x = 12 - 5**", SUM),
        ("```python\nx = 12 - 5\n```", SUM),
        ("Sure! The equation is x = 12 - 5, so she has 7 left.", SUM),
        ("So x = 12 - 5 is a way to find it.", SUM),
        ("x = 12 apples - 5 apples", SUM),
        ("x = $12 - $5 dollars", SUM),
        ("समीकरण: x = 12 - 5 है।", SUM),
        ("<think>x = 12 + 5? No.</think>\nx = 12 - 5", SUM),
        ("Equation: x = 1 + 1\nWait. Equation:\n\\[ x = 12 - 5 \\]", SUM),
        ("left = 12 - 5", "left = 12 - 5"),
        ("12 - 5 = 7", "12 - 5 = 7"),
        ("x = 1,200 * 3", "x = 1200 * 3"),
        ("x = 3 ** 2", "x = 3 ^ 2"),
        ("x = 3 x 4", "x = 3 * 4"),
        (r"$\boxed{x = \frac{12}{4} \times 2}$", "x = 12 / 4 * 2"),
        ("x + y = 27, y = x + 7", "x + y = 27, y = x + 7"),
        ("x + y = 27 and y = x + 7", "x + y = 27, y = x + 7"),
        ("Equations:\n1. x + y = 27\n2. y = x + 7", "x + y = 27, y = x + 7"),
        (r"\begin{cases} x + y &= 27 \\ y &= x + 7 \end{cases}", "x + y = 27, y = x + 7"),
        ("y = 3 * 4\nx = y + 2", "y = 3 * 4, x = y + 2"),
        ("", None),
        ("Hello", None),
        ("I can't say.", None),
        ("x + y = 27", None),
        ("x = 1 / 0", None),
        ("x = 9^9^9", None),
        ("x = (12 - 5", None),
        ("x = 12 - the rest", None),
        ("x = cos(16)", None),
        ("x = print(12)", None),
        ("<think>x = 12 - 5", None),
    ],
)
def test_equations_as_models_write_them(text, equation):
    assert read_equation(Reply(text)) == equation


def test_reasoning_ends_on_its_equation():
    assert read_equation(Reply("First 3 * 4 = 12.\nThen 12 - 5 = 7."), reasoned=True) == "12 - 5 = 7"
    assert read_equation(Reply("Try x = 3 * 4.\nNo, x = 12 - 5"), reasoned=True) == SUM


def test_a_line_that_was_cut_off_is_not_read():
    assert read_equation(Reply("x = 12 - 5", cut_off=True)) is None  # it may have been 12 - 50
    assert read_equation(Reply("x = 12 - 5\nThis is beca", cut_off=True)) == SUM
    assert read_equation(Reply("x = 3 * 4\nThen", cut_off=True), reasoned=True) is None
    assert read_answer(Reply("She has 12.\nShe gives 5 and", cut_off=True), "en") is None
    assert read_answer(Reply("7\nShe gives 5 and", cut_off=True), "en") == 7


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("7", 7),
        ("-7", -7),
        ("७ आम", 7),
        ("12 - 5 = 7", 7),
        ("Answer: **1,250** rupees for 5 pens", 1250),
        ("The answer is 12 - 5 = 7.", 7),
        (r"So $\boxed{\frac{3}{4}}$ of 8", Fraction(3, 4)),
        ("She has 12, so #### 2.5", Fraction(5, 2)),
        ("It is a mystery.", None),
    ],
)
def test_answers_as_models_write_them(text, answer):
    assert read_answer(Reply(text), "en") == answer


@pytest.mark.parametrize(
    "text",
    [
        "Asha has 12 figs. She eats 5. How many are left?\nEquation: x = 12 - 5",
        "Sure!\n\n**Problem:** Asha has 12 figs.\nShe eats 5. How many are left?\n\n**Equation:** $x = 12 - 5$",
        "figs. She eats 5. How many are left? Equation: x=12-5",
        "Asha has 12 figs. She eats 5. How many are left?\nAnswer: 7\nEquation: x = 12 - 5",
    ],
)
def test_a_draft_starts_with_its_opening_and_carries_its_equation(text):
    draft = read_draft(Reply(text), Prompt("Asha has 12", "en"))
    assert draft == Draft("Asha has 12 figs. She eats 5. How many are left?", SUM)


def test_a_reworded_opening_is_left_for_the_checks_and_nothing_is_no_draft():
    assert read_draft(Reply("Asha had 9 figs."), Prompt("Asha has 12", "en")) == Draft("Asha had 9 figs.")
    assert read_draft(Reply("个苹果。"), Prompt("小明有5", "zh", SUM)) == Draft("小明有5个苹果。", SUM)
    assert read_draft(Reply("Asha has 12 figs and", cut_off=True), Prompt("Asha has 12", "en")) is None
