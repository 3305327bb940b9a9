"""The README's headline figures are those of the committed results."""

import re
from pathlib import Path

import pandas as pd
import pytest

ROOT = Path(__file__).parents[2]
HEADLINES = {  # how a row of the table starts, and the rows of results.csv whose mean it gives
    "HAWP's lexical overlap": "corpus == 'hawp' and metric == 'lex'",
    "The paper's BiLSTM": "corpus == 'hawp' and model == 'bilstm' and metric == 'equation_equivalent'",
    "`linear`, equivalent": "corpus == 'hawp' and model == 'linear' and metric == 'equation_equivalent'",
    "`encoder`": "corpus == 'hawp' and model == 'encoder' and metric == 'equation_equivalent'",
    "`linear`, answers": "corpus == 'multimwp-simple' and model == 'linear' and metric == 'answer'",
    "`compact`": "corpus == 'multimwp-simple' and model == 'compact' and metric == 'bleu'",
    "`edit`, BLEU": "corpus == 'multimwp-simple' and model == 'edit' and metric == 'bleu'",
    "… with near": "corpus == 'multimwp-simple' and model == 'edit' and metric == 'bleu' and split == 'grouped'",
    "… outputs that are novel": "corpus == 'multimwp-simple' and model == 'edit' and metric == 'novel'",
}


def headline_table():
    section = (ROOT / "README.md").read_text().partition("## Results")[2].partition("\n## ")[0]
    return dict(re.findall(r"^\| (.+?) \| ([\d.]+) \|", section, flags=re.MULTILINE))


def test_each_row_of_the_table_is_checked():
    assert [label for label in headline_table() if not label.startswith(tuple(HEADLINES))] == []


@pytest.mark.parametrize(("start", "query"), HEADLINES.items(), ids=range(len(HEADLINES)))
def test_a_headline_is_what_was_measured(start, query):
    (stated,) = [value for label, value in headline_table().items() if label.startswith(start)]
    rows = pd.read_csv(ROOT / "reports/cpu/results.csv").query(
        "variant == 'baseline' and subset == 'all' and seed == 1"
    )
    rows = rows.query(query if "split" in query else f"{query} and split == 'standard'")
    assert rows["status"].tolist() == ["measured"] * (1 if "hawp" in query else 9)
    assert stated == f"{rows['value'].mean():.{len(stated.partition('.')[2])}f}"
