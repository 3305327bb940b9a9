"""A profile's front page: its reports by chapter, model and language."""

import json
from collections.abc import Sequence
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
from mwplab.study.reporting.pages import TEMPLATES, chapters, mark_stale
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


def write_index(profile: Profile, tasks: Sequence[KeyedJob]) -> Path:
    """List every job with its state, and mark the stale pages. Those that the profile doesn't list come last."""
    pages, leads = profile.reports / "notebooks", chapters(plan(profile))
    stale = read_reports(profile, list(tasks))[1]
    for name in stale:
        mark_stale(pages / f"{name}.html")
    sections: dict[str, dict[str, Any]] = {}
    for task in sorted(tasks, key=lambda task: (task.job.notebook.split("_"), "fold" in _words(task.job)[1])):
        notebook, exists = task.job.notebook, task.page.exists()
        section = sections.setdefault(notebook, {"title": _title(notebook), "lines": {}})
        if exists and task.job.name == leads[notebook]:
            section["page"] = task.job.name
        state = "" if task.done else "failed" if task.failure else "stale" if exists else "not run"
        state += f": {task.excuse}" if state and task.excuse else ""
        if not state and sum(other.job.notebook == notebook for other in tasks) == 1:
            continue  # the chapter's title leads to its only page
        line, label = _words(task.job)
        section["lines"].setdefault(line, []).append({"label": label, "page": exists and task.job.name, "state": state})
    listed = {task.job.name for task in tasks} | set(leads.values())
    others = [path.stem for path in sorted(pages.glob("*.html")) if path.stem not in listed]
    notices = [text for text in (profile.sample and SAMPLE_NOTICE, profile.note) if text]
    content = {"profile": profile, "sections": sections, "others": others, "notices": notices}
    write_atomic(profile.reports / "index.html", TEMPLATES.get_template("index.html").render(content, ending="html"))
    # GitHub shows no web page, but it does show a folder's README and its notebooks.
    write_atomic(profile.reports / "README.md", TEMPLATES.get_template("contents.html").render(content, ending="ipynb"))
    return profile.reports / "index.html"
