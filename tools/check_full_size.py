"""Build one of the paper's four generators at its full size, with random weights, and measure a job's needs.

    python tools/check_full_size.py mbart50 [--device cuda] [--constrained] [--set optimiser=adafactor]

It takes one training step with the `paper` profile's settings, writes a checkpoint and decodes. Nothing
is downloaded: the sizes below are the hub configs', and the tokenizer is a stand-in. It says nothing about quality.
"""

import argparse
import json
import resource
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
import transformers as hf
import yaml

from mwplab.corpora.sources import load_corpus
from mwplab.generators.base import Example
from mwplab.generators.neural.codec import Codec
from mwplab.generators.neural.constraint import ConstrainedGenerator
from mwplab.generators.neural.families import FAMILIES
from mwplab.generators.neural.needs import estimate
from mwplab.generators.neural.seq2seq import Seq2SeqGenerator, attention_for
from mwplab.generators.neural.settings import HubSettings
from mwplab.generators.neural.subwords import LAYOUT, train_subwords, training_texts
from mwplab.runtime.device import choose_device
from mwplab.study.experiments.generator_training import examples_of
from mwplab.study.profiles import load_profile

# Whatever is left out is the class's default, which is that of the large model.
CONFIGS = {
    "mbart50": hf.MBartConfig(vocab_size=250_054, scale_embedding=True),
    "indicbart": hf.MBartConfig(vocab_size=64_014, encoder_layers=6, decoder_layers=6),
    "mt5": hf.MT5Config(vocab_size=250_112, d_model=768, d_ff=2048, num_layers=12, num_heads=12),
    "m2m100": hf.M2M100Config(vocab_size=128_112),
}


class RandomWeights(Seq2SeqGenerator[HubSettings]):
    def build(self, train: Sequence[Example]) -> tuple[Any, Codec]:
        name = str(self.settings.pretrained)
        model = hf.AutoModelForSeq2SeqLM.from_config(CONFIGS[name], attn_implementation=attention_for(self.device))
        if name == "mt5":  # the hub's weights have an output layer of their own, which a config alone would tie
            model.lm_head.weight = torch.nn.Parameter(model.lm_head.weight.detach().clone())
        if self.settings.gradient_checkpointing:
            model.activation_checkpointing_enable()
        return model, Codec(train_subwords(training_texts(train), 300), LAYOUT)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=CONFIGS)
    parser.add_argument("--device", default="auto")
    parser.add_argument("--constrained", action="store_true", help="train it together with mwp2eq")
    parser.add_argument("--set", action="append", default=[], metavar="SETTING=VALUE")
    given = parser.parse_args()
    changes = {name: yaml.safe_load(value) for name, value in (one.split("=") for one in given.set)}
    changes |= {"pretrained": given.model, "max_steps": 1, "warmup_steps": 0, "patience": None, "max_tokens": 32}
    settings = HubSettings(**load_profile("paper").models.get(given.model, {}) | changes)
    device = choose_device(given.device)
    examples = examples_of(load_corpus("multimwp-simple", "en", sample=True), given.constrained)
    generator: Any = RandomWeights(settings, device=device)
    if given.constrained:
        generator = ConstrainedGenerator(generator, alpha=1.0)
    start = time.perf_counter()
    with tempfile.TemporaryDirectory(dir=".") as folder:
        facts = generator.fit(examples[: settings.batch_size], examples[-1:], Path(folder))
        on_disk = sum(path.stat().st_size for path in Path(folder).rglob("*.*"))
    [draft] = generator.generate([examples[-1].prompt])
    in_memory = 1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak = torch.cuda.max_memory_reserved() if device.startswith("cuda") else in_memory
    report = {
        "model": given.model,
        "device": device,
        "parameters": facts["parameters"],
        "loss": facts["history"]["train"],
    }
    report |= {"peak GB": round(peak / 1e9, 1), "checkpoint GB": round(on_disk / 1e9, 1)}
    report["estimated GB"] = round(estimate(FAMILIES[given.model].size, settings, given.constrained).memory, 1)
    print(json.dumps(report | {"seconds": round(time.perf_counter() - start), "draft's characters": len(draft.text)}))


if __name__ == "__main__":
    main()
