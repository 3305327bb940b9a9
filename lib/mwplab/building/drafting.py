"""`mwplab corpus draft`: localise a source, translate it, and write the workbook in which people post-edit."""

import json
import shutil
import warnings
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from statistics import mode
from typing import Any

from mwplab.building import translators
from mwplab.building.checking import read_translations
from mwplab.building.localising import Localiser
from mwplab.building.project import RECORD, SOURCE_LINES, WORKBOOK, Project, SourceRow, System, read_project
from mwplab.building.workbook import draft_findings, read_edits, to_xlsx
from mwplab.corpora.audit import audit
from mwplab.corpora.problem import MarkedProblem
from mwplab.corpora.splits import part_of
from mwplab.languages.language import get_language
from mwplab.llm.settings import server_address
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import write_atomic
from mwplab.runtime.progress import progress
from mwplab.solvers.judging.datasets import Dataset
from mwplab.solvers.models import Notify

_BLOCK = 64  # problems that are translated between two saves


def _splits(dataset: Dataset) -> dict[str, str]:
    """Each row's part, by id. It is settled here, so that no row changes sides as the editing goes on."""
    rows = dataset.problems
    if isinstance(rows[0], MarkedProblem):
        return {row.id: part_of(row) for row in rows}
    if dataset.part != "whole":
        return {row.id: dataset.part for row in rows}
    try:
        parts = vars(dataset.corpus.split(rows, folds=1))
    except InputError:  # too few to split
        parts = {"test": rows}
    return {row.id: part for part, members in parts.items() for row in members}


def _source_rows(dataset: Dataset, localiser: Localiser | None, earlier: Project | None) -> list[SourceRow]:
    """A row that was drafted before keeps its localised text and its part, since people may have worked from them."""
    if len({problem.id for problem in dataset.problems}) < len(dataset.problems):
        raise InputError(f"the languages of {dataset.corpus.name} share their ids; name one as the source")
    splits = _splits(dataset)
    faults: dict[str, list[str]] = defaultdict(list)
    for finding in audit(dataset.problems):
        faults[finding.id] += [finding.message] * (finding.severity == "fault")
    known, rows = {row.id: row for row in earlier.rows} if earlier else {}, []
    for problem in progress(dataset.problems, "localising"):
        own: dict[str, Any] = {"equation": problem.equation, "answer": problem.answer, "faults": faults[problem.id]}
        if (old := known.get(problem.id)) and old.original == problem.text:
            rows.append(old.model_copy(update=own))
            continue
        text = localiser(problem.text) if localiser else problem.text
        rows.append(SourceRow(id=problem.id, original=problem.text, text=text, split=splits[problem.id], **own))
    return rows


def _translated(name: str, project: Project, folder: Path, device: str) -> dict[str, str]:
    """Each block is saved as it is finished, so a stopped run goes on from there and a finished one loads no model."""
    languages = project.source_language, project.language
    key = sha256(json.dumps([name, server_address(name), languages, translators.VERSION]).encode()).hexdigest()[:12]
    path, done = folder / "translated" / f"{key}.jsonl", dict[str, str]()
    for line in path.read_bytes().splitlines() if path.exists() else ():
        with suppress(ValueError):  # the line that a kill cut short
            done |= json.loads(line)
    if missing := list(dict.fromkeys(row.text for row in project.carried if row.text not in done)):
        translate = translators.load_translator(name, *languages, device)
        path.parent.mkdir(parents=True, exist_ok=True)
        for start in progress(range(0, len(missing), _BLOCK), f"translating with {name}"):
            texts = missing[start : start + _BLOCK]
            done |= (block := dict(zip(texts, translate(texts), strict=True)))
            with path.open("a", encoding="utf-8") as file:
                file.write("\n" + json.dumps(block))
    return {row.id: done[row.text] for row in project.carried}


def _earlier(folder: Path, language: str) -> Project | None:
    if not (folder / RECORD).exists():
        if (folder / SOURCE_LINES).exists() and not (folder / WORKBOOK).exists():
            raise InputError(f"{folder} has a {SOURCE_LINES} of its own; name a new folder with -o")
        return None
    if (earlier := read_project(folder)).language != language:
        raise InputError(f"{folder} holds a translation into {earlier.language!r}; name a new folder with -o")
    return earlier


