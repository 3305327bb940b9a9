"""From a model's logits to a solution with a calibrated confidence."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mwplab.corpora.problem import Problem
from mwplab.equations.tree import render
from mwplab.solvers.base import Solution
from mwplab.solvers.ranking.candidates import (
    MAX_OPERANDS,
    Candidates,
    Operands,
    grow,
    same_value,
    short_candidates,
    target_answer,
)

_RUNNERS_UP = 3
_FEWEST_TO_CALIBRATE = 20


def _logistic(x: np.ndarray | float) -> np.ndarray:
    return 0.5 * (1 + np.tanh(x / 2))


def _log_odds(probability: np.ndarray | float) -> np.ndarray:
    probability = np.clip(probability, 1e-6, 1 - 1e-6)
    return np.log(probability / (1 - probability))


@dataclass(frozen=True)
class Ranking:
    """The likeliest answers, best first. Each has its best expression, and the probability of all that give it."""

    operands: Operands
    candidates: Candidates
    rows: list[int]
    probabilities: list[float]


def rank(operands: Operands, logits: np.ndarray | None, beam: int) -> Ranking | None:
    """None when there is no candidate. A model gives no logits to a problem that `can_rank` turns down."""
    if logits is None or not len(candidates := grow(operands, short_candidates(operands), logits, beam)):
        return None
    scores = candidates.scores(logits).astype(float)
    weights = np.exp(scores - scores.max())
    answers = np.unique(candidates.value, return_inverse=True)[1]
    masses = np.bincount(answers, weights) / weights.sum()
    best = np.argsort(-masses, kind="stable")[: 1 + _RUNNERS_UP]
    rows = [int(np.where(answers == answer, scores, -np.inf).argmax()) for answer in best]
    return Ranking(operands, candidates, rows, masses[best].tolist())


def outcomes(problems: Sequence[Problem], rankings: Sequence[Ranking | None]) -> list[tuple[float, bool]]:
    """The best answer's probability and whether it is right, for each problem that has a ranking and an answer."""
    return [
        (ranking.probabilities[0], bool(same_value(ranking.candidates.value[ranking.rows[0]], answer)))
        for problem, ranking in zip(problems, rankings, strict=True)
        if ranking and (answer := target_answer(problem)) is not None
    ]


def can_rank(operands: Operands) -> bool:
    return 2 <= len(operands) <= MAX_OPERANDS


@dataclass(frozen=True)
class Calibration:
    """Platt scaling of the best answer's probability. The default changes nothing."""

    slope: float = 1.0
    intercept: float = 0.0

    def __call__(self, probability: float) -> float:
        return float(_logistic(self.slope * _log_odds(probability) + self.intercept))

    @classmethod
    def fit(cls, outcomes: Sequence[tuple[float, bool]]) -> "Calibration":
        """Fit on problems that the model didn't learn from. Those out of reach count, as wrong."""
        if len(outcomes) < _FEWEST_TO_CALIBRATE:
            return cls()
        probability, right = np.array(outcomes, dtype=float).T
        inputs = np.stack([_log_odds(probability), np.ones(len(right))], axis=1)
        # Steps under a fixed bound on the curvature always converge (Böhning and Lindsay, 1988).
        # The penalty keeps the fit finite when every answer is right.
        inverse_bound = np.linalg.inv(inputs.T @ inputs / 4 + np.eye(2))
        weights = start = np.array([1.0, 0.0])
        for _ in range(500):
            weights = weights - inverse_bound @ (inputs.T @ (_logistic(inputs @ weights) - right) + weights - start)
        return cls(max(float(weights[0]), 0.01), float(weights[1]))


def to_solution(operands: Operands, ranking: Ranking | None, calibration: Calibration) -> Solution:
    if len(operands) < 2:
        return Solution(None, reason=f"too few quantities: found {len(operands)}, and an equation needs two")
    if len(operands) > MAX_OPERANDS:
        return Solution(None, reason=f"too many quantities: found {len(operands)}, and the limit is {MAX_OPERANDS}")
    if ranking is None:
        return Solution(None, reason="no plausible reading: every expression is negative or undefined")
    expressions = [ranking.candidates.expression(row, operands) for row in ranking.rows]
    best, *others = (f"x = {render(expression)}" for expression, _ in expressions)
    confidence = calibration(ranking.probabilities[0])
    # The other answers share what the calibrated best one leaves, and none may overtake it.
    share = (1 - confidence) / max(1 - ranking.probabilities[0], 1e-12)
    chances = [min(probability * share, confidence, 1 - confidence) for probability in ranking.probabilities[1:]]
    used = tuple(operand if operand < operands.stated else "implicit" for operand in expressions[0][1])
    return Solution(best, confidence, used=used, runners_up=tuple(zip(others, chances, strict=True)))
