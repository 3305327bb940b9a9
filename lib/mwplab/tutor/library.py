"""The corpus problems that `generate` builds on, and the lexicon that it checks with. Both are cached."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from mwplab.checks.lexicon import Lexicon, learn_lexicon
from mwplab.checks.validity import check
from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import corpora_at_hand, load_corpus
from mwplab.equations.parse import expression_of
from mwplab.equations.tree import Operation
from mwplab.languages.language import CODES, get_language
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import DamagedFileError, read_versioned, write_json
from mwplab.runtime.paths import cache_dir
from mwplab.solvers.ranking.general import corpora_of, distinct

_VERSION = 5  # raise it when a change to the checks should make libraries again
_SAMPLE_NOTE = (
    "drawing on the small model-written sample; set MWPLAB_DATA to the corpora, or run ./run_all.sh to fetch them"
)


@dataclass(frozen=True)
class Library:
    problems: list[Problem]
    lexicon: Lexicon


def build_library(problems: Sequence[Problem]) -> Library:
    """Keep the arithmetic problems that pass the checks, since a draft inherits its source's faults."""
    language = problems[0].language
    lexicon = learn_lexicon([problem.text for problem in problems], language)
    sums = [problem for problem in distinct(problems) if isinstance(expression_of(problem.equation), Operation)]
    sound = [problem for problem in sums if not check(problem.text, language, problem.equation, lexicon=lexicon)]
    return Library(sound, lexicon)


def load_library(language: str, sample: bool | None, notify: Callable[[str], None]) -> Library:
    """From every corpus that has equations. With `sample=None`, the sample stands in for corpora that aren't here."""
    if not corpora_of(language):
        raise InputError(
            f"there are no corpus problems in {get_language(language).name} to build on; "
            f"write in one of {', '.join(CODES)}, in its own script, and name it with --language"
        )
    if sample is None and (sample := not corpora_at_hand()):
        notify(_SAMPLE_NOTE)
    problems = [problem for name in corpora_of(language) for problem in load_corpus(name, language, bool(sample))]
    path = cache_dir() / "libraries" / f"{language}-{_digest(problems)}.json"
    with suppress(OSError, DamagedFileError, LookupError, TypeError):
        stored = read_versioned(path, _VERSION)
        lexicon = Lexicon(**{name: frozenset(words) for name, words in stored["lexicon"].items()})
        return Library([problems[row] for row in stored["rows"]], lexicon)
    notify(f"reading {len(problems):,} {get_language(language).name} problems; this is done only once")
    library, rows = build_library(problems), {problem: row for row, problem in enumerate(problems)}
    learnt = {name: sorted(words) for name, words in vars(library.lexicon).items()}
    try:
        write_json(path, {"version": _VERSION, "rows": [rows[p] for p in library.problems], "lexicon": learnt})
    except OSError as error:
        notify(f"can't keep them in {path.parent} ({error.strerror}); set MWPLAB_CACHE to another folder")
    return library


def _digest(problems: Sequence[Problem]) -> str:
    content = [_VERSION, get_language(problems[0].language).table, [(p.text, p.equation) for p in problems]]
    return hashlib.sha256(repr(content).encode()).hexdigest()[:16]
