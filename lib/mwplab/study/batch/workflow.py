"""Handing jobs to Snakemake."""

import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mwplab.runtime.errors import InputError
from mwplab.runtime.files import write_json
from mwplab.runtime.gpus import gpus_for
from mwplab.runtime.parallel import cores
from mwplab.runtime.paths import project_root
from mwplab.runtime.processes import run_tree
from mwplab.study.batch.status import KeyedJob
from mwplab.study.batch.workers import Workers, job_environment, tell
from mwplab.study.experiments.store import write_sealed
from mwplab.study.parameters import notebook_path


def _relative(path: Path) -> str:
    return path.relative_to(project_root()).as_posix()


def _failures(tasks: Sequence[KeyedJob]) -> list[KeyedJob]:
    """The jobs that started and left no result. The user is told why."""
    failed = [task for task in tasks if task.log.exists() and not task.scores.exists()]
    for task in failed:
        if task.excuse:
            tell(f"{task.job.name} was not run: {task.excuse}")
            continue
        reason = task.failure or "it was killed, or ran out of memory or disk space"
        source = _relative(notebook_path(task.job.notebook))
        tell(f"{task.job.name} failed in {source}, {reason}\n  log: {_relative(task.log)}")
        write_sealed(task.failure_file, {"reason": reason})
    return failed


@dataclass(frozen=True)
class Workflow:
    profile: str  # as the user gave it: a name or a path
    device: str = "auto"
    jobs: int | None = None
    snakemake_arguments: Sequence[str] = ()

    @property
    def _gpus(self) -> list[str]:
        """The GPUs that we share out ourselves. On a cluster the scheduler does that."""
        return [] if self.on_cluster else gpus_for(self.device)

    @property
    def on_cluster(self) -> bool:
        return any(a.split("=")[0] in ("--executor", "-e", "--profile") for a in self.snakemake_arguments)

    def _write_plan(self, tasks: Sequence[KeyedJob], name: str) -> Path:
        stems, gpus = {task.job.name: task.stem for task in tasks}, self._gpus
        # A login node has no GPUs to count, so there they are asked for by `--device cuda`.
        wanted = bool(gpus) or self.device.startswith("cuda")
        device = "cuda" if gpus and self.device != "auto" else self.device  # a job sees only the GPU that it claims
        jobs = {
            task.stem: {
                "name": task.job.name,
                "log": _relative(task.log),
                "failure": _relative(task.failure_file),
                "notebook": task.job.notebook,
                "parameters": task.job.parameters,
                "left_out": task.job.left_out,
                "after": [stems[name] for name in task.job.after if name in stems],
                "resources": task.job.resources.model_dump() | ({} if wanted else {"gpus": 0}),
                "device": device if task.job.resources.gpus else "cpu",
            }
            for task in tasks
        }
        plan = {"version": 3, "root": str(project_root()), "profile": self.profile, "gpus": gpus, "jobs": jobs}
        path = tasks[0].profile.runs / f"{name}.json"
        write_json(path, plan | {"scores": _relative(tasks[0].scores.parent)})
        for task in tasks:
            for leftover in (task.scores, task.failure_file, task.log):  # a result file here is damaged, or has no page
                leftover.unlink(missing_ok=True)
        return path

    def run(self, tasks: Sequence[KeyedJob]) -> list[KeyedJob]:
        """Run the tasks through Snakemake, and return those that failed. Jobs that read a failed one don't start."""
        # Snakemake starts afresh each time: the result files are the only state, so a killed run leaves none to mend.
        state, log = tasks[0].profile.runs / "snakemake", tasks[0].profile.runs / "snakemake.log"
        shutil.rmtree(state, ignore_errors=True)
        command = [sys.executable, "-m", "snakemake", "--snakefile", str(Path(__file__).with_name("Snakefile"))]
        command += ["--directory", str(state), "--config", f"plan={self._write_plan(tasks, 'plan')}"]
        command += ["--jobs" if self.on_cluster else "--cores", str(self.jobs or cores())]
        command += ["--resources", f"gpu={len(self._gpus)}"] if self._gpus else []
        command += ["--keep-going", "--force-use-threads", "--scheduler", "greedy", *self.snakemake_arguments]
        with log.open("w") as file:
            code = run_tree(
                command,
                grace=60 if self.on_cluster else 0,  # to cancel the jobs that it has submitted
                cwd=project_root(),
                env=job_environment(),
                stderr=None if self.snakemake_arguments else file,  # whoever passes it arguments wants its answer
            )
        failed = _failures(tasks)
        if code and not failed:
            where = "its output above" if self.snakemake_arguments else _relative(log)
            raise InputError(f"Snakemake stopped; see {where}")
        return failed

    def run_here(self, task: KeyedJob) -> list[KeyedJob]:
        """Run one light task on this machine, sparing Snakemake's start-up."""
        if not Workers(self._write_plan([task], "plan-results")).run(task.stem) and not task.log.exists():
            raise InputError(f"{task.job.notebook} didn't start; see the message above")
        return _failures([task])
