"""Is a text new, or a training problem with other names and numbers?

Seven of the nine scripts have no capitals, so names are told from how the training problems use them.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from mwplab.text.tokens import tokens

_STEM = 4  # so that a name's inflected forms count together
_FRAME = 0.15  # a word in more than this share of the problems is no name
_OPENS = 0.2  # a name is the first word of at least this share of the problems that it is in
_RARE = 0.03

SIGNATURES = {
    "novel": "differs from every training problem in more than names, numbers, case and punctuation",
    "novel_story": f"the same, also ignoring words that are in under {_RARE:.0%} of the training problems",
}


@dataclass(frozen=True)
class Novelty:
    """For each text, whether no training problem is the same but for ..."""

    novel: list[bool]  # ... names and numbers
    novel_story: list[bool]  # ... those and uncommon words, such as the things counted


def _words(text: str, language: str) -> list[str]:
    return [token for token in tokens(text, language) if token[0].isalnum()]


def _skeleton(words: Sequence[str], masked: Callable[[str], bool]) -> tuple[str, ...]:
    """A run of masked words is one mask, since a name may be several tokens."""
    marks = ("#" if word[0].isdigit() else "*" if masked(word.casefold()) else word.casefold() for word in words)
    return tuple(mark for mark, _ in groupby(marks))


def novelty(texts: Sequence[str], training: Sequence[str], language: str) -> Novelty:
    known, asked = ([_words(text, language) for text in part] for part in (training, texts))
    problems = Counter(key for words in known for key in {word.casefold() for word in words})
    stems = Counter(stem for words in known for stem in {word[:_STEM] for word in words})
    opens = Counter(words[0][:_STEM] for words in known if words)
    spellings = Counter(word for words in known for word in words)

    @cache
    def is_name(key: str) -> bool:
        if problems[key] > max(2, _FRAME * len(known)):
            return False
        if key.islower():
            return spellings[key] <= 0.25 * spellings[key.capitalize()]
        return opens[key[:_STEM]] >= _OPENS * stems[key[:_STEM]]

    @cache
    def is_detail(key: str) -> bool:
        return is_name(key) or problems[key] < max(2, _RARE * len(known))

    def unseen(masked: Callable[[str], bool]) -> list[bool]:
        seen = {_skeleton(words, masked) for words in known}
        return [bool(words) and _skeleton(words, masked) not in seen for words in asked]

    return Novelty(unseen(is_name), unseen(is_detail))
