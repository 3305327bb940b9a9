import csv
import json
import re
import shlex
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from safetensors import SafetensorError

from mwplab.cli import main
from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus
from mwplab.solvers.judging.datasets import Shelf
from mwplab.solvers.judging.overlap import marks, without_overlap

PLUGINS = (Path(__file__).parents[2] / "docs" / "plugins.md").read_text("utf-8")
ROWS = load_corpus("multimwp-simple", "en", sample=True)
TRAIN, TEST = ROWS[:40], ROWS[40:]


def write(name, header, rows):
    with Path(name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header.split(), *rows])


def write_problems(name, problems):
    write(name, "id problem equation", [(p.id, p.text, p.equation) for p in problems])


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.delenv("MWPLAB_DATA", raising=False)
    monkeypatch.chdir(tmp_path)
    write_problems("train.csv", TRAIN)
    write_problems("test.csv", TEST)
    Path("mine.py").write_text(re.findall(r"```python\n(.*?)```", PLUGINS, re.DOTALL)[0])


@pytest.fixture
def mwplab(monkeypatch, capsys):
    """Run a command. It gives the JSON, or with `fails` the one line of the error, and keeps the notes."""

    def run(line, fails=False):
        monkeypatch.setattr(sys, "argv", ["mwplab", *shlex.split(line), "--json"])
        with pytest.raises(SystemExit) as stopped:
            main()
        out, run.notes = capsys.readouterr()
        assert (stopped.value.code or 0) == 2 * fails, run.notes
        return run.notes.splitlines()[-1] if fails else json.loads(out)

    return run


@pytest.mark.parametrize("model", ["linear", "nearest", "mine.py:MySolver"])
def test_a_saved_model_has_every_row_and_scores_as_a_fresh_one_does(mwplab, monkeypatch, model):
    trained = mwplab(f"train train.csv --model {model} -o out")
    assert (trained["model"], trained["problems"], trained["corpora"]) == (model, 40, ["train.csv"])
    fresh = mwplab(f"evaluate test.csv --model {model} --train train.csv")
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    saved = mwplab("evaluate ../test.csv --model ../out")
    assert (saved["problems"], saved["overlap"], saved["answer"]) == (20, 0, fresh["answer"])
    assert 0 < saved["intervals"]["answer"][0] < saved["answer"] <= saved["intervals"]["answer"][1]


def test_the_commands_of_the_plug_in_page(mwplab):
    commands = re.findall(r"^mwplab (.*)", PLUGINS, re.MULTILINE)
    trained, saved, compared, solved = map(mwplab, commands[:4])
    assert (trained["problems"], saved["answer"]) == (40, compared["answer"])
    assert 0 < compared["p_value"] <= 1
    assert (solved["answer"], solved["confidence"]) == (9, None)


def test_a_plug_in_can_keep_its_own_weights_and_never_sees_the_gold(mwplab):
    Path("own.py").write_text(
        "from mwplab.solvers.base import Solution\n"
        "class Own:\n"
        "    def __init__(self, settings, seed=1, device='cpu'): self.add = getattr(settings, 'add', 0)\n"
        "    def fit(self, train, validation, workdir): self.n = len(train) + len(validation) + self.add\n"
        "    def solve(self, problems): return [Solution(p.equation or f'x = {self.n}') for p in problems]\n"
        "    def save(self, folder): (folder / 'n').write_text(str(self.n))\n"
        "    @classmethod\n"
        "    def load(cls, folder): own = cls(None); own.n = (folder / 'n').read_text(); return own\n"
    )
    mwplab("train train.csv --model own.py:Own --set add=1000 -o out")
    assert mwplab("solve 'Ana has 3 pens. How many?' --model out")["answer"] == 1040
    assert mwplab("evaluate test.csv --model out")["answer"] == 0


