"""A model on this machine, through transformers: an encoder-decoder or decoder-only, as its config says."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from mwplab.llm.model import Reply, Request
from mwplab.llm.prompts import Chat
from mwplab.llm.settings import LlmSettings
from mwplab.runtime.device import choose_device
from mwplab.runtime.errors import InputError
from mwplab.runtime.pretrained import fetching, quietly, writer_class


@lru_cache(maxsize=1)  # a writer and its checker share one copy
def _load(name: str, device: str, *_files: object) -> tuple[Any, Any]:
    from transformers import AutoConfig, AutoTokenizer

    with fetching(name):
        config = AutoConfig.from_pretrained(name, trust_remote_code=False)
        tokenizer = AutoTokenizer.from_pretrained(name, padding_side="right" if config.is_encoder_decoder else "left")
        model = writer_class(config).from_pretrained(name, dtype="float32" if device == "cpu" else "auto")
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    return model.to(device).eval(), tokenizer


def _sampler(batch: Sequence[Request]) -> Callable[[Any, Any], Any]:
    """The Gumbel-max trick, with noise from each request's own seed, so that a draw doesn't depend on its batch."""
    draws = [(np.random.default_rng(request.seed), request.temperature) for request in batch]

    def add_noise(_ids: Any, scores: Any) -> Any:
        for row, (draw, temperature) in zip(scores, draws, strict=True):
            if temperature:
                row += temperature * row.new_tensor(draw.gumbel(size=len(row)))
        return scores

    return add_noise


def plain_text(chat: Chat) -> str:
    """The chat for a model that has no chat template."""
    return "".join(f" {turn['content']}\n\n" if turn["role"] == "assistant" else turn["content"] for turn in chat)


class LocalModel:
    """The weights are loaded only when a reply is missing from the cache."""

    def __init__(self, settings: LlmSettings, device: str) -> None:
        self._settings, self._device, folder = settings, device, Path(str(settings.model)).expanduser()
        files = sorted(folder.iterdir()) if folder.is_dir() else []
        name = str(folder.absolute() if files else settings.model)
        self.identity = (name, *((file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files))

    def answer(self, requests: Sequence[Request], keep: Callable[[Request, Reply], None]) -> None:
        model, tokenizer = _load(self.identity[0], choose_device(self._device), *self.identity[1:])
        rows = sorted(((self._ids(tokenizer, r.chat), r) for r in requests), key=lambda row: -len(row[0]))
        for first in range(0, len(rows), self._settings.parallel):
            ids, batch = zip(*rows[first : first + self._settings.parallel], strict=True)
            for request, reply in zip(batch, self._write(model, tokenizer, ids, batch), strict=True):
                keep(request, reply)

    def _ids(self, tokenizer: Any, chat: Chat) -> list[int]:
        if not tokenizer.chat_template:
            return tokenizer.encode(plain_text(chat), verbose=False)
        text = tokenizer.apply_chat_template(chat, tokenize=False, add_generation_prompt=True, **self._settings.options)
        return tokenizer.encode(text, add_special_tokens=False, verbose=False)

    def _write(self, model: Any, tokenizer: Any, ids: Sequence[list[int]], batch: Sequence[Request]) -> list[Reply]:
        length, room = max(map(len, ids)), getattr(model.config, "max_position_embeddings", None) or 10**9
        if length >= room:
            raise InputError(f"a prompt has {length} tokens, and {self._settings.model} reads {room}; lower `shots`")
        start = 1 if model.config.is_encoder_decoder else length
        search: dict[str, Any] = {"do_sample": False, "num_beams": 1, "repetition_penalty": 1.0}
        search |= {
            "max_new_tokens": min(self._settings.max_tokens, room - start),
            "logits_processor": [_sampler(batch)],
        }
        # A base model goes on to make up the next example.
        if rambles := not (tokenizer.chat_template or model.config.is_encoder_decoder):
            search |= {"stop_strings": "\n\n", "tokenizer": tokenizer}
        with quietly():
            inputs = tokenizer.pad({"input_ids": list(ids)}, return_tensors="pt").to(model.device)
            written = model.generate(**inputs, **search, pad_token_id=tokenizer.pad_token_id)
        ends = {tokenizer.pad_token_id, *np.ravel(model.generation_config.eos_token_id)}
        replies = []
        for row in written[:, start:].tolist():
            text = tokenizer.decode(row, skip_special_tokens=True)
            text, blank_line, _ = text.partition("\n\n") if rambles else (text, "", "")
            replies.append(Reply(text.strip(), cut_off=row[-1] not in ends and not blank_line))
        return replies
