"""How large a problem may be. The limits are far above anything in the published corpora."""

import regex

from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError
from mwplab.text.number_words import read_numbers

MAX_CHARACTERS = 5000
MAX_QUANTITIES = 60
MAX_DIGITS = 40

_MAY_BE_A_NUMBER = regex.compile(r"(?V1)\d+|[\p{Han}\p{N}]|[[\p{L}\p{M}]--\p{Han}]+")
_LONG_NUMERAL = regex.compile(rf"\d(?:[.,٫٬]?\d){{{MAX_DIGITS}}}")


def check_problem(text: str, language: str) -> None:
    """Refuse a text that is too long, has too many numbers, or has a number that is too long."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the problem has {len(text):,} characters, over the limit of {MAX_CHARACTERS:,}; shorten it")
    if len(_MAY_BE_A_NUMBER.findall(text)) <= MAX_QUANTITIES and not _LONG_NUMERAL.search(text):
        return  # most texts are too short to need reading
    numbers = read_numbers(text, get_language(language))
    if len(numbers) > MAX_QUANTITIES:
        raise InputError(f"the problem has {len(numbers)} numbers, over the limit of {MAX_QUANTITIES}; split it up")
    if any(_LONG_NUMERAL.search(text, number.start, number.end) for number in numbers):
        raise InputError(f"a number in the problem is over the limit of {MAX_DIGITS} digits; round it")
