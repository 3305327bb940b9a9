"""One job: run its notebook with papermill, publish the page, and write the result file last.

`workers.py` starts it, by a fork or as `python -m mwplab.study.batch.execute PLAN JOB`.
"""

import gc
import json
import os
import sys
import traceback
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import mwplab.study.batch.warm  # noqa: F401

# isort: split
import papermill
from filelock import FileLock
from papermill.exceptions import PapermillExecutionError

from mwplab.runtime.errors import NotInstalledError
from mwplab.runtime.gpus import claim_gpu
from mwplab.runtime.paths import project_root
from mwplab.study.batch.kernel import forked_kernel
from mwplab.study.batch.plan import Job
from mwplab.study.batch.status import KeyedJob
from mwplab.study.experiments.store import write_sealed
from mwplab.study.profiles import load_profile
from mwplab.study.reporting.pages import source_of, write_pages
from mwplab.study.run import SCORES_VARIABLE


def _run_notebook(task: KeyedJob, parameters: dict[str, Any], output: Path) -> Any:
    with forked_kernel(project_root()) as kernel:
        return papermill.execute_notebook(
            source_of(task.job),
            str(output),
            parameters=parameters,
            progress_bar=False,
            request_save_on_cell_execute=False,
            start_timeout=300,
            km=kernel,
        )


def _reason(error: Exception) -> str:
    if isinstance(error, PapermillExecutionError):
        reason = f"cell [{error.exec_count}]: {error.ename}: {error.evalue}"
    else:
        reason = f"{type(error).__name__}: {error}"
    return " ".join(reason.replace(f"{project_root()}/", "").split())[:400]


def execute(task: KeyedJob, parameters: dict[str, Any]) -> bool:
    """Run the job, and say whether it worked. A failed one leaves its reason, and its notebook beside its log."""
    output, scores = task.log.with_suffix(".ipynb"), task.log.with_suffix(".json")
    os.environ[SCORES_VARIABLE] = str(scores)
    try:
        scores.unlink(missing_ok=True)
        notebook = _run_notebook(task, parameters, output)
        if not scores.exists() and task.job.notebook == "playground":  # it records nothing
            write_sealed(scores, {"notebook": "playground", "parameters": {}, "rows": [], "kept": {}})
        if not scores.exists():
            raise RuntimeError("the notebook's last cell must call run.finish()")
        write_pages(task, notebook)
        task.publish(scores)
    except Exception as error:  # whatever the cause, the job is reported and the others go on
        traceback.print_exc()
        if isinstance(error, PapermillExecutionError) and error.ename == NotInstalledError.__name__:
            write_sealed(task.failure_file, {"excuse": error.evalue})
        else:
            write_sealed(task.failure_file, {"reason": _reason(error)})
        return False
    output.unlink()
    scores.unlink()
    return True


def main(plan_file: str, stem: str) -> int:
    gc.freeze()  # collections then pass over all that is imported, and copy none of the memory that forks share
    plan = json.loads(Path(plan_file).read_bytes())
    os.chdir(plan["root"])
    entry = plan["jobs"][stem]
    job = Job(entry["notebook"], entry["parameters"], brief=entry["brief"])
    task = KeyedJob(load_profile(plan["profile"]), job, stem.rpartition(".")[2])
    with ExitStack() as stack:
        # A killed run can leave a job running. The next run's copy waits here, and then finds it done.
        stack.enter_context(FileLock(task.profile.runs / "locks" / f"{job.name}.lock"))
        if task.done:
            return 0
        if plan["gpus"]:
            claim = claim_gpu(plan["gpus"], task.profile.runs.parent / "locks")
            os.environ["CUDA_VISIBLE_DEVICES"] = stack.enter_context(claim) if entry["resources"]["gpus"] else ""
        task.log.parent.mkdir(parents=True, exist_ok=True)
        with task.log.open("w") as log:
            os.dup2(log.fileno(), 1)
            os.dup2(log.fileno(), 2)

        if job.notebook == "playground" and task.profile.sample:  # it would learn from any corpora that it found
            os.environ.update(MWPLAB_DATA="", MWPLAB_CACHE=str(task.profile.runs / "cache"), MWPLAB_NO_DOWNLOAD="1")
        common = {} if job.notebook == "playground" else {"profile": plan["profile"], "device": entry["device"]}
        return 0 if execute(task, common | job.parameters) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
