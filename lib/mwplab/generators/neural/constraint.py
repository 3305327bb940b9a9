"""The equation constraint (multiMWP §IV-B, after Wang et al., 2021), for any encoder-decoder.

A second model, mwp2eq, learns to read a problem's equation. The two are then trained together under
L = L_mwp + α·L_eq, where mwp2eq reads what the generator writes.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from mwplab.generators.base import Draft, Example, Prompt
from mwplab.generators.neural import training
from mwplab.generators.neural.batches import IGNORED, Batch, Row, make_row, pad_rows
from mwplab.generators.neural.decoding import write
from mwplab.generators.neural.losses import Likelihood, token_loss
from mwplab.generators.neural.seq2seq import Seq2SeqGenerator
from mwplab.runtime.errors import InputError
from mwplab.runtime.pretrained import quietly


def embed_choices(model: Any, ids: torch.Tensor, places: torch.Tensor, choices: torch.Tensor) -> torch.Tensor:
    """The encoder's embeddings of `ids` (rows, length), but of the one-hot `choices` (n, vocabulary) at n `places`."""
    embedding = model.get_encoder().get_input_embeddings()
    # mBART and M2M-100 scale inside the embedding module, which a product with its weights would miss.
    chosen = choices @ embedding.weight * getattr(embedding, "embed_scale", 1.0)
    embedded = embedding(ids)
    return embedded.index_put((places,), chosen.to(embedded.dtype))


class JointLoss(Likelihood):
    """multiMWP Eq. 1. Validation, and so early stopping, uses L_mwp alone, as for the baseline."""

    def __init__(self, model: Any, mwp2eq: Any, pad: int, end: int, alpha: float, temperature: float) -> None:
        super().__init__(model, pad)
        self.mwp2eq, self.end, self.temperature = mwp2eq, end, temperature
        self.weights["equation"] = alpha

    def equation_loss(self, logits: torch.Tensor, batch: Batch) -> torch.Tensor:
        """L_eq (Eq. 3) on a problem drawn token by token from the generator's teacher-forced `logits`.

        Straight-through Gumbel-softmax: mwp2eq reads whole tokens, and the gradient is that of the soft ones.
        """
        words = (batch["labels"] != IGNORED) & (batch["labels"] != self.end)
        choices = torch.nn.functional.gumbel_softmax(logits[words].float(), tau=self.temperature, hard=True)
        read = self.mwp2eq(
            inputs_embeds=embed_choices(self.mwp2eq, batch["problem_ids"], batch["drawn_labels"] != IGNORED, choices),
            attention_mask=batch["problem_ids"] != self.pad,
            decoder_input_ids=batch["equation_ids"],
            use_cache=False,
        )
        return token_loss(read.logits, batch["equation_labels"])

    def terms(self, batch: Batch) -> dict[str, torch.Tensor]:
        logits = self.logits(batch)
        terms = {"mwp": token_loss(logits, batch["labels"])}
        if self.training and (batch["equation_labels"] != IGNORED).any():
            with torch.set_grad_enabled(self.weights["equation"] > 0):  # the control only logs this term
                terms["equation"] = self.equation_loss(logits, batch)
        return terms


