"""Numbers in digits: reading them in every script, and writing them as a language does."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple
from unicodedata import normalize

import regex

from mwplab.languages.language import Language, get_language
from mwplab.languages.normalise import ascii_digits


class Reading(NamedTuple):
    value: Fraction
    start: int
    end: int
    kind: str


_SIGNS = str.maketrans("٫٬．／⁄：−\xa0\u202f\u2009", ".,.//:-   ")
_WHOLE = r"[1-9][0-9]{0,2}(?:(?:,[0-9]{3})+|(?:,[0-9]{2}){1,8},[0-9]{3})(?!,?[0-9])"  # 100,000 and 1,00,000
_SPECIAL = r"""
    (?<![0-9]:)(?P<hour>[01]?[0-9]|2[0-4]):(?P<minute>[0-5][0-9])(?::(?P<second>[0-5][0-9]))?(?![:.]?[0-9])
  | (?:(?P<whole>[0-9]{1,3})[ ](?=[0-9]{1,2}/))?(?<![0-9]/)(?P<top>[0-9]+)/(?P<bottom>0{0,9}[1-9][0-9]*+)(?![/.][0-9])
  | (?:(?P<whole>[0-9]+)[ ]?)?(?P<vulgar>[¼-¾⅐-⅞])
"""
_PLAIN = rf"(?P<integer>{_WHOLE}|[0-9]+)(?:\.(?P<decimals>[0-9]+))? | (?<![^\s(\p{{Sc}}=-])\.(?P<decimals>[0-9]+)"
_WITH_POINT = regex.compile(rf"{_SPECIAL} | {_PLAIN}", regex.VERBOSE)
# Writers of such languages use both conventions. 1.250 is a whole number, and so is 1,250, since decimals seldom
# end in a zero; 1,125 is a decimal.
_WITH_COMMA = regex.compile(
    rf"""{_SPECIAL}
  | (?P<integer>[1-9][0-9]{{0,2}}(?P<mark>[., ])[0-9]{{3}}(?:(?P=mark)[0-9]{{3}})*)(?![0-9])
    (?<!(?<![0-9,])[0-9]{{1,3}},[0-9][0-9][1-9](?!\.[0-9]))
    (?:(?!(?P=mark))[.,](?P<decimals>[0-9]+))?
  | (?<![0-9],)(?P<integer>[0-9]+),(?P<decimals>[0-9]++)(?!,[0-9])
  | {_PLAIN}""",
    regex.VERBOSE,
)
# A dash is a minus sign unless it joins two things, as in "3-4", "x - 2" and "10-year".
_MINUS = regex.compile(r"(?r)(?<=^|[\s(=:,\p{Han}])(?<!(?:[0-9)]|(?<!\p{L})[b-z]) )-$")


def read_numerals(text: str, language: Language) -> Iterator[Reading]:
    """Whole numbers, decimals, fractions, and clock times as hours after midnight."""
    text = ascii_digits(text).translate(_SIGNS)
    for match in (_WITH_COMMA if language.table.get("decimal") == "," else _WITH_POINT).finditer(text):
        start, end = match.span()
        if match["hour"]:
            seconds = int(match["minute"]) * 60 + int(match["second"] or 0)
            yield Reading(int(match["hour"]) + Fraction(seconds, 3600), start, end, "time")
            continue
        if match["top"] or match["vulgar"]:
            top, bottom = (
                normalize("NFKD", match["vulgar"]).split("⁄") if match["vulgar"] else match.group("top", "bottom")
            )
            value, kind = _exact(top) / _exact(bottom), "fraction"
            if match["whole"] and value >= 1:  # "5 3/2" is no mixed number
                yield Reading(_exact(match["whole"]), start, match.end("whole"), "number")
                start = match.start("top")
            elif match["whole"]:
                value += _exact(match["whole"])
        else:
            integer = "".join(filter(str.isdigit, match["integer"] or "0"))
            value, kind = _exact(f"{integer}.{match['decimals'] or 0}"), "number"
        if text[start - 1 : start] == "-" and _MINUS.search(text[max(start - 5, 0) : start]):
            value, start = -value, start - 1
        yield Reading(value, start, end, kind)


def _exact(digits: str) -> Fraction:
    return Fraction(Decimal(digits))


def format_number(value: Fraction | int, language: str, native_digits: bool = False, grouped: bool = False) -> str:
    """A number as the language writes it, so that it reads back exactly: a decimal if it has one, else `7/3`."""
    value, known = Fraction(value), get_language(language)
    places = next((n for n in range(value.denominator.bit_length()) if 10**n % value.denominator == 0), None)
    if places is None:
        written = f"{value.numerator}/{value.denominator}"
    else:
        digits = str(abs(value.numerator) * 10**places // value.denominator).zfill(places + 1)
        whole, decimals = digits[: len(digits) - places], digits[len(digits) - places :]
        mark = known.table.get("decimal", ".")
        if grouped:
            places_of_marks = r"(?:..)*...$" if known.table.get("grouping") == "indian" else r"(?:...)+$"
            whole = regex.sub(rf"(?<=.)(?={places_of_marks})", known.table.get("group", ","), whole)
        written = ("-" if value < 0 else "") + whole + (mark + decimals if decimals else "")
    return written.translate(str.maketrans("0123456789", known.digits)) if native_digits else written
