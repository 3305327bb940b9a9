"""`mwplab generate`."""

from fractions import Fraction
from pathlib import Path
from typing import Annotated

import typer

from mwplab.cli.output import JsonOption, LanguageOption, print_json, warn


def generate(
    opening: Annotated[str, typer.Argument(help="The problem's first words, in quotes.")],
    count: Annotated[int, typer.Option(help="How many problems to ask for.")] = 5,
    seed: Annotated[int, typer.Option(help="The same seed gives the same problems.")] = 0,
    grade: Annotated[
        int | None, typer.Option(help="The class, 1 to 7, whose numbers and operations to keep to.")
    ] = None,
    language: LanguageOption = None,
    model: Annotated[
        str | None, typer.Option(help="stories, edit, an LLM, my.py:Class, or a trained generator's folder.")
    ] = None,
    mwp2eq: Annotated[
        Path | None, typer.Option(help="A constrained generator's folder, to read the equations of --model's drafts.")
    ] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Also list the refused drafts, with the reasons.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Write problems that begin with your words, each with its equation and answer."""
    from mwplab.equations.tree import format_value
    from mwplab.tutor import generate as tutor

    made = tutor.generate(opening, language, count, seed, model, mwp2eq, notify=warn, grade=grade)
    if as_json:
        print_json([problem.as_json() for problem in made.problems])
    else:
        for number, problem in enumerate(made.problems, 1):
            is_clock_time = ":" in f"{problem.equation}{problem.answer_text}"
            answer = problem.answer_text if is_clock_time else format_value(problem.answer or Fraction(0))
            print(f"{number}. {problem.text}\n   {problem.equation} = {answer}")
            for step in problem.as_json()["steps"]:
                print(f"   {step}")
    for draft in made.candidates if explain else []:
        if not draft.kept:
            warn(f"refused ({draft.reason}): {draft.text}")
    if made.note:
        warn(made.note)
    if made.problems and not as_json:
        warn("a program wrote and checked these, so read them before you hand them out")
