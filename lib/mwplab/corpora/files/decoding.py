"""A user's file as bytes, text or lines, in whichever Unicode encoding it was saved."""

import codecs
import re
from pathlib import Path

from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError

MAX_BYTES = 100 * 2**20

_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),  # before UTF-16, whose mark starts the same way
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
    "utf-8-sig": (codecs.BOM_UTF8,),
}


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


def _evident_encoding(content: bytes) -> str:
    head = content[:4096]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > max(1, 4 * min(even, odd)):  # spaces and digits have a zero byte in UTF-16
        return "utf-16-be" if even > odd else "utf-16-le"
    declared = re.match(rb"""\s*<\?xml[^>]*encoding=["']([\w-]+)""", head)
    return declared[1].decode() if declared and b"16" not in declared[1] else "utf-8"


def decode(content: bytes, path: Path, encoding: str | None = None) -> str:
    """The text, with `\\n` for every line end. Older encodings can't be told apart, so they must be named."""
    marked = next((name for name, marks in _MARKS.items() if content.startswith(marks)), None)
    encoding = marked or encoding or _evident_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(
            f"{path}, line {line}: this is not {encoding.removesuffix('-sig').upper()} text; save the file as UTF-8,"
            " or name its encoding with --encoding (such as cp1252 or gb18030)"
        ) from error
    except (LookupError, UnicodeError) as error:
        raise InputError(f"{path}: there is no text encoding {encoding!r}; try utf-8, cp1252 or gb18030") from error
    text = text.rstrip("\0\x1a").lstrip("\ufeff")
    if text.count("\0") > len(text) // 100:  # a stray one is only padding
        raise InputError(f"{path} is not a text file; save it as CSV, xlsx, JSON or plain text")
    return re.sub(r"\r*\n|\r", "\n", text)


def split_lines(text: str) -> list[str]:
    # Not splitlines(), which also breaks at separators that stand inside a line.
    return [normalise(line) for line in text.removesuffix("\n").split("\n")] if text else []


def read_lines(path: str | Path, encoding: str | None = None) -> list[str]:
    """Every line of a text file, normalised, blank ones included."""
    return split_lines(decode(read_bytes(Path(path)), Path(path), encoding))
