"""The options of every command that reads a FILE of problems. Each is the `read_problems` argument of its name."""

from pathlib import Path
from typing import Annotated

import typer

_PANEL = "Reading the file"

FileArgument = Annotated[
    Path, typer.Argument(metavar="FILE", help="CSV, TSV, xlsx, JSON, JSON Lines, parquet, XML, or one problem a line.")
]
TextColumnOption = Annotated[
    str | None,
    typer.Option("--text-column", help="The problems' column. Join two as 'body+question'.", rich_help_panel=_PANEL),
]
EquationColumnOption = Annotated[
    str | None, typer.Option("--equation-column", help="The equations' column.", rich_help_panel=_PANEL)
]
AnswerColumnOption = Annotated[
    str | None, typer.Option("--answer-column", help="The answers' column.", rich_help_panel=_PANEL)
]
PredictionColumnOption = Annotated[
    str | None, typer.Option("--prediction-column", help="The column of the system's outputs.", rich_help_panel=_PANEL)
]
EquationsOption = Annotated[
    Path | None, typer.Option("--equations", help="A parallel file with one equation a line.", rich_help_panel=_PANEL)
]
SheetOption = Annotated[
    str | None, typer.Option("--sheet", help="The sheet, if several have problems.", rich_help_panel=_PANEL)
]
EncodingOption = Annotated[
    str | None, typer.Option("--encoding", help="For files not in Unicode, such as cp1252.", rich_help_panel=_PANEL)
]
