"""One job: run its notebook with papermill, publish the page, and write the result file last.

`workers.py` starts it as `python -m mwplab.study.batch.execute PLAN JOB`.
"""

# ruff: noqa: E402
import json
import os
import sys
import tempfile
import traceback
from contextlib import ExitStack
from pathlib import Path
from typing import Any

# jsonschema, which nbformat imports, would spend seconds on a grammar of web addresses that no notebook uses.
sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]

import nbformat
import papermill
from filelock import FileLock
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from papermill.exceptions import PapermillExecutionError

from mwplab.runtime.errors import NotInstalledError
from mwplab.runtime.gpus import claim_gpu
from mwplab.runtime.paths import project_root
from mwplab.study.batch.plan import Job
from mwplab.study.batch.status import KeyedJob
from mwplab.study.experiments.store import write_sealed
from mwplab.study.parameters import notebook_path
from mwplab.study.profiles import load_profile
from mwplab.study.reporting.pages import write_pages
from mwplab.study.run import SCORES_VARIABLE


def _run_notebook(job: Job, parameters: dict[str, Any], output: Path) -> Any:
    source = nbformat.read(notebook_path(job.notebook), 4)
    source.cells = [cell for cell in source.cells if not {"colab", *job.left_out} & {*cell.metadata.get("tags", ())}]
    with tempfile.TemporaryDirectory() as sockets:
        kernel = KernelManager(
            kernel_spec_manager=KernelSpecManager(kernel_dirs=[]),  # this Python, whatever kernels are registered
            transport="ipc",  # parallel kernels race for TCP ports
            ip=f"{sockets}/kernel",
            client_class="jupyter_client.asynchronous.AsyncKernelClient",
        )
        try:
            return papermill.execute_notebook(
                source,
                str(output),
                parameters=parameters,
                progress_bar=False,
                request_save_on_cell_execute=False,
                start_timeout=300,
                km=kernel,
            )
        finally:
            if kernel.has_kernel:
                kernel.shutdown_kernel(now=True)


def _reason(error: Exception) -> str:
    if isinstance(error, PapermillExecutionError):
        reason = f"cell [{error.exec_count}]: {error.ename}: {error.evalue}"
        if error.ename in ("ImportError", "ModuleNotFoundError") and "mwplab" in error.evalue:
            reason += "; if an earlier mwplab made this notebook, run `mwplab init --refresh .`"
    else:
        reason = f"{type(error).__name__}: {error}"
    return " ".join(reason.replace(f"{project_root()}/", "").split())[:400]


def execute(task: KeyedJob, parameters: dict[str, Any]) -> bool:
    """Run the job, and say whether it worked. A failed one leaves its reason, and its notebook beside its log."""
    output, scores = task.log.with_suffix(".ipynb"), task.log.with_suffix(".json")
    os.environ[SCORES_VARIABLE] = str(scores)
    try:
        scores.unlink(missing_ok=True)
        notebook = _run_notebook(task.job, parameters, output)
        if not scores.exists() and task.job.notebook == "playground":  # it records nothing
            write_sealed(scores, {"notebook": "playground", "parameters": {}, "rows": [], "kept": {}})
        if not scores.exists():
            raise RuntimeError("the notebook's last cell must call run.finish()")
        if not task.job.brief:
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
    plan = json.loads(Path(plan_file).read_bytes())
    os.chdir(plan["root"])
    entry = plan["jobs"][stem]
    job = Job(entry["notebook"], entry["parameters"], left_out=tuple(entry["left_out"]))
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

        common = {} if job.notebook == "playground" else {"profile": plan["profile"], "device": entry["device"]}
        return 0 if execute(task, common | job.parameters) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
