"""Whether lib/ has uncommitted edits. What edited code makes is kept apart from the committed code's results."""

import subprocess
from functools import cache
from pathlib import Path

from mwplab.runtime.errors import InputError
from mwplab.runtime.files import sha256
from mwplab.study.fingerprint import digest

PACKAGE = Path(__file__).parents[1]


def git(*arguments: str) -> str:
    """What git says of the library's checkout. It is empty where the library isn't in one."""
    command = ["git", "--no-optional-locks", *arguments]
    try:
        return subprocess.run(command, cwd=PACKAGE, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return ""


@cache
def in_checkout() -> bool:
    return bool(git("ls-files", "__init__.py"))  # an installed copy may lie in someone else's repository


def _hash_on_disk() -> str:
    listed = git("ls-files", "-z", "--cached", "--others", "--exclude-standard") if in_checkout() else ""
    return digest({name: sha256(PACKAGE / name) for name in listed.split("\0") if (PACKAGE / name).is_file()})


@cache
def code_hash() -> str:
    """A hash of the library's files as this process found them. Committing them doesn't change it."""
    return _hash_on_disk()


@cache
def edit() -> str | None:
    """The `code_hash`, if the library differs from its last commit."""
    return code_hash() if in_checkout() and git("status", "--porcelain", ".") else None


def check_loaded_code() -> None:
    """A kernel goes on running the code that it first imported, so an edit, or undoing one, would not reach it."""
    if code_hash() != _hash_on_disk():
        raise InputError("lib/ has changed since this kernel loaded it; restart the kernel, and run all the cells")
