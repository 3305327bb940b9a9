"""Carrying an opening's names, objects and numbers into the rest of another problem."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from mwplab.generators.retrieval.alignment import Aligner, Alignment
from mwplab.generators.retrieval.pieces import NUMBER, Pieces

_COMMON = 0.09  # a word in more than this share of the problems is grammar or frame, not topic


@dataclass(frozen=True)
class Rewrite:
    """The words of a continuation, and what could not be carried over."""

    words: list[str]
    orphans: int  # topic words that came in with the source's opening, and now come from nowhere
    stray_numbers: int  # numbers in either opening with no partner in the other


def _shared(first: str, second: str) -> int:
    """The length of their common start."""
    differing = (index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differing, min(len(first), len(second)))


class Rewriter:
    """It needs no list of names or nouns: a topic word is one that few problems have."""

    def __init__(self, problems: Sequence[Pieces], aligner: Aligner, spaced: bool) -> None:
        self._spaced = spaced
        words = Counter(word for pieces in problems for word in pieces.words[1:])
        self._forms: dict[str, list[str]] = {}
        self._usual: dict[str, str] = {}
        for word, _ in words.most_common():
            self._forms.setdefault(word[:3], []).append(word)
            self._usual.setdefault(word.casefold(), word)
        self._inflect, self._related = cache(self._analogy), cache(self._look_related)
        self._is_topic = cache(lambda key: key[0].isalpha() and aligner.count(key) < max(2, _COMMON * len(problems)))

    def _look_related(self, key: str, other: str) -> bool:
        """Whether two words look like forms of one word."""
        shared, shorter = _shared(key, other), min(len(key), len(other))
        if not self._spaced:
            return shared >= 2 and shared == len(key)
        return shared >= max(3, shorter - 1) or (shared >= 5 and shared >= 0.5 * shorter)

    def _analogy(self, old: str, new: str, form: str) -> str:
        """`old` is to `form` as `new` is to the result: apple, apples; pear, pears."""
        stem = _shared(old.casefold(), form.casefold())
        dropped, added = old[stem:], form[stem:]
        guess = new.removesuffix(dropped) + added if new.endswith(dropped) else None
        if not self._spaced:
            return guess or new
        forms = [word for word in self._forms.get(new[:3], []) if self._related(new, word)]
        if guess in forms:
            return str(guess)
        closest = max([new, *forms], key=lambda word: _shared(word[::-1], form[::-1]))
        if _shared(closest[::-1], form[::-1]) >= max(1, len(added) - 1):
            return closest
        return guess if guess and len(added) > 2 else new

    def _swaps(self, opening: Pieces, source: Pieces, alignment: Alignment, kept: set[str]) -> dict[str, str]:
        """The word of the opening that takes the place of each of the source's topic words."""
        swaps: dict[str, str] = {}
        for i, j in alignment.pairs:
            new, old = opening.keys[i], source.keys[j]
            if old in kept or not (self._is_topic(old) and self._is_topic(new)):
                continue
            if not (self._spaced and self._related(old, new)):
                # A first word's capital may be the sentence's and not its own.
                swaps.setdefault(old, opening.words[i] if i else self._usual.get(new, opening.words[i]))
        # "Ann ... gave Bob" after an opening about Bob must not become "Bob ... gave Bob": the two trade places.
        for old, new in list(swaps.items()):
            if new.casefold() not in source.keys[: alignment.end] and old not in opening.keys:
                swaps.setdefault(new.casefold(), self._usual.get(old, old))
        return swaps

    def rewrite(self, opening: Pieces, source: Pieces, alignment: Alignment) -> Rewrite:
        start, rest = source.keys[: alignment.end], source.keys[alignment.end :]
        equal = [(i, j) for i, j in alignment.pairs if opening.keys[i] == source.keys[j]]
        kept = {source.keys[j] for _, j in equal}
        paired = [(source.words[j], opening.words[i]) for i, j in equal if source.keys[j] == NUMBER]
        numbers, swaps = dict(reversed(paired)), self._swaps(opening, source, alignment, kept)
        initials = {old[:2] for old in swaps}
        words = source.words[alignment.end :]
        for index, key in enumerate(rest):
            word = words[index]
            if key == NUMBER:
                words[index] = numbers.get(word, word)
            elif key[:2] in initials and key not in kept:
                if key in swaps:
                    new = swaps[key]
                elif root := next((old for old in swaps if self._related(old, key) and self._is_topic(key)), None):
                    new = self._inflect(root, swaps[root], word)
                else:
                    continue
                words[index] = new[0].upper() + new[1:] if word[0].isupper() else new
        orphans = sum(map(self._is_topic, set(start).intersection(rest).difference(opening.keys, swaps)))
        return Rewrite(words, orphans, opening.keys.count(NUMBER) + start.count(NUMBER) - 2 * len(paired))
