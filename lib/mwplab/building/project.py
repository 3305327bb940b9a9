"""A translation project's folder. `draft.json` holds what the program knows, and the workbooks what people wrote."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from mwplab.corpora.problem import Problem
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import DamagedFileError, read_versioned, write_json

RECORD, WORKBOOK, SOURCE_LINES = "draft.json", "post-edit.xlsx", "source.txt"
_VERSION = 1


class SourceRow(BaseModel):
    id: str
    original: str
    text: str  # localised, as it was given to the translators
    equation: str | None = None
    answer: str | None = None
    split: str
    faults: list[str] = []  # the audit's


class System(BaseModel):
    kind: Literal["model", "file"]
    drafts: dict[str, str]  # by id


class Project(BaseModel):
    version: int = _VERSION
    source: str
    credit: str = ""
    licence: str = ""
    source_language: str
    language: str
    swaps: dict[str, str] | None = None  # the user's own; None if the source was not localised
    keep_faulty: bool = False
    rows: list[SourceRow]
    systems: dict[str, System] = {}
    replaced: list[str] = []  # drafts that newer ones have replaced; in an old copy of the workbook they are no edits

    @property
    def carried(self) -> list[SourceRow]:
        return [row for row in self.rows if self.keep_faulty or not row.faults]

    def problem(self, row: SourceRow, translation: str | None = None) -> Problem:
        """The row itself, or with its translation for its text."""
        text, language = (row.text, self.source_language) if translation is None else (translation, self.language)
        return Problem(row.id, text, language, equation=row.equation, answer=row.answer)

    def save(self, folder: Path) -> None:
        write_json(folder / RECORD, self.model_dump())


def read_project(folder: Path) -> Project:
    if not (folder / RECORD).is_file():
        raise InputError(f"{folder} has no {RECORD}; give the folder that `mwplab corpus draft` made")
    try:
        return Project.model_validate(read_versioned(folder / RECORD, _VERSION))
    except (DamagedFileError, ValidationError) as error:
        raise InputError(f"{folder / RECORD} is damaged; delete it and draft again, which keeps every edit") from error
