from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mwplab.equations.parse import expression_of, parse
from mwplab.equations.prefix import from_prefix, to_prefix
from mwplab.equations.solve import answer_of, same_answer, solve
from mwplab.equations.tree import EquationError, Number, Operation, evaluate, format_value, render


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("X = ( 9 * ( 6 + 2 ) )", 72),
        ("0.1 + 0.2", F(3, 10)),
        ("12 ÷ 4 × 2 − 1", 5),
        ("x = १२ + ৩ + ۴", 19),
        ("1,00,000 + 100,000", 200000),
        ("x = 458 % 5", 3),
        ("x = 20% * 50", 10),
        ("x = (12 + 2:45) - 7:30", F(29, 4)),
        ("3 x 4", 12),
        ("2½ + ¼", F(11, 4)),
        ("-2^2", -4),
        ("2**3**2", 512),
        ("-(3 + 4) * 2", -14),
        ("(-12.0+-8.0)/2.0", -10),
        ("7 + 2 = 9", 9),
        ("7 + 2 = x", 9),
        ("x + 5 = 2(x - 10)", 25),
        ("3x + 4 = 19", 5),
        ("12 / x = 3", 4),
        ("y + x = 40,100 = 4x", 25),
    ],
)
def test_answers(text, answer):
    assert answer_of(text) == answer


def test_a_system_gives_every_unknown():
    assert solve("4x + 6y = 46; x + y = 9") == {"x": 4, "y": 5}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("x = ((3 - 1)", "never closed"),
        ("x = (3 - 1))", "never opened"),
        ("x = 6 = 12", "two equals"),
        ("x = 3 +", "missing"),
        ("2,5 + 1", "decimals with a point"),
        ("3 4", "operator"),
        ("x = 1 / (2 - 2)", "zero"),
        ("x * x = 4", "not linear"),
        ("x + y = 4", "single value"),
        ("x = 1, x = 2", "no solution"),
        ("9**9**9", "too large"),
        ("(9^600)*(9^600)", "too large"),
        ("(" * 10000 + "1" + ")" * 10000, "limit"),
        ("(" * 60 + "1" + ")" * 60, "nested"),
        ("+".join("1" * 200), "operators"),
        ("__import__('os')", "number should"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(EquationError, match=cause):
        solve(text)
    assert answer_of(text) is None


@pytest.mark.parametrize(
    ("value", "text"), [(F(5), "5"), (F(-11, 4), "-2.75"), (F(1, 3), "1/3"), (F(1, 10**8), "0.00000001")]
)
def test_values_are_written_exactly(value, text):
    assert format_value(value) == text


def test_same_answer():
    assert same_answer(F("0.3333333333333333"), F(1, 3))
    assert not same_answer(F("0.33"), F(1, 3))
    assert not same_answer(None, None)


def test_prefix_form():
    tree = expression_of("x = (p - q) / r")
    assert tree is None  # algebra
    assert to_prefix(expression_of("(8 - 2) / 3")) == ["/", "-", "8", "2", "3"]
    operands = {"p": Number(F(8)), "q": Number(F(2))}
    assert render(from_prefix(["-", "p", "/", "p", "q"], operands)) == "8 - 8 / 2"
    for malformed in ("+ p", "p q", "+ p z", ""):
        with pytest.raises(EquationError):
            from_prefix(malformed.split(), operands)


trees = st.recursive(
    st.integers(-5000, 5000).map(lambda n: Number(F(n, 100))),
    lambda inner: st.builds(Operation, st.sampled_from("+-*/%"), inner, inner),
    max_leaves=8,
)


@given(trees)
def test_rendering_then_parsing_returns_the_tree(tree):
    assert expression_of(render(tree)) == tree


@given(st.text("0123456789xy+-*/%^()=,.: ½²×१a", max_size=14) | st.text(max_size=8))
def test_any_text_is_solved_or_refused(text):
    try:
        values = solve(text)
    except EquationError:
        return
    if "=" not in text and "x" not in text:
        assert values == {"x": evaluate(parse(text)[0][1], values)}
