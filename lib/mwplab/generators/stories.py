"""`stories`: the opening, and then a story frame that suits it. It learns nothing, and knows Hindi and English."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from mwplab.checks.suitability import unsuitable
from mwplab.generators.base import Draft, Example, Prompt
from mwplab.stories.openings.continuing import continuations


class StoryGenerator:
    def __init__(self, settings: object = None, seed: int = 0, device: str = "cpu") -> None:
        self._seed = seed

    def fit(self, train: Sequence[Example], validation: Sequence[Example], workdir: Path) -> dict[str, object]:
        return {"problems": 0, "opening_forced": True}

    def generate(self, prompts: Sequence[Prompt]) -> list[Draft]:
        """An opening that it refuses is left bare, and so is scored like any other draft."""
        return [next(iter(self.candidates(prompt, 1, self._seed)), Draft(prompt.opening)) for prompt in prompts]

    def candidates(self, prompt: Prompt, count: int, seed: int = 0) -> list[Draft]:
        if unsuitable(prompt.opening, prompt.language):
            return []
        found = islice(continuations(prompt.opening, prompt.language, seed), max(0, count))
        return [Draft(problem.text, problem.story.equation) for problem in found]
