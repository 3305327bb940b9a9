import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mwplab.corpora.problem import Problem
from mwplab.runtime.errors import InputError
from mwplab.solvers import answering, models
from mwplab.solvers.ranking.linear import LinearSolver
from mwplab.solvers.stories import make_stories

TEXT = "Rekha had 24 mangoes. She sold 9 mangoes. How many mangoes are left?"


@pytest.fixture(autouse=True)
def no_corpora_and_no_runs(tmp_path, monkeypatch):
    monkeypatch.delenv("MWPLAB_DATA", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MWPLAB_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def solve(text, notes=None, **options):
    return answering.solve(text, notify=(notes if notes is not None else []).append, **options)


def mwplab(*arguments):
    command = [sys.executable, "-c", "from mwplab.cli import main; main()", "solve", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_an_answer_says_what_it_used_and_which_model_gave_it():
    notes = []
    answer = solve("Rekha had 24 mangoes. Omar has 7 kites. Rekha sold 9 mangoes. How many mangoes are left?", notes)
    assert (answer.equation, answer.answer, answer.used, answer.language) == ("x = 24 - 9", 15, (0, 2), "en")
    assert [quantity.value for quantity in answer.quantities] == [24, 7, 9]
    assert answer.confidence > answer.runners_up[0][1]
    assert "bundled sample" in answer.model
    assert any("sample only" in note for note in notes)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Rekha had 24 mangoes. She sold 9 mangoes.", "no question"),
        ("रेखा के पास 24 आम थे। उसने 9 आम बेचे।", "no question"),
        ("Rekha has 24 mangoes. How many has she?", "too few quantities"),
        ("What is the capital of France?", "too few quantities"),
        (" ".join(f"{n} pens," for n in range(2, 30)) + " how many?", "too many quantities"),
    ],
)
def test_refusals(text, reason):
    answer = solve(text)
    assert (answer.equation, answer.answer) == (None, None)
    assert answer.reason.startswith(reason)


def test_an_unlikely_reading_is_only_a_runner_up(monkeypatch):
    monkeypatch.setattr(answering, "MIN_CONFIDENCE", 1.0)
    answer = solve(TEXT)
    assert (answer.answer, answer.runners_up[0][0]) == (None, "x = 24 - 9")
    assert answer.reason.startswith("no plausible reading")


@pytest.mark.parametrize("text", ["", "  ", "How many? " * 1000])
def test_bad_text_is_an_error_alone_and_a_reason_in_a_list(text):
    with pytest.raises(InputError):
        solve(text)
    bad, good = answering.solve_all([Problem("1", text, "en"), Problem("2", TEXT, "en")], notify=lambda _: None)
    assert (bad.answer, bool(bad.reason), good.answer) == (None, True, 15)


def test_a_language_without_data_is_answered_with_a_warning():
    notes = []
    assert solve("Ana tiene 24 mangos y vende 9. ¿Cuántos quedan?", notes, language="es").model
    assert any("saw no problems in language 'es'" in note for note in notes)


@pytest.mark.parametrize("name", ["solver.json", "linear.safetensors"])
def test_a_damaged_cache_is_made_again(empty_cache, name):
    solve(TEXT)
    (path,) = empty_cache.glob(f"solvers/*/{name}")
    whole = path.read_bytes()
    path.write_bytes(whole[:-20] + bytes(20 * [7]))
    assert solve(TEXT).answer == 15
    assert path.read_bytes() == whole


def test_concurrent_first_calls_train_once(empty_cache):
    notes = []
    with ThreadPoolExecutor(3) as pool:
        assert [answer.answer for answer in pool.map(lambda _: solve(TEXT, notes), range(3))] == [15] * 3
    assert sum(note.startswith("training") for note in notes) == 1


def test_a_cache_that_cannot_be_written_is_no_obstacle(empty_cache):
    empty_cache.write_text("a file where the folder should be")
    notes = []
    assert solve(TEXT, notes).answer == 15
    assert any("can't be cached" in note for note in notes)


def test_a_real_runs_model_beats_the_sample_and_a_damaged_one_is_passed_over():
    solver = LinearSolver()
    solver.fit(make_stories("en", 60, seed=0), [])
    solver.save(Path("runs/sample/models/linear-asdiv-en"), sample=True)
    assert "runs/" not in solve(TEXT).model
    solver.save(folder := Path("runs/mine/models/linear-mine-en"))
    assert "runs/mine/models/linear-mine-en" in solve(TEXT).model
    shutil.copytree(folder, general := folder.with_name("linear-general-en"))
    assert "linear-general-en" in solve(TEXT).model
    (general / "linear.safetensors").write_bytes(b"cut")
    os.utime(general / "solver.json", (1, 1))
    notes = []
    assert "linear-mine-en" in solve(TEXT, notes).model
    assert "damaged" in notes[0]
    with pytest.raises(InputError, match="no run has left an encoder"):
        models.best_model("en", "encoder")


def test_the_command(tmp_path):
    solve(TEXT)
    (tmp_path / "list.txt").write_text(f"{TEXT}\nRekha has 24 mangoes and 9 pears.\n")
    one, listed, neither = mwplab(TEXT), mwplab("--file", "list.txt", "--json"), mwplab()
    assert one.stdout.startswith("x = 24 - 9 = 15")
    assert "sample only" in one.stderr
    rows = json.loads(listed.stdout)
    assert [(row["equation"], row["answer"]) for row in rows] == [("x = 24 - 9", 15), (None, None)]
    assert (neither.returncode, len(neither.stderr.splitlines())) == (2, 1)
