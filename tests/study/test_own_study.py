"""A researcher's study: their own corpus, solver and notebook, and a job that fails."""

import subprocess
import sys

import nbformat
import pandas as pd
import pytest

SOLVER = """
from mwplab.solvers.base import Solution
from mwplab.text.quantities import find_quantities

class Adder:
    def __init__(self, settings, seed=1, device="cpu"): ...
    def fit(self, train, validation, workdir): return {}
    def solve(self, problems):
        numbers = [find_quantities(problem.text, problem.language) for problem in problems]
        return [Solution(f"x = {a.value} + {b.value}") for a, b in numbers]

class Broken(Adder):
    def fit(self, train, validation, workdir): raise RuntimeError("no luck")
"""
NOTEBOOK = """
from mwplab.study.run import open_run
run = open_run("my_lengths", profile, device=device, corpus=corpus)
problems = run.problems(corpus)
run.record("count", len(problems), corpus=corpus, language="en")
run.finish()
"""
PROFILE = """
folds: 2
corpora: {class 3 & 4: {path: problems.csv}}
jobs:
  - {notebook: 03_solver, corpus: class 3 & 4, model: ["mine.py:Adder", "mine.py:Broken", majority]}
  - {notebook: my_lengths, corpus: class 3 & 4}
"""


def run(*options):
    command = [sys.executable, "-m", "mwplab", "run", "--profile", "my study.yaml", *options]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture
def study(project):
    kinds = [("finds", "+"), ("loses", "-"), ("loses", "-"), ("loses", "-")] * 5
    rows = [
        {
            "text": f"Mina has {20 + n} kites and {verb} {n + 2}. How many has she now?",
            "equation": f"{20 + n}{sign}{n + 2}",
        }
        for n, (verb, sign) in enumerate(kinds)
    ]
    pd.DataFrame(rows).to_csv("problems.csv", index=False)
    (project / "mine.py").write_text(SOLVER)
    (project / "my study.yaml").write_text(PROFILE)
    parameters = 'profile = "quick"\ndevice = "auto"\ncorpus = "hawp"'
    cells = [nbformat.v4.new_code_cell(parameters, metadata={"tags": ["parameters"]})]
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    notebook = nbformat.v4.new_notebook(cells=[*cells, nbformat.v4.new_code_cell(NOTEBOOK)], metadata=metadata)
    nbformat.write(notebook, project / "notebooks/my_lengths.ipynb")
    return project


def test_the_results_are_about_the_users_study_even_when_a_job_fails(study):
    finished = run()
    assert (finished.returncode, finished.stdout.count(" failed in ")) == (1, 1), finished.stdout + finished.stderr
    reports = study / "reports/my-study"
    rows = pd.read_csv(reports / "results.csv").query("subset == 'all'")
    answers = rows.query("metric == 'answer'").set_index("model")
    assert answers["value"].dropna().to_dict() == {"mine.py:Adder": 25, "majority": 75}
    assert "no luck" in answers.loc["mine.py:Broken", "status"]
    assert rows.query("metric == 'count'")["value"].tolist() == [20]
    assert set(rows["corpus"]) == {"class 3 & 4"}

    page = (reports / "notebooks/07.html").read_text()
    assert "Solvers on class 3 &amp; 4" in page and "75.0" in page
    assert "needs a GPU" not in page
    (latex,) = reports.glob("tables/class_3_4*_solvers.tex")
    assert all(part in latex.read_text() for part in (r"\toprule", r"class 3 \& 4", r"\textbf{75.0"))
    assert latex.with_suffix(".csv").exists()

    (study / "mine.py").write_text(SOLVER.replace("} + {", "} - {"))
    assert "2 of 4 jobs would run" in run("--dry-run").stdout
