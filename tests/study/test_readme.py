"""The README's headline figures are those of the committed results."""

import re
from pathlib import Path

import pandas as pd
import pytest

ROOT = Path(__file__).parents[2]
USUAL = {"variant": "baseline", "split": "standard", "subset": "all", "seed": 1}
HAWP, SIMPLE = {"corpus": "hawp", "language": "hi"}, {"corpus": "multimwp-simple"}
FOLLOWS = SIMPLE | {"language": "hi", "model": "compact", "metric": "follows_equation"}
DRAFTS = "Hindi drafts that follow their equation: "
HEADLINES = {  # how a row of the table starts, and the rows of results.csv whose mean it gives
    "HAWP: the paper's BiLSTM": HAWP | {"model": "bilstm", "metric": "equation_equivalent"},
    "HAWP: `linear`": HAWP | {"model": "linear", "metric": "answer"},
    "HAWP: `steps`": HAWP | {"model": "steps", "metric": "answer"},
    "multiMWP: `lookup`": SIMPLE | {"model": "lookup", "metric": "bleu"},
    "multiMWP: `compact`": SIMPLE | {"model": "compact", "metric": "bleu"},
    DRAFTS + "`compact`, not told it": FOLLOWS,
    DRAFTS + "told it, %": FOLLOWS | {"variant": "control"},
    DRAFTS + "told it, with the paper's loss": FOLLOWS | {"variant": "constrained"},
}


def headline_table():
    section = (ROOT / "README.md").read_text().partition("## Results")[2].partition("\n## ")[0]
    return dict(re.findall(r"^\| (.+?) \| ([\d.]+) \|", section, flags=re.MULTILINE))


def test_each_row_of_the_table_is_checked():
    assert [label for label in headline_table() if not label.startswith(tuple(HEADLINES))] == []


@pytest.mark.parametrize(("start", "wanted"), HEADLINES.items(), ids=range(len(HEADLINES)))
def test_a_headline_is_what_was_measured(start, wanted):
    (stated,) = [value for label, value in headline_table().items() if label.startswith(start)]
    rows = pd.read_csv(ROOT / "reports/cpu/results.csv")
    for column, value in (USUAL | wanted).items():
        rows = rows[rows[column] == value]
    assert rows["status"].tolist() == ["measured"] * (1 if "language" in wanted else 9)
    assert stated == f"{rows['value'].mean():.1f}"
