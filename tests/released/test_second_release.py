"""What users made with b7d536c still opens.

b7d536c.zip holds what that release stored on the bundled sample with the tiny profile `old`, a saved plug-in, three
cached replies of a mock server, and its Hindi curriculum. expected.json has the address and a generator's output.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import mwplab
from mwplab.corpora.readers import read_problems
from mwplab.generators.base import Prompt
from mwplab.generators.registry import load_generator
from mwplab.llm.settings import LlmSettings
from mwplab.solvers.answering import solve
from mwplab.solvers.registry import make_solver
from mwplab.study.experiments.generator_runs import GeneratorStudy
from mwplab.study.experiments.solver_runs import SolverStudy
from mwplab.study.profiles import load_profile
from mwplab.study.reporting.results import collect
from mwplab.study.run import open_run

ROOT = Path(__file__).parents[2]


@pytest.fixture
def expected(tmp_path, monkeypatch):
    shutil.unpack_archive(Path(__file__).with_name("b7d536c.zip"), tmp_path)
    shutil.copytree(ROOT / "notebooks", tmp_path / "notebooks")  # as `init --refresh` does
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MWPLAB_CACHE", str(tmp_path / "cache"))
    return json.loads((tmp_path / "expected.json").read_bytes())


def test_trainings_are_reused_and_results_open_as_stale(expected, monkeypatch):
    # The sample has a repeated row, which that release could deal to two folds. Other folds are another training.
    monkeypatch.setattr(SolverStudy, "_groups", property(lambda study: range(len(study.problems))))
    run = open_run("02", "old")
    assert list(SolverStudy(run, "hawp", "hi", "bilstm").results()) == [0]
    for variant in ("baseline", "constrained"):
        assert GeneratorStudy(run, "multimwp-simple", "hi", "compact", variant).stored_drafts()
    rows = collect(load_profile("old")).written.query("model == 'compact' and metric == 'bleu'").dropna(subset="value")
    assert rows["status"].str.startswith("stale").tolist() == [True, True]


def test_saved_models_give_what_they_gave(expected, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    assert solve("Noor had 15 beads and lost 6. How many are left?", model="my-plugin").equation == "x = 3"
    generator = load_generator(next(tmp_path.glob("runs/old/models/*")))
    scores = generator.log_likelihoods([Prompt("आशा के पास", "hi", "x = 9 - 4")], ["आशा के पास 9 आम थे।"])
    assert scores == pytest.approx([expected["log_likelihood"]], abs=0.01)


def test_cached_replies_answer_with_no_server(expected, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", expected["server"])
    monkeypatch.setattr("mwplab.llm.server.Server.answer", lambda *_: pytest.fail("a reply was asked for again"))
    solver = make_solver("openai:mock", LlmSettings(shots=0))
    assert [one.equation for one in solver.solve(read_problems(Path("rows.csv")))] == ["x = 9 - 4"] * 3


def test_a_curriculum_file_still_gives_a_sheet(expected, tmp_path):
    copy = shutil.copytree(Path(mwplab.__file__).parent, tmp_path / "lib/mwplab")
    shutil.copy("curriculum.yaml", copy / "stories/data/curriculum/bn.yaml")
    command = [sys.executable, "-m", "mwplab", "worksheet", "--language", "bn", "--every-question", "--json"]
    sheet = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(copy.parent)})
    assert len(json.loads(sheet)) > 400
