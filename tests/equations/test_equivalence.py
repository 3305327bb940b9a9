import operator
from fractions import Fraction

import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mwplab.equations.equivalence import equivalent
from mwplab.equations.solve import answer_of
from mwplab.equations.tree import EquationError, Number, Operation, render


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("X = (3+5) + 9", "X = 3 + (9 + 5)", True),  # HAWP's Table 15
        ("X = 3 + (9 - 5)", "X = (3 - 5) + 9", True),
        ("X = 20 - (3 + 5)", "X = (20 - 5) - 3", True),
        ("4 * (3 + 5)", "4*3 + 5*4", True),
        ("2.50 + 1", "1 + 2.5", True),
        ("x + 3 = 10", "y = 10 - 3", True),
        ("x + y = 9, x - y = 5", "a - b = 5, b + a = 9", True),
        ("5^2", "5*5", True),
        ("-(3 + 4)", "-3 - 4", True),
        ("(45 % 4) + 2", "2 + 45 % 4", True),
        ("2+2", "2*2", False),
        ("4-2", "4/2", False),
        ("6*1", "6", False),
        ("5+0", "5-0", False),
        ("3+4", "7", False),
        ("7 % 4", "7 - 4", False),
        ("3 % 7", "3", False),
    ],
)
def test_known_pairs(first, second, same):
    assert equivalent(first, second) is same
    assert equivalent(second, first) is same


def test_an_unreadable_equation_is_neither_equivalent_nor_not():
    with pytest.raises(EquationError, match="second equation"):
        equivalent("1+2", "1+")


def symbolic(tree):
    if isinstance(tree, Number):
        return sympy.Symbol(f"q{tree.value}")
    apply = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}[tree.operator]
    return apply(symbolic(tree.left), symbolic(tree.right))


trees = st.recursive(
    st.sampled_from([2, 4]).map(lambda n: Number(Fraction(n))),  # values that often agree by chance
    lambda inner: st.builds(Operation, st.sampled_from("+-*/"), inner, inner),
    max_leaves=4,
)


@settings(max_examples=400)
@given(trees, trees)
def test_agrees_with_sympy(a, b):
    assume(answer_of(render(a)) is not None and answer_of(render(b)) is not None)
    assert equivalent(render(a), render(b)) == (sympy.cancel(symbolic(a) - symbolic(b)) == 0)
