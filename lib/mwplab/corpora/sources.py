"""Loading the published corpora, and the bundled sample that has their layout."""

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

from mwplab.corpora.catalogue import PUBLISHED, CorpusFile, get_corpus
from mwplab.corpora.cells import asdiv_equation
from mwplab.corpora.locate import SAMPLE_DIR, locate
from mwplab.corpora.problem import Problem
from mwplab.corpora.readers import read_problems
from mwplab.languages.language import get_language
from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError, UnavailableError

CORPORA = {name: corpus.languages for name, corpus in PUBLISHED.items() if corpus.in_papers}


def corpus_language(name: str, language: str | None) -> str:
    """The code of a language that the corpus has. It may be left out where there is only one."""
    codes = get_corpus(name).languages
    code = get_language(language).code if language else codes[0] if len(codes) == 1 else None
    if code is None or code not in codes:
        raise InputError(f"{name} needs one of these languages: {', '.join(codes)}")
    return code


def corpus_files(name: str, language: str | None = None) -> list[str]:
    """The files that hold the corpus in a language: the problems, then any equations."""
    code = corpus_language(name, language)
    return [file.path for file in get_corpus(name).files if file.language in (code, None)]


def load_corpus(name: str, language: str | None = None, sample: bool = False) -> list[Problem]:
    """Every row of a corpus, faulty ones included, with its text normalised."""
    corpus, code = get_corpus(name), corpus_language(name, language)
    if sample and not corpus.in_papers:
        raise UnavailableError(f"the sample has no stand-in for {name}; use a profile with real data, such as quick")

    def path_of(file: CorpusFile) -> Path:
        return SAMPLE_DIR / file.path if sample else locate(file.path)

    shared = [path_of(file) for file in corpus.files if file.language is None]
    problems = []
    for file in corpus.files:
        if file.language == code:
            rows = READERS[corpus.reader](path_of(file), code, name, *shared)
            problems += [replace(row, id=f"{file.part}-{row.id}") for row in rows] if file.part else rows
    return problems


def corpora_at_hand(*names: str) -> bool:
    """Whether these corpora, or else the papers' five, are on this machine. Nothing is downloaded."""
    try:
        return all(locate(file.path, fetch=False) for name in names or CORPORA for file in get_corpus(name).files)
    except UnavailableError:
        return False


def _table(path: Path, language: str, name: str) -> list[Problem]:
    return read_problems(path, language, corpus=name, keep_outsize=True)


def _parallel_lines(path: Path, language: str, name: str, equations: Path | None = None) -> list[Problem]:
    texts = _lines(path)
    sums = _lines(equations) if equations else [""] * len(texts)
    return [
        Problem(str(number), normalise(text), language, name, equation.strip() or None)
        for number, (text, equation) in enumerate(zip(texts, sums, strict=True), start=1)
    ]


def _lines(path: Path) -> list[str]:
    # Not splitlines(), which also breaks at separators that stand inside a line.
    return path.read_text("utf-8-sig").removesuffix("\n").split("\n")


def _hawp(path: Path, language: str, name: str) -> list[Problem]:
    return [
        Problem(
            id=str(row["pIndex"]),
            text=normalise(row["Problem"]),
            language=language,
            corpus=name,
            equation=row["Equation"],
            relevant=tuple(row["Relevant Indices"]),
            operators=row["Number of Operators"],
        )
        for row in json.loads(path.read_bytes())
    ]


def _asdiv(path: Path, language: str, name: str) -> list[Problem]:
    return [
        Problem(
            id=row.attrib["ID"],
            text=normalise(f"{row.findtext('Body', '')} {row.findtext('Question', '')}"),
            language=language,
            corpus=name,
            equation=asdiv_equation(row.findtext("Formula", "")),
            answer=row.findtext("Answer"),
        )
        for row in ElementTree.parse(path).iter("Problem")
    ]


def _mawps(path: Path, language: str, name: str) -> list[Problem]:
    return [
        Problem(str(row["id"]), normalise(row["original_text"]), language, name, row["equation"], str(row["ans"]))
        for row in json.loads(path.read_bytes())
    ]


def _mgsm(path: Path, language: str, name: str) -> list[Problem]:
    """Its answers are written the English way in every language: 2,125 is no decimal, even in German."""
    rows = [line.strip().rsplit("\t", 1) for line in _lines(path) if line.strip()]
    return [
        Problem(str(number), normalise(text), language, name, answer=answer.replace(",", ""))
        for number, (text, answer) in enumerate(rows, start=1)
    ]


READERS: dict[str, Callable[..., list[Problem]]] = {
    "table": _table,
    "lines": _parallel_lines,
    "hawp": _hawp,
    "asdiv": _asdiv,
    "mawps": _mawps,
    "mgsm": _mgsm,
}
