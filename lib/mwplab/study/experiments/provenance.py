"""What stands behind a result: commit, packages, hardware and time."""

import os
import platform
import re
import sys
import time
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path
from typing import Any

from mwplab.study.edits import edit, git, in_checkout

_PACKAGES = ("mwplab", "torch", "transformers", "OpenNMT-py", "bpemb", "sentencepiece", "sacrebleu", "nltk")
_PACKAGES_TOO = ("numpy", "scipy", "scikit-learn", "jieba", "regex")


def _commit() -> str:
    """The commit of the library's checkout, marked `+changes` when lib/ differs from it."""
    if not in_checkout():
        return f"mwplab {metadata.version('mwplab')}"
    return git("rev-parse", "--short=10", "HEAD") + ("+changes" if edit() else "")


def _versions() -> dict[str, str]:
    versions = {"python": platform.python_version()}
    for name in (*_PACKAGES, *_PACKAGES_TOO):
        try:
            versions[name] = metadata.version(name)
        except metadata.PackageNotFoundError:
            continue
    return versions


def hardware() -> dict[str, Any]:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    found = {"cpu": named[1] if named else platform.machine(), "cores": os.cpu_count(), "system": platform.system()}
    if torch := sys.modules.get("torch"):
        found["threads"] = torch.get_num_threads()
        if torch.cuda.is_initialized():
            found["gpu"] = torch.cuda.get_device_name()
    return found


def _cpu_seconds() -> float:
    return sum(os.times()[:4])  # child processes included


class Stopwatch:
    """Made when a piece of work starts."""

    def __init__(self) -> None:
        self._commit, self._wall, self._cpu = _commit(), time.monotonic(), _cpu_seconds()

    def provenance(self) -> dict[str, Any]:
        return {
            "commit": self._commit,
            "finished": datetime.now(UTC).isoformat(timespec="seconds"),
            "seconds": round(time.monotonic() - self._wall, 1),
            "cpu_seconds": round(_cpu_seconds() - self._cpu, 1),
            "hardware": hardware(),
            "packages": _versions(),
        }
