import pandas as pd
from mwplab.released.error_analysis import judged_rates

from mwplab.checks.measuring import fingerprint
from mwplab.corpora.problem import Problem
from mwplab.corpora.splits import Split
from mwplab.generators.base import Draft
from mwplab.study.experiments.generator_runs import Generated
from mwplab.study.experiments.validity_runs import labelled_pairs
from mwplab.study.reporting.results import COLUMNS
from mwplab.study.reporting.validity_tables import bleu_against_validity, detector_table, human_table, table_xiii
from mwplab.tutor.generate import Candidate, Generation


def test_a_label_counts_only_while_its_output_is_unchanged():
    test = [Problem(row, "", "en") for row in "12"]
    drafts = {("edit", "baseline"): Generated(Split([], [], test), [], [Draft("same"), Draft("new")], {})}
    labels = [
        {"model": "edit", "id": "1", "text": fingerprint("same"), "faults": ["unit"]},
        {"model": "edit", "id": "2", "text": fingerprint("old"), "faults": []},
        {"model": "compact", "id": "1", "text": fingerprint("same"), "faults": []},
    ]
    detected = {("edit", "baseline"): [{"trivial"}, set()]}
    assert labelled_pairs(labels, drafts, detected) == [({"unit", "any"}, {"trivial"})]


def test_judged_answers_are_compared_with_todays_keys():
    drafts = [
        Candidate(text, "x = 9 - 4", stage, "") for text, stage in zip("abc", ("kept", "kept", "solver"), strict=True)
    ]
    labels = [
        {"set": name, "id": "1", "text": fingerprint(text), "answer": answer, "novel": novel}
        for name, text, answer, novel in [
            ("returned", "a", "5", False),
            ("returned", "b", "13", True),
            ("returned", "c", "5", False),  # no longer kept
            ("unfiltered", "c", None, False),
        ]
    ]
    judged = judged_rates(labels, {"1": Generation("", "en", drafts, None)})
    assert {name: (rate.value, rate.n) for name, rate in judged.right.items()} == {
        "returned": (50, 2),
        "novel": (0, 1),
        "unfiltered": (0, 1),
    }
    assert judged.changed == 1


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


def test_the_figure_plots_bleu_against_validity_and_novelty():
    valid, novel = bleu_against_validity(ROWS).axes
    assert valid.lines[0].get_xydata().tolist() == [[48, 75]]
    assert novel.lines[0].get_xydata().tolist() == [[48, 30]]


def test_no_results_give_empty_tables_and_no_figure():
    assert table_xiii(results()).empty and detector_table(results()).empty
    assert bleu_against_validity(results()) is None
