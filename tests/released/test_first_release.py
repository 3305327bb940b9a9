"""What users made with a release still works.

c41c937.zip is a study folder of that release: its notebooks, and what it stored from them on the bundled sample with
the tiny profile `old`. expected.json holds what its saved models then gave.
"""

import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from mwplab.cli import app
from mwplab.generators.base import Prompt
from mwplab.generators.registry import load_generator
from mwplab.study.experiments import store
from mwplab.study.experiments.generator_runs import GeneratorStudy
from mwplab.study.experiments.solver_runs import SolverStudy
from mwplab.study.profiles import load_profile
from mwplab.study.reporting.contents import write_index
from mwplab.study.reporting.pages import STALE_NOTICE
from mwplab.study.reporting.results import collect
from mwplab.study.run import SCORES_VARIABLE, open_run

SIMPLE = "multimwp-simple"


@pytest.fixture
def old(tmp_path, monkeypatch):
    shutil.unpack_archive(Path(__file__).with_name("c41c937.zip"), tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MWPLAB_DATA", raising=False)  # the playground would train on the real corpora
    return tmp_path


def test_every_training_is_adopted_whole(old, monkeypatch):
    monkeypatch.setenv(SCORES_VARIABLE, "scores.json")  # as in a batch run, which alone writes to the reports
    # The sample has a repeated row, which that release could deal to two folds. Other folds are another training.
    monkeypatch.setattr(SolverStudy, "_groups", property(lambda study: range(len(study.problems))))
    before = [store.read_sealed(path) for path in old.glob("reports/old/jobs/*")]
    run = open_run("02", "old")
    assert [list(SolverStudy(run, "hawp", "hi", model).results()) for model in ("bilstm", "linear")] == [[0], [0, 1, 2]]
    assert all(
        GeneratorStudy(run, SIMPLE, "hi", "compact", variant).stored_drafts() for variant in ("baseline", "constrained")
    )
    after = [store.read_sealed(path) for path in old.glob("reports/old/jobs/*")]
    assert all("adopted_from" in one["provenance"] for one in after)
    assert {one["name"]: one["result"] for one in after} == {one["name"]: one["result"] for one in before}


@pytest.mark.parametrize("change", [("max_steps: 4", "max_steps: 5"), ("folds: 3", "folds: 3\nseed: 2")])
def test_a_training_with_other_settings_is_not_adopted(old, change):
    path = old / "params/old.yaml"
    path.write_text(path.read_text().replace(*change))
    assert GeneratorStudy(open_run("02", "old"), SIMPLE, "hi", "compact").stored_drafts() is None


def test_released_results_open_and_are_marked_stale(old):
    profile = load_profile("old")
    results = collect(profile)
    (row,) = results.written.query("model == 'linear' and subset == 'all' and metric == 'answer'").itertuples()
    assert row.value > 0
    assert row.status == "stale: ./run_all.sh --profile old --only 03 --model linear"
    assert results.measured().empty
    write_index(profile, results.tasks)
    assert STALE_NOTICE in (old / "reports/old/notebooks/03-hawp-hi-linear.html").read_text()


def command(*arguments):
    finished = CliRunner().invoke(app, [*arguments, "--json"])
    assert finished.exit_code == 0, finished.output
    return json.loads(finished.stdout)


def test_saved_models_give_what_they_gave(old):
    expected = json.loads((old / "expected.json").read_bytes())
    solved = command("solve", expected["problem"], "--model", "my-solver", "--min-confidence", "0")
    assert solved["equation"] == expected["equation"]
    assert solved["confidence"] == pytest.approx(expected["confidence"], abs=0.01)
    generator = load_generator(next(old.glob("runs/old/models/*constrained*")))
    scores = generator.log_likelihoods([Prompt("आशा के पास", "hi", "x = 9 - 4")], ["आशा के पास 9 आम थे।"])
    assert scores == pytest.approx([expected["log_likelihood"]], abs=0.01)


def test_rating_keys_and_annotations_open(old):
    assert command("ratings", "read", "ratings")["items"] == 2
    resumed = CliRunner().invoke(app, ["annotate", "problems.txt", "-o", "annotated.json"], input="1+2\n")
    assert resumed.exit_code == 0, resumed.output
    saved = json.loads((old / "annotated.json").read_bytes())
    assert [row["Equation"] for row in saved] == ["X = ( 54 - 37 )", "X = ( 9 + 4 )"]
