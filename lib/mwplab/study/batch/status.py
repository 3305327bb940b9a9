"""Where each job's files are, and from them, how far it has come."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from mwplab.study.batch.plan import Job, report_key
from mwplab.study.experiments.store import read_sealed
from mwplab.study.profiles import Profile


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
        return self.page.exists() and read_sealed(self.scores) is not None

    @property
    def failure(self) -> str | None:
        content = read_sealed(self.failure_file)
        return content["reason"] if content else None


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
