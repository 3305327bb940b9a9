"""An executed notebook as a report: a light notebook file, and a web page of it."""

import copy
import json
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

import mistune
from jinja2 import Environment, FileSystemLoader
from mistune.toc import add_toc_hook

from mwplab.runtime.files import write_atomic
from mwplab.runtime.paths import project_root
from mwplab.study.batch.plan import Job, plan
from mwplab.study.batch.status import KeyedJob
from mwplab.study.parameters import RESULTS, notebook_path
from mwplab.study.profiles import Profile

STALE_NOTICE = "This page is stale: its data, settings, code or recipe has changed since. Run the study to renew it."
_TABLE_INDENT = re.compile(r"\n\s*(?=</?t(?:head|body|[rhd])\b)")
_LINK = re.compile(r"(?<=\]\()(?![#/]|\w+:)([^)#\s]+)")

_markdown = mistune.create_markdown(escape=False, plugins=["table"])
add_toc_hook(_markdown, max_level=4, heading_id=lambda token, _: token["text"].replace(" ", "-"))  # Jupyter's anchors
TEMPLATES = Environment(loader=FileSystemLoader(Path(__file__).parent / "templates"), autoescape=True, trim_blocks=True)
TEMPLATES.filters["markdown"] = _markdown


def chapters(planned: Sequence[Job]) -> dict[str, str]:
    """For each notebook, the job whose page stands for it: its first that tells the method, or else its first."""
    jobs = sorted(planned, key=lambda job: (job.brief, job.parameters.get("fold") is not None))
    return {job.notebook: job.name for job in reversed(jobs)} | {RESULTS: Job(RESULTS, {}).name}


def _relinked(markdown: str, profile: Profile, pages: Mapping[str, str]) -> str:
    """Links are written from notebooks/. One to a notebook or a job goes to its report, where the profile has one."""

    def target(link: re.Match[str]) -> str:
        if page := pages.get(link[1].removesuffix(".ipynb")):
            return f"{page}.ipynb"
        return Path(os.path.relpath(project_root() / "notebooks" / link[1], profile.reports / "notebooks")).as_posix()

    return _LINK.sub(target, markdown)


def notebook_file(notebook: Any, link_figures: bool = False) -> str:
    """The notebook as JSON. Jupyter's own layout, a string and an indent for every line, is a third larger.

    With `link_figures` it points to the saved figures, where it would hold a second copy of each.
    """
    notebook = copy.deepcopy(notebook)
    for output in (output for cell in notebook["cells"] for output in cell.get("outputs", [])):
        data, metadata = output.get("data", {}), output.get("metadata", {})
        if "text/html" in data:
            data["text/html"] = _TABLE_INDENT.sub("", data["text/html"])
        if link_figures and (path := metadata.get("filenames", {}).get("image/png")):
            output["data"] = {"text/markdown": f"![{metadata['image/png']['alt']}]({quote(path)})"}
            output["metadata"] = {}
    return json.dumps(notebook, ensure_ascii=False, separators=(",", ":"), indent=0, sort_keys=True) + "\n"


def _joined(cells: list[Any]) -> list[Any]:
    """A code cell with no output shares the next one's fold."""
    joined: list[Any] = []
    for cell in cells:
        pair = [*joined[-1:], cell]
        foldable = all(one["cell_type"] == "code" and "shown" not in one["metadata"].get("tags", ()) for one in pair)
        if joined and foldable and not joined[-1]["outputs"]:
            joined[-1] = {**cell, "source": f"{joined[-1]['source']}\n\n{cell['source']}"}
        else:
            joined.append(cell)
    return joined


def notebook_page(notebook: Any, name: str, parameters: dict[str, Any], method: str | None = None) -> str:
    """The notebook with its code folded. A brief page has no code, and links to the one that tells the `method`.

    nbconvert would add 270 KB of theme to each page, and two seconds to each job.
    """
    page = TEMPLATES.get_template("notebook.html").render(
        name=name, parameters=parameters, cells=_joined(notebook["cells"]), method=method
    )
    return _TABLE_INDENT.sub("", re.sub(r'href="([^"/]+)\.ipynb(?=[#"])(?!" download)', r'href="\1.html', page))


def source_of(job: Job) -> Any:
    """The notebook that a job runs."""
    import nbformat

    notebook = nbformat.read(notebook_path(job.notebook), 4)
    left_out = {"colab", "method"} if job.brief else {"colab"}
    notebook.cells = [cell for cell in notebook.cells if left_out.isdisjoint(cell.metadata.get("tags", ()))]
    return notebook


def write_pages(task: KeyedJob, notebook: Any) -> None:
    profile, job, planned = task.profile, task.job, plan(task.profile)
    pages = {listed.name: listed.name for listed in planned} | chapters(planned)
    # Paths and timings would make every rerun look like a change.
    notebook["metadata"] = {key: notebook["metadata"][key] for key in ("kernelspec", "language_info")}
    for number, cell in enumerate(notebook["cells"]):
        cell["metadata"] = {"tags": tags} if (tags := cell["metadata"].get("tags")) else {}
        cell["id"] = f"cell-{number}"
        if cell["cell_type"] == "markdown":
            cell["source"] = _relinked(cell["source"], profile, pages)
        for data in (output.get("data", {}) for output in cell.get("outputs", [])):
            if "text/markdown" in data:
                data["text/markdown"] = _relinked(data["text/markdown"], profile, pages)
            if len(data) > 1:
                data.pop("text/plain", None)
    # Reports that may not quote every corpus are meant to be committed. Their results are also read elsewhere.
    link_figures = not profile.quote_corpus and job.notebook != RESULTS
    method = pages.get(job.notebook, job.name) if job.brief else None
    write_atomic(task.page.with_suffix(".ipynb"), notebook_file(notebook, link_figures))
    write_atomic(task.page, notebook_page(notebook, job.name, job.parameters, method))


def mark_stale(page: Path) -> None:
    """Say so at the top of the page and of its notebook. The job's next run replaces both."""
    if not page.exists() or STALE_NOTICE in (text := page.read_text("utf-8", errors="replace")):
        return
    write_atomic(page, text.replace("</nav>", f'</nav><p class="notice">{STALE_NOTICE}</p>', 1))
    with suppress(OSError, ValueError):  # a damaged notebook shows no figures
        notebook = json.loads(page.with_suffix(".ipynb").read_bytes())
        notebook["cells"].insert(0, {"cell_type": "markdown", "id": "stale", "metadata": {}, "source": STALE_NOTICE})
        write_atomic(page.with_suffix(".ipynb"), notebook_file(notebook))
