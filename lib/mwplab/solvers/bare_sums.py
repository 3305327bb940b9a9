"""A problem with no story, such as "What is 12 + 7?" or "Solve 2x + 3 = 11", needs no model."""

from fractions import Fraction

import regex

from mwplab.equations.parse import parse, unknowns
from mwplab.equations.tree import EquationError, format_value, render
from mwplab.languages.language import Language, get_language, split_entries
from mwplab.solvers.reading.asking import asks_for
from mwplab.text.quantities import find_quantities

_IN_A_WORD = r"[\p{L}\p{M}'’--\p{Han}]"
_SIGN = r"[+*/^=×÷−–·-]"
# A lone letter, but "a" and "I" are words unless they touch a sign or a number.
_UNKNOWN = rf"(?<!{_IN_A_WORD})(?:[b-zB-HJ-Z]|[aA](?= ?{_SIGN})|(?<=\d|{_SIGN} ?)a)(?!{_IN_A_WORD})"
_PIECE = rf"(?:[\d¼-¾⅐-⅞²³(){{}}\[\]%\p{{Sc}}]|{_SIGN}|(?<=\d)[.,](?=\d)|\\[a-z]+|{_UNKNOWN})"
_MATHS = regex.compile(rf"{_PIECE}(?: ?{_PIECE})*", regex.V1)
_OPERATION = regex.compile(rf"\S ?{_SIGN} ?\S|\d ?[xX] ?\d|[²³\\]")
_BLANK = regex.compile(r"(?:\?|_+|□)(?= ?[+*/=×÷−-])|(?<=[+*/×÷−-] ?)(?:\?|_+|□)")  # as in 12 + __ = 19
_WORD = regex.compile(r"\p{Han}|[\p{L}\p{M}]+")


def _with_signs(text: str, language: Language) -> str:
    """`12 plus 7` as `12 + 7`."""
    for sign, words in language.section("signs").items():
        text = regex.sub(r"(?i)(?<=[\d%)¼-¾]) ?\L<words> ?(?=[\d(])", f" {sign} ", text, words=split_entries(words))
    return _BLANK.sub("x", text)


def _only_asks(text: str, language: Language) -> bool:
    """Whether these words ask for a result and add nothing to it, as "the square of" would."""
    phrases = " ".join(entry for key in ("questions", "tasks", "common", "sums") for entry in language.words(key))
    allowed, stems = {"a", *_WORD.findall(phrases)}, tuple(regex.findall(r"(\S+)\*", phrases))
    plain = all(word in allowed or word.startswith(stems) for word in _WORD.findall(text.casefold()))
    return plain and all(quantity.kind == "article" for quantity in find_quantities(text, language.code))


def bare_sum(text: str, language: str) -> tuple[str, str | None] | None:
    """The sum or the equations that are all of the text, and the unknown that it asks for, if it names one."""
    text = _with_signs(text, known := get_language(language))
    spans = [span.rstrip("= ") for span in _MATHS.findall(text)]
    named = {span.lower() for span in spans if not _OPERATION.search(span)}
    given = [span for span in spans if _OPERATION.search(span) and "=" in span]
    sums = [span for span in spans if _OPERATION.search(span) and "=" not in span]
    if not (given or sums) or len(sums) > 1 or not all(map(str.isalpha, named)):
        return None
    if given and sums:  # "Find x + y if x = 3 and y = 4"
        sums, named = [f"answer = {sums[0]}"], {"answer"}
    try:
        equations = parse("; ".join(given + sums))
    except EquationError:
        return None
    # With no unknown, as in 7 + 2 = 10, there is a claim and nothing to work out.
    if not unknowns(*equations[0]) or not _only_asks(_MATHS.sub(" ", text), known):
        return None
    written = ", ".join(f"{render(left)} = {render(right)}" for left, right in equations)
    return written, min(named) if len(named) == 1 else None


def place_value(text: str, language: str) -> tuple[str, None] | None:
    """The equation for "the place value of 7 in 47,215", where that digit stands just once."""
    values = sorted({one.value for one in find_quantities(text, language) if one.kind != "article"}, key=_length)
    if len(values) != 2 or not asks_for("place", text, language):
        return None
    digit, number = map(format_value, values)
    if not regex.fullmatch(r"\d \d+(\.\d+)?", f"{digit} {number}") or number.count(digit) != 1:
        return None
    power = len(number.partition(".")[0]) - 1 - number.replace(".", "").index(digit)
    return f"x = {digit} * {format_value(Fraction(10) ** power)}", None


def _length(value: Fraction) -> int:
    return len(format_value(value))
