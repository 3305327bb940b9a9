import io
import random
import shutil
import tarfile
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from mwplab.corpora.problem import Problem
from mwplab.equations.tree import EquationError
from mwplab.runtime.errors import UnavailableError
from mwplab.solvers.bilstm import subwords
from mwplab.solvers.bilstm.settings import BilstmSettings
from mwplab.solvers.bilstm.solver import BilstmSolver
from mwplab.solvers.bilstm.subwords import load_subwords
from mwplab.solvers.bilstm.symbols import symbolise
from mwplab.solvers.judging.scoring import judge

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
    trace = solver.trace(problems[-1])
    assert judge(problems[-1], trace["equation"])["equation_exact"]
    assert [len(row) for row in trace["attention"]] == [len(trace["subwords"].split())] * (
        len(trace["output"].split()) + 1
    )
    assert [sum(row) for row in trace["attention"]] == pytest.approx([1] * len(trace["attention"]), abs=0.02)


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
