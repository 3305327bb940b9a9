import io
import random
import shutil
import sys
import tarfile
import time
from concurrent.futures import ThreadPoolExecutor
from types import ModuleType

import pytest

from mwplab.corpora.problem import Problem
from mwplab.equations.tree import EquationError
from mwplab.runtime.errors import UnavailableError
from mwplab.solvers.bilstm import subwords, vocabulary
from mwplab.solvers.bilstm.settings import BilstmSettings
from mwplab.solvers.bilstm.solver import BilstmSolver
from mwplab.solvers.bilstm.subwords import load_subwords
from mwplab.solvers.bilstm.symbols import symbolise
from mwplab.solvers.judging.scoring import judge
from mwplab.study.parameters import code_cells

TINY = BilstmSettings(embedding_size=32, hidden_size=32, layers=1, dropout=0, vocabulary_size=80)


def test_number_words_and_units_become_symbols_and_back():
    one = symbolise("थैले में 2 किलो 500 ग्राम आटा था। डेढ़ किलो लग गया।", "hi")
    (a, first), (b, second) = one.values.items()
    assert (first, second) == (2.5, 1.5)
    assert {a, b} < set("pqrstu")
    assert one.text == f"थैले में {a} किलो आटा था। {b} किलो लग गया।"
    assert one.target("X = ( 2.500 - 1.5 )") == f"- {a} {b}"
    assert one.equation(f"- {a} {b}") == "x = 2.5 - 1.5"


def test_implicit_constants_have_the_papers_symbols():
    one = symbolise("9 दर्जन", "hi")
    assert one.target("9 * 12 * 7") == f"* * {next(iter(one.values))} h g"
    assert one.target("9 * 17") is None
    with pytest.raises(EquationError):
        one.equation("* h z")


def test_small_stated_numbers_can_keep_their_fixed_letters():
    one = symbolise("2 टिकट 68 रुपये के हैं। 4 टिकट कितने के?", "hi", fixed=True)
    price = one.text.split()[2]
    assert price in "pqrstu"
    assert one.target("68 / 2 * 4") == f"* / {price} c e"
    assert one.text == f"c टिकट {price} रुपये के हैं। e टिकट कितने के?"


def test_the_seed_controls_the_draw():
    drawn = [symbolise("8 और 9", "hi", seed).text for seed in (*range(8), 0)]
    assert drawn[0] == drawn[-1]
    assert len(set(drawn)) > 3


def test_pretrained_vectors_are_used_when_they_are_cached(tmp_path, monkeypatch):
    monkeypatch.setenv("MWPLAB_CACHE", str(tmp_path))
    with pytest.raises(UnavailableError, match="MWPLAB_NO_DOWNLOAD"):
        load_subwords([], "hi", TINY.model_copy(update={"vectors": "pretrained"}), tmp_path)
    trained = load_subwords(["यह घर यहाँ है"] * 5, "hi", TINY, tmp_path)
    assert "stand-in" in trained.source
    assert trained.encode("यह") != trained.encode("यहाँ")
    (tmp_path / "bpemb/hi").mkdir(parents=True)
    shutil.copy(tmp_path / "subwords.model", tmp_path / "bpemb/hi/hi.wiki.bpe.vs80.model")
    shutil.copy(tmp_path / "subwords.w2v.bin", tmp_path / "bpemb/hi/hi.wiki.bpe.vs80.d32.w2v.bin")
    assert load_subwords([], "hi", TINY, tmp_path).source == "pretrained BPEmb"


def test_folds_that_start_together_download_the_vectors_once(tmp_path, monkeypatch):
    asked = []

    def download(url, checksum, target):
        asked.append(url)
        time.sleep(0.2)
        with tarfile.open(target, "w:gz") as archive:
            member = tarfile.TarInfo("data/vectors.bin")
            member.size = 7
            archive.addfile(member, io.BytesIO(b"vectors"))
        return target

    monkeypatch.setattr(subwords, "download", download)
    monkeypatch.setenv("MWPLAB_CACHE", str(tmp_path))
    monkeypatch.delenv("MWPLAB_NO_DOWNLOAD")
    with ThreadPoolExecutor(4) as folds:
        assert [path.read_bytes() for path in folds.map(subwords._fetch, ["hi/test.bin"] * 4)] == [b"vectors"] * 4
    assert asked == ["https://bpemb.h-its.org/hi/test.bin.tar.gz"]


