"""`mwplab corpus check`: a file of translations against its source."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from mwplab.corpora.audit import Finding
from mwplab.corpora.catalogue import PUBLISHED
from mwplab.corpora.files.columns import Columns, column_key
from mwplab.corpora.files.formats import read_records
from mwplab.corpora.files.records import Record, ids_of
from mwplab.corpora.problem import Problem
from mwplab.corpora.translations import check_translation
from mwplab.equations.solve import answer_of, same_answer
from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError
from mwplab.runtime.progress import progress
from mwplab.solvers.judging.datasets import Dataset, Shelf
from mwplab.solvers.models import best_model

_TRANSLATION = ("translation", "translated", "translatedtext", "finaltext")
_SURE = 0.8
_BLOCK = 200


class _TranslationColumns(Columns):
    """A column called translation comes before one that may hold the source."""

    def likeness(self, row: Sequence[str]) -> float:
        return Columns({"text": own} if (own := _translation_column(row)) else {}).likeness(row)

    def missing(self, place: str, names: Sequence[str]) -> InputError:
        return InputError(f"{place} has no column called translation or text; give its translations that heading")

    def resolve(
        self, place: str, names: Sequence[str], numeric: Collection[str] = (), worked: Collection[str] = ()
    ) -> dict[str, list[str]]:
        own = _translation_column(names)
        return Columns({"text": own} if own else {}).resolve(place, names, numeric)


def _translation_column(names: Sequence[str]) -> str | None:
    return next((name for name in names if column_key(name[:50]) in _TRANSLATION), None)


def read_source(name: str, **options: Any) -> Dataset:
    """A file, or a corpus in English unless its name gives another language."""
    return Shelf("en" if name.partition(":")[0] in PUBLISHED else None, options | {"keep_outsize": True}).get(name)


def read_translations(path: Path, sources: Sequence[Problem], encoding: str | None = None) -> list[str]:
    """A text for each source row: by id where the file has the source's ids, and otherwise row for row."""
    records = read_records(path, _TranslationColumns(), encoding=encoding)
    if not any(record.cells["text"] for record in records):
        raise InputError(f"{path} holds no translations")
    if any(record.cells.get("id") for record in records):
        return _by_id(path, records, sources)
    texts = [record.cells["text"] for record in records]
    if sum(map(bool, texts)) == len(sources):
        return list(filter(None, texts))
    if len(texts) >= len(sources) and not any(texts[len(sources) :]):
        return texts[: len(sources)]
    both = min(len(texts), len(sources))
    moved = (one.id for one in check_translation(sources[:both], texts[:both]) if one.kind == "shifted")
    place = f", and they part at about line {line}" if (line := next(moved, None)) else ""
    raise InputError(
        f"the source has {len(sources):,} problems but {path} has {sum(map(bool, texts)):,}{place};"
        " give one line for each, blank where there is no translation"
    )


def _by_id(path: Path, records: Sequence[Record], sources: Sequence[Problem]) -> list[str]:
    texts = {name: record.cells["text"] for name, record in zip(ids_of(records), records, strict=True) if record.filled}
    known = {source.id for source in sources}
    if unknown := next((name for name in texts if name not in known), None):
        raise InputError(f"{path} has the id {unknown!r}, which the source lacks or has once; use its ids, or none")
    return [texts.get(source.id, "") for source in sources]


def _other_equations(sources: Sequence[Problem], rows: Sequence[Problem]) -> list[Finding]:
    """Where the built-in solver is sure of both texts, and their answers differ."""
    model, findings = best_model(rows[0].language), []
    for start in progress(range(0, len(rows), _BLOCK), "solving"):
        ours, theirs = (model.solve(side[start : start + _BLOCK]) for side in (sources, rows))
        for row, a, b in zip(rows[start:], ours, theirs, strict=False):
            is_sure = all(one.equation and not one.reason and (one.confidence or 0) >= _SURE for one in (a, b))
            if is_sure and not same_answer(answer_of(a.equation), answer_of(b.equation)):
                message = f"the solver reads {a.equation} in the source, and {b.equation} here"
                findings.append(Finding(row.id, "equation_differs", message, "note"))
    return findings


def check(
    sources: Sequence[Problem], texts: Sequence[str], language: str, embeddings: str | None = None, solver: bool = True
) -> list[Finding]:
    """`check_translation`, and what a model can add. The solver reads only languages that have a table."""
    rows = [replace(source, text=text, language=language) for source, text in zip(sources, texts, strict=True)]
    similarities = None
    if embeddings:
        from mwplab.corpora.embeddings import Embedder, line_similarities

        embedder = Embedder(embeddings)
        similarities = line_similarities(embedder.embed([one.text for one in sources]), embedder.embed(texts))["own"]
    findings = check_translation(sources, rows, similarities)
    faulty = {finding.id for finding in findings if finding.severity == "fault"}
    sound = [index for index, row in enumerate(rows) if row.id not in faulty]
    if solver and sound and all(get_language(code).has_table for code in (sources[0].language, language)):
        findings += _other_equations([sources[index] for index in sound], [rows[index] for index in sound])
    order = {row.id: index for index, row in enumerate(rows)}
    return sorted(findings, key=lambda finding: order[finding.id])
