"""A student edits lib/ in a checkout, runs a notebook by hand, and undoes the edit."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import mwplab

NOTEBOOK = """
import sys
import mwplab.lesson
from mwplab.study.experiments import provenance
from mwplab.study.reporting.results import collect
from mwplab.study import run as runs

times = iter(range(0, 10**6, 1000 if "costly" in sys.argv else 1))
provenance._cpu_seconds = lambda: next(times)
run = runs.open_run("02", "sample", retrain="retrain" in sys.argv)
runs._tell = print
if "read" not in sys.argv:
    value = run.result(runs.Experiment("toy", lambda _: {"value": mwplab.lesson.VALUE}))["value"]
    run.record("toy", value, corpus="hawp", language="hi")
    run.finish()
    print("got", value)
print("results", collect(run.profile).measured()["value"].tolist())
"""


@pytest.fixture
def checkout(project):
    shutil.copytree(Path(mwplab.__file__).parent, "lib/mwplab", ignore=shutil.ignore_patterns("model", "*.ttf"))
    Path(".gitignore").write_text("runs/\n__pycache__/\n")
    set_value(80)
    git("init")
    commit()
    return project


def git(*arguments):
    return subprocess.run(["git", *arguments], capture_output=True, text=True, check=True).stdout


def commit():
    git("add", ".")
    git("-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "Keep")


def set_value(value):
    Path("lib/mwplab/lesson.py").write_text(f"VALUE = {value}")


def by_hand(*options):
    environment = os.environ | {"PYTHONPATH": "lib", "PYTHONDONTWRITEBYTECODE": "1"}
    command = [sys.executable, "-c", NOTEBOOK, *options]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout


def test_an_edit_reaches_the_result_and_undoing_it_brings_the_old_one_back(checkout):
    assert by_hand() == "got 80\nresults [80.0]\n"
    assert git("status", "--porcelain") == ""
    set_value(46)
    assert by_hand().endswith("got 46\nresults [46.0]\n")
    git("checkout", ".")
    assert by_hand("read") == "results [80.0]\n"
    assert by_hand().startswith("A stored result was loaded. Set retrain = True to train again.\ngot 80")


def test_a_costly_training_is_repeated_only_when_asked(checkout):
    by_hand("costly")
    set_value(46)
    assert by_hand().startswith("A stored result from the unedited code was loaded")
    assert by_hand("retrain").startswith("got 46")


def test_what_an_edit_trained_is_not_trained_again_once_it_is_committed(checkout):
    set_value(46)
    by_hand()
    commit()
    assert by_hand().startswith("A stored result was loaded")
