"""`mwplab corpus export`: the edited rows as a data set, in JSON Lines and HAWP's JSON, with its card."""

import json
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from mwplab.building.guidelines import ERRORS, REJECT
from mwplab.building.project import Project, SourceRow, read_project
from mwplab.building.workbook import Edit, draft_findings, merged_edits
from mwplab.corpora.audit import Finding, audit
from mwplab.corpora.problem import Problem
from mwplab.corpora.splits import PARTS
from mwplab.corpora.translations import check_translation
from mwplab.equations.solve import answer_of
from mwplab.equations.tree import format_value
from mwplab.human.annotation import hawp_row
from mwplab.languages.language import get_language
from mwplab.metrics.diversity import diversity
from mwplab.runtime import model_folders
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import atomic_directory, write_atomic, write_json
from mwplab.solvers.models import Notify

ORIGINS = {
    "unedited": "a draft that no person has checked",
    "accepted": "a draft that a person read and left as it was",
    "post-edited": "a draft that a person corrected",
    "human": "translated by a person, with no draft",
    "variant": "written by a person, as a variant of a translated problem",
}
_HUB_LICENCES = {"mit", "apache-2.0", "cc0-1.0", *(f"cc-by{kind}-4.0" for kind in ("", "-sa", "-nc", "-nc-sa"))}
_FILES = {"README.md", "checksums.json", "hawp.json", *(f"{name}.jsonl" for name in ("problems", *PARTS))}
_Findings = Mapping[str, Mapping[str, list[Finding]]]


@dataclass(frozen=True)
class _Row:
    problem: Problem
    source: SourceRow
    origin: str
    system: str | None = None  # whose draft it is, or is nearest to
    draft: str = ""
    errors: tuple[str, ...] = ()


def _problem(project: Project, row: SourceRow, edit: Edit, text: str) -> Problem:
    """An answer follows its changed equation, unless it was changed too."""
    worked = answer_of(edit.equation)
    answer = edit.answer or (row.answer if not edit.equation else None if worked is None else format_value(worked))
    return replace(project.problem(row, text), equation=edit.equation or row.equation, answer=answer)


def _finished(project: Project, row: SourceRow, edit: Edit, findings: _Findings) -> _Row | str:
    """The row as it is published, or else why it is left out."""
    if edit.decision == REJECT:
        return "rejected"
    drafts = {name: text for name, system in project.systems.items() if (text := system.drafts.get(row.id))}
    if not drafts:
        return _Row(_problem(project, row, edit, edit.text), row, "human") if edit.text else "untranslated"
    if edit.text:
        nearest = [*drafts.values()] if len(drafts) == 1 else get_close_matches(edit.text, drafts.values(), 1, 0)
        name = next(name for name in drafts if drafts[name] == nearest[0])
        origin = "accepted" if edit.text == drafts[name] else "post-edited"
    else:
        sound = [name for name in drafts if all(one.severity == "note" for one in findings[name].get(row.id, ()))]
        if not sound or edit.errors or edit.equation or edit.answer:
            return "faulty and unedited"
        name, origin = sound[0], "unedited"
    return _Row(_problem(project, row, edit, edit.text or drafts[name]), row, origin, name, drafts[name], edit.errors)


def _variants(project: Project, edits: Sequence[Edit]) -> Iterator[_Row]:
    rows, seen = {row.id: row for row in project.rows}, Counter[str]()
    for edit in edits:
        seen[edit.id] += 1
        problem = _problem(project, rows[edit.id], edit, edit.text)
        yield _Row(replace(problem, id=f"{edit.id}-v{seen[edit.id]}"), rows[edit.id], "variant")


def _records(rows: Sequence[_Row]) -> list[dict[str, str]]:
    """Variants have their source's part. So do two problems that became one text, with all their variants.

    Every value is text, and never null, since the hub wants one type for each column.
    """
    firsts: dict[str, SourceRow] = {}
    moved = {
        row.source.id: first.split
        for row in rows
        if (first := firsts.setdefault(row.problem.text, row.source)) != row.source
    }
    return [
        {"id": row.problem.id, "problem": row.problem.text, "equation": row.problem.equation or ""}
        | {"answer": row.problem.answer or "", "language": row.problem.language}
        | {"split": moved.get(row.source.id, row.source.split), "origin": row.origin, "system": row.system or ""}
        | {"source_id": row.source.id, "source": row.source.text}
        for row in rows
    ]


def _edit_rate(rows: Sequence[_Row], language: str) -> dict[str, Any]:
    from sacrebleu.metrics import TER

    if not rows:
        return {"ter": None, "ter_signature": None}
    metric = TER(normalized=True, asian_support=not get_language(language).spaces, case_sensitive=True)
    score = metric.corpus_score([row.draft for row in rows], [[row.problem.text for row in rows]]).score
    return {"ter": round(score, 2), "ter_signature": str(metric.get_signature())}


