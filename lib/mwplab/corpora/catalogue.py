"""What is known about a corpus. The published ones are the entries of catalogue.toml."""

import tomllib
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from mwplab.corpora.problem import Problem
from mwplab.corpora.splits import Split, authors_split, fold_split, published_split
from mwplab.runtime.errors import InputError


@dataclass(frozen=True)
class CorpusFile:
    path: str  # under MWPLAB_DATA
    sha256: str
    language: str | None = None  # None for a file of equations that all the languages share
    part: str | None = None  # train, validation or test, in a published split; it starts the ids of the file's rows
    model: str | None = None  # whose replies the file holds


@dataclass(frozen=True)
class Corpus:
    """The defaults describe a user's own corpus."""

    name: str
    title: str
    credit: str = ""
    licence: str = ""
    quotable: bool = False  # whether the licence lets a published report show rows, with credit
    parallel: bool = False  # whether rows with one id are translations of the English one
    has_equations: bool = True
    in_papers: bool = False  # whether HAWP's or multiMWP's paper studies it; the bundled sample has only these
    split_by: Literal["folds", "authors", "published", "test-only"] = "folds"
    inside: str | None = None  # a corpus whose test set holds all of this one
    reader: str = "table"  # a key of `sources.READERS`; a table is any file that `read_problems` reads
    url: str = ""  # the folder of the files, at a fixed commit
    files: tuple[CorpusFile, ...] = ()
    extras: tuple[CorpusFile, ...] = ()  # published with it, but not needed to load it
    replies_to: str | None = None  # set where the files hold no problems, but models' replies to this corpus

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(file.language for file in self.files if file.language))

    @property
    def attribution(self) -> str:
        """What must stand beside a quotation."""
        return f"{self.title} ({self.credit}; {self.licence})" if self.credit else self.title

    def folds(self, wanted: int = 10) -> range:
        """The folds that `split` can give: one, unless the corpus is cross-validated."""
        return range(wanted if self.split_by == "folds" else 1)

    def split(
        self, problems: Sequence[Problem], fold: int = 0, folds: int = 10, groups: Sequence[Hashable] | None = None
    ) -> Split:
        """One language's problems, split as the corpus is meant to be. With `groups`, no group is on two sides.

        The split is 60:10:30 where `folds` is 1, and where groups would break a published split.
        """
        if fold not in self.folds(folds):
            raise InputError(f"{self.name} has no fold {fold}: it has {len(self.folds(folds))}, counted from 0")
        if self.split_by == "test-only":
            return Split([], [], list(problems))
        if self.split_by == "published" and groups is None:
            return published_split(problems)
        if len(self.folds(folds)) > 1:
            return fold_split(problems, fold, folds, groups)
        return authors_split(problems, groups)


def _entry(name: str, fields: dict[str, Any]) -> Corpus:
    files: dict[str, Any] = {
        key: tuple(CorpusFile(**one) for one in fields.get(key, ())) for key in ("files", "extras")
    }
    return Corpus(name, **fields | files)


CATALOGUE = [_entry(*entry) for entry in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items()]
PUBLISHED = {entry.name: entry for entry in CATALOGUE if not entry.replies_to}


def get_corpus(name: str, own: Collection[str] = ()) -> Corpus:
    """A published corpus, or one of a user's `own`. A user's name comes first."""
    if name in own:
        return Corpus(name, title=name)
    if name not in PUBLISHED:
        raise InputError(f"there is no corpus {name!r}; choose from {', '.join([*PUBLISHED, *own])}")
    return PUBLISHED[name]
