"""`mwplab corpus`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from mwplab.cli import file_options as options
from mwplab.cli.model_options import DeviceOption
from mwplab.cli.output import JsonOption, print_json, warn

corpus = typer.Typer(help="Build a corpus in a new language: draft, check and export.", no_args_is_help=True)

_SOLVED_UNASKED = 2000  # rows
Source = Annotated[str, typer.Argument(metavar="SOURCE", help="A file or a corpus, such as mine.csv or mgsm:en.")]
Folder = Annotated[Path, typer.Option("--output", "-o", help="The folder to write.")]


@corpus.command()
def draft(
    source: Source,
    to: Annotated[str, typer.Option(help="The new language: a code or an English name.")],
    output: Folder,
    model: Annotated[list[str] | None, typer.Option(help="owner/model, a folder or openai:NAME. May repeat.")] = None,
    translations: Annotated[list[Path] | None, typer.Option(help="A file translated elsewhere. May repeat.")] = None,
    localise: Annotated[bool | None, typer.Option(help="Make names, money and units local first.")] = None,
    swaps: Annotated[Path | None, typer.Option(help="Your own changes: a table with the columns from and to.")] = None,
    keep_faulty: Annotated[bool, typer.Option("--keep-faulty", help="Carry over the source's faulty rows.")] = False,
    device: DeviceOption = "auto",
    text_column: options.TextColumnOption = None,
    equation_column: options.EquationColumnOption = None,
    answer_column: options.AnswerColumnOption = None,
    equations: options.EquationsOption = None,
    sheet: options.SheetOption = None,
    encoding: options.EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """Localise and translate problems, and write a workbook to post-edit. Running it again keeps every edit."""
    from mwplab.building import drafting
    from mwplab.building.checking import read_source
    from mwplab.building.localising import read_swaps

    columns = {"text_column": text_column, "equation_column": equation_column, "answer_column": answer_column}
    result = drafting.draft(
        read_source(source, **columns, equations=equations, sheet=sheet, encoding=encoding),
        to,
        output.expanduser(),
        model or (),
        translations or (),
        localise=localise,
        swaps=read_swaps(swaps) if swaps else None,
        keep_faulty=keep_faulty,
        device=device,
        notify=warn,
    )
    if as_json:
        return print_json(result)
    print(f"{result['problems']:,} problems, of which {result['localised']:,} were localised")
    for name, faulty in result["faulty_drafts"].items():
        print(f"{name}: {faulty:,} drafts have a fault")
    if result["earlier_workbook"]:
        print(f"kept {result['edits_kept']:,} edited rows; the workbook as it was is {result['earlier_workbook']}")
    print(f"post-edit {result['workbook']}, and then run: mwplab corpus export {output} -o DATASET")


@corpus.command()
def check(
    source: Source,
    translation: Annotated[Path, typer.Argument(help="Its translations: one a line, or a table.")],
    language: Annotated[str | None, typer.Option("--language", "-l", help="The translation's language.")] = None,
    embeddings: Annotated[
        str | None, typer.Option(help="Also compare meanings, with minilm, labse or another.")
    ] = None,
    solver: Annotated[
        bool | None, typer.Option(help=f"Also solve both texts. It is the default up to {_SOLVED_UNASKED:,} rows.")
    ] = None,
    text_column: options.TextColumnOption = None,
    sheet: options.SheetOption = None,
    encoding: options.EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """List translations with changed numbers or a lost question, and untranslated, repeated or shifted rows."""
    from mwplab.building import checking
    from mwplab.languages.detect import detect_language
    from mwplab.languages.language import get_language

    sources = checking.read_source(source, text_column=text_column, sheet=sheet, encoding=encoding).problems
    texts = checking.read_translations(translation, sources, encoding)
    known = get_language(language or detect_language(" ".join(texts[:200])))
    solver = len(texts) <= _SOLVED_UNASKED if solver is None else solver
    findings = checking.check(sources, texts, known.code, embeddings, solver)
    if as_json:
        return print_json({"problems": len(texts), "language": known.code, "findings": list(map(asdict, findings))})
    for finding in findings:
        print(f"{finding.id}: {finding.kind} ({finding.severity}): {finding.message}")
    faulty = {finding.id for finding in findings if finding.severity == "fault"}
    noted = {finding.id for finding in findings} - faulty
    print(
        f"{known.name}; problems: {len(texts):,}; faulty rows: {len(faulty):,}; other rows with notes: {len(noted):,}"
    )


@corpus.command()
def export(
    folder: Annotated[Path, typer.Argument(help="The folder that `corpus draft` made, with the edited workbooks.")],
    output: Folder,
    credit: Annotated[str | None, typer.Option(help="Who made the source, if it is no published corpus.")] = None,
    licence: Annotated[str | None, typer.Option("--licence", "--license", help="Such as MIT or CC BY 4.0.")] = None,
    editors: Annotated[str, typer.Option(help="Who post-edited, for the card.")] = "",
    as_json: JsonOption = False,
) -> None:
    """Write the edited rows as a data set: JSON Lines with splits, HAWP's JSON, and a card for the hub."""
    from mwplab.building import exporting

    result = exporting.export(folder.expanduser(), output.expanduser(), credit, licence, editors, warn)
    if as_json:
        return print_json(result)
    print(f"{result['problems']:,} problems:", ", ".join(f"{n:,} {name}" for name, n in result["origins"].items() if n))
    if result["left_out"]:
        print("left out:", ", ".join(f"{count:,} {reason}" for reason, count in result["left_out"].items()))
    print(f"wrote {output}; its card is README.md, and audit, evaluate and profiles read {output / 'problems.jsonl'}")
