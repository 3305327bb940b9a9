import pytest

from mwplab.corpora.problem import Problem
from mwplab.runtime.errors import InputError
from mwplab.solvers.base import Solution
from mwplab.solvers.judging.scoring import is_implicit
from mwplab.study.experiments.solver_probes import Probes, against
from mwplab.study.experiments.solver_runs import Prediction, SolverStudy
from mwplab.study.experiments.solver_scores import accuracies, confidence_curve, kept_verdicts, verdicts


def test_each_problem_is_predicted_once_and_a_stored_fold_is_read_back(run):
    study = SolverStudy(run, "hawp", "hi", "nearest")
    assert study.results() == {}
    predicted = study.predictions()
    assert sorted(one.problem.id for one in predicted) == sorted(problem.id for problem in study.problems)
    assert study.predictions(study.results()) == predicted


def test_a_costly_solver_is_not_trained_unasked_and_implicit_problems_can_be_left_out(run):
    assert SolverStudy(run, "hawp", "hi", "encoder").predictions() == []
    whole, explicit = (SolverStudy(run, "hawp", "hi", "linear", name).problems for name in ("baseline", "no-implicit"))
    assert explicit == [problem for problem in whole if not is_implicit(problem)] != whole
    with pytest.raises(InputError, match="no equations or answers"):
        SolverStudy(run, "multimwp-algebraic", "en", "linear").predictions()


def test_variants_share_the_folds_and_each_has_its_own_job(run):
    plain = SolverStudy(run, "hawp", "hi", "linear")
    explicit = SolverStudy(run, "hawp", "hi", "linear", "no-implicit")
    for fold in plain.folds:
        assert explicit.split_of(fold).test == [p for p in plain.split_of(fold).test if not is_implicit(p)]
    shorter = SolverStudy(run, "hawp", "hi", "linear", "shorter", changes={"epochs": 1}, seed=2).experiment(0)
    assert shorter.name == "linear-hawp-hi-shorter-fold0"
    assert shorter.inputs["settings"] == {"model": {"epochs": 1}, "seed": 2}


def test_scores_of_known_predictions(run):
    problem = Problem("1", "Asha has 2 figs and gets 2 more, and 4 plums. How many figs?", "en", equation="x = 2 + 2")
    guesses = [("x = 2 + 2", 0.9), ("x = 2 * 2", 0.8), ("x = 2 + 4", 0.2), (None, 0.0)]
    scored = verdicts([Prediction(problem, Solution(*guess), 0, None) for guess in guesses])
    study = SolverStudy(run, "asdiv", "en", "linear")
    values = accuracies(scored, study).set_index(["subset", "metric"])["value"]
    assert values["all"].to_dict() == {"equation_exact": 25, "equation_equivalent": 25, "answer": 50}
    assert values["confident-70", "answer"] == pytest.approx(100 * 2 / 3)
    assert [confidence_curve(scored)[kept].value for kept in (50, 100)] == [100, 50]
    assert kept_verdicts(scored, study, 0)["answer"] == "1100"


def test_the_unchanged_probe_is_linear_itself(run):
    probes = Probes(run, "hawp", "hi")
    rows, (linear, _) = probes.variant("baseline"), probes.solver("linear")
    unchanged = rows[rows["test"] == "unchanged"]
    assert unchanged["answer"].to_dict() == linear["answer"].to_dict()
    assert against(unchanged, linear) == {"change": 0, "p": "1.00"}
    assert against(unchanged.assign(answer=False), linear)["change"] == pytest.approx(-100 * linear["answer"].mean())
    assert probes.measure("linear", unchanged)["value"] == pytest.approx(100 * linear["answer"].mean())
