"""Where each job's files are, and from them, how far it has come."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mwplab.runtime.errors import InputError
from mwplab.runtime.files import set_aside, sha256
from mwplab.runtime.paths import project_root
from mwplab.study.batch.plan import Job, chapter_of, make_job, report_key
from mwplab.study.edits import code_hash, edit
from mwplab.study.experiments.store import JobFiles, read_sealed, versions_of, write_sealed
from mwplab.study.parameters import RESULTS
from mwplab.study.profiles import Profile

BY_HAND = "by-hand"  # in place of a key, in the name of a result file that no batch run made


def checksums(paths: Iterable[Path]) -> dict[str, str]:
    root = project_root()
    return {path.relative_to(root).as_posix(): sha256(path)[:12] for path in paths if path.is_file()}


def is_sound(result: dict[str, Any]) -> bool:
    """Whether the files that a job left are unchanged, and any edited code that it ran is still in place."""
    if result.get("edit") and result["edit"] != code_hash():
        return False
    files, root = result.get("files", {}), project_root()
    return bool(checksums(root / name for name in files) == files)


@dataclass(frozen=True)
class KeyedJob:
    """A job as it stands now, with its key."""

    profile: Profile
    job: Job
    key: str

    @property
    def stem(self) -> str:
        return f"{self.job.name}.{self.key}"

    @property
    def scores(self) -> Path:
        """The result file, written last."""
        return self.profile.reports / "scores" / f"{self.stem}.json"

    @property
    def page(self) -> Path:
        return self.profile.reports / "notebooks" / f"{self.job.name}.html"

    @property
    def log(self) -> Path:
        return self.profile.runs / "logs" / f"{self.job.name}.log"

    @property
    def failure_file(self) -> Path:
        return self.profile.runs / "failed" / f"{self.stem}.json"

    @property
    def done(self) -> bool:
        """Whether its result file is sound, and each job file, page, table and figure is as the job left it."""
        result = read_sealed(self.scores)
        return result is not None and (self.job.brief or self.page.exists()) and is_sound(result)

    def publish(self, recorded: Path) -> None:
        """Make what the notebook recorded the job's result file. Call it last, once the pages are written."""
        result = read_sealed(recorded) or {}
        pages = [self.page, self.page.with_suffix(".ipynb")]
        for page in pages if self.job.brief else ():
            page.unlink(missing_ok=True)
        result["files"] = result.get("files", {}) | checksums(pages)
        write_sealed(self.scores, result)
        for old in versions_of(self.scores.parent, self.job.name):
            if old != self.scores:
                old.unlink()

    @property
    def failure(self) -> str | None:
        return (read_sealed(self.failure_file) or {}).get("reason")

    @property
    def excuse(self) -> str | None:
        """Why its last try was "not run": an optional program was missing."""
        return (read_sealed(self.failure_file) or {}).get("excuse")


def tasks(profile: Profile, jobs: Sequence[Job], coming: Collection[str] = ()) -> list[KeyedJob]:
    """Give each job its key, which covers the jobs that it reads: those that are done, or `coming` in this run."""
    found = []
    present: dict[str, str] = {}
    for job in jobs:
        task = KeyedJob(
            profile, job, report_key(profile, job, [present[name] for name in job.after if name in present])
        )
        found.append(task)
        if job.name in coming or task.done:
            present[job.name] = task.stem
    return found


def _trainings(profile: Profile, name: str) -> set[str]:
    results = filter(None, map(read_sealed, versions_of(profile.reports / "scores", name)))
    behind = [result.get("provenance", {}) for result in results]
    return {stem for one in behind for stem in one.get("trained", one.get("jobs", ()))}


def forget(profile: Profile, jobs: Sequence[Job]) -> None:
    """Have these jobs run again, training included. What they only take from earlier jobs is kept."""
    names = {job.name for job in jobs}
    earlier = {name for job in jobs for name in job.after} - names
    own, taken = ({stem for name in some for stem in _trainings(profile, name)} for some in (names, earlier))
    for stem in own - taken:
        JobFiles(profile, in_batch=True, apart=edit()).forget(stem)
    for name in names:
        for path in versions_of(profile.reports / "scores", name):
            path.unlink()


def withdraw_quotations(profile: Profile) -> int:
    """Where the corpora may not be quoted, move away each page, table and figure that was made when they could be."""
    results = filter(None, map(read_sealed, (profile.reports / "scores").glob("*.json")))
    cleared = {project_root() / name for one in results if one.get("quotes") is False for name in one["files"]}
    shown = [*(profile.reports / "notebooks").glob("*"), *(profile.reports / "tables").rglob("*")]
    doubtful = [path for path in (*shown, *profile.figures.rglob("*")) if path.is_file() and path not in cleared]
    for path in doubtful:
        set_aside(path, profile.runs / "withdrawn" / path.parent.relative_to(project_root()))
    return len(doubtful)


def _is_current(profile: Profile, report: dict[str, Any]) -> bool:
    """For a run that the profile doesn't list, or one made by hand."""
    profile = profile.with_files([report["parameters"].get("corpus")])
    try:
        key = report_key(profile, make_job(profile, report["notebook"], report["parameters"]), [])
    except InputError:  # its corpus, model or notebook has gone
        return False
    return report.get("key") == key and is_sound(report)


def result_files(profile: Profile) -> list[Path]:
    """Those of batch runs, of runs by hand, and of runs by hand with the edits that lib/ has now."""
    folders = (profile.reports, profile.by_hand, profile.runs / "apart" / code_hash())
    return [path for folder in folders for path in sorted(folder.glob("scores/*.json"))]


def read_reports(profile: Profile, planned: list[KeyedJob]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The current result files and the stale ones, by job. A failed job has neither."""
    done = {task.job.name: task.scores for task in planned if task.done}
    listed = {task.job.name for task in planned}
    failed = {task.job.name for task in planned if task.failure} - done.keys()
    current, stale = {}, {}
    for path in result_files(profile):
        name, _, key = path.stem.rpartition(".")
        if name in failed or done.get(name, path) != path or not (report := read_sealed(path)):
            continue
        if name in done or ((key == BY_HAND or name not in listed) and _is_current(profile, report)):
            current[name] = report
        elif not report.get("edit"):
            stale[name] = report
    stale = {name: report for name, report in stale.items() if name not in current}
    for reports in (current, stale):
        reports.pop(chapter_of(RESULTS), None)
    return current, stale
