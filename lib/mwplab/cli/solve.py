"""`mwplab solve`."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mwplab.cli import file_options as options
from mwplab.cli.model_options import MODELS, DeviceOption, SetOption, settings_of
from mwplab.cli.output import JsonOption, LanguageOption, print_json, warn
from mwplab.corpora.problem import Problem
from mwplab.equations.parse import expression_of
from mwplab.equations.solve import answer_of
from mwplab.equations.tree import format_value
from mwplab.runtime.errors import InputError
from mwplab.runtime.progress import progress
from mwplab.solvers.clocks import with_times

if TYPE_CHECKING:
    from mwplab.solvers.answering import Answer

_warn_once = cache(warn)


def _guess(answer: "Answer") -> str:
    if (value := answer_of(answer.guess)) is None:
        return ""
    chance = "" if answer.confidence is None else f" ({answer.confidence:.0%})"
    return f"; only a guess: {format_value(value)}, from {answer.guess}{chance}"


def _describe(answer: "Answer") -> str:
    if answer.parts:
        return "; ".join(f"({label}) {_describe(part)}" for label, part in answer.parts.items())
    if answer.answer is None:
        return f"no answer ({answer.reason}){_guess(answer)}"
    exact = answer.clock or format_value(answer.answer)
    about = f" ≈ {float(answer.answer):.6g}" if "/" in exact and abs(answer.answer) < 10**100 else ""
    if expression_of(answer.equation) is None:
        found = answer.steps[-max(1, len(answer.answers)) :]  # algebra's last steps give the unknowns
        line = f"{answer.equation}, so {', '.join(found)}"
    else:
        line = with_times(f"{answer.equation}", answer.times).removesuffix(f" = {exact}") + f" = {exact}{about}"
    if answer.model and answer.confidence is not None:
        line += f"  (confidence {min(answer.confidence, 0.99):.0%})"
    return f"{line}  (from the fallback)" if answer.fallback_for else line


def _details(answer: "Answer") -> Iterator[str]:
    for label, part in answer.parts.items():
        yield from (f"({label}) {_describe(part)}", *(f"    {line}" for line in _details(part)))
    stated = list(enumerate(answer.quantities)) if answer.used and answer.model else []
    others = answer.runners_up[bool(answer.guess) :]
    details = {
        "steps": answer.steps if len(answer.steps) > 1 or answer.clock else (),
        "used": [q.text for at, q in stated if at in answer.used]
        + ["an implied constant"] * ("implicit" in answer.used),
        "not used": [q.text for at, q in stated if at not in answer.used and q.kind != "article"],
        "runners-up": [f"{equation} ({chance:.0%})" for equation, chance in others if chance >= 0.01],
        "the first solver declined": [answer.fallback_for] if answer.fallback_for else (),
    }
    yield from (f"{label}: {'; '.join(items)}" for label, items in details.items() if items)


def _rows(problems: Sequence[Problem], **choices: Any) -> list[tuple[str, dict[str, Any]]]:
    """Each problem's line of text, and its JSON."""
    from mwplab.solvers.answering import solve_all

    pairs = zip(problems, solve_all(problems, notify=_warn_once, **choices), strict=True)
    return [(f"{p.id}: {_describe(answer)}", {"id": p.id} | answer.as_json()) for p, answer in pairs]


def solve(
    text: Annotated[str | None, typer.Argument(help="The problem, in quotes.")] = None,
    file: Annotated[Path | None, typer.Option("--file", "-f", help="A file of problems.")] = None,
    language: LanguageOption = None,
    model: Annotated[str | None, typer.Option(help=f"A saved folder, {MODELS}.")] = None,
    min_confidence: Annotated[
        float | None,
        typer.Option(
            help="From 0 to 1: under it there is only a guess. By default the model sets it. 0 always answers."
        ),
    ] = None,
    fallback: Annotated[
        str | None, typer.Option(help="A second solver for what is declined, such as openai:NAME. It takes --set.")
    ] = None,
    settings: SetOption = None,
    device: DeviceOption = "auto",
    text_column: options.TextColumnOption = None,
    sheet: options.SheetOption = None,
    encoding: options.EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """Solve a word problem, or a file of them: the equation, its steps, the answer and a confidence."""
    if (text is None) == (file is None):
        raise InputError('give either a problem or a file: mwplab solve "TEXT", or mwplab solve --file FILE')
    _warn_once.cache_clear()
    choices: dict[str, Any] = {"model": model, "min_confidence": min_confidence, "fallback": fallback}
    choices |= {"settings": settings_of(settings), "device": device}
    if file is not None:
        from mwplab.corpora.readers import read_problems
        from mwplab.runtime.parallel import in_chunks

        problems = read_problems(
            file, language, text_column=text_column, sheet=sheet, encoding=encoding, keep_outsize=True
        )
        # Only a long block is shared among processes, and other models may not survive a fork.
        size, work = 1000 if model in (None, "linear") and not fallback else 50, partial(_rows, **choices)
        starts = progress(range(0, len(problems), size), "solving")
        rows = [row for start in starts for row in in_chunks(work, problems[start : start + size])]
        if as_json:
            return print_json([record for _, record in rows])
        lines, models = [line for line, _ in rows], [record["model"] for _, record in rows]
    else:
        from mwplab.solvers import answering

        answer = answering.solve(text or "", language, notify=_warn_once, **choices)
        if as_json:
            return print_json(answer.as_json())
        lines, models = [*([] if answer.parts else [_describe(answer)]), *_details(answer)], [answer.model]
    print(*lines, *(f"model: {name}" for name in dict.fromkeys(models) if name), sep="\n")
