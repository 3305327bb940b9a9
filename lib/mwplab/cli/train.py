"""`mwplab train`."""

from pathlib import Path
from typing import Annotated

import typer

from mwplab.cli import file_options as options
from mwplab.cli.model_options import MODELS, DeviceOption, SeedOption, SetOption, settings_of
from mwplab.cli.output import JsonOption, LanguageOption, print_json, warn


def train(
    sources: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Files or corpora, such as mine.csv hawp gsm8k:train.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to save the model in.")],
    model: Annotated[str, typer.Option(help=f"{MODELS}.")] = "linear",
    exclude: Annotated[list[str] | None, typer.Option(help="A test set whose problems must not be trained on.")] = None,
    language: LanguageOption = None,
    settings: SetOption = None,
    seed: SeedOption = 1,
    device: DeviceOption = "auto",
    text_column: options.TextColumnOption = None,
    equation_column: options.EquationColumnOption = None,
    answer_column: options.AnswerColumnOption = None,
    equations: options.EquationsOption = None,
    sheet: options.SheetOption = None,
    encoding: options.EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """Train a solver on every row of some files or corpora, and save it."""
    from mwplab.solvers import training

    result = training.train(
        sources,
        output,
        model,
        language,
        exclude=exclude or (),
        settings=settings_of(settings),
        seed=seed,
        device=device,
        notify=warn,
        text_column=text_column,
        equation_column=equation_column,
        answer_column=answer_column,
        equations=equations,
        sheet=sheet,
        encoding=encoding,
    )
    if as_json:
        return print_json(result)
    data = f"{', '.join(result['corpora'])} ({', '.join(result['languages'])})"
    done = f"kept as examples for {model}:" if result["prompted"] else f"trained {model} on"
    print(f"{done} {result['problems']:,} problems from {data}")
    if exclude:
        print(f"left out {result['overlap_removed']:,} problems that overlap {', '.join(exclude)}")
    print(f"saved in {output}; give that folder to --model in mwplab solve or mwplab evaluate")
