import json
from dataclasses import replace

import pytest
from mwplab.released.error_analysis import side_by_side, without_quotes

from mwplab.corpora.problem import Problem
from mwplab.languages.language import CODES
from mwplab.runtime.errors import InputError
from mwplab.solvers.ranking.linear import LinearSolver
from mwplab.study.benchmarks.padding import benchmark_padding
from mwplab.study.experiments import generator_runs
from mwplab.study.experiments.constraint_scores import follows_equation, read_rightly, record_follows, states_numbers
from mwplab.study.experiments.generator_runs import (
    generation_split,
    load_drafts,
    train_or_load,
    validation_bleu_by_alpha,
)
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
        (tmp_path / "params" / "tiny.yaml").write_text(json.dumps({"data": "sample", "models": models}))
        return open_run("05", "tiny", "cpu")

    return opened


def test_a_job_is_trained_once_and_goes_stale_only_with_what_decides_it(study):
    assert load_drafts(study(), SIMPLE, "hi", "compact") is None
    made = train_or_load(study(), SIMPLE, "hi", "compact")
    assert made.facts["undertrained"]
    assert all(prompt.equation is None for prompt in made.prompts)
    assert all(draft.text.startswith(prompt.opening) for draft, prompt in zip(made.drafts, made.prompts, strict=True))
    assert load_drafts(study(schedules={"ta": {"warmup_steps": 1}}), SIMPLE, "hi", "compact") == made
    assert load_drafts(study(schedules={"hi": {"warmup_steps": 1}}), SIMPLE, "hi", "compact") is None
    assert load_drafts(study(), SIMPLE, "hi", "compact", seed=2) is None


def test_alpha_is_chosen_by_the_judge_on_validation_and_the_control_has_the_equation_alone(study, monkeypatch):
    run = study()
    assert list(validation_bleu_by_alpha(run, SIMPLE, "compact")) == [0.1, 1]
    for chosen, follow in [(0.1, (50, 40)), (0.1, (50, 54)), (1, (50, 60))]:  # a standard error is about 5
        verdicts = {alpha: [row < count for row in range(100)] for alpha, count in zip((0.1, 1), follow, strict=True)}
        monkeypatch.setattr(generator_runs, "validation_follows_by_alpha", lambda *_, found=verdicts: found)
        assert load_drafts(run, SIMPLE, "hi", "compact", "constrained").facts["alpha"] == chosen
    assert [generator_runs.tuning_language(run, SIMPLE, name) for name in ("mt5", "flan-t5-small")] == ["hi", "en"]
    control = train_or_load(run, SIMPLE, "hi", "compact", "control")
    assert [prompt.equation for prompt in control.prompts] == [problem.equation for problem in control.split.test]
    assert (control.facts["alpha"], control.readings) == (0, {})

    systems = {("compact", v): train_or_load(run, SIMPLE, "hi", "compact", v) for v in ("control", "constrained")}
    assert side_by_side(run, control.split, systems, control.prompts[:1]).keys() == systems.keys()


def test_a_recited_problem_is_cited_and_a_shared_phrase_is_kept():
    ending = " lent 4 of them to a neighbour, and later found 2 more in the shed. How many kites does she have now?"
    train = [Problem("17", f"Mina had 9 kites,{ending}", "en")]
    own = "Noor had 15 kites and sold 3. How many kites does she have now?"
    shown = without_quotes([f"Noor had 15 kites{ending}", own, train[0].text], ["Noor had 15 kites"] * 3, train)
    assert shown == ["Noor had 15 kites [recites row 17]", own, "[recites row 17]"]


def test_one_multilingual_model_serves_nine_languages_split_alike(study):
    run = study()
    tamil = train_or_load(run, SIMPLE, "ta", "compact", "multilingual")
    assert load_drafts(run, SIMPLE, "zh", "compact", "multilingual").facts == tamil.facts
    trained_on = {problem.id for code in CODES for problem in generation_split(run, SIMPLE, code).train}
    assert not trained_on & {problem.id for problem in tamil.split.test}


def test_romanised_drafts_and_references_are_both_latin(study):
    made = train_or_load(study(), SIMPLE, "ta", "lookup", "romanised")
    assert made.script == "latin"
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
        train_or_load(study(), *arguments)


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


def test_the_judge_never_learns_the_rows_that_it_judges_and_reads_a_text_once(study, monkeypatch, tmp_path):
    monkeypatch.setenv("MWPLAB_CACHE", str(tmp_path / "cache"))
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


def test_a_corpus_without_equations_is_not_judged(study):
    run = study()
    split = generation_split(run, "multimwp-algebraic", "en")
    assert record_follows(run, split, [problem.text for problem in split.test], corpus="multimwp-algebraic") is None


def test_the_benchmark_pads_to_the_longest_problem():
    # The opening is one word, and the rest of the longer problem is four, with an end token.
    problems = [Problem(str(i), text, "en") for i, text in enumerate(["a a a", "a a a a a"] * 2)]
    times = benchmark_padding(problems, steps=1, length=None)
    assert times.padded_length == 5
    assert replace(times, padded_seconds=6.0, grouped_seconds=2.0).speedup == 3
