"""Telling a text's language: by its script, then by the tables' `common` words, and by py3langid if they leave doubt.

The library knows 139 languages but takes most of a second to load, and doesn't know a user's own.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from math import log
from typing import Any, NamedTuple

import regex

from mwplab.languages.language import Language, known_languages
from mwplab.languages.normalise import normalise

_WORD = regex.compile(r"[\p{L}\p{M}]+")
_PLENTY = 4  # common words that settle it, if no other language has half as many; two do among many cue words
_FEWEST_WORDS = 4  # in fewer, as in a problem's opening, a name can outweigh the rest
# In log odds: the head start of a language with a table, a common word's worth, and the lead that leaves no doubt.
_TABLE, _COMMON, _SURE = 2.0, 1.0, 2.0


class _Guess(NamedTuple):
    code: str
    script: str = ""
    sure: bool = False


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


@cache
def _scripts(languages: tuple[Language, ...]) -> regex.Pattern[str]:
    names = dict.fromkeys(language.script for language in languages if language.script)
    groups = (rf"(?P<{name}>(?=\p{{L}})\p{{{name}}}[\p{{{name}}}--\d]*)" for name in names)
    return regex.compile("|".join([*groups, r"(?P<other>\p{L})"]), regex.V1)


@cache
def _letter_outside(script: str) -> regex.Pattern[str]:
    return regex.compile(rf"[^\p{{{script}}}\P{{L}}]")


@cache
def _common(language: Language) -> frozenset[str]:
    return frozenset(language.words("common"))


@cache
def _vocabulary(language: Language) -> frozenset[str]:
    return _common(language).union(*(language.listed("cues", cue) for cue in language.section("cues")))


def _hits(words: set[str], language: Language) -> int:
    """How many of the words are common in the language, or have one of the `letters` that its neighbours lack."""
    letters = set(language.words("letters"))
    return len(words & _common(language) | {word for word in words if letters and not letters.isdisjoint(word)})


def _script(text: str, languages: tuple[Language, ...]) -> str:
    if text.isascii():
        return "Latin"
    first = _scripts(languages).search(text)
    if first and first.lastgroup != "other" and not _letter_outside(first.lastgroup).search(text):
        return str(first.lastgroup)
    letters = Counter[str]()
    for run in _scripts(languages).finditer(text):
        # Names and variables are often in Latin letters in other languages' problems, so those count for less.
        letters[run.lastgroup or ""] += len(run[0]) * (1 if run.lastgroup == "Latin" else 3)
    return "Hiragana" if letters["Hiragana"] else letters.most_common(1)[0][0]  # Japanese has much Han too


def _guess(text: str, languages: tuple[Language, ...]) -> _Guess:
    text = normalise(text[:20_000])
    words = set(_WORD.findall(text.lower()))
    if not any(word[0].isalpha() for word in words):
        return _Guess("en")
    script = _script(text, languages)
    kin = [language for language in languages if language.script == script]
    if len(kin) == 1 and kin[0].has_table:
        return _Guess(kin[0].code, script, sure=True)
    hits = Counter({language.code: _hits(words, language) for language in kin})
    (best, most), (_, rival) = [*hits.most_common(2), ("und", 0), ("und", 0)][:2]
    familiar = max((len(words & _vocabulary(language)) for language in kin if language.code == best), default=0)
    if most > 2 * rival and (most >= _PLENTY or (most > 1 and 5 * familiar >= 2 * len(words) >= 2 * _FEWEST_WORDS)):
        return _Guess(best, script, sure=True)
    if len(words) < _FEWEST_WORDS and (most > rival or script in ("Latin", "other")):
        return _Guess(best, script)
    odds = {code: log(chance + 1e-30) for code, chance in _identifier().rank(text) if code != "zxx"}
    if best not in odds and most > max(rival, 1):
        return _Guess(best, script, sure=True)
    for language in kin:
        if language.code in odds:
            odds[language.code] += _TABLE * language.has_table + _COMMON * hits[language.code]
    first, second = sorted(odds, key=lambda code: -odds[code])[:2]
    if first in hits or not kin:
        return _Guess(first, script, odds[first] - odds[second] > _SURE)
    # One that we don't know must be far likelier than all that we do, which matters more than which it is.
    nearest = max((code for code in hits if code in odds), key=odds.__getitem__, default=best)
    is_far = odds[first] - odds.get(nearest, -1e9) > _SURE
    return _Guess(first, script, odds[first] - odds[second] > _SURE) if is_far else _Guess(nearest, script)


def detect_language(text: str) -> str:
    """The code of the likeliest language, which may have no table. A text with no letters counts as English."""
    return _guess(text, tuple(known_languages().values())).code


def detect_languages(texts: Iterable[str]) -> list[str]:
    """A code for each row of one file. A row that leaves doubt gets the commonest language of its script there."""
    languages = tuple(known_languages().values())
    guesses = [_guess(text[:600], languages) for text in texts]
    votes: dict[str, Counter[str]] = {"": Counter()}
    for guess in guesses:
        for script in (guess.script, "") if guess.script else ():
            votes.setdefault(script, Counter())[guess.code] += 10 if guess.sure else 1
    usual = {script: counts.most_common(1)[0][0] for script, counts in votes.items() if counts}
    return [guess.code if guess.sure else usual.get(guess.script, guess.code) for guess in guesses]
