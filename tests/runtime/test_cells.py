import pytest

from mwplab.runtime.cells import excel_csv, inert


@pytest.mark.parametrize("text", ["=1+1", " =A1", "@SUM(A1)", "+A1", "-2+3", "\tx", "\r=1"])
def test_what_would_run_gets_an_apostrophe(text):
    assert inert(text) == f"'{text}"


@pytest.mark.parametrize("cell", ["x = 1", "-3.5", "+2.1 (1.0–3.2)", "", -4, None])
def test_the_rest_is_unchanged(cell):
    assert inert(cell) == cell


def test_excel_is_told_the_encoding():
    assert excel_csv([["text", "answer"], ["=आम", 3]]) == "\ufefftext,answer\r\n'=आम,3\r\n"
