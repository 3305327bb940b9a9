"""The post-editing workbook (HAWP's Figure 2): writing it, and reading back what people wrote in it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mwplab.building.guidelines import ACCEPT, DECISIONS, ERRORS, INSTRUCTIONS, VARIANT
from mwplab.building.project import Project, SourceRow
from mwplab.corpora.audit import Finding
from mwplab.corpora.cells import answer_cell, equation_cell
from mwplab.corpora.files.formats import read_records
from mwplab.corpora.files.outputs import OutputColumns
from mwplab.corpora.files.records import Record
from mwplab.corpora.files.spreadsheets import DATE
from mwplab.corpora.translations import check_translation
from mwplab.human.workbooks import workbook
from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError

SHEET, FINAL, DRAFT = "post-edit", "final text", "draft: "
_ERROR_COLUMNS = ("error 1", "error 2")
_NEEDED = ("id", "source", FINAL, "decision", *_ERROR_COLUMNS, "equation", "answer")


@dataclass(frozen=True)
class Edit:
    """What an editor wrote in one row. The equation and the answer are empty unless they were changed."""

    id: str
    text: str = ""
    decision: str = ""
    errors: tuple[str, ...] = ()
    equation: str = ""
    answer: str = ""
    comment: str = ""


def draft_findings(project: Project) -> dict[str, dict[str, list[Finding]]]:
    """By system, and then by id."""
    rows = project.carried
    found: dict[str, dict[str, list[Finding]]] = {}
    for name, system in project.systems.items():
        drafts = [project.problem(row, system.drafts.get(row.id, "")) for row in rows]
        found[name] = defaultdict(list)
        for finding in check_translation(list(map(project.problem, rows)), drafts):
            found[name][finding.id].append(finding)
    return found


def to_xlsx(project: Project, findings: Mapping[str, Mapping[str, list[Finding]]], edits: Sequence[Edit]) -> bytes:
    drafts = [DRAFT + name for name in project.systems]
    header = ["id", "source", *drafts, FINAL, "findings", "decision", *_ERROR_COLUMNS, "equation", "answer", "comment"]
    by_id, carried = defaultdict(list), {row.id for row in project.carried}
    for edit in edits:
        by_id[edit.id].append(edit)

    def line(row: SourceRow, edit: Edit) -> list[str]:
        texts = [system.drafts.get(row.id, "") for system in project.systems.values()]
        notes = [f"source: {fault}" for fault in row.faults]
        for name, found in findings.items():
            label = f"{name}, " if len(findings) > 1 else ""
            notes += [f"{label}{one.severity}: {one.message}" for one in found.get(row.id, ())]
        if edit.decision == VARIANT:
            texts, notes = [""] * len(texts), []
        sums = [edit.equation or row.equation or "", edit.answer or row.answer or ""]
        errors = [*edit.errors, "", ""][:2]
        return [row.id, row.text, *texts, edit.text, "\n".join(notes), edit.decision, *errors, *sums, edit.comment]

    lines = []
    for row in (row for row in project.rows if row.id in carried or by_id[row.id]):
        own = [edit for edit in by_id[row.id] if edit.decision != VARIANT] or [Edit(row.id)]
        lines += [line(row, edit) for edit in (*own, *(edit for edit in by_id[row.id] if edit.decision == VARIANT))]
    widths = dict.fromkeys(["source", *drafts, FINAL], 45) | {"findings": 28, "equation": 22, "comment": 25}
    choices = {"decision": DECISIONS} | dict.fromkeys(_ERROR_COLUMNS, tuple(ERRORS))
    return workbook(SHEET, header, lines, INSTRUCTIONS, widths, choices)


def _choice(record: Record, column: str, allowed: Sequence[str]) -> str:
    cell = record.cells[column].casefold()
    if cell and not (cell := next((one for one in allowed if cell.startswith(one)), "")):
        raise InputError(f"{record.place}: {record.cells[column][:30]!r} is no {column}; choose {', '.join(allowed)}")
    return cell


def _sum(record: Record, column: str, source: str | None) -> str:
    """The equation or the answer, if it is no longer the source's."""
    cell = record.cells[column]
    if cell == normalise(source or ""):
        return ""
    cell = (equation_cell if column == "equation" else answer_cell)(cell) or ""
    if cell.startswith(DATE):
        raise InputError(f"{record.place}: the {column} has become a date; format the cell as text and type it again")
    return "" if cell == source else cell


