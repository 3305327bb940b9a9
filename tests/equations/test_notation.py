from fractions import Fraction as F

import pytest

from mwplab.equations.equivalence import equivalent
from mwplab.equations.parse import expression_of
from mwplab.equations.solve import answer_of, solve
from mwplab.equations.tree import EquationError, render


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("3x-12=0", "3x=12"),
        ("12-3x=0", "0 = 3x-12"),
        ("x-2y=0; x+y=9", "x=2y; x+y=9"),
        ("x - 2y = 0\nx + y = 9", "x=2y and x+y=9"),
        ("x=3 1/4", "x=3+1/4"),
        ("10 - 3 1/4", "10-3-1/4"),
        ("48 - 19 = ?", "x=48-19"),
        ("48 - 19 =", "x=48-19"),
        ("□ + 19 = 48", "48-19"),
        ("19 + ___ = 48.", "48-19"),
        ("x + 19 = 48, x = ?", "48-19"),
        ("x = 78 - 32 = 46", "78-32"),
        ("x = 24 : 6", "x=24/6"),
        ("48:12 + 3", "48/12+3"),
        ("1/2 ÷ 3/4", "(1/2)/(3/4)"),
        ("x:y=5:6; x+y=132", "6x=5y; x+y=132"),
        ("10:13=20:x", "20*13/10"),
        ("- 48 19", "48-19"),
        ("x = * + 2.5 -3 400", "(2.5-3)*400"),
        ("+ 45 100", "45+100"),
        ("x=((7)/(15))*19((3)/(4))", "7/15*(19+3/4)"),
        (r"$x = \frac{48 - \frac{1}{2}}{3} \times 2\frac{1}{4}$", "(48-1/2)/3*(2+1/4)"),
        (r"\(7{,}200 \div \left(4 + 5\right) \cdot 20\%\)", "7200/(4+5)*20/100"),
        (r"x = 5\text{ kg} + 1\,000", "5+1000"),
        ("x = 45 000 + 1 250 000", "45000+1250000"),
        ("x = 2,5 + 1.250,50", "2.5+1250.5"),
        ("₹40 + $2.50", "40+2.5"),
        ("20% of 50", "20/100*50"),
        ("12%x = 6", "6/(12/100)"),
        ("(5.28 (m) * 100 (cm/m)) - 9 (cm) = 519 (cm)", "5.28*100-9"),
        ("5(apples) + 3(apples) = 8 apples", "5+3"),
        ("3(side) + side = 8", "3y+y=8"),
        ("2(x) = 8", "8/2"),
        ("8-6=2; 2+3=5; 9*5=45", "9*(8-6+3)"),
        ("85/10=8 r5; 12-5=7", "12 - 85 % 10"),
        ("HCF[18,12]", "gcd(12, 18)"),
        ("√64 * 3", "3 * sqrt(64)"),
    ],
)
def test_a_notation_means_what_the_plain_one_does(written, plain):
    assert equivalent(written, plain)
    assert answer_of(written) == answer_of(plain)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("LCM[40,80,100]=400", 400),
        ("GCD(1,200, 18) + 1", 7),
        ("100^(1/2)*4=40", 40),
        ("1/2 : 1/4 = x : 3", 6),
        ("10/3=3.33; 3.33*2=6.66", F("6.66")),
        ("20:10 - 18:40", F(3, 2)),
        ("2⁴ + 1e-2", F("16.01")),
        ("- 3 + 4", 1),
    ],
)
def test_answers(text, answer):
    assert answer_of(text) == answer


def test_zero_is_notation_only_as_a_whole_side():
    assert not equivalent("3x - 12 = 0", "3x + 12 = 0")
    assert not equivalent("gcd(12, 18)", "lcm(12, 18)")
    assert not any(equivalent("ceil(50 / 8)", other) for other in ("ceil(8 / 50)", "floor(50 / 8)", "50 / 8"))


def test_a_division_with_a_remainder_has_two_values_and_no_one_answer():
    assert solve("17/7=2 r3") == solve("17÷7=2……3") == {"quotient": 2, "remainder": 3}
    assert answer_of("17/7=2 r3") is None


def test_a_proportion_with_no_unknown_is_checked_and_has_no_one_answer():
    assert solve("24-4=20; 20:4=5:1") == {"common ratio": 5}
    assert answer_of("2:3=12:18") is None


def test_a_function_is_written_as_it_is_read():
    assert render(expression_of("2 * LCM[4,6,10]")) == "2 * lcm(lcm(4, 6), 10)"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x = 20:10", "a time or a division"),
        ("x:y:z = 1:2:3", "three terms"),
        ("17/7=2 r4", "17 / 7 is 2 r3"),
        ("8-6=3; 3+3=6", "8 - 6 is 2"),
        ("2:3=12:19", "ratios differ"),
        ("3+4=7+2=9", "two equals"),
        ("5/6 > 7/12", "comparison"),
        ("x = 5 thousand", "operator"),
        ("√2", "exact"),
        ("gcd(1.5, 3)", "whole numbers"),
        ("√" * 900 + "4", "operators"),
        (r"\frac{" * 150, "operators"),
    ],
)
def test_what_is_unclear_or_false_gets_a_message(text, cause):
    with pytest.raises(EquationError, match=cause):
        solve(text)
