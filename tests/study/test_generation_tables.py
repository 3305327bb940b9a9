from pathlib import Path

import pandas as pd
import pytest

from mwplab.languages.language import CODES
from mwplab.study.reporting import generation_tables as tables
from mwplab.study.reporting.generation_tables import detector_table, human_table, table_xiii
from mwplab.study.reporting.results import COLUMNS

SIMPLE = "multimwp-simple"


@pytest.fixture
def paper():
    rows = pd.read_csv(Path(__file__).parents[2] / "params" / "published.csv", keep_default_na=False)
    rows = rows.assign(split="standard", seed=1, status="not run: needs a GPU", signature="")
    return rows.reindex(columns=COLUMNS)


def measured(model, value, metric="bleu", languages=CODES, **more):
    row = {"corpus": SIMPLE, "model": model, "variant": "baseline", "split": "standard", "subset": "all", "seed": 1}
    row |= {"metric": metric, "value": value, "ci_low": value - 1, "ci_high": value + 1, "status": "measured"}
    return pd.DataFrame([row | {"language": code, "signature": ""} | more for code in languages])


def test_table_vii_keeps_the_papers_figures_apart_from_ours(paper):
    rows = [paper, measured("edit", 49), measured("edit", 10, seed=2), measured("edit", 20, split="grouped")]
    rows += [measured("compact", 30, languages=["hi"], signature="x|undertrained")]
    rows += [measured("warm", float("nan"), languages=["hi"], status="failed: no memory")]
    table = tables.table_vii(pd.concat(rows, ignore_index=True))
    assert list(table) == ["edit", "compact", "warm", "mbart50", "indicbart", "mt5", "m2m100"]
    assert list(table.loc["Simple", "Hindi"])[:4] == ["49.0", "30.0‡", "failed", "[50.47]"]
    assert list(table.loc["Simple", "Odia"])[:4] == ["49.0", "–", "–", "[44.76]†"]
    assert list(table.loc["Simple", "Mean"])[:4] == ["49.0", "–", "–", "[47.57]"]
    assert len(table) == 20


def test_tables_ix_and_x(paper):
    assert tables.table_ix(paper, "meteor", "mbart50").loc[("Simple", "Hindi"), "constrained"] == "[68.39]"
    assert tables.table_x(paper).loc[("Simple", "Sinhala"), "romanised BLEU-4"] == "[26.98]†"
    assert tables.table_x(paper).shape == (4, 4)


def test_spreads_are_those_in_the_papers_text(paper):
    table = tables.spread_table(paper).set_index(["data set", "model"])
    assert table.loc[("Simple", "mbart50"), "all"] == "47.6 ± 3.77"
    assert table.loc[("Simple", "m2m100"), "all"].endswith("± 11.27")
    assert table.loc[("Simple", "m2m100"), "uncovered"] == "15.2"


def test_the_grouped_split_is_compared_on_the_same_languages():
    rows = [measured("compact", 30, languages=CODES[:-1]), measured("compact", 48, languages=["ur"])]
    table = tables.recall_table(
        pd.concat([*rows, measured("compact", 20, languages=["ur"], split="grouped")]).reindex(columns=COLUMNS)
    )
    assert table[["languages", "BLEU-4"]].to_numpy().tolist() == [["all nine", 32], ["ur", 48]]
    assert table["BLEU-4, grouped split"].isna().tolist() == [True, False]


def test_tables_are_empty_before_anything_has_run(paper):
    assert all(table(paper).empty for table in (tables.table_ix, tables.recall_table, table_xiii, detector_table))


def results(*rows):
    usual = {"corpus": "multimwp-simple", "language": "hi", "variant": "baseline", "split": "standard"}
    usual |= {"subset": "all", "seed": 1, "status": "measured", "n": 10}
    return pd.DataFrame([usual | row for row in rows], columns=COLUMNS)


ROWS = results(
    {"model": "detectors", "variant": "planted", "subset": "unit", "metric": "recall", "value": 90},
    {"model": "detectors", "variant": "planted", "subset": "unit", "metric": "precision", "value": 80},
    {"model": "edit", "metric": "valid", "value": 75, "ci_low": 70, "ci_high": 80},
    {"model": "edit", "metric": "error_unit", "value": 2.5},
    {"model": "edit", "metric": "error_trivial", "value": 1},
    {"model": "edit", "metric": "bleu", "value": 48, "ci_low": 47, "ci_high": 49},
    {"model": "edit", "metric": "novel", "value": 30, "ci_low": 27, "ci_high": 33},
    {"model": "mbart50", "metric": "valid", "status": "not run: needs a GPU"},
    {"model": "mbart50", "metric": "human_grammar", "paper_value": 15.7, "status": "not run: needs people"},
)


def test_table_xiii_shows_only_measured_detectors_and_keeps_the_papers_figures_apart():
    table = table_xiii(ROWS)
    assert table.index.tolist() == [("Hindi", "edit", "baseline")]
    assert table.iloc[0][["Unit", "Trivial", "Unseen words", "Valid"]].tolist() == ["2.5", "–", "–", "75.0"]
    assert human_table(ROWS)["Grammar"].to_dict() == {("Hindi", "mbart50", "baseline"): "15.7"}
    assert detector_table(ROWS).to_dict() == {"Unit": {"Hindi": "80 / 90 (10)"}}
