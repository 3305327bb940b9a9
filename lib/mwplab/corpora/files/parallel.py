"""Files whose rows belong together, such as outputs and references."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median_low

import regex

from mwplab.corpora.files.columns import Columns, named, usual_role
from mwplab.corpora.files.formats import read_records
from mwplab.corpora.files.outputs import COPY, OutputColumns, holds_equations, kind_of, system_columns, wording
from mwplab.corpora.files.records import Record, ids_of
from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError
from mwplab.text.limits import MAX_CHARACTERS

_WORD = regex.compile(r"[\p{L}\p{M}]{2}")


def _read(path: Path, columns: Columns, sheet: str | None, encoding: str | None) -> list[Record]:
    # The options are for those of the files that they can apply to.
    columns = replace(columns, chosen={}) if path.suffix.lower() == ".txt" else columns
    return read_records(path, columns, sheet if path.suffix.lower() in (".xlsx", ".xlsm") else None, encoding)


def _text_columns(records: list[Record]) -> list[str]:
    """Numbers and sums are no one's texts."""
    names = dict.fromkeys(name for record in records for name in record.cells)

    def is_text(name: str) -> bool:
        if kind_of(name) in ("text", "predicted", "output"):  # even if the system wrote nothing
            return not holds_equations(name)
        return not usual_role(name) and any(_WORD.search(record.cells.get(name, "")) for record in records)

    return list(filter(is_text, names))


def _with_text(records: list[Record], column: str) -> list[Record]:
    id_column = next((name for record in records for name in record.cells if usual_role(name) == "id"), "")
    roles = {"id": id_column, "text": column}
    return [Record(r.place, {role: normalise(r.cells.get(name, "")) for role, name in roles.items()}) for r in records]


def _references(path: Path, text_column: str | None, sheet: str | None, encoding: str | None) -> list[Record]:
    """The problems' column, unless that holds only the openings of a column such as `gold` or `reference`."""
    records = _read(path, Columns({"text": text_column} if text_column else {}), sheet, encoding)
    whole = [] if text_column else _read(path, OutputColumns(), sheet, encoding)
    for name in (name for name in _text_columns(whole) if kind_of(name) == "gold"):
        pairs = list(zip(_with_text(whole, name), records, strict=False))
        if sum(gold.cells["text"].startswith(own.cells["text"]) for gold, own in pairs) > len(pairs) / 2:
            return _with_text(whole, name)
    return records


def _outputs(
    path: Path, records: list[Record], references: list[Record], chosen: str | None, text_column: str | None
) -> list[Record]:
    """The system's column, and never one that holds the references or their openings."""
    real = sorted(wording(record.cells["text"]) for record in references)

    def copies_gold(name: str) -> bool:
        texts = [wording(record.cells.get(name, "")) for record in records]
        nearest = (real[min(bisect_left(real, text), len(real) - 1)] for text in texts)
        return sum(map(str.startswith, nearest, texts)) >= COPY * len(texts)

    names = _text_columns(records)
    if names == ["text"] or (len(names) == 1 and not chosen and kind_of(names[0]) not in ("gold", "about")):
        return _with_text(records, names[0])
    if text_column and not chosen and (own := named(text_column, names)) and not copies_gold(own[0]):
        chosen = own[0]
    return _with_text(records, system_columns(path, names, copies_gold, chosen)[-1])


def read_scored(
    outputs: Sequence[Path],
    references: Path,
    text_column: str | None = None,
    prediction_column: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    notify: Callable[[str], None] = lambda message: None,
) -> list[list[str]]:
    """The references' texts, and then each system's. A later system's file needn't have the `prediction_column`."""
    real = _references(references, text_column, sheet, encoding)
    read = [_checked(references, real)]
    hint = prediction_column or text_column
    for path in outputs:
        records = _read(path, OutputColumns({"text": hint} if hint else {}), sheet, encoding)
        applies = len(read) == 1 or named(prediction_column or "", _text_columns(records))
        read.append(_checked(path, _outputs(path, records, real, prediction_column if applies else None, text_column)))
    return _aligned([references, *outputs], read, notify)


def _checked(path: Path, records: list[Record]) -> list[Record]:
    for record in records:
        if len(record.cells["text"]) > MAX_CHARACTERS:
            raise InputError(f"{record.place} is over the limit of {MAX_CHARACTERS:,} characters; give one text a row")
    if not any(record.cells["text"] for record in records):
        raise InputError(f"{path} holds no text")
    return records


def _in_order(path: Path, records: list[Record], lead: list[Record], notify: Callable[[str], None]) -> list[str]:
    """A file's texts, in the order of the `lead` file's ids where both have ids."""
    texts = [record.cells["text"] for record in records]
    if not all(any(record.cells.get("id") for record in file) for file in (records, lead)):
        return texts
    own, wanted = dict(zip(ids_of(records), texts, strict=True)), ids_of(lead)
    if unknown := own.keys() - set(wanted):
        notify(f"{path} has ids that the other file lacks, such as {min(unknown)!r}, so it is read row for row")
        return texts
    if len(own) < len(wanted):
        notify(f"{path} lacks {len(wanted) - len(own):,} of the {len(wanted):,} ids; each counts as an empty text")
    return [own.get(identifier, "") for identifier in wanted]


def read_parallel(
    paths: Sequence[Path],
    text_column: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    notify: Callable[[str], None] = lambda message: None,
) -> list[list[str]]:
    """Each file's texts, matched with the first file's."""
    columns = Columns({"text": text_column} if text_column else {})
    return _aligned(paths, [_checked(path, _read(path, columns, sheet, encoding)) for path in paths], notify)


def _aligned(paths: Sequence[Path], read: list[list[Record]], notify: Callable[[str], None]) -> list[list[str]]:
    """By id, or else row for row. A blank row is an empty text, unless the files match only without blank rows."""
    files = [_in_order(path, records, read[0], notify) for path, records in zip(paths, read, strict=True)]
    filled = [[text for text in texts if text] for texts in files]
    needed = max(max(index for index, text in enumerate(texts, 1) if text) for texts in files)
    if all(len(texts) >= needed for texts in files):
        rows = [row for row in zip(*files, strict=False) if any(row)]
        if len({len(texts) for texts in filled}) == 1 and len(rows) > len(filled[0]):
            raise InputError(f"{paths[0]} and {paths[1]} have blank rows in different places; make them agree")
        return [list(texts) for texts in zip(*rows, strict=True)]
    for path, texts in zip(paths, filled, strict=True):
        if len(texts) != len(filled[0]):
            raise InputError(
                f"{paths[0]} has {len(filled[0]):,} texts but {path} has {len(texts):,};"
                " give one row for each, blank where there is no text"
            )
    return filled


def misplaced(outputs: Sequence[str], references: Sequence[str]) -> int:
    """How many outputs start as another row's reference does, and not as their own: a sign of two orders."""
    length = max(3, median_low(map(len, references)) // 8)  # half of an opening
    starts = {reference[:length] for reference in references}
    return sum(a[:length] in starts and a[:length] != b[:length] for a, b in zip(outputs, references, strict=True))
