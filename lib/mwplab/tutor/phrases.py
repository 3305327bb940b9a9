"""A worksheet's fixed words in each language, from `phrases.toml`."""

import tomllib
from functools import cache
from pathlib import Path

from mwplab.languages.normalise import normalise


@cache
def _table() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))["languages"]


def heading_language(language: str) -> str:
    """The language itself if the table has it, and else English."""
    return language if language in _table() else "en"


def headings(language: str) -> dict[str, str]:
    return _table()[heading_language(language)]


@cache
def word_list(language: str, key: str) -> tuple[str, ...]:
    """One of the lists that the top of the table describes; empty if the language lacks it."""
    return tuple(normalise(_table().get(language, {}).get(key, "")).split())
