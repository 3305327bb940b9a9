import json
from dataclasses import replace
from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd
import pytest

from mwplab.generators.base import Draft
from mwplab.languages.language import CODES
from mwplab.study.experiments.generator_runs import train_or_load
from mwplab.study.experiments.generator_scores import record_scores
from mwplab.study.reporting import generation_figures as figures
from mwplab.study.reporting import generation_tables as tables
from mwplab.study.reporting.generation_comparisons import kept_replicates, paired_summary, paired_table
from mwplab.study.reporting.results import COLUMNS
from mwplab.study.run import open_run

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


def test_the_claim_against_the_paper_comes_with_novelty_and_the_grouped_split(paper):
    rows = [paper, measured("edit", 49), measured("edit", 40, "novel"), measured("edit", 20, split="grouped")]
    text = tables.against_the_paper(pd.concat(rows, ignore_index=True))
    assert all(part in text for part in ("on 6 of 9 data sets, and on 4 its", "40% of its drafts", "averages 20.0"))


def test_the_grouped_split_is_compared_on_the_same_languages():
    rows = [measured("compact", 30, languages=CODES[:-1]), measured("compact", 48, languages=["ur"])]
    table = tables.recall_table(
        pd.concat([*rows, measured("compact", 20, languages=["ur"], split="grouped")]).reindex(columns=COLUMNS)
    )
    assert table[["languages", "BLEU-4"]].to_numpy().tolist() == [["all nine", 32], ["ur", 48]]
    assert table["BLEU-4, grouped split"].isna().tolist() == [True, False]


def test_everything_works_before_anything_has_run(paper):
    assert tables.table_ix(paper).empty and tables.recall_table(paper).empty
    assert "has not been run" in tables.against_the_paper(paper)
    assert "not both been run" in paired_summary(paired_table([], "edit", "lookup"))
    for draw in (figures.baselines_figure, figures.splits_figure, figures.constraint_figure):
        figure = draw(paper)
        assert {line.get_label() for ax in figure.axes for line in ax.lines} <= {"mbart50, the paper's figure"}
        plt.close(figure)


def test_recorded_scores_give_a_paired_test_and_hold_no_text(tmp_path, monkeypatch):
    for folder in ("notebooks", "params"):
        (tmp_path / folder).mkdir()
    (tmp_path / "params" / "tiny.yaml").write_text("data: sample")
    monkeypatch.chdir(tmp_path)
    run = open_run("04", "tiny", language="hi")
    looked_up = train_or_load(run, SIMPLE, "hi", "lookup")
    perfect = replace(looked_up, drafts=[Draft(problem.text) for problem in looked_up.split.test])
    openings = replace(looked_up, drafts=[Draft(prompt.opening) for prompt in looked_up.prompts])
    best = record_scores(run, perfect, corpus=SIMPLE, model="compact", variant="constrained")
    worst = record_scores(run, openings, corpus=SIMPLE, model="compact")
    assert best.overlap["bleu_continuation"].value == pytest.approx(100)
    assert worst.overlap["bleu"].value > worst.overlap["bleu_continuation"].value == 0
    assert worst.outputs["opening_kept"].value == 100
    assert worst.outputs["distinct"] == 100 / len(openings.drafts)
    assert best.outputs["novel"] == best.references["novel"]
    run.finish()
    [path] = (tmp_path / "reports/tiny/scores").iterdir()
    assert looked_up.prompts[0].opening not in path.read_text()
    table = paired_table(kept_replicates([json.loads(path.read_text())]), "compact constrained", "compact")
    assert table[["language", "verdict"]].to_numpy().tolist() == [["Hindi", "better"]]
    assert len(list((tmp_path / "runs/tiny/drafts").rglob("*.txt"))) == 3
