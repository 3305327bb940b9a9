import json
from dataclasses import replace

import pytest

from mwplab.corpora.problem import Problem
from mwplab.generators.base import Draft
from mwplab.generators.neural import needs
from mwplab.generators.neural.constraint import ConstrainedGenerator
from mwplab.generators.retrieval.lookup import LookupGenerator
from mwplab.languages.language import CODES
from mwplab.runtime.errors import InputError
from mwplab.solvers.ranking.linear import LinearSolver
from mwplab.study.experiments.constraint_scores import follows_equation, read_rightly, states_numbers
from mwplab.study.experiments.generator_runs import GeneratorStudy, choose_alpha, generation_split
from mwplab.study.experiments.generator_scores import record_scores
from mwplab.study.experiments.generator_training import examples_of
from mwplab.study.experiments.stored_drafts import pack, unpack
from mwplab.study.run import open_run

SIMPLE = "multimwp-simple"
TINY = {"width": 16, "feed_forward": 16, "heads": 1, "decoder_layers": 1, "vocabulary": 50, "max_steps": 2}
TINY |= {"max_tokens": 16, "precision": "fp32", "decoding": {"beams": 1}}


@pytest.fixture
def study(tmp_path, monkeypatch):
    for folder in ("notebooks", "params"):
        (tmp_path / folder).mkdir()
    monkeypatch.chdir(tmp_path)

    def opened(**changes):
        models = {"compact": TINY | changes, "constraint": {"alphas": [0.1, 1]}}
        models["mbart50"] = {"accumulation": 4, "schedules": {"small-card": {"optimiser": "adafactor"}}}
        (tmp_path / "params" / "tiny.yaml").write_text(json.dumps({"data": "sample", "models": models}))
        return open_run("05", "tiny", "cpu")

    return opened


def test_a_job_is_trained_once_and_goes_stale_only_with_what_decides_it(study):
    assert GeneratorStudy(study(), SIMPLE, "hi", "compact").stored_drafts() is None
    made = GeneratorStudy(study(), SIMPLE, "hi", "compact").drafts()
    assert made.facts["undertrained"]
    assert all(prompt.equation is None for prompt in made.prompts)
    assert all(draft.text.startswith(prompt.opening) for draft, prompt in zip(made.drafts, made.prompts, strict=True))
    assert GeneratorStudy(study(schedules={"ta": {"warmup_steps": 1}}), SIMPLE, "hi", "compact").stored_drafts() == made
    assert GeneratorStudy(study(schedules={"hi": {"warmup_steps": 1}}), SIMPLE, "hi", "compact").stored_drafts() is None
    assert GeneratorStudy(study(), SIMPLE, "hi", "compact", seed=2).stored_drafts() is None


@pytest.mark.parametrize(("good_on_validation", "good_on_test"), [(0.1, 1), (1, 0.1)])
def test_alpha_is_chosen_on_the_validation_rows(study, monkeypatch, good_on_validation, good_on_test):
    """One α writes the real validation problems and the other the real test problems. The choosing is not mocked."""
    run = study()
    split = generation_split(run, SIMPLE, "hi")
    known = {good_on_validation: split.validation, good_on_test: split.test}

    def generate(self, prompts):
        texts = {one.prompt: one.problem.text for one in examples_of(known[self.alpha], with_equation=True)}
        return [Draft(texts.get(prompt, prompt.opening)) for prompt in prompts]

    monkeypatch.setattr(ConstrainedGenerator, "generate", generate)
    assert GeneratorStudy(run, SIMPLE, "hi", "compact", "constrained").drafts().facts["alpha"] == good_on_validation


@pytest.mark.parametrize(("follow", "chosen"), [((50, 40), 0.1), ((50, 54), 0.1), ((50, 60), 1)])
def test_the_least_alpha_within_a_standard_error_is_chosen(follow, chosen):
    verdicts = {alpha: [row < count for row in range(100)] for alpha, count in zip((0.1, 1), follow, strict=True)}
    assert choose_alpha(verdicts) == chosen


@pytest.mark.parametrize(("watched", "terms"), [(False, {"mwp"}), (True, {"mwp", "equation"})])
def test_the_control_has_the_equation_and_is_trained_on_l_mwp_alone(study, watched, terms):
    control = GeneratorStudy(study(mwp2eq_in_control=watched), SIMPLE, "hi", "compact", "control").drafts()
    history = control.facts["history"]
    assert [prompt.equation for prompt in control.prompts] == [problem.equation for problem in control.split.test]
    assert history.keys() - {"train", "validation"} == terms
    assert history["train"] == pytest.approx(history["mwp"], abs=1e-3)


def test_the_papers_four_keep_their_last_epoch_as_the_authors_do(study):
    found = {name: GeneratorStudy(study(), SIMPLE, "hi", name).settings.patience for name in ("mt5", "flan-t5-small")}
    assert found == {"mt5": None, "flan-t5-small": 3}


