"""A worksheet as a file. In each format, a problem's text stays text."""

import json
import shutil
from base64 import b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from mwplab.equations.tree import format_value
from mwplab.runtime.cells import excel_csv
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import write_atomic
from mwplab.runtime.paths import cache_dir
from mwplab.tutor import fonts
from mwplab.tutor.layout import credit, in_digits, layout, step_line
from mwplab.tutor.sheet import Item, Tell, Worksheet
from mwplab.tutor.working import working

_TEMPLATES = Path(__file__).with_name("templates")
_JINJA = Environment(
    loader=FileSystemLoader(_TEMPLATES),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


def _record(item: Item, sheet: Worksheet) -> dict[str, Any]:
    def told(code: str) -> dict[str, Any]:
        worked = working(item, code)
        lines = [item.texts[code], worked.answer, *(step_line(*step) for step in worked.steps)]
        text, answer, *steps = (in_digits(line, code, sheet) for line in lines)
        return {"language": code, "text": text, "answer_text": answer, "steps": steps}

    first, *others = map(told, item.texts)
    return {
        **first,
        **{f"also_{key}": value for other in others for key, value in other.items()},
        "equation": item.equation,
        "answer": _plain_answer(item),
        "solver_key": item.solved,
        "source": item.source,
        "id": item.id,
        "credit": credit(item),
        "skill": item.story and item.story.skill,
        "topic": item.story and item.story.topic,
        "doubt": item.doubt,
    }


def _plain_answer(item: Item) -> int | float | str | None:
    if item.answer is None:
        return item.written_answer
    if item.answer.denominator == 1:
        return int(item.answer)
    return float(item.answer) if abs(item.answer) < 10**300 else format_value(item.answer)


def to_records(sheet: Worksheet) -> list[dict[str, Any]]:
    """One record a problem, version after version. `equation` and `answer` always have the digits 0 to 9."""
    return [
        {"number": number, **_record(item, sheet), "version": version}
        for version, items in enumerate(sheet.versions, 1)
        for number, item in enumerate(items, 1)
    ]


def to_json(sheet: Worksheet) -> str:
    return json.dumps(to_records(sheet), ensure_ascii=False, indent=2) + "\n"


def to_csv(sheet: Worksheet) -> str:
    records = to_records(sheet)
    rows = [["\n".join(cell) if isinstance(cell, list) else cell for cell in record.values()] for record in records]
    return excel_csv([list(records[0]), *rows])


def to_text(sheet: Worksheet) -> str:
    return _JINJA.get_template("worksheet.txt").render(layout(sheet))


def to_html(sheet: Worksheet) -> str:
    """One file that holds its fonts, with no scripts and no links."""
    pages = layout(sheet)
    held = {name: file and b64encode(file.read_bytes()).decode() for name, file in fonts.families(str(pages)).items()}
    return _JINJA.get_template("worksheet.html").render(pages, fonts=held)


def to_pdf(sheet: Worksheet) -> bytes:
    """As PDF/A, for which Typst refuses a letter that no font has instead of drawing a box."""
    import typst

    pages = layout(sheet)
    inputs = {"sheet": json.dumps(pages | {"fonts": list(fonts.families(str(pages)))})}
    try:
        return typst.compile(
            _TEMPLATES / "worksheet.typ", font_paths=[fonts.FOLDER], sys_inputs=inputs, pdf_standards="a-2b"
        )
    except typst.TypstError as error:
        mend = fonts.advice(error.message) or "take that character out"
        raise InputError(f"can't make the PDF ({error.message}); {mend}, or save as .html or .docx") from error


def to_docx(sheet: Worksheet) -> bytes:
    from mwplab.tutor.word import word_file  # python-docx is slow to import

    return word_file(layout(sheet))


FORMATS: dict[str, Callable[[Worksheet], str | bytes]] = {
    ".pdf": to_pdf,
    ".docx": to_docx,
    ".html": to_html,
    ".htm": to_html,
    ".csv": to_csv,
    ".json": to_json,
    ".txt": to_text,
}


def check_destination(path: Path, sources: Sequence[Path | None] = ()) -> None:
    if path.suffix.lower() not in FORMATS:
        raise InputError(f"can't write {path}: end its name with .pdf, .docx, .html, .csv, .json or .txt")
    if path.is_dir():
        raise InputError(f"{path} is a folder; name a file")
    if path.exists() and any(source and source.exists() and path.samefile(source) for source in sources):
        raise InputError(f"the worksheet would overwrite your own {path}; give it another name")


def _receipt(content: bytes) -> Path:
    """An empty file, by which we know a sheet that is still as we wrote it."""
    return cache_dir() / "sheets" / sha256(content).hexdigest()


def _keep_if_edited(path: Path, new: bytes, tell: Tell) -> None:
    if path.is_file() and (old := path.read_bytes()) != new and not _receipt(old).exists():
        names = (path.with_stem(f"{path.stem}-yours{f'-{n}' * (n > 1)}") for n in count(1))
        kept = shutil.copy2(path, next(name for name in names if not name.exists()))
        tell(f"{path} was not as mwplab wrote it, so your version is kept as {kept}")


def save(sheet: Worksheet, path: Path, tell: Tell = lambda _: None) -> None:
    """In the format that the file's name ends with. A file there that someone has edited is kept under a new name."""
    check_destination(path)
    draw = FORMATS[path.suffix.lower()]
    drawn = draw(sheet)
    content = drawn.encode(errors="replace") if isinstance(drawn, str) else drawn
    try:
        _keep_if_edited(path, content, tell)
        write_atomic(path, content)
    except OSError as error:
        raise InputError(f"can't write {path} ({error.strerror}); choose another place") from error
    with suppress(OSError):  # with no receipt, the file is only kept needlessly
        write_atomic(_receipt(content), b"")
    if draw in (to_html, to_docx) and (advice := fonts.advice(to_text(sheet))):
        tell(f"{path} relies on the reader's own fonts; if its letters don't show, {advice}")
