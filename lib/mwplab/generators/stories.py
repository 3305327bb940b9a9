"""`stories`: the opening, and then a story frame that suits it. It learns nothing."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from mwplab.checks.suitability import unsuitable
from mwplab.generators.base import Draft, Example, Prompt
from mwplab.stories.openings.amounts import strays
from mwplab.stories.openings.continuing import continuations
from mwplab.stories.openings.sequels import Continuation, sequels


def suitable_stories(opening: str, language: str, seed: int, high: int = 10**9) -> Iterator[Continuation]:
    """By the language's grammar if it has one that reads the opening and keeps to its subject, and else by the sequels.

    Each whole problem is checked, since finishing a harmless half of a sentence can make it unfit.
    """
    read = continuations(opening, language, seed, high)
    shared, first = sequels(opening, language, seed, high), next(read, None)
    if first and strays(opening, first.text, language) and (closer := next(shared, None)):
        first, read = closer, shared
    found = chain([first], read) if first else shared
    return (story for story in found if not unsuitable(story.text, language))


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
        return [Draft(problem.text, problem.equation) for problem in found]
