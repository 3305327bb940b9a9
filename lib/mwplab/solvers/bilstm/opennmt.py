"""Running OpenNMT-py in a process of its own."""

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import yaml


def run_opennmt(command: str, options: dict[str, Any], folder: Path) -> str:
    """Run `onmt_train` or `onmt_translate` in a folder that holds only our own files, and return its log."""
    (folder / f"{command}.yaml").write_text(yaml.safe_dump(options))
    log = folder / f"{command}.log"
    with log.open("w") as file:
        finished = subprocess.run(
            [sys.executable, "-m", "mwplab.solvers.bilstm.entry", command, "-config", f"{command}.yaml"],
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


def attention_rows(log: str) -> list[list[float]]:
    """What `attn_debug` prints for one problem: a row an output token, a weight an input token."""
    rows = (re.findall(r"\b[01]\.\d{7}\b", line) for line in log.splitlines())
    return [[round(float(weight), 3) for weight in row] for row in rows if row]


def validation_accuracies(log: str) -> list[float]:
    """Token accuracy at each validation, in order."""
    return [float(value) for value in re.findall(r"Validation accuracy: ([\d.]+)", log)]
