from fractions import Fraction

import pytest

from mwplab.corpora.problem import Problem
from mwplab.generators.base import Draft, Prompt
from mwplab.generators.llm import read_draft
from mwplab.llm.messages import Reply
from mwplab.llm.reading import read_answer, read_reply
from mwplab.solvers.llm import whole_equation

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
    assert read_reply(text) == equation


@pytest.mark.parametrize(
    ("text", "equation"),
    [
        ("First 3 * 4 = 12.\nThen 12 - 5 = 7.", "12 - 5 = 7"),
        ("Try x = 3 * 4.\nNo, x = 12 - 5", SUM),
        ("3 * 4 = 12\nEquation: x = 3 * 4 - 5", "x = 3 * 4 - 5"),
        ("Equation: x = 12 - 5\nThis takes the 5 from the 12.", SUM),
        ("x = 12 - 5\nThis takes the 5 from the 12.", SUM),
        ("Equation: x = 12 - 5\nAnswer: 7", SUM),
        ("Equation: x = 12 - 5\nAnswer: 8", "x = 8"),
        ("Equation: x = 3 * 4\nSo x = 12.\nShe eats 5 of them.\nThat leaves 7.", "x = 7"),
        ("x = 12 - 5\n\nProblem: A box has 3 pens and gains 4. How many now?\nEquation: x = 3 + 4 + 1", SUM),
        ("Let x be the figs. Then 2x + 3 = 17.", "2 * x + 3 = 17"),
        ("Ann has x = 5 and Bo has y = 10. So Bo has 10.", "x = 10"),
    ],
)
def test_the_equation_that_is_kept_is_the_one_that_gives_the_answer(text, equation):
    assert read_reply(text) == equation


@pytest.mark.parametrize(
    ("text", "equation"),
    [
        ("x = 12 - 5", None),  # it may have been 12 - 50
        ("x = 12 - 5\nThis is beca", SUM),
        ("First x = 3 * 4.\nThen", None),
        ("She has 12.\nShe gives 5 and", None),
        ("7\nShe gives 5 and", "x = 7"),
        ("The answer is 7. Let me say it again: the answer is 7", "x = 7"),
    ],
)
def test_working_that_was_cut_off_gives_no_answer(text, equation):
    assert read_reply(text, cut_off=True) == equation


