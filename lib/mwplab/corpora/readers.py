"""Reading a user's problems from CSV, TSV, xlsx, JSON, JSON Lines, XML or plain lines. See docs/own-corpus.md."""

import re
from collections import Counter
from pathlib import Path

from mwplab.corpora.files.columns import Columns
from mwplab.corpora.files.decoding import decode, read_bytes, read_lines, split_lines
from mwplab.corpora.files.records import Record, json_records, xml_records
from mwplab.corpora.files.spreadsheets import delimited_records, has_header, xlsx_records
from mwplab.corpora.problem import Problem
from mwplab.corpora.worked_solutions import chain_equation, final_answer
from mwplab.languages.language import detect_language, get_language
from mwplab.languages.normalise import ascii_digits, normalise
from mwplab.runtime.errors import InputError
from mwplab.text.limits import check_problem

MAX_PROBLEMS = 200_000

_BLANKS = {"", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none"}  # in an equation or answer cell
_OTHER_FORMATS = {".xls", ".ods", ".doc", ".docx", ".odt", ".pdf", ".numbers", ".parquet", ".gz", ".zip", ".rtf"}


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
    position from 1. A problem past `text.limits` is refused, unless `keep_outsize` is set.
    """
    path = Path(path).expanduser()
    named = {"text": text_column, "equation": equation_column, "answer": answer_column}
    records = read_records(path, Columns({role: name for role, name in named.items() if name}), sheet, encoding)
    if equations is not None:
        records = _paired(path, records, Path(equations).expanduser(), encoding)
    records = [record for record in records if _filled(record)]
    if not records:
        raise InputError(f"{path} holds no problems")
    if len(records) > MAX_PROBLEMS:
        raise InputError(f"{path} has {len(records):,} problems, over the limit of {MAX_PROBLEMS:,}; split it up")
    spread = records[:: len(records) // 100 + 1]
    code = get_language(language or detect_language(" ".join(r.cells["text"][:200] for r in spread))).code
    has_ids = any(record.cells.get("id", "").strip() for record in records)
    problems, seen = [], Counter[str]()
    for position, record in enumerate(records, start=1):
        cells = {"id": ""} | {role: normalise(cell) for role, cell in record.cells.items()}
        identifier = cells["id"].removesuffix(".0") or f"#{position}" if has_ids else str(position)
        seen[identifier] += 1
        if final := final_answer(cells.get("answer", "")):
            cells |= {"equation": chain_equation(cells["answer"], cells["text"]) or "", "answer": final}
        try:
            own = get_language(cells["language"]).code if cells.get("language") and not language else code
            if not keep_outsize:
                check_problem(cells["text"], own)
        except InputError as error:
            raise InputError(f"{record.place}: {error}") from error
        problems.append(
            Problem(
                id=identifier if seen[identifier] == 1 else f"{identifier}#{seen[identifier]}",
                text=cells["text"],
                language=own,
                corpus=corpus,
                equation=_equation(cells.get("equation", "")),
                answer=_answer(cells.get("answer", "")),
            )
        )
    return problems


def _filled(record: Record) -> bool:
    return any(normalise(record.cells.get(role, "")) for role in ("text", "equation", "answer"))


def read_records(path: Path, columns: Columns, sheet: str | None, encoding: str | None) -> list[Record]:
    """The file's rows as they are written, in whichever format it has."""
    content, suffix = read_bytes(path), path.suffix.lower()
    if suffix in _OTHER_FORMATS or content.startswith((b"\xd0\xcf\x11\xe0", b"%PDF-")):
        raise InputError(f"{path} is in a format that isn't read, or has a password; save it as xlsx, CSV or text")
    if content.startswith(b"PK\x03\x04") or suffix in (".xlsx", ".xlsm"):
        return xlsx_records(path, content, columns, sheet)
    if sheet is not None:
        raise InputError(f"{path} is no xlsx workbook, so it has no sheets; leave out --sheet")
    text = decode(content, path, encoding)
    if not text.strip():
        return []
    if suffix in (".json", ".jsonl", ".ndjson") or re.match(r'\s*(\[\s*)?\{\s*"', text):
        return json_records(path, text, columns)
    if suffix == ".xml" or re.match(r"\s*<\?xml", text):
        return xml_records(path, text, columns)
    if suffix in (".csv", ".tsv", ".tab") or columns.chosen or has_header(text, columns):
        return delimited_records(path, text, columns)
    return [Record(f"{path}, line {number}", {"text": line}) for number, line in enumerate(split_lines(text), start=1)]


def _paired(path: Path, records: list[Record], equations: Path, encoding: str | None) -> list[Record]:
    """Line for line if the files are equally long, where a blank means no equation; else leaving out blank lines."""
    lines = read_lines(equations, encoding)
    filled, written = [record for record in records if _filled(record)], [line for line in lines if line]
    if len(filled) == len(written):
        pairs = list(zip(records, lines, strict=False))
        orphan = next((record for record, line in pairs if line and not _filled(record)), None)
        if orphan and len(records) == len(lines) and any(_filled(record) and not line for record, line in pairs):
            raise InputError(f"{orphan.place} is blank and its line in {equations} is not; make the blank lines agree")
        records, lines = filled, written
    else:
        while len(lines) > len(records) and not lines[-1]:
            lines.pop()
        while len(records) > len(lines) and not _filled(records[-1]):
            records = records[:-1]
    if len(records) != len(lines):
        raise InputError(
            f"{path} has {len(filled):,} problems but {equations} has {len(written):,} equations;"
            " give one line for each problem, blank where it has no equation"
        )
    return [Record(r.place, r.cells | {"equation": line}) for r, line in zip(records, lines, strict=True)]


def asdiv_equation(formula: str) -> str | None:
    """The formula without its glosses, which read "x:The larger angle;"."""
    parts = [part.strip() for part in formula.split(";") if not re.match(r"\s*[a-z]\s*:\s*[A-Za-z]{2}", part)]
    return "; ".join(parts) or None


def _equation(cell: str) -> str | None:
    cell = cell.removeprefix("'").removeprefix("=").strip()  # how a spreadsheet's user writes or guards a sum
    if cell.lower() in _BLANKS:
        return None
    return asdiv_equation(cell) if ":" in cell else cell


def _answer(cell: str) -> str | None:
    if cell.lower() in _BLANKS:
        return None
    # The spreadsheet's settings write numbers, whatever the language. These forms can be read only one way.
    digits = ascii_digits(cell)
    if re.fullmatch(r"-?\d{1,3}(([ '’]\d{3})+(,\d+)?|([.]\d{3})+,\d+|([.]\d{3}){2,})", digits):
        return re.sub(r"[ '’.]", "", cell).replace(",", ".")
    if re.fullmatch(r"-?(\d+,(\d{1,2}|\d{4,})|(0|\d{4,}),\d+)", digits):
        return cell.replace(",", ".")
    return cell
