"""What a generator is trained to lower."""

from typing import Any

import torch

from mwplab.generators.neural.batches import IGNORED, Batch


def token_loss(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """The mean negative log-likelihood of the labelled tokens. Shapes: (rows, length, vocabulary), (rows, length)."""
    return torch.nn.functional.cross_entropy(logits.flatten(0, 1), labels.flatten(), ignore_index=IGNORED)


class Likelihood(torch.nn.Module):
    """L_mwp (multiMWP Eq. 2), as a mean over tokens. A subclass may add terms."""

    _keys_to_ignore_on_save = None  # the trainer reads this when it resumes

    def __init__(self, model: Any, pad: int) -> None:
        super().__init__()
        self.generator, self.pad = model, pad
        self.weights = {"mwp": 1.0}
        self.sums: dict[str, torch.Tensor] = {}  # of each term over the training steps, until the trainer logs them

    def logits(self, batch: Batch) -> torch.Tensor:
        """Teacher-forced scores for each next token: (rows, length, vocabulary)."""
        if not self.generator.config.is_encoder_decoder:  # no token attends to the padding that follows it
            return self.generator(input_ids=batch["decoder_input_ids"], use_cache=False).logits
        return self.generator(
            input_ids=batch["input_ids"],
            attention_mask=batch["input_ids"] != self.pad,
            decoder_input_ids=batch["decoder_input_ids"],
            use_cache=False,
        ).logits

    def terms(self, batch: Batch) -> dict[str, torch.Tensor]:
        return {"mwp": token_loss(self.logits(batch), batch["labels"])}

    def total(self, terms: dict[str, torch.Tensor]) -> torch.Tensor:
        return sum(self.weights[name] * term for name, term in terms.items())

    def loss(self, batch: Batch) -> torch.Tensor:
        return self.total(self.terms(batch))

    def forward(self, num_items_in_batch: torch.Tensor | None = None, **batch: torch.Tensor) -> dict[str, torch.Tensor]:
        # Each part of an accumulated batch counts by its tokens, so the gradient is that of the whole batch.
        share = 1 if num_items_in_batch is None else (batch["labels"] != IGNORED).sum() / num_items_in_batch
        terms = self.terms(batch)
        if self.training:
            self.sums |= {name: self.sums.get(name, 0) + share * term.detach() for name, term in terms.items()}
        return {"loss": share * self.total(terms)}
