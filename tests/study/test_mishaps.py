"""Runs that fail, are killed or collide, on a small stand-in for notebook 02, in a folder with a space in its path."""

import os
import signal
import subprocess
import sys
import time

import nbformat
import psutil
import pytest

from mwplab.study.profiles import load_profile
from mwplab.study.reporting.results import collect

JOB = """
import pathlib, time
from mwplab.runtime.errors import NotInstalledError
from mwplab.study.run import Experiment, open_run
run = open_run("02_diversity", profile, device, corpus=corpus)
def compute(workdir):
    with open(f"trained-{corpus}", "a") as file:
        file.write("x")
    return {"value": 7}
value = run.result(Experiment(corpus, compute))["value"]
while pathlib.Path(f"hang-{corpus}").exists():
    time.sleep(0.1)
if pathlib.Path(f"fail-{corpus}").exists():
    raise OSError(28, "No space left on device")
if pathlib.Path(f"lack-{corpus}").exists():
    raise NotInstalledError("its program isn't installed")
run.record("lex", value, corpus=corpus, language="en")
run.finish()
"""
RESULTS = """
from mwplab.study.run import open_run
run = open_run("07_results", profile)
(run.reports / "results.csv").write_text("whole")
run.finish()
"""
COMMAND = [sys.executable, "-m", "mwplab", "run", "--profile", "small"]


@pytest.fixture
def study(project):
    for name, code in (("02_diversity", JOB), ("07_results", RESULTS)):
        cells = [nbformat.v4.new_code_cell("", metadata={"tags": ["parameters"]}), nbformat.v4.new_code_cell(code)]
        metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), project / f"notebooks/{name}.ipynb")
    (project / "params/small.yaml").write_text("data: sample\njobs: [{notebook: 02_diversity, corpus: [asdiv, mawps]}]")
    return project


def run(*options):
    return subprocess.run([*COMMAND, *options], capture_output=True, text=True)


def lex_status():
    rows = collect(load_profile("small")).rows
    return dict(rows.loc[rows["metric"] == "lex", ["corpus", "status"]].to_numpy())


def trainings(study):
    return [len((study / f"trained-{corpus}").read_text()) for corpus in ("asdiv", "mawps")]


def wait_for_training(study, command):
    deadline = time.monotonic() + 300
    while not list(study.glob("reports/small/jobs/asdiv*")):
        assert command.poll() is None
        assert time.monotonic() < deadline
        time.sleep(0.2)


def still_running(processes):
    listed = psutil.process_iter(["status"])
    return [process for process in listed if process in processes and process.info["status"] != psutil.STATUS_ZOMBIE]


def test_a_failed_job_stops_no_other_and_is_tried_again(study):
    (study / "fail-asdiv").touch()
    failed = run()
    assert failed.returncode == 1
    assert "notebooks/02_diversity.ipynb, cell [2]: OSError" in failed.stdout
    assert "runs/small/logs/02-asdiv.log" in failed.stdout
    assert lex_status()["asdiv"].startswith("failed: cell [2]")
    assert lex_status()["mawps"] == "measured"

    (study / "fail-asdiv").unlink()
    mended = run()
    assert (mended.returncode, lex_status()["asdiv"], trainings(study)) == (0, "measured", [1, 1])
    assert "1 of 2 jobs" in mended.stdout

    for path in study.rglob("*"):
        os.utime(path)
    assert run().stdout == "Profile small: 0 of 2 jobs to run.\nOpen reports/small/index.html\n"


