"""Scenes: tables of words that go together, so that one exercise is told with thousands of different words."""

import random
import re
from functools import cache
from pathlib import Path

from mwplab.stories.tables import merged

_SLOT = re.compile(r"<([A-Za-z]+)([23]?)(?::([^<>/]*)/([^<>]*))?>")
_FEMININE = "*"  # after a word


@cache
def _tables(language: str) -> dict[str, tuple[str, list[list[str]]]]:
    """By each column's name, its table's heading and rows. A heading and a row part their cells with semicolons."""
    tables = merged((Path(__file__).parent / "scenes").glob(f"{language}.yaml")).get("scenes", {})
    rows = {
        heading: [row.strip().split("; ") for row in re.split(r" / |\n", text.strip())]
        for heading, text in tables.items()
    }
    return {column: (heading, rows[heading]) for heading in tables for column in heading.split("; ")}


class Scene:
    """A row from each table. `<t>` is its cell in column t, `<t2>` another row's, and `<t:a/b>` agrees in gender."""

    def __init__(self, language: str, draw: random.Random) -> None:
        self.tables, self.draw, self.drawn = _tables(language), draw, dict[str, list[list[str]]]()

    def _cell(self, slot: re.Match[str]) -> str:
        column, which, masculine, feminine = slot.groups()
        heading, rows = self.tables[column]
        if heading not in self.drawn:
            self.drawn[heading] = self.draw.sample(rows, min(3, len(rows)))
        row = dict(zip(heading.split("; "), self.drawn[heading][int(which or 1) - 1], strict=True))
        if masculine is None:
            return self.filled(row[column].removesuffix(_FEMININE))
        return feminine if row[column].endswith(_FEMININE) else masculine

    def filled(self, text: str) -> str:
        return _SLOT.sub(self._cell, text)
