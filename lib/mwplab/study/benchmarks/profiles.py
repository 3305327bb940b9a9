"""A whole profile, timed from nothing, beside another checkout's."""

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


def _from_nothing(checkout: Path, profile: str) -> tuple[float, float]:
    """Seconds on the clock and of the processor, in a copy of the study with no results or cached models."""
    own_python = checkout / ".venv" / "bin" / "python"
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("notebooks", "params", "labels"):
            shutil.copytree(checkout / name, Path(scratch, name))
        places: dict[str, object] = {"PYTHONPATH": checkout / "lib", "MWPLAB_CACHE": Path(scratch, "cache")}
        places["MWPLAB_DATA"] = ""  # so that no checkout's `sample` learns from real corpora that it finds
        if profile != "sample":
            for name, path in fetch_corpora(plan(load_profile(profile))).items():
                write_atomic(Path(scratch, "cache", "corpora", name), path.read_bytes())
        start, used = time.monotonic(), sum(os.times()[2:4])
        finished = subprocess.run(
            [own_python if own_python.exists() else sys.executable, "-m", "mwplab", "run", "--profile", profile],
            cwd=scratch,
            env=os.environ | {name: str(value) for name, value in places.items()},
            stdout=sys.stderr,
        )
        if finished.returncode:
            raise InputError(f"the {profile} profile failed in {checkout}, so it can't be timed")
        return time.monotonic() - start, sum(os.times()[2:4]) - used


def time_profile(profile: str, beside: Path | None = None) -> dict[str, float]:
    for checkout in filter(None, (project_root(), beside)):
        if not (checkout / "params" / f"{profile}.yaml").is_file():
            raise InputError(f"{checkout} has no params/{profile}.yaml")
    seconds, cpu = _from_nothing(project_root(), profile)
    figures = {"seconds": seconds, "cpu_seconds": cpu}
    if beside:
        other, other_cpu = _from_nothing(beside.resolve(), profile)
        figures |= {"other_seconds": other, "other_cpu_seconds": other_cpu}
        figures |= {"percent": 100 * seconds / other, "cpu_percent": 100 * cpu / other_cpu}
    return figures
