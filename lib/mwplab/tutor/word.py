"""A worksheet as a Word file, which a tutor can edit. It holds its fonts, and each run of text names its script's."""

import io
from pathlib import Path
from typing import Any

import docx
import regex
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import OxmlElement
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm

from mwplab.tutor import fonts
from mwplab.tutor.direction import LEFT_TO_RIGHT, RIGHT_TO_LEFT
from mwplab.tutor.layout import Line

_WIDTH, _MARGIN, _NUMBER_WIDTH = 210, 15, 12  # millimetres
_NOT_IN_XML = regex.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\p{Cs}\ufffe\uffff]")
_MARKS = {LEFT_TO_RIGHT: "Latn", RIGHT_TO_LEFT: "Arab"}  # each starts a run, as a letter of that script would
_FONT_TYPE = "application/vnd.openxmlformats-officedocument.obfuscatedFont"
# Word wants a font's first 32 bytes masked with a key. This one reads the same in either byte order.
_FONT_KEY, _MASK = "{55555555-5555-5555-5555-555555555555}", 0x55


def _element(tag: str, **attributes: str) -> Any:
    return OxmlElement(f"w:{tag}", {qn(f"w:{name}"): value for name, value in attributes.items()})


def _runs(line: Line) -> list[tuple[str, bool]]:
    """The text cut where its script changes, each piece with whether it runs from right to left."""
    runs, current = [("", line["direction"] == "rtl")], None
    for character in _NOT_IN_XML.sub("", line["text"]):
        script = _MARKS.get(character) or fonts.script_of(character)
        if script not in (None, current) and not character.isdigit():
            runs.append(("", script in ("Arab", "Hebr")))
            current = script
        runs[-1] = (runs[-1][0] + character, runs[-1][1])
    return [run for run in runs if run[0]]


def _write(parent: Any, line: Line, size: float = 12, style: str | None = None, before: int = 0) -> Any:
    paragraph = parent.add_paragraph(style=style)
    if line["direction"] == "rtl":
        paragraph._p.get_or_add_pPr().append(_element("bidi"))
    paragraph.paragraph_format.space_before, paragraph.paragraph_format.space_after = Mm(before), Mm(1)
    for text, rtl in _runs(line):
        run, family = paragraph.add_run(text), next(iter(fonts.families(text) or fonts.families(line["text"])), "Arial")
        # Word calls Indic and Arabic letters "complex script", and sets their font and size apart from the rest.
        run._r.get_or_add_rPr().extend(
            [
                _element("rFonts", ascii="Arial", hAnsi="Arial", cs=family, eastAsia=family),
                *(_element(tag, val=str(int(2 * size))) for tag in ("sz", "szCs")),
                _element("rtl", val=str(int(rtl))),
                _element("lang", bidi=line["language"], eastAsia="zh-CN"),
            ]
        )
    return paragraph


def _rows(document: Any, page: dict[str, Any], blank: Line) -> None:
    """A row a problem, which is never split between two pages."""
    columns, size = len(page["rows"][0]["columns"]), 12 if page["kind"] == "problems" else 11
    table = document.add_table(0, 1 + columns)
    table.autofit, table.table_direction = False, blank["direction"] == "rtl"
    for index, column in enumerate(table.columns):
        column.width = Mm((_WIDTH - 2 * _MARGIN - _NUMBER_WIDTH) / columns if index else _NUMBER_WIDTH)
    for content in page["rows"]:
        row = table.add_row()
        row._tr.get_or_add_trPr().append(_element("cantSplit"))
        number = [blank | {"text": f"{content['number']}."}]
        for cell, lines in zip(row.cells, [number, *content["columns"]], strict=True):
            cell._tc.clear_content()
            for place, line in enumerate(lines):
                _write(cell, line, size, before=0 if place else 3)
        if page["kind"] == "problems":  # the space above the answer is the room to work
            _write(cell, blank, 11, before=14).alignment = WD_ALIGN_PARAGRAPH.RIGHT


def _embed(document: Any, files: dict[str, Path]) -> None:
    table = document.part.part_related_by(RELATIONSHIP_TYPE.FONT_TABLE)
    entries = ""
    for family, file in files.items():
        content = file.read_bytes()
        masked = bytes(byte ^ _MASK for byte in content[:32]) + content[32:]
        part = Part(PackURI(f"/word/fonts/{file.stem}.odttf"), _FONT_TYPE, masked, table.package)
        link = table.relate_to(part, RELATIONSHIP_TYPE.FONT)
        entries += f'<w:font w:name="{family}"><w:embedRegular r:id="{link}" w:fontKey="{_FONT_KEY}"/></w:font>'
    table._blob = f"<w:fonts {nsdecls('w', 'r')}>{entries}</w:fonts>".encode()
    document.settings.element.find(qn("w:zoom")).addnext(_element("embedTrueTypeFonts"))


def word_file(layout: dict[str, Any]) -> bytes:
    document, title = docx.Document(), layout["title"]
    document.core_properties.author, document.core_properties.comments = "mwplab", ""
    section = document.sections[0]
    section.page_width, section.page_height = Mm(_WIDTH), Mm(297)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Mm(_MARGIN)
    pupil = title | {"text": f"{layout['name']}: {'_' * 26}    {layout['date']}: {'_' * 12}"}
    for index, page in enumerate(layout["pages"]):
        heading = _write(document, title | {"text": page["heading"]}, 17, "Heading 1")
        heading.paragraph_format.page_break_before = index > 0
        above = {"problems": [pupil], "key": layout["warning"]}.get(page["kind"], [])
        for line in [title | {"text": page["label"]}] * bool(page["label"]) + above:
            _write(document, line, before=3)
        _rows(document, page, title | {"text": f"{layout['answer']}: {'_' * 16}"})
        for line in page["footer"]:
            _write(document, line, 8.5, before=2)
    _embed(document, {family: file for family, file in fonts.families(str(layout)).items() if file})
    document.save(out := io.BytesIO())
    return out.getvalue()
