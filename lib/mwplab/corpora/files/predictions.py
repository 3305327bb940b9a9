"""What a model elsewhere made of each row."""

from pathlib import Path

from mwplab.corpora.cells import has_decimal_commas, read_cells
from mwplab.corpora.files.columns import Columns
from mwplab.corpora.files.formats import read_records
from mwplab.runtime.errors import InputError


def read_predictions(
    path: str | Path, sheet: str | None = None, encoding: str | None = None
) -> dict[str, dict[str, str]]:
    """By row id, whichever of `equation`, `answer` and `text` the file has columns for. A blank cell is empty."""
    columns = Columns(needed=("equation", "answer", "text"))
    records = [r for r in read_records(Path(path).expanduser(), columns, sheet, encoding) if any(r.cells.values())]
    if not any(record.cells.get("id") for record in records):
        raise InputError(f"{path} has no ids; give it the column id, and one of equation, answer and text")
    predictions: dict[str, dict[str, str]] = {}
    decimal_commas = has_decimal_commas(record.cells.get("answer", "") for record in records)
    for record in records:
        if (identifier := record.cells["id"].removesuffix(".0")) in predictions or not identifier:
            cause = f"{identifier[:40]!r} is repeated" if identifier else "is blank"
            raise InputError(f"{record.place}: the id {cause}; give each row its problem's id, once")
        cells = zip(("text", "equation", "answer"), read_cells(record.cells, decimal_commas), strict=True)
        predictions[identifier] = {role: cell or "" for role, cell in cells if role in record.cells}
    return predictions
