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


@pytest.mark.corpora
def test_table_11s_rows_cover_hawp():
    sizes = {name: sum(flags) for name, flags in subsets(load_corpus("hawp")).items()}
    assert (sizes["all"], sizes["one-op"], sizes["two-op"], sizes["implicit"]) == (2336, 1786, 550, 90)


def test_a_division_with_a_remainder_leaves_the_answer_to_the_stated_one():
    problem = Problem("1", "17 people need vans that hold 7. How many vans?", "en", equation="17/7=2 r3", answer="3")
    assert [judge(problem, equation)["answer"] for equation in ("x = 3", "x = 2")] == [True, False]
