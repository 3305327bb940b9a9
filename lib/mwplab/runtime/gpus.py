"""Sharing out a machine's GPUs, one to a job, without importing torch."""

import os
import re
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock, Timeout

from mwplab.runtime.errors import InputError


def visible_gpus() -> list[str]:
    if (listed := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return [gpu for gpu in listed.replace(" ", "").split(",") if gpu not in ("", "-1")]
    try:
        command = ["nvidia-smi", "--query-gpu=uuid", "--format=csv,noheader"]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    except (OSError, subprocess.CalledProcessError):
        return []


def gpus_for(device: str) -> list[str]:
    """The GPUs that a run's jobs take turns on: all of them, or with `cuda:1` that one alone."""
    kind, _, index = device.partition(":")
    if not re.fullmatch(r"auto|cpu|mps|cuda(:[0-9]+)?", device):
        raise InputError(f"there is no device {device!r}; choose auto, cpu, cuda, cuda:N or mps")
    gpus = visible_gpus() if kind in ("auto", "cuda") else []
    chosen = gpus[int(index) : int(index) + 1] if index else gpus
    if gpus and not chosen:
        raise InputError(f"this machine has no device {device!r}; its last GPU is cuda:{len(gpus) - 1}")
    return chosen


@contextmanager
def claim_gpu(gpus: Sequence[str], locks: Path) -> Iterator[str]:
    """Wait for a GPU that no other job holds. The claim ends with the block, or with the process."""
    while True:
        for gpu in gpus:
            try:
                claim = FileLock(locks / f"gpu-{quote(gpu, safe='')}.lock").acquire(timeout=0)
            except Timeout:
                continue
            with claim:
                yield gpu
            return
        time.sleep(1)
