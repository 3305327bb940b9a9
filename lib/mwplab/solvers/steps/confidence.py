"""Which of the programs found to believe, and how far. Both are small models, fitted on problems left out of training.

The network scores one step at a time, so it can't see that a program ends at 3.27 children. The first model can.
"""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from math import exp, log
from typing import NamedTuple

import numpy as np

from mwplab.equations.parse import Equation
from mwplab.equations.solve import solve_parsed
from mwplab.equations.tree import EquationError
from mwplab.solvers.steps.operands import Operand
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


def _traits(operands: Sequence[Operand], found: Found, values: Sequence[Fraction]) -> Traits:
    stated = {operand.value for operand in operands if operand.facts and operand.kind != "share" and operand.value}
    taken = nodes_taken(found.program)
    used = [fact for node in taken if node < len(operands) for fact in operands[node].facts]
    spare = {fact for operand in operands for fact in operand.facts} - set(used)
    made = {len(operands) + at for at, step in enumerate(found.program[:-1]) if step.operation != EQUALS}
    algebra = any(step.operation == EQUALS for step in found.program)
    broken = any(value.denominator > 1 for value in values)
    return Traits(
        score=found.score,
        length=len(found.program),
        spare_facts=min(len(spare), 3),
        some_spare=bool(spare),
        facts_used_again=min(len(used) - len(set(used)), 3),
        loose_ends=len(made - set(taken)),
        broken=broken and all(value.denominator == 1 for value in stated),
        endless=any(100 % value.denominator for value in values),
        negative=min(values) < 0 and min(stated, default=0) >= 0,
        zero=values[0] == 0,
        echo=values[0] in stated,
        algebra=algebra,
        broken_algebra=algebra and broken,
    )


def candidates(reading: Reading, programs: Sequence[Found]) -> Iterator[Candidate]:
    """The programs that have an answer."""
    for found in programs:
        with suppress(EquationError):
            equations = equations_of(found.program, reading.operands)
            values = tuple(value for _, value in sorted(solve_parsed(equations).items()))
            yield Candidate(found, equations, values, _traits(reading.operands, found, values))


class Attempt(NamedTuple):
    """What the search made of a problem."""

    reading: Reading
    options: list[Candidate]
    verdicts: np.ndarray  # the chance of each of the network's `VERDICTS`


class Ranked(NamedTuple):
    """The programs that agree on an answer."""

    best: Candidate
    share: float  # of the belief in all the answers found
    chance: float  # the network's own


def _odds(chance: float) -> float:
    return log((chance + 1e-3) / (1 - min(chance, 1) + 1e-3))


class Signs(NamedTuple):
    """What tells whether the best answer is right. A new one goes last: older models have no weight for it."""

    constant: float
    share: float  # this and the next three are the beliefs of the two models, as log odds or logarithms
    chance: float
    answerable: float
    clearly_answerable: float
    unused_number: float
    broken: float
    not_positive: float
    echo: float
    steps: float
    words: float
    untold_nouns: float  # the question's, that the story lacks
    untold_unit: float
    second_chance: float  # of the same answer, when the problem is read as if every word were new
    second_answerable: float
    unfamiliar_words: float  # the share that training never met
    other_language: float  # than English and Hindi
    has_formula: float
    needs_constant: float
    chance_if_long: float


def signs(attempt: Attempt, second: Attempt, top: Ranked, familiar: Container[str], language: str) -> Signs:
    reading, traits, answerable = attempt.reading, top.best.traits, attempt.verdicts[0]
    taken = [reading.operands[node] for node in nodes_taken(top.best.found.program) if node < len(reading.operands)]
    again = sum(exp(option.found.score) for option in second.options if option.values[0] == top.best.values[0])
    words = log(len(reading.words) / 30)
    return Signs(
        constant=1,
        share=_odds(top.share),
        chance=_odds(top.chance),
        answerable=log(answerable + 1e-4),
        clearly_answerable=min(_odds(answerable), 5) / 5,
        unused_number=traits.some_spare,
        broken=traits.broken,
        not_positive=traits.negative + traits.zero,
        echo=traits.echo,
        steps=log(traits.length / 2),
        words=words,
        untold_nouns=reading.doubts[0],
        untold_unit=reading.doubts[1],
        second_chance=_odds(again),
        second_answerable=log(second.verdicts[0] + 1e-4),
        unfamiliar_words=5 * sum(word[1] not in familiar for word in reading.words) / len(reading.words),
        other_language=language not in ("en", "hi"),
        has_formula=any(sign in reading.text for sign in "=^+*"),
        needs_constant=any(operand.value is not None and not operand.facts for operand in taken),
        chance_if_long=_odds(top.chance) * words,
    )


@dataclass(frozen=True)
class Judge:
    ranking: tuple[float, ...] = (
        1,
        0.2,
        -0.3,
        -0.3,
        0,
        -3,
        -1,
        -1,
        -3,
        -2,
        -0.5,
        0,
        -1,
    )  # a weight for each of `Traits`
    trust: tuple[float, ...] = (0, 0.3, 0.3, 0.5)  # for each of `Signs`, and 0 for the rest

    def rank(self, options: Sequence[Candidate]) -> list[Ranked]:
        """The different answers, the likeliest first."""
        scores = np.array([option.traits for option in options]) @ self.ranking
        shares, answers = np.exp(scores - np.logaddexp.reduce(scores)), dict[Fraction, Ranked]()
        for at in np.argsort(-shares, kind="stable"):
            option = options[at]
            best, share, chance = answers.get(option.values[0], (option, 0.0, 0.0))
            answers[option.values[0]] = Ranked(best, share + float(shares[at]), chance + exp(option.found.score))
        return sorted(answers.values(), key=lambda answer: -answer.share)

    def confidence(self, signs: Signs) -> float:
        log_odds = np.dot(signs[: len(self.trust)], self.trust)
        return float(np.tanh(log_odds / 2) + 1) / 2