@pytest.mark.parametrize(("memory", "optimiser"), [(48, "adam"), (16, "adafactor")])
def test_table_xv_is_followed_where_the_card_has_room(study, monkeypatch, memory, optimiser):
    def fit(self, *_):
        return {"optimiser": self.generator.settings.optimiser}

    monkeypatch.setattr(ConstrainedGenerator, "fit", fit)
    monkeypatch.setattr(ConstrainedGenerator, "generate", lambda self, prompts: [Draft("")] * len(prompts))
    monkeypatch.setattr(needs, "memory_of", lambda device: memory)
    control = GeneratorStudy(study(), SIMPLE, "hi", "mbart50", "control")
    assert control.drafts().facts["optimiser"] == optimiser
    monkeypatch.setattr(needs, "memory_of", lambda device: 64 - memory)  # on another machine, nothing is trained again
    assert control.drafts().facts["optimiser"] == control.stored_drafts().facts["optimiser"] == optimiser


def test_cheap_drafts_are_written_once(study, monkeypatch):
    made = GeneratorStudy(study(), SIMPLE, "hi", "lookup").drafts()
    monkeypatch.delattr(LookupGenerator, "generate")
    assert GeneratorStudy(study(), SIMPLE, "hi", "lookup").stored_drafts() == made


def test_scores_of_perfect_drafts_and_of_bare_openings(study, tmp_path):
    lookup = GeneratorStudy(study(), "multimwp-algebraic", "hi", "lookup")
    made = lookup.drafts()
    best = record_scores(lookup, replace(made, drafts=list(map(Draft, made.references))))
    worst = record_scores(lookup, replace(made, drafts=[Draft(prompt.opening) for prompt in made.prompts]))
    assert best["bleu_continuation"].value == pytest.approx(100)
    assert best["novel"] == best["reference_novel"]
    assert worst["bleu"].value > worst["bleu_continuation"].value == 0
    assert worst["opening_kept"].value == 100
    assert worst["distinct"] == 100 / len(made.drafts)
    assert "follows_equation" not in best  # these problems have no equations
    assert len(list((tmp_path / "runs/tiny/drafts").rglob("*.txt"))) == 2


def test_one_multilingual_model_serves_nine_languages_split_alike(study):
    run = study()
    tamil = GeneratorStudy(run, SIMPLE, "ta", "compact", "multilingual").drafts()
    assert GeneratorStudy(run, SIMPLE, "zh", "compact", "multilingual").stored_drafts().facts == tamil.facts
    trained_on = {problem.id for code in CODES for problem in generation_split(run, SIMPLE, code).train}
    assert not trained_on & {problem.id for problem in tamil.split.test}


def test_romanised_drafts_and_references_are_both_latin(study):
    made = GeneratorStudy(study(), SIMPLE, "ta", "lookup", "romanised").drafts()
    assert not any("\u0b80" <= letter <= "\u0bff" for one in [*made.drafts, *made.split.test] for letter in one.text)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("multimwp-algebraic", "en", "compact", "constrained"), "has no equations"),
        ((SIMPLE, "en", "edit", "constrained"), "not trained"),
        (("hawp", "hi", "compact", "multilingual"), "needs translations"),
    ],
)
def test_what_cannot_be_run_is_refused(study, arguments, message):
    with pytest.raises(InputError, match=message):
        GeneratorStudy(study(), *arguments).drafts()


CORPUS = {"1": "Asha had 9 kites and gave 4 to a friend. How many are left?", "2": "A short one."}


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (CORPUS["1"], [["1", 0, 59]]),
        ("Noor had 9 kites and gave 4 to a friend. Why?", [None, ["1", 8, 41], "Why?"]),
        ("Noor had a plum.", [None, " a plum."]),
        (f"Look: {CORPUS['1']}", ["Look: ", ["1", 0, 59]]),
        ("", []),
    ],
)
def test_a_stored_draft_quotes_nothing_and_is_read_back_whole(text, parts):
    assert pack([text], ["Noor had"], CORPUS) == [parts]
    assert unpack(parts, "Noor had", CORPUS) == text


def test_fitting_the_equation():
    problems = [Problem("1", "", "en", equation=equation) for equation in ("x = 9 + 4", "x = 9 - 4", "x = (")]
    assert states_numbers(["9 figs and four more", "9 figs, 5 eaten", "9"], problems) == [True, False, False]
    assert read_rightly(["x = 4 + 9", "x = 4 - 9", "x = ("], problems) == [True, False, False]


def test_the_judge_never_learns_the_rows_that_it_judges_and_reads_a_text_once(study, monkeypatch):
    run, learnt, fit = study(), [], LinearSolver.fit
    monkeypatch.setattr(LinearSolver, "fit", lambda self, *parts: learnt.append(parts) or fit(self, *parts))
    split = generation_split(run, SIMPLE, "en")
    real = [problem.text for problem in split.test]
    verdicts = follows_equation(run, split, real)
    assert sum(verdicts) > 5 * sum(follows_equation(run, split, real[1:] + real[:1])) + 1
    assert not any(follows_equation(run, split, [""] * len(split.validation), "validation"))
    assert learnt == [(split.train, split.validation), (split.train, [])]
    monkeypatch.delattr(LinearSolver, "solve")
    assert follows_equation(run, split, real) == verdicts
