"""`mwplab benchmark`."""

from typing import Annotated

import typer

from mwplab.cli.output import JsonOption, print_json
from mwplab.runtime.errors import InputError


def benchmark(
    names: Annotated[
        list[str] | None,
        typer.Argument(help="audit, cld, generate, help, large, score, solve, worksheet. By default, all."),
    ] = None,
    as_json: JsonOption = False,
    profile: Annotated[str | None, typer.Option(help="In their place, time this profile from nothing.")] = None,
) -> None:
    """Time the project's speed goals on this machine. It needs the real corpora."""
    from mwplab.study.benchmarks.commands import run_benchmarks
    from mwplab.study.benchmarks.profiles import time_profile

    if profile and names:
        raise InputError("give either benchmarks' names, or --profile")
    found = {}
    for name, figures in [(profile, time_profile(profile))] if profile else run_benchmarks(names or []):
        found[name] = figures
        if not as_json:
            print(f"{name}: " + ", ".join(f"{key} {value:.4g}" for key, value in figures.items()), flush=True)
    if as_json:
        print_json(found)
