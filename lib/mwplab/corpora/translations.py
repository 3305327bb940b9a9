"""multiMWP §III's check of a translation against the English, line by line."""

import re
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from mwplab.corpora.audit import Finding
from mwplab.corpora.problem import Problem
from mwplab.equations.tree import format_value
from mwplab.languages.detect import detect_language
from mwplab.languages.normalise import ascii_digits
from mwplab.runtime.errors import InputError
from mwplab.text.quantities import find_quantities, implied_constants

KINDS = {
    "empty": "the line is blank",
    "copied": "the line is the English one",
    "untranslated": "the line seems to be in English, though it isn't the English one",
    "repeated": "the line repeats an earlier one, though their English lines differ",
    "shifted": "the line and its neighbour have the numbers of English lines elsewhere",
    "numbers_differ": "a number in digits is on one side only",
    "number_words_differ": "a number in words is on one side only, which may be our reading and not the translation",
    "low_similarity": "the line's embedding is far from the English line's",
}
_NEAR = 5  # lines
_Numbers = frozenset[Fraction]
_Gap = tuple[list[Fraction], list[Fraction]]


@lru_cache(maxsize=1 << 14)  # the English side is asked for once a language
def _stated(text: str, language: str) -> _Numbers:
    """The text's numbers but for 1, which comes and goes with each language's articles."""
    return frozenset(abs(quantity.value) for quantity in find_quantities(text, language)) - {1}


def _unmatched(own: Problem, other: Problem) -> list[Fraction]:
    """A number may be matched by a constant: "2 times" can become "twice"."""
    extra = _stated(own.text, own.language) - _stated(other.text, other.language)
    if extra:
        extra -= {constant.value for constant in implied_constants(other.text, other.language)}
    return sorted(extra)


def _gap(source: Problem, target: Problem) -> _Gap:
    """The numbers that are in the English only, and in the translation only."""
    gap = _unmatched(source, target), _unmatched(target, source)
    # The same digits in other dress, such as "1 / 9" for "1/9", are no fault of translation.
    if any(gap) and _digits(source) == _digits(target) and _digits_differ(source, target, gap):
        return [], []
    return gap


def _digits(problem: Problem) -> list[str]:
    return sorted(re.findall("[0-9]+", ascii_digits(problem.text)))


def _digits_differ(source: Problem, target: Problem, gap: _Gap) -> bool:
    return any(
        abs(quantity.value) in values and any(map(str.isdigit, quantity.text))
        for problem, values in zip((source, target), gap, strict=True)
        for quantity in find_quantities(problem.text, problem.language)
    )


def _words(text: str) -> str:
    return "".join(character for character in text.casefold() if character.isalnum())


def _shifts(english: Sequence[_Numbers], translated: Sequence[_Numbers], differing: set[int]) -> dict[int, int]:
    """For each misplaced line, the English line that it translates. One line alone can match elsewhere by chance."""
    lines = defaultdict(list)
    for index, stated in enumerate(english):
        lines[stated].append(index)
    offsets = {i: {j - i for j in lines[translated[i]][:50]} for i in differing if translated[i]}
    found = {}
    for index, own in offsets.items():
        a, b, c, d = (offsets.get(index + step, set()) for step in (-2, -1, 1, 2))
        # Two lines in a row are enough to show a short shift. A long one has more lines to match, and needs three.
        beside = {offset for offset in b | c if abs(offset) <= _NEAR} | a & b | b & c | c & d
        swapped = {offset for offset in own if abs(offset) == 1 and -offset in offsets.get(index + offset, ())}
        if shared := own & beside | swapped:
            found[index] = index + min(shared, key=lambda offset: (abs(offset), offset))
    return found


def check_translation(
    english: Sequence[Problem],
    translated: Sequence[Problem],
    similarities: Sequence[float] | None = None,
    threshold: float = 0.4,
) -> list[Finding]:
    """Each line's first fault of `KINDS`, and apart from that `low_similarity` where `similarities` are given."""
    if len(english) != len(translated) or (similarities is not None and len(similarities) != len(english)):
        raise InputError(f"the English has {len(english):,} lines and the translation {len(translated):,}; align them")
    pairs = list(zip(english, translated, strict=True))
    gaps = [_gap(source, target) for source, target in pairs]
    shifts = _shifts(
        [_stated(p.text, p.language) for p in english],
        [_stated(p.text, p.language) for p in translated],
        {index for index, gap in enumerate(gaps) if any(gap)},
    )
    first: dict[str, int] = {}
    findings = []
    for index, (source, target) in enumerate(pairs):
        earlier = first.setdefault(target.text, index)
        if not target.text.strip():
            findings.append(Finding(target.id, "empty", KINDS["empty"]))
            continue
        if _words(target.text) == _words(source.text):
            findings.append(Finding(target.id, "copied", KINDS["copied"]))
        elif target.text.isascii() and len(target.text.split()) > 9 and detect_language(target.text) == "en":
            findings.append(Finding(target.id, "untranslated", KINDS["untranslated"], "note"))
        elif _words(english[earlier].text) != _words(source.text):
            findings.append(Finding(target.id, "repeated", f"it repeats line {translated[earlier].id}"))
        elif index in shifts:
            findings.append(Finding(target.id, "shifted", f"it has the numbers of line {english[shifts[index]].id}"))
        elif any(gaps[index]):
            lost, added = (", ".join(map(format_value, values[:5])) or "none" for values in gaps[index])
            message = f"only in English: {lost}; only here: {added}"
            if _digits_differ(source, target, gaps[index]):
                findings.append(Finding(target.id, "numbers_differ", message))
            else:
                findings.append(Finding(target.id, "number_words_differ", message, "note"))
        if similarities is not None and similarities[index] < threshold:
            findings.append(
                Finding(target.id, "low_similarity", f"the similarity is {similarities[index]:.2f}", "note")
            )
    return findings
