"""What the commands share: two options, JSON, notes and progress."""

import json
from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

import typer

T = TypeVar("T")

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
LanguageOption = Annotated[
    str | None, typer.Option("--language", "-l", help="A code or an English name. Detected when left out.")
]


def print_json(value: Any) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2, allow_nan=False))


def warn(message: str) -> None:
    """Notes go to standard error, so that `--json` output stays JSON."""
    typer.echo(f"mwplab: {message}", err=True)


def progress(items: Iterable[T], label: str) -> Iterable[T]:
    """The items, with a bar on standard error if that is a terminal and they take over a second."""
    from tqdm import tqdm

    return tqdm(items, desc=label, unit="", delay=1, leave=False, disable=None)
