"""XML files as records."""

import io
import re
from collections import Counter
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from mwplab.corpora.files.columns import Columns
from mwplab.corpora.files.records import MAX_PROBLEMS, Record, keyed_records, too_many
from mwplab.runtime.errors import InputError

_MAX_DEPTH = 100
_MAX_ELEMENTS = 10 * MAX_PROBLEMS


def _tag(name: str) -> str:
    return name.rpartition("}")[2]


def _root(path: Path, text: str, columns: Columns) -> Element:
    depth, seen = 0, Counter[str]()
    events = ElementTree.iterparse(io.StringIO(re.sub(r"^\s*<\?xml[^>]*\?>", "", text)), events=("start", "end"))
    try:
        for number, (event, element) in enumerate(events):
            if (depth := depth + (1 if event == "start" else -1)) > _MAX_DEPTH:
                raise InputError(f"{path}: the XML is nested too deeply, over the limit of {_MAX_DEPTH}; flatten it")
            seen[element.tag] += event == "start"
            if number > 2 * _MAX_ELEMENTS or (
                seen[element.tag] == MAX_PROBLEMS + 1 and columns.is_needed(_tag(element.tag))
            ):
                raise too_many(path)
    except ParseError as error:
        raise InputError(f"{path}, line {error.position[0]}: not valid XML ({str(error).split(':')[0]})") from error
    except DefusedXmlException as error:
        raise InputError(f"{path} defines XML entities, which are not read; write their text in place") from error
    return element


def xml_records(path: Path, text: str, columns: Columns) -> list[Record]:
    """ASDiv's layout, and others like it: an element a problem, with its fields as children or attributes."""
    root = _root(path, text, columns)
    texts = (e for last in (False, True) for e in root.iter() if columns.is_needed(_tag(e.tag), last))
    first = next((element for element in texts if (element.text or "").strip()), None)
    if first is None:
        raise columns.missing(str(path), list(dict.fromkeys(_tag(element.tag) for element in root.iter())))
    parent = next((element for element in root.iter() if first in element), root)
    # In <problems><problem>text</problem>…</problems> the fields are the records.
    listed = parent is first or len(parent.findall(first.tag)) > 1
    rows = []
    for number, element in enumerate(root.iter(first.tag if listed else parent.tag), start=1):
        cells = {_tag(child.tag): "".join(child.itertext()) for child in ([element] if listed else element)}
        rows.append((f"{path}, problem {number}", {_tag(key): cell for key, cell in element.items()} | cells))
    return keyed_records(str(path), rows, columns)
