"""What numbers a problem or its parts in a book: "Question 3:", "Q3.", "3)", "(a)". None of it is a quantity."""

from functools import cache
from itertools import pairwise

import regex

from mwplab.languages.language import Language, get_language
from mwplab.languages.normalise import ascii_digits
from mwplab.text.questions import find_question
from mwplab.text.tokens import sentences

_SERIES = [
    *map(list, ["abcdefgh", "12345678", "कखगघङ", "अबसद", "কখগঘঙ", "କଖଗଘଙ", "அஆஇஈஉ", "අආඇඈඉ"]),
    ["i", "ii", "iii", "iv", "v", "vi"],
    ["الف", "ب", "ج", "د"],
]
# "(a)" or "a)" standing alone, and so not the "(2)" of "f(2)".
_MARKER = regex.compile(
    r"(?<=^|[\s.?!:;,।۔؟。？：；，．])(?:[(（](\d|\p{L}{1,3})[)）]|(?<![(（][^)）]{0,80})(\p{Ll}{1,3}|\d|\p{Lo})[)）](?=\s))"
)
_JOINT = regex.compile(r"[\s,;，；]+$")


@cache
def _label(language: Language) -> regex.Pattern[str]:
    words = sorted({*language.words("labels"), *get_language("en").words("labels")}, key=len, reverse=True)
    word, number = rf"(?:{'|'.join(map(regex.escape, words))})\.?", r"\d{1,4}(?:\.\d{1,2})?"
    return regex.compile(
        rf"""\s*\**(?:
            (?:{word}\s*){{1,2}}[-#:]?\s*{number}\s*题?(?:[:：)）、।۔]|[.．–—-](?!\d)|(?=\())
          | (?:Q|question|प्रश्न|प्र)\.?\s*{number}(?=\s+(?-i:[\p{{Lu}}\p{{Lo}}]))
          | [(（\[#]\d{{1,4}}[)）\]:.]
          | \d{{1,4}}(?:\.?[)）]|[.．।۔:](?=\s+[^\s\d]|\p{{L}})|\.(?=\s+\d)|、(?!\d))
        )\**\s*(?=.*\p{{L}})""",
        regex.VERBOSE | regex.IGNORECASE | regex.DOTALL,
    )


def _markers(text: str) -> list[regex.Match[str]]:
    """The marks of a problem's parts: two or more of one series, in order from its start."""
    found = list(_MARKER.finditer(text)) if ")" in text or "）" in text else []
    for series in _SERIES if len(found) > 1 else ():
        run: list[regex.Match[str]] = []
        for marker in found:
            if [ascii_digits(marker[1] or marker[2]).lower()] == series[len(run) : len(run) + 1]:
                run.append(marker)
        if len(run) > 1:
            return run
    return []


def label_spans(text: str, language: Language) -> list[range]:
    """Where the text has a label or a part's mark. A bare "384." is left to `strip_label`: it may end a sentence."""
    found = [_label(language).match(text), *_markers(text)]
    return [range(*match.span()) for match in found if match and not regex.match(r"\d{3,}\.", match[0])]


def strip_label(text: str, language: str) -> str:
    """The problem without the label that it starts with, if any."""
    label, markers = _label(get_language(language)).match(text), _markers(text)
    return text[label.end() :] if label and not (markers and markers[0].start() < label.end()) else text


def split_parts(text: str, language: str) -> dict[str, str]:
    """Each part as a whole problem, by its mark: `{"a": ..., "b": ...}`. Empty for a problem with no parts.

    A part gets the text before the first mark, and what earlier parts state. Choices of an answer are no parts.
    """
    text = strip_label(text, language)
    if not (markers := _markers(text)):
        return {}
    story, joiners = text[: markers[0].start()].strip(), get_language(language).listed("cues", "and")
    bodies = [text[a.end() : b.start() if b else None].strip() for a, b in pairwise([*markers, None]) if a]
    asks = [find_question(body, language) is not None for body in bodies]
    if not any(asks) and (not find_question(story, language) or story.endswith(tuple("?？؟.।"))):
        return {}
    parts = {}
    for marker, body in zip(markers, bodies, strict=True):
        rest, _, last = body.rpartition(" ")
        body = _JOINT.sub("", rest if last in joiners else body)
        parts[marker[1] or marker[2]] = f"{story} {body}".strip()
        if question := find_question(body, language):
            story = " ".join([story, *(one for one in sentences(body, language) if one != question)]).strip()
    return parts
