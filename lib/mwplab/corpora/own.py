"""A user's own corpus, as a profile names it: one file, or a file for each part of its split."""

from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from pydantic import model_validator

from mwplab.corpora.catalogue import Corpus
from mwplab.corpora.problem import Problem
from mwplab.corpora.readers import read_problems
from mwplab.corpora.splits import PARTS, has_own_split
from mwplab.runtime.paths import project_root
from mwplab.runtime.settings import Strict


def describe_file(name: str, problems: list[Problem], title: str | None = None) -> Corpus:
    """A user's corpus is cross-validated, unless it marks its own test rows."""
    return Corpus(name, title or name, split_by="published" if has_own_split(problems) else "folds")


def _located(name: str) -> Path:
    return project_root() / Path(name).expanduser()


class OwnCorpus(Strict):
    """The options are those of `read_problems`, and paths start at the project's folder."""

    path: str | None = None
    train: str | None = None
    validation: str | None = None
    test: str | None = None
    language: str | None = None
    text_column: str | None = None
    equation_column: str | None = None
    answer_column: str | None = None
    equations: str | None = None
    sheet: str | None = None
    encoding: str | None = None

    @model_validator(mode="after")
    def _names_its_files(self) -> Self:
        is_whole = self.path and not (self.train or self.validation or self.test)
        if not is_whole and not (self.train and self.test and not self.path):
            raise ValueError("give either path, or both train and test (and validation, if you have one)")
        if self.equations and not is_whole:
            raise ValueError("equations belongs to one file; give the train and test files an equation column")
        return self

    @property
    def files(self) -> list[Path]:
        """The problems, then any parallel equations."""
        return [_located(name) for name in (self.path, self.train, self.validation, self.test, self.equations) if name]

    def problems(self, name: str) -> list[Problem]:
        """Where each part has a file, the part starts its rows' ids, as in `test-12`."""
        options: dict[str, Any] = self.model_dump(exclude={"path", "equations", *PARTS}) | {"corpus": name}
        if self.path:
            return read_problems(_located(self.path), equations=self.equations and _located(self.equations), **options)
        return [
            replace(problem, id=f"{part}-{problem.id}").in_part(part)
            for part in PARTS
            if getattr(self, part)
            for problem in read_problems(_located(getattr(self, part)), **options)
        ]

    def corpus(self, name: str) -> Corpus:
        return describe_file(name, self.problems(name))
