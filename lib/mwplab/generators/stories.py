"""`stories`: the opening, and then a story frame that suits it. It learns nothing, and knows Hindi and English."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from mwplab.checks.suitability import unsuitable
from mwplab.generators.base import Draft, Example, Prompt
from mwplab.stories.openings.continuing import Continuation, continuations


def suitable_stories(opening: str, language: str, seed: int) -> Iterator[Continuation]:
    """Each whole problem is checked, since finishing a harmless half of a sentence can make it unfit."""
    return (found for found in continuations(opening, language, seed) if not unsuitable(found.text, language))


class StoryGenerator:
    def __init__(self, settings: object = None, seed: int = 0, device: str = "cpu") -> None:
        self._seed = seed

    def fit(self, train: Sequence[Example], validation: Sequence[Example], workdir: Path) -> dict[str, object]:
        return {"problems": 0, "opening_forced": True}

    def generate(self, prompts: Sequence[Prompt]) -> list[Draft]:
        """An opening that it refuses is left bare, and so is scored like any other draft."""
        return [next(iter(self.candidates(prompt, 1, self._seed)), Draft(prompt.opening)) for prompt in prompts]

    def candidates(self, prompt: Prompt, count: int, seed: int = 0) -> list[Draft]:
        found = islice(suitable_stories(prompt.opening, prompt.language, seed), max(0, count))
        return [Draft(problem.text, problem.story.equation) for problem in found]
