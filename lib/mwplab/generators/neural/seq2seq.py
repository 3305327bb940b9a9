"""What every trained generator shares. A subclass says only where its model and tokenizer come from."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

import torch

from mwplab.generators.base import Draft, Example, Prompt
from mwplab.generators.neural.batches import Batch, Row, make_row, pad_rows
from mwplab.generators.neural.codec import Codec
from mwplab.generators.neural.decoding import mean_log_likelihoods, write
from mwplab.generators.neural.losses import Likelihood
from mwplab.generators.neural.settings import Seq2SeqSettings
from mwplab.generators.neural.slots import fill, renumbered, slot_numbers, with_slots
from mwplab.generators.neural.training import train
from mwplab.runtime.errors import InputError
from mwplab.runtime.pretrained import quietly

SettingsT = TypeVar("SettingsT", bound=Seq2SeqSettings)


def attention_for(device: str) -> str | None:
    """On a CPU the fused attention kernel's bf16 gradient costs more than all the rest of a step."""
    return "eager" if device == "cpu" else None


def _space(language: str) -> str:
    return "" if language == "zh" else " "


def _continuation(prompt: Prompt, text: str) -> str:
    """What follows the opening, whose spacing may differ from the text's."""
    rest = text
    for word in prompt.opening.split():
        if not rest.lstrip().startswith(word):
            raise InputError(f"the problem {text[:40]!r} does not start with its opening, {prompt.opening[:40]!r}")
        rest = rest.lstrip().removeprefix(word)
    return rest.removeprefix(_space(prompt.language))


class Seq2SeqGenerator(ABC, Generic[SettingsT]):
    """A model that reads an opening, after the equation if it was trained with one (multiMWP §IV)."""

    model: Any
    codec: Codec

    def __init__(self, settings: SettingsT, *, seed: int = 1, device: str = "cpu") -> None:
        self.settings, self.seed, self.device = settings, seed, device
        self.needs_equation = False

    @abstractmethod
    def build(self, train: Sequence[Example]) -> tuple[Any, Codec]:
        """The model before training, and its codec."""

    def start(self, train: Sequence[Example]) -> None:
        torch.manual_seed(self.seed)
        self.needs_equation = any(example.prompt.equation for example in train)
        with quietly():
            self.model, self.codec = self.build(list(map(renumbered, train)) if self.settings.number_slots else train)

    def row(self, prompt: Prompt, text: str | None = None) -> Row:
        """The ids for learning or scoring `text`; without one, for writing."""
        if self.settings.number_slots:
            prompt, text = with_slots(prompt, text)
        source = prompt.opening
        if self.needs_equation and prompt.equation:
            source = f"{prompt.equation} | {source}"
        if text is not None and self.settings.continuation_only:
            text = _continuation(prompt, text)
        limit = self.settings.max_tokens
        ids = self.codec.encode(source)[-limit:], self.codec.encode(text or "")[:limit]
        return make_row(self.codec, *ids, prompt.language)

    def batch(self, examples: Sequence[Example]) -> Batch:
        return pad_rows([self.row(e.prompt, e.problem.text) for e in examples], self.codec.pad)

    def objective(self) -> Likelihood:
        return Likelihood(self.model, self.codec.pad)

    def learn(self, objective: Likelihood, rows: list[Row], validation: list[Row], workdir: Path) -> dict[str, object]:
        facts = train(
            objective, rows, validation, self.codec, self.settings, seed=self.seed, device=self.device, workdir=workdir
        )
        if self.codec.unknown is not None:
            facts["unknown_tokens"] = round(self.codec.unknown_share([row["labels"] for row in rows]), 4)
        return {**facts, "parameters": self.model.num_parameters(), "opening_forced": self.settings.continuation_only}

    def fit(self, train: Sequence[Example], validation: Sequence[Example], workdir: Path) -> dict[str, object]:
        self.start(train)
        rows, held_out = ([self.row(e.prompt, e.problem.text) for e in part] for part in (train, validation))
        return self.learn(self.objective(), rows, held_out, workdir)

    def _write(self, prompts: Sequence[Prompt], sample: bool = False) -> list[Draft]:
        texts = write(self.model, self.codec, [self.row(prompt) for prompt in prompts], self.settings, sample)
        if self.settings.number_slots:
            texts = list(map(fill, texts, map(slot_numbers, prompts)))
        if self.settings.continuation_only:
            texts = [p.opening.rstrip() + _space(p.language) + text for p, text in zip(prompts, texts, strict=True)]
        return [
            Draft(text.strip(), prompt.equation if self.needs_equation else None)
            for prompt, text in zip(prompts, texts, strict=True)
        ]

    def generate(self, prompts: Sequence[Prompt]) -> list[Draft]:
        return self._write(prompts)

    def sample(self, prompts: Sequence[Prompt], seed: int = 0) -> list[Draft]:
        """A draft drawn at random for each prompt."""
        with torch.random.fork_rng():
            torch.manual_seed(seed)
            return self._write(prompts, sample=True)

    def candidates(self, prompt: Prompt, count: int, seed: int = 0) -> list[Draft]:
        """The best draft and sampled ones, the likeliest first."""
        sampled = self.sample([prompt] * (2 * count), seed)
        drafts = list(dict.fromkeys([*self._write([prompt]), *sampled]))[:count]
        scores = self.log_likelihoods([prompt] * len(drafts), [draft.text for draft in drafts])
        return [draft for _, draft in sorted(zip(scores, drafts, strict=True), key=lambda pair: -pair[0])]

    def log_likelihoods(self, prompts: Sequence[Prompt], texts: Sequence[str]) -> list[float]:
        """The mean log-probability of each text's tokens, given its prompt."""
        rows = [self.row(prompt, text) for prompt, text in zip(prompts, texts, strict=True)]
        return mean_log_likelihoods(self.model, self.codec, rows, self.settings.decoding.batch_size)
