"""The training path, `compact` and the constraint, on a toy task."""

import random

import pytest
import torch

from mwplab.corpora.problem import Problem
from mwplab.generators.base import Example, Prompt
from mwplab.generators.neural import training
from mwplab.generators.neural.batches import Epochs
from mwplab.generators.neural.constraint import ConstrainedGenerator
from mwplab.generators.neural.muon import orthogonalise
from mwplab.generators.neural.saving import save_generator
from mwplab.generators.neural.settings import CompactSettings
from mwplab.generators.registry import load_generator, make_generator
from mwplab.runtime.errors import InputError

NAMES = ["Asha", "Bela", "Chen", "Dev"]
TINY = {"width": 32, "feed_forward": 32, "heads": 2, "decoder_layers": 1, "batch_size": 8, "warmup_steps": 2}
TINY |= {"precision": "fp32", "max_tokens": 24, "epochs": 3, "learning_rate": 0.01}


def toy(count, equations=False):
    draw, examples = random.Random(count), []
    for index in range(count):
        name, lost = draw.choice(NAMES), draw.randint(1, 4)
        text = f"{name} had 9 figs{' and ate' if index % 2 else ', ate'} {lost}. What has {name} now?"
        prompt = Prompt(f"{name} had", "en", f"x = 9 - {lost}" if equations else None)
        examples.append(Example(prompt, Problem(str(index), text, "en")))
    return examples


def compact(seed=1, **settings):
    return make_generator("compact", CompactSettings(**TINY | settings), seed)


def weights(generator):
    return torch.nn.utils.parameters_to_vector(generator.model.parameters())


@pytest.fixture(scope="module")
def constrained(tmp_path_factory):
    generator = ConstrainedGenerator(compact(epochs=5, learning_rate=0.02, feed_forward=64), alpha=0.5)
    generator.fit(toy(200, True), toy(4, True), tmp_path_factory.mktemp("work"))
    return generator


def test_it_learns_to_carry_the_name_and_follow_the_equation(constrained):
    for name, lost in zip(NAMES, range(1, 5), strict=True):
        [draft] = constrained.generate([Prompt(f"{name} had", "en", f"x = 9 - {lost}")])
        assert draft.text.startswith(f"{name} had 9 figs")
        assert draft.text.endswith(f" ate {lost}. What has {name} now?")
        assert constrained.equations_of([draft.text], "en") == [draft.equation] == [f"x = 9 - {lost}"]


def test_a_saved_generator_writes_the_same_and_a_damaged_one_is_refused(constrained, tmp_path):
    save_generator(constrained, tmp_path / "a model")
    loaded, prompts = load_generator(tmp_path / "a model"), [example.prompt for example in toy(3, True)]
    assert loaded.generate(prompts) == constrained.generate(prompts)
    assert loaded.equations_of(["Dev had 9 figs, ate 2. What has Dev now?"], "en") == ["x = 9 - 2"]
    path = tmp_path / "a model" / "model.safetensors"
    path.write_bytes(path.read_bytes()[:-4] + b"oops")
    with pytest.raises(InputError, match="damaged"):
        load_generator(tmp_path / "a model")


def test_candidates_differ_follow_the_seed_and_come_likeliest_first(tmp_path):
    generator, prompt = compact(), Prompt("Dev had", "en")
    generator.fit(toy(16), toy(2), tmp_path)
    texts = [draft.text for draft in generator.candidates(prompt, 4, seed=1)]
    assert len(set(texts)) == 4
    assert texts == [draft.text for draft in generator.candidates(prompt, 4, seed=1)]
    assert texts != [draft.text for draft in generator.candidates(prompt, 4, seed=2)]
    scores = generator.log_likelihoods([prompt] * 4, texts)
    assert scores == sorted(scores, reverse=True)


@pytest.mark.parametrize("alpha", [0.0, 1.0])
def test_the_equation_loss_alone_moves_the_generator_unless_alpha_is_zero(alpha, monkeypatch):
    examples, constrained = toy(8, True), ConstrainedGenerator(generator := compact(), alpha)
    constrained.start(examples)
    batch, before = constrained.batch(examples), weights(generator)
    (constrained.objective().loss(batch) - generator.objective().loss(batch)).backward()  # leaves α·L_eq
    torch.optim.SGD(generator.model.parameters(), lr=1.0).step()
    moved = (weights(generator) - before).abs().max()
    assert moved > 1e-3 if alpha else moved < 1e-6


@pytest.mark.parametrize("accumulation", [1, 2])
def test_the_history_has_both_terms_of_the_joint_loss(accumulation, tmp_path):
    constrained = ConstrainedGenerator(compact(max_steps=5, accumulation=accumulation), alpha=0.3)
    history = constrained.fit(toy(16, True), toy(2, True), tmp_path)["history"]
    totals = [mwp + 0.3 * equation for mwp, equation in zip(history["mwp"], history["equation"], strict=True)]
    assert totals == pytest.approx(history["train"], abs=1e-3)
    assert len(totals) == 3 and min(history["equation"]) > 0.01


def test_the_seed_decides_the_weights(tmp_path):
    runs = [compact(seed, epochs=1) for seed in (1, 1, 2)]
    for index, generator in enumerate(runs):
        generator.fit(toy(16), toy(2), tmp_path / str(index))
    assert torch.equal(weights(runs[0]), weights(runs[1]))
    assert not torch.equal(weights(runs[0]), weights(runs[2]))