def test_code_inside_a_model_folder_is_not_run(mwplab):
    mwplab("train train.csv --model mine.py:MySolver -o out")
    Path("out/inside.py").write_text("open('ran', 'w')")
    card = json.loads(Path("out/solver.json").read_text())
    Path("out/solver.json").write_text(json.dumps(card | {"model": "out/inside.py:MySolver"}))
    assert "never run" in mwplab("evaluate test.csv --model out", fails=True)
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [("return solutions", "return solutions[1:]", "one Solution for each"), ("[]\n", "1 / 0\n", "mine.py, line 19")],
)
def test_a_faulty_plug_in_is_named(mwplab, old, new, message):
    Path("mine.py").write_text(Path("mine.py").read_text().replace(old, new))
    assert message in mwplab("evaluate test.csv --model mine.py:MySolver --train train.csv", fails=True)


def test_overlap_is_removed_from_training_and_counted_for_a_saved_model(mwplab):
    write_problems("leaky.csv", [*TRAIN, *(replace(p, text=p.text.upper()) for p in TEST[:5])])
    assert mwplab("evaluate test.csv --model nearest --train leaky.csv")["overlap_removed"] == 5
    assert mwplab("train leaky.csv --model nearest --exclude test.csv -o clean")["problems"] == 40
    mwplab("train leaky.csv --model nearest -o leaky")
    result = mwplab("evaluate test.csv --model leaky")
    assert (result["problems"], result["overlap"], result["unseen"]["problems"]) == (20, 5, 15)
    assert "5 of the 20" in mwplab.notes


def test_what_counts_as_overlap():
    test = Problem("1", "Ana had 14 pens and lost 6 pens. How many are left?", "en", equation="14-6")
    reworded = replace(test, text="Ravi had 14 pens and lost 6 pens. How many are left?")
    translated = replace(test, text="ऐना के पास 14 पेन थे और 6 खो गए। कितने बचे?", language="hi")
    renumbered = replace(test, text=test.text.replace("14", "15"), equation="15-6")
    chance = replace(test, text="A rope of 14 m is cut by 6 m. Find its length.")
    assert without_overlap([reworded, translated, renumbered, chance], [test]) == [renumbered, chance]
    tamil = load_corpus("multimwp-simple", "ta", sample=True)
    assert marks(tamil[0]) & marks(ROWS[0]) and not marks(tamil[1]) & marks(ROWS[0])


def test_a_card_of_the_first_release_loads_and_its_overlap_is_unknown(mwplab):
    mwplab("train train.csv -o out")
    card = json.loads(Path("out/solver.json").read_text())
    released = {key: value for key, value in card.items() if key not in ("seed", "part", "seen")} | {"recipe": "0f"}
    Path("out/solver.json").write_text(json.dumps(released))
    assert mwplab("evaluate test.csv --model out")["overlap"] is None


def test_training_replaces_an_earlier_model_and_nothing_else(mwplab):
    mwplab("train train.csv --model majority -o out")
    assert mwplab("train train.csv test.csv --model majority -o out")["problems"] == 60
    shutil.copy("test.csv", "out/notes.csv")
    for folder in ("out", ".", "test.csv"):
        assert "name a new folder" in mwplab(f"train train.csv -o {folder}", fails=True)
    assert Path("out/notes.csv").read_bytes() == Path("test.csv").read_bytes()


def test_a_name_can_choose_a_language_and_a_part():
    shelf = Shelf("hi", load=lambda name, language: load_corpus(name, language, sample=True))
    test, rest = shelf.get("multimwp-simple", for_testing=True), shelf.get("multimwp-simple:all:train")
    assert (len(test.problems), test.problems[0].language, len(rest.problems)) == (18, "hi", 9 * 42)
    assert {p.id for p in test.problems}.isdisjoint(p.id for p in rest.problems)
    assert shelf.get("hawp", for_testing=True).others == []
    assert {p.language for p in shelf.get("train.csv:mr").problems} == {"mr"}


