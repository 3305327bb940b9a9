"""Generated texts in a form that may be published: whatever they take from the corpus is a reference to it.

A text is a list of parts: null for its opening, [id, start, end] for a stretch of a problem, or its own words.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

_QUOTE = 20  # this many characters in a row from a problem count as quoting it
_TRIED = 30  # places in the corpus that are tried for each stretch


def _shared(one: str, other: str) -> int:
    """How many characters two texts have in common at their start."""
    return next((i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


def pack(texts: Sequence[str], openings: Sequence[str], corpus: Mapping[str, str]) -> list[list[Any]]:
    places = defaultdict(list)
    for name, problem in corpus.items():
        for start in range(len(problem) - _QUOTE + 1):
            places[problem[start : start + _QUOTE]].append((name, start))
    whole = {problem: name for name, problem in corpus.items()}
    packed = []
    for text, opening in zip(texts, openings, strict=True):
        parts: list[Any] = []
        if text in whole:
            parts, text = [[whole[text], 0, len(text)]], ""
        elif opening and text.startswith(opening):
            parts, text = [None], text.removeprefix(opening)
        while text:
            found = places.get(text[:_QUOTE], [])[:_TRIED]
            if matches := [(_shared(text, corpus[name][start:]), name, start) for name, start in found]:
                length, name, start = max(matches)
                parts.append([name, start, start + length])
            else:
                length = 1
                parts.append((parts.pop() if parts and isinstance(parts[-1], str) else "") + text[0])
            text = text[length:]
        packed.append(parts)
    return packed


def unpack(parts: Sequence[Any], opening: str, corpus: Mapping[str, str]) -> str:
    return "".join(
        opening if part is None else part if isinstance(part, str) else corpus[part[0]][part[1] : part[2]]
        for part in parts
    )
