"""A saved solver's folder: `solver.json`, which says what it is, beside safetensors files."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from mwplab.corpora.problem import Problem
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import DamagedFileError, read_versioned, sha256, write_json

CARD = "solver.json"
_VERSION = 1  # raise it when features or forms change: weights mean nothing under other ones


class Card(BaseModel):
    version: int = _VERSION
    model: Literal["linear", "encoder"]
    settings: dict[str, Any]
    languages: list[str]
    corpora: list[str]
    problems: int
    sample: bool = False  # trained on the bundled sample only
    recipe: str | None = None  # of a general model: a digest of the code that trained it
    calibration: tuple[float, float] = (1.0, 0.0)
    checksums: dict[str, str] = {}


def describe(model: Literal["linear", "encoder"], settings: BaseModel, problems: Sequence[Problem]) -> Card:
    languages, corpora = sorted({p.language for p in problems}), sorted({p.corpus for p in problems})
    return Card(
        model=model, settings=settings.model_dump(), languages=languages, corpora=corpora, problems=len(problems)
    )


def write_card(folder: Path, card: Card, sample: bool) -> None:
    """Call it last: it records the checksums of the weights beside it."""
    checksums = {path.name: sha256(path) for path in sorted(folder.glob("*.safetensors"))}
    write_json(folder / CARD, card.model_dump() | {"checksums": checksums, "sample": sample or card.sample}, indent=2)


def read_card(folder: Path, verify: bool = True) -> Card:
    if not (folder / CARD).is_file():
        raise InputError(f"{folder} has no {CARD}; name a folder that a linear or encoder run saved")
    try:
        card = Card.model_validate(read_versioned(folder / CARD, _VERSION))
    except ValidationError as error:
        raise DamagedFileError(f"{folder / CARD} is damaged; delete {folder} and train it again") from error
    if card.version < _VERSION:
        raise DamagedFileError(f"{folder} was saved by an older mwplab; delete it and train it again")
    if not card.checksums:
        raise DamagedFileError(f"{folder / CARD} lists no weights; delete {folder} and train it again")
    for name, checksum in card.checksums.items() if verify else ():
        if not (folder / name).is_file() or sha256(folder / name) != checksum:
            raise DamagedFileError(f"{folder / name} is missing or damaged; delete {folder} and train it again")
    return card