@pytest.mark.parametrize(
    ("mishap", "resumed_at"), [("none", 4), ("weights garbled", 2), ("seal missing", 2), ("all lost", None)]
)
def test_a_killed_run_ends_as_an_unbroken_one(mishap, resumed_at, tmp_path, monkeypatch):
    def fit(folder):
        generator = ConstrainedGenerator(compact(dropout=0.1), alpha=1.0)
        return generator.fit(toy(16, True), toy(2, True), tmp_path / folder), weights(generator.generator)

    def die_in_the_last_epoch(self, args, state, control, **_):
        if state.global_step == 5 and args.output_dir.endswith("joint"):
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(training._EachEpoch, "on_step_end", die_in_the_last_epoch)
        fit("killed")
    joint = tmp_path / "killed" / "joint"
    if mishap == "weights garbled":
        path = joint / "checkpoint-4" / "model.safetensors"
        path.write_bytes(path.read_bytes()[:-4] + b"oops")
    for step in {"seal missing": [4], "all lost": [2, 4]}.get(mishap, []):
        (joint / f"checkpoint-{step}" / "checksums.json").unlink()
    (facts, resumed), (unbroken_facts, unbroken) = fit("killed"), fit("unbroken")
    assert facts == unbroken_facts | {"resumed_at_step": resumed_at}
    assert torch.equal(resumed, unbroken)


def test_early_stopping_keeps_the_best_epoch_and_stays_stopped(tmp_path):
    other = [Example(Prompt("now?", "en"), Problem("0", "now? now now has had had Dev Dev", "en"))]
    generator = compact(epochs=20, patience=2)
    facts = generator.fit(toy(32), other, tmp_path)
    losses = facts["history"]["validation"]
    assert len(losses) == losses.index(min(losses)) + 3 < 20
    assert generator.log_likelihoods([other[0].prompt], [other[0].problem.text]) == [pytest.approx(-min(losses), 1e-3)]
    assert not facts["undertrained"]
    assert compact(epochs=20, patience=2).fit(toy(32), other, tmp_path)["steps"] == facts["steps"]


@pytest.mark.parametrize("change", [{"accumulation": 4}, {"pad_to": 24}])
def test_accumulation_and_padding_leave_the_loss_alone(change, tmp_path):
    plain = compact(max_steps=4).fit(toy(16), toy(2), tmp_path / "plain")
    changed = compact(max_steps=4, **change).fit(toy(16), toy(2), tmp_path / "changed")
    assert changed["history"]["train"] == pytest.approx(plain["history"]["train"], abs=2e-3)
    assert plain["undertrained"]


def test_a_run_that_diverges_says_so(tmp_path):
    with pytest.raises(InputError, match="lower learning_rate"):
        compact(learning_rate=1e30).fit(toy(16), toy(2), tmp_path)


def test_an_epoch_has_every_row_in_batches_of_like_length():
    rows = [{"input_ids": [3], "labels": [3] * length} for length in range(1, 101)]
    epochs = Epochs(rows, None, batch_size=8, swap_rate=0)
    epochs.arrange("1")
    lengths = [len(epochs[index]["labels"]) for index in range(100)]
    assert sorted(lengths) == list(range(1, 101)) != lengths
    assert all(max(lengths[i : i + 8]) - min(lengths[i : i + 8]) <= 12 for i in range(0, 100, 8))


def test_swapping_changes_a_number_on_both_sides():
    examples, generator = toy(40, True), compact()
    generator.start(examples)
    rows = [generator.row(example.prompt, example.problem.text) for example in examples]
    epochs = Epochs(rows, generator.codec, batch_size=8, swap_rate=1)
    epochs.arrange("1")
    pairs = [[generator.codec.decode(row[k]).split() for k in ("input_ids", "labels")] for row in epochs]
    assert all(source[2] == target[0] and f"{source[4]}." in target for source, target in pairs)
    assert any(source[2] != "9" for source, _ in pairs)


@pytest.mark.parametrize("shape", [(8, 16), (16, 8)])
def test_orthogonalising_evens_out_the_singular_values(shape):
    values = torch.linalg.svdvals(orthogonalise(torch.randn(3, *shape, generator=torch.Generator().manual_seed(0))))
    assert 0.6 < values.min() < values.max() < 1.3


def test_schedules_by_language_and_for_the_constrained_runs():
    schedules = {"ta": {"learning_rate": "2e-4", "warmup_steps": 9}, "constrained": {"learning_rate": 1e-5}}
    settings = CompactSettings(schedules=schedules | {"constrained-si": {"warmup_steps": 0}})
    runs = [settings.scheduled(*key) for key in [("ta", False), ("ta", True), ("si", True)]]
    assert [(run.learning_rate, run.warmup_steps) for run in runs] == [(2e-4, 9), (1e-5, 9), (1e-5, 0)]
    assert settings.scheduled("hi") == CompactSettings()
    shorter = CompactSettings(schedules={"multilingual": {"epochs": 3}})
    assert [shorter.scheduled(*key).epochs for key in [("multilingual", False), ("multilingual", True)]] == [3, 3]
    with pytest.raises(ValueError, match="no schedule"):
        CompactSettings(schedules={"Tamil": {}})
