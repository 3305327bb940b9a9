"""Executed notebooks as web pages, and the index that links them."""

import copy
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader

from mwplab.runtime.files import write_atomic
from mwplab.study.batch.status import KeyedJob, read_reports
from mwplab.study.parameters import RESULTS
from mwplab.study.profiles import Profile
from mwplab.study.run import SAMPLE_NOTICE

STALE_NOTICE = "This page is stale: its data, settings, code or recipe has changed since. Run the study to renew it."
_TEMPLATES = Environment(loader=FileSystemLoader(Path(__file__).parent / "templates"), autoescape=True)
_CELL_ATTRIBUTES = re.compile(r'<div class="(?:cell|inner_cell|text_cell_render|output_(?!stderr)\w+|output)[ "][^>]*>')
_TABLE_INDENT = re.compile(r"\n\s*(?=</?t(?:head|body|[rhd])\b)")


def notebook_file(notebook: Any, link_figures: bool = False) -> str:
    """The notebook as JSON. Jupyter's own layout, a string and an indent for every line, is a third larger.

    With `link_figures` it points to the saved figures, where it would hold a second copy of each.
    """
    notebook = copy.deepcopy(notebook)
    for output in (output for cell in notebook.cells for output in cell.get("outputs", [])):
        data, metadata = output.get("data", {}), output.get("metadata", {})
        if "text/html" in data:
            data["text/html"] = _TABLE_INDENT.sub("", data["text/html"])
        if link_figures and (path := metadata.get("filenames", {}).get("image/png")):
            output["data"] = {"text/markdown": f"![{metadata['image/png']['alt']}]({quote(path)})"}
            output["metadata"] = {}
    return json.dumps(notebook, ensure_ascii=False, indent=0, sort_keys=True) + "\n"


def notebook_page(notebook: Any, name: str, parameters: dict[str, Any]) -> str:
    """The prose and outputs, without the code, as a light page. nbconvert's own theme would add 270 KB to each."""
    from nbconvert import HTMLExporter

    exporter = HTMLExporter(template_name="basic", exclude_input=True)
    exporter.exclude_input_prompt = exporter.exclude_output_prompt = exporter.exclude_anchor_links = True
    body, _ = exporter.from_notebook_node(notebook)
    body = re.sub(r'href="(\w+)\.ipynb"', r'href="../index.html#\1"', body)
    body = body.replace('href="../docs/', 'href="../../../docs/')
    body = _TABLE_INDENT.sub("", _CELL_ATTRIBUTES.sub("<div>", body))
    return _TEMPLATES.get_template("notebook.html").render(name=name, parameters=parameters, body=body)


def _mark_stale(page: Path) -> None:
    """Say so at the top of the page and of its notebook. The job's next run replaces both."""
    if STALE_NOTICE in (text := page.read_text("utf-8", errors="replace")):
        return
    write_atomic(page, text.replace("</nav>", f'</nav><p class="notice">{STALE_NOTICE}</p>', 1))
    with suppress(OSError, ValueError):  # a damaged notebook shows no figures
        notebook = json.loads(page.with_suffix(".ipynb").read_bytes())
        notebook["cells"].insert(0, {"cell_type": "markdown", "id": "stale", "metadata": {}, "source": STALE_NOTICE})
        write_atomic(page.with_suffix(".ipynb"), notebook_file(notebook))


def write_index(profile: Profile, tasks: Sequence[KeyedJob]) -> Path:
    """List every job with its state. Pages of jobs that the profile doesn't list come last."""
    sections: dict[str, list[dict[str, Any]]] = {}
    for task in sorted(tasks, key=lambda task: task.job.notebook):
        page = task.page.exists()
        state = "" if task.done else "failed" if task.failure else "out of date" if page else "not run"
        sections.setdefault(task.job.notebook, []).append({"name": task.job.name, "page": page, "state": state})
    listed = {task.job.name for task in tasks} | {RESULTS.split("_")[0]}
    for path in sorted((profile.reports / "notebooks").glob("*.html")):
        if path.stem not in listed:
            sections.setdefault("other_runs", []).append({"name": path.stem, "page": True, "state": ""})
    notices = [text for text in (profile.sample and SAMPLE_NOTICE, profile.note) if text]
    for name in read_reports(profile, list(tasks))[1]:
        if (path := profile.reports / "notebooks" / f"{name}.html").exists():
            _mark_stale(path)
    index = profile.reports / "index.html"
    write_atomic(
        index, _TEMPLATES.get_template("index.html").render(profile=profile, sections=sections, notices=notices)
    )
    return index
