"""Choosing the reader for a file."""

import re
from pathlib import Path

from mwplab.corpora.files.columns import Columns
from mwplab.corpora.files.decoding import decode, read_bytes, split_lines
from mwplab.corpora.files.delimited import delimited_records, is_table
from mwplab.corpora.files.json_files import json_records
from mwplab.corpora.files.parquet_files import parquet_records
from mwplab.corpora.files.records import Record
from mwplab.corpora.files.spreadsheets import xlsx_records
from mwplab.corpora.files.xml_files import xml_records
from mwplab.runtime.errors import InputError

_OTHER_FORMATS = {".xls", ".ods", ".doc", ".docx", ".odt", ".pdf", ".numbers", ".gz", ".zip", ".rtf"}
_XML_ENCODING = re.compile(rb"""<\?xml[^>]{0,60}encoding=["'](?!utf)([\w-]+)""", re.IGNORECASE)


def read_records(path: Path, columns: Columns, sheet: str | None = None, encoding: str | None = None) -> list[Record]:
    """The file's rows, in whichever format it has."""
    content, suffix = read_bytes(path), path.suffix.lower()
    if suffix in _OTHER_FORMATS or content.startswith((b"\xd0\xcf\x11\xe0", b"%PDF-")):
        raise InputError(f"{path} is in a format that isn't read, or has a password; save it as xlsx, CSV or text")
    if content.startswith(b"PK\x03\x04") or suffix in (".xlsx", ".xlsm"):
        return xlsx_records(path, content, columns, sheet)
    if sheet is not None:
        raise InputError(f"{path} is no xlsx workbook, so it has no sheets; leave out --sheet")
    if content.startswith(b"PAR1") or suffix == ".parquet":
        return parquet_records(path, content, columns)
    declared = _XML_ENCODING.match(content)
    text = decode(content, path, encoding or (declared[1].decode() if declared else None))
    if not text or text.isspace():
        return []
    if suffix in (".json", ".jsonl", ".ndjson") or re.match(r'\s*(\[\s*)?\{\s*"', text):
        return json_records(path, text, columns)
    if suffix == ".xml" or re.match(r"\s*<\?xml", text):
        return xml_records(path, text, columns)
    if suffix in (".csv", ".tsv", ".tab") or columns.need_a_header or is_table(text, columns):
        return delimited_records(path, text, columns)
    return [Record(f"{path}, line {n}", {"text": line}) for n, line in enumerate(split_lines(path, text), start=1)]
