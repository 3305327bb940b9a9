"""What every format is read into: a record a row, with its cells by role."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, TypeVar

import regex

from mwplab.corpora.files.columns import Columns, column_key
from mwplab.languages.normalise import ascii_digits, normalise
from mwplab.runtime.errors import InputError

MAX_PROBLEMS = 200_000
TOP = 30  # rows, within which the header stands and by which a column's kind is told

Row = tuple[int, list[str]]  # with its number, as an editor or a spreadsheet shows it
T = TypeVar("T")

_NUMBER = regex.compile(r"[-−]?\p{Sc}? ?\d[\d.,/ ]{0,40}%?")
_SOLVED = regex.compile(rf"{_NUMBER.pattern}|.*(?:#|\\boxed|[Aa]nswer(?: is|:)).{{0,10}}\d.{{0,40}}", regex.DOTALL)
_DIGIT, _DECIMAL = regex.compile(r"\d"), regex.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_TOTAL = regex.compile(r"(?i)(?:(?:grand|sub)[ -]?)?totals?:?|(?:sum|average|mean):?")
_LABEL = regex.compile(r"(?:[\p{L}\p{M}]{1,15} ?){0,2}:?")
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


def _mostly(pattern: regex.Pattern[str], cells: Iterable[str]) -> bool:
    """Whether nearly all of the cells that aren't blank are of a kind."""
    matches = [bool(pattern.fullmatch(cell.strip())) for cell in cells if cell.strip()]
    return sum(matches) > 0.8 * len(matches)


def _kinds(names: Iterable[str], top: Sequence[Mapping[str, Any]]) -> list[set[str]]:
    """The columns of numbers, and those of answers of any kind."""
    cells = {name: [" ".join(map(str, _flat(row.get(name))))[-100:] for row in top] for name in names}
    return [{name for name in cells if _mostly(kind, cells[name])} for kind in (_NUMBER, _SOLVED)]


def _record(place: str, row: Mapping[str, Any], roles: Mapping[str, list[str]], verbatim: bool) -> Record:
    if verbatim:
        return Record(place, {name: _as_written(row.get(name)) for name in roles})
    cells = {}
    for role, names in ((role, names) for role, names in roles.items() if names):
        parts = [_cell(row.get(name), role, f"{place}: {name!r}") for name in names]
        cells[role] = parts[1] if len(parts) == 2 and _is_all_in_second(names, *parts) else " ".join(parts).strip()
    return Record(place, cells)


def _is_all_in_second(names: Sequence[str], first: str, second: str) -> bool:
    """SVAMP's question column holds the body too, and an instruction with no number only says to solve the input."""
    is_order = column_key(names[0]) == "instruction" and _DIGIT.search(second) and not _DIGIT.search(first)
    return second.startswith(first) or bool(is_order)


def _flat(value: Any) -> list[Any]:
    if isinstance(value, list):
        return [part for item in value for part in _flat(item)]
    return [] if value is None else [value]


def _as_written(value: Any) -> str:
    return "; ".join(part for part in _flat(value) if isinstance(part, str)).strip()


def _cell(value: Any, role: str, place: str) -> str:
    if all(isinstance(part, str) for part in _flat(value)):
        return normalise((" " if role == "text" else "; ").join(_flat(value)))
    if role in ("numbers", "credit", "split", "relevant"):
        return ""
    raise InputError(f"{place} must be text or a number")


def keyed_records(place: str, rows: Sequence[tuple[str, dict[str, Any]]], columns: Columns) -> list[Record]:
    """Rows that name their own cells, as in JSON and XML. Keys may be missing from some, or differ in case."""
    spellings = {name.strip().casefold(): name for _, row in reversed(rows) for name in row}
    kinds = _kinds(spellings.values(), [row for _, row in rows[:TOP]])
    layouts = {}
    for layout in {tuple(row) for _, row in rows}:
        own = {name.strip().casefold(): name for name in layout}
        layouts[layout] = columns.resolve(place, list((spellings | own).values()), *kinds)
    return [_record(here, row, layouts[tuple(row)], columns.verbatim) for here, row in rows]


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
    elif columns.need_a_header or not (names := implied_header(top) or []):
        raise columns.missing(place, max((c for _, c in top[:5]), key=lambda c: sum(map(bool, c)), default=[]))
    roles = columns.resolve(place, names, *_kinds(names, [dict(zip(names, row, strict=False)) for _, row in top]))
    records = []
    # Files joined end to end repeat their header.
    for number, cells in limited(place, (r for r in chain(top, rows) if [cell.strip() for cell in r[1]] != names)):
        if strict and any(cell.strip() for cell in cells[len(names) :]):
            raise InputError(
                f"{place}, row {number} has {len(cells)} cells and the header has {len(names)};"
                " put double quotes round any cell that holds the separator"
            )
        row = dict(zip(names, cells, strict=False))
        if not _is_total(record := _record(f"{place}, row {number}", row, roles, columns.verbatim), cells):
            records.append(record)
    return records[:-1] if _sums_the_rest(records) else records


def _is_total(record: Record, cells: Sequence[str]) -> bool:
    """Whether a row has a label such as "Total", and no problem."""
    text = record.cells.get("text", "")
    label = text if any(map(str.isalpha, text)) else next((cell for cell in cells if cell.strip()), "")
    return bool(_TOTAL.fullmatch(label.strip())) and (label == text or not _SENTENCE.search(" ".join(cells)))


def _sums_the_rest(records: Sequence[Record]) -> bool:
    """A totals row in any language: the last, with a word or two for its text and the others' sum for its answer."""
    if len(records) < 3 or not _LABEL.fullmatch(records[-1].cells.get("text", "?")):
        return False
    answers = [ascii_digits(record.cells.get("answer", "")).replace(",", "") for record in records]
    *rest, last = (float(answer) if _DECIMAL.fullmatch(answer) else 0 for answer in answers)
    return last != 0 and math.isclose(sum(rest), last, rel_tol=1e-4)
