"""`mwplab annotate`."""

import contextlib
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from mwplab.cli import file_options as options
from mwplab.cli.output import JsonOption, LanguageOption, print_json
from mwplab.corpora.problem import Problem
from mwplab.runtime.errors import InputError

_HELP = (
    "Type the equation with the quantities' numbers: 1+2, or (1-2)*3. #12 is the number 12 itself.\n"
    "s skips, b goes back, q or Ctrl-C stops. Each equation is saved at once."
)


def annotate(
    file: options.FileArgument,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="HAWP-style JSON. By default FILE's name + .annotated.json.")
    ] = None,
    compare: Annotated[
        Path | None, typer.Option(help="A second annotator's file: compare FILE's equations with it, and stop.")
    ] = None,
    language: LanguageOption = None,
    text_column: options.TextColumnOption = None,
    sheet: options.SheetOption = None,
    encoding: options.EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """Give problems their equations by typing 1+2 for the first and second quantity. It resumes where you stopped."""
    from mwplab.corpora.readers import read_problems
    from mwplab.human.annotation import saved_rows

    problems = read_problems(file, language, text_column=text_column, sheet=sheet, encoding=encoding)
    if compare:
        _compare(problems, read_problems(compare, language, encoding=encoding), as_json)
        return
    output = output or file.with_suffix(".annotated.json")
    if output.exists() and output.samefile(file):
        raise InputError(f"{output} is the file being read; name another with --output")
    done, status = saved_rows(output, problems), 0
    with contextlib.redirect_stdout(sys.stderr) if as_json else contextlib.nullcontext():
        try:
            _session(problems, [problem for problem in problems if problem.id not in done], output)
        except (KeyboardInterrupt, EOFError) as stop:
            print()
            status = 130 if isinstance(stop, KeyboardInterrupt) else 0
    count = len(saved_rows(output, problems))
    if as_json:
        print_json({"output": str(output), "annotated": count, "problems": len(problems)})
    else:
        more = " Run the same command to go on." * (count < len(problems))
        print(f"{count} of {len(problems)} problems are annotated{f' in {output}' * bool(count)}.{more}")
    raise typer.Exit(status)


def _session(problems: list[Problem], todo: list[Problem], output: Path) -> None:
    from mwplab.equations.solve import answer_of
    from mwplab.equations.tree import format_value
    from mwplab.human.annotation import annotation, save_row

    with contextlib.suppress(ImportError):
        import readline  # noqa: F401  (gives input() its arrow keys)
    position, shown = 0, None
    if todo:
        print(_HELP)
    while position < len(todo):
        problem = todo[position]
        if shown != position:
            _show(problem, f"{problems.index(problem) + 1}/{len(problems)}")
            shown = position
        typed = input("> ").strip().lower()
        if typed in ("q", "quit"):
            return
        if typed in ("s", "b"):
            position, shown = (position + 1 if typed == "s" else max(0, position - 1)), None
        elif typed in ("", "?", "h", "help"):
            print(_HELP)
        else:
            try:
                row = annotation(problem, typed)
            except InputError as error:
                print(f"  {error}")
                continue
            save_row(output, problems, row)
            answer = answer_of(row["Equation"])
            print(f"  saved {row['Equation']}" + ("" if answer is None else f", which gives {format_value(answer)}"))
            position += 1


def _show(problem: Problem, place: str) -> None:
    from mwplab.equations.tree import format_value
    from mwplab.human.annotation import quantities_of

    # Control characters in a file must not steer the terminal.
    print(f"\n[{place}] " + "".join(c for c in problem.text if c >= " " and not "\x7f" <= c <= "\x9f"))
    for number, quantity in enumerate(quantities_of(problem), start=1):
        value = format_value(quantity.value)
        cue = f"implied by {quantity.text}" if quantity.kind == "constant" else quantity.text
        print(f"  {number}: {value}" + ("" if cue == value else f"  ({cue})"))


def _compare(first: list[Problem], second: list[Problem], as_json: bool) -> None:
    from mwplab.human.annotation import compare_annotators

    found = compare_annotators(first, second)
    if as_json:
        print_json(asdict(found))
        return
    for each in found.disagreements:
        print(f"{each.id}: {each.first}  against  {each.second}  ({each.kind})")
    print(
        f"Of the {found.agreement.n} problems that both annotated, the % with equivalent equations: {found.agreement}"
    )
    if found.only_one:
        print(f"Annotated in one file only: {found.only_one}.")
