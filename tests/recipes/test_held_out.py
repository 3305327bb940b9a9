"""No job learns from its test rows, and no model is shown a test row's answer."""

import pytest

from mwplab.generators.base import Draft
from mwplab.languages.language import CODES
from mwplab.solvers import trained
from mwplab.solvers.base import Solution
from mwplab.solvers.ranking.linear import LinearSolver
from mwplab.study.experiments import generator_runs, generator_training
from mwplab.study.experiments.solver_probes import Probes
from mwplab.study.experiments.solver_runs import SolverStudy

SIMPLE = "multimwp-simple"


class Spy:
    """Stands for any model, and notes what it is given."""

    def __init__(self):
        self.learnt, self.asked = [], []

    def fit(self, train, validation, workdir=None):
        self.learnt += [getattr(row, "problem", row) for row in [*train, *validation]]
        return {}

    def solve(self, problems):
        self.asked += problems
        return [Solution(None) for _ in problems]

    def generate(self, prompts):
        self.asked += prompts
        return [Draft(prompt.opening) for prompt in prompts]


@pytest.mark.parametrize("split", ["standard", "grouped"])
@pytest.mark.parametrize(("corpus", "language"), [("hawp", "hi"), (SIMPLE, "ta"), (SIMPLE, "all")])
def test_a_solver_is_tested_on_rows_that_it_never_learnt(run, monkeypatch, corpus, language, split):
    study = SolverStudy(run, corpus, language, "majority", split=split)
    for fold in study.folds:
        spy = Spy()
        monkeypatch.setattr(trained, "make_solver", lambda *_, spy=spy: spy)
        study.results(train=[fold], folds=[fold])
        assert spy.learnt and spy.asked
        assert not {(p.corpus, p.id) for p in spy.learnt} & {(p.corpus, p.id) for p in spy.asked}
        assert {(problem.equation, problem.answer) for problem in spy.asked} == {(None, None)}


@pytest.mark.parametrize(
    ("model", "variant", "split"),
    [("lookup", "baseline", "standard"), ("t5", "baseline", "grouped"), ("t5", "multilingual", "standard")],
)
def test_a_generator_is_tested_on_rows_that_it_never_learnt_in_any_language(run, monkeypatch, model, variant, split):
    spy = Spy()
    monkeypatch.setattr(generator_runs, "make_generator", lambda *_: spy)
    monkeypatch.setattr(generator_training, "make_generator", lambda *_: spy)
    made = generator_runs.GeneratorStudy(run, SIMPLE, "hi", model, variant, split).drafts()
    assert len({problem.language for problem in spy.learnt}) == (len(CODES) if variant == "multilingual" else 1)
    assert not {problem.id for problem in spy.learnt} & {problem.id for problem in made.split.test}
    assert {prompt.equation for prompt in spy.asked} == {None}


@pytest.mark.parametrize("variant", ["baseline", "augmented", "extra-data", "no-question"])
def test_a_probe_learns_no_test_row(run, monkeypatch, variant):
    learnt, fit = [], LinearSolver.fit

    def noting(solver, train, validation, workdir):
        learnt.extend([*train, *validation])
        return fit(solver, train, validation)

    monkeypatch.setattr(LinearSolver, "fit", noting)
    probes = Probes(run, "hawp", "hi")
    probes.variant(variant)
    test = probes.study.split_of(0).test
    assert learnt
    assert not {(p.corpus, p.id) for p in learnt} & {(p.corpus, p.id) for p in test}
    assert not {p.text for p in learnt} & {p.text for p in test}
