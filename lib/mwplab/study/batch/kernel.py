"""A notebook's kernel as a fork of its job, which spares it the imports that the job already has."""

import multiprocessing
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from ipykernel.kernelapp import IPKernelApp
from jupyter_client.manager import AsyncKernelManager

from mwplab.runtime.parallel import CAN_FORK


class _Running(AsyncKernelManager):
    """Shows papermill a kernel that is already running, so that it starts none."""

    process: BaseProcess
    connected: Any = None

    def client(self, **options: Any) -> Any:
        self.connected = super().client(**options)
        return self.connected

    @property
    def has_kernel(self) -> bool:
        return True

    async def is_alive(self) -> bool:  # type: ignore[override]
        return self.process.is_alive()

    _async_is_alive = is_alive  # the name by which its clients ask


def _serve(connection_file: str, folder: Path) -> None:
    os.chdir(folder)
    if pandas := sys.modules.get("pandas"):  # imported outside a kernel, it took its output for a terminal
        pandas.set_option("display.max_columns", 20)
    IPKernelApp.launch_instance(["-f", connection_file, "--HistoryManager.enabled=False"], parent_handle=os.getppid())


@contextmanager
def forked_kernel(folder: Path) -> Iterator[AsyncKernelManager]:
    """An IPython kernel that works in the folder. Enter this before any thread or event loop has started."""
    # Sockets in a private folder: parallel kernels race for TCP ports.
    with tempfile.TemporaryDirectory() as sockets:
        manager = _Running(transport="ipc", ip=f"{sockets}/kernel", connection_file=f"{sockets}/kernel.json")
        manager.write_connection_file()
        context: Any = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
        manager.process = context.Process(target=_serve, args=(manager.connection_file, folder))
        manager.process.start()
        try:
            yield manager
        finally:
            if client := manager.connected:
                client.shutdown()
                manager.process.join(5)
                client.stop_channels()  # a socket left open would hang the collector
            manager.process.kill()
            manager.process.join()
