"""Going on from the built-in model on a user's problems, and fitting the confidence."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from scipy.optimize import minimize

from mwplab.corpora.problem import Problem
from mwplab.runtime.errors import InputError
from mwplab.solvers.judging.scoring import is_right
from mwplab.solvers.steps.confidence import Judge, Signs, signs
from mwplab.solvers.steps.network import Network
from mwplab.solvers.steps.programs import EQUALS, Program
from mwplab.solvers.steps.reading import Reading
from mwplab.solvers.steps.training.alignment import program_of
from mwplab.solvers.steps.training.learning import Example, learn

if TYPE_CHECKING:
    from mwplab.solvers.steps.solver import StepsSolver

_WIDE_BEAM = 24
_EXAMPLES_SHOWN = 16_000  # over all the epochs, unless the settings say how many there are


def _is_sum(program: Program | None) -> bool:
    return program is not None and all(step.operation != EQUALS for step in program)


def _programs(solver: "StepsSolver", read: Sequence[tuple[Problem, Reading]]) -> list[Program | None]:
    """From each equation, or else the model's own way to the right answer.

    That serves a row with an answer alone, and algebra, which corpora write in many forms.
    """
    programs = [program_of(problem, reading.operands) for problem, reading in read]
    doubtful = [at for at, program in enumerate(programs) if solver.settings.pretrained and not _is_sum(program)]
    for at, attempt in zip(doubtful, solver.search([read[at][1] for at in doubtful], _WIDE_BEAM), strict=True):
        sound = [one for one in attempt.options if is_right(read[at][0], one.values) and not one.traits.loose_ends]
        sound = [one for one in sound if not (programs[at] and one.traits.some_spare)]
        programs[at] = sound[0].found.program if sound else programs[at]
    return programs


def teach(solver: "StepsSolver", problems: Sequence[Problem]) -> int:
    """Train the solver's network in place, and return how many of the problems could be taught."""
    read = [(problem, reading) for problem in problems if (reading := solver.read(problem))]
    taught = [(one[1], program) for one, program in zip(read, _programs(solver, read), strict=True) if program]
    if not taught:
        raise InputError("no training problem has an equation or an answer that its numbers can make")
    states = iter(solver.encoder_states([reading for reading, _ in taught]))
    examples = [Example(*pair, context=next(states, None)) for pair in taught]
    solver.lexicon = solver.lexicon.extended(example.reading for example in examples)
    epochs = solver.settings.epochs or min(max(_EXAMPLES_SHOWN // len(examples), 4), 30)
    weights = learn([examples] * epochs, solver.lexicon, solver.network.weights, solver.settings, solver.seed)
    solver.network = Network(weights)
    return len(examples)


def calibrate(solver: "StepsSolver", problems: Sequence[Problem]) -> None:
    """Refit the solver's judge. A problem with no equation and no answer is taken to be unanswerable."""
    tried = [(p, one) for p, one in zip(problems, solver.attempt(problems), strict=True) if one and one.options]
    choices = [
        (
            np.array([one.traits for one in attempt.options]),
            np.array([is_right(p, one.values) for one in attempt.options]),
        )
        for p, attempt in tried
    ]
    judge = Judge(_fit([choice for choice in choices if choice[1].any()], solver.judge.ranking))
    outcomes = []
    for (problem, attempt), second in zip(tried, solver.second_opinions([one for _, one in tried]), strict=True):
        top = judge.rank(attempt.options)[0]
        shown = np.array(signs(attempt, second, top, solver.lexicon.rows, problem.language))
        right = is_right(problem, top.best.values)
        outcomes.append((np.stack([shown, 0 * shown]), np.array([right, not right])))
    prior = (*solver.judge.trust, *[0] * (len(Signs._fields) - len(solver.judge.trust)))
    solver.judge = Judge(judge.ranking, _fit(outcomes, prior))


def _fit(choices: Sequence[tuple[np.ndarray, np.ndarray]], prior: tuple[float, ...]) -> tuple[float, ...]:
    """The weights of a conditional logit, drawn towards `prior` so that a few cases move them little.

    A choice is a row of features for each option, and which options are right.
    """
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
