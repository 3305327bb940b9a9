"""Starting a plan's jobs, each in a process of its own. The Snakefile calls this, in a thread for each running job."""

import json
import os
import sys
import time
from pathlib import Path

from mwplab.runtime.processes import run_tree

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


class Workers:
    def __init__(self, plan_file: str | Path) -> None:
        self._file = str(plan_file)
        self.plan = json.loads(Path(plan_file).read_bytes())
        self._waiting = set(self.plan["jobs"])

    def run(self, stem: str) -> bool:
        """Run a job, tell the user how it fared, and say whether it worked."""
        job, root, started = self.plan["jobs"][stem], Path(self.plan["root"]), time.monotonic()
        tell(f"  running  {job['name']}")
        command = [sys.executable, "-m", "mwplab.study.batch.execute", self._file, stem]
        run_tree(command, env=job_environment(job["resources"]["threads"]))
        self._waiting.discard(stem)
        if worked := (root / self.plan["scores"] / f"{stem}.json").exists():
            tell(f"  done     {job['name']} in {time.monotonic() - started:.0f} s; {len(self._waiting)} left")
        elif (root / job["failure"]).exists() and "excuse" in json.loads((root / job["failure"]).read_bytes()):
            tell(f"  not run  {job['name']}; {len(self._waiting)} left")
        else:
            tell(f"  FAILED   {job['name']}; {len(self._waiting)} left; see {job['log']}")
        return worked
