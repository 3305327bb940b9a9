"""A whole profile, timed from nothing."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from mwplab.runtime.errors import InputError
from mwplab.runtime.files import write_atomic
from mwplab.runtime.paths import project_root
from mwplab.study.batch.launch import fetch_corpora
from mwplab.study.batch.plan import plan
from mwplab.study.profiles import load_profile


def time_profile(name: str) -> dict[str, float]:
    """Seconds on the clock and of the processor, in a copy of the study with no results or cached models."""
    profile = load_profile(name)
    with tempfile.TemporaryDirectory() as scratch:
        for folder in ("notebooks", "params", "labels"):
            shutil.copytree(project_root() / folder, Path(scratch, folder))
        for place, path in {} if profile.sample else fetch_corpora(plan(profile)).items():
            write_atomic(Path(scratch, "cache", "corpora", place), path.read_bytes())
        start, used = time.monotonic(), sum(os.times()[2:4])
        finished = subprocess.run(
            [sys.executable, "-m", "mwplab", "run", "--profile", name],
            cwd=scratch,
            env=os.environ | {"MWPLAB_CACHE": f"{scratch}/cache", "MWPLAB_DATA": ""},
            stdout=sys.stderr,
        )
    if finished.returncode:
        raise InputError(f"the {name} profile failed, so it can't be timed")
    return {"seconds": time.monotonic() - start, "cpu_seconds": sum(os.times()[2:4]) - used}
