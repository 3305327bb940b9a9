"""What grouping by length saves, against padding every batch to one length as the multiMWP authors' code does."""

import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mwplab.corpora.problem import Problem
from mwplab.generators.neural.settings import CompactSettings
from mwplab.generators.registry import make_generator
from mwplab.study.experiments.generator_training import examples_of


@dataclass(frozen=True)
class PaddingTimes:
    grouped_seconds: float
    padded_seconds: float
    steps: int
    padded_length: int

    @property
    def speedup(self) -> float:
        return self.padded_seconds / self.grouped_seconds


def benchmark_padding(
    problems: Sequence[Problem], device: str = "cpu", steps: int = 10, length: int | None = 200
) -> PaddingTimes:
    """Time `steps` of training `compact` both ways: CPU time on a CPU, and wall time on a GPU.

    The authors' train.py pads sources to 200 tokens and targets to 400 by default; we pad both to the lesser.
    A `length` of None is the least that cuts no problem short, the kindest choice for a padded run.
    """
    examples = examples_of(problems)

    def train(steps: int, pad_to: int | None) -> tuple[float, int]:
        settings = CompactSettings(epochs=steps, max_steps=steps, pad_to=pad_to)
        generator = make_generator("compact", settings, device=device)
        generator.start(examples)
        rows = [generator.row(example.prompt, example.problem.text) for example in examples]
        clock = time.process_time if generator.device == "cpu" else time.perf_counter
        with tempfile.TemporaryDirectory() as folder:
            start = clock()
            generator.learn(generator.objective(), rows, rows[:1], Path(folder))
            return clock() - start, max(len(row["labels"]) for row in rows)

    _, longest = train(1, None)  # the first run pays for imports
    length = length or longest
    return PaddingTimes(train(steps, None)[0], train(steps, length)[0], steps, length)