def test_predictions_are_matched_by_id_and_missing_rows_are_wrong(mwplab):
    write("gold.csv", "id equation", [(p.id, p.equation) for p in reversed(TEST)])
    write("some.csv", "id equation", [*((p.id, p.equation) for p in TEST[:10]), (TEST[10].id, "x = (")])
    result = mwplab("evaluate test.csv --predictions some.csv --against gold.csv")
    assert [result[key] for key in ("problems", "answer", "equation_equivalent", "answered")] == [20, 50, 50, 50]
    assert (result["missing"], result["against"]["answer"], result["difference"]) == (9, 100, -50)
    assert result["p_value"] < 0.01
    assert repr(TEST[11].id) in mwplab.notes
    assert mwplab("evaluate test.csv --predictions some.csv --against some.csv")["p_value"] == 1


def test_answers_alone_and_several_unknowns(mwplab):
    system = "x + y = 50, x = y + 8"
    rows = [(1, "Find both.", system, ""), (2, "Find the smaller.", system, "21"), (3, "Which?", system, "21")]
    write("algebra.csv", "id problem equation answer", rows)
    write("answers.csv", "id answer", [(1, "21; 29"), (2, "२१"), (3, "29")])
    result = mwplab("evaluate algebra.csv --predictions answers.csv")
    assert (result["answer"], result["equation_equivalent"]) == (66.67, None)


GOLD = [
    (1, "Al has 12 figs and buys 5. How many has he?", "12+5", 17),
    (2, "Share 17 kg by 8. How much?", "17/8", 2.125),
]


def outputs(header, *own):
    """A file with these columns of the gold, and then the system's two cells in each of the others."""
    gold = {"id": 0, "problem": 1, "equation": 2, "answer": 3, "gold": 3, "target": 3}
    write("gold.csv", "id problem equation answer", GOLD)
    names = header.split()
    rows = [[row[gold[n]] if n in gold else cell for n in names] for row, cell in zip(GOLD, own, strict=True)]
    write("out.csv", header, rows)


@pytest.mark.parametrize(
    "header",
    [
        "id problem equation answer prediction",
        "id answer predicted_answer",
        "id target output",
        "id answer model_answer",
        "id equation Answer",
        "id gold Answer latency",
        "id answer Equation",
        "problem gold mT5",
        "id mT5",
    ],
)
def test_the_gold_is_never_scored_as_the_prediction(mwplab, header):
    outputs(header, "17", "999")
    assert mwplab("evaluate gold.csv --predictions out.csv")["answer"] == 50


@pytest.mark.parametrize("header", ["problem gold mT5 IndicBART", "id problem answer mT5", "id pred_a pred_b mT5"])
def test_a_column_that_is_not_plainly_the_systems_is_asked_for(mwplab, header):
    outputs(header, "x = 5 + 12", "999")
    assert "--prediction-column" in mwplab("evaluate gold.csv --predictions out.csv", fails=True)
    result = mwplab("evaluate gold.csv --predictions out.csv --prediction-column mt5 --against gold.csv")
    assert (result["answer"], result["equation_equivalent"], result["against"]["answer"]) == (50, 50, 100)


@pytest.mark.parametrize(
    ("cell", "right"),
    [
        ("17 figs", True),
        ("He has 12, and buys 5.\n12 + 5 = 17\nThe answer is 17.", True),
        ("not 7 but 17", True),
        *((cell, False) for cell in ("17 + 5 = 22", "17 or 18", "17; 18", "17 - 1", "17 thousand", "3,4", "17-Mar")),
    ],
)
def test_a_cell_gives_its_own_answer_and_changes_no_other(mwplab, cell, right):
    outputs("id Answer", cell, "2.125")
    assert mwplab("evaluate gold.csv --predictions out.csv")["answer"] == 50 + 50 * right


def test_a_log_of_lm_evaluation_harness(mwplab):
    outputs("id answer", "", "")
    lines = [
        {"doc_id": n, "doc": {"question": text, "answer": f"#### {answer}"}, "target": answer, "filter": name}
        | {"resps": [["First 12, then 5.\nThe answer is 17."]], "filtered_resps": ["17"], "arguments": {"a": {}}}
        for name in ("strict-match", "flexible-extract")
        for n, (_, text, _, answer) in enumerate(GOLD)
    ]
    Path("samples.jsonl").write_text("\n".join(map(json.dumps, lines)))
    result = mwplab("evaluate gold.csv --predictions samples.jsonl")
    assert (result["answer"], result["missing"]) == (50, 0)


