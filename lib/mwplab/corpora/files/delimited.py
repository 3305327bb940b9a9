"""CSV and TSV files as records."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from mwplab.corpora.files.columns import Columns
from mwplab.corpora.files.decoding import MAX_BYTES, raw_lines
from mwplab.corpora.files.records import TOP, Record, Row, find_header, implied_header, table_records
from mwplab.runtime.errors import InputError

_DELIMITERS = ("\t", ",", ";", "|")
_GUARD = re.compile(r"^'(?=\s*[-=+@])")  # what keeps a spreadsheet from running a cell; see `runtime.cells.inert`


def _rows(text: str, delimiter: str, **options: Any) -> Iterator[Row]:
    csv.field_size_limit(MAX_BYTES)
    reader = csv.reader(raw_lines(text), delimiter=delimiter, skipinitialspace=True, **options)
    line = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield line, [_GUARD.sub("", cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise csv.Error(line) from error


def _tops(text: str) -> dict[str, list[Row]]:
    return {mark: list(islice(_rows(text[:100_000], mark), TOP)) for mark in _DELIMITERS}


def is_table(text: str, columns: Columns) -> bool:
    """Whether a text file is a table, as Excel's "Unicode text" is, and not one problem a line."""
    tops = _tops(text)
    return any(find_header(top, columns)[0] > 1 for top in tops.values()) or bool(implied_header(tops["\t"]))


def delimited_records(path: Path, text: str, columns: Columns) -> list[Record]:
    """The separator is the one that makes the best header."""
    tops = _tops(text)

    def merit(mark: str) -> tuple[float, bool, int]:
        likeness, index = find_header(tops[mark], columns)
        return likeness, bool(implied_header(tops[mark])), len(tops[mark][index][1]) if tops[mark] else 0

    delimiter = max(_DELIMITERS, key=merit)  # with one column this is the tab, so bare commas stay in the text
    # Spaces after a closing quote, as in tables aligned by hand, are harmless.
    tidy = re.sub(rf'(?<!")((?:"")*") +(?=[{delimiter}\n]|\Z)', r"\1", text) if '" ' in text else text
    for attempt in (text, tidy):
        try:
            return table_records(str(path), _rows(attempt, delimiter, strict=True), columns, strict=True)
        except csv.Error as error:
            line = error.args[0]
    if delimiter == "\t":  # such files are often written with no quoting at all
        return table_records(str(path), _rows(text, delimiter, quoting=csv.QUOTE_NONE), columns, strict=True)
    raise InputError(f'{path}, row {line}: a double quote is not closed; inside a quoted cell, write it twice ("")')
