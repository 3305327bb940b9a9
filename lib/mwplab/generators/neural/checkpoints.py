"""Finding the newest checkpoint that can be trusted."""

import shutil
from pathlib import Path

from mwplab.runtime.errors import InputError
from mwplab.runtime.files import read_versioned, sha256, write_json

_SEAL, _VERSION = "checksums.json", 1


def seal(folder: Path) -> None:
    """Record the checksums of a folder's files, once all are written."""
    files = {path.name: sha256(path) for path in sorted(folder.iterdir()) if path.is_file() and path.name != _SEAL}
    write_json(folder / _SEAL, {"version": _VERSION, "files": files})


def is_intact(folder: Path) -> bool:
    try:
        files = read_versioned(folder / _SEAL, _VERSION)["files"]
        return all(sha256(folder / name) == checksum for name, checksum in files.items())
    except (OSError, InputError, KeyError, AttributeError):
        return False


def intact_checkpoints(workdir: Path) -> dict[int, Path]:
    """The sound checkpoints by step. Those that were cut short or damaged are removed."""
    found = {}
    for folder in workdir.glob("checkpoint-[0-9]*"):
        if is_intact(folder):
            found[int(folder.name.removeprefix("checkpoint-"))] = folder
        else:
            shutil.rmtree(folder)
    return found
