"""Every notebook, end to end, from a wheel installed outside the checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

import nbformat
import pandas as pd
import pytest

ROOT = Path(__file__).parents[2]
NOTEBOOKS = sorted((ROOT / "notebooks").rglob("*.ipynb"))


@pytest.fixture(scope="module")
def mwplab(tmp_path_factory):
    """Runs a command of the installed wheel in a new study folder, with no corpora and no network."""
    base = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", base], cwd=ROOT, check=True)
    install = ["install", "--quiet", "--no-index", "--no-deps", "--target", base / "site", *base.glob("*.whl")]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    environment = {key: value for key, value in os.environ.items() if key != "MWPLAB_DATA"}
    environment |= {"PYTHONPATH": str(base / "site"), "HF_HUB_OFFLINE": "1"}
    folder = base / "my study"

    def command(*arguments, module="mwplab", cwd=folder):
        line = [sys.executable, "-m", module, *map(str, arguments)]
        return subprocess.run(line, cwd=cwd, env=environment, capture_output=True, text=True)

    assert command("setup", cwd=base).returncode == 0
    assert command("init", folder, cwd=base).returncode == 0
    command.folder = folder
    return command


@pytest.fixture(scope="module")
def reports(mwplab):
    finished = mwplab("run")
    assert finished.returncode == 0, finished.stdout + finished.stderr
    assert "Running the bundled, model-written sample" in finished.stdout
    return mwplab.folder / "reports/sample"


@pytest.mark.parametrize("source", NOTEBOOKS, ids=lambda path: path.stem)
def test_each_notebook_runs_cleanly_and_says_that_it_is_the_sample(reports, source):
    assert not any(cell.get("outputs") for cell in nbformat.read(source, 4).cells)
    number = source.stem.split("_")[0]
    executed = [path for path in (reports / "notebooks").glob("*.ipynb") if path.stem.split("-")[0] == number]
    assert executed
    for path in executed:
        outputs = [output for cell in nbformat.read(path, 4).cells for output in cell.get("outputs", [])]
        assert "sample" in json.dumps(outputs[0]) or number == "playground"  # which reads no corpus
        assert [output for output in outputs if output.get("name") == "stderr"] == []
        assert f"{path.stem}.html" in (reports / "index.html").read_text()


def test_every_model_is_measured_by_the_installed_package(reports):
    rows = pd.read_csv(reports / "results.csv").query("status == 'measured'")
    assert {"bilstm", "linear", "lookup", "edit", "compact"} <= set(rows["model"])
    assert {"lex", "equation_equivalent", "bleu", "meteor", "novel", "valid"} <= set(rows["metric"])
    assert "constrained" in set(rows["variant"])
    assert rows["value"].notna().all()
    assert rows["commit"].str.startswith("mwplab ").all()  # a checkout would give its commit


def test_a_second_run_does_nothing(mwplab, reports):
    before = {path: path.stat().st_mtime_ns for path in reports.rglob("*.json")}
    assert " 0 of " in mwplab("run", "--profile", "sample").stdout
    assert {path: path.stat().st_mtime_ns for path in reports.rglob("*.json")} == before


def test_plain_papermill_works_and_refuses_an_unknown_parameter(mwplab, reports):
    arguments = ["notebooks/04_generation_baselines.ipynb", "runs/tamil.ipynb", "-p", "profile", "sample"]
    finished = mwplab(*arguments, "-p", "language", "ta", "-p", "model", "edit", module="papermill")
    assert finished.returncode == 0, finished.stderr
    assert (mwplab.folder / "runs/sample/by-hand/scores/04-multimwp-simple-ta-edit.by-hand.json").exists()
    assert "unknown parameter 'langauge'" in mwplab(*arguments, "-p", "langauge", "ta", module="papermill").stderr


def test_a_users_spreadsheet_in_a_language_with_no_table(mwplab):
    names, things = ["राधा", "सुहास", "मंदार", "सई", "ओजस"], ["आंबे", "पेरू", "फुगे", "लाडू", "पतंग", "चेंडू"]
    lines = ["माझी उदाहरणे;;", "Question;Formula;Answer"]
    for n in range(60):
        name, thing, a, b = names[n % 5], things[n % 6], 20 + n, 2 + n % 9
        verb, sign, answer = ("विकले", "−", a - b) if n % 4 < 2 else ("आणले", "+", a + b)
        story = f"{name} कडे {a} {thing} होते. नंतर {b} {thing} {verb}. आता किती {thing} आहेत?"
        lines.append(f"{story};{'' if n == 7 else f'{a} {sign} {b}'};{answer}")
    (mwplab.folder / "marathi.csv").write_text("\r\n".join(lines), "utf-16")
    (mwplab.folder / "params/marathi.yaml").write_text(
        """
folds: 3
corpora: {marathi: {path: marathi.csv, language: Marathi}}
models: {probes: {folds: 1}}
jobs:
  - {notebook: 01_data_prep, corpus: marathi}
  - {notebook: 02_diversity, corpus: marathi}
  - {name: first, notebook: 03_solver, corpus: marathi}
  - {name: first, notebook: 04_generation_baselines, corpus: marathi, model: edit}
  - {notebook: 06_error_analysis, corpus: marathi, after: [first]}
"""
    )
    finished = mwplab("run", "--profile", "marathi")
    assert finished.returncode == 0, finished.stdout + finished.stderr
    rows = pd.read_csv(mwplab.folder / "reports/marathi/results.csv").query("corpus == 'marathi' and subset == 'all'")
    assert set(rows["language"]) == {"mr"}
    assert rows.query("metric == 'answer'")[["n", "value"]].to_numpy().tolist() == [[60, pytest.approx(100, abs=10)]]
    assert "no language table" in (mwplab.folder / "reports/marathi/notebooks/01-marathi.html").read_text()