class ConstrainedGenerator:
    """Trains `generator` with the equation in its input. α = 0 is the control, which needs no mwp2eq."""

    needs_equation = True

    def __init__(
        self, generator: Seq2SeqGenerator, alpha: float, temperature: float = 1.0, mwp2eq_swap_rate: float = 0.0
    ) -> None:
        self.generator, self.alpha, self.temperature = generator, alpha, temperature
        self.mwp2eq_swap_rate = mwp2eq_swap_rate
        self.mwp2eq: Any = None

    def _reading(self, text: str, equation: str | None, language: str) -> Row:
        codec, limit = self.generator.codec, self.generator.settings.max_tokens
        return make_row(codec, codec.encode(text)[:limit], codec.encode(equation or "")[:limit], language)

    def joint_row(self, example: Example) -> Row:
        """The generator's row and mwp2eq's, with the places in mwp2eq's input that the generator fills."""
        prompt, codec, settings = example.prompt, self.generator.codec, self.generator.settings
        row = self.generator.row(prompt, example.problem.text)
        given = codec.encode(prompt.opening) if settings.continuation_only else []
        drawn = [token for token in row["labels"] if token not in (IGNORED, codec.end)]
        given = given[: settings.max_tokens - len(drawn)]
        places = codec.source([*given, *[IGNORED] * len(drawn)], prompt.language)
        problem = codec.source([*given, *drawn], prompt.language)
        reading = self._reading("", prompt.equation, prompt.language)
        return row | {
            "problem_ids": problem,
            "drawn_labels": [t if place == IGNORED else IGNORED for t, place in zip(problem, places, strict=True)],
            "equation_ids": reading["decoder_input_ids"],
            "equation_labels": reading["labels"] if prompt.equation else [IGNORED] * len(reading["labels"]),
        }

    def start(self, train: Sequence[Example]) -> None:
        """Build both models, untrained."""
        self.generator.start(train)
        if self.generator.settings.number_slots:
            raise InputError("mwp2eq reads numbers, and not slots; leave out number_slots, or run the variant `slots`")
        if self.generator.codec.layout.decoder_only:
            raise InputError("the constraint needs an encoder-decoder; a decoder-only model can run as the control")
        with quietly():
            self.mwp2eq, _ = self.generator.build(train)

    def batch(self, examples: Sequence[Example]) -> Batch:
        return pad_rows(list(map(self.joint_row, examples)), self.generator.codec.pad)

    def objective(self) -> JointLoss:
        codec = self.generator.codec
        return JointLoss(self.generator.model, self.mwp2eq, codec.pad, codec.end, self.alpha, self.temperature)

    def _fit_mwp2eq(self, train: Sequence[Example], validation: Sequence[Example], workdir: Path) -> dict[str, object]:
        generator, codec = self.generator, self.generator.codec
        rows, held_out = (
            [self._reading(e.problem.text, e.prompt.equation, e.prompt.language) for e in part if e.prompt.equation]
            for part in (train, validation)
        )
        settings = generator.settings.model_copy(update={"swap_rate": self.mwp2eq_swap_rate})
        where: dict[str, Any] = {"seed": generator.seed, "device": generator.device, "workdir": workdir}
        return training.train(Likelihood(self.mwp2eq, codec.pad), rows, held_out, codec, settings, **where)

    def fit(self, train: Sequence[Example], validation: Sequence[Example], workdir: Path) -> dict[str, object]:
        if not all(any(example.prompt.equation for example in part) for part in (train, validation)):
            raise InputError("the constraint needs equations, and these problems have none; use multimwp-simple")
        generator = self.generator
        if self.alpha == 0 and not generator.settings.mwp2eq_in_control:
            return generator.fit(train, validation, workdir) | {"alpha": 0.0}
        self.start(train)
        first = self._fit_mwp2eq(train, validation, workdir / "mwp2eq")
        rows, held_out = (list(map(self.joint_row, part)) for part in (train, validation))
        facts = generator.learn(self.objective(), rows, held_out, workdir / "joint")
        return facts | {"alpha": self.alpha, "temperature": self.temperature, "mwp2eq_history": first["history"]}

    def equations_of(self, texts: Sequence[str], language: str) -> list[str]:
        """The equation that mwp2eq reads in each text. It may be wrong or malformed; the control gives empty ones."""
        if self.mwp2eq is None:
            return [""] * len(texts)
        rows = [self._reading(text, None, language) for text in texts]
        return [text.strip() for text in write(self.mwp2eq, self.generator.codec, rows, self.generator.settings)]

    def generate(self, prompts: Sequence[Prompt]) -> list[Draft]:
        return self.generator.generate(prompts)

    def candidates(self, prompt: Prompt, count: int, seed: int = 0) -> list[Draft]:
        return self.generator.candidates(prompt, count, seed)

    def log_likelihoods(self, prompts: Sequence[Prompt], texts: Sequence[str]) -> list[float]:
        return self.generator.log_likelihoods(prompts, texts)
