"""CSV that a spreadsheet opens as it was written."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Any

_SIGNED_FIGURE = re.compile(r"[+-][\d.,%() –]*")


def inert(cell: Any) -> Any:
    """With an apostrophe before text that a spreadsheet would run as a formula. A signed figure is harmless."""
    if not isinstance(cell, str) or _SIGNED_FIGURE.fullmatch(cell):
        return cell
    return f"'{cell}" if cell.startswith(("\t", "\r")) or cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def excel_csv(rows: Iterable[Iterable[Any]]) -> str:
    """Inert cells after a byte-order mark, without which Excel garbles every script but Latin."""
    out = io.StringIO()
    csv.writer(out).writerows(map(inert, row) for row in rows)
    return "\ufeff" + out.getvalue()
