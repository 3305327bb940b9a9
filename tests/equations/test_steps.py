import pytest

from mwplab.equations.steps import steps
from mwplab.equations.tree import EquationError


@pytest.mark.parametrize(
    ("equation", "lines"),
    [
        ("x = (14 + 6) * 3", ["14 + 6 = 20", "20 * 3 = 60"]),
        ("52 - 14 + 6", ["52 - 14 = 38", "38 + 6 = 44"]),
        ("x = (2/3) * 45", ["(2/3) * 45 = 30"]),
        ("x = (4 + 1) * (4 + 1)", ["4 + 1 = 5", "5 * 5 = 25"]),
        ("x = ceil((44 + 6) / 8) * 3", ["44 + 6 = 50", "ceil(50 / 8) = 7", "7 * 3 = 21"]),
        ("x = floor(50/8)", ["floor(50 / 8) = 6"]),
        ("x = 2 * ceil(6.5)", ["ceil(6.5) = 7", "2 * 7 = 14"]),
        (r"x = \lceil 50 / 8 \rceil + \lfloor 7/2 \rfloor", ["ceil(50 / 8) = 7", "floor(7 / 2) = 3", "7 + 3 = 10"]),
        ("x = 7", ["x = 7"]),
        ("x = 2 / 3", ["x = 2/3"]),
        ("11 = 2x + 3", ["2x = 8", "x = 4"]),
        ("x + 5 = 9", ["x = 4"]),
        ("x + y = 50, x = y + 8", ["x + y = 50", "x - y = 8", "x = 29", "y = 21"]),
        ("12 / x = 3", ["x = 4"]),
        ("12 / (x + 1) = 3", ["x = 3"]),
    ],
)
def test_steps(equation, lines):
    assert steps(equation) == lines


def test_an_equation_with_no_solution_has_no_steps():
    with pytest.raises(EquationError):
        steps("x = 1 / 0")
