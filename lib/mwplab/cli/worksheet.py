"""`mwplab worksheet`."""

from pathlib import Path
from statistics import mode
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mwplab.cli import file_options as options
from mwplab.cli.output import JsonOption, print_json, warn
from mwplab.runtime.errors import InputError

if TYPE_CHECKING:
    from mwplab.corpora.problem import Problem


def _list_skills(as_json: bool) -> None:
    from mwplab.stories.frames import skills
    from mwplab.stories.tables import topics

    if as_json:
        return print_json([{"skill": skill, "grades": grades} for skill, grades in skills().items()])
    for skill, grades in skills().items():
        print(f"{skill:32} class {', '.join(map(str, grades))}")
    print(f"\nTopics: {', '.join(topics())}")


def _own_problems(file: Path, language: str | None, **reading: Any) -> tuple[list["Problem"], dict[str, str]]:
    """With their credits by id: a sheet that we saved names each problem's source, and one made from it must too."""
    from mwplab.corpora.files.columns import Columns
    from mwplab.corpora.files.formats import read_records
    from mwplab.corpora.readers import read_problems

    own = read_problems(file, language, **reading)
    named = Columns({role: name for role in ("text", "equation", "answer") if (name := reading[f"{role}_column"])})
    rows = [row for row in read_records(file.expanduser(), named, reading["sheet"], reading["encoding"]) if row.filled]
    return own, {problem.id: row.cells.get("credit", "") for problem, row in zip(own, rows, strict=False)}


def _openings_in(file: Path) -> list[str]:
    from mwplab.corpora.files.decoding import read_lines

    if lines := list(filter(str.strip, read_lines(file))):
        return lines
    raise InputError(f"{file} is empty; write an opening on each line")


def _language_of(own: list["Problem"], openings: list[str]) -> str:
    from mwplab.languages.detect import detect_language

    if not (own or openings):
        raise InputError("say which language the worksheet is in, such as --language Hindi")
    return mode(problem.language for problem in own) if own else detect_language(" ".join(openings))


def worksheet(
    language: Annotated[
        str | None, typer.Option("--language", "-l", help="A code or an English name. Detected from your own text.")
    ] = None,
    also: Annotated[str | None, typer.Option(help="A second language, side by side with the first.")] = None,
    grade: Annotated[int | None, typer.Option(help="The class, from 1 to 7.")] = None,
    skill: Annotated[str | None, typer.Option(help="What to practise, such as fractions. See --list-skills.")] = None,
    topic: Annotated[str | None, typer.Option(help="What the stories are about. See --list-skills.")] = None,
    list_skills: Annotated[bool, typer.Option("--list-skills", help="List the skills, classes and topics.")] = False,
    every_question: Annotated[
        bool, typer.Option("--every-question", help="Ask each question of the curriculum once, to check a language.")
    ] = False,
    solutions: Annotated[bool, typer.Option("--solutions", help="Add worked solutions after the key.")] = False,
    versions: Annotated[int, typer.Option(help="Sheets with the same problems and other numbers.")] = 1,
    count: Annotated[int | None, typer.Option(help="How many problems.", show_default="10, or all your own")] = None,
    operations: Annotated[str | None, typer.Option(help='Some of "+-*/", in quotes.', show_default="all")] = None,
    steps: Annotated[int | None, typer.Option(help="Operations in each problem.", show_default="1 or 2")] = None,
    low: Annotated[int, typer.Option("--min", help="The smallest number to work with.")] = 2,
    high: Annotated[
        int | None,
        typer.Option("--max", help="The largest number, answers included.", show_default="100, or the class's"),
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same sheet, and another gives another.")] = 0,
    replace: Annotated[
        list[int] | None, typer.Option(help="Swap this problem for another and keep the rest. May be repeated.")
    ] = None,
    local_units: Annotated[bool, typer.Option("--local-units", help="Leave out foreign money and units.")] = False,
    native_digits: Annotated[bool, typer.Option("--native-digits", help="Print the script's own digits.")] = False,
    title: Annotated[str | None, typer.Option(help="A heading of your own.")] = None,
    file: Annotated[Path | None, typer.Option(help="Your own problems, with or without equations.")] = None,
    fresh_numbers: Annotated[bool, typer.Option("--fresh-numbers", help="Give --file's problems new numbers.")] = False,
    opening: Annotated[list[str] | None, typer.Option(help="A problem's first words. May be repeated.")] = None,
    openings: Annotated[Path | None, typer.Option(help="A text file with an opening on each line.")] = None,
    model: Annotated[str | None, typer.Option(help="What continues the openings, as in generate.")] = None,
    min_confidence: Annotated[
        float | None, typer.Option(help="How sure the solver must be of a key for --file, as in solve.")
    ] = None,
    fill: Annotated[bool, typer.Option("--fill", help="After your own, fill up with our problems.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A .pdf, .docx, .html, .csv, .json or .txt file.")
    ] = None,
    text_column: options.TextColumnOption = None,
    equation_column: options.EquationColumnOption = None,
    answer_column: options.AnswerColumnOption = None,
    equations: options.EquationsOption = None,
    sheet_name: options.SheetOption = None,
    encoding: options.EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """Make a worksheet with an answer key, in any of nine languages or two side by side."""
    if list_skills:
        return _list_skills(as_json)
    from mwplab.tutor.printing import check_destination, save, to_records, to_text
    from mwplab.tutor.sheet import Choices
    from mwplab.tutor.worksheet import make_worksheet

    choices = Choices(
        *(count, operations, steps, low, high, seed, local_units, native_digits, tuple(replace or ())),
        *(grade, skill, topic, solutions, versions, model, min_confidence, every_question),
    )
    if fresh_numbers and not file:
        raise InputError("--fresh-numbers is for your own problems; name them with --file")
    if output:
        check_destination(output, sources=[file, openings, equations])
    columns = {"text_column": text_column, "equation_column": equation_column, "answer_column": answer_column}
    reading = columns | {"equations": equations, "sheet": sheet_name, "encoding": encoding}
    own, credits = _own_problems(file, language, **reading) if file else ([], {})
    starts = [*(opening or []), *(_openings_in(openings) if openings else [])]
    sheet = make_worksheet(
        language or _language_of(own, starts),
        choices,
        also=also,
        title=title,
        own=own,
        credits=credits,
        openings=starts,
        fresh_numbers=fresh_numbers,
        fill=fill,
        tell=warn,
    )
    for note in sheet.notes:
        warn(note)
    if output:
        save(sheet, output, warn)
        warn(f"wrote {len(sheet.items)} problems and their key to {output}; read them before you hand them out")
    if as_json:
        print_json(to_records(sheet))
    elif not output:
        print(to_text(sheet), end="")
        warn("for a page to print, add -o worksheet.pdf")