@pytest.mark.parametrize(
    ("language", "text", "answer"),
    [
        ("en", "7", 7),
        ("en", "-7", -7),
        ("en", "Seven.", 7),
        ("en", "७ आम", 7),
        ("en", "12 - 5 = 7", 7),
        ("en", "3 * 4 = 12, and 12 - 5 = 8.", 8),
        ("en", "Answer: **1,250** rupees for 5 pens", 1250),
        ("en", "The answer is 12 - 5 = 7.", 7),
        ("en", "The final answer is:\n\n**$1.5 million**", 1_500_000),
        ("en", "Answer: 4e3", 4000),
        ("en", "So he pays **$64** for the 16 glasses.", 64),
        ("en", "**Day 2:** she has 16 left.", 16),
        ("en", "Answer: -$5", -5),
        ("en", "Answer: Rs. 250", 250),
        ("en", "Answer: 0.5 or 50%", "1/2"),
        ("en", "Answer: 28, because 7 days have 4 each and 2 are spare", 28),
        ("en", "Answer: She has 28 figs.\nExplanation: 7 days of 4.", 28),
        ("en", "Answer: Roger has 5 balls. He buys 6 more. Now he has 11.", 11),
        ("en", "Answer:\n1. He buys 2 * 3 = 6.\n2. He has 5 + 6 = 11.", 11),
        ("en", "Answer: 12\nWait, that misses a step. The answer is 14.", 14),
        ("en", "She must answer 3 questions on each of 4 days, so 12.", 12),
        ("en", "So each one gets 6, which is the same for every one.", 6),
        ("en", r"So $\boxed{\frac{3}{4}}$ of 8", "3/4"),
        ("en", r"It takes \( \boxed{2\frac{1}{2} \text{ hours}} \).", "5/2"),
        ("en", r"The change is $\boxed{-\frac{2}{5}}$.", "-2/5"),
        ("en", r"It is worth $\boxed{\$83,\!500}$.", 83500),
        ("en", r"It is \boxed{1{,}250} or, in full, \boxed{\textbf{1\,250}}", 1250),
        ("en", r"It is \boxed{3 \times 10^{4}}", 30000),
        ("en", "There are $\\boxed{315}$ seats.\nI checked it 2 times, and the answer is correct.", 315),
        ("en", "<think>Is it 9?</think><answer>8</answer> from 2 sums", 8),
        ("en", "She has 12, so #### 2.5", "5/2"),
        ("en", "She has 3+4=<<3+4=7>>7.\n#### 7\n\nQuestion: What of 2 and 3?\nAnswer: 5\n#### 5", 7),
        ("en", "#### Step 1\nShe has 4 * 6 = 24 cups.\n#### Step 2\nHalf of them break, which leaves 12.", 12),
        ("en", "#### 1. Cups\nShe has 24 cups.\n#### 2. Breakage\nThat leaves 12.", 12),
        ("en", "He has 14 left. Answer: 14\n\nQuestion: A jar holds 9 buttons and gains 2. How many?\nAnswer: 11", 14),
        ("en", "Question: A jar holds 9 buttons and gains 2. How many?\nAnswer: 11", 11),
        ("en", '{"reasoning": "It falls from 3 by 10.", "answer": "-7"}', -7),
        ("en", '```json\n{"answer": 45, "reasoning": "So 45 chairs in 9 rows."}\n```', 45),
        ("en", '{"answer": "20 + 6 + 8 = 34"}', 34),
        ("hi", "उत्तर: 36\n(जाँच: 36 में से 9 घटाने पर 27 बचते हैं।)", 36),
        ("hi", "अतः उत्तर 36 है। यह 9 का 4 गुना है।", 36),
        ("hi", "वह उत्तर में 5 किमी और फिर 3 किमी चला, कुल 8 किमी।", 8),
        ("bn", "উত্তর: ২৮\nকারণ ৭ দিনে প্রতিদিন ৪টি।", 28),
        ("bn", "ধাপে ধাপে উত্তর: 5টি বল ছিল। 5 + 6 = 11। উত্তর হল 11।\n\nপ্রশ্ন: 3টি আর 4টি কত? উত্তর হল 7।", 11),
        ("zh", "答案：54\n因为每盒有6个，一共9盒。", 54),
        ("zh", "答：一共有54个。", 54),
        ("ja", "5+6=11。答えは11です。2缶を使いました。", 11),
        ("ta", "விடை: 42\n6 பெட்டிகளில் 7 வீதம்.", 42),
        ("te", "5+6=11. సమాధానం 11.\nప్రశ్న: 3, 4 కలిపితే? సమాధానం 7.", 11),
        ("ur", "جواب: ۴۲\nکیونکہ 6 ڈبے ہیں۔", 42),
        ("th", "ดังนั้น 5 + 6 = 11 คำตอบคือ 11", 11),
        ("ru", "Ответ — 2,5. Это половина от 5.", "5/2"),
        ("sw", "Jibu ni 11. Alianza na 5.", 11),
        ("fr", "La réponse est 276 000 $.", 276_000),
        ("de", "Die Antwort lautet 2.125.", 2125),
        ("de", "So the answer is 2,125.", 2125),
        ("en", "It is a mystery.", None),
        ("en", "It is 29 or 30.", None),
        ("hi", "उत्तर: 29 या 30", None),
        ("en", "Answer: 160 - x roses", None),
        ("en", '{"reasoning": "Try 4 + 4 + 2 = 10. That is not', None),
    ],
)
def test_answers_as_models_write_them(language, text, answer):
    assert read_answer(text, language) == (None if answer is None else Fraction(answer))


@pytest.mark.parametrize("piece", ["9", "1 + ", "(", "answer: ", "x = ", "\\boxed{", "a, "])
def test_a_reply_that_loops_is_read_like_any_other(piece):
    assert read_answer(piece * 3000 + "\n\\boxed{7}") in (7, None)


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


@pytest.mark.parametrize(
    ("reply", "equation"),
    [
        ("She has 16 eggs - 3 eggs = 13 eggs. They fetch 13 x $2 = $26.", "x = (16 - 3) * 2"),
        ("Left = 16 - 3 = 13\nTakings = 13 × 2 = 26\nAnswer: 26", "x = (16 - 3) * 2"),
        ("She has 16 - 3 = 12 eggs. They fetch 12 * 2 = 24.", None),  # a slip in its arithmetic
        ("Take away and then double. Answer: 26", None),
    ],
)
def test_a_chain_of_thought_becomes_one_equation_where_its_sums_lead_to_its_answer(reply, equation):
    assert whole_equation(Problem("1", "Of 16 eggs she eats 3, and sells the rest at $2.", "en"), reply) == equation
