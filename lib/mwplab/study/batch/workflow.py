"""Handing jobs to Snakemake, and telling the user how they fare."""

import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mwplab.runtime.errors import InputError
from mwplab.runtime.files import write_json
from mwplab.runtime.gpus import visible_gpus
from mwplab.runtime.parallel import cores
from mwplab.runtime.paths import project_root
from mwplab.study.batch.status import KeyedJob
from mwplab.study.experiments.store import write_sealed

_SNAKEMAKE = "from mwplab.runtime.imports import *; skip_slow_imports(); from snakemake.cli import main; main()"


def tell(message: str) -> None:
    print(message, flush=True)


def _relative(path: Path) -> str:
    return path.relative_to(project_root()).as_posix()


@dataclass(frozen=True)
class Workflow:
    profile: str  # as the user gave it: a name or a path
    device: str = "auto"
    jobs: int | None = None
    snakemake_arguments: Sequence[str] = ()

    @property
    def _gpus(self) -> list[str]:
        """The GPUs that we share out ourselves. On a cluster the scheduler does that."""
        return [] if self._on_cluster or self.device not in ("auto", "cuda") else visible_gpus()

    @property
    def _on_cluster(self) -> bool:
        return any(a.split("=")[0] in ("--executor", "-e", "--profile") for a in self.snakemake_arguments)

    def _write_plan(self, tasks: Sequence[KeyedJob], name: str) -> Path:
        stems, gpus = {task.job.name: task.stem for task in tasks}, self._gpus
        # A login node has no GPUs to count, so there they are asked for by `--device cuda`.
        wanted = bool(gpus) or self.device not in ("auto", "cpu")
        jobs = {
            task.stem: {
                "notebook": task.job.notebook,
                "parameters": task.job.parameters,
                "brief": task.job.brief,
                "after": [stems[name] for name in task.job.after if name in stems],
                "resources": task.job.resources.model_dump() | ({} if wanted else {"gpus": 0}),
                "device": self.device if task.job.resources.gpus else "cpu",
            }
            for task in tasks
        }
        path = tasks[0].profile.runs / f"{name}.json"
        scores = _relative(tasks[0].scores.parent)
        write_json(path, {"version": 1, "profile": self.profile, "scores": scores, "gpus": gpus, "jobs": jobs})
        for task in tasks:
            for leftover in (task.scores, task.failure_file, task.log):  # a result file here is damaged, or has no page
                leftover.unlink(missing_ok=True)
        return path

    def run(self, tasks: Sequence[KeyedJob]) -> list[KeyedJob]:
        """Run the tasks through Snakemake, and return those that failed. Jobs that read a failed one don't start."""
        command = [sys.executable, "-c", _SNAKEMAKE, "--snakefile", str(Path(__file__).with_name("Snakefile"))]
        command += ["--config", f"plan={_relative(self._write_plan(tasks, 'plan'))}"]
        command += ["--jobs" if self._on_cluster else "--cores", str(self.jobs or cores())]
        command += ["--resources", f"gpu={len(self._gpus)}"] if self._gpus else []
        # Snakemake's lock and its marks of unfinished jobs outlive a kill. Our locks don't, and results are atomic.
        command += ["--keep-going", "--nolock", "--ignore-incomplete", "--drop-metadata", "--scheduler", "greedy"]
        log = tasks[0].profile.runs / "snakemake.log"
        with log.open("w") as file:
            output = None if self.snakemake_arguments else file  # whoever passes it arguments wants its answer
            process = subprocess.Popen(
                [*command, *self.snakemake_arguments], cwd=project_root(), stdout=output, stderr=output
            )
            failed = _follow(process, tasks)
        if process.returncode and not failed:
            raise InputError(
                f"Snakemake stopped; see {'its output above' if self.snakemake_arguments else _relative(log)}"
            )
        return failed

    def run_here(self, task: KeyedJob) -> list[KeyedJob]:
        """Run one light task on this machine, sparing Snakemake's start-up."""
        plan = self._write_plan([task], "plan-results")
        command = [sys.executable, "-m", "mwplab.study.batch.execute", str(plan), task.stem]
        failed = _follow(subprocess.Popen(command, cwd=project_root()), [task])
        if not failed and not task.done:
            raise InputError(f"{task.job.notebook} didn't start; see the message above")
        return failed


def _follow(process: subprocess.Popen[bytes], tasks: Sequence[KeyedJob]) -> list[KeyedJob]:
    """Report progress from the jobs' files, which works the same on a cluster."""
    # Working out the paths at every poll would take a fifteenth of a core from the jobs.
    waiting = {task.job.name: (task, task.log, task.scores, task.failure_file) for task in tasks}
    started: dict[str, float] = {}
    failed = []
    ended = False
    while not ended:
        time.sleep(0.5)
        ended = process.poll() is not None
        for name, (task, log, scores, failure) in list(waiting.items()):
            if name not in started and (log.exists() or scores.exists()):
                started[name] = time.monotonic()
                tell(f"  running  {name}")
            if name not in started or not (scores.exists() or failure.exists() or ended):
                continue
            del waiting[name]
            if scores.exists():
                tell(f"  done     {name} in {time.monotonic() - started[name]:.0f} s; {len(waiting)} left")
                continue
            failed.append(task)
            reason = task.failure or "it was killed, or ran out of memory or disk space"
            tell(f"  FAILED   {name}; {len(waiting)} left\n    notebooks/{task.job.notebook}.ipynb, {reason}")
            tell(f"    log: {_relative(log)}")
            write_sealed(failure, {"reason": reason})
    return failed
