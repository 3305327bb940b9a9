"""A recipe's results may move only when its version does, since the version alone decides what is trained again.

After raising a version, run `MWPLAB_RECORD=1 ./run_all.sh test tests/recipes/test_golden.py` to store its outputs.
"""

import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from mwplab.generators import registry as generators
from mwplab.generators.neural.settings import ConstraintSettings
from mwplab.runtime.plugins import load
from mwplab.solvers import registry as solvers
from mwplab.solvers.ranking.settings import AugmentSettings
from mwplab.study.experiments import generator_runs
from mwplab.study.experiments.probe_settings import ProbeSettings
from mwplab.study.experiments.solver_runs import SolverStudy
from mwplab.study.recipes import SCORING, VERSIONS

GOLDEN = Path(__file__).parent / "golden"
RECIPES = VERSIONS | {"scoring": SCORING}
MODELS = [*solvers.RECIPES.values(), solvers.LLM, *generators.RECIPES.values(), generators.HUB, generators.LLM]
OTHERS = {"constraint": ConstraintSettings, "probes": ProbeSettings, "augmentation": AugmentSettings}


def defaults(recipe):
    """A job's key leaves out default settings, so changing one must raise the version too."""
    schema = OTHERS.get(recipe) or next((load(one.settings) for one in MODELS if one.name == recipe), None)
    return schema().model_dump(mode="json") if schema else {}


def moved(then, now, where=""):
    """Where the outputs differ by more than another processor's rounding could cause. A new key is no change."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [place for key in then for place in moved(then[key], now.get(key), f"{where}/{key}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        rows = [str(row) for row, pair in enumerate(zip(then, now, strict=True)) if moved(*pair)]
        return [f"{where}[{' '.join(rows[:5])}]"] if rows else []
    close = isinstance(then, float) and now == pytest.approx(then, rel=2e-3, abs=2e-3)
    return [] if close or then == now else [where]


def check(recipe, outputs):
    then = json.loads((GOLDEN / f"{recipe}.json").read_bytes())
    assert then["version"] == RECIPES[recipe], f"{recipe} has a new version: set MWPLAB_RECORD=1 to store its outputs"
    if places := moved(then, {"version": RECIPES[recipe], "defaults": defaults(recipe), "outputs": outputs}):
        pytest.fail(f"the results of {recipe} have moved at {', '.join(places)}: raise the version, or undo the change")


@pytest.mark.parametrize("recipe", RECIPES)
def test_results_move_only_with_the_version(job, recipe):
    path, version, outputs = GOLDEN / f"{recipe}.json", RECIPES[recipe], job(recipe)
    if os.environ.get("MWPLAB_RECORD") and not (path.exists() and json.loads(path.read_bytes())["version"] == version):
        golden = {"version": version, "defaults": defaults(recipe), "outputs": outputs}
        path.write_text(json.dumps(golden, ensure_ascii=False, indent=1) + "\n", "utf-8")
    check(recipe, outputs)


def test_one_changed_row_in_a_hundred_is_caught():
    then = {"drafts": ["a"] * 100, "losses": [1.0] * 100}
    assert moved(then, {"drafts": ["a"] * 99 + ["b"], "losses": [1.0001] * 100}) == ["/drafts[99]"]


def leaky(split):
    return replace(split, train=[*split.train, *split.test])


@pytest.mark.parametrize("recipe", ["nearest", "linear", "lookup", "compact"])
def test_training_on_test_rows_is_caught(job, monkeypatch, recipe):
    split_of, generation_split = SolverStudy.split_of, generator_runs.generation_split
    monkeypatch.setattr(SolverStudy, "split_of", lambda *given: leaky(split_of(*given)))
    monkeypatch.setattr(generator_runs, "generation_split", lambda *given: leaky(generation_split(*given)))
    with pytest.raises(pytest.fail.Exception, match="raise the version"):
        check(recipe, job(recipe))


def test_a_changed_loss_is_caught(job, monkeypatch):
    from mwplab.generators.neural.constraint import JointLoss

    equation_loss = JointLoss.equation_loss
    monkeypatch.setattr(JointLoss, "equation_loss", lambda *given: 0.9 * equation_loss(*given))
    with pytest.raises(pytest.fail.Exception, match=r"constrained/history/train.*raise the version"):
        check("constraint", job("constraint"))


def test_a_changed_default_is_caught(job, monkeypatch):
    monkeypatch.setitem(OTHERS, "probes", lambda: ProbeSettings(similarity_threshold=0.5))
    with pytest.raises(pytest.fail.Exception, match=r"defaults/similarity_threshold.*raise the version"):
        check("probes", job("probes"))
