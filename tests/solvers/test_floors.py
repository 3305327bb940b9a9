import pytest

from mwplab.corpora.problem import Problem
from mwplab.equations.solve import solve
from mwplab.runtime.errors import InputError
from mwplab.solvers.majority import MajoritySolver, template_of
from mwplab.solvers.nearest import NearestSolver


def problem(text, equation=None, answer=None):
    return Problem(text, text, "en", equation=equation, answer=answer)


TRAIN = [
    problem("Ann had 9 pens and lost 4. How many are left?", "9 - 4 = 5"),
    problem("Bo had 8 figs and ate 3. How many are left?", "x = 8 - 3"),
    problem("Each of 6 boxes holds 7 eggs. How many eggs in all?", "x = 6 * 7"),
    problem("Two numbers add up to 50 and differ by 8. Find them.", "a + b = 50, a - b = 8"),
]


def equations(kind, *texts):
    solver = kind(None, seed=1, device="cpu")
    solver.fit(TRAIN, [], None)
    return [solution.equation for solution in solver.solve([problem(text) for text in texts])]


@pytest.mark.parametrize(
    ("row", "template"),
    [
        (problem("5 red, 5 blue and 2 lost?", "5 + 5 - 2"), "x = {0} + {1} - {2}"),
        (problem("How many days in 3 weeks?", "x = 3 * 7"), "x = {0} * 7"),
        (problem("4 children share 12 figs. How many each?", answer="3"), "x = {1} / {0}"),
    ],
)
def test_templates(row, template):
    assert template_of(row).text == template


def test_majority_ignores_the_words():
    assert equations(MajoritySolver, "Each of 20 boxes holds 2.5 kg. How much in all?", "Just 4?") == [
        "x = 20 - 2.5",
        None,
    ]


def test_nearest_follows_the_words_and_writes_systems():
    boxes, system, none = equations(
        NearestSolver, "Each of 20 boxes holds 3 eggs. How many?", "Two numbers add up to 30 and differ by 4.", "Why?"
    )
    assert (boxes, solve(system), none) == ("x = 20 * 3", {"a": 17, "b": 13}, None)


def test_rows_with_nothing_to_learn_are_refused():
    with pytest.raises(InputError, match="no problem can be learnt from"):
        MajoritySolver().fit([problem("Ann had 9 pens and lost 4.")], [], None)
