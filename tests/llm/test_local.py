"""Models on this machine: tiny random ones, and SmolLM2 by itself and behind a real server."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress

import pytest
import torch
import transformers as hf

from mwplab.corpora.problem import Problem
from mwplab.generators.base import Example, Prompt
from mwplab.generators.neural.subwords import train_subwords
from mwplab.generators.registry import make_generator
from mwplab.llm.model import LanguageModel, Request
from mwplab.llm.settings import LlmSettings
from mwplab.runtime.errors import InputError
from mwplab.solvers.registry import make_solver

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CHATS = [[{"role": "user", "content": "one two " * count}] for count in (1, 6, 3)]
TRAIN = [
    Problem(str(a), f"{name} has {a} figs and eats {b}. How many are left?", "en", equation=f"x = {a} - {b}")
    for name, a, b in (("Dev", 9, 2), ("Mia", 20, 6), ("Ali", 15, 4))
]
ASKED = Problem("0", "Asha has 12 figs and eats 5. How many are left?", "en")


def tiny(folder, kind, seed=0):
    torch.manual_seed(seed)
    tokenizer = train_subwords(["one two three"] * 2, 20)
    ids = {"vocab_size": len(tokenizer), "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
    if kind == "encoder-decoder":
        size = {"d_model": 16, "d_kv": 8, "d_ff": 16, "num_layers": 1, "num_heads": 2, "initializer_factor": 5.0}
        model = hf.T5ForConditionalGeneration(hf.T5Config(decoder_start_token_id=0, **size, **ids))
    else:
        size = {"n_embd": 16, "n_layer": 1, "n_head": 2, "n_positions": 64, "initializer_range": 0.5}
        model, tokenizer.pad_token = hf.GPT2LMHeadModel(hf.GPT2Config(**size, **ids)), None
    if kind == "chat":
        tokenizer.chat_template = "{% for m in messages %}{{ m.content }}{% endfor %}{{ ending }}"
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


def ask(requests, **settings):
    return LanguageModel(LlmSettings(**{"max_tokens": 6} | settings)).ask(requests)


@pytest.mark.parametrize("kind", ["encoder-decoder", "base", "chat"])
def test_a_reply_depends_on_its_request_and_not_on_its_batch(kind, tmp_path, monkeypatch):
    model = tiny(tmp_path / "model", kind)
    requests = [*map(Request, CHATS), *(Request(CHATS[0], 20.0, seed) for seed in (1, 2))]
    together = ask(requests, model=model)
    monkeypatch.setenv("MWPLAB_CACHE", str(tmp_path / "another"))
    assert ask(requests, model=model, parallel=1) == together
    assert len({together[0], *together[3:]}) == 3
    assert together[0].cut_off


def test_new_weights_or_template_options_are_not_served_old_replies(tmp_path):
    requests = list(map(Request, CHATS))
    first = ask(requests, model=tiny(tmp_path / "model", "chat"))
    assert ask(requests, model=str(tmp_path / "model"), options={"ending": " three"}) != first
    assert ask(requests, model=tiny(tmp_path / "model", "chat", seed=1)) != first


def test_a_prompt_that_is_too_long_and_a_folder_with_no_model_are_refused(tmp_path):
    with pytest.raises(InputError, match="reads 64; lower `shots`"):
        ask([Request([{"role": "user", "content": "one " * 99}])], model=tiny(tmp_path / "model", "base"))
    with pytest.raises(InputError, match="can't be loaded"):
        ask([Request(CHATS[0])], model=str(tmp_path))


def solves_and_writes(model, workdir):
    settings = LlmSettings(max_tokens=40, parallel=1)
    solver, generator = make_solver(model, settings), make_generator(model, settings)
    solver.fit(TRAIN, [], workdir)
    generator.fit([Example(Prompt(p.text[:7], "en"), p) for p in TRAIN], [], workdir)
    assert solver.solve([ASKED])[0].equation == "x = 12 - 5"
    [draft] = generator.generate([Prompt("Noor has", "en")])
    assert draft.text.startswith("Noor has") and draft.text.endswith("?") and draft.equation


@pytest.mark.hub
def test_smollm_on_this_machine(tmp_path):
    solves_and_writes(f"llm:{SMOL}", tmp_path)


@pytest.mark.hub
def test_smollm_behind_transformers_serve(tmp_path, monkeypatch):
    pytest.importorskip("uvicorn", reason="pip install 'transformers[serving]' to run this")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    program = shutil.which("transformers", path=os.path.dirname(sys.executable))  # noqa: PTH120
    server = subprocess.Popen([program, "serve", SMOL, "--host", "127.0.0.1", "--port", str(port), "--device", "cpu"])
    try:
        for _ in range(600):
            assert server.poll() is None
            with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health", timeout=5):
                break
            time.sleep(0.5)
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{port}/v1")
        solves_and_writes(f"openai:{SMOL}", tmp_path)
    finally:
        server.terminate()
        server.wait()
