"""Models on this machine: tiny random ones, and SmolLM2, and one behind a real server."""

import os
import socket
import subprocess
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
from mwplab.llm import packed
from mwplab.llm.messages import Request
from mwplab.llm.model import LanguageModel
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
    elif kind in ("llama", "sliding"):
        size = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 2, "initializer_range": 0.5}
        size |= {"num_attention_heads": 4, "num_key_value_heads": 2}
        config = hf.LlamaConfig(**size, **ids) if kind == "llama" else hf.MistralConfig(sliding_window=4, **size, **ids)
        model = hf.AutoModelForCausalLM.from_config(config)
    else:
        size = {"n_embd": 16, "n_layer": 1, "n_head": 2, "n_positions": 64, "initializer_range": 0.5}
        model, tokenizer.pad_token = hf.GPT2LMHeadModel(hf.GPT2Config(**size, **ids)), None
    if kind == "chat":
        tokenizer.chat_template = "{% for m in messages %}{{ m.content }}{% endfor %}{{ ending }}"
    if kind in ("llama", "sliding"):  # byte tokens all decode alike, which would hide a difference
        model.lm_head.weight.data[[n for n in range(len(tokenizer)) if "\ufffd" in tokenizer.decode([n])]] = 0
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


def ask(requests, **settings):
    return LanguageModel(LlmSettings(**{"max_tokens": 6} | settings)).ask(requests)


@pytest.mark.parametrize("kind", ["encoder-decoder", "base", "chat", "llama", "sliding"])
def test_a_reply_depends_on_its_request_and_not_on_its_batch(kind, tmp_path, monkeypatch):
    model = tiny(tmp_path / "model", kind)
    requests = [*map(Request, CHATS), *(Request(CHATS[0], 20.0, seed) for seed in (1, 2))]
    together = ask(requests, model=model)
    monkeypatch.setenv("MWPLAB_CACHE", str(tmp_path / "another"))
    assert ask(requests, model=model, parallel=1) == together
    assert len({together[0], *together[3:]}) == 3
    assert any(reply.cut_off for reply in together)


def test_packed_decoding_reads_the_shared_start_once_and_writes_what_generate_does(tmp_path, monkeypatch):
    model, lengths, read = tiny(tmp_path / "model", "llama"), [], packed._Sequence.read
    chats = [[{"role": "user", "content": "one two " * 5 + end}] for end in ("three", "one one two", "two three", "")]

    def counted(self, tokens, starts):
        lengths.extend(len(tokens[row]) - starts[row] for row in tokens)
        return read(self, tokens, starts)

    monkeypatch.setattr(packed._Sequence, "read", counted)
    replies = ask(list(map(Request, chats)), model=model, parallel=3, max_tokens=20)
    assert lengths[0] >= 9 and len({reply.text for reply in replies}) > 2
    assert sum(lengths) == sum(r.prompt_tokens + r.reply_tokens - 1 for r in replies) - 3 * lengths[0]
    monkeypatch.setenv("MWPLAB_CACHE", str(tmp_path / "another"))
    monkeypatch.setattr(packed, "can_pack", lambda model: False)
    assert ask(list(map(Request, chats)), model=model, max_tokens=20) == replies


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
    return solver.facts


@pytest.mark.hub
def test_smollm_on_this_machine(tmp_path):
    solves_and_writes(f"llm:{SMOL}", tmp_path)


@pytest.mark.skipif(not os.environ.get("MWPLAB_TEST_GGUF"), reason="set MWPLAB_TEST_GGUF to a chat model's GGUF file")
def test_a_model_behind_llama_cpp(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--host", "127.0.0.1", "--port", str(port), "--alias", "served", "--threads", "1", "--ctx-size", "2048"]
    server = subprocess.Popen(["llama-server", "--model", os.environ["MWPLAB_TEST_GGUF"], *options])
    try:
        for _ in range(600):
            assert server.poll() is None
            with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health", timeout=5):
                break
            time.sleep(0.5)
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{port}/v1")
        facts = solves_and_writes("openai:any", tmp_path)
        assert facts["served_models"] == ["served"] and facts["prompt_tokens"] > facts["reply_tokens"] > 0
        [short] = make_solver("openai:any", LlmSettings(max_tokens=3)).solve([ASKED])
        assert "raise `max_tokens`" in short.reason
    finally:
        server.terminate()
        server.wait()
