from dataclasses import replace

import pytest

from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus
from mwplab.corpora.splits import fold_split
from mwplab.equations.parse import expression_of
from mwplab.equations.solve import answer_of
from mwplab.equations.tree import numbers
from mwplab.runtime.errors import InputError
from mwplab.solvers.judging.scoring import judge
from mwplab.solvers.ranking.augment import irrelevant_numbers
from mwplab.solvers.ranking.candidates import within_reach
from mwplab.solvers.ranking.linear import LinearSolver
from mwplab.solvers.ranking.settings import EncoderSettings, LinearSettings
from mwplab.solvers.reading.operands import find_operands
from mwplab.solvers.stories import make_stories
from mwplab.text.quantities import find_quantities


def accuracy(solver, problems):
    solutions = solver.solve([Problem(p.id, p.text, p.language) for p in problems])
    return sum(judge(p, s.equation)["answer"] for p, s in zip(problems, solutions, strict=True)) / len(problems)


def toy(count):
    """One word decides the operator, in a language with no table."""
    words = {"zug": "+", "mek": "-", "tor": "*"}
    rows = [(20 + n, 2 + n % 7, word, sign) for n in range(count) for word, sign in words.items()]
    return [Problem(f"{a}{w}", f"ka {a} {w} {b} lo ?", "xx", equation=f"x = {a} {sign} {b}") for a, b, w, sign in rows]


@pytest.fixture(scope="module")
def stories():
    return make_stories("en", 700, seed=0)


@pytest.fixture(scope="module")
def linear(stories):
    solver = LinearSolver(seed=1)
    solver.fit(stories[:550], stories[550:600])
    return solver


def test_linear_learns(linear, stories):
    assert accuracy(linear, stories[600:]) > 0.75


def test_linear_reaches_three_operators_from_shorter_sums():
    def total(*counts):
        text = " ".join(f"Ben won {count} kites." for count in counts) + " What is the total number of kites?"
        return Problem(str(counts), text, "en", equation=" + ".join(map(str, counts)))

    solver = LinearSolver(seed=1)
    solver.fit([total(*[n + 3, 2 * n + 9, 60 - n][: 2 + n % 2]) for n in range(16)], [])
    assert solver.solve([total(11, 23, 35, 47)])[0].equation == "x = 11 + 23 + 35 + 47"


def test_linear_needs_no_language_table_and_ablations_leave_features_out():
    whole, blind = LinearSolver(), LinearSolver(LinearSettings(without=("words",)))
    for solver in (whole, blind):
        solver.fit(toy(60)[:150], [])
    assert accuracy(whole, toy(60)[150:]) == 1
    assert accuracy(blind, toy(60)[150:]) < 0.5


def test_the_seed_decides_the_model():
    def solutions(seed):
        solver = LinearSolver(seed=seed)
        solver.fit(toy(15), [])
        return solver.solve(toy(2))

    assert solutions(1) == solutions(1) != solutions(2)


def test_a_saved_model_gives_the_same_solutions(linear, stories, tmp_path):
    linear.save(tmp_path / "model")
    assert {path.suffix for path in (tmp_path / "model").iterdir()} == {".json", ".safetensors"}
    assert LinearSolver.load(tmp_path / "model").solve(stories[-20:]) == linear.solve(stories[-20:])


def test_no_equation_comes_with_a_reason(linear):
    texts = ["How many?", " ".join(f"{n} pens," for n in range(2, 30))]
    few, many = linear.solve([Problem("1", text, "en") for text in texts])
    assert (few.equation, few.reason[:7], many.equation, many.reason[:8]) == (None, "too few", None, "too many")


def test_training_needs_an_equation_or_an_answer():
    with pytest.raises(InputError, match="no problem can be learnt from"):
        LinearSolver().fit([replace(problem, equation=None) for problem in toy(3)], [])


