"""Problems in Latin script, for a model that doesn't know theirs (multiMWP Table X)."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from mwplab.corpora.problem import Problem

_UROMAN_CODES = {"as": "asm", "hi": "hin", "or": "ori", "si": "sin", "ta": "tam", "ur": "urd", "zh": "zho"}


@cache
def _uroman() -> Any:
    from uroman import Uroman

    return Uroman()  # takes seconds


def romanise(problems: Sequence[Problem]) -> list[Problem]:
    """This can't be undone, so what is generated from the result is scored against it, in Latin script."""
    return [replace(p, text=_uroman().romanize_string(p.text, _UROMAN_CODES.get(p.language))) for p in problems]
