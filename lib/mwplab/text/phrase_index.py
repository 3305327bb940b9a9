"""Looking up a table's words and phrases in a text, whatever their spelling, case or ending."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import Generic, NamedTuple, TypeVar

import regex

from mwplab.languages.language import Language, split_entries
from mwplab.runtime.errors import InputError

T = TypeVar("T")

_LETTER = r"[[\p{L}\p{M}]--\p{Han}]"
_ATOM = regex.compile(rf"(?V1)\d+|{_LETTER}(?:{_LETTER}|[\u200c\u200d\xad])*|[^\s\p{{Cf}}]")
_FORMAT = regex.compile(r"\p{Cf}")


class Atom(NamedTuple):
    """A word, a run of digits, a mark or one Chinese character, with the `key` by which it is looked up."""

    key: str
    start: int
    end: int


@cache
def _folder(language: Language) -> Callable[[str], str]:
    """What gives a word its key."""
    table = {ord(letter): plain for plain, letters in language.table.get("fold", {}).items() for letter in letters}
    return lru_cache(1 << 16)(
        lambda word: unicodedata.normalize("NFKC", _FORMAT.sub("", word)).casefold().translate(table)
    )


@lru_cache(maxsize=64)
def atoms(text: str, language: Language) -> tuple[Atom, ...]:
    fold, found, end = _folder(language), [], 0
    for word in _ATOM.findall(text):  # twice as quick as `finditer`
        start = text.index(word, end)
        end = start + len(word)
        found.append(Atom(fold(word), start, end))
    return tuple(found)


def entries(language: Language, key: str) -> Iterator[tuple[str, str]]:
    """Each phrase of one of the table's mappings, with what it stands for."""
    for meaning, phrases in language.table.get(key, {}).items():
        for phrase in split_entries(phrases):
            yield phrase, meaning


def valued_entries(language: Language, key: str) -> list[tuple[str, Fraction]]:
    try:
        return [(phrase, Fraction(value)) for phrase, value in entries(language, key)]
    except (ValueError, ZeroDivisionError) as error:
        raise InputError(f"the {language.name} table: `{key}` must have numbers as its keys ({error})") from error


class PhraseIndex(Generic[T]):
    """Phrases and their meanings. A phrase may end in one of the table's `suffixes`, or in anything after a `*`."""

    def __init__(self, language: Language, phrases: Iterable[tuple[str, T]]) -> None:
        self._suffixes = sorted(map(_folder(language), language.words("suffixes")), key=len)
        self._whole: dict[tuple[str, ...], T] = {}
        self._stems: dict[tuple[str, ...], T] = {}
        self._reach: dict[str, int] = {}  # the most atoms in a phrase that starts with this one
        for phrase, meaning in phrases:
            keys = tuple(map(_folder(language), _ATOM.findall(phrase.removesuffix("*"))))
            if keys:
                (self._stems if phrase.endswith("*") else self._whole).setdefault(keys, meaning)
                self._reach[keys[0]] = max(len(keys), self._reach.get(keys[0], 1))
        self._lookup = lru_cache(maxsize=1 << 16)(self._find)
        self.may_start = lru_cache(maxsize=1 << 16)(lambda key: key in self._reach or self.word(key) is not None)

    def _find(self, keys: tuple[str, ...]) -> T | None:
        *head, last = keys
        for word in [last, *(last.removesuffix(suffix) for suffix in self._suffixes if last.endswith(suffix))]:
            if (found := self._whole.get((*head, word))) is not None:
                return found
        stems = (self._stems.get((*head, last[:length])) for length in range(min(len(last), 30), 0, -1))
        return next((found for found in stems if found is not None), None) if self._stems else None

    def word(self, key: str) -> T | None:
        return self._lookup((key,))

    def at(self, words: Sequence[Atom], index: int) -> tuple[T, int] | None:
        """The meaning of the longest phrase that starts at `index`, and the index after it."""
        if index < len(words):
            for end in range(min(index + self._reach.get(words[index].key, 1), len(words)), index, -1):
                if (found := self._lookup(tuple(word.key for word in words[index:end]))) is not None:
                    return found, end
        return None

    def scan(self, words: Sequence[Atom]) -> Iterator[tuple[T, int, int]]:
        """Each phrase's meaning and its span in the text, from left to right."""
        after = 0
        for index in [index for index, word in enumerate(words) if self.may_start(word.key)]:
            if index >= after and (found := self.at(words, index)):
                meaning, after = found
                yield meaning, words[index].start, words[after - 1].end
