"""The data files. Each folder of `data/` may hold `frames.yaml`, `words.yaml` and a file for each language."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from mwplab.runtime.errors import InputError

DATA = Path(__file__).parent / "data"
_VERSION = "1"


def merged(paths: Iterable[Path]) -> dict[str, dict[str, Any]]:
    """The files' sections. Values stay strings, so `no` and `9:30` are what they seem."""
    found: dict[str, dict[str, Any]] = {}
    for path in sorted(paths):
        try:
            sections = yaml.load(path.read_bytes(), Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        except yaml.YAMLError as error:
            raise InputError(f"{path} can't be read: {' '.join(str(error).split())}") from error
        if not isinstance(sections, dict) or sections.pop("version", None) != _VERSION:
            raise InputError(f"{path} must have `version: {_VERSION}`")
        for section, entries in sections.items():
            found[section] = entries | found.get(section, {})
    return found


@cache
def table(name: str) -> dict[str, dict[str, Any]]:
    """Every file of that name, merged."""
    return merged(DATA.glob(f"*/{name}.yaml"))


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that stories can be told in."""
    return tuple(sorted({path.stem for path in DATA.glob("*/*.yaml")} - {"frames", "words"}))


def rewritten(text: str, rules: Mapping[str, str]) -> str:
    for pattern, replacement in rules.items():
        text = re.sub(pattern, replacement, text)
    return text


def topics() -> list[str]:
    return list(table("words")["topics"])
