"""Which of the programs found to believe, and how far. Both are small models, fitted on problems left out of training.

The network scores one step at a time, so it can't see that a program ends at 3.27 children. The first model can.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from math import exp, log
from typing import NamedTuple

import numpy as np

from mwplab.equations.parse import Equation
from mwplab.equations.solve import solve_parsed
from mwplab.equations.tree import EquationError
from mwplab.solvers.steps.programs import EQUALS, equations_of, nodes_taken
from mwplab.solvers.steps.reading import Reading
from mwplab.solvers.steps.search import Found


class Traits(NamedTuple):
    """Of one program, taken as a whole."""

    score: float
    length: float
    spare_facts: float
    some_spare: float
    facts_used_again: float
    loose_ends: float  # results that lead nowhere
    broken: float  # not a whole number, though every number in the problem is
    endless: float  # no decimal of two places
    negative: float
    zero: float
    echo: float  # a number that the problem states
    algebra: float
    broken_algebra: float


class Candidate(NamedTuple):
    found: Found
    equations: list[Equation]
    values: tuple[Fraction, ...]  # x first
    traits: Traits


def candidates(reading: Reading, programs: Sequence[Found]) -> Iterator[Candidate]:
    """The programs that have an answer."""
    operands = reading.operands
    facts = {fact for operand in operands for fact in operand.facts}
    stated = {operand.value for operand in operands if operand.facts and operand.kind != "share" and operand.value}
    all_whole = all(value.denominator == 1 for value in stated)
    for found in programs:
        with suppress(EquationError):
            equations, taken = equations_of(found.program, operands), nodes_taken(found.program)
            values = tuple(value for _, value in sorted(solve_parsed(equations).items()))
            used = [fact for node in taken if node < len(operands) for fact in operands[node].facts]
            made = {len(operands) + at for at, step in enumerate(found.program[:-1]) if step.operation != EQUALS}
            spare, algebra = len(facts - set(used)), len(made) < len(found.program) - 1
            broken = any(value.denominator > 1 for value in values)
            traits = Traits(
                *(found.score, len(found.program), min(spare, 3), spare > 0, min(len(used) - len(set(used)), 3)),
                *(len(made - set(taken)), broken and all_whole, any(100 % value.denominator for value in values)),
                *(min(values) < 0 and min(stated, default=0) >= 0, values[0] == 0, values[0] in stated),
                *(algebra, algebra and broken),
            )
            yield Candidate(found, equations, values, traits)


class Ranked(NamedTuple):
    """The programs that agree on an answer."""

    best: Candidate
    share: float  # of the belief in all the answers found
    chance: float  # the network's own


def _odds(chance: float) -> float:
    return log((chance + 1e-3) / (1 - min(chance, 1) + 1e-3))


@dataclass(frozen=True)
class Judge:
    ranking: tuple[float, ...] = (1, 0.2, -0.3, -0.3, 0, -3, -1, -1, -3, -2, -0.5, 0, -1)  # a weight a trait
    trust: tuple[float, ...] = (0, 0.3, 0.3, 0.5, 0, 0, 0, 0, 0, 0, 0, 0, 0)  # a weight a sign

    def rank(self, options: Sequence[Candidate]) -> list[Ranked]:
        """The different answers, the likeliest first."""
        scores = np.array([option.traits for option in options]) @ self.ranking
        shares, answers = np.exp(scores - np.logaddexp.reduce(scores)), dict[Fraction, Ranked]()
        for at in np.argsort(-shares, kind="stable"):
            option = options[at]
            best, share, chance = answers.get(option.values[0], (option, 0.0, 0.0))
            answers[option.values[0]] = Ranked(best, share + float(shares[at]), chance + exp(option.found.score))
        return sorted(answers.values(), key=lambda answer: -answer.share)

    def confidence(self, signs: Sequence[float]) -> float:
        return float(np.tanh(np.dot(signs, self.trust) / 2) + 1) / 2

    def refitted(self, cases: Sequence["Case"]) -> "Judge":
        """Both models, drawn towards the present ones so that a few cases move them little."""
        choices = [(np.array([option.traits for option in case.options]), np.array(case.right)) for case in cases]
        judge = Judge(_fit([choice for choice in choices if choice[1].any()], self.ranking), self.trust)
        outcomes = []
        for case in (case for case in cases if case.options):
            top = judge.rank(case.options)[0]
            shown, right = np.array(signs(case.reading, top, case.answerable)), case.right[case.options.index(top.best)]
            outcomes.append((np.stack([shown, 0 * shown]), np.array([right, not right])))
        return Judge(judge.ranking, _fit(outcomes, self.trust))


class Case(NamedTuple):
    reading: Reading
    options: list[Candidate]
    right: list[bool]
    answerable: float


def signs(reading: Reading, top: Ranked, answerable: float) -> tuple[float, ...]:
    """What tells whether the best answer is right."""
    traits = top.best.traits
    beliefs = (_odds(top.share), _odds(top.chance), log(answerable + 1e-4), min(_odds(answerable), 5) / 5)
    shape = (traits.some_spare, traits.broken, traits.negative + traits.zero, traits.echo, log(traits.length / 2))
    return (1, *beliefs, *shape, log(len(reading.words) / 30), *reading.doubts)


def _fit(choices: Sequence[tuple[np.ndarray, np.ndarray]], prior: tuple[float, ...]) -> tuple[float, ...]:
    """The weights of a conditional logit. A choice is a row of features an option, and which options are right."""
    from scipy.optimize import minimize

    if not choices:
        return prior
    features, right = (np.concatenate(parts) for parts in zip(*choices, strict=True))
    sizes = [len(options) for options, _ in choices]
    starts = np.cumsum([0, *sizes[:-1]])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores, pull = features @ weights, weights - prior
        total, gradient = 2 * pull @ pull, 4 * pull
        for sign, chosen in ((1, scores), (-1, np.where(right, scores, -1e9))):
            sums = np.logaddexp.reduceat(chosen, starts)
            total, gradient = (
                total + sign * sums.sum(),
                gradient + sign * np.exp(chosen - sums.repeat(sizes)) @ features,
            )
        return total, gradient

    return tuple(minimize(loss, prior, jac=True, method="L-BFGS-B").x.round(4).tolist())
