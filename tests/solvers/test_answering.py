import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mwplab.corpora.problem import Problem
from mwplab.corpora.readers import read_problems
from mwplab.corpora.sources import load_corpus
from mwplab.runtime.errors import InputError
from mwplab.solvers import answering, models
from mwplab.solvers.bare_sums import bare_sum
from mwplab.solvers.ranking import general
from mwplab.solvers.ranking.linear import LinearSolver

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
    assert answer.confidence > 0.5 > sum(chance for _, chance in answer.runners_up)
    assert answer.model.startswith("steps (built in") and not notes


def test_a_model_trained_on_the_sample_says_so():
    notes = []
    assert "bundled sample" in solve(TEXT, notes, model="linear").model
    assert any("sample only" in note for note in notes)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Rekha had 24 mangoes. She sold 9 mangoes.", "no question"),
        ("रेखा के पास 24 आम थे। उसने 9 आम बेचे।", "no question"),
        ("Rekha has 24 mangoes. How many has she?", "too few quantities"),
        ("They add 24 mangoes to 9 mangoes.", "no question"),
        ("What is the capital of France?", "too few quantities"),
        (" ".join(f"{n} pens," for n in range(2, 30)) + " how many?", "too many quantities"),
    ],
)
def test_refusals(text, reason):
    answer = solve(text)
    assert (answer.equation, answer.answer) == (None, None)
    assert answer.reason.startswith(reason)


@pytest.mark.parametrize("text", ["Add 45 and 38.", "45 और 38 को जोड़िए।"])
def test_an_order_is_a_question(text):
    assert solve(text).answer == 83


def test_an_unlikely_reading_is_only_a_runner_up():
    answer = solve(TEXT, min_confidence=1)
    assert (answer.answer, answer.runners_up[0][0]) == (None, "x = 24 - 9")
    assert answer.reason.startswith("no plausible reading")
    assert answer.as_json()["guess"] == {"equation": "x = 24 - 9", "answer": 15}


def test_a_solver_may_decline_with_a_guess(tmp_path):
    (tmp_path / "wary.py").write_text(
        "from mwplab.solvers.base import Solution\n"
        "class Wary:\n"
        "    def __init__(self, *_, **__): pass\n"
        "    def fit(self, *_): pass\n"
        "    def solve(self, problems): return [Solution('x = 24 + 9', 0.9, 'no price is given')] * len(problems)\n"
    )
    assert solve(TEXT, model="wary.py:Wary", min_confidence=0).answer == 33
    shown = mwplab(TEXT, "--model", "wary.py:Wary").stdout
    assert shown.startswith("no answer (no price is given); only a guess: 33, from x = 24 + 9 (90%)")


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
    solve(TEXT, model="linear")
    (path,) = empty_cache.glob(f"solvers/*/{name}")
    whole = path.read_bytes()
    path.write_bytes(whole[:-20] + bytes(20 * [7]))
    assert solve(TEXT, model="linear").answer == 15
    assert path.read_bytes() == whole


def test_concurrent_first_calls_train_once(empty_cache):
    notes = []
    with ThreadPoolExecutor(3) as pool:
        assert [answer.answer for answer in pool.map(lambda _: solve(TEXT, notes, model="linear"), range(3))] == [
            15
        ] * 3
    assert sum(note.startswith("training") for note in notes) == 1


def test_a_cache_that_cannot_be_written_is_no_obstacle(empty_cache):
    empty_cache.write_text("a file where the folder should be")
    notes = []
    assert solve(TEXT, notes, model="linear").answer == 15
    assert any("can't be cached" in note for note in notes)


def test_a_runs_model_answers_only_when_it_is_named():
    solver = LinearSolver()
    solver.fit(load_corpus("multimwp-simple", "en", sample=True), [])
    solver.card.part = "fold 0 of 10"
    solver.save(Path("runs/mine/models/linear-mine-en"))
    assert "runs/" not in solve(TEXT).model
    assert "multimwp-simple, fold 0 of 10" in solve(TEXT, model="runs/mine/models/linear-mine-en").model
    with pytest.raises(InputError, match="no run has left a trained encoder"):
        models.best_model("en", "encoder")


def test_a_language_without_data_borrows_from_one_in_its_script():
    assert [models.lessons_for(code).language for code in ("mr", "es", "ta")] == ["hi", "en", "ta"]


def test_a_changed_version_or_language_table_trains_the_cached_model_again(empty_cache, tmp_path, monkeypatch):
    solve(TEXT, model="linear")
    monkeypatch.setattr(general, "VERSION", general.VERSION + 1)
    solve(TEXT, model="linear")
    (tmp_path / "en.yaml").write_text("version: 2\ntasks: tell me\n")
    monkeypatch.setenv("MWPLAB_LANGUAGES", str(tmp_path))
    solve(TEXT, model="linear")
    assert len(list(empty_cache.glob("solvers/*/solver.json"))) == 3


