"""`mwplab benchmark`."""

from typing import Annotated

import typer

from mwplab.cli.output import JsonOption, print_json


def benchmark(
    names: Annotated[
        list[str] | None, typer.Argument(help="cld, large, padding, help, solve, generate, worksheet. By default, all.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Time the project's speed goals on this machine. It needs the real corpora."""
    from mwplab.study.benchmarks.commands import run_benchmarks

    found = {}
    for name, figures in run_benchmarks(names or []):
        found[name] = figures
        if not as_json:
            print(f"{name}: " + ", ".join(f"{key} {value:.4g}" for key, value in figures.items()), flush=True)
    if as_json:
        print_json(found)
