"""JSON and JSON Lines files as records."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from mwplab.corpora.files.columns import Columns, column_key
from mwplab.corpora.files.records import MAX_PROBLEMS, Record, keyed_records, limited, table_records, too_many
from mwplab.runtime.errors import InputError

_MAX_OBJECTS = 10 * MAX_PROBLEMS  # a problem may hold objects of its own
# One more text or row of cells in a list than is allowed, which is seen without building the list.
_TEXT = r'"(?:[^"\\]++|\\.)*+"'
_LONG_LIST = re.compile(rf'\[(?:\s*+(?:{_TEXT}|\[(?:[^][{{"]++|{_TEXT})*+\])\s*+,){{{MAX_PROBLEMS}}}+')
_LONE_SURROGATE = re.compile(r"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..", re.IGNORECASE)


def _values(path: Path, text: str, columns: Columns) -> Iterator[tuple[str, Any]]:
    """The file's top-level values, each with its place. Numbers stay as they were written."""
    objects, layouts = count(), Counter[tuple[str, ...]]()

    def counted(value: dict[str, Any]) -> dict[str, Any]:
        layouts[keys := tuple(value)] += 1
        if next(objects) > _MAX_OBJECTS or (layouts[keys] == MAX_PROBLEMS + 1 and columns.likeness(keys)):
            raise too_many(path)
        return value

    decoder = json.JSONDecoder(
        object_hook=counted, parse_float=str, parse_int=str, parse_constant=lambda _: None, strict=False
    )
    start, end, line, filled = 0, 0, 1, re.compile(r"[^\s\ufeff]")
    try:
        while found := filled.search(text, end):
            start, line = found.start(), line + text.count("\n", start, found.start())
            value, end = decoder.raw_decode(text, start)
            yield f"{path}, line {line}", value
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").lower()
        raise InputError(f"{path}, line {error.lineno}, column {error.colno}: not valid JSON ({cause})") from error
    except RecursionError as error:
        raise InputError(f"{path}, line {line}: the JSON is nested too deeply for a list of problems") from error


def json_records(path: Path, text: str, columns: Columns) -> list[Record]:
    """A list of objects or of texts, bare or under a key; objects by id; one object a line; or a table by pandas."""
    if _LONG_LIST.search(text):
        raise too_many(path)
    items = limited(path, _values(path, _LONE_SURROGATE.sub(lambda found: found[1] or r"\ufffd", text), columns))
    if len(items) == 1:
        rows = _unwrap(path, items[0][1], columns)
        if rows and all(isinstance(row, list) for row in rows):
            cells = (["" if cell is None else str(cell) for cell in row] for row in rows)
            return table_records(str(path), enumerate(cells, start=1), columns)
        items = [(f"{path}, item {number}", row) for number, row in enumerate(limited(path, rows), start=1)]
    if all(isinstance(item, str) for _, item in items):
        return keyed_records(str(path), [(place, {"text": item}) for place, item in items], Columns({"text": "text"}))
    if odd := next((place for place, item in items if not isinstance(item, dict)), None):
        raise InputError(f"{odd} is no object; the problems must be all objects, or all texts")
    return keyed_records(str(path), _logged(items) if columns.verbatim else items, columns)


def _logged(items: list[tuple[str, Any]]) -> list[tuple[str, Any]]:
    """A log of a language model's run, as rows with the problem's own fields and the reply as their prediction.

    lm-evaluation-harness writes a line for each problem and filter, with `doc` and `resps`. Others keep the chat.
    """
    rows = {}
    for place, item in items:
        reply = item.get("resps") or item.get("messages") or item.get("message")
        while isinstance(reply, list) and reply:
            reply = reply[-1] if isinstance(reply[-1], dict) else reply[0]
        if isinstance(reply, dict):
            reply = reply.get("content") if reply.get("role") == "assistant" else None
        if isinstance(reply, str):
            problem = item.get("doc") or item.get("origin")
            row = (problem if isinstance(problem, dict) else item) | {"prediction": reply}
            rows[str(item.get("doc_id", place))] = (place, row)
        else:
            rows[place] = (place, item)
    return list(rows.values())


def _unwrap(path: Path, value: Any, columns: Columns) -> list[Any]:
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    if any(columns.is_needed(key) and isinstance(cell, str) for key, cell in value.items()):
        return [value]
    if isinstance(value.get("columns"), list) and isinstance(value.get("data"), list):
        return [value["columns"], *value["data"]]
    if value and all(isinstance(cell, dict) and columns.likeness(list(cell)) for cell in value.values()):
        return [cell if "id" in map(column_key, cell) else {"id": key} | cell for key, cell in value.items()]
    # A key a column, as pandas writes by default.
    table = {
        k: dict(enumerate(v)) if isinstance(v, list) else v for k, v in value.items() if isinstance(v, list | dict)
    }
    for key, column in table.items():
        if columns.likeness([key]) and all(isinstance(cell, str | None) for cell in column.values()):
            alike = {name: other for name, other in table.items() if other.keys() & column.keys()}
            return [{name: other.get(index) for name, other in alike.items()} for index in limited(path, column)]
    lists = [key for key, cell in value.items() if isinstance(cell, list)]
    lists = [key for key in lists if any(isinstance(item, dict) for item in value[key])] or lists
    if len(lists) > 1:
        raise InputError(f"{path} has lists under both {lists[0]!r} and {lists[1]!r}; save one list of problems a file")
    return list(value[lists[0]]) if lists else [value]