def _facts(project: Project, rows: Sequence[_Row], left_out: Counter[str]) -> dict[str, Any]:
    problems, origins = [row.problem for row in rows], Counter(row.origin for row in rows)
    read = [row for row in rows if row.origin in ("accepted", "post-edited")]
    errors = Counter(error for row in read for error in row.errors)
    # An editor who changed the sum meant to change the numbers.
    same = [
        r
        for r in rows
        if r.origin != "variant" and (r.problem.equation, r.problem.answer) == (r.source.equation, r.source.answer)
    ]
    findings = audit(problems) + check_translation([project.problem(r.source) for r in same], [r.problem for r in same])
    varied = diversity([problem.text for problem in problems], project.language) if len(rows) > 1 else None
    return {
        "problems": len(rows),
        "origins": {origin: origins[origin] for origin in ORIGINS},
        "left_out": dict(+left_out),
        "edited": round(100 * (len(rows) - origins["unedited"] - origins["accepted"]) / len(rows), 2),
        **_edit_rate(read, project.language),
        "errors": {error: round(100 * errors[error] / len(read), 2) for error in ERRORS} if read else {},
        "findings": [vars(finding) for finding in findings],
        "diversity": varied and vars(varied),
    }


def _card(project: Project, facts: Mapping[str, Any], credit: str, licence: str, editors: str) -> str:
    from jinja2 import Environment

    hub = "-".join(licence.casefold().split())
    environment = Environment(trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True)
    return environment.from_string(Path(__file__).with_name("card.md.jinja").read_text("utf-8")).render(
        facts,
        project=project,
        names=[get_language(code).name for code in (project.source_language, project.language)],
        credit=credit,
        licence=licence,
        hub_licence=hub if hub in _HUB_LICENCES else "other" if licence else "unknown",
        editors=editors,
        meanings=ORIGINS | ERRORS,
        found=Counter((one["kind"], one["severity"]) for one in facts["findings"]),
    )


def _check_free(output: Path) -> None:
    """Only an earlier export, just as it was written, is ever replaced."""
    names = {path.name for path in output.iterdir()} if output.is_dir() else set()
    if output.is_file() or (names and not (names <= _FILES and model_folders.is_intact(output))):
        raise InputError(f"{output} holds files that an export didn't write, or that were changed; name a new folder")


def export(
    folder: Path,
    output: Path,
    credit: str | None = None,
    licence: str | None = None,
    editors: str = "",
    notify: Notify = warnings.warn,
) -> dict[str, Any]:
    """Write the data set, and return its card's figures. `credit` and `licence` are by default the source's."""
    project = read_project(folder)
    _check_free(output)
    (edits, variants), findings = merged_edits(folder, project), draft_findings(project)
    wanted = [row for row in project.rows if project.keep_faulty or not row.faults or row.id in edits]
    outcomes = [_finished(project, row, edits.get(row.id, Edit(row.id)), findings) for row in wanted]
    left_out = Counter(one for one in outcomes if isinstance(one, str))
    left_out["faulty in the source"] = len(project.rows) - len(wanted)
    if not (rows := [*(one for one in outcomes if isinstance(one, _Row)), *_variants(project, variants)]):
        raise InputError(f"no row of {folder} is ready; fill in the workbook's final text, or draft with --model")
    records = _records(rows)
    splits = Counter(record["split"] for record in records)
    facts = _facts(project, rows, left_out)
    facts["splits"] = {part: splits[part] for part in PARTS if splits[part]}
    with atomic_directory(output.resolve()) as partial:
        for name in ("problems", *facts["splits"]):
            lines = (
                json.dumps(one, ensure_ascii=False) + "\n" for one in records if name in ("problems", one["split"])
            )
            write_atomic(partial / f"{name}.jsonl", "".join(lines))
        write_json(partial / "hawp.json", [hawp_row(row.problem) for row in rows], indent=1)
        card = _card(project, facts, credit or project.credit, licence or project.licence, editors)
        write_atomic(partial / "README.md", card)
        model_folders.seal(partial)
    if unedited := facts["origins"]["unedited"]:
        notify(f"{unedited:,} of the {len(rows):,} rows are drafts that nobody has checked, and are labelled unedited")
    if faulty := list(dict.fromkeys(one["id"] for one in facts["findings"] if one["severity"] == "fault")):
        notify(f"{len(faulty):,} exported rows have a fault, which --json lists; the first are {', '.join(faulty[:5])}")
    if not (licence or project.licence):
        notify("the card names no licence; give the source's with --licence, and its authors with --credit")
    return facts | {"folder": str(output)}
