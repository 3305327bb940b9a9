"""The commands that set up and run the study."""

from pathlib import Path
from typing import Annotated

import typer


def run(
    snakemake_arguments: Annotated[list[str] | None, typer.Argument(help="After `--`: passed to Snakemake.")] = None,
    profile: Annotated[str | None, typer.Option(help="sample, quick (default), cpu, paper, or a YAML file.")] = None,
    only: Annotated[str | None, typer.Option(help="One notebook, by its number, such as 03.")] = None,
    language: Annotated[str | None, typer.Option(help="Only this language's jobs.")] = None,
    model: Annotated[str | None, typer.Option(help="Only this model's jobs.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Jobs at a time. By default, one a core.")] = None,
    device: Annotated[str, typer.Option(help="auto, cpu, cuda, cuda:N or mps.")] = "auto",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List the jobs that would run.")] = False,
    rerun: Annotated[bool, typer.Option("--rerun", help="Run the chosen jobs again, training included.")] = False,
) -> None:
    """Run the study: every notebook whose result is missing or stale."""
    from mwplab.study.batch.launch import run_study

    code = run_study(
        profile,
        only=only,
        language=language,
        model=model,
        jobs=jobs,
        device=device,
        dry_run=dry_run,
        rerun=rerun,
        snakemake_arguments=snakemake_arguments or (),
    )
    raise typer.Exit(code)


def report(profile: Annotated[str, typer.Option(help="The profile whose result files to read.")] = "cpu") -> None:
    """Rebuild every table and figure from result files, with no corpora and no training."""
    from mwplab.study.batch import launch

    raise typer.Exit(launch.report(profile))


def setup() -> None:
    """Install OpenNMT-py, which only the BiLSTM needs, without its outdated pins."""
    from mwplab.runtime.install import install_opennmt

    print("Installed OpenNMT-py." if install_opennmt() else "OpenNMT-py is already installed.")


def init(
    folder: Path,
    refresh: Annotated[bool, typer.Option("--refresh", help="Renew an earlier copy, and keep yours aside.")] = False,
) -> None:
    """Copy the notebooks and params into a folder, to work in."""
    from mwplab.runtime.install import init_study, refresh_study

    if not refresh:
        init_study(folder)
        print(f"Made {folder}. Go there, and run `mwplab run`.")
    elif kept := refresh_study(folder):
        print(f"Refreshed {folder}. The {len(kept)} files that differed are kept in {folder / 'previous'}.")
    else:
        print(f"{folder} is up to date.")
