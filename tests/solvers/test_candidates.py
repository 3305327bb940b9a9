from fractions import Fraction

import numpy as np
import pytest

from mwplab.corpora.problem import Problem
from mwplab.equations.equivalence import equivalent
from mwplab.equations.tree import evaluate, render
from mwplab.solvers.ranking.candidates import PRIORS, grow, make_example, short_candidates, within_reach
from mwplab.solvers.ranking.forms import LABELS, forms
from mwplab.solvers.ranking.solutions import Calibration, rank, to_solution
from mwplab.solvers.reading.operands import find_operands

FOUR = "A shop has 97 pens, 41 cups, 13 hats and 5 toys. How many things are there?"


def listed(candidates, operands):
    return [render(candidates.expression(row, operands)[0]) for row in range(len(candidates))]


def no_logits(operands):
    return np.zeros(PRIORS + (1 + len(operands) ** 2) * LABELS)


def test_two_numbers_give_the_expressions_that_are_not_negative():
    operands = find_operands("Asha has 12 pens and 5 cups.", "en")
    candidates = short_candidates(operands)
    simple = {text for text in listed(candidates, operands) if len(text.split()) == 3}
    assert simple == {"12 + 5", "12 - 5", "12 * 5", "12 / 5", "5 / 12", "12 % 5", "5 % 12"}
    assert {"12 + 12 - 5", "12 + 12 * 5"} <= set(listed(candidates, operands))
    assert candidates.value.min() >= 0


def test_each_form_of_three_numbers_is_listed_once():
    # There are 68 different rational expressions that use each of three variables once.
    assert len(forms().by_slots[3]) == 68
    operands = find_operands("Take 101, 37 and 11.", "en")
    candidates = short_candidates(operands)
    values = candidates.value[np.isin(candidates.form, forms().by_slots[3])]
    assert len(set(values.round(9))) == len(values) > 30


def test_the_fast_values_are_those_of_the_exact_expressions():
    operands = find_operands(FOUR, "en")
    candidates = grow(operands, short_candidates(operands), no_logits(operands), beam=1000)
    exact = [float(evaluate(candidates.expression(row, operands)[0])) for row in range(len(candidates))]
    assert candidates.value == pytest.approx(exact, abs=1e-9)


def test_the_beam_grows_only_the_best_expressions():
    operands = find_operands(FOUR, "en")
    short, logits = short_candidates(operands), no_logits(operands)
    logits[PRIORS + 2 : PRIORS + 4] = logits[PRIORS + 1] = -5  # against -, * and /
    assert len(grow(operands, short, logits, beam=0)) == len(short)
    grown = listed(grow(operands, short, logits, beam=1), operands)[len(short) :]
    assert {"97 + 41 + 13 + 5", "(97 + 41 + 13) * 5", "97 + 41 * 5 + 13"} <= set(grown)
    assert "97 * 41 * 13 * 5" not in grown


@pytest.mark.parametrize(
    ("text", "equation"),
    [
        ("Ravi has 4 pens and shares them between 2 friends. How many each?", "x = 4 / 2"),  # not 4 - 2
        ("How many days are there in 3 weeks?", "x = 3 * 7"),
        (FOUR, "x = (97 - 41) * (13 + 5)"),
        ("Mira has 9 hats, and Jo has 4 more. How many have both?", "x = 9 + (9 + 4)"),
    ],
)
def test_the_gold_candidates_are_equivalent_to_the_equation(text, equation):
    example = make_example(Problem("1", text, "en", equation=equation))
    assert all(equivalent(gold, equation) for gold in listed(example.gold, example.operands))


def test_an_answer_alone_is_enough_to_learn_from():
    example = make_example(Problem("1", "Asha has 12 pens and loses 5.", "en", answer="7 (pens)"))
    assert listed(example.gold, example.operands) == ["12 - 5"]


@pytest.mark.parametrize("equation", ["x = 97 * 41 * 13 * 5 * 97", "x = 1234567", "x = (3", None])
def test_out_of_reach(equation):
    assert not within_reach(Problem("1", FOUR, "en", equation=equation))


def test_a_solution_names_its_operands_and_shares_out_the_probability():
    operands = find_operands("How many days are there in 3 weeks?", "en")
    logits = no_logits(operands)
    logits[PRIORS + 2] = logits[PRIORS + 5] = 6  # for a product, with one operator
    solution = to_solution(operands, rank(operands, logits, 4), Calibration())
    assert (solution.equation, solution.used) == ("x = 3 * 7", (0, "implicit"))
    assert operands.quantities[1].value == Fraction(7)
    assert 0.9 < solution.confidence < solution.confidence + sum(p for _, p in solution.runners_up) <= 1


def test_calibration_mends_overconfidence():
    outcomes = [(0.99, index < 70) for index in range(100)] * 5 + [(0.9, index < 40) for index in range(100)] * 5
    calibration = Calibration.fit(outcomes)
    assert (calibration(0.99), calibration(0.9)) == pytest.approx((0.7, 0.4), abs=0.03)
    assert Calibration.fit(outcomes[:5])(0.8) == pytest.approx(0.8)
