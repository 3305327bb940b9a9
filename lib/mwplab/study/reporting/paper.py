"""A profile's paper: `paper.typ` in its reports' folder, which reads its figures from the results.csv beside it."""

from pathlib import Path

from mwplab.runtime.errors import InputError
from mwplab.runtime.files import write_atomic
from mwplab.tutor import fonts


def build_paper(reports: Path) -> None:
    """Write paper.pdf, if there is a source. A missing figure, or one that belies its claim, is an error."""
    source = reports / "paper.typ"
    if not source.exists():
        return
    import typst

    try:
        pdf = typst.compile(source, font_paths=[fonts.FOLDER], ignore_system_fonts=True, pdf_standards="a-2b")
    except typst.TypstError as error:
        raise InputError(f"{source.name} can't be built: {error.message}") from error
    write_atomic(source.with_suffix(".pdf"), pdf)
