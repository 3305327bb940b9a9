"""Starting a plan's jobs. The Snakefile calls this, in a thread for each running job.

Importing pandas, scikit-learn, Jupyter and the rest takes longer than most jobs do. So one server imports them, and
each job is a fork of it: a process of its own, which shares no state with any other job.
"""

import json
import multiprocessing
import os
import sys
import time
from importlib import import_module
from pathlib import Path

import psutil

from mwplab.runtime.processes import run_tree

EXECUTE = "mwplab.study.batch.execute"
_THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def job_environment(threads: int = 1) -> dict[str, str]:
    """Libraries read these as they are imported, so they are set before any process of a run starts."""
    search = [str(Path(folder).absolute()) for folder in os.environ.get("PYTHONPATH", "").split(os.pathsep) if folder]
    return {
        # glibc hands large arrays back to the system at once, and every new one then costs page faults.
        "GLIBC_TUNABLES": "glibc.malloc.mmap_threshold=33554432:glibc.malloc.trim_threshold=268435456",
        **os.environ,
        **dict.fromkeys(_THREADS, str(threads)),
        "PYTHONPATH": os.pathsep.join(search),
        "PYTHONHASHSEED": "0",
        "MPLBACKEND": "module://matplotlib_inline.backend_inline",
        "HF_HUB_DISABLE_PROGRESS_BARS": "1",
        "TQDM_DISABLE": "1",
        "TOKENIZERS_PARALLELISM": "false",
    }


def tell(message: str) -> None:
    print(f"{message}\n", end="", flush=True)  # in one write, since threads share the stream


def _forked(plan_file: str, stem: str) -> None:
    import_module(EXECUTE).main(plan_file, stem)  # by name, so that Snakemake's process needn't import it


class Workers:
    def __init__(self, plan_file: str | Path) -> None:
        self._file = str(plan_file)
        self.plan = json.loads(Path(plan_file).read_bytes())
        self._waiting = set(self.plan["jobs"])
        self._server = multiprocessing.get_context("forkserver")
        self._server.set_forkserver_preload(self.plan["preload"])

    def _start_and_wait(self, stem: str) -> None:
        resources = self.plan["jobs"][stem]["resources"]
        # The server's libraries have settled on one thread, and may have looked for GPUs already.
        if self.plan["preload"] and resources["threads"] == 1 and not resources["gpus"]:
            process = self._server.Process(target=_forked, args=(self._file, stem))
            process.start()
            process.join()
        else:
            run_tree([sys.executable, "-m", EXECUTE, self._file, stem], env=job_environment(resources["threads"]))

    def close(self) -> None:
        """End the server and wait for it, so that `time` counts the jobs' processor time."""
        for child in psutil.Process().children() if self.plan["preload"] else ():
            child.kill()
            child.wait()

    def run(self, stem: str) -> bool:
        """Run a job, tell the user how it fared, and say whether it worked."""
        job, root, started = self.plan["jobs"][stem], Path(self.plan["root"]), time.monotonic()
        tell(f"  running  {job['name']}")
        self._start_and_wait(stem)
        self._waiting.discard(stem)
        if worked := (root / self.plan["scores"] / f"{stem}.json").exists():
            tell(f"  done     {job['name']} in {time.monotonic() - started:.0f} s; {len(self._waiting)} left")
        elif (root / job["failure"]).exists() and "excuse" in json.loads((root / job["failure"]).read_bytes()):
            tell(f"  not run  {job['name']}; {len(self._waiting)} left")
        else:
            tell(f"  FAILED   {job['name']}; {len(self._waiting)} left; see {job['log']}")
        return worked
