"""Checksums of a saved model's files, so that one cut short or damaged is never loaded.

A solver keeps them in its `solver.json`. Every other folder is sealed with a `checksums.json`.
"""

from collections.abc import Mapping
from pathlib import Path

from mwplab.runtime.errors import InputError
from mwplab.runtime.files import DamagedFileError, read_versioned, sha256, write_json

_SEAL, _VERSION = "checksums.json", 1


def checksums(folder: Path, pattern: str = "*") -> dict[str, str]:
    return {path.name: sha256(path) for path in sorted(folder.glob(pattern)) if path.is_file() and path.name != _SEAL}


def verify(folder: Path, expected: Mapping[str, str]) -> None:
    for name, checksum in expected.items():
        if not (folder / name).is_file() or sha256(folder / name) != checksum:
            raise DamagedFileError(f"{folder / name} is missing or damaged; delete {folder} and train it again")


def seal(folder: Path) -> None:
    """Record the checksums of a folder's files, once all are written."""
    write_json(folder / _SEAL, {"version": _VERSION, "files": checksums(folder)})


def is_intact(folder: Path) -> bool:
    """Whether the folder was sealed, and its files are as they were then."""
    try:
        verify(folder, read_versioned(folder / _SEAL, _VERSION)["files"])
    except (OSError, InputError, KeyError, AttributeError):
        return False
    return True
