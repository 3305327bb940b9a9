"""Reading filled-in sheets back into multiMWP's Tables VI and XIII. A row that nobody rated is never given a value."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from mwplab.corpora.files.columns import Columns
from mwplab.corpora.files.formats import read_records
from mwplab.corpora.files.records import Record
from mwplab.human.agreement import krippendorff_alpha
from mwplab.human.rubrics import ANSWER_COLUMNS, BANDS, ERRORS, NO_ERROR, SCORE
from mwplab.human.sheets import ITEM, KEY, VERSION
from mwplab.languages.normalise import ascii_digits
from mwplab.metrics.intervals import paired_test
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import DamagedFileError, read_versioned

_YES = {"x", "×", "1", "1.0", "y", "yes", "true", "✓", "✔"}
_NO = {"0", "0.0", "n", "no", "false", "-", "–"}
_Rating = dict[str, float]  # 0 or 1 for each kind of error, or the score


@dataclass(frozen=True)
class Ratings:
    task: str  # errors or translations
    table: dict[str, dict[str, float]]  # for each system, the percentage of its ratings with each error or in each band
    counts: dict[str, int]  # each system's ratings
    agreement: dict[str, float | None]  # Krippendorff's α
    p_values: dict[str, float]  # of a paired test over the rows, when there are two systems
    raters: dict[int, int]  # how many items each one rated
    items: int  # on each sheet


def _marks(record: Record) -> _Rating | None:
    marks = {name: ascii_digits(record.cells[name]).casefold() for name in (NO_ERROR, *ERRORS)}
    for name, mark in marks.items():
        if mark and mark not in _YES | _NO:
            raise InputError(f"{record.place}: {mark[:20]!r} under {name!r} is no mark; type x, or leave it empty")
    found = [name for name in ERRORS if marks[name] in _YES]
    if found and marks[NO_ERROR] in _YES:
        raise InputError(f"{record.place} is marked both {NO_ERROR!r} and {found[0]!r}; clear one of them")
    if found or marks[NO_ERROR] in _YES or (not marks[NO_ERROR] and all(marks[name] for name in ERRORS)):
        return {name: float(name in found) for name in ERRORS}
    return None


def _score(record: Record) -> _Rating | None:
    if not (cell := ascii_digits(record.cells[SCORE])):
        return None
    if not re.fullmatch(r"\d{1,3}([.,]\d{1,2})?", cell) or (score := float(cell.replace(",", "."))) > 100:
        raise InputError(f"{record.place}: {cell[:20]!r} is no score; type a number from 0 to 100")
    return {SCORE: score}


def _collect(key: dict[str, Any], files: Sequence[Path], encoding: str | None) -> dict[tuple[int, int], _Rating]:
    """Ratings by rater and item. The codes say whose a sheet is, whatever the file is called."""
    columns = Columns({"text": ITEM} | {name: name for name in ANSWER_COLUMNS[key["task"]]})
    ratings: dict[tuple[int, int], _Rating] = {}
    places: dict[str, str] = {}
    for record in (record for path in files for record in read_records(path, columns, None, encoding)):
        code = record.cells["text"].upper()
        if not code and not any(record.cells.values()):
            continue
        if code not in key["codes"]:
            raise InputError(
                f"{record.place}: {code[:20]!r} is no item of this study; restore its code, or remove the row"
            )
        rater, item = key["codes"][code]
        if rating := _marks(record) if key["task"] == "errors" else _score(record):
            if (rater, item) in ratings:
                raise InputError(
                    f"{record.place} rates item {code} again, after {places[code]}; keep one copy of each rater's sheet"
                )
            ratings[rater, item], places[code] = rating, record.place
    return ratings


def _shares(task: str, ratings: list[_Rating]) -> dict[str, float]:
    if task == "errors":
        return {name: 100 * fmean(rating[name] for rating in ratings) for name in ERRORS}
    bands = [next(name for name, top, _ in BANDS if rating[SCORE] < top + 1) for rating in ratings]
    return {name: 100 * bands.count(name) / len(bands) for name, _, _ in BANDS}


def read_ratings(folder: Path, files: Sequence[Path] = (), encoding: str | None = None) -> Ratings:
    """The results of the study in `folder`, from `files`, or else from every sheet in its sheets/ folder."""
    if not (folder / KEY).is_file():
        raise InputError(f"{folder} has no {KEY}; give the folder that `mwplab ratings` made")
    try:
        key = read_versioned(folder / KEY, VERSION)
        task, items, _ = key["task"], key["items"], key["codes"]
    except (DamagedFileError, KeyError) as error:
        raise InputError(
            f"{folder / KEY} is damaged; the command that made it gives the same key in a new folder"
        ) from error
    present = sorted((folder / "sheets").glob("[!.~]*"))  # not a spreadsheet's lock files
    ratings = _collect(key, files or [p for p in present if p.is_file() and p.name != "instructions.txt"], encoding)
    if not ratings:
        raise InputError(f"nothing has been rated yet; put the filled-in sheets in {folder / 'sheets'}, or name them")
    by_item: dict[int, list[_Rating]] = defaultdict(list)
    for (_, item), rating in sorted(ratings.items()):
        by_item[item].append(rating)
    systems: dict[str, dict[int, list[_Rating]]] = defaultdict(dict)
    for item, given in sorted(by_item.items()):
        systems[items[item]["system"]][items[item]["row"]] = given
    pooled = {name: [rating for given in rows.values() for rating in given] for name, rows in systems.items()}
    measures = list(ERRORS) if task == "errors" else [SCORE]
    raters = sorted({rater for rater, _ in key["codes"].values()})
    return Ratings(
        task=task,
        table={name: _shares(task, given) for name, given in pooled.items()},
        counts={name: len(given) for name, given in pooled.items()},
        agreement={m: krippendorff_alpha([r[m] for r in given] for given in by_item.values()) for m in measures},
        p_values=_p_values(list(systems.values()), measures),
        raters={rater: sum(who == rater for who, _ in ratings) for rater in raters},
        items=len(items),
    )


def _p_values(systems: list[dict[int, list[_Rating]]], measures: list[str]) -> dict[str, float]:
    if len(systems) != 2 or not (rows := sorted(systems[0].keys() & systems[1])):
        return {}

    def means(system: dict[int, list[_Rating]], measure: str) -> list[float]:
        return [fmean(rating[measure] for rating in system[row]) for row in rows]

    return {measure: paired_test(means(systems[0], measure), means(systems[1], measure)) for measure in measures}
