"""Running OpenNMT-py in a process of its own."""

import importlib.util
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import yaml

from mwplab.runtime.errors import UnavailableError

# Denormal numbers, which a trained LSTM is full of, are many times slower on a CPU.
_ENTRY = "import torch; torch.set_flush_denormal(True); from onmt.bin.{} import main; main()"


def run_opennmt(command: str, options: dict[str, Any], folder: Path) -> str:
    """Run `onmt_train` or `onmt_translate` in a folder that holds only our own files, and return its log."""
    if importlib.util.find_spec("onmt") is None:
        raise UnavailableError("OpenNMT-py isn't installed; run `mwplab setup`")
    (folder / f"{command}.yaml").write_text(yaml.safe_dump(options))
    log = folder / f"{command}.log"
    with log.open("w") as file:
        finished = subprocess.run(
            [sys.executable, "-c", _ENTRY.format(command), "-config", f"{command}.yaml"],
            cwd=folder,
            # Its checkpoints are pickles. They are trusted here alone, where this very run wrote them.
            env=os.environ | {"TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD": "1", "PYTHONHASHSEED": "0"},
            stdout=file,
            stderr=subprocess.STDOUT,
        )
    text = log.read_text("utf-8", errors="replace")
    if finished.returncode:
        raise RuntimeError(f"onmt_{command} failed ({text.strip().rpartition(chr(10))[2]}); its log is {log}")
    return text


def validation_accuracies(log: str) -> list[float]:
    """Token accuracy at each validation, in order."""
    return [float(value) for value in re.findall(r"Validation accuracy: ([\d.]+)", log)]
