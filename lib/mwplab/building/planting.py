"""Planting faults in sound translations, to measure how many `check_translation` finds."""

import random
from collections.abc import Sequence
from dataclasses import replace

import regex

from mwplab.corpora.problem import Problem
from mwplab.corpora.translations import check_translation
from mwplab.text.tokens import sentences

FAULTS = ("changed number", "dropped number", "added number", "untranslated", "repeated", "shifted", "lost question")
_NUMBER = regex.compile(r"\d+(?:[.,]\d+)*")
_BLOCK = 10  # each block of rows gets one fault, so that most of a file stays sound
_SHIFTED = 3  # rows


def _spoiled(fault: str, at: int, sources: Sequence[Problem], rows: Sequence[Problem], rng: random.Random) -> list[str]:
    """New texts for the row at `at` and any after it. There are none if the fault can't be planted here."""
    text = rows[at].text
    if fault == "untranslated":
        return [sources[at].text]
    if fault == "repeated":
        return [rows[at - rng.randint(1, 3)].text]
    if fault == "shifted":
        return [rows[at + (step + 1) % _SHIFTED].text for step in range(_SHIFTED)]
    if fault == "lost question":
        return [" ".join(told)] if (told := sentences(text, rows[at].language)[:-1]) else []
    if fault == "added number":
        words = text.split()
        words.insert(rng.randrange(len(words)), str(rng.randint(2, 99)))
        return [" ".join(words)]
    if not (numbers := list(_NUMBER.finditer(text))):
        return []
    start, end = rng.choice(numbers).span()
    if fault == "dropped number":
        return [text[:start] + text[end:]]
    digit = rng.choice([digit for digit in range(1, 10) if digit != int(text[start])])
    return [f"{text[:start]}{digit}{text[start + 1 :]}"]


def planted_trials(
    sources: Sequence[Problem], rows: Sequence[Problem], seed: int, rounds: int = 3
) -> list[tuple[str, str | None]]:
    """Each spoiled row's fault, and the gravest new finding that it got: `fault`, `note` or None."""
    rng = random.Random(seed)
    trials: list[tuple[str, str | None]] = []
    before = set(check_translation(sources, rows))
    for fault in FAULTS * rounds:
        texts: dict[int, str] = {}
        for start in range(0, len(rows) - _BLOCK + 1, _BLOCK):
            at = start + rng.randint(3, _BLOCK - _SHIFTED)
            texts |= enumerate(_spoiled(fault, at, sources, rows, rng), start=at)
        spoiled = [replace(row, text=texts.get(at, row.text)) for at, row in enumerate(rows)]
        new = sorted(set(check_translation(sources, spoiled)) - before, key=lambda one: one.severity == "fault")
        severities = {finding.id: finding.severity for finding in new}
        trials += [(fault, severities.get(rows[at].id)) for at in texts]
    return trials
