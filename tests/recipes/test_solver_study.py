import pytest

from mwplab.corpora.problem import Problem
from mwplab.runtime.errors import InputError
from mwplab.solvers.base import Solution
from mwplab.solvers.bilstm import subwords
from mwplab.solvers.bilstm.settings import BilstmSettings
from mwplab.solvers.judging.overlap import marks
from mwplab.solvers.judging.scoring import is_implicit
from mwplab.solvers.models import best_model
from mwplab.study.experiments.solver_probes import Probes
from mwplab.study.experiments.solver_runs import Prediction, SolverStudy
from mwplab.study.experiments.solver_scores import accuracies, kept_verdicts, signature, unseen, verdicts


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
    assert kept_verdicts(scored, study, 0)["answer"] == "1100"


def test_the_unchanged_probe_is_linear_itself(run):
    rows = Probes(run, "hawp", "hi").variant("baseline").query("test == 'unchanged'")
    study = SolverStudy(run, "hawp", "hi", "linear")
    linear = verdicts(study.predictions(study.results(train=[0], folds=[0]))).set_index("id")
    assert rows["answer"].to_dict() == linear["answer"].to_dict()


def test_a_corpus_of_answers_alone_gets_no_score_for_equations(run):
    problem = Problem("1", "Asha has 2 figs and gets 3 more. How many figs?", "en", answer="5")
    scored = verdicts([Prediction(problem, Solution("x = 2 + 3"), 0, None)])
    rows = accuracies(scored, SolverStudy(run, "asdiv", "en", "linear"))
    assert set(zip(rows["metric"], rows["value"], strict=True)) == {("answer", 100)}


def test_each_seed_has_a_job_of_its_own(run):
    plain, other = (SolverStudy(run, "hawp", "hi", "linear", seed=seed).experiment(0) for seed in (None, 2))
    assert (plain.name, other.name) == ("linear-hawp-hi-fold0", "linear-hawp-hi-seed2-fold0")
    assert (plain.inputs["settings"]["seed"], other.inputs["settings"]["seed"]) == (1, 2)


def test_the_kind_of_vectors_is_in_the_key_and_the_signature(run, monkeypatch):
    def study(vectors):
        return SolverStudy(run, "hawp", "hi", "bilstm", changes={"vectors": vectors})

    keys = {kind: study(kind).experiment(0).stem for kind in ("trained", "pretrained", "borrowed")}
    assert len(set(keys.values())) == 3
    assert study("auto").experiment(0).stem == keys["trained"]
    monkeypatch.setattr(subwords, "_fetch", lambda name: name)
    assert study("auto").experiment(0).stem == keys["pretrained"]
    assert signature(study("auto"), {0: {"facts": {"vectors": "pretrained BPEmb"}}}).endswith("vectors:pretrained")
    assert signature(study("borrowed"), {0: {"facts": {"vectors": "a stand-in"}}}).endswith("borrowed stand-in")


def test_borrowed_vectors_tell_every_symbol_apart(pretrained, tmp_path):
    settings = BilstmSettings(vectors="borrowed", vector_model=str(pretrained / "t5"), embedding_size=8)
    borrowed = subwords.load_subwords(["p figs"], "en", settings, tmp_path)
    assert "".join(borrowed.encode("p figs")) == "▁p▁figs"
    assert len({tuple(borrowed.vectors[letter]) for letter in "pqrstu"}) == 6
    assert borrowed.vectors["p"].shape == (8,)
    with pytest.raises(InputError, match="can't lend vectors"):
        subwords.load_subwords([], "en", settings.model_copy(update={"embedding_size": 300}), tmp_path)


def test_what_the_built_in_solver_has_seen_is_counted(run, monkeypatch):
    known, new = (Problem(name, f"{name} has 2 figs and 3 plums. How many?", "en") for name in ("Asha", "Noor"))
    monkeypatch.setattr(best_model("en").card, "seen", " ".join(marks(known)))
    assert unseen([known, new]) == [False, True]
    assert signature(SolverStudy(run, "hawp", "hi", "steps"), {}).endswith("starts pretrained")
