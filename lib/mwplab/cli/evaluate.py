"""`mwplab evaluate`."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any

import typer

from mwplab.cli import file_options as options
from mwplab.cli.model_options import MODELS, DeviceOption, SeedOption, SetOption, settings_of
from mwplab.cli.output import JsonOption, LanguageOption, print_json, warn
from mwplab.runtime.progress import progress


def _lines(result: dict[str, Any]) -> Iterator[str]:
    yield result["model"]
    for metric, (low, high) in result["intervals"].items():
        yield f"  {metric:<20} {result[metric]:5.1f}  ({low:.1f}–{high:.1f})"
    if "unreadable" in result:
        yield f"  {result['unreadable']:.1f}% of its replies could not be read"
    if result.get("overlap_removed"):
        yield f"  {result['overlap_removed']:,} training problems overlapped the test set and were left out"
    if unseen := result.get("unseen"):
        yield f"  on the {unseen['problems']:,} problems that it never saw, answer is {unseen['answer']:.1f}"
    yield from (f"  {name}: {signature}" for name, signature in result.get("signatures", {}).items())


def evaluate(
    test: Annotated[str, typer.Argument(metavar="FILE_OR_CORPUS", help="Such as mine.csv, hawp or mgsm:bn.")],
    model: Annotated[str | None, typer.Option(help=f"A saved folder, {MODELS}.")] = None,
    predictions: Annotated[
        Path | None, typer.Option(help="A table of ids, with equations, answers, replies or texts.")
    ] = None,
    prediction_column: options.PredictionColumnOption = None,
    against: Annotated[str | None, typer.Option(help="Another model or predictions file, for a paired test.")] = None,
    train: Annotated[list[str] | None, typer.Option(help="A file or corpus to train on first. May repeat.")] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Test on this many problems, drawn by --seed.")] = None,
    min_confidence: Annotated[float, typer.Option(help="A less confident answer counts as none.")] = 0,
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
    """Score a solver, or predictions made elsewhere, with intervals and a paired test."""
    from mwplab.solvers import evaluation

    result = evaluation.evaluate(
        test,
        model,
        language,
        predictions=predictions,
        prediction_column=prediction_column,
        against=against,
        limit=limit,
        train=train or (),
        min_confidence=min_confidence,
        settings=settings_of(settings),
        seed=seed,
        device=device,
        notify=cache(warn),
        progress=partial(progress, label="solving"),
        text_column=text_column,
        equation_column=equation_column,
        answer_column=answer_column,
        equations=equations,
        sheet=sheet,
        encoding=encoding,
    )
    if as_json:
        return print_json(result)
    part = "" if result["part"] == "whole" else f"the {result['part']} part of "
    drawn = " (drawn from {of:,} with seed {seed})".format(**result["sample"]) if "sample" in result else ""
    print(f"{result['problems']:,} problems{drawn} in {part}{result['corpus']}; scores out of 100, with 95% intervals")
    print(*_lines(result), sep="\n")
    if against:
        print(*_lines(result["against"]), sep="\n")
        verdict = "a clear difference" if result["p_value"] < 0.05 else "which chance could explain"
        gap = f"{result['difference']:+.1f} points of {result['compared_on']}"
        print(f"the first less the second: {gap}, paired p = {result['p_value']:.3g}, {verdict}")
