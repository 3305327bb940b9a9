"""`mwplab solve`."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mwplab.cli import file_options as options
from mwplab.cli.output import JsonOption, LanguageOption, print_json, warn
from mwplab.corpora.problem import Problem
from mwplab.runtime.errors import InputError

if TYPE_CHECKING:
    from mwplab.solvers.answering import Answer

_warn_once = cache(warn)


def _describe(answer: "Answer") -> str:
    from mwplab.equations.tree import format_value

    if answer.answer is None:
        return f"no answer ({answer.reason})"
    exact = format_value(answer.answer)
    about = f" ≈ {float(answer.answer):.6g}" if "/" in exact else ""
    return f"{answer.equation} = {exact}{about}  (confidence {min(answer.confidence, 0.99):.0%})"


def _details(answer: "Answer") -> dict[str, list[str]]:
    stated = list(enumerate(answer.quantities)) if answer.equation else []
    return {
        "used": [q.text for at, q in stated if at in answer.used]
        + ["an implied constant"] * ("implicit" in answer.used),
        "not used": [q.text for at, q in stated if at not in answer.used and q.kind != "article"],
        "runners-up": [f"{equation} ({chance:.0%})" for equation, chance in answer.runners_up if chance >= 0.01],
    }


def _rows(problems: Sequence[Problem], model: str | None) -> list[tuple[str, dict[str, Any]]]:
    """Each problem's line of text, and its JSON."""
    from mwplab.solvers.answering import solve_all

    pairs = zip(problems, solve_all(problems, model, _warn_once), strict=True)
    return [(f"{p.id}: {_describe(answer)}", {"id": p.id} | answer.as_json()) for p, answer in pairs]


def solve(
    text: Annotated[str | None, typer.Argument(help="The problem, in quotes.")] = None,
    file: Annotated[Path | None, typer.Option("--file", "-f", help="A file of problems.")] = None,
    language: LanguageOption = None,
    model: Annotated[str | None, typer.Option(help="linear, encoder, or a saved model's folder.")] = None,
    text_column: options.TextColumnOption = None,
    sheet: options.SheetOption = None,
    encoding: options.EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """Solve a word problem, or a file of them: the equation, the answer and a confidence."""
    if (text is None) == (file is None):
        raise InputError('give either a problem or a file: mwplab solve "TEXT", or mwplab solve --file FILE')
    _warn_once.cache_clear()
    if file is not None:
        from mwplab.corpora.readers import read_problems
        from mwplab.runtime.parallel import in_chunks

        problems = read_problems(
            file, language, text_column=text_column, sheet=sheet, encoding=encoding, keep_outsize=True
        )
        rows = in_chunks(partial(_rows, model=model), problems)
        if as_json:
            return print_json([record for _, record in rows])
        lines, models = [line for line, _ in rows], [record["model"] for _, record in rows]
    else:
        from mwplab.solvers import answering

        answer = answering.solve(text or "", language, model, _warn_once)
        if as_json:
            return print_json(answer.as_json())
        details = [f"{label}: {'; '.join(items)}" for label, items in _details(answer).items() if items]
        lines, models = [_describe(answer), *details], [answer.model]
    print(*lines, *(f"model: {name}" for name in dict.fromkeys(models) if name), sep="\n")
