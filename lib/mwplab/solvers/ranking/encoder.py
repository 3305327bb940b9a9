"""`encoder`: `linear`'s candidates, scored by a fine-tuned multilingual encoder.

By default a candidate's score is the mean of the network's and `linear`'s, which are trained apart.
"""

from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path

import numpy as np
import torch
from safetensors import numpy as numpy_files
from safetensors import torch as torch_files

from mwplab.corpora.problem import Problem
from mwplab.runtime.device import choose_device
from mwplab.runtime.files import atomic_directory
from mwplab.runtime.pretrained import quietly
from mwplab.solvers.base import Solution
from mwplab.solvers.cards import Card, describe, read_card, write_card
from mwplab.solvers.learnt_tables import Table, learn_tables, read_with
from mwplab.solvers.ranking.candidates import make_examples, within_reach
from mwplab.solvers.ranking.linear import WEIGHTS
from mwplab.solvers.ranking.loglinear import Weights, train_weights
from mwplab.solvers.ranking.network import RankingNetwork, train_network
from mwplab.solvers.ranking.settings import EncoderSettings
from mwplab.solvers.ranking.solutions import Calibration, Ranking, can_rank, outcomes, rank, to_solution
from mwplab.solvers.reading.operands import find_operands

_HEAD = "head.safetensors"


class EncoderSolver:
    network: RankingNetwork
    card: Card

    def __init__(self, settings: EncoderSettings | None = None, seed: int = 0, device: str = "auto") -> None:
        self.settings, self.seed, self.device = settings or EncoderSettings(), seed, choose_device(device)
        self.weights: Weights | None = None
        self.calibration, self.tables = Calibration(), dict[str, Table]()

    def fit(self, train: Sequence[Problem], validation: Sequence[Problem], workdir: Path) -> dict[str, object]:
        """The network learns from `train` alone, so that `validation` can calibrate it."""
        self.card = describe("encoder", self.settings, [*train, *validation], self.seed)
        self.tables = self.card.tables = {} if "learnt-tables" in self.settings.linear.without else learn_tables(train)
        train, validation = read_with(self.tables, train), read_with(self.tables, validation)
        examples = make_examples(train)
        torch.manual_seed(self.seed)
        self.network = RankingNetwork(self.settings, self.device)
        facts = train_network(self.network, examples, self.seed, workdir)

        def calibrate(weights: Weights | None) -> None:
            self.weights = weights
            found = outcomes(validation, self._rank(validation))
            self.calibration = Calibration.fit(found)
            scorer = "network" if weights is None else "with_linear"
            facts[f"validation_right_{scorer}"] = sum(right for _, right in found)

        calibrate(None)
        if self.settings.linear_weight:
            late = make_examples(validation, required=False)
            self.weights = train_weights(examples, late, self.settings.linear, self.seed, calibrate)
        self.card.calibration = astuple(self.calibration)
        return facts | {"examples": len(examples), "validation": len(validation), "encoder": self.settings.name}

    def _rank(self, problems: Sequence[Problem]) -> list[Ranking | None]:
        operands = [find_operands(problem.text, problem.language) for problem in problems]
        chosen = [index for index, own in enumerate(operands) if can_rank(own)]
        logits: dict[int, np.ndarray] = dict(
            zip(chosen, self.network.logits([operands[i] for i in chosen]), strict=True)
        )
        for index in chosen:
            if self.weights is not None:
                linear = self.weights.logits(problems[index].text, problems[index].language)
                logits[index] += self.settings.linear_weight * (linear - logits[index])
        return [rank(own, logits.get(index), self.settings.beam) for index, own in enumerate(operands)]

    def solve(self, problems: Sequence[Problem]) -> list[Solution]:
        problems = read_with(self.tables, problems)
        return [
            to_solution(find_operands(problem.text, problem.language), ranking, self.calibration)
            for problem, ranking in zip(problems, self._rank(problems), strict=True)
        ]

    def reachable(self, problems: Sequence[Problem]) -> list[bool]:
        return [within_reach(problem) for problem in read_with(self.tables, problems)]

    def save(self, folder: Path, sample: bool = False) -> None:
        """The folder holds the whole encoder, so loading it needs no hub."""
        with atomic_directory(folder) as partial, quietly():
            self.network.encoder.save_pretrained(partial)
            self.network.tokenizer.save_pretrained(partial)
            torch_files.save_file(self.network.head.state_dict(), partial / _HEAD)
            if self.weights is not None:
                numpy_files.save_file(vars(self.weights), partial / WEIGHTS)
            write_card(partial, self.card, sample)

    @classmethod
    def load(cls, folder: Path, device: str = "auto") -> "EncoderSolver":
        card = read_card(folder)
        solver = cls(EncoderSettings(**card.settings), device=device)
        solver.card, solver.tables, solver.calibration = card, card.tables, Calibration(*card.calibration)
        solver.network = RankingNetwork(solver.settings, solver.device, saved=folder)
        solver.network.head.load_state_dict(torch_files.load_file(folder / _HEAD))
        if solver.settings.linear_weight:
            solver.weights = Weights(**numpy_files.load_file(folder / WEIGHTS))
        return solver
