"""A user's file as bytes, text or lines."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from mwplab.corpora.files.records import MAX_PROBLEMS, limited
from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError

MAX_BYTES = 100 * 2**20
_MAX_LINES = 3 * MAX_PROBLEMS  # blank ones included


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = b"" if (outsize := path.stat().st_size > MAX_BYTES) else file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InputError(f"{path} can't be read ({cause.lower()}); give the path of a file") from error
    if outsize or len(content) > MAX_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_BYTES >> 20} MB; split it up")
    return content


def decode(content: bytes, path: Path, encoding: str | None = None) -> str:
    """The text, with `\\n` for every line end. A byte-order mark decides, then the encoding named, and then UTF-8."""
    unicode = json.detect_encoding(content)
    try:
        text = content.decode(encoding if encoding and unicode == "utf-8" else unicode).rstrip("\0\x1a")
    except LookupError as error:
        raise InputError(f"{path}: there is no text encoding {encoding!r}; try utf-8, cp1252 or gb18030") from error
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path}, line {line}: this is not {encoding or 'UTF-8'} text; save the file as UTF-8,"
            " or name its encoding with --encoding (such as cp1252 or gb18030)"
        ) from error
    if text.count("\0") > len(text) // 100:  # a stray one is only padding
        raise InputError(f"{path} is not a text file; save it as CSV, xlsx, JSON or plain text")
    return text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def raw_lines(text: str) -> Iterator[str]:
    """One line at a time, with its end. `splitlines` would also break at separators that stand inside a line."""
    return (line[0] for line in re.finditer(r".*\n|.+", text))


def split_lines(path: Path, text: str) -> list[str]:
    """Every line, normalised. Blank ones are kept, so that parallel files stay in step."""
    limited(path, re.finditer(r"\S.*", text))
    if text.count("\n") > _MAX_LINES:
        raise InputError(f"{path} is over the limit of {_MAX_LINES:,} lines; remove the blank ones")
    return list(map(normalise, raw_lines(text)))


def read_lines(path: str | Path, encoding: str | None = None) -> list[str]:
    return split_lines(Path(path), decode(read_bytes(Path(path)), Path(path), encoding))