@pytest.mark.parametrize(
    "text", ["Rekha had 24 mangoes. She sold 9 mangoes.", "Rekha has 24 mangoes. How many has she?"]
)
def test_a_least_confidence_of_zero_always_gives_a_guess(text):
    assert solve(text).answer is None
    assert solve(text, min_confidence=0).answer is not None


@pytest.mark.parametrize("least", [-0.1, 80, float("nan")])
def test_a_least_confidence_is_a_probability(least):
    with pytest.raises(InputError, match="from 0 to 1"):
        solve(TEXT, min_confidence=least)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("What is 12 + 7?", 19),
        ("12+7", 19),
        ("What's 15 minus 4?", 11),
        ("What is 20% of 50?", 10),
        ("How much is $5 + $7?", 12),
        (r"Evaluate \frac{3}{4} + \frac{1}{4}", 1),
        ("Find a if a + 5 = 9", 4),
        ("Find x + y if x = 3 and y = 4.", 7),
        ("80 का 25% कितना है?", 20),
        ("25 x 4 = ?", 100),
        ("Calculate (3 + 5) × 2.5.", 20),
        ("5 - 8 =", -3),
        ("12 + __ = 19", 7),
        ("Simplify: 3/4 + 1/4", 1),
        ("Solve for x: 2x + 3 = 11", 4),
        ("Find y if x + y = 10 and x - y = 2.", 4),
        ("१२ + ७ कितना होता है?", 19),
        ("12+7等于多少？", 19),
    ],
)
def test_a_bare_sum_is_worked_out_with_no_model(text, value):
    answer = solve(text)
    assert (answer.answer, answer.confidence, answer.model) == (value, 1, None)


@pytest.mark.parametrize(
    "text",
    [
        "What is the square of 3 + 4?",
        "What is half of 6 + 4?",
        "What is 3/4 of 20 more than 5?",
        "Is 7 + 2 = 10?",
        "Ravi ate 3/4 of a pie. What is left?",
    ],
)
def test_words_that_change_a_sum_leave_it_to_the_model(text):
    assert bare_sum(text, "en") is None


def test_a_bare_sum_with_no_value_says_why():
    assert "divides by zero" in solve("What is 7 / 0?").reason


def test_a_label_is_no_quantity():
    assert [q.value for q in solve(f"Question 3: {TEXT}").quantities] == [24, 9]
    assert solve("Q2. What is 12 + 7?").answer == 19


def test_each_part_gets_its_own_answer():
    found = solve("Calculate: (a) 12 + 7 (b) 6 × 4").as_json()
    assert (found["answer"], found["answers"]) == (None, {"a": 19, "b": 24})
    story = solve("Rekha had 24 mangoes. (a) She sold 9 mangoes. How many mangoes are left? (b) What is her name?")
    assert (list(story.parts), story.parts["a"].equation) == (["a", "b"], "x = 24 - 9")


def test_an_ambiguous_number_is_named():
    assert "1250 or 1.25" in solve("A bag costs 1.250 rupees. How much do 4 bags cost?").reason


def test_each_row_of_a_file_is_read_in_its_own_language(tmp_path):
    (tmp_path / "mixed.txt").write_text(f"{TEXT}\nरेखा के पास 48 आम थे। उसने 19 आम बेचे। कितने आम बचे?\n", "utf-8")
    answers = answering.solve_all(read_problems(tmp_path / "mixed.txt"), notify=print)
    assert [(answer.language, answer.answer) for answer in answers] == [("en", 15), ("hi", 29)]


def test_steps_and_several_unknowns():
    assert solve(TEXT).as_json()["steps"] == ["24 - 9 = 15"]
    assert solve("x + y = 10, x - y = 2").as_json()["answers"] == {"x": 6, "y": 4}


def test_the_command(tmp_path):
    (tmp_path / "list.txt").write_text(f"{TEXT}\nRekha has 24 mangoes and 9 pears.\n")
    one, listed, neither = mwplab(TEXT), mwplab("--file", "list.txt", "--json"), mwplab()
    assert one.stdout.startswith("x = 24 - 9 = 15")
    assert not one.stderr
    rows = json.loads(listed.stdout)
    assert [(row["equation"], row["answer"]) for row in rows] == [("x = 24 - 9", 15), (None, None)]
    assert (neither.returncode, len(neither.stderr.splitlines())) == (2, 1)