def _edits(path: Path, project: Project) -> Iterator[tuple[Edit, str]]:
    rows, sources = {row.id: row for row in project.rows}, {row.text for row in project.rows}
    known = {"", *project.replaced, *(text for system in project.systems.values() for text in system.drafts.values())}
    for raw in read_records(path, OutputColumns({"text": FINAL}), sheet=SHEET):
        record = Record(raw.place, defaultdict(str, {name.casefold(): normalise(v) for name, v in raw.cells.items()}))
        cells = record.cells
        if lost := [name for name in _NEEDED if name not in cells]:
            raise InputError(f"{path} has lost its column {lost[0]!r}; put the heading back")
        if (row := rows.get(cells["id"]) or rows.get(cells["id"].removesuffix(".0"))) is None:
            raise InputError(f"{record.place}: {cells['id'][:30]!r} is no id of the source; give it its problem's id")
        if cells["source"] != row.text and cells["source"] in sources:
            raise InputError(f"{record.place} has another id's source, so only some columns were sorted; undo that")
        decision = _choice(record, "decision", DECISIONS)
        has_sum = cells["equation"] or (not row.equation and (cells["answer"] or not row.answer))
        if decision == VARIANT and not (cells[FINAL] and has_sum):
            raise InputError(f"{record.place} is a variant; give it a final text, and its own equation or answer")
        drafts = [cell for name in project.systems if (cell := cells[(DRAFT + name).casefold()])]
        # People also correct a draft where it stands. An accepted one is kept as they saw it.
        corrected = next((cell for cell in drafts if cell not in known), "")
        edit = Edit(
            id=row.id,
            text=cells[FINAL] or corrected or ("".join(drafts[:1]) if decision == ACCEPT else ""),
            decision=decision,
            errors=tuple(dict.fromkeys(filter(None, (_choice(record, name, list(ERRORS)) for name in _ERROR_COLUMNS)))),
            equation=_sum(record, "equation", row.equation),
            answer=_sum(record, "answer", row.answer),
            comment=raw.cells.get("comment", ""),
        )
        if edit != Edit(row.id):
            yield edit, record.place


def read_edits(path: Path, project: Project) -> list[Edit]:
    """Every row of one workbook in which anything was written."""
    return [edit for edit, _ in _edits(path, project)]


def merged_edits(folder: Path, project: Project) -> tuple[dict[str, Edit], list[Edit]]:
    """The edits by id and the variants, from every workbook in the folder. Editors who disagree must settle it."""
    paths = [
        path for path in sorted(folder.glob("[!.~]*")) if path.suffix.lower() in (".xlsx", ".xlsm", ".xls", ".ods")
    ]
    if not paths:
        raise InputError(f"{folder} has no workbook; put the edited ones there, or draft again to get a new one")
    edits, places, variants = dict[str, Edit](), dict[str, str](), dict[tuple[str, str], Edit]()
    for edit, place in (found for path in paths for found in _edits(path, project)):
        if edit.decision == VARIANT:
            variants[edit.id, edit.text] = edit
            continue
        earlier, changes = edits.get(edit.id, edit), {key: value for key, value in vars(edit).items() if value}
        for key in ("text", "decision", "equation", "answer"):
            if getattr(earlier, key) not in ("", changes.get(key, getattr(earlier, key))):
                raise InputError(
                    f"{place} and {places[edit.id]} give id {edit.id} a different {key};"
                    f" clear one, or choose {VARIANT!r} as its decision"
                )
        edits[edit.id], places[edit.id] = replace(earlier, **changes), place
    return edits, list(variants.values())
