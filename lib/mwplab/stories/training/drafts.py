"""A training problem before its final wording, and each language's table of ways to vary one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from mwplab.stories.lexicon import Word
from mwplab.stories.story import Story
from mwplab.stories.tables import merged
from mwplab.stories.telling import tell


@dataclass(frozen=True)
class Draft:
    language: str
    statements: tuple[str, ...]
    question: str
    equation: str | None
    needed: tuple[str, ...]  # the numbers that the answer needs, as they are written
    words: Mapping[str, Word]
    story: Story | None = None
    kind: str = "plain"  # or why it has no equation

    @property
    def text(self) -> str:
        return " ".join([*self.statements, self.question])


def home(language: str) -> tuple[str, ...]:
    """The setting to draw a story for. English and Hindi share that of the curriculum's own files."""
    return () if language in ("en", "hi") else (language,)


def draft_of(story: Story, language: str) -> Draft:
    *statements, question = tell(story, language).sentences
    needed = tuple(map(story.written, story.question.given))
    return Draft(language, tuple(statements), question, story.equation, needed, story.words, story)


@cache
def variations(language: str, section: str) -> dict[str, Any]:
    """Empty where the language has no such section, or no such file."""
    return merged(Path(__file__).parent.glob(f"{language}.yaml")).get(section, {})
