import pytest

from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus
from mwplab.solvers.base import Solution
from mwplab.solvers.error_kinds import chosen_quantities, error_kind, operator_confusion

TEXT = "Mina has 9 kites, 2 balls and 4 tops. She packs a dozen bags. How many?"


def problem(equation, text=TEXT):
    return Problem("1", text, "en", equation=equation)


@pytest.mark.parametrize(
    ("gold", "predicted", "kind"),
    [
        ("x = 9 + 4", "x = 4 + 9", None),
        ("x = 9 - 4 - 2", "x = 9 - (4 + 2)", None),
        ("x = 9 + 4", "x = 9 - 4", "operator"),
        ("x = 4 - 2", "x = 4 / 2", "operator"),  # the same value by chance
        ("x = 9 - 4", "x = 4 - 9", "order"),
        ("x = (9 + 4) * 2", "x = 9 + 4 * 2", "order"),
        ("x = 9 + 4", "x = 9 + 2", "operand"),
        ("x = 9 + 4", "x = 9 * 4 * 2", "operand"),
        ("x = 9 * 12", "x = 9 * 4", "implicit quantity"),
        ("x = 9 + 4", "x = 9 + 60", "implicit quantity"),
        ("x = 9 + 4", None, "malformed"),
        ("x = 9 + 4", "x = 9 +", "malformed"),
        ("x = 9 + 4", "x = 9 / (4 - 4)", "malformed"),
        ("x + y = 9, x - y = 2", "x = 9 + 2", "not arithmetic"),
    ],
)
def test_error_kind(gold, predicted, kind):
    assert error_kind(problem(gold), predicted) == kind


def test_operator_confusion_pairs_shared_operators_first():
    pairs = [
        (problem("x = 9 + 4"), "x = 9 * 4"),
        (problem("x = 9 * 2 - 4"), "x = 9 - 4"),
        (problem("x = 9 - 4"), "x = 9 - 4 + 2"),
        (problem("x = 9 - 4 - 2"), "x = 9 - (4 + 2)"),
        (problem("x = 4 / 2"), None),
    ]
    expected = {("+", "*"): 1, ("-", "-"): 4, ("*", "none"): 1, ("none", "+"): 1, ("/", "none"): 1}
    assert operator_confusion(pairs) == expected


def test_a_clock_time_is_two_runs_of_digits_and_a_number_word_is_implicit():
    text = "Bus 5 leaves at 7:30 and takes 1.5 hours, then two hours. When does it arrive?"
    assert chosen_quantities(problem(None, text), Solution("x = 7.5 + 1.5 + 2", used=(1, 2, 3))) == {
        1,
        2,
        3,
        "implicit",
    }


def test_without_positions_a_repeated_value_takes_each_place_in_turn():
    text = "Mina has 3 red kites, 8 tops and 3 blue kites. How many kites?"
    assert chosen_quantities(problem(None, text), Solution("x = 3 + 3")) == {0, 2}


@pytest.mark.corpora
def test_hawps_own_equations_give_its_relevant_indices():
    problems = load_corpus("hawp")[:400]
    assert sum(chosen_quantities(p, Solution(p.equation)) == set(p.relevant) for p in problems) >= 0.97 * 400
