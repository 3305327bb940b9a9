"""A worksheet's fixed words in each language, from `phrases.toml`."""

import tomllib
from functools import cache
from pathlib import Path

from mwplab.text.normalise import normalise


@cache
def _table() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))["languages"]


def heading_language(language: str) -> str:
    """The language itself if the table has it, and else English."""
    return language if language in _table() else "en"


def headings(language: str) -> dict[str, str]:
    return _table()[heading_language(language)]


@cache
def fixed_counts(language: str) -> tuple[str, ...]:
    """How the words begin for things whose count is a fact, such as a spider's legs."""
    return tuple(normalise(_table().get(language, {}).get("fixed_counts", "")).split())
