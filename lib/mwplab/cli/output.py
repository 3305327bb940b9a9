"""What the commands share: two options, JSON and notes."""

import json
from typing import Annotated, Any

import typer

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
LanguageOption = Annotated[
    str | None, typer.Option("--language", "-l", help="A code or an English name. Detected when left out.")
]


def print_json(value: Any) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2, allow_nan=False))


def warn(message: str) -> None:
    """Notes go to standard error, so that `--json` output stays JSON."""
    typer.echo(f"mwplab: {message}", err=True)
