"""The constraint on problems that the generator has not learnt by heart. This variant is ours.

In the paper's method both models soon know the training set, and L_eq is almost 0. Here L_eq is taken on a copy of each
problem with other numbers, which the generator can get only from the equation. mwp2eq is frozen, so it can't give way.
"""

import random
from collections.abc import Sequence

import torch

from mwplab.generators.base import Example
from mwplab.generators.neural.batches import IGNORED, Batch, Row
from mwplab.generators.neural.constraint import ConstrainedGenerator, JointLoss
from mwplab.generators.neural.losses import Likelihood
from mwplab.generators.neural.slots import renumbered, slot_numbers

_COPY = "copy_"


class RedrawnLoss(JointLoss):
    def terms(self, batch: Batch) -> dict[str, torch.Tensor]:
        """The copy's words are never a target: it teaches through mwp2eq alone."""
        terms = Likelihood.terms(self, batch)
        copy = {name.removeprefix(_COPY): ids for name, ids in batch.items() if name.startswith(_COPY)}
        if self.training and (copy["equation_labels"] != IGNORED).any():
            self.mwp2eq.eval()
            terms["equation"] = self.equation_loss(self.logits(copy), copy)
        return terms


class RedrawnGenerator(ConstrainedGenerator):
    def start(self, train: Sequence[Example]) -> None:
        super().start(train)
        self._numbers = [number for e in train for number in slot_numbers(e.prompt, e.problem.text)] or ["1"]

    def joint_row(self, example: Example) -> Row:
        draw = random.Random(f"{self.generator.seed} {example.problem.text}")
        copy = super().joint_row(renumbered(example, draw.choices(self._numbers, k=26)))
        return self.generator.row(example.prompt, example.problem.text) | {_COPY + name: copy[name] for name in copy}

    def objective(self) -> JointLoss:
        codec, frozen = self.generator.codec, self.mwp2eq.requires_grad_(False)
        return RedrawnLoss(self.generator.model, frozen, codec.pad, codec.end, self.alpha, self.temperature)
