import json
from dataclasses import replace
from pathlib import Path

import pytest

from mwplab.checks.story import Story
from mwplab.corpora.sources import load_corpus
from mwplab.equations.solve import answer_of
from mwplab.tutor.coherence import is_coherent, is_faithful
from mwplab.tutor.pool import load_pool
from mwplab.tutor.screening import screen


def ids(pool):
    return {item.id for copies in pool for item in copies}


def test_planted_faults_stay_out_of_the_pool():
    kept = ids(load_pool(["ta"], sample=True))
    assert kept and not {"21", "34", "37", "38"} & kept


def test_the_solver_refuses_a_wrong_equation_that_the_audit_cannot_see(monkeypatch):
    # This sample is large enough for a solver to learn from, and has no English lines.
    monkeypatch.setattr("mwplab.tutor.screening._agrees", lambda problem, original: True)
    problems = load_corpus("hawp", sample=True)
    groups = range(len(problems))
    kept = [id_ for id_, verdict in screen(problems, groups, problems).items() if verdict is None]
    wrong = [p.id for p in problems if p.id in kept and p.operators == 1 and "-" in p.equation][:5]
    spoilt = [replace(p, equation=p.equation.replace("-", "+")) if p.id in wrong else p for p in problems]
    verdicts = screen(spoilt, groups, spoilt)
    assert [verdicts[id_] for id_ in wrong] == ["solver"] * 5


def test_the_pool_is_cached_and_a_damaged_cache_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("MWPLAB_CACHE", str(tmp_path))
    told = []
    first = load_pool(["sq"], True, told.append)
    assert load_pool(["sq"], True, told.append) == first and len(told) == 1
    next(tmp_path.glob("pools/*.json")).write_text('{"version": 1, "ke')
    assert load_pool(["sq"], True, told.append) == first and len(told) == 2


def test_slips_of_templates_and_translation():
    assert is_coherent(Story("Asha had 12 figs and ate 5. How many figs are left?", "en"), "12 - 5")
    assert not is_coherent(Story("Asha had 12 figs and ate 5. How many pans are left?", "en"), "12 - 5")
    assert not is_coherent(Story("Asha had 12 figs and ate 5 dates. How many are left?", "en"), "12 - 5")
    english, tamil = (load_corpus("multimwp-simple", code, sample=True)[4].text for code in ("en", "ta"))
    faithful = [is_faithful(Story(text, "ta"), Story(english, "en")) for text in (tamil, tamil.replace("அதிகமாக ", ""))]
    assert faithful == [True, False]


def test_the_documented_figures_are_those_of_the_labels():
    root = Path(__file__).parents[2]
    right = {}
    for round_ in json.loads((root / "labels/worksheet_keys.json").read_bytes())["rounds"]:
        assert all(answer_of(equation) == key for _, _, equation, key, _ in round_["problems"])
        right.setdefault(round_["pool"], []).append(sum(key == solved for *_, key, solved in round_["problems"]))
    for pool, counts in right.items():
        assert f"| {pool} | {' | '.join(map(str, counts))} |" in (root / "docs/worksheets.md").read_text("utf-8")


@pytest.mark.corpora
def test_the_corpus_gives_a_large_pool_without_its_known_wrong_keys():
    kept = ids(load_pool(["ta"], sample=False))
    assert len(kept) > 300 and not {"597", "264", "2115"} & kept
