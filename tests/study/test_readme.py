"""The README's headline figures are those of the committed results."""

import re
from pathlib import Path

import pandas as pd
import pytest

ROOT = Path(__file__).parents[2]
USUAL = {"variant": "baseline", "split": "standard", "subset": "all", "seed": 1}
HAWP, SIMPLE = {"corpus": "hawp", "language": "hi"}, {"corpus": "multimwp-simple"}
FOLLOWS = SIMPLE | {"language": "hi", "model": "compact", "metric": "follows_equation"}
HEADLINES = {  # words of a row of the table, and the rows of results.csv whose mean it gives
    "HAWP: the paper's BiLSTM": HAWP | {"model": "bilstm", "metric": "equation_equivalent"},
    "HAWP: `steps`, equivalent": HAWP | {"model": "steps", "metric": "equation_equivalent"},
    "HAWP: `steps`, right": HAWP | {"model": "steps", "metric": "answer"},
    "HAWP: the built-in": HAWP | {"model": "steps", "metric": "answer", "variant": "built-in"},
    "multiMWP: `steps`": SIMPLE | {"model": "steps", "metric": "answer", "variant": "multilingual"},
    "`lookup`, BLEU": SIMPLE | {"model": "lookup", "metric": "bleu"},
    "`compact`, BLEU": SIMPLE | {"model": "compact", "metric": "bleu"},
    "`edit`, BLEU": SIMPLE | {"model": "edit", "metric": "bleu"},
    "`edit`, with near-copies": SIMPLE | {"model": "edit", "metric": "bleu", "split": "grouped"},
    "not told it": FOLLOWS,
    ": told it, %": FOLLOWS | {"variant": "control"},
    "with the paper's loss": FOLLOWS | {"variant": "constrained"},
}


def headline_table():
    section = (ROOT / "README.md").read_text().partition("## Results")[2].partition("\n## ")[0]
    return dict(re.findall(r"^\| (.+?) \| ([\d.]+) \|", section, flags=re.MULTILINE))


def test_each_row_of_the_table_is_checked():
    assert [label for label in headline_table() if not any(words in label for words in HEADLINES)] == []


@pytest.mark.parametrize(("words", "wanted"), HEADLINES.items(), ids=range(len(HEADLINES)))
def test_a_headline_is_what_was_measured(words, wanted):
    (stated,) = [value for label, value in headline_table().items() if words in label]
    rows = pd.read_csv(ROOT / "reports/cpu/results.csv")
    for column, value in (USUAL | wanted).items():
        rows = rows[rows[column] == value]
    assert rows["status"].tolist() == ["measured"] * (1 if "language" in wanted else 9)
    assert stated == f"{rows['value'].mean():.1f}"
