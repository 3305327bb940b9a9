"""Writes that either finish or leave the old content in place."""

import filecmp
import gzip
import hashlib
import json
import os
import shutil
import uuid
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

import regex

from mwplab.runtime.errors import InputError


def file_name(name: str) -> str:
    """A name that is safe as a file's, and still readable in any script."""
    return regex.sub(r"[^\p{L}\p{M}\p{N}.+-]+", "_", name).strip("._").encode()[:200].decode(errors="ignore")


def set_aside(path: Path, folder: Path) -> Path:
    """Move a file into a folder, and return its new place. An older one of that name moves to a numbered subfolder."""
    place = folder / path.name
    if place.exists() and not filecmp.cmp(path, place, shallow=False):
        set_aside(place, next(folder / str(n) for n in count(1) if not (folder / str(n) / path.name).exists()))
    folder.mkdir(parents=True, exist_ok=True)
    shutil.move(path, place)
    return place


def _partial(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.partial")


def write_atomic(path: Path, content: str | bytes) -> None:
    """Write a file whole or not at all, even if the process dies or the disk fills."""
    partial = _partial(path)
    try:
        with partial.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def atomic_directory(path: Path) -> Iterator[Path]:
    """Give a folder to fill, which takes the place of `path` if the block finishes."""
    partial, old = _partial(path), _partial(path)
    partial.mkdir()
    try:
        yield partial
        if path.exists():
            path.rename(old)
        partial.rename(path)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
        shutil.rmtree(old, ignore_errors=True)


def write_json(path: Path, value: Any, indent: int | None = None) -> None:
    style: dict[str, Any] = {"indent": indent} if indent else {"separators": (",", ":")}
    write_atomic(path, json.dumps(value, ensure_ascii=False, allow_nan=False, **style) + "\n")


class DamagedFileError(InputError):
    """A file of ours is cut short or garbled."""


def read_versioned(path: Path, version: int) -> dict[str, Any]:
    """Read one of our JSON files, each of which states its format's `version`."""
    try:
        content = json.loads(gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes())
    except (ValueError, EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise DamagedFileError(f"{path} is damaged ({error}); delete it to have it made again") from error
    if not isinstance(content, dict) or not isinstance(content.get("version"), int):
        raise DamagedFileError(f"{path} states no format version; delete it to have it made again")
    if content["version"] > version:
        raise InputError(f"{path} has format {content['version']}, and this mwplab reads {version}; upgrade mwplab")
    return content


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
