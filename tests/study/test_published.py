"""The committed study: it is current, small, and has no dead link."""

import html
import json
import re
from pathlib import Path
from urllib.parse import unquote

import pytest

from mwplab.study.batch.plan import plan
from mwplab.study.batch.status import tasks
from mwplab.study.profiles import load_profile

ROOT = Path(__file__).parents[2]
PUBLISHED = [path for folder in ("reports", "figures") for path in (ROOT / folder / "cpu").rglob("*") if path.is_file()]


def text_of(path):
    if path.suffix != ".ipynb":
        return path.read_text("utf-8")
    cells = json.loads(path.read_bytes())["cells"]
    prose = [cell["source"] for cell in cells if cell["cell_type"] == "markdown"]
    prose += [output.get("data", {}).get("text/markdown", "") for cell in cells for output in cell.get("outputs", [])]
    return "\n".join(map("".join, prose))


def anchors(path):
    text = text_of(path)
    headings = re.findall(r"^#+ (.+)", text, re.MULTILINE)
    if path.suffix == ".md":  # as GitHub makes them
        headings = [re.sub(r"[^\w\- ]", "", heading).lower() for heading in headings]
    return {heading.replace(" ", "-") for heading in headings} | set(map(html.unescape, re.findall('id="(.+?)"', text)))


def dead_links(path):
    pattern = r'(?:href|src)="([^"]+)"' + ("" if path.suffix == ".html" else r"|\]\(([^)\s]+)\)")
    for found in re.finditer(pattern, text_of(path)):
        link = unquote(html.unescape(found[found.lastindex]))
        name, _, anchor = link.partition("#")
        target = path.parent / name if name else path
        if not re.match(r"\w+:", link) and (not target.exists() or (anchor and anchor not in anchors(target))):
            yield f"{path.name}: {link}"


def test_the_search_finds_a_dead_link(tmp_path):
    (tmp_path / "a.md").write_text("# It's here\n[1](#its-here) [2](#gone) [3](b.md) [4](https://example.org)")
    assert list(dead_links(tmp_path / "a.md")) == ["a.md: #gone", "a.md: b.md"]


@pytest.mark.parametrize(
    "pattern",
    ["*.md", "docs/*.md", "notebooks/**/*.ipynb", "reports/cpu/*.md", "reports/cpu/**/*.html", "reports/cpu/*/*.ipynb"],
)
def test_every_link_leads_somewhere(pattern):
    paths = list(ROOT.glob(pattern))
    assert paths
    assert [link for path in paths for link in dead_links(path)] == []


def test_no_job_of_the_study_is_stale(monkeypatch):
    monkeypatch.chdir(ROOT)
    profile = load_profile("cpu")
    assert [task.job.name for task in tasks(profile, plan(profile)) if not task.done] == []


def test_the_study_has_no_result_file_that_no_job_owns(monkeypatch):
    monkeypatch.chdir(ROOT)
    profile = load_profile("cpu")
    owned = {job.name for job in plan(profile)} | {"07"}
    assert {path.stem.rpartition(".")[0] for path in profile.reports.glob("scores/*")} == owned


def test_the_study_is_small_enough_to_clone():
    assert sum(path.stat().st_size for path in PUBLISHED) <= 25_000_000
