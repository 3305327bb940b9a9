"""Fine-tuning a decoder-only model, whole or with LoRA, on a tiny random one."""

import shutil

import pytest
import torch
import transformers as hf
from safetensors.torch import load_file

from mwplab.corpora.problem import Problem
from mwplab.generators.base import Example, Prompt
from mwplab.generators.neural import training
from mwplab.generators.neural.constraint import ConstrainedGenerator
from mwplab.generators.neural.saving import save_generator
from mwplab.generators.neural.settings import HubSettings
from mwplab.generators.neural.subwords import train_subwords
from mwplab.generators.registry import load_generator, make_generator
from mwplab.runtime.errors import InputError

TEXTS = {"Ira": "Ira has 3 kites.", "A big bus has": "A big bus has 40 seats. How many are free?"}
PAIRS = [Example(Prompt(opening, "en"), Problem(opening, text, "en")) for opening, text in TEXTS.items()]
PROMPTS = [pair.prompt for pair in PAIRS]
QUICK = {"batch_size": 2, "warmup_steps": 0, "patience": None, "precision": "fp32", "max_tokens": 16, "epochs": 2}


@pytest.fixture
def tiny(tmp_path):
    torch.manual_seed(0)
    tokenizer = train_subwords([*TEXTS.values()] * 2, 99)
    size = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    model = hf.LlamaForCausalLM(hf.LlamaConfig(vocab_size=len(tokenizer), initializer_range=0.2, **size))
    tokenizer.pad_token = None  # as in most such models
    for part in (tokenizer, model):
        part.save_pretrained(tmp_path / "base")
    return lambda **settings: make_generator(str(tmp_path / "base"), HubSettings(**QUICK | settings))


@pytest.mark.parametrize(
    "settings",
    [{}, {"continuation_only": True, "optimiser": "adafactor"}, {"lora_rank": 8, "gradient_checkpointing": True}],
)
def test_it_learns_and_is_saved_and_read_back(settings, tiny, tmp_path):
    generator = tiny(learning_rate=0.005, decoding={"beams": 1}, **settings)
    generator.fit(PAIRS * 30, PAIRS, tmp_path / "work")
    save_generator(generator, tmp_path / "saved")
    loaded, texts = load_generator(tmp_path / "saved"), list(TEXTS.values())
    assert [draft.text for draft in loaded.generate(PROMPTS)] == texts
    assert loaded.log_likelihoods(PROMPTS, texts) == pytest.approx(generator.log_likelihoods(PROMPTS, texts), abs=1e-5)


def test_only_the_problem_is_learnt_and_padding_changes_nothing(tiny):
    generator = tiny()
    generator.start(PAIRS)
    labels = [label for label in generator.row(PROMPTS[1], TEXTS["A big bus has"])["labels"] if label >= 0]
    assert labels == [*generator.codec.encode(TEXTS["A big bus has"]), generator.codec.end]
    assert generator.generate(PROMPTS) == [generator.generate([prompt])[0] for prompt in PROMPTS]


def test_lora_stores_adapters_alone_and_resumes_exactly(tiny, tmp_path, monkeypatch):
    def fit(folder):
        generator = tiny(lora_rank=2, learning_rate=0.02)
        return generator, generator.fit(PAIRS * 2, PAIRS, tmp_path / folder)

    def die(self, args, state, control, **_):
        if state.global_step == 3:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(training._EachEpoch, "on_step_end", die)
        fit("killed")
    (generator, facts), (_, unbroken) = fit("killed"), fit("unbroken")
    assert facts == unbroken | {"resumed_at_step": 2}
    save_generator(generator, tmp_path / "saved")
    files = [*tmp_path.glob("killed/*/*.safetensors"), *tmp_path.glob("saved/*.safetensors")]
    assert len(files) == 3 and all("lora_" in name for file in files for name in load_file(file))
    shutil.rmtree(tmp_path / "base")
    with pytest.raises(InputError, match=r"base' can't be loaded"):
        load_generator(tmp_path / "saved")


def test_the_constraint_is_refused(tiny, tmp_path):
    pairs = [Example(Prompt("Ira", "en", "x = 3"), PAIRS[0].problem)]
    with pytest.raises(InputError, match="needs an encoder-decoder"):
        ConstrainedGenerator(tiny(), alpha=1.0).fit(pairs, pairs, tmp_path / "work")


@pytest.mark.hub
def test_smollm_fine_tunes_with_lora(tmp_path):
    settings = HubSettings(**QUICK | {"lora_rank": 4, "learning_rate": 3e-3, "precision": "auto"})
    generator = make_generator("HuggingFaceTB/SmolLM2-135M-Instruct", settings)
    generator.fit(PAIRS * 8, PAIRS, tmp_path / "work")
    save_generator(generator, tmp_path / "saved")
    assert [draft.text for draft in load_generator(tmp_path / "saved").generate(PROMPTS)] == list(TEXTS.values())
