"""A user's file as bytes, text or lines."""

import encodings
import math
import re
from collections.abc import Iterator
from pathlib import Path

import charset_normalizer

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
    """The text, with `\\n` for every line end, from Unicode or from the encoding that the user or the file names.

    Left free to guess, the library garbles most short cp1252 files, and takes some for UTF-16 with no byte-order mark.
    """
    if encoding and not encodings.search_function(encoding.lower()):
        raise InputError(f"{path}: there is no text encoding {encoding!r}; try utf-8, cp1252 or gb18030")
    named = encoding or charset_normalizer.utils.any_specified_encoding(content, 100) or "utf_8"
    allowed = [named, "utf_8", "utf_16", "utf_32", *(["utf_16_le", "utf_16_be"] if content.count(0) > 1 else [])]
    found = charset_normalizer.from_bytes(content, cp_isolation=allowed, threshold=math.inf).best()
    if found is None:
        line = content.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
        raise InputError(
            f"{path}, line {line}: this is not {encoding or 'UTF-8'} text; save the file as UTF-8,"
            " or name its encoding with --encoding (such as cp1252 or gb18030)"
        )
    text = str(found).rstrip("\0\x1a").lstrip("\ufeff")
    if text.count("\0") > len(text) // 100:  # a stray one is only padding
        raise InputError(f"{path} is not a text file; save it as CSV, xlsx, JSON or plain text")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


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
