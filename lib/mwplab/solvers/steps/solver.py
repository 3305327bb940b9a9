"""`steps`: builds an answer an operation at a time, and says how likely it is to be right."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors.numpy import load_file, save_file

from mwplab.corpora.problem import Problem
from mwplab.equations.tree import numbers
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import atomic_directory
from mwplab.solvers.base import Solution
from mwplab.solvers.cards import Card, describe, read_card, write_card
from mwplab.solvers.judging.scoring import is_right
from mwplab.solvers.reading.operands import find_operands
from mwplab.solvers.steps.confidence import Candidate, Case, Judge, candidates, signs
from mwplab.solvers.steps.lexicon import Lexicon
from mwplab.solvers.steps.network import VERDICTS, Network
from mwplab.solvers.steps.operands import EDITION, MOST_STATED
from mwplab.solvers.steps.programs import EQUALS, Program, nodes_taken, written
from mwplab.solvers.steps.reading import Reading, read_problem
from mwplab.solvers.steps.search import search
from mwplab.solvers.steps.settings import StepsSettings
from mwplab.solvers.steps.training.alignment import program_of
from mwplab.solvers.steps.vectors import Vectors, packed, unpacked

BUILT_IN = Path(__file__).parent / "model"
VECTORS, _WEIGHTS = "vectors.safetensors", "network.safetensors"
_BATCH_WORDS, _RUNNERS_UP, _WIDE_BEAM = 3000, 3, 24
_EXAMPLES_SHOWN = 16_000  # over all the epochs, unless the settings say how many there are
_REASONS = {
    "missing fact": "missing fact: the story doesn't seem to give all that the question needs",
    "unrelated question": "unrelated question: the story doesn't seem to say anything about what is asked",
}


class Attempt(NamedTuple):
    reading: Reading
    options: list[Candidate]
    verdicts: np.ndarray  # the chance of each of the `VERDICTS`


class StepsSolver:
    name = "steps"
    card: Card
    lexicon: Lexicon

    def __init__(self, settings: StepsSettings | None = None, seed: int = 1, device: str = "cpu") -> None:
        self.settings, self.seed, self.device = settings or StepsSettings(), seed, device
        self.network, self.judge, self.edition = Network({}), Judge(), EDITION

    def fit(
        self, train: Sequence[Problem], validation: Sequence[Problem], workdir: Path | None = None
    ) -> dict[str, object]:
        """Go on from the built-in model: learn from `train`, and fit the confidence on `validation`."""
        from mwplab.solvers.steps.training.learning import Example, learn

        self.card = describe(self.name, self.settings, [*train, *validation], self.seed)
        if self.settings.pretrained:
            start = self.load(BUILT_IN)
            self.lexicon, self.network, self.judge = start.lexicon, start.network, start.judge
            self.card.seen = f"{self.card.seen} {start.card.seen}"
            self.card.languages = sorted({*self.card.languages, *start.card.languages})
        else:
            self.lexicon = Lexicon(Vectors.load(BUILT_IN / VECTORS))
        if self.settings.pretrained and self.settings.epochs == 0:
            return {"examples": 0}
        read = [
            (problem, reading)
            for problem in train
            if (reading := read_problem(problem.text, problem.language, self.edition))
        ]
        programs = [program_of(problem, reading.operands) for problem, reading in read]
        # The model's own way to the right answer, for a row with an answer alone, and for algebra, which corpora
        # write in many forms.
        doubtful = [at for at, program in enumerate(programs) if self.settings.pretrained and not _is_sum(program)]
        for at, attempt in zip(doubtful, self._attempts([read[at][1] for at in doubtful], _WIDE_BEAM), strict=True):
            sound = [one for one in attempt.options if is_right(read[at][0], one.values) and not one.traits.loose_ends]
            sound = [one for one in sound if not (programs[at] and one.traits.some_spare)]
            programs[at] = sound[0].found.program if sound else programs[at]
        taught = [(reading, program) for (_, reading), program in zip(read, programs, strict=True) if program]
        if not taught:
            raise InputError("no training problem has an equation or an answer that its numbers can make")
        states = iter(self._states([reading for reading, _ in taught]))
        examples = [Example(*pair, context=next(states, None)) for pair in taught]
        self.lexicon = self.lexicon.extended(example.reading for example in examples)
        rounds = self.settings.epochs or min(max(_EXAMPLES_SHOWN // len(examples), 4), 30)
        self.network = Network(learn([examples] * rounds, self.lexicon, self.network.weights, self.settings, self.seed))
        self.calibrate(validation)
        return {"examples": len(examples), "unreachable": len(train) - len(examples)}

    def calibrate(self, problems: Sequence[Problem]) -> None:
        """A problem with no equation and no answer is taken to be unanswerable."""
        cases = [
            Case(
                one.reading, one.options, [is_right(problem, option.values) for option in one.options], one.verdicts[0]
            )
            for problem, one in zip(problems, self.attempt(problems), strict=True)
            if one and one.options
        ]
        self.judge = self.judge.refitted(cases)

    def _states(self, readings: Sequence[Reading]) -> list[np.ndarray]:
        if not self.settings.encoder:
            return []
        from mwplab.solvers.steps.context import word_states

        return word_states(readings, self.settings.encoder, self.settings.half)

    def _attempts(self, readings: Sequence[Reading], beam: int) -> list[Attempt]:
        attempts = {}
        for group in _groups(readings):
            chosen = [readings[at] for at in group]
            states = self._states(chosen) if "context.weight" in self.network.weights else []
            for at, programs, verdicts in zip(
                group, *search(chosen, self.network, self.lexicon, beam, states), strict=True
            ):
                attempts[at] = Attempt(readings[at], list(candidates(readings[at], programs)), verdicts)
        return [attempts[at] for at in range(len(readings))]

    def attempt(self, problems: Sequence[Problem]) -> list[Attempt | None]:
        """Every program that the search finds, with its steps' chances. None for no numbers, or too many."""
        readings = [read_problem(problem.text, problem.language, self.edition) for problem in problems]
        attempts = iter(self._attempts([reading for reading in readings if reading], self.settings.beam))
        return [next(attempts) if reading else None for reading in readings]

    def solve(self, problems: Sequence[Problem]) -> list[Solution]:
        return list(map(self._solution, problems, self.attempt(problems)))

    def _solution(self, problem: Problem, attempt: Attempt | None) -> Solution:
        stated = find_operands(problem.text, problem.language).stated
        if stated > MOST_STATED:
            return Solution(None, 0.0, f"too many quantities: found {stated}, and the limit is {MOST_STATED}")
        if attempt is None:
            return Solution(None, 0.0, "too few quantities: found none")
        if not attempt.options:
            return Solution(None, 0.0, "no plausible reading: no steps lead to an answer")
        top, *others = self.judge.rank(attempt.options)
        confidence = self.judge.confidence(signs(attempt.reading, top, attempt.verdicts[0]))
        operands, used = attempt.reading.operands, list[int | str]()
        for operand in (operands[node] for node in nodes_taken(top.best.found.program) if node < len(operands)):
            facts = [fact for fact in operand.facts if fact < stated]
            used += [*facts, *["implicit"] * (len(numbers(operand.expression)) - len(facts))]
        scale = min(confidence / top.share, (1 - confidence) / max(1 - top.share, 1e-9))  # so all sum to at most 1
        runners_up = tuple((written(one.best.equations), one.share * scale) for one in others[:_RUNNERS_UP])
        reason = _REASONS.get(VERDICTS[attempt.verdicts.argmax()]) if confidence < 0.5 else None
        if stated == 1 and (reason or (len(top.best.found.program) == 1 and used == [0])):
            reason = "too few quantities: found one, and nothing to do with it"
        return Solution(written(top.best.equations), confidence, reason, tuple(used), runners_up)

    def reachable(self, problems: Sequence[Problem]) -> list[bool]:
        """Whether the gold equation can be made from the problem's operands."""
        readings = (read_problem(problem.text, problem.language, self.edition) for problem in problems)
        return [
            bool(reading and program_of(p, reading.operands)) for p, reading in zip(problems, readings, strict=True)
        ]

    def save(self, folder: Path, sample: bool = False) -> None:
        arrays = {name: array.astype(np.float16) for name, array in self.network.weights.items()}
        arrays |= {name: np.array(weights, float) for name, weights in vars(self.judge).items()}
        arrays["edition"] = np.array([self.edition])
        with atomic_directory(folder) as partial:
            save_file(arrays | packed(self.lexicon.rows, self.lexicon.table), partial / _WEIGHTS)
            self.lexicon.vectors.save(partial / VECTORS)
            write_card(partial, self.card, sample)

    @classmethod
    def load(cls, folder: Path) -> "StepsSolver":
        card = read_card(folder)
        solver, arrays = cls(StepsSettings(**card.settings), card.seed), load_file(folder / _WEIGHTS)
        solver.card, solver.lexicon = card, Lexicon(Vectors.load(folder / VECTORS), *unpacked(arrays))
        solver.edition = int(arrays.pop("edition", [1])[0])
        solver.judge = Judge(tuple(arrays.pop("ranking")), tuple(arrays.pop("trust")))
        solver.network = Network({name: array.astype(np.float32) for name, array in arrays.items()})
        return solver


class EncodedStepsSolver(StepsSolver):
    """The same, with settings that name an encoder."""

    name = "steps-encoder"


def _is_sum(program: Program | None) -> bool:
    return program is not None and all(step.operation != EQUALS for step in program)


def _groups(readings: Sequence[Reading]) -> Iterator[list[int]]:
    """The readings' positions, in batches of like size, so that little is padding."""
    group: list[int] = []
    for at in sorted(range(len(readings)), key=lambda at: (len(readings[at].operands) // 3, len(readings[at].words))):
        if group and len(group) * max(len(readings[at].words), len(readings[group[-1]].words)) > _BATCH_WORDS:
            yield group
            group = []
        group.append(at)
    if group:
        yield group
