"""An executed notebook as a report: a light notebook file, and a web page that holds its own figures."""

import copy
import html
import json
import os
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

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
_MARKDOWN_LINK = re.compile(r"(?<=\]\()(?![#/]|\w+:)([^)#\s]+)")
_HTML_LINK = re.compile(r'<a href="(?![#/]|\w+:)([^"#]+)(#[^"]*)?">(.*?)</a>', re.DOTALL)


def _renderer(anchor: Callable[[str], str]) -> mistune.Markdown:
    markdown = mistune.create_markdown(escape=False, plugins=["table"])
    add_toc_hook(markdown, max_level=4, heading_id=lambda token, _: anchor(token["text"]).replace(" ", "-"))
    return markdown


_as_in_jupyter = _renderer(str)
_as_on_github = _renderer(lambda heading: re.sub(r"[^\w\- ]", "", heading).lower())
TEMPLATES = Environment(loader=FileSystemLoader(Path(__file__).parent / "templates"), autoescape=True, trim_blocks=True)
TEMPLATES.filters["markdown"] = _as_in_jupyter


def chapters(planned: Sequence[Job]) -> dict[str, str]:
    """For each notebook, the job whose page stands for it: the first that has one."""
    jobs = sorted(planned, key=lambda job: job.parameters.get("fold") is not None)
    return {job.notebook: job.name for job in reversed(jobs) if not job.brief} | {RESULTS: Job(RESULTS, {}).name}


def _relative(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()


def _relinked(markdown: str, source: Path, profile: Profile, leads: Mapping[str, str]) -> str:
    """Links are written from the notebook's source. One to a notebook goes to its page, where the profile has one."""

    def target(link: re.Match[str]) -> str:
        if link[1].endswith(".ipynb") and (page := leads.get(Path(link[1]).stem)):
            return f"{page}.ipynb"
        return _relative(source.parent / link[1], profile.reports / "notebooks")

    return _MARKDOWN_LINK.sub(target, markdown)


def _self_contained(page: str, written_from: Path, shown_in: Path, profile: Profile) -> str:
    """Lead each link to what a browser can show from the reports' folder. Any other keeps only its words."""

    def link(found: re.Match[str]) -> str:
        target = Path(os.path.normpath(written_from / html.unescape(found[1])))
        if target.parent == project_root() / "docs" and target.suffix == ".md":
            target = profile.reports / "docs" / target.name
        if not target.is_relative_to(profile.reports):
            return found[3]
        target = target.with_suffix(".html") if target.suffix in (".md", ".ipynb") else target
        return f'<a href="{html.escape(_relative(target, shown_in))}{found[2] or ""}">{found[3]}</a>'

    return _HTML_LINK.sub(link, page)


def write_docs(profile: Profile) -> None:
    """The manual as web pages, for the reports to link to. Its pictures stay with its source."""
    folder = profile.reports / "docs"
    pages = {folder / f"{source.stem}.html": source for source in (project_root() / "docs").glob("*.md")}
    for page, source in pages.items():
        body = re.sub(r"<img [^>]*>", "", str(_as_on_github(source.read_text("utf-8"))))
        body = _self_contained(body, source.parent, folder, profile)
        write_atomic(page, TEMPLATES.get_template("docs.html").render(name=source.stem, body=body))
    for gone in set(folder.glob("*.html")) - pages.keys():
        gone.unlink()


def notebook_file(notebook: Any) -> str:
    """The notebook as JSON. Jupyter's own layout, a string and an indent for every line, is a third larger."""
    notebook = copy.deepcopy(notebook)
    for data in (output.get("data", {}) for cell in notebook["cells"] for output in cell.get("outputs", [])):
        if "text/html" in data:
            data["text/html"] = _TABLE_INDENT.sub("", data["text/html"])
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


def notebook_page(notebook: Any, name: str, parameters: dict[str, Any]) -> str:
    """The notebook with its code folded. nbconvert would add 270 KB of theme to each page, and two seconds to a job."""
    template = TEMPLATES.get_template("notebook.html")
    return _TABLE_INDENT.sub("", template.render(name=name, parameters=parameters, cells=_joined(notebook["cells"])))


def write_pages(task: KeyedJob, notebook: Any) -> None:
    profile, job, folder = task.profile, task.job, task.page.parent
    source, leads = notebook_path(job.notebook), chapters(plan(profile))
    # Paths and timings would make every rerun look like a change.
    notebook["metadata"] = {key: notebook["metadata"][key] for key in ("kernelspec", "language_info")}
    for number, cell in enumerate(notebook["cells"]):
        cell["metadata"] = {"tags": tags} if (tags := cell["metadata"].get("tags")) else {}
        cell["id"] = f"cell-{number}"
        if cell["cell_type"] == "markdown":
            cell["source"] = _relinked(cell["source"], source, profile, leads)
        for data in (output.get("data", {}) for output in cell.get("outputs", [])):
            if len(data) > 1:
                data.pop("text/plain", None)
    write_atomic(task.page.with_suffix(".ipynb"), notebook_file(notebook))
    write_atomic(task.page, _self_contained(notebook_page(notebook, job.name, job.parameters), folder, folder, profile))


def mark_stale(page: Path) -> None:
    """Say so at the top of the page and of its notebook. The job's next run replaces both."""
    if not page.exists() or STALE_NOTICE in (text := page.read_text("utf-8", errors="replace")):
        return
    write_atomic(page, text.replace("</nav>", f'</nav><p class="notice">{STALE_NOTICE}</p>', 1))
    with suppress(OSError, ValueError):  # a damaged notebook shows no figures
        notebook = json.loads(page.with_suffix(".ipynb").read_bytes())
        notebook["cells"].insert(0, {"cell_type": "markdown", "id": "stale", "metadata": {}, "source": STALE_NOTICE})
        write_atomic(page.with_suffix(".ipynb"), notebook_file(notebook))
