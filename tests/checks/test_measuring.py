import json
from pathlib import Path

import pytest

from mwplab.checks.measuring import ANY, accuracy, read_labels, with_any
from mwplab.checks.planting import plant
from mwplab.checks.validity import KINDS
from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus
from mwplab.languages.language import CODES
from mwplab.runtime.errors import InputError

ROOT = Path(__file__).parents[2]


def test_precision_and_recall():
    pairs = [({"unit"}, {"unit"}), ({"unit"}, set()), ({"unit"}, {"trivial"}), (set(), {"unit"}), (set(), set())]
    found = accuracy("unit", pairs)
    assert (found.precision.value, found.precision.n) == (50, 2)
    assert (round(found.recall.value), found.recall.n) == (33, 3)
    assert accuracy("trivial", pairs).recall is None
    assert accuracy("incomplete", pairs).precision is None


def test_an_unseen_word_alone_leaves_a_problem_valid():
    assert ANY not in with_any(["misspelling"])
    assert ANY in with_any(["misspelling", "unit"])


def test_planted_faults_are_the_ones_named():
    text = "Mina walks 9 km and Omar walks 4 km less than Mina. How many km does Omar walk?"
    other = "Omar has 5 kg and buys 2 kg. How many kg does Omar have?"
    mina = "Mina has 7 tops and buys 3. How many tops does Mina have?"
    equations = {text: "x = 9 - 4", other: "x = 5 + 2", mina: "x = 7 + 3"}
    problems = [Problem(str(n), words, "en", equation=sum_) for n, (words, sum_) in enumerate(equations.items())]
    made = {(p.kind, p.original.text): p.text for p in plant(problems, KINDS)}
    assert made["unrealistic", text].startswith("Mina walks 4 km and Omar walks 9 km less")
    assert made["unit", text].endswith("How many kg does Omar walk?")
    assert made["trivial", text].endswith("How many km does Mina walk?")
    assert made["coreference", other].endswith("How many kg does Mina have?")
    assert ("unrealistic", other) not in made


@pytest.mark.parametrize("language", CODES)
def test_planting_changes_every_text_and_follows_its_seed(language):
    problems = load_corpus("multimwp-simple", language, sample=True)
    planted = plant(problems, KINDS, each=5, seed=1)
    assert len({p.kind for p in planted}) >= 5
    assert all(p.text != p.original.text for p in planted)
    assert planted == plant(problems, KINDS, each=5, seed=1) != plant(problems, KINDS, each=5, seed=2)


@pytest.mark.parametrize("language", ["en", "hi"])
def test_the_labels_are_whole_and_hold_no_text(language, monkeypatch):
    monkeypatch.chdir(ROOT)
    faults = read_labels("faults", "multimwp-simple", language)
    assert len(faults) >= 200
    assert {kind for row in faults for kind in row["faults"]} <= set(KINDS)
    assert all(len(row["text"]) == 12 and int(row["text"], 16) for row in faults)


def test_missing_labels_are_none_and_newer_ones_are_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert read_labels("faults", "mine", "ta") == []
    (tmp_path / "labels").mkdir()
    (tmp_path / "labels" / "faults-mine-ta.json").write_text(json.dumps({"version": 2, "rows": []}))
    with pytest.raises(InputError, match="upgrade"):
        read_labels("faults", "mine", "ta")
