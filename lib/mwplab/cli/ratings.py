"""`mwplab ratings`."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from mwplab.cli import file_options as options
from mwplab.cli.output import JsonOption, print_json, warn
from mwplab.runtime.errors import InputError

ratings = typer.Typer(help="Make blind rating sheets for people, and read them back.", no_args_is_help=True)


@ratings.command()
def make(
    files: Annotated[list[Path], typer.Argument(help="Each system's problems, row for row. Its name is the file's.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="A new folder for the sheets and their key.")],
    source: Annotated[
        Path | None, typer.Option(help="What the files are translations of: asks for Direct Assessment, not errors.")
    ] = None,
    count: Annotated[int | None, typer.Option(min=1, help="Rows of each file: 100, or 200 with --source.")] = None,
    raters: Annotated[int, typer.Option(min=1, max=100)] = 3,
    seed: int = 1,
    suffix: Annotated[str, typer.Option("--format", help="xlsx or csv.")] = "xlsx",
    text_column: options.TextColumnOption = None,
    sheet: options.SheetOption = None,
    encoding: options.EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write a shuffled sheet for each rater, on which nothing says which system wrote what."""
    from mwplab.corpora.files.parallel import read_parallel
    from mwplab.human.sheets import KEY, write_sheets

    names = [path.stem for path in files] if len({path.stem for path in files}) == len(files) else list(map(str, files))
    if len(set(names)) < len(files):
        raise InputError("a file is given twice; give each system once")
    texts = read_parallel([*files, *filter(None, [source])], text_column, sheet, encoding, notify=warn)
    sources = texts.pop() if source else None
    if count and count > len(texts[0]):
        warn(f"there are only {len(texts[0])} rows, so all of them are rated")
    count = min(count or (200 if source else 100), len(texts[0]))
    systems = dict(zip(names, texts, strict=True))
    written = write_sheets(output, systems, sources, count=count, raters=raters, seed=seed, suffix=suffix.lower())
    if as_json:
        print_json({"sheets": list(map(str, written)), "key": str(output / KEY), "items": count * len(files)})
        return
    print(f"Give each rater one sheet of {count * len(files)} items from {output / 'sheets'}, and instructions.txt.")
    print(f"Keep {output / KEY} from them. Put the filled-in sheets back, then run: mwplab ratings read {output}")


@ratings.command()
def read(
    folder: Annotated[Path, typer.Argument(help="The folder that `make` wrote.")],
    sheets: Annotated[list[Path] | None, typer.Argument(help="Filled-in sheets, if they are elsewhere.")] = None,
    encoding: options.EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """The paper's Table XIII (errors) or VI (Direct Assessment), with agreement between the raters."""
    from mwplab.human.ratings import read_ratings

    found = read_ratings(folder, sheets or [], encoding)
    for rater, rated in found.raters.items():
        if rated < found.items:
            hint = "; a sound problem counts only if it is marked under 'no error'" * (
                rated > 0 and found.task == "errors"
            )
            warn(f"rater {rater} has rated {rated} of {found.items} items{hint}")
    if as_json:
        print_json(asdict(found))
        return
    columns = list(next(iter(found.table.values())))
    lines = [["% of ratings", *columns, "ratings"]]
    lines += [[name, *(f"{row[c]:.1f}" for c in columns), str(found.counts[name])] for name, row in found.table.items()]
    notes: dict[str, Mapping[str, float | None]] = {
        "Krippendorff's α": found.agreement,
        "paired test, p": found.p_values,
    }
    shown = {
        label: ["–" if v is None else f"{v:.3f}" for v in values.values()] for label, values in notes.items() if values
    }
    if found.task == "errors":
        lines += [[label, *values, ""] for label, values in shown.items()]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for label, *cells in lines:
        print("  ".join([label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip())
    if found.task != "errors":
        print("On the scores: " + "; ".join(f"{label} = {values[0]}" for label, values in shown.items()))
