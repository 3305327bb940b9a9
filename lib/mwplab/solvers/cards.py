"""A saved solver's folder: `solver.json`, which says what it is and what it learnt from, beside its files."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from mwplab.corpora.problem import Problem
from mwplab.runtime import model_folders
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import DamagedFileError, read_versioned, write_json
from mwplab.solvers.judging.overlap import marks

CARD = "solver.json"
_VERSION = 1  # raise it when features or forms change so that older weights mean nothing


class Card(BaseModel):
    version: int = _VERSION
    model: str  # as the registry names it
    settings: dict[str, Any]
    seed: int = 1
    languages: list[str]
    corpora: list[str]
    problems: int
    part: str | None = None  # which rows of the corpora, if not all: "the training part of fold 0 of 10"
    sample: bool = False  # trained on the bundled sample only
    calibration: tuple[float, float] = (1.0, 0.0)
    tables: dict[str, dict[str, dict[str, str]]] = {}  # what was learnt of each language that had no cues
    checksums: dict[str, str] = {}
    seen: str | None = None  # the training problems' `overlap.marks`, parted by spaces; the first release kept none


def describe(model: str, settings: BaseModel, problems: Sequence[Problem], seed: int = 1) -> Card:
    return Card(
        model=model,
        settings=settings.model_dump(),
        seed=seed,
        languages=sorted({problem.language for problem in problems}),
        corpora=sorted({problem.corpus for problem in problems}),
        problems=len(problems),
        seen=" ".join(sorted({mark for problem in problems for mark in marks(problem)})),
    )


def write_card(folder: Path, card: Card, sample: bool = False) -> None:
    """Call it last: it records the checksums of the files beside it."""
    changes = {"checksums": model_folders.checksums(folder), "sample": sample or card.sample}
    write_json(folder / CARD, card.model_dump(mode="json") | changes, indent=2)


def read_card(folder: Path, verify: bool = True) -> Card:
    if not (folder / CARD).is_file():
        raise InputError(f"{folder} has no {CARD}; name a folder that `mwplab train` or a run saved")
    try:
        card = Card.model_validate(read_versioned(folder / CARD, _VERSION))
    except ValidationError as error:
        raise DamagedFileError(f"{folder / CARD} is damaged; delete {folder} and train it again") from error
    if card.version < _VERSION:
        raise DamagedFileError(f"{folder} was saved by an older mwplab; delete it and train it again")
    if not card.checksums:
        raise DamagedFileError(f"{folder / CARD} lists no files; delete {folder} and train it again")
    if verify:
        model_folders.verify(folder, card.checksums)
    return card
