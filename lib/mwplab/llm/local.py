"""A model on this machine, through transformers: an encoder-decoder or decoder-only, as its config says."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from mwplab.llm.messages import Chat, Keep, Reply, Request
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

    def answer(self, requests: Sequence[Request], keep: Keep) -> None:
        model, tokenizer = _load(self.identity[0], choose_device(self._device), *self.identity[1:])
        writer = _Writer(model, tokenizer, self._settings, requests)
        with quietly():
            for row, written in writer.write():
                keep(requests[row], writer.reply(row, written))


class _Writer:
    """One call's decoding. A row is a request's position."""

    def __init__(self, model: Any, tokenizer: Any, settings: LlmSettings, requests: Sequence[Request]) -> None:
        self.model, self.tokenizer, self.settings = model, tokenizer, settings
        self.prompts = [self._ids(request.chat) for request in requests]
        self.draws = [(np.random.default_rng(request.seed), request.temperature) for request in requests]
        self.ends = set(np.ravel(model.generation_config.eos_token_id))
        self.rambles = not (tokenizer.chat_template or model.config.is_encoder_decoder)  # it makes up the next example
        self.room = getattr(model.config, "max_position_embeddings", None) or 10**9
        if (length := max(map(len, self.prompts))) >= self.room:
            raise InputError(f"a prompt has {length} tokens, and {settings.model} reads {self.room}; lower `shots`")

    def _ids(self, chat: Chat) -> list[int]:
        if not self.tokenizer.chat_template:
            return self.tokenizer.encode(plain_text(chat), verbose=False)
        options = {"tokenize": False, "add_generation_prompt": True, **self.settings.options}
        text = self.tokenizer.apply_chat_template(chat, **options)
        return self.tokenizer.encode(text, add_special_tokens=False, verbose=False)

    def _noisy(self, row: int, scores: Any) -> Any:
        """The Gumbel-max trick, with noise from the request's own seed, so that a draw doesn't depend on its batch."""
        draw, temperature = self.draws[row]
        return scores + temperature * scores.new_tensor(draw.gumbel(size=len(scores))) if temperature else scores

    def _most_tokens(self, row: int) -> int:
        used = 1 if self.model.config.is_encoder_decoder else len(self.prompts[row])
        return min(self.settings.max_tokens, self.room - used)

    def _has_ended(self, written: list[int]) -> bool:
        return written[-1] in self.ends or (self.rambles and "\n\n" in self.tokenizer.decode(written))

    def write(self) -> Iterator[tuple[int, list[int]]]:
        from mwplab.llm import packed

        if not packed.can_pack(self.model):
            return self._in_batches()
        return packed.decode(
            self.model,
            self.prompts,
            self.settings.parallel,
            choose=lambda row, scores: int(self._noisy(row, scores).argmax()),
            is_finished=lambda row, written: self._has_ended(written) or len(written) >= self._most_tokens(row),
        )

    def _in_batches(self) -> Iterator[tuple[int, list[int]]]:
        rows = sorted(range(len(self.prompts)), key=lambda row: -len(self.prompts[row]))
        for first in range(0, len(rows), self.settings.parallel):
            batch = rows[first : first + self.settings.parallel]
            for row, written in zip(batch, self._generate(batch), strict=True):
                yield row, written[: next((n + 1 for n, token in enumerate(written) if token in self.ends), None)]

    def _generate(self, batch: list[int]) -> list[list[int]]:
        import torch

        inputs = self.tokenizer.pad({"input_ids": [self.prompts[row] for row in batch]}, return_tensors="pt")
        written = self.model.generate(
            **inputs.to(self.model.device),
            do_sample=False,
            num_beams=1,
            repetition_penalty=1.0,
            max_new_tokens=self._most_tokens(batch[0]),
            logits_processor=[lambda _ids, scores: torch.stack(list(map(self._noisy, batch, scores)))],
            pad_token_id=self.tokenizer.pad_token_id,
            **{"stop_strings": "\n\n", "tokenizer": self.tokenizer} if self.rambles else {},
        )
        return written[:, 1 if self.model.config.is_encoder_decoder else len(self.prompts[batch[0]]) :].tolist()

    def reply(self, row: int, written: list[int]) -> Reply:
        text = self.tokenizer.decode(written, skip_special_tokens=True)
        text = text.partition("\n\n")[0] if self.rambles else text
        return Reply(text.strip(), not self._has_ended(written), None, len(self.prompts[row]), len(written))
