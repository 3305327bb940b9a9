"""Reading a user's problems from CSV, TSV, xlsx, JSON, parquet, XML or plain lines. See docs/own-corpus.md."""

from pathlib import Path

from mwplab.corpora.cells import has_decimal_commas, read_cells, read_parts, read_relevant
from mwplab.corpora.files.columns import Columns
from mwplab.corpora.files.decoding import read_lines
from mwplab.corpora.files.formats import read_records
from mwplab.corpora.files.records import Record, ids_of
from mwplab.corpora.problem import Problem
from mwplab.languages.detect import detect_languages
from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError
from mwplab.runtime.progress import progress
from mwplab.text.limits import check_problem


def read_problems(
    path: str | Path,
    language: str | None = None,
    *,
    text_column: str | None = None,
    equation_column: str | None = None,
    answer_column: str | None = None,
    equations: str | Path | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    corpus: str = "user",
    keep_outsize: bool = False,
) -> list[Problem]:
    """Every row that isn't blank, faulty ones included: listing those is the audit's job.

    `equations` is a parallel file, an equation a line. A problem's id is that in the file's id column, or else its
    position from 1. Each row's language is detected, unless `language` or a column gives it. A problem past
    `text.limits` is refused, unless `keep_outsize` is set.
    """
    path = Path(path).expanduser()
    named = {"text": text_column, "equation": equation_column, "answer": answer_column}
    records = read_records(path, Columns({role: name for role, name in named.items() if name}), sheet, encoding)
    if equations is not None:
        records = _paired(path, records, Path(equations).expanduser(), encoding)
    records = [record for record in records if record.filled]
    if not records:
        raise InputError(f"{path} holds no problems")
    untold = [] if language else [record.cells["text"] for record in records if not record.cells.get("language")]
    given = language and get_language(language).code
    detected = iter(detect_languages(progress(untold, "telling languages")))
    decimal_commas = has_decimal_commas([record.cells.get("answer", "") for record in records])
    problems = []
    for record, identifier in zip(progress(records, "reading"), ids_of(records), strict=True):
        try:
            text, equation, answer = read_cells(record.cells, decimal_commas)
            own = get_language(given or record.cells.get("language") or next(detected)).code
            if not keep_outsize:
                check_problem(text, own)
        except InputError as error:
            raise InputError(f"{record.place}: {error}") from error
        relevant = read_relevant(record.cells.get("relevant", ""))
        problems.append(Problem(identifier, text, own, corpus, equation, answer, relevant))
    if parts := read_parts([record.cells.get("split", "") for record in records]):
        return [problem.in_part(part) for problem, part in zip(problems, parts, strict=True)]
    return problems


def _paired(path: Path, records: list[Record], equations: Path, encoding: str | None) -> list[Record]:
    """Line for line if the files are equally long, where a blank means no equation; else leaving out blank lines."""
    lines = read_lines(equations, encoding)
    filled, written = [record for record in records if record.filled], [line for line in lines if line]
    if len(filled) == len(written):
        pairs = list(zip(records, lines, strict=False))
        orphan = next((record for record, line in pairs if line and not record.filled), None)
        if orphan and len(records) == len(lines) and any(record.filled and not line for record, line in pairs):
            raise InputError(f"{orphan.place} is blank and its line in {equations} is not; make the blank lines agree")
        records, lines = filled, written
    else:
        while len(lines) > len(records) and not lines[-1]:
            lines.pop()
        while len(records) > len(lines) and not records[-1].filled:
            records = records[:-1]
    if len(records) != len(lines):
        raise InputError(
            f"{path} has {len(filled):,} problems but {equations} has {len(written):,} equations;"
            " give one line for each problem, blank where it has no equation"
        )
    return [Record(r.place, r.cells | {"equation": line}) for r, line in zip(records, lines, strict=True)]
