"""Words and sentences. Python's own `\\w` cuts Indic words at every vowel sign, so it is never used."""

import logging
import warnings
from functools import cache
from typing import Any

import regex

from mwplab.languages.language import get_language
from mwplab.runtime.paths import cache_dir

_NUMBER = r"\d+(?:[.,٫٬]\d+)*"
_WORD = r"[\p{L}\p{M}][\p{L}\p{M}\u200c\u200d]*"
_TOKEN = regex.compile(rf"{_NUMBER}|{_WORD}|[^\s\p{{Cf}}]")
_HAN = regex.compile(r"(\p{Han}+)")
_STOP = regex.compile(r"[.?!|।॥۔؟。？！](?:\s?[.?!|।॥۔؟。？！])*[\"'”’)）]*")
_LAST_WORD = regex.compile(rf"(?r)({_WORD}) ?$")
_INITIAL = regex.compile(r"(?r)(?<![\p{L}\d'’])(?:\p{Lu}|[ap]|[ap]\. ?m|e\.g|i\.e)$")


@cache
def chinese_segmenter() -> Any:
    """jieba's `Tokenizer`, silent, and with its dictionary in our own cache."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # jieba's source has old escapes and imports
        import jieba
    jieba.setLogLevel(logging.CRITICAL)
    segmenter = jieba.Tokenizer()
    try:
        # By default jieba loads its dictionary from the shared temporary folder, where anyone can write.
        cache_dir().mkdir(parents=True, exist_ok=True)
        segmenter.tmp_dir = str(cache_dir())
    except OSError:
        segmenter.FREQ, segmenter.total = segmenter.gen_pfdict(segmenter.get_dict_file())
        segmenter.initialized = True
    return segmenter


def chinese_words(text: str) -> list[str]:
    """All of the text, spaces too, in jieba's pieces."""
    return chinese_segmenter().lcut(text)


def tokens(text: str, language: str) -> list[str]:
    """Words, numbers and punctuation marks, with their case. Chinese is cut into words by jieba."""
    if get_language(language).script != "Han":
        return _TOKEN.findall(text)
    found: list[str] = []
    for index, run in enumerate(_HAN.split(text)):
        found += chinese_words(run) if index % 2 else _TOKEN.findall(run)
    return found


def sentences(text: str, language: str) -> list[str]:
    """The text's sentences, each with its closing mark. Decimal points and abbreviations don't end one."""
    abbreviations = {word.lower() for word in get_language(language).words("abbreviations")}
    found, start = [], 0
    for stop in _STOP.finditer(text):
        if stop[0] == "." and not _ends_sentence(text, stop.start(), abbreviations):
            continue
        found.append(text[start : stop.end()].strip())
        start = stop.end()
    return [sentence for sentence in [*found, text[start:].strip()] if sentence]


def _ends_sentence(text: str, dot: int, abbreviations: set[str]) -> bool:
    before, after = text[max(dot - 30, 0) : dot], text[dot + 1 : dot + 2]
    if after.isdigit() and not before[-1:].isalpha() and not _LAST_WORD.search(before[-1:]):
        return False
    word = _LAST_WORD.search(before)
    return not (word and word[1].lower() in abbreviations) and not _INITIAL.search(before)
