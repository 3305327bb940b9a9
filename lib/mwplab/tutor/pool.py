"""The screened corpus problems for languages that the curriculum lacks. Screening is slow, so it is cached."""

import hashlib
import tomllib
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import regex

from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import CORPORA, load_corpus
from mwplab.equations.solve import answer_of
from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError, UnavailableError
from mwplab.runtime.files import DamagedFileError, read_versioned, write_json
from mwplab.runtime.paths import cache_dir
from mwplab.tutor.sheet import Item, Tell

_VERSION = 3  # raise it when a screen changes its verdicts, to have the pools screened again
_CORPUS = "multimwp-simple"
_LOOSE_MARK = regex.compile(r" (?=[.,?।؟۔](?:\s|$)|'s\b)")
_CHINESE_MARK = regex.compile(r"(?!(?<=\d),\d{3})([,.?]) ?")


def load_pool(codes: Sequence[str], sample: bool | None = None, tell: Tell = lambda _: None) -> list[list[Item]]:
    """The problems that pass the screens in every one of the languages, with near-copies in one list.

    With `sample=None`, the bundled sample stands in for a corpus that can't be had, and `tell` is told why.
    """
    if missing := [code for code in codes if code not in CORPORA[_CORPUS]]:
        raise InputError(
            f"there are no corpus problems in {get_language(missing[0]).name}: choose from"
            f" {', '.join(CORPORA[_CORPUS])}, or give a file of your own problems"
        )
    try:
        rows = {code: load_corpus(_CORPUS, code, bool(sample)) for code in (*codes, "en")}
    except UnavailableError as error:
        if sample is not None:
            raise
        tell(f"drawing on the small model-written sample, since we {error}")
        return load_pool(codes, True, tell)
    screened = [_screened(rows[code], rows["en"], tell) for code in codes]
    unfit, source = (set(), "sample") if sample else (errata(_CORPUS, codes), _CORPUS)
    copies = defaultdict(list)
    for index, row in enumerate(rows["en"]):
        if row.id not in unfit and all(row.id in kept for kept in screened):
            texts = {code: _tidied(rows[code][index]) for code in codes}
            item = Item(texts, row.equation, answer_of(row.equation), source, row.id, english=row.text)
            copies[screened[0][row.id]].append(item)
    return list(copies.values())


def errata(corpus: str, languages: Sequence[str]) -> set[str]:
    """The ids of rows that pass every automatic screen and are still unfit to hand out."""
    tables = tomllib.loads(Path(__file__).with_name("errata.toml").read_text("utf-8"))
    names = [corpus, *(f"{corpus}-{language}" for language in languages)]
    return {str(row) for name in names for rows in tables.get(name, {}).values() for row in rows}


def _tidied(problem: Problem) -> str:
    """Without the marks that tokenising left on the corpus."""
    text = _LOOSE_MARK.sub("", problem.text)
    if problem.language == "zh":  # pooled problems have no decimals, so a point ends a sentence
        return _CHINESE_MARK.sub(lambda mark: "，。？"[",.?".index(mark[1])], text)
    return text


def _screened(problems: Sequence[Problem], english: Sequence[Problem], tell: Tell) -> dict[str, int]:
    """Each id that passed, with the number of its group of near-copies."""
    language = problems[0].language
    content = [(problem.text, problem.equation) for problem in (*problems, *english)]
    key = hashlib.sha256(repr((_VERSION, content)).encode()).hexdigest()[:16]
    path = cache_dir() / "pools" / f"{language}-{key}.json"
    with suppress(OSError, DamagedFileError, KeyError, TypeError, ValueError):
        return dict(read_versioned(path, _VERSION)["kept"])

    # Imported here so that a cached pool needs neither SciPy nor the solver.
    from mwplab.text.similarity import near_duplicate_groups
    from mwplab.tutor.screening import screen

    tell(f"screening {len(problems):,} {get_language(language).name} problems; this is done only once")
    groups = near_duplicate_groups([problem.text for problem in problems], language)
    verdicts = screen(problems, groups, english)
    kept = {problem.id: group for problem, group in zip(problems, groups, strict=True) if not verdicts[problem.id]}
    try:
        write_json(path, {"version": _VERSION, "kept": kept})
    except OSError as error:
        tell(f"can't keep the screened pool in {path.parent} ({error.strerror}); set MWPLAB_CACHE to another folder")
    return kept
