"""Running OpenNMT-py in a process of its own."""

import multiprocessing
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path
from typing import Any, TextIO

import yaml

from mwplab.runtime.parallel import CAN_FORK

_ENTRY = "mwplab.solvers.bilstm.entry"
# Its checkpoints are pickles. They are trusted in its process alone, where this very run wrote them.
_ENVIRONMENT = {"TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD": "1", "PYTHONHASHSEED": "0"}


def _fork_serves() -> bool:
    """As in a batch job on a CPU, where it spares importing torch again. No fork keeps torch's threads or its GPU."""
    torch = sys.modules.get("torch")
    if not (CAN_FORK and torch) or sys.flags.hash_randomization:
        return False
    return torch.get_num_threads() == 1 and not torch.cuda.is_available()


def _in_fork(arguments: list[str], folder: Path, log: TextIO) -> None:
    os.chdir(folder)
    os.environ.update(_ENVIRONMENT)
    os.dup2(log.fileno(), 1)
    sys.argv[1:], sys.stdout, sys.stderr = arguments, log, log
    runpy.run_module(_ENTRY, run_name="__main__")


def run_opennmt(command: str, options: dict[str, Any], folder: Path) -> str:
    """Run `onmt_train` or `onmt_translate` in a folder that holds only our own files, and return its log."""
    (folder / f"{command}.yaml").write_text(yaml.safe_dump(options))
    arguments, path = [command, "-config", f"{command}.yaml"], folder / f"{command}.log"
    with path.open("w", encoding="utf-8") as log:
        if _fork_serves():
            process = multiprocessing.get_context("fork").Process(target=_in_fork, args=(arguments, folder, log))
            process.start()
            process.join()
            code = process.exitcode
        else:
            line = [sys.executable, "-m", _ENTRY, *arguments]
            code = subprocess.call(line, cwd=folder, env=os.environ | _ENVIRONMENT, stdout=log, stderr=log)
    text = path.read_text("utf-8", errors="replace")
    if code:
        raise RuntimeError(f"onmt_{command} failed ({text.strip().rpartition(chr(10))[2]}); its log is {path}")
    return text


def validation_accuracies(log: str) -> list[float]:
    """Token accuracy at each validation, in order."""
    return [float(value) for value in re.findall(r"Validation accuracy: ([\d.]+)", log)]
