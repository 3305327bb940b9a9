"""A workbook for people to fill in: one sheet of rows, and one of instructions."""

import io
import math
from collections.abc import Mapping, Sequence

from mwplab.languages.detect import detect_language
from mwplab.languages.language import get_language

_NARROW = 13
_LAST_ROW = 1_048_576


def workbook(
    title: str,
    header: Sequence[str],
    lines: Sequence[Sequence[str]],
    instructions: Sequence[str],
    widths: Mapping[str, int],
    choices: Mapping[str, Sequence[str]] | None = None,
) -> bytes:
    """Every cell is text, so that 3/4 never becomes a date. A column in `choices` has a drop-down list."""
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font, NamedStyle
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet, sizes = book.active, [widths.get(name, _NARROW) for name in header]
    sheet.title, sheet.freeze_panes = title, "B2"
    for name, order in (("by its text", 0), ("left to right", 1), ("right to left", 2)):
        alignment = Alignment(wrap_text=True, vertical="top", readingOrder=order)
        book.add_named_style(NamedStyle(name, Font(name="Calibri", size=11), alignment=alignment, number_format="@"))
    styles = [_direction(" ".join(column)) for column in zip(*lines[:50], strict=True)]
    sheet.append(list(header))
    for row, line in enumerate(lines, start=2):
        for column, text in enumerate(line, start=1):
            cell = sheet.cell(row, column, ILLEGAL_CHARACTERS_RE.sub("\ufffd", text) or None)
            cell.style = styles[column - 1]
            if text:
                cell.data_type = "s"  # or text that starts with = would be a formula
        depth = max(math.ceil(len(text) / (0.8 * size)) for text, size in zip(line, sizes, strict=False))
        sheet.row_dimensions[row].height = min(8 + 17 * max(depth, 1), 409)
    for cell, size in zip(sheet[1], sizes, strict=True):
        letter = cell.column_letter
        cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
        sheet.column_dimensions[letter].width, sheet.column_dimensions[letter].number_format = size, "@"
        if listed := (choices or {}).get(cell.value):
            rule = DataValidation(
                type="list", formula1=f'"{",".join(listed)}"', allow_blank=True, sqref=f"{letter}2:{letter}{_LAST_ROW}"
            )
            sheet.add_data_validation(rule)
    sheet.auto_filter.ref = sheet.dimensions
    guide = book.create_sheet("instructions")
    guide.column_dimensions["A"].width = 120
    for instruction in instructions:
        guide.append([instruction])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _direction(text: str) -> str:
    if not text.strip():
        return "by its text"
    return "right to left" if get_language(detect_language(text)).rtl else "left to right"
