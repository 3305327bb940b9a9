"""Parquet files, the Hugging Face hub's format, as records."""

import io
from pathlib import Path
from typing import Any

from mwplab.corpora.files.columns import Columns
from mwplab.corpora.files.decoding import MAX_BYTES
from mwplab.corpora.files.records import MAX_PROBLEMS, Record, keyed_records, too_many
from mwplab.runtime.errors import InputError


def _written(value: Any) -> Any:
    """As JSON's reader gives it, with numbers as text."""
    if isinstance(value, list):
        return list(map(_written, value))
    return value if value is None or isinstance(value, dict) else str(value)


def parquet_records(path: Path, content: bytes, columns: Columns) -> list[Record]:
    import pyarrow
    import pyarrow.parquet

    try:
        file = pyarrow.parquet.ParquetFile(io.BytesIO(content))
        if file.metadata.num_rows > MAX_PROBLEMS:
            raise too_many(path)
        if sum(file.metadata.row_group(n).total_byte_size for n in range(file.num_row_groups)) > 3 * MAX_BYTES:
            raise InputError(f"{path} unpacks to over the limit of {3 * MAX_BYTES >> 20} MB; split it up")
        rows = file.read().to_pylist()
    except (pyarrow.ArrowException, OSError, UnicodeDecodeError) as error:
        raise InputError(f"{path} is no readable parquet file; download or save it again") from error
    cells = ({name: _written(value) for name, value in row.items()} for row in rows)
    return keyed_records(str(path), [(f"{path}, row {n}", row) for n, row in enumerate(cells, start=1)], columns)
