"""Sharing out a machine's GPUs, one to a job, without importing torch."""

import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout


def visible_gpus() -> list[str]:
    if (listed := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return [gpu for gpu in listed.replace(" ", "").split(",") if gpu not in ("", "-1")]
    try:
        command = ["nvidia-smi", "--query-gpu=uuid", "--format=csv,noheader"]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    except (OSError, subprocess.CalledProcessError):
        return []


@contextmanager
def claim_gpu(gpus: Sequence[str], locks: Path) -> Iterator[str]:
    """Wait for a GPU that no other job holds. The claim ends with the block, or with the process."""
    while True:
        for number, gpu in enumerate(gpus):
            try:
                claim = FileLock(locks / f"gpu-{number}.lock").acquire(timeout=0)
            except Timeout:
                continue
            with claim:
                yield gpu
            return
        time.sleep(1)
