"""xlsx workbooks as records."""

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
from mwplab.corpora.files.records import TOP, Record, Row, find_header, table_records
from mwplab.runtime.errors import InputError

_MAX_CELLS = 5_000_000
# What a cell is read as when it has lost its value. Like a spreadsheet's own errors, each starts with #.
DATE, UNSAVED = "#DATE ", "#UNSAVED "


def _shown(cell: Any) -> str:
    """What the spreadsheet shows, with none of its rounding."""
    value = cell.value
    if isinstance(value, datetime.date):
        return DATE + str(value).removesuffix(" 00:00:00")
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value.minute:02d}"
    if type(value) in (int, float) and re.search(r'(?<![\\"])%', cell.number_format or ""):
        return f"{Decimal(f'{100 * value:.15g}'):f}%"
    return f"{Decimal(f'{value:.15g}'):f}" if isinstance(value, float) else "" if value is None else str(value)


def _open(content: bytes, formulas: bool) -> Any:
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=not formulas)
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs state them wrongly
    return book


def _saved_rows(content: bytes, title: str) -> Iterator[tuple[int, Any]]:
    """The values that formulas last had. The workbook is read this second time only if it has a formula."""
    yield from enumerate(_open(content, formulas=False)[title].iter_rows(), start=1)


def _rows(content: bytes, sheet: Any, sums: set[int]) -> Iterator[Row]:
    """In the columns `sums`, a formula of numbers alone is an equation that was typed as `=7+5`."""
    saved, count = _saved_rows(content, sheet.title), 0
    for number, cells in enumerate(sheet.iter_rows(), start=1):
        if (count := count + len(cells) + 1) > _MAX_CELLS:
            raise OverflowError(f"it has over {_MAX_CELLS:,} cells")
        texts = list(map(_shown, cells))
        if formulas := [at for at, cell in enumerate(cells) if cell.data_type == "f"]:
            values = next(row for own, row in saved if own == number)
            for at in formulas:
                value, plain = _shown(values[at]), not re.search("[A-Za-z]", texts[at])
                texts[at] = texts[at][1:] if plain and (at in sums or not value) else value or UNSAVED + texts[at]
        if any(text.strip() for text in texts):
            yield number, texts


def _records(path: Path, content: bytes, columns: Columns, wanted: str | None) -> list[Record]:
    if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(content)).infolist()) > 3 * MAX_BYTES:
        raise OverflowError(f"it unpacks to over {3 * MAX_BYTES >> 20} MB")
    book = _open(content, formulas=True)
    tops = {sheet.title: list(islice(_rows(content, sheet, set()), TOP)) for sheet in book.worksheets}
    if wanted is None:
        visible = [title for title, top in tops.items() if top and book[title].sheet_state == "visible"]
        likeness = {title: find_header(tops[title], columns)[0] for title in visible}
        titles = [title for title in visible if likeness[title] >= 1] or sorted(visible, key=lambda t: -likeness[t])[:1]
    elif not (titles := [title for title in tops if title.casefold() == wanted.casefold()]):
        raise InputError(f"{path} has no sheet {wanted!r}; its sheets are {', '.join(map(repr, tops))}")
    if len(titles) > 1:
        raise InputError(f"{path} has problems on the sheets {', '.join(map(repr, titles))}; choose one with --sheet")
    if not titles or not (top := tops[titles[0]]):
        return []
    equation = Columns(columns.chosen, needed=("equation",))
    sums = {at for at, name in enumerate(top[find_header(top, columns)[1]][1]) if equation.is_needed(name)}
    return table_records(f"{path}, sheet {titles[0]!r}", _rows(content, book[titles[0]], sums), columns)


def xlsx_records(path: Path, content: bytes, columns: Columns, sheet: str | None) -> list[Record]:
    """The sheet that is named, or else the only visible one with a column of problems."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which we don't read
            records = _records(path, content, columns, sheet)
    except InputError:
        raise
    except OverflowError as error:
        raise InputError(f"{path} is past the limit: {error}; split it up") from error
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise InputError(f"{path} is no readable xlsx workbook; save it again as .xlsx or CSV") from error
    for record in records:
        if role := next((role for role, cell in record.cells.items() if cell.startswith(UNSAVED)), None):
            raise InputError(f"{record.place}: the {role} is a formula with no saved value; open and save the file")
    return records
