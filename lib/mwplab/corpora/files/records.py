"""JSON, JSON Lines and XML files as records."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from mwplab.corpora.files.columns import Columns, column_key
from mwplab.runtime.errors import InputError


@dataclass(frozen=True)
class Record:
    """One problem's cells by role (text, equation, answer, id, language), and where a person finds it."""

    place: str
    cells: dict[str, str]


def _records(path: Path, rows: list[tuple[str, dict[str, Any]]], columns: Columns) -> list[Record]:
    layouts: dict[tuple[str, ...], dict[str, list[str]]] = {}
    spellings = {name.strip().casefold(): name for _, row in reversed(rows) for name in row}
    records = []
    for place, row in rows:
        # Keys may be missing from some rows, and differ in case between them.
        if tuple(row) not in layouts:
            own = {name.strip().casefold(): name for name in row}
            layouts[tuple(row)] = columns.resolve(str(path), list((spellings | own).values()))
        cells = {role: [_cell(row.get(n), place, n) for n in names] for role, names in layouts[tuple(row)].items()}
        records.append(Record(place, {role: " ".join(parts) for role, parts in cells.items()}))
    return records


def _cell(value: Any, place: str, name: str) -> str:
    parts = [] if value is None else value if isinstance(value, list) else [value]
    if not all(isinstance(part, str) for part in parts):
        raise InputError(f"{place}: {name!r} must be text or a number")
    return re.sub("[\ud800-\udfff]", "\ufffd", (" " if column_key(name) == "text" else "; ").join(parts))


def _json_values(path: Path, text: str) -> list[tuple[int, Any]]:
    """The file's top-level values, each with its line. Numbers stay as they were written."""
    decoder = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None, strict=False)
    values, position, line = [], 0, 1
    blank = re.compile(r"[\s\ufeff]*")
    try:
        while (start := blank.match(text, position).end()) < len(text):  # type: ignore[union-attr]
            line += text.count("\n", position, start)
            value, position = decoder.raw_decode(text, start)
            values.append((line, value))
            line += text.count("\n", start, position)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").lower()
        raise InputError(f"{path}, line {error.lineno}, column {error.colno}: not valid JSON ({cause})") from error
    except RecursionError as error:
        raise InputError(f"{path}, line {line}: the JSON is nested too deeply for a list of problems") from error
    return values


def json_records(path: Path, text: str, columns: Columns) -> list[Record]:
    """A list of objects or of texts, bare or under a key; objects by id; or one object a line."""
    values = _json_values(path, text)
    items = [(f"{path}, line {line}", value) for line, value in values]
    if len(values) == 1:
        items = [(f"{path}, item {n}", item) for n, item in enumerate(_unwrap(path, values[0][1], columns), start=1)]
    rows = []
    for place, item in items:
        if not isinstance(item, dict | str):
            raise InputError(f"{place}: a problem must be an object or a text")
        rows.append((place, item))
    if all(isinstance(item, str) for _, item in rows):
        return [Record(place, {"text": _cell(item, place, "text")}) for place, item in rows]
    if bare := next((place for place, item in rows if isinstance(item, str)), None):
        raise InputError(f"{bare} is no object, as the other problems are")
    return _records(path, [(place, item) for place, item in rows if isinstance(item, dict)], columns)


def _unwrap(path: Path, value: Any, columns: Columns) -> list[Any]:
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    if any(columns.is_text(key) and isinstance(cell, str) for key, cell in value.items()):
        return [value]
    lists = [key for key, cell in value.items() if isinstance(cell, list)]
    lists = [key for key in lists if any(isinstance(item, dict) for item in value[key])] or lists
    if len(lists) > 1:
        raise InputError(f"{path} has lists under both {lists[0]!r} and {lists[1]!r}; save one list of problems a file")
    if lists:
        return list(value[lists[0]])
    if value and all(isinstance(cell, dict) and columns.likeness(list(cell)) for cell in value.values()):
        return [cell if "id" in map(column_key, cell) else {"id": key} | cell for key, cell in value.items()]
    return [value]


def _tag(name: str) -> str:
    return name.rpartition("}")[2]


def xml_records(path: Path, text: str, columns: Columns) -> list[Record]:
    """ASDiv's layout, and others like it: an element a problem, with its fields as children or attributes."""
    try:
        root: Element = ElementTree.fromstring(re.sub(r"^\s*<\?xml[^>]*\?>", "", text))
    except ParseError as error:
        raise InputError(f"{path}, line {error.position[0]}: not valid XML ({str(error).split(':')[0]})") from error
    except DefusedXmlException as error:
        raise InputError(f"{path} defines XML entities, which are not read; write their text in place") from error
    fields = [e for e in root.iter() if columns.is_text(_tag(e.tag)) and (e.text or "").strip()]
    if not fields:
        raise columns.no_text(str(path), list(dict.fromkeys(_tag(element.tag) for element in root.iter())))
    parent = next((element for element in root.iter() if fields[0] in element), root)
    # In <problems><problem>text</problem>…</problems> the fields are the records.
    listed = parent is fields[0] or len(parent.findall(fields[0].tag)) > 1
    rows = []
    for number, element in enumerate(root.iter(fields[0].tag if listed else parent.tag), start=1):
        cells = {_tag(child.tag): "".join(child.itertext()) for child in ([element] if listed else element)}
        rows.append((f"{path}, problem {number}", {_tag(key): cell for key, cell in element.items()} | cells))
    return _records(path, rows, columns)