def _carry_over(earlier: Project, project: Project, folder: Path) -> None:
    """Keep the earlier drafts. An edit belongs to its source, so the source may grow but not change."""
    now = {row.id: row.original for row in project.rows}
    if changed := next((row.id for row in earlier.rows if now.get(row.id) != row.original), None):
        raise InputError(f"problem {changed} is not as it was when {folder} was drafted; name a new folder with -o")
    project.systems, project.replaced = dict(earlier.systems), list(earlier.replaced)


def _add(project: Project, name: str, system: System) -> None:
    old = project.systems[name].drafts if name in project.systems else {}
    project.replaced += [text for row, text in old.items() if system.drafts.get(row) != text]
    project.systems[name] = system


def _set_aside(path: Path) -> Path:
    """The new workbook has every edit, but not the colours or columns that someone added."""
    copies = (path.parent / "earlier" / f"{path.stem}-{number}{path.suffix}" for number in count(1))
    copy = next(copy for copy in copies if not copy.exists())
    copy.parent.mkdir(exist_ok=True)
    return Path(shutil.copy2(path, copy))


def draft(
    dataset: Dataset,
    language: str,
    folder: Path,
    models: Sequence[str] = (),
    translations: Sequence[Path] = (),
    *,
    localise: bool | None = None,
    swaps: Mapping[str, str] | None = None,
    keep_faulty: bool = False,
    device: str = "auto",
    notify: Notify = warnings.warn,
) -> dict[str, Any]:
    """Make the folder, or add to it. By default the source is localised, unless it was already translated as it is."""
    language, source_language = get_language(language).code, mode(problem.language for problem in dataset.problems)
    if language == source_language:
        raise InputError(f"the source is already in {get_language(language).name}; give another language with --to")
    if len({path.name for path in translations}) < len(translations):
        raise InputError("two files of translations have one name, which heads their column; rename one")
    earlier = _earlier(folder, language)
    if localise is None:
        localise = bool(swaps) or (earlier.swaps is not None if earlier else not translations)
    swaps = dict(swaps or (earlier and earlier.swaps) or {}) if localise else None
    if earlier and swaps != earlier.swaps:
        raise InputError(f"{folder} was localised in another way, and its edits follow that; name a new folder with -o")
    localiser = None if swaps is None else Localiser(language, swaps, built_in=source_language == "en")
    project = Project(
        source=dataset.corpus.title if dataset.corpus.files else dataset.corpus.name,
        credit=dataset.corpus.credit,
        licence=dataset.corpus.licence,
        source_language=source_language,
        language=language,
        swaps=swaps,
        keep_faulty=keep_faulty or bool(earlier and earlier.keep_faulty),
        rows=_source_rows(dataset, localiser, earlier),
    )
    if earlier:
        _carry_over(earlier, project, folder)
    if faulty := [row for row in project.rows if row.faults]:
        fate = "are carried over" if project.keep_faulty else "are left out, unless you give --keep-faulty"
        notify(f"{len(faulty):,} faulty rows of the source {fate}. The first is {faulty[0].id}: {faulty[0].faults[0]}")
    if not project.carried:
        raise InputError("every row of the source is faulty; see mwplab audit")
    book = folder / WORKBOOK
    if book.exists():
        read_edits(book, earlier or project)  # a damaged one shows before hours of translating
    for path in translations:
        drafts = zip(project.rows, read_translations(path, dataset.problems), strict=True)
        _add(project, path.name, System(kind="file", drafts={row.id: text for row, text in drafts}))
    for name in models:
        _add(project, name, System(kind="model", drafts=_translated(name, project, folder, device)))
    findings = draft_findings(project)
    edits = read_edits(book, earlier or project) if book.exists() else []  # again, as people may have gone on editing
    content, copy = to_xlsx(project, findings, edits), _set_aside(book) if book.exists() else None
    project.save(folder)
    write_atomic(book, content)
    write_atomic(folder / SOURCE_LINES, "".join(f"{row.text}\n" for row in project.rows))
    return {
        "problems": len(project.carried),
        "left_out": [] if project.keep_faulty else [row.id for row in faulty],
        "localised": sum(row.text != row.original for row in project.carried),
        "faulty_drafts": {
            name: sum(any(one.severity == "fault" for one in some) for some in found.values())
            for name, found in findings.items()
        },
        "edits_kept": len(edits),
        "workbook": str(book),
        "earlier_workbook": copy and str(copy),
    }
