"""`linear`: a log-linear ranker of candidate expressions. It trains in seconds and needs no download."""

from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path

from safetensors.numpy import load_file, save_file

from mwplab.corpora.problem import Problem
from mwplab.runtime.files import atomic_directory
from mwplab.solvers.base import Solution
from mwplab.solvers.cards import Card, describe, read_card, write_card
from mwplab.solvers.learnt_tables import Table, learn_tables, read_with
from mwplab.solvers.ranking.candidates import make_examples, within_reach
from mwplab.solvers.ranking.loglinear import Weights, train_weights
from mwplab.solvers.ranking.settings import LinearSettings
from mwplab.solvers.ranking.solutions import Calibration, Ranking, can_rank, outcomes, rank, to_solution
from mwplab.solvers.reading.operands import find_operands

WEIGHTS = "linear.safetensors"


class LinearSolver:
    weights: Weights
    card: Card

    def __init__(self, settings: LinearSettings | None = None, seed: int = 0, device: str = "cpu") -> None:
        self.settings, self.seed = settings or LinearSettings(), seed
        self.calibration, self.tables = Calibration(), dict[str, Table]()

    def fit(
        self, train: Sequence[Problem], validation: Sequence[Problem], workdir: Path | None = None
    ) -> dict[str, object]:
        """Learn from `train`, calibrate on `validation`, and then learn from that too."""
        self.card = describe("linear", self.settings, [*train, *validation], self.seed)
        self.tables = self.card.tables = {} if "learnt-tables" in self.settings.without else learn_tables(train)
        train, validation = read_with(self.tables, train), read_with(self.tables, validation)
        examples = make_examples(train)

        def calibrate(weights: Weights) -> None:
            self.weights = weights
            self.calibration = Calibration.fit(outcomes(validation, [self._rank(problem) for problem in validation]))

        late = make_examples(validation, required=False)
        self.weights = train_weights(examples, late, self.settings, self.seed, calibrate)
        self.card.calibration = astuple(self.calibration)
        return {"examples": len(examples) + len(late), "features": len(self.weights.keys)}

    def _rank(self, problem: Problem) -> Ranking | None:
        operands = find_operands(problem.text, problem.language)
        logits = self.weights.logits(problem.text, problem.language) if can_rank(operands) else None
        return rank(operands, logits, self.settings.beam)

    def solve(self, problems: Sequence[Problem]) -> list[Solution]:
        problems = read_with(self.tables, problems)
        return [to_solution(find_operands(p.text, p.language), self._rank(p), self.calibration) for p in problems]

    def reachable(self, problems: Sequence[Problem]) -> list[bool]:
        return [within_reach(problem) for problem in read_with(self.tables, problems)]

    def save(self, folder: Path, sample: bool = False) -> None:
        with atomic_directory(folder) as partial:
            save_file(vars(self.weights), partial / WEIGHTS)
            write_card(partial, self.card, sample)

    @classmethod
    def load(cls, folder: Path) -> "LinearSolver":
        card = read_card(folder)
        solver = cls(LinearSettings(**card.settings))
        solver.card, solver.tables, solver.calibration = card, card.tables, Calibration(*card.calibration)
        solver.weights = Weights(**load_file(folder / WEIGHTS))
        return solver
