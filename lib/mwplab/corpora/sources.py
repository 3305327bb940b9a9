"""Loading the published corpora, and the bundled sample that has their layout."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

from mwplab.corpora.locate import CHECKSUMS, SAMPLE_DIR, locate
from mwplab.corpora.problem import Problem
from mwplab.languages.language import get_language
from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError, UnavailableError

_MULTIMWP = {"sq": "Albanian", "as": "Assamese", "zh": "Chinese", "en": "English", "hi": "Hindi"}
_MULTIMWP |= {"or": "Odia", "si": "Sinhala", "ta": "Tamil", "ur": "Urdu"}
_SINGLE_FILES = {"hawp": "hawp/hawp.json", "asdiv": "asdiv/ASDiv.xml", "mawps": "mawps/MAWPS.json"}
CORPORA = {  # each corpus's languages
    "hawp": ("hi",),
    "asdiv": ("en",),
    "mawps": ("en",),
    "multimwp-simple": tuple(_MULTIMWP),
    "multimwp-algebraic": tuple(_MULTIMWP),
}


def corpus_language(name: str, language: str | None) -> str:
    """The code of a language that the corpus has. It may be left out where there is only one."""
    if name not in CORPORA:
        raise InputError(f"there is no corpus {name!r}; choose from {', '.join(CORPORA)}")
    codes = CORPORA[name]
    code = get_language(language).code if language else codes[0] if len(codes) == 1 else None
    if code is None or code not in codes:
        raise InputError(f"{name} needs one of these languages: {', '.join(codes)}")
    return code


def corpus_files(name: str, language: str | None = None) -> list[str]:
    """The files that hold the corpus in a language: the problems, then any equations."""
    code = corpus_language(name, language)
    if name in _SINGLE_FILES:
        return [_SINGLE_FILES[name]]
    if name == "multimwp-simple":
        return [f"multimwp/Simple-{_MULTIMWP[code]}.txt", "multimwp/Simple-Equations.txt"]
    return [f"multimwp/Algebraic-{_MULTIMWP[code]}.txt"]


def load_corpus(name: str, language: str | None = None, sample: bool = False) -> list[Problem]:
    """Every row of a corpus, faulty ones included, with its text normalised."""
    code = corpus_language(name, language)
    paths = [SAMPLE_DIR / file if sample else locate(file) for file in corpus_files(name, code)]
    if name in _SINGLE_FILES:
        return {"hawp": _hawp, "asdiv": _asdiv, "mawps": _mawps}[name](paths[0])
    texts = _lines(paths[0])
    equations = _lines(paths[1]) if len(paths) > 1 else [""] * len(texts)
    return [
        Problem(str(number), normalise(text), code, name, equation.strip() or None)
        for number, (text, equation) in enumerate(zip(texts, equations, strict=True), start=1)
    ]


def corpora_at_hand() -> bool:
    """Whether all the published corpora are on this machine. Nothing is downloaded."""
    try:
        return all(locate(name, fetch=False) for name in CHECKSUMS)
    except UnavailableError:
        return False


def _lines(path: Path) -> list[str]:
    # Not splitlines(), which also breaks at separators that stand inside a line.
    return path.read_text("utf-8-sig").removesuffix("\n").split("\n")


def _hawp(path: Path) -> list[Problem]:
    return [
        Problem(
            id=str(row["pIndex"]),
            text=normalise(row["Problem"]),
            language="hi",
            corpus="hawp",
            equation=row["Equation"],
            relevant=tuple(row["Relevant Indices"]),
            operators=row["Number of Operators"],
        )
        for row in json.loads(path.read_bytes())
    ]


def _asdiv(path: Path) -> list[Problem]:
    return [
        Problem(
            id=row.attrib["ID"],
            text=normalise(f"{row.findtext('Body', '')} {row.findtext('Question', '')}"),
            language="en",
            corpus="asdiv",
            equation=asdiv_equation(row.findtext("Formula", "")),
            answer=row.findtext("Answer"),
        )
        for row in ElementTree.parse(path).iter("Problem")
    ]


def asdiv_equation(formula: str) -> str | None:
    """The formula without its glosses, which read "x:The larger angle;"."""
    parts = [part.strip() for part in formula.split(";") if not re.match(r"\s*[a-z]\s*:\s*[A-Za-z]{2}", part)]
    return "; ".join(parts) or None


def _mawps(path: Path) -> list[Problem]:
    return [
        Problem(str(row["id"]), normalise(row["original_text"]), "en", "mawps", row["equation"], str(row["ans"]))
        for row in json.loads(path.read_bytes())
    ]
