"""A profile's front page: its reports by chapter, model and language."""

import json
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from mwplab.corpora.catalogue import PUBLISHED
from mwplab.languages.language import get_language
from mwplab.runtime.files import write_atomic
from mwplab.study.batch.plan import Job, plan
from mwplab.study.batch.status import KeyedJob, read_reports
from mwplab.study.parameters import notebook_path, schema_of
from mwplab.study.profiles import Profile
from mwplab.study.reporting.pages import TEMPLATES, chapters, mark_stale, write_docs
from mwplab.study.run import SAMPLE_NOTICE

_WORDING = {
    "variant": "{}",
    "split": "{} split",
    "train": "trained on {}",
    "alpha": "α = {}",
    "similarity_model": "translations checked by {}",
    "comparison_lines": "XLM-R against LaBSE on {} lines",
}


def _title(notebook: str) -> str:
    with suppress(OSError, ValueError, LookupError):
        first = "".join(json.loads(notebook_path(notebook).read_bytes())["cells"][0]["source"])
        if first.startswith("# "):
            return first.splitlines()[0].removeprefix("# ")
    return notebook


def _is_extra(notebook: str) -> bool:
    return notebook_path(notebook).parent.name == "extras"


def _words(job: Job) -> tuple[str, str]:
    """What a job studies, and what tells it from others that study the same: its language or fold."""
    given, fields = dict(job.parameters), schema_of(job.notebook).model_fields
    corpus, language, fold = (given.pop(key, None) for key in ("corpus", "language", "fold"))
    words = [PUBLISHED[corpus].title if corpus in PUBLISHED else corpus, given.pop("model", None)]
    for key, value in given.items():
        if value != fields[key].default or (key == "variant" and value != "baseline"):
            words.append(_WORDING.get(key, f"{key.replace('_', ' ')} {{}}").format(value))
    where = "all languages" if language == "all" else get_language(language).name if language else "report"
    return ", ".join(map(str, filter(None, words))) or "All corpora", where if fold is None else f"fold {fold}"


def _state(task: KeyedJob, stale: Collection[str]) -> str:
    if task.done:
        return ""
    state = "failed" if task.failure else "stale" if task.job.name in stale else "not run"
    return f"{state}: {task.excuse}" if task.excuse else state


def write_index(profile: Profile, tasks: Sequence[KeyedJob]) -> Path:
    """List the pages, and any job that is unfinished, and mark the stale pages."""
    pages, leads = profile.reports / "notebooks", chapters(plan(profile))
    stale = read_reports(profile, list(tasks))[1]
    for name in stale:
        mark_stale(pages / f"{name}.html")
    sections: dict[str, dict[str, Any]] = {}
    for task in sorted(tasks, key=lambda task: (_is_extra(task.job.notebook), task.job.notebook)):
        notebook, state, page = task.job.notebook, _state(task, stale), task.page.exists() and task.job.name
        if task.job.brief and not state:
            continue
        section = sections.setdefault(notebook, {"title": _title(notebook), "extra": _is_extra(notebook), "lines": {}})
        if task.job.name == leads.get(notebook):
            section["page"] = page
        if state or sum(other.job.notebook == notebook and not other.job.brief for other in tasks) > 1:
            line, label = _words(task.job)
            section["lines"].setdefault(line, []).append({"label": label, "page": page, "state": state})
    listed = {task.job.name for task in tasks} | set(leads.values())
    content = {
        "profile": profile,
        "sections": sections,
        "others": [path.stem for path in sorted(pages.glob("*.html")) if path.stem not in listed],
        "notices": [text for text in (profile.sample and SAMPLE_NOTICE, profile.note) if text],
        "has_paper": (profile.reports / "paper.typ").exists(),
    }
    write_docs(profile)
    write_atomic(profile.reports / "index.html", TEMPLATES.get_template("index.html").render(content, ending="html"))
    # GitHub shows no web page, but it does show a folder's README and its notebooks.
    write_atomic(profile.reports / "README.md", TEMPLATES.get_template("contents.html").render(content, ending="ipynb"))
    return profile.reports / "index.html"
