"""One form for text that looks the same. Vowel signs and joiners carry meaning, and are kept."""

import unicodedata

import regex

# Byte-order marks, zero-width spaces, soft hyphens, direction marks and control codes other than whitespace.
_INVISIBLE = regex.compile(r"[\ufeff\u200b\u2060\xad\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\0-\x08\x0e-\x1b\x7f]")
_OTHER_DIGIT = regex.compile(r"(?V1)[\d--0-9]")


def normalise(text: str) -> str:
    """NFC, with no invisible characters, and with single plain spaces."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def ascii_digits(text: str) -> str:
    """Every script's digits as 0-9. Positions in the text stay as they were."""
    return (
        text if text.isascii() else _OTHER_DIGIT.sub(lambda digit: str(unicodedata.decimal(digit[0], digit[0])), text)
    )
