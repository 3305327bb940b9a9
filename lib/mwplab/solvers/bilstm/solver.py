"""HAWP's solver (§6.2): a two-layer BiLSTM encoder and an LSTM decoder with global attention, in OpenNMT-py."""

import math
import random
import shutil
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from mwplab.corpora.problem import Problem
from mwplab.equations.tree import EquationError
from mwplab.runtime.device import choose_device
from mwplab.runtime.errors import InputError, NotInstalledError
from mwplab.runtime.install import opennmt_missing
from mwplab.solvers.base import Solution
from mwplab.solvers.bilstm.config import FILES, training_options
from mwplab.solvers.bilstm.opennmt import run_opennmt, validation_accuracies
from mwplab.solvers.bilstm.settings import BilstmSettings
from mwplab.solvers.bilstm.subwords import load_subwords
from mwplab.solvers.bilstm.symbols import Symbolised, symbolise


def _write_lines(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")


def read_output(symbolised: Symbolised, subwords: Sequence[str]) -> Solution:
    """Join the subwords that a model wrote, and put the numbers back."""
    try:
        return Solution(symbolised.equation("".join(subwords).replace("▁", " ")))
    except EquationError as error:
        return Solution(None, reason=f"malformed: {error}")


class BilstmSolver:
    def __init__(self, settings: BilstmSettings, seed: int = 1, device: str = "auto") -> None:
        if reason := opennmt_missing():
            raise NotInstalledError(reason)
        self.settings = settings
        self.seed = seed
        device = choose_device(device)
        self._gpu = int(device.partition(":")[2] or 0) if device.startswith("cuda") else None

    def _symbolise(self, problem: Problem, draw: int = 0) -> Symbolised:
        words, fixed = self.settings.number_words, self.settings.fixed_letters
        return symbolise(problem.text, problem.language, self.seed, draw, words, fixed)

    def _pairs(self, problems: Sequence[Problem], draw: int) -> list[tuple[str, str]]:
        """Source and target. A problem whose equation has no prefix form can't be learnt from; it is still tested."""
        symbolised = [(self._symbolise(p, draw), p.equation) for p in problems]
        return [(one.text, target) for one, equation in symbolised if (target := one.target(equation))]

    def _encode(self, text: str) -> str:
        return " ".join(self._subwords.encode(text)[: self.settings.max_length]) or "<unk>"

    def fit(self, train: Sequence[Problem], validation: Sequence[Problem], workdir: Path) -> dict[str, object]:
        settings = self.settings
        self._folder = workdir / "opennmt"
        shutil.rmtree(self._folder, ignore_errors=True)  # no pickle that an earlier process left is ever loaded
        self._folder.mkdir(parents=True)
        first, held_out = self._pairs(train, 0), self._pairs(validation, 0)
        if not first or not held_out:
            raise InputError("the BiLSTM needs problems with arithmetic equations, for training and for validation")
        chance = random.Random(f"{self.seed} {[problem.id for problem in train]}")  # another in each fold
        seed, texts = chance.randrange(1, 2**31) if settings.steady else self.seed, [source for source, _ in first]
        self._subwords = load_subwords(texts, train[0].language, settings, self._folder, seed)
        draws = [first, *(self._pairs(train, draw) for draw in range(1, settings.draws))]
        options = FILES | training_options(settings, len(first))
        options["seed"] = seed if settings.steady else seed + 1  # OpenNMT ignores a seed of 0
        if self._gpu is not None:
            options |= {"world_size": 1, "gpu_ranks": [self._gpu]}
        if settings.steady:
            epochs = range(math.ceil(settings.max_steps * settings.batch_size / len(first)))
            draws = [chance.sample(draws[epoch % len(draws)], len(first)) for epoch in epochs]
        coverage = self._write_data([pair for draw in draws for pair in draw], held_out)
        curve = validation_accuracies(run_opennmt("train", options, self._folder))
        best = settings.max_steps
        if settings.checkpoint == "best":
            best = (curve.index(max(curve)) + 1) * options["valid_steps"]
        self._checkpoint = f"model_step_{best}.pt"
        facts = {"vectors": self._subwords.source, "training_problems": len(texts), "best_step": best}
        return facts | coverage | {"validation_accuracy": curve, "config": options}

    def _write_data(self, train: list[tuple[str, str]], validation: list[tuple[str, str]]) -> dict[str, float]:
        """Write OpenNMT's input, and return how far the vectors cover it, in percent."""
        counts: dict[str, Counter[str]] = {}
        for part, pairs in (("train", train), ("valid", validation)):
            for side, texts in zip(("src", "tgt"), zip(*pairs, strict=True), strict=True):
                lines = [self._encode(text) for text in texts]
                _write_lines(self._folder / f"{part}.{side}", lines)
                counts[f"{part}.{side}"] = Counter(piece for line in lines for piece in line.split())
        for side in ("src", "tgt"):
            _write_lines(
                self._folder / f"vocab.{side}", (f"{p}\t{n}" for p, n in counts[f"train.{side}"].most_common())
            )
        vectors = self._subwords.vectors
        vocabulary = counts["train.src"] + counts["train.tgt"]
        covered = [piece for piece in vocabulary if piece in vectors]
        _write_lines(self._folder / "vectors.txt", (" ".join([p, *map(str, vectors[p])]) for p in covered))
        known = sum(count for piece, count in counts["valid.src"].items() if piece in counts["train.src"])
        return {
            "vocabulary": len(vocabulary),
            "vocabulary_with_vectors": 100 * len(covered) / len(vocabulary),
            "validation_tokens_in_vocabulary": 100 * known / counts["valid.src"].total(),
        }

    def solve(self, problems: Sequence[Problem]) -> list[Solution]:
        symbolised = [self._symbolise(problem) for problem in problems]
        _write_lines(self._folder / "test.src", (self._encode(one.text) for one in symbolised))
        options = {"model": self._checkpoint, "src": "test.src", "output": "test.out", "beam_size": 5}
        options |= {"max_length": self.settings.max_length, "gpu": -1 if self._gpu is None else self._gpu}
        run_opennmt("translate", options, self._folder)
        lines = (self._folder / "test.out").read_text("utf-8").splitlines()
        return [read_output(one, line.split()) for one, line in zip(symbolised, lines, strict=True)]
