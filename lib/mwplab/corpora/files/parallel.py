"""Files whose rows belong together, such as outputs and references."""

from collections.abc import Sequence
from pathlib import Path

from mwplab.corpora.files.columns import Columns
from mwplab.corpora.readers import read_records
from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError
from mwplab.text.limits import MAX_CHARACTERS


def _texts(path: Path, text_column: str | None, sheet: str | None, encoding: str | None) -> list[str]:
    # The options are for those of the files that they can apply to.
    columns = Columns({"text": text_column} if text_column and path.suffix.lower() != ".txt" else {})
    records = read_records(path, columns, sheet if path.suffix.lower() in (".xlsx", ".xlsm") else None, encoding)
    for record in records:
        if len(record.cells["text"]) > MAX_CHARACTERS:
            raise InputError(f"{record.place} is over the limit of {MAX_CHARACTERS:,} characters; give one text a row")
    texts = [normalise(record.cells["text"]) for record in records]
    if not any(texts):
        raise InputError(f"{path} holds no text")
    return texts


def read_parallel(
    paths: Sequence[Path], text_column: str | None = None, sheet: str | None = None, encoding: str | None = None
) -> list[list[str]]:
    """Each file's texts, row for row. A blank row is an empty text, unless the files match only without blank rows."""
    files = [_texts(path, text_column, sheet, encoding) for path in paths]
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