def test_opennmt_learns_a_toy_task(tmp_path):
    chance = random.Random(0)
    problems = []
    for number in range(240):
        n, (word, factor) = chance.randint(101, 360), chance.choice([("दर्जन", 12), ("हफ़्ते", 7)])
        problems.append(Problem(str(number), f"{n} {word} कितने?", "hi", equation=f"{n} * {factor}"))
    steps = {"max_steps": 200, "learning_rate": 0.01, "draws": 2, "steady": True}
    solver = BilstmSolver(TINY.model_copy(update=steps), device="cpu")
    facts = solver.fit(problems[:200], problems[200:220], tmp_path)
    assert facts["training_problems"] == 200
    solutions = solver.solve(problems[220:])
    assert sum(judge(p, s.equation)["equation_exact"] for p, s in zip(problems[220:], solutions, strict=True)) >= 18


def test_general_attention_trains_and_the_last_checkpoint_decodes(tmp_path):
    problems = [Problem(str(n), f"{n} दर्जन कितने?", "hi", equation=f"{n} * 12") for n in range(101, 160)]
    changes = {"attention": "general", "checkpoint": "last", "max_steps": 45, "validate_every": 20, "draws": 1}
    solver = BilstmSolver(TINY.model_copy(update=changes | {"learning_rate": 0.01}), device="cpu")
    facts = solver.fit(problems[:50], problems[50:], tmp_path)
    assert (facts["best_step"], facts["config"]["global_attention"]) == (45, "general")
    assert [path.name for path in tmp_path.glob("opennmt/*step*.pt")] == ["model_step_45.pt"]
    assert len(solver.solve(problems[50:])) == 9


def test_the_network_that_notebook_03_shows_is_opennmts(monkeypatch):
    import torch

    for name in ("clean", "fuzzymatch", "inlinetags", "terminology"):
        monkeypatch.setitem(sys.modules, f"onmt.transforms.{name}", ModuleType(name))
    monkeypatch.setitem(sys.modules, "pyonmttok", vocabulary)
    pytest.importorskip("onmt")
    from onmt.decoders import InputFeedRNNDecoder
    from onmt.encoders import RNNEncoder
    from onmt.modules import Embeddings

    shown = {"torch": torch, "nn": torch.nn}
    exec("\n".join(code_cells("03_solver", "network")), shown)
    ours = shown["BiLSTM"](torch.randn(9, 6), torch.randn(7, 6), size=8, layers=2, dropout=0.3).eval()
    encoder = RNNEncoder("LSTM", True, 2, 8, embeddings=Embeddings(6, 9, 0))
    decoder = InputFeedRNNDecoder("LSTM", True, 2, 8, "mlp", embeddings=Embeddings(6, 7, 0))
    attention = ours.decoder.attention
    twins = {
        encoder.embeddings: ours.encoder.embed,
        encoder.rnn: ours.encoder.lstm,
        decoder.embeddings: ours.decoder.embed,
        decoder.rnn: ours.decoder.lstm,
        decoder.attn.linear_query: attention.W,
        decoder.attn.linear_context: attention.U,
        decoder.attn.v: attention.v,
        decoder.attn.linear_out: ours.decoder.mix,
    }
    for theirs, own in twins.items():
        for weights, same in zip(theirs.parameters(), own.parameters(), strict=True):
            weights.data = same.data
    source, so_far = torch.randint(1, 9, (3, 5)), torch.randint(1, 7, (3, 4))
    memory, last, _ = encoder(source[..., None])
    decoder.init_state(source, memory, last)
    views, weights = decoder(so_far[..., None], memory)
    torch.testing.assert_close(ours(source, so_far), (ours.decoder.choose(views), weights["std"].transpose(0, 1)))


def test_the_padded_lstm_gives_torchs_outputs_states_and_gradients():
    import torch
    from torch.nn.utils.rnn import pack_padded_sequence

    from mwplab.solvers.bilstm.entry import PaddedLstm

    torch.manual_seed(0)
    lstm, words = PaddedLstm(5, 4, 2, bidirectional=True, batch_first=True), torch.randn(3, 7, 5)
    found = []
    for forward in (PaddedLstm.forward, torch.nn.LSTM.forward):
        outputs, states = forward(lstm, pack_padded_sequence(words, [2, 7, 4], True, enforce_sorted=False))
        loss = sum(part.square().sum() for part in (outputs.data, *states))
        found.append([outputs.data, *states, *torch.autograd.grad(loss, lstm.parameters())])
    torch.testing.assert_close(*found)