def test_a_job_that_lacks_an_optional_program_is_not_run_and_says_why(study):
    (study / "lack-asdiv").touch()
    finished = run()
    assert (finished.returncode, "fail" in finished.stdout.lower()) == (0, False)
    assert lex_status() | {"asdiv": "not run: its program isn't installed", "mawps": "measured"} == lex_status()
    assert "not run: its program" in (study / "reports/small/index.html").read_text()
    assert "1 of 2 jobs would run" in run("--dry-run").stdout


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL], ids=lambda how: how.name)
def test_killing_the_command_alone_stops_its_jobs_and_their_kernels(study, how):
    (study / "hang-asdiv").touch()
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    # Tests that were started with `&` ignore Ctrl-C, and the command would inherit that.
    with subprocess.Popen(
        COMMAND, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **options
    ) as command:
        try:
            wait_for_training(study, command)
            family = psutil.Process(command.pid).children(recursive=True)
            command.send_signal(how)
            command.wait(60)
            if how != signal.SIGKILL:  # which can't be caught, so the others end a moment later
                assert (command.returncode, still_running(family)) == (128 + how, [])
            assert "Traceback" not in command.communicate(timeout=60)[0]
            psutil.wait_procs(still_running(family), timeout=2)
            assert (len(family) >= 3, still_running(family)) == (True, [])
        finally:
            (study / "hang-asdiv").unlink()
    assert lex_status()["asdiv"].startswith("not run")


def test_a_killed_run_carries_on_and_a_second_one_is_turned_away(study):
    (study / "hang-asdiv").touch()
    first = subprocess.Popen(COMMAND, stdout=subprocess.DEVNULL, start_new_session=True)
    try:
        wait_for_training(study, first)
        second = run()
        assert (second.returncode, "another run of small" in second.stderr) == (2, True)
    finally:
        os.killpg(first.pid, signal.SIGKILL)
        first.wait()
        (study / "hang-asdiv").unlink()
    assert lex_status()["asdiv"].startswith("not run")
    assert run().returncode == 0
    assert (lex_status()["asdiv"], trainings(study)[0]) == ("measured", 1)

    (scores,) = study.glob("reports/small/scores/02-mawps*")
    scores.write_text(scores.read_text()[:-30])
    assert lex_status()["mawps"].startswith("not run")
    assert "1 of 2 jobs" in run().stdout
    assert lex_status()["mawps"] == "measured"


def test_any_damaged_output_is_made_again_and_only_rerun_repeats_training(study):
    assert run().returncode == 0
    page, (job_file,) = study / "reports/small/notebooks/02-mawps.html", study.glob("reports/small/jobs/asdiv*")
    results = study / "reports/small/results.csv"
    whole = page.read_text()
    page.write_text(whole[:100])
    job_file.write_text(job_file.read_text()[:40])
    assert "2 of 2 jobs" in run().stdout
    assert (page.read_text(), trainings(study)) == (whole, [2, 1])

    results.write_text("corpus,lang")
    assert "0 of 2 jobs" in run().stdout
    assert results.read_text() == "whole"

    assert "--rerun repeats training, so choose" in run("--rerun").stderr
    assert run("--rerun", "--only", "02").returncode == 0
    assert trainings(study) == [3, 2]
    assert run("--rerun", "--only", "02").returncode == 0
    assert len(list(study.glob("runs/small/replaced/**/asdiv.*"))) == 2


def test_a_second_profile_of_the_same_name_is_turned_away(study):
    (study / "other").mkdir()
    (study / "other/small.yaml").write_text("data: sample\nseed: 2")
    refused = run("--profile", "other/small.yaml")
    assert (refused.returncode, "give other/small.yaml a `name:`" in refused.stderr) == (2, True)


def test_pages_that_may_quote_a_corpus_leave_when_quoting_is_turned_off(study):
    assert run().returncode == 0
    job = "{notebook: 02_diversity, corpus: asdiv, brief: true}"
    (study / "params/small.yaml").write_text(f"data: sample\nquote_corpus: false\njobs: [{job}]")
    assert run().returncode == 0
    assert {path.stem for path in study.glob("reports/small/notebooks/*")} == {"07"}
    assert lex_status()["asdiv"] == "measured"  # a brief job leaves its results, and no page
    assert "mawps" not in (study / "reports/small/index.html").read_text()
    assert (study / "runs/small/withdrawn/reports/small/notebooks/02-mawps.html").exists()
    assert run().stdout.startswith("Profile small: 0 of 1 jobs")
