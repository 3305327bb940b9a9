"""Fine-tuning a pretrained model from the hub or a folder (multiMWP §IV-A), encoder-decoder or decoder-only."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer, decoders
from transformers import AutoConfig, AutoTokenizer, PreTrainedTokenizerFast, T5Tokenizer

from mwplab.generators.base import Example
from mwplab.generators.neural.codec import CODE, TEXT, Codec, Layout
from mwplab.generators.neural.families import FAMILIES
from mwplab.generators.neural.seq2seq import Seq2SeqGenerator, attention_for
from mwplab.generators.neural.settings import HubSettings
from mwplab.generators.neural.subwords import training_texts
from mwplab.generators.neural.training import uses_bf16
from mwplab.generators.neural.trimming import trim_vocabulary
from mwplab.runtime.errors import InputError
from mwplab.runtime.pretrained import fetching, writer_class


def _decoder_layout(tokenizer: Any) -> Layout:
    """The opening, a line break, and then the problem."""
    if tokenizer.eos_token is None:
        raise InputError(f"{tokenizer.name_or_path} lacks an end token; choose another model")
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    before = [tokenizer.bos_token] if tokenizer.encode("a")[0] == tokenizer.bos_token_id else []
    line_break = [tokenizer.eos_token, *tokenizer.tokenize("\n")][-1]
    return Layout((*before, TEXT), (line_break, TEXT, tokenizer.eos_token), decoder_only=True)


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


def with_byte_fallback(tokenizer: Any) -> Any:
    """mT5 spells an unknown character in bytes, but transformers' T5Tokenizer switches that off and loses it."""
    if not isinstance(tokenizer, T5Tokenizer) or "<0x00>" not in tokenizer.get_vocab():
        return tokenizer
    description = json.loads(tokenizer.backend_tokenizer.to_str())
    description["model"]["byte_fallback"] = True
    backend = Tokenizer.from_str(json.dumps(description))
    spaces = decoders.Replace("▁", " ")
    backend.decoder = decoders.Sequence([spaces, decoders.ByteFallback(), decoders.Fuse(), decoders.Strip(" ", 1, 0)])
    # The plain class, since T5Tokenizer would switch it off again when a saved model is read.
    return PreTrainedTokenizerFast(tokenizer_object=backend, **tokenizer.special_tokens_map)


def _with_adapters(model: Any, rank: int) -> Any:
    from peft import LoraConfig, get_peft_model

    task = "SEQ_2_SEQ_LM" if model.config.is_encoder_decoder else "CAUSAL_LM"
    return get_peft_model(model, LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear", task_type=task))


class HubGenerator(Seq2SeqGenerator[HubSettings]):
    def build(self, train: Sequence[Example]) -> tuple[Any, Codec]:
        name, rank = self.settings.pretrained, self.settings.lora_rank
        if not name:
            raise InputError("no pretrained model is named; set `pretrained` to a hub name or a folder")
        name = str(Path(name).absolute()) if Path(name).is_dir() else name  # saved adapters name their base by it
        with fetching(name):
            config = AutoConfig.from_pretrained(name, trust_remote_code=False)
            tokenizer = AutoTokenizer.from_pretrained(name)
            kind = type(tokenizer).__name__
            family = next((f for f in FAMILIES.values() if name == f.hub_name or kind == f.tokenizer_class), None)
            if family and family.tokenizer_options:
                tokenizer = AutoTokenizer.from_pretrained(name, **family.tokenizer_options)
            # Weights that are never updated can do with half the bits.
            dtype = torch.bfloat16 if rank and uses_bf16(self.settings, self.device) else torch.float32
            model = writer_class(config).from_pretrained(
                name, dtype=dtype, attn_implementation=attention_for(self.device)
            )
        if config.is_encoder_decoder:
            layout = family.layout if family else _observed_layout(tokenizer, model)
        else:
            layout = _decoder_layout(tokenizer)
        if self.settings.gradient_checkpointing:
            model.activation_checkpointing_enable()
        tokenizer = with_byte_fallback(tokenizer)
        if self.settings.vocabulary:
            tokenizer = trim_vocabulary(model, tokenizer, training_texts(train), self.settings.vocabulary)
        codec = Codec(tokenizer, replace(layout, codes=layout.codes | self.settings.language_codes))
        return _with_adapters(model, rank) if rank else model, codec
