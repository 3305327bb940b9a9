"""Files whose rows belong together, such as outputs and references."""

from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median_low

from mwplab.corpora.files.columns import Columns
from mwplab.corpora.files.formats import read_records
from mwplab.corpora.files.records import Record, ids_of
from mwplab.runtime.errors import InputError
from mwplab.text.limits import MAX_CHARACTERS


def _records(path: Path, text_column: str | None, sheet: str | None, encoding: str | None) -> list[Record]:
    # The options are for those of the files that they can apply to.
    columns = Columns({"text": text_column} if text_column and path.suffix.lower() != ".txt" else {})
    records = read_records(path, columns, sheet if path.suffix.lower() in (".xlsx", ".xlsm") else None, encoding)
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
    lead: int = 0,
    notify: Callable[[str], None] = lambda message: None,
) -> list[list[str]]:
    """Each file's texts, matched with those of file number `lead` by id, or else row for row.

    A blank row is an empty text, unless the files match only without blank rows.
    """
    read = [_records(path, text_column, sheet, encoding) for path in paths]
    files = [_in_order(path, records, read[lead], notify) for path, records in zip(paths, read, strict=True)]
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
