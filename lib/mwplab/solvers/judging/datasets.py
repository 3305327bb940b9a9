"""Problems by name: a file or a corpus, with an optional language and part, as in `multimwp-simple:hi:train`."""

import random
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from mwplab.corpora.catalogue import PUBLISHED, Corpus
from mwplab.corpora.own import describe_file
from mwplab.corpora.problem import MarkedProblem, Problem
from mwplab.corpora.readers import read_problems
from mwplab.corpora.sources import load_corpus
from mwplab.corpora.splits import PARTS, part_of
from mwplab.runtime.errors import InputError

_PARTS = (*PARTS, "whole")


@dataclass(frozen=True)
class Dataset:
    corpus: Corpus
    part: str
    problems: list[Problem]
    others: list[Problem]  # the corpus's rows outside the part
    unsampled: list[Problem] = field(default_factory=list)  # the part's rows that a limit left out

    def sample(self, limit: int | None, seed: int = 1) -> "Dataset":
        """The same positions in every language, and a larger limit keeps a smaller one's problems."""
        if limit is None:
            return self
        if limit < 1:
            raise InputError(f"the limit must be 1 or more, and not {limit}")
        order = random.Random(seed).sample(range(len(self.problems)), len(self.problems))
        kept, rest = ([self.problems[index] for index in sorted(part)] for part in (order[:limit], order[limit:]))
        return replace(self, problems=kept, unsampled=rest)


@dataclass(frozen=True)
class Shelf:
    """Where names are looked up. A profile gives its own corpora, and a loader that knows them and the sample."""

    language: str | None = None  # of files, and of corpora that have several, unless a name says otherwise
    options: Mapping[str, Any] = field(default_factory=dict)  # those of `read_problems`
    load: Callable[[str, str | None], list[Problem]] = load_corpus
    own: Collection[str] = ()

    def _knows(self, name: str) -> bool:
        return name in PUBLISHED or name in self.own or Path(name).expanduser().is_file()

    def check_options(self, names: Sequence[str | Path]) -> None:
        if self.options.get("equations") and len(names) > 1:
            raise InputError("--equations belongs to one file, and several are named; give each an equation column")

    def _rows(self, name: str, language: str | None) -> list[Problem]:
        if name in self.own:
            return self.load(name, None)
        if name not in PUBLISHED:
            return read_problems(name, language or self.language, corpus=Path(name).name, **self.options)
        codes = PUBLISHED[name].languages
        return self.load(name, language or (self.language if len(codes) > 1 else None))

    def get(self, written: str | Path, for_testing: bool = False) -> Dataset:
        """With no part named it is every row, except that a corpus with a test part of its own is tested on that."""
        name, part, language = str(written), None, None
        while not self._knows(name) and ":" in name:
            name, _, ending = name.rpartition(":")
            part, language = (ending, language) if ending in _PARTS else (part, ending)
        if not self._knows(name):
            raise InputError(
                f"{written} is no file and no corpus; the corpora are {', '.join([*self.own, *PUBLISHED])}"
            )
        codes = PUBLISHED[name].languages if language == "all" and name in PUBLISHED else [language]
        by_language = [self._rows(name, code) for code in codes]
        is_published = name in PUBLISHED and name not in self.own
        corpus = PUBLISHED[name] if is_published else describe_file(Path(name).name, by_language[0], title=name)
        part = part or ("test" if for_testing and corpus.split_by != "folds" else "whole")
        problems, others = list[Problem](), list[Problem]()
        for rows in by_language:
            wanted = _part(corpus, rows, part)
            for row in rows:
                (problems if row in wanted else others).append(row)
        if not problems:
            raise InputError(f"{name} has no {part} rows; name another part, or {name}:whole")
        return Dataset(corpus, part, problems, others)


def _part(corpus: Corpus, rows: list[Problem], part: str) -> set[Problem]:
    """The rows that a file marks. Elsewhere the training part is all that is not for testing."""
    if part == "whole":
        return set(rows)
    if isinstance(rows[0], MarkedProblem):
        return {row for row in rows if part_of(row) == part}
    split = corpus.split(rows, folds=1)
    return {*split.train, *split.validation} if part == "train" else set(getattr(split, part))
