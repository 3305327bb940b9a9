"""CSV, TSV and xlsx files as records."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any

from mwplab.corpora.files.columns import Columns
from mwplab.corpora.files.decoding import MAX_BYTES
from mwplab.corpora.files.records import Record
from mwplab.runtime.errors import InputError

_Rows = list[tuple[int, list[Any]]]  # each with its number, as an editor or a spreadsheet shows it
_HEADER_WITHIN = 30  # rows
_MAX_CELLS = 5_000_000
_DELIMITERS = ("\t", ",", ";", "|")


def _header(rows: _Rows, columns: Columns) -> tuple[int, int]:
    """The likeness and the index of the row that is most like a header. A title may stand above it."""
    scores = [columns.likeness([str(cell) for cell in cells]) for _, cells in rows[:_HEADER_WITHIN]]
    return (max(scores), scores.index(max(scores))) if scores else (0, 0)


def _records(place: str, rows: _Rows, columns: Columns, strict: bool) -> list[Record]:
    likeness, top = _header(rows, columns)
    if not likeness and rows and all(len(cells) == 2 and re.search(r"\d", str(cells[1])) for _, cells in rows):
        rows = [(0, ["problem", "answer"]), *rows]
    elif not likeness:
        widest = max((cells for _, cells in rows[:5]), key=lambda cells: sum(map(bool, cells)), default=[])
        raise columns.no_text(place, [str(cell) for cell in widest])
    names = [str(cell).strip() for cell in rows[top][1]]
    roles = columns.resolve(place, names)
    records = []
    for number, cells in rows[top + 1 :]:
        here = f"{place}, row {number}"
        if [str(cell).strip() for cell in cells] == names:  # files joined end to end repeat their header
            continue
        if strict and any(cell.strip() for cell in cells[len(names) :]):
            raise InputError(
                f"{here} has {len(cells)} cells and the header has {len(names)};"
                " put double quotes round any cell that holds the separator"
            )
        row = dict(zip(names, cells, strict=False))
        parts = {role: [_text(row.get(name, ""), role, here) for name in used] for role, used in roles.items()}
        records.append(Record(here, {role: " ".join(texts) for role, texts in parts.items()}))
    return records


def _split(text: str, delimiter: str, **options: Any) -> Iterator[tuple[int, list[Any]]]:
    csv.field_size_limit(MAX_BYTES)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, **options)
    line = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise csv.Error(line) from error


def _tops(text: str) -> dict[str, _Rows]:
    return {mark: list(islice(_split(text[:100_000], mark), _HEADER_WITHIN)) for mark in _DELIMITERS}


def has_header(text: str, columns: Columns) -> bool:
    """Whether a text file is a table, as Excel's "Unicode text" is, and not one problem a line."""
    return any(_header(rows, columns)[0] > 1 for rows in _tops(text).values())


def delimited_records(path: Path, text: str, columns: Columns) -> list[Record]:
    """The separator is the one that makes the best header."""
    tops = _tops(text)

    def merit(mark: str) -> tuple[int, int]:
        likeness, top = _header(tops[mark], columns)
        return likeness, len(tops[mark][top][1]) if tops[mark] else 0

    delimiter = max(_DELIMITERS, key=merit)  # with one column this is the tab, so bare commas stay in the text
    # Spaces after a closing quote, as in tables aligned by hand, are harmless.
    tidy = re.sub(rf'(?<!")((?:"")*") +(?=[{delimiter}\n]|\Z)', r"\1", text)
    for attempt in (text, tidy):
        try:
            return _records(str(path), list(_split(attempt, delimiter, strict=True)), columns, strict=True)
        except csv.Error as error:
            line = error.args[0]
    if delimiter == "\t":  # such files are often written with no quoting at all
        return _records(str(path), list(_split(text, delimiter, quoting=csv.QUOTE_NONE)), columns, strict=True)
    raise InputError(f'{path}, row {line}: a double quote is not closed; inside a quoted cell, write it twice ("")')


class _Formula(str):
    """A formula's text, with the value that the spreadsheet last saved for it, if any."""

    saved: Any = None


def _text(cell: Any, role: str, place: str) -> str:
    if isinstance(cell, _Formula):
        # A spreadsheet takes the equation "=7+5" for a formula of its own.
        if not re.search("[A-Za-z]", cell) and (role == "equation" or cell.saved is None):
            return cell[1:]
        if cell.saved is None:
            raise InputError(f"{place}: the {role} is a formula with no saved value; open the file and save it again")
        cell = cell.saved
    if isinstance(cell, datetime.date) and role in ("equation", "answer"):
        return f"#DATE {cell:%Y-%m-%d}"
    if isinstance(cell, datetime.time):
        return f"{cell.hour}:{cell.minute:02d}"
    if isinstance(cell, float):
        return f"{Decimal(f'{cell:.15g}'):f}"
    return str(cell)


def _sheets(content: bytes, formulas: bool) -> dict[str, tuple[bool, _Rows]]:
    """Each sheet's visibility and its rows."""
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=not formulas)
    sheets, count = {}, 0
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs state them wrongly
        rows: _Rows = []
        for number, cells in enumerate(sheet.iter_rows(), start=1):
            if (count := count + len(cells) + 1) > _MAX_CELLS:
                raise OverflowError(f"it has over {_MAX_CELLS:,} cells")
            values = [_Formula(c.value) if c.data_type == "f" else "" if c.value is None else c.value for c in cells]
            if any(str(value).strip() for value in values):
                rows.append((number, values))
        sheets[sheet.title] = (sheet.sheet_state == "visible", rows)
    return sheets


def _workbook(path: Path, content: bytes) -> dict[str, tuple[bool, _Rows]]:
    try:
        if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(content)).infolist()) > 3 * MAX_BYTES:
            raise OverflowError(f"it unpacks to over {3 * MAX_BYTES >> 20} MB")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we don't read
            sheets = _sheets(content, formulas=True)
            if not any(isinstance(c, _Formula) for _, rows in sheets.values() for _, cells in rows for c in cells):
                return sheets
            for title, (_, rows) in _sheets(content, formulas=False).items():
                saved = dict(rows)
                for number, cells in sheets[title][1]:
                    for cell, value in zip(cells, saved.get(number, []), strict=False):
                        if isinstance(cell, _Formula) and value != "":
                            cell.saved = value
        return sheets
    except OverflowError as error:
        raise InputError(f"{path} is past the limit: {error}; split it up") from error
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise InputError(f"{path} is no readable xlsx workbook; save it again as .xlsx or CSV") from error


def xlsx_records(path: Path, content: bytes, columns: Columns, sheet: str | None) -> list[Record]:
    """The sheet that is named, or else the only visible one with a column of problems."""
    sheets = _workbook(path, content)
    if sheet is None:
        visible = [title for title, (shown, rows) in sheets.items() if shown and rows]
        titles = [title for title in visible if _header(sheets[title][1], columns)[0]] or visible[:1]
    elif not (titles := [title for title in sheets if title.casefold() == sheet.casefold()]):
        raise InputError(f"{path} has no sheet {sheet!r}; its sheets are {', '.join(map(repr, sheets))}")
    if len(titles) > 1:
        raise InputError(f"{path} has problems on the sheets {', '.join(map(repr, titles))}; choose one with --sheet")
    if not titles:
        return []
    return _records(f"{path}, sheet {titles[0]!r}", sheets[titles[0]][1], columns, strict=False)
