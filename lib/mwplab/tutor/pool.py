"""The screened problems that worksheets draw on. Screening takes a while, so its verdicts are cached."""

import hashlib
import tomllib
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import regex

from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import CORPORA, load_corpus
from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError, UnavailableError
from mwplab.runtime.files import DamagedFileError, read_versioned, write_json
from mwplab.runtime.paths import cache_dir

_VERSION = 2  # raise it when a screen changes its verdicts, to have the pools screened again
_PARALLEL = "multimwp-simple"
_LOOSE_MARK = regex.compile(r" (?=[.,?।؟۔](?:\s|$)|'s\b)")
_CHINESE_MARK = regex.compile(r"(?!(?<=\d),\d{3})([,.?]) ?")
_DIGIT_FOR_A = regex.compile(r"(?<=^|[^₹]\s)(?<!(?:कक्षा|रु\.?) )1(?= )")  # HAWP writes एक, "a", as 1

Tell = Callable[[str], None]


@dataclass(frozen=True)
class Entry:
    id: str
    texts: dict[str, str]  # by language
    equation: str
    group: int  # near-copies share one
    english: str | None  # the line that it was translated from


@dataclass(frozen=True)
class Pool:
    corpus: str
    sample: bool
    entries: list[Entry]
    refused: dict[str, int]  # how many rows each screen took out, in the first language


def load_pool(languages: Sequence[str], sample: bool | None = None, tell: Tell = lambda _: None) -> Pool:
    """The problems that pass the screens in every one of the languages. Hindi alone comes from HAWP.

    With `sample=None`, the bundled sample stands in for corpora that can't be had, and `tell` is told why.
    """
    codes = [get_language(language).code for language in languages]
    if missing := [code for code in codes if code not in CORPORA[_PARALLEL]]:
        raise InputError(
            f"there are no corpus problems in {get_language(missing[0]).name}: choose from"
            f" {', '.join(CORPORA[_PARALLEL])}, or give a file of your own problems"
        )
    corpus = "hawp" if codes == ["hi"] else _PARALLEL
    needed = dict.fromkeys([*codes, "en"] if corpus == _PARALLEL else codes)
    try:
        rows = {code: load_corpus(corpus, code, bool(sample)) for code in needed}
    except UnavailableError as error:
        if sample is not None:
            raise
        tell(f"drawing on the small model-written sample, since we {error}")
        return load_pool(codes, True, tell)
    english = rows.get("en", [])
    screened = [_screened(rows[code], english, tell) for code in codes]
    unfit = set() if sample else errata(corpus, codes)
    passed = [i for i, row in enumerate(rows[codes[0]]) if all(row.id in result["kept"] for result in screened)]
    entries = [
        Entry(
            id=row.id,
            texts={code: _tidied(rows[code][index]) for code in codes},
            equation=row.equation or "",
            group=screened[0]["kept"][row.id],
            english=english[index].text if english else None,
        )
        for index in passed
        if (row := rows[codes[0]][index]).id not in unfit
    ]
    return Pool(corpus, bool(sample), entries, screened[0]["refused"] | {"errata": len(passed) - len(entries)})


def errata(corpus: str, languages: Sequence[str]) -> set[str]:
    """The ids of rows that pass every automatic screen and are still unfit to hand out."""
    tables = tomllib.loads(Path(__file__).with_name("errata.toml").read_text("utf-8"))
    names = [corpus, *(f"{corpus}-{language}" for language in languages)]
    return {str(row) for name in names for rows in tables.get(name, {}).values() for row in rows}


def _tidied(problem: Problem) -> str:
    """Without the marks that tokenising left on the corpora."""
    text = _LOOSE_MARK.sub("", problem.text)
    if problem.language == "zh":  # pooled problems have no decimals, so a point ends a sentence
        return _CHINESE_MARK.sub(lambda mark: "，。？"[",.?".index(mark[1])], text)
    return _DIGIT_FOR_A.sub("एक", text) if problem.corpus == "hawp" else text


def _screened(problems: Sequence[Problem], english: Sequence[Problem], tell: Tell) -> dict[str, Any]:
    """`kept` gives the group of each id that passed, and `refused` counts the others by screen."""
    corpus, language = problems[0].corpus, problems[0].language
    content = [(problem.text, problem.equation) for problem in (*problems, *english)]
    key = hashlib.sha256(repr((_VERSION, content)).encode()).hexdigest()[:16]
    path = cache_dir() / "pools" / f"{corpus}-{language}-{key}.json"
    with suppress(OSError, DamagedFileError):
        stored = read_versioned(path, _VERSION)
        if all(isinstance(stored.get(part), dict) for part in ("kept", "refused")):
            return stored

    # Imported here so that a cached pool needs neither SciPy nor the solver.
    from mwplab.text.similarity import near_duplicate_groups
    from mwplab.tutor.screening import screen

    tell(f"screening {len(problems):,} {get_language(language).name} problems; this is done only once")
    groups = near_duplicate_groups([problem.text for problem in problems], language)
    verdicts = screen(problems, groups, english)
    result = {
        "version": _VERSION,
        "kept": {p.id: group for p, group in zip(problems, groups, strict=True) if verdicts[p.id] is None},
        "refused": dict(Counter(filter(None, verdicts.values()))),
    }
    try:
        write_json(path, result)
    except OSError as error:
        tell(f"can't keep the screened pool in {path.parent} ({error.strerror}); set MWPLAB_CACHE to another folder")
    return result