def test_a_prompted_model_reports_what_a_paper_needs_and_is_not_called_trained(mwplab, server):
    result = mwplab("evaluate test.csv --model openai:any --train train.csv --limit 3 --set shots=2")
    assert "train" not in result["model"].replace("train.csv", "") and "training" not in mwplab.notes
    assert (result["llm"]["replies"], result["llm"]["cut_off"], result["llm"]["settings"]["shots"]) == (3, 0, 2)
    assert "prompt:equation|shots:2" in result["signatures"]["answer"]


def test_a_limit_takes_a_seeded_sample(mwplab):
    write("half.csv", "id equation", [(p.id, p.equation) for p in TEST[:10]])
    results = [mwplab(f"evaluate test.csv --predictions half.csv --limit 8 --seed {seed}") for seed in (1, 1, 2, 3)]
    assert results[0] == results[1] and len({one["answer"] for one in results}) > 1
    assert (results[0]["problems"], results[0]["sample"]) == (8, {"of": 20, "seed": 1})


def test_a_failed_write_is_one_line_and_keeps_the_earlier_model(mwplab, monkeypatch):
    def fail(self, folder):
        raise SafetensorError("No space left on device")

    mwplab("train train.csv --model majority -o out")
    monkeypatch.setattr("mwplab.solvers.ranking.linear.LinearSolver.save", fail)
    assert "can't be saved" in mwplab("train train.csv -o out", fails=True)
    assert "majority" in mwplab("evaluate test.csv --model out")["model"]


def test_the_gold_texts_score_100_in_any_order(mwplab):
    write("texts.csv", "id text", [(p.id, p.text) for p in reversed(TEST)])
    write("half.csv", "id text", [(p.id, p.text) for p in TEST[:10]])
    result = mwplab("evaluate test.csv --predictions texts.csv --against half.csv")
    assert (result["bleu"], result["against"]["answered"], result["compared_on"]) == (100, 50, "bleu")
    assert result["p_value"] < 0.01


def test_what_solve_prints_can_be_scored(mwplab):
    mwplab("train train.csv -o out")
    Path("said.json").write_text(json.dumps(mwplab("solve --file test.csv --model out --min-confidence 0")))
    assert mwplab("evaluate test.csv --predictions said.json --against out")["difference"] == 0


def test_a_declined_problem_is_wrong(mwplab):
    result = mwplab("evaluate test.csv --train train.csv --min-confidence 1")
    assert (result["problems"], result["answered"], result["answer"]) == (20, 0, 0)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("evaluate test.csv --predictions unknown.csv", "'999'"),
        ("evaluate test.csv --predictions repeated.csv", "'41'"),
        ("evaluate test.csv --predictions unknown.csv --model linear", "--model or --predictions"),
        ("evaluate test.csv --against absent.csv", "absent.csv"),
        ("evaluate test.csv --model liner", "no solver 'liner'"),
        ("evaluate test.csv --train test.csv", "left to train on"),
        ("evaluate tset.csv", "no file and no corpus"),
        ("evaluate bare.txt", "no test problem has an equation"),
        ("train bare.txt -o out", "no training problem has an equation"),
        ("train train.csv -o out --set epoch=3", "use epochs"),
        ("train train.csv -o out --model bilstm", "can't be saved"),
    ],
)
def test_bad_input(mwplab, line, message):
    write("unknown.csv", "id answer", [(41, 3), (999, 4)])
    write("repeated.csv", "id answer", [(41, 3), (41, 4)])
    Path("bare.txt").write_text(TEST[0].text)
    assert message in mwplab(line, fails=True)
    assert not Path("out").exists()
