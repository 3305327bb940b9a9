"""The paper follows from the committed results, and can't be built from results that don't bear it out."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

from mwplab.runtime.errors import InputError
from mwplab.study.reporting.paper import build_paper

PUBLISHED = Path(__file__).parents[2] / "reports/cpu"
BILSTM = "model == 'bilstm' and variant == 'baseline' and subset == 'all' and metric == 'equation_equivalent'"


@pytest.fixture
def reports(tmp_path):
    for path in [*PUBLISHED.glob("*.typ"), PUBLISHED / "results.csv"]:
        shutil.copy(path, tmp_path)
    shutil.copytree(PUBLISHED / "notebooks", tmp_path / "notebooks", ignore=shutil.ignore_patterns("*.ipynb"))
    return tmp_path


def test_the_committed_paper_is_what_the_results_give(reports):
    build_paper(reports)
    assert (reports / "paper.pdf").read_bytes() == (PUBLISHED / "paper.pdf").read_bytes(), "run mwplab report"


@pytest.mark.parametrize(
    ("column", "value", "message"),
    [
        ("metric", "renamed", "results.csv has no row hawp,hi,bilstm"),
        ("status", "stale: run it", "equation_equivalent is stale"),
        ("ci_low", "30", "no longer support the claim .*does better"),
    ],
)
def test_a_missing_stale_or_contrary_figure_fails_the_build(reports, column, value, message):
    rows = pd.read_csv(reports / "results.csv", dtype=str, keep_default_na=False)
    rows.loc[rows.eval(BILSTM), column] = value
    rows.to_csv(reports / "results.csv", index=False)
    with pytest.raises(InputError, match=message):
        build_paper(reports)
    assert not (reports / "paper.pdf").exists()
