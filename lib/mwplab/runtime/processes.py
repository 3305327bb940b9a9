"""Child processes that end with us, along with all that they have started."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psutil


def _alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def kill_descendants(parent: psutil.Process) -> None:
    """Kill them and wait. Each is frozen first, so that none starts another or reports its child's death."""
    frozen: list[psutil.Process] = []
    with suppress(psutil.NoSuchProcess):
        while found := [child for child in parent.children(recursive=True) if child not in frozen]:
            frozen += found
            _signal(found, signal.SIGSTOP)
    _signal(frozen, signal.SIGKILL)
    while any(map(_alive, frozen)):
        time.sleep(0.02)


def _signal(processes: Sequence[psutil.Process], number: int) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


@contextmanager
def _exit_on_signals() -> Iterator[None]:
    """By default `kill` and a closed terminal end Python at once, and no `finally` runs."""
    main = threading.current_thread() is threading.main_thread()
    numbers = [n for n in (signal.SIGTERM, signal.SIGHUP) if main and signal.getsignal(n) == signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, lambda received, frame: sys.exit(128 + received))
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


def run_tree(command: Sequence[str], grace: float = 0, **options: Any) -> int:
    """Run a command and return its exit code. If we are stopped first, so is everything that it started.

    With `grace` it is first interrupted, and has that many seconds to tidy up.
    """
    with _exit_on_signals(), subprocess.Popen(command, stdin=subprocess.PIPE, **options) as process:
        try:
            return process.wait()
        finally:
            if grace and process.poll() is None:
                process.send_signal(signal.SIGINT)
                with suppress(subprocess.TimeoutExpired):
                    process.wait(grace)
            if process.poll() is None:
                process.send_signal(signal.SIGSTOP)
                kill_descendants(psutil.Process(process.pid))
                process.kill()


def end_with_parent() -> None:
    """For a command that `run_tree` started: its standard input closes when the parent dies, even by `kill -9`."""

    def watch() -> None:
        os.read(0, 1)
        kill_descendants(psutil.Process())
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
