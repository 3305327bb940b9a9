import pytest

from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus
from mwplab.solvers.judging.scoring import judge, subsets


@pytest.mark.parametrize(
    ("gold", "answer", "predicted", "verdicts"),
    [
        ("X = ( 4 + 2 )", None, "x = 4 + 2", [True, True, True]),
        ("X = ( 4 + 2 )", None, "x = 2 + 4", [False, True, True]),
        ("X = ( 4 - 2 )", None, "x = 4 / 2", [False, False, True]),
        ("X = ( 4 + 2 )", None, None, [False, False, False]),
        ("X = ( ( 4 + 2 )", None, "x = 4 + 2", [False, False, False]),
        (None, "6 (kites)", "x = 4 + 2", [False, False, True]),
        (None, None, None, [False, False, False]),
    ],
)
def test_verdicts(gold, answer, predicted, verdicts):
    assert list(judge(Problem("1", "", "en", equation=gold, answer=answer), predicted).values()) == verdicts


@pytest.mark.parametrize(
    ("gold", "answer", "right", "wrong"),
    [
        (None, "3.33", ["10/3", "3.33", "3.333"], ["3.34", "3.3", "3", "3.321"]),
        (None, "6.66", ["20/3"], ["6.67"]),
        (None, "6.666667", ["20/3", "6.67"], ["6.7"]),
        (None, "3.3", ["10/3"], ["3.25", "44/13"]),
        (None, "0.5", ["1/2"], ["6/13", "0.501"]),
        (None, "3", ["3"], ["10/3", "3.001"]),
        ("x = 10 / 3", "3.3", ["10/3", "3.3", "3.33"], ["43/13", "333/100", "3"]),
        ("x = 1 / 4", "0.25", ["0.25"], ["18/71", "0.251", "0.3"]),
    ],
)
def test_a_rounded_answer_is_right_to_the_places_that_it_has(gold, answer, right, wrong):
    problem = Problem("1", "", "en", equation=gold, answer=answer)
    assert [one for one in right + wrong if judge(problem, f"x = {one}")["answer"]] == right


@pytest.mark.corpora
def test_table_11s_rows_cover_hawp():
    sizes = {name: sum(flags) for name, flags in subsets(load_corpus("hawp")).items()}
    assert (sizes["all"], sizes["one-op"], sizes["two-op"], sizes["implicit"]) == (2336, 1786, 550, 90)


def test_a_division_with_a_remainder_leaves_the_answer_to_the_stated_one():
    problem = Problem("1", "17 people need vans that hold 7. How many vans?", "en", equation="17/7=2 r3", answer="3")
    assert [judge(problem, equation)["answer"] for equation in ("x = 3", "x = 2")] == [True, False]
