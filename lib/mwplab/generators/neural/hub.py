"""Fine-tuning a pretrained encoder-decoder from the hub or a folder (multiMWP §IV-A)."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from mwplab.generators.base import Example
from mwplab.generators.neural.codec import CODE, TEXT, Codec, Layout
from mwplab.generators.neural.families import FAMILIES
from mwplab.generators.neural.seq2seq import Seq2SeqGenerator, attention_for
from mwplab.generators.neural.settings import HubSettings
from mwplab.runtime.errors import InputError, UnavailableError


@contextmanager
def fetching(name: str) -> Iterator[None]:
    """Turn a failure to load a pretrained model into one line."""
    try:
        yield
    except (OSError, ValueError) as error:
        cause = (str(error).strip() or type(error).__name__).splitlines()[0][:160]
        raise UnavailableError(
            f"the model {name!r} can't be loaded ({cause}); check its name and the network, or give a folder with it"
        ) from error


def _observed_layout(tokenizer: Any, model: Any) -> Layout:
    """The layout of a model that is not in the table, from the tokens that its tokenizer adds to a text."""
    start = model.config.decoder_start_token_id
    if start is None or tokenizer.eos_token is None or tokenizer.pad_token is None:
        raise InputError(f"{model.name_or_path} lacks a decoder start, end or padding token; choose another model")
    bare, tokens = tokenizer.tokenize("a"), tokenizer.convert_ids_to_tokens(tokenizer.encode("a"))
    tokens = [CODE if token == getattr(tokenizer, "src_lang", None) else token for token in tokens]
    first = tokens.index(bare[0])
    before, after = tokens[:first], tokens[first + len(bare) :]
    target = (tokenizer.convert_ids_to_tokens(start), *before, TEXT, tokenizer.eos_token)
    return Layout((*before, TEXT, *after), target)


class HubGenerator(Seq2SeqGenerator[HubSettings]):
    def build(self, train: Sequence[Example]) -> tuple[Any, Codec]:
        name = self.settings.pretrained
        if not name:
            raise InputError("no pretrained model is named; set `pretrained` to a hub name or a folder")
        with fetching(name):
            tokenizer = AutoTokenizer.from_pretrained(name)
            kind = type(tokenizer).__name__
            family = next((f for f in FAMILIES.values() if name == f.hub_name or kind == f.tokenizer_class), None)
            if family and family.tokenizer_options:
                tokenizer = AutoTokenizer.from_pretrained(name, **family.tokenizer_options)
            model = AutoModelForSeq2SeqLM.from_pretrained(
                name, dtype=torch.float32, attn_implementation=attention_for(self.device)
            )
        layout = family.layout if family else _observed_layout(tokenizer, model)
        return model, Codec(tokenizer, replace(layout, codes=layout.codes | self.settings.language_codes))
