"""`steps`: builds an answer an operation at a time, and says how likely it is to be right."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file

from mwplab.corpora.problem import Problem
from mwplab.equations.tree import numbers
from mwplab.runtime.files import atomic_directory
from mwplab.solvers.base import Solution
from mwplab.solvers.cards import Card, describe, read_card, write_card
from mwplab.solvers.reading.operands import find_operands
from mwplab.solvers.steps.confidence import Attempt, Judge, candidates, signs
from mwplab.solvers.steps.lexicon import Lexicon
from mwplab.solvers.steps.network import VERDICTS, Network
from mwplab.solvers.steps.operands import EDITION, MOST_STATED
from mwplab.solvers.steps.programs import Program, nodes_taken, written
from mwplab.solvers.steps.reading import Reading, read_problem
from mwplab.solvers.steps.search import search
from mwplab.solvers.steps.settings import StepsSettings
from mwplab.solvers.steps.vectors import Vectors, packed, unpacked

BUILT_IN = Path(__file__).parent / "model"
VECTORS, _WEIGHTS = "vectors.safetensors", "network.safetensors"
_BATCH_WORDS, _RUNNERS_UP, _SECOND_BEAM = 3000, 3, 2
_REASONS = {
    "missing fact": "missing fact: the story doesn't seem to give all that the question needs",
    "unrelated question": "unrelated question: the story doesn't seem to say anything about what is asked",
}


class StepsSolver:
    name = "steps"
    card: Card
    lexicon: Lexicon

    def __init__(self, settings: StepsSettings | None = None, seed: int = 1, device: str = "cpu") -> None:
        self.settings, self.seed, self.device = settings or StepsSettings(), seed, device
        self.network, self.judge, self.edition = Network({}), Judge(), EDITION
        self.threshold = 0.5  # the least confidence at which `mwplab solve` answers by default

    def read(self, problem: Problem) -> Reading | None:
        return read_problem(problem.text, problem.language, self.edition)

    def encoder_states(self, readings: Sequence[Reading]) -> list[np.ndarray]:
        if not self.settings.encoder:
            return []
        from mwplab.solvers.steps.context import word_states

        return word_states(readings, self.settings.encoder, self.settings.half)

    def search(self, readings: Sequence[Reading], beam: int, as_new: bool = False) -> list[Attempt]:
        attempts, embed = {}, partial(self.lexicon.embed, as_new=as_new)
        for group in _groups(readings):
            chosen = [readings[at] for at in group]
            states = self.encoder_states(chosen) if "context.weight" in self.network.weights else []
            for at, programs, verdicts in zip(group, *search(chosen, self.network, embed, beam, states), strict=True):
                attempts[at] = Attempt(readings[at], list(candidates(readings[at], programs)), verdicts)
        return [attempts[at] for at in range(len(readings))]

    def attempt(self, problems: Sequence[Problem]) -> list[Attempt | None]:
        """Every program that the search finds, with its steps' chances. None for no numbers, or too many."""
        readings = list(map(self.read, problems))
        attempts = iter(self.search([reading for reading in readings if reading], self.settings.beam))
        return [next(attempts) if reading else None for reading in readings]

    def second_opinions(self, attempts: Sequence[Attempt]) -> list[Attempt]:
        """The same problems, read as if every word were new. An answer that this changes hung on particular words."""
        return self.search([attempt.reading for attempt in attempts], _SECOND_BEAM, as_new=True)

    def solve(self, problems: Sequence[Problem]) -> list[Solution]:
        attempts = self.attempt(problems)
        seconds = iter(self.second_opinions([one for one in attempts if one and one.options]))
        return [
            self._solution(problem, one, next(seconds)) if one and one.options else _no_solution(problem, one)
            for problem, one in zip(problems, attempts, strict=True)
        ]

    def _solution(self, problem: Problem, attempt: Attempt, second: Attempt) -> Solution:
        stated = find_operands(problem.text, problem.language).stated
        top, *others = self.judge.rank(attempt.options)
        confidence = self.judge.confidence(signs(attempt, second, top, self.lexicon.rows, problem.language))
        used = _used(attempt.reading, top.best.found.program, stated)
        scale = min(confidence / top.share, (1 - confidence) / max(1 - top.share, 1e-9))  # so all sum to at most 1
        runners_up = tuple((written(one.best.equations), one.share * scale) for one in others[:_RUNNERS_UP])
        reason = _REASONS.get(VERDICTS[attempt.verdicts.argmax()]) if confidence < 0.5 else None
        if stated == 1 and (reason or (len(top.best.found.program) == 1 and used == [0])):
            reason = "too few quantities: found one, and nothing to do with it"
        return Solution(written(top.best.equations), confidence, reason, tuple(used), runners_up)

    def fit(
        self, train: Sequence[Problem], validation: Sequence[Problem], workdir: Path | None = None
    ) -> dict[str, object]:
        """Go on from the built-in model: learn from `train`, and fit the confidence on `validation`."""
        from mwplab.solvers.steps.training.fitting import calibrate, teach

        self.card = describe(self.name, self.settings, [*train, *validation], self.seed)
        if self.settings.pretrained:
            start = self.load(BUILT_IN)
            self.lexicon, self.network, self.judge = start.lexicon, start.network, start.judge
            self.edition, self.threshold = start.edition, start.threshold
            self.card.seen = f"{self.card.seen} {start.card.seen}"
            self.card.languages = sorted({*self.card.languages, *start.card.languages})
        else:
            self.lexicon = Lexicon(Vectors.load(BUILT_IN / VECTORS))
        if self.settings.pretrained and self.settings.epochs == 0:
            return {"examples": 0}
        taught = teach(self, train)
        calibrate(self, validation)
        return {"examples": taught, "unreachable": len(train) - taught}

    def reachable(self, problems: Sequence[Problem]) -> list[bool]:
        """Whether the gold equation can be made from the problem's operands."""
        from mwplab.solvers.steps.training.alignment import program_of

        return [bool((reading := self.read(p)) and program_of(p, reading.operands)) for p in problems]

    def save(self, folder: Path, sample: bool = False) -> None:
        arrays = {name: array.astype(np.float16) for name, array in self.network.weights.items()}
        arrays |= {name: np.array(weights, float) for name, weights in vars(self.judge).items()}
        arrays |= {"edition": np.array([self.edition]), "threshold": np.array([self.threshold])}
        with atomic_directory(folder) as made:
            save_file(arrays | packed(self.lexicon.rows, self.lexicon.table), made / _WEIGHTS)
            self.lexicon.vectors.save(made / VECTORS)
            write_card(made, self.card, sample)

    @classmethod
    def load(cls, folder: Path) -> "StepsSolver":
        card = read_card(folder)
        solver, arrays = cls(StepsSettings(**card.settings), card.seed), load_file(folder / _WEIGHTS)
        solver.card, solver.lexicon = card, Lexicon(Vectors.load(folder / VECTORS), *unpacked(arrays))
        solver.edition = int(arrays.pop("edition", [1])[0])
        solver.threshold = float(arrays.pop("threshold", [solver.threshold])[0])
        solver.judge = Judge(tuple(arrays.pop("ranking")), tuple(arrays.pop("trust")))
        solver.network = Network({name: array.astype(np.float32) for name, array in arrays.items()})
        return solver


class EncodedStepsSolver(StepsSolver):
    """The same, with settings that name an encoder."""

    name = "steps-encoder"


def _no_solution(problem: Problem, attempt: Attempt | None) -> Solution:
    if (stated := find_operands(problem.text, problem.language).stated) > MOST_STATED:
        return Solution(None, 0.0, f"too many quantities: found {stated}, and the limit is {MOST_STATED}")
    if attempt is None:
        return Solution(None, 0.0, "too few quantities: found none")
    return Solution(None, 0.0, "no plausible reading: no steps lead to an answer")


def _used(reading: Reading, program: Program, stated: int) -> list[int | str]:
    """For each number in the equation, its position among the stated quantities, or "implicit"."""
    used: list[int | str] = []
    for operand in (reading.operands[node] for node in nodes_taken(program) if node < len(reading.operands)):
        facts = [fact for fact in operand.facts if fact < stated]
        used += [*facts, *["implicit"] * (len(numbers(operand.expression)) - len(facts))]
    return used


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