@pytest.mark.parametrize("language", ["en", "hi"])
def test_stories_have_whole_positive_answers_from_their_own_numbers(language):
    for story in make_stories(language, 600, seed=3):
        answer = answer_of(story.equation)
        assert answer > 0 and answer.denominator == 1
        operands = {quantity.value for quantity in find_operands(story.text, language).quantities}
        assert set(numbers(expression_of(story.equation))) <= operands
        assert within_reach(story)


def test_an_irrelevant_number_is_one_new_number_and_changes_nothing_else(stories):
    originals = {story.id: story for story in stories[:60]}
    variants = irrelevant_numbers(stories[:60], share=1, seed=0)
    assert len(variants) > 30
    for variant in variants:
        original = originals[variant.id.partition("+")[0]]
        before, after = ({q.value for q in find_quantities(p.text, "en")} for p in (original, variant))
        assert (variant.equation, len(after - before), before - after) == (original.equation, 1, set())


@pytest.mark.corpora
def test_linear_on_a_fold_of_hawp():
    split, solver = fold_split(load_corpus("hawp"), 0), LinearSolver(seed=1)
    solver.fit(split.train, split.validation)
    assert accuracy(solver, split.test) > 0.75


@pytest.fixture(scope="module")
def tiny_encoder(tmp_path_factory):
    from transformers import BertConfig, BertModel, BertTokenizer, set_seed

    folder = tmp_path_factory.mktemp("encoder")
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "ka", "lo", "zug", "mek", "tor", "?", *"123456789"]
    BertTokenizer(vocab={word: index for index, word in enumerate(words)}).save_pretrained(folder)
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    set_seed(0)
    BertModel(BertConfig(vocab_size=len(words), **sizes)).save_pretrained(folder)
    return EncoderSettings(name=str(folder), epochs=5, frozen_layers=0, linear_weight=0, head_learning_rate=0.005)


def fitted(settings, workdir):
    from mwplab.solvers.ranking.encoder import EncoderSolver

    solver = EncoderSolver(settings, seed=1, device="cpu")
    solver.fit(toy(40)[:90], toy(40)[90:99], workdir)
    return solver


def test_the_network_learns_alone_and_resumes_to_the_same_model(tiny_encoder, tmp_path, monkeypatch):
    from mwplab.solvers.ranking import network

    whole = fitted(tiny_encoder, tmp_path / "whole")
    assert accuracy(whole, toy(40)[99:]) == 1
    write = network.write_atomic

    def write_and_die(path, content):
        write(path, content)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(network, "write_atomic", write_and_die)
        fitted(tiny_encoder, tmp_path / "killed")
    written = []
    monkeypatch.setattr(network, "write_atomic", lambda *arguments: written.append(arguments))
    assert fitted(tiny_encoder, tmp_path / "killed").solve(toy(2)) == whole.solve(toy(2))
    assert len(written) == tiny_encoder.epochs - 1


def test_a_saved_encoder_gives_the_same_solutions(tiny_encoder, tmp_path):
    (tmp_path / "network.safetensors").write_bytes(b"a damaged checkpoint")
    solver = fitted(tiny_encoder.model_copy(update={"max_steps": 2, "linear_weight": 0.5}), tmp_path)
    solver.save(tmp_path / "model")
    assert type(solver).load(tmp_path / "model", "cpu").solve(toy(2)) == solver.solve(toy(2))


@pytest.mark.hub
def test_the_default_encoder_finds_each_number_among_its_tokens():
    from mwplab.solvers.ranking.network import RankingNetwork
    from mwplab.solvers.reading.operands import find_operands

    network = RankingNetwork(EncoderSettings(), "cpu")
    item = network.prepare(find_operands("रेखा के पास 1,250 आम थे। उसने 9.5 आम बेचे। कितने बचे?", "hi"))
    assert [network.tokenizer.decode(item.ids[place]).strip() for place in item.places] == ["4", "3"]
