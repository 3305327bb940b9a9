"""What every format is read into: a record a row, with its cells by role."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, TypeVar

import regex

from mwplab.corpora.files.columns import Columns
from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError

MAX_PROBLEMS = 200_000
TOP = 30  # rows, within which the header stands and by which a column's kind is told

Row = tuple[int, list[str]]  # with its number, as an editor or a spreadsheet shows it
T = TypeVar("T")

_NUMBER = regex.compile(r"[-−]?\p{Sc}? ?\d[\d.,/ ]{0,40}%?")
_SUM = regex.compile(r"(?=.*\d)(?=.+[-+*/×÷−=])(?!.*\p{L}{3}).{3,1000}")
_SENTENCE = regex.compile(r"\p{L}.*(?: .*){3}|\p{Han}{4}")


@dataclass(frozen=True)
class Record:
    """One row's normalised cells for each role that has a column, and where a person finds it."""

    place: str
    cells: dict[str, str]

    @property
    def filled(self) -> bool:
        return any(map(self.cells.get, ("text", "equation", "answer")))


def ids_of(records: Sequence[Record]) -> list[str]:
    """The file's ids, or else positions from 1. A repeated id becomes `7#2`, and a missing one `#12`."""
    mark = "#" if any(record.cells.get("id") for record in records) else ""
    ids, seen = [], Counter[str]()
    for position, record in enumerate(records, start=1):
        own = record.cells.get("id", "").removesuffix(".0") or f"{mark}{position}"
        seen[own] += 1
        ids.append(own if seen[own] == 1 else f"{own}#{seen[own]}")
    return ids


def too_many(place: object) -> InputError:
    return InputError(
        f"{place} has at least {MAX_PROBLEMS + 1:,} problems, over the limit of {MAX_PROBLEMS:,}; split it up"
    )


def limited(place: object, rows: Iterable[T]) -> list[T]:
    """The rows, which are read no further than the limit."""
    kept = list(islice(rows, MAX_PROBLEMS + 1))
    if len(kept) > MAX_PROBLEMS:
        raise too_many(place)
    return kept


def _mostly(pattern: regex.Pattern[str], cells: Iterable[Any]) -> bool:
    """Whether nearly all of the cells that aren't blank are of a kind."""
    matches = [bool(pattern.fullmatch(cell.strip())) for cell in cells if isinstance(cell, str) and cell.strip()]
    return sum(matches) > 0.8 * len(matches)


def _record(place: str, row: Mapping[str, Any], roles: Mapping[str, list[str]]) -> Record:
    cells = {}
    for role, names in ((role, names) for role, names in roles.items() if names):
        parts = [_cell(row.get(name), role, f"{place}: {name!r}") for name in names]
        # In SVAMP's layout the question column holds the body too.
        cells[role] = parts[1] if len(parts) == 2 and parts[1].startswith(parts[0]) else " ".join(parts).strip()
    return Record(place, cells)


def _cell(value: Any, role: str, place: str) -> str:
    parts = [] if value is None else value if isinstance(value, list) else [value]
    if all(isinstance(part, str) for part in parts):
        return normalise((" " if role == "text" else "; ").join(parts))
    if role in ("numbers", "credit", "split", "relevant"):
        return ""
    raise InputError(f"{place} must be text or a number")


def keyed_records(place: str, rows: Sequence[tuple[str, dict[str, Any]]], columns: Columns) -> list[Record]:
    """Rows that name their own cells, as in JSON and XML. Keys may be missing from some, or differ in case."""
    spellings = {name.strip().casefold(): name for _, row in reversed(rows) for name in row}
    numeric = {name for name in spellings.values() if _mostly(_NUMBER, (row.get(name) for _, row in rows[:TOP]))}
    layouts = {}
    for layout in {tuple(row) for _, row in rows}:
        own = {name.strip().casefold(): name for name in layout}
        layouts[layout] = columns.resolve(place, list((spellings | own).values()), numeric)
    return [_record(here, row, layouts[tuple(row)]) for here, row in rows]


def find_header(top: Sequence[Row], columns: Columns) -> tuple[float, int]:
    """The likeness and the index of the row that is most like a header. A title may stand above it."""
    scores = [columns.likeness(cells) for _, cells in top]
    return (max(scores), scores.index(max(scores))) if scores else (0, 0)


def implied_header(top: Sequence[Row]) -> list[str] | None:
    """Names for a table with no header, such as MGSM's: an id, the text, a sum and a number, as far as it has them."""
    if len({len(cells) for _, cells in top}) != 1:
        return None
    names: list[str] = []
    for column in zip(*(cells for _, cells in top), strict=True):
        if not "".join(column).strip():
            names.append(f"empty {len(names)}")
        elif _mostly(_NUMBER, column) and _NUMBER.fullmatch(column[0].strip()):
            names.append("answer" if "text" in names else "id")
        elif _mostly(_SUM, column) and _SUM.fullmatch(column[0].strip()):
            names.append("equation")
        else:
            names.append("text" if _SENTENCE.search(column[0][:200]) else "")
    is_table = "text" in names and {"id", "equation", "answer"}.intersection(names)
    return names if is_table and all(names) and len(set(names)) == len(names) else None


def table_records(place: str, rows: Iterator[Row], columns: Columns, strict: bool = False) -> list[Record]:
    """Rows under a header. If `strict`, one with more cells than the header is refused."""
    top = list(islice(rows, TOP))
    likeness, index = find_header(top, columns)
    if likeness:
        names, top = [cell.strip() for cell in top[index][1]], top[index + 1 :]
    elif columns != Columns() or not (names := implied_header(top) or []):
        raise columns.missing(place, max((c for _, c in top[:5]), key=lambda c: sum(map(bool, c)), default=[]))
    numeric = {name for at, name in enumerate(names) if _mostly(_NUMBER, (c[at] for _, c in top if at < len(c)))}
    roles = columns.resolve(place, names, numeric)
    records = []
    # Files joined end to end repeat their header.
    for number, cells in limited(place, (r for r in chain(top, rows) if [cell.strip() for cell in r[1]] != names)):
        if strict and any(cell.strip() for cell in cells[len(names) :]):
            raise InputError(
                f"{place}, row {number} has {len(cells)} cells and the header has {len(names)};"
                " put double quotes round any cell that holds the separator"
            )
        records.append(_record(f"{place}, row {number}", dict(zip(names, cells, strict=False)), roles))
    return records
