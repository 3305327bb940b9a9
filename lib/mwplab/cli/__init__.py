"""The `mwplab` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import errno
import io
import sys
from collections.abc import Callable

import typer

from mwplab.cli import (
    annotate,
    audit,
    benchmark,
    corpus,
    diversity,
    equivalent,
    evaluate,
    generate,
    ratings,
    score,
    solve,
    study,
    train,
    worksheet,
)
from mwplab.cli.output import warn
from mwplab.runtime.errors import InputError

app = typer.Typer(
    help="Math word problems in low-resource languages.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
_COMMANDS: list[Callable[..., None]] = [
    *(study.run, study.report, study.setup, study.init),
    *(solve.solve, train.train, evaluate.evaluate, generate.generate, worksheet.worksheet),
    *(audit.audit, diversity.diversity, score.score, annotate.annotate, benchmark.benchmark),
]
for _command in _COMMANDS:
    app.command()(_command)
# An equation may start with a minus sign.
app.command(context_settings={"ignore_unknown_options": True})(equivalent.equivalent)
app.add_typer(ratings.ratings, name="ratings")
app.add_typer(corpus.corpus, name="corpus")


def _describe(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full; free some space and run the same command again (finished results are kept)"
    return f"{error.filename}: {error.strerror}" if error.filename else str(error)


def main() -> None:
    """Bad input exits with 2 and one line."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a pipe on Windows, or the C locale, can't hold Hindi
    try:
        sys.exit(app(standalone_mode=False))
    except InputError as error:
        warn(" ".join(str(error).split()))
    except OSError as error:
        warn(_describe(error))
    except typer.Abort:
        sys.exit(130)
    except Exception as error:
        if not hasattr(error, "format_message"):  # Typer's usage errors, whose class it doesn't export
            raise
        message = error.format_message()
        print(message, file=sys.stderr) if "\n" in message else warn(f"{message} See --help.")
    sys.exit(2)
