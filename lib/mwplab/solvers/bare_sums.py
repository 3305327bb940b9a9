"""A problem with no story, such as "What is 12 + 7?" or "Solve 2x + 3 = 11", needs no model."""

from contextlib import suppress

import regex

from mwplab.equations.parse import Equation, parse, unknowns
from mwplab.equations.tree import EquationError, render
from mwplab.languages.language import get_language
from mwplab.text.quantities import find_quantities

_UNKNOWN = r"(?<![\p{L}\p{M}--\p{Han}])[b-zB-HJ-Z](?![\p{L}\p{M}--\p{Han}])"  # a lone letter, but "a" and "I" are words
_PIECE = rf"(?:[\d¼-¾⅐-⅞²³()\[\]+*/^=%×÷−–·-]|(?<=\d)[.,](?=\d)|{_UNKNOWN})"
_MATHS = regex.compile(rf"{_PIECE}(?: ?{_PIECE})*", regex.V1)
_OPERATION = regex.compile(r"\S ?[+*/^=×÷−–·-] ?\S|\d ?[xX] ?\d|[²³]")
_BLANK = regex.compile(r"(?:\?|_+|□)(?= ?[+*/=×÷−-])|(?<=[+*/×÷−-] ?)(?:\?|_+|□)")  # as in 12 + __ = 19
_WORD = regex.compile(r"\p{Han}|[\p{L}\p{M}]+")


def _only_asks(text: str, language: str) -> bool:
    """Whether these words ask for a result and add nothing to it, as "the square of" would."""
    known = get_language(language)
    phrases = " ".join(entry for key in ("questions", "tasks", "common", "sums") for entry in known.words(key))
    allowed, stems = set(_WORD.findall(phrases)), tuple(regex.findall(r"(\S+)\*", phrases))
    plain = all(word in allowed or word.startswith(stems) for word in _WORD.findall(text.casefold()))
    return plain and all(quantity.kind == "article" for quantity in find_quantities(text, language))


def _written(equations: list[Equation]) -> str:
    return ", ".join(f"{render(left)} = {render(right)}" for left, right in equations)


def bare_sum(text: str, language: str) -> tuple[str, str | None] | None:
    """The sum or the equations that are all of the text, and the unknown that it names, if it names one."""
    text = _BLANK.sub("x", text)
    spans = [span.rstrip("= ") for span in _MATHS.findall(text)]
    maths, named = [s for s in spans if _OPERATION.search(s)], [s for s in spans if not _OPERATION.search(s)]
    if not maths or not all(map(str.isalpha, named)) or (len(maths) > 1 and not all("=" in span for span in maths)):
        return None
    with suppress(EquationError):
        equations = parse("; ".join(maths))
        # With no unknown, as in 7 + 2 = 10, there is a claim and nothing to work out.
        if unknowns(*equations[0]) and _only_asks(_MATHS.sub(" ", text), language):
            return _written(equations), named[0].lower() if len(set(named)) == 1 else None
    return None
