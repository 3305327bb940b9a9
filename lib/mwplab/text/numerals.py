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


_SIGNS = str.maketrans("٫٬．／⁄：\xa0\u202f\u2009" + "−–—‒‐‑﹣－", ".,.//:   " + "-" * 8)
_COMMA, _POINT = r"(?:,|\{,\})", r"(?:\.|\{\.\})"  # LaTeX puts them in braces
_TOP, _BOTTOM = r"(?P<top>[0-9]+)", r"(?P<bottom>0{0,9}[1-9][0-9]*+)"
_SPECIAL = rf"""
    (?<![0-9]:)(?P<hour>[01]?[0-9]|2[0-4]):(?P<minute>[0-5][0-9])(?::(?P<second>[0-5][0-9]))?(?![:.]?[0-9])
  | (?:(?P<whole>[0-9]{{1,3}})(?:[ ](?=[0-9]{{1,2}}\\?/)|-(?=[0-9]/[0-9]+[ -]\p{{L}})))?
    (?<![0-9]/){_TOP}\\?/{_BOTTOM}(?![/.][0-9])
  | (?:(?P<whole>[0-9]+)[ ]?)?
    (?: (?P<vulgar>[¼-¾⅐-⅞])
      | \\[dt]?frac[ ]?(?:\{{[ ]?{_TOP}[ ]?\}}|(?P<top>[0-9]))[ ]?(?:\{{[ ]?{_BOTTOM}[ ]?\}}|(?P<bottom>[1-9])))
  | (?P<whole>[0-9]+)?\(\({_TOP}\)/\({_BOTTOM}\)\) | (?P<whole>[0-9]+)\({_TOP}/{_BOTTOM}\)  # as in Math23K
"""
_LEAD = r"[1-9][0-9]{0,2}"
_SPACED = rf"""(?<![0-9][ ,.])(?P<integer>{_LEAD}(?:(?:[ ]|\\,)[0-9]{{3}})+|[1-9][0-9]?(?:[ ][0-9]{{2}})+[ ]000)
    (?![ ]?[0-9]|[-/]\w|,[0-9]{{3}})(?:[.,](?P<decimals>[0-9]+))?"""
_PLAIN = rf"""
    (?P<integer>{_LEAD}(?:(?:{_COMMA}[0-9]{{3}})+|(?:{_COMMA}[0-9]{{2}}){{1,8}}{_COMMA}[0-9]{{3}})(?!,?[0-9])|[0-9]+)
    (?:{_POINT}(?P<decimals>[0-9]+))?
  | (?<![^\s(\p{{Sc}}=-])\.(?P<decimals>[0-9]+)"""
# Where a point is the rule, a comma is decimal only if it can't group digits, and isn't in a list or a pair.
_WITH_POINT = rf"""{_SPACED}
  | (?<![0-9]\.)(?P<integer>{_LEAD}(?:\.[0-9]{{3}})+(?=,[0-9])|{_LEAD}(?:\.[0-9]{{3}}){{2,}}(?!\.?[0-9]))
    (?:,(?P<decimals>[0-9]+))?
  | (?<![0-9][,.]|\()(?P<comma>)(?:(?P<integer>0){_COMMA}(?P<decimals>[0-9]++)
    |(?P<integer>[0-9]+){_COMMA}(?P<decimals>[0-9]{{1,2}}+))(?![,./]?[0-9])"""
# Writers of the other languages use both conventions. 1.250 is a whole number, and so is 1,250, since decimals seldom
# end in a zero; 1,125 is a decimal.
_WITH_COMMA = rf"""
    (?P<integer>{_LEAD}(?P<mark>[., ])[0-9]{{3}}(?:(?P=mark)[0-9]{{3}})*)(?![0-9])
    (?<!(?<![0-9,])[0-9]{{1,3}},[0-9][0-9][1-9](?!\.[0-9]))
    (?:(?!(?P=mark))[.,](?P<decimals>[0-9]+))?
  | (?<![0-9],)(?P<integer>[0-9]+),(?P<decimals>[0-9]++)(?!,[0-9])"""
_MAY_START = regex.compile(r"[0-9¼-¾⅐-⅞]|\.[0-9]|\\[dt]?frac|\(\([0-9]")
_NUMERAL = {
    mark: regex.compile(f"{_SPECIAL} | {own} | {_PLAIN}", regex.VERBOSE)
    for mark, own in ((".", _WITH_POINT), (",", _WITH_COMMA))
}
# A dash is a minus sign unless it joins two things, as in "3-4", "x - 2" and "10-year".
_MINUS = regex.compile(r"(?<=(?:^|[\s(=:,{\p{Han}\p{Sc}])(?<!(?:[0-9)]|(?<!\p{L})[b-z]) |[0-9]\p{Sc})-\p{Sc}?)")
# A lone k may be an unknown, and a lone m or l a unit, so those need a currency before the number.
_SHORT_SCALE = regex.compile(
    r"(?<![-+*/=^] ?[0-9.]+)[kK](?![\p{L}\d/]| ?[-+*=^])|(?<=(?:\p{Sc}|Rs\.?) ?[0-9.,]+)[mMBL]\b"
)
_SHORT_SCALES = {"k": 10**3, "l": 10**5, "m": 10**6, "b": 10**9}
_UNIT_POWER = regex.compile(r"(?<=(?:(?<!\p{L})[ckd]?m\^?|米\^))[23](?![0-9])")  # cm^2


def read_numerals(text: str, language: Language) -> Iterator[Reading]:
    """Whole numbers, decimals, fractions, and clock times as hours after midnight."""
    text, end = ascii_digits(text).translate(_SIGNS), 0
    numeral = _NUMERAL["," if language.table.get("decimal") == "," else "."]
    while place := _MAY_START.search(text, end):
        match = numeral.match(text, place.start())
        end = match.end() if match else place.start() + 1
        if match and not _UNIT_POWER.match(text, match.start()):
            yield from _readings(match, text, language)


def _readings(match: regex.Match[str], text: str, language: Language) -> Iterator[Reading]:
    start, end = match.span()
    if match["hour"] and not _is_ratio(text, start, end, language):
        seconds = int(match["minute"]) * 60 + int(match["second"] or 0)
        yield Reading(int(match["hour"]) + Fraction(seconds, 3600), start, end, "time")
        return
    has_decimal_comma = match.re is _NUMERAL["."] and match["comma"] is not None
    if match["hour"] or (has_decimal_comma and _in_list(text, end, language)):
        terms = regex.compile("[0-9]+").finditer(text, start, end)
        yield from (Reading(_exact(term[0]), term.start(), term.end(), "number") for term in terms)
        return
    if match["top"] or match["vulgar"]:
        top, bottom = normalize("NFKD", match["vulgar"]).split("⁄") if match["vulgar"] else match.group("top", "bottom")
        value, kind = _exact(top) / _exact(bottom), "fraction"
        if match["whole"] and value >= 1:  # "5 3/2" is no mixed number
            yield Reading(_exact(match["whole"]), start, match.end("whole"), "number")
            start = match.end("whole") + (text[match.end("whole")] in " -")
        elif match["whole"]:
            value += _exact(match["whole"])
    else:
        integer = "".join(filter(str.isdigit, match["integer"] or "0"))
        value, kind = _exact(f"{integer}.{match['decimals']}" if match["decimals"] else integer), "number"
        if scale := _SHORT_SCALE.match(text, end):
            value, end = value * _SHORT_SCALES[scale[0].lower()], end + 1
    if "-" in text[max(start - 2, 0) : start] and start > 0 and _MINUS.match(text, start):
        value, start = -value, start - (text[start - 1] == "-")
    yield Reading(value, start, end, kind)


def _is_ratio(text: str, start: int, end: int, language: Language) -> bool:
    """Whether a word for "ratio" comes shortly before a clock time, or within two words after it."""
    near = " ".join([text[max(start - 80, 0) : start], *text[end : end + 40].split()[:2]]).lower()
    return any(regex.search(rf"(?<![a-z]){regex.escape(word)}", near) for word in language.words("ratio"))


def _in_list(text: str, end: int, language: Language) -> bool:
    """Whether the "2,3" that ends here is two numbers: in "2,3 and 4", or in a text that has "5,6,7"."""
    following = regex.compile(r",? (\S+) [0-9]++(?!,[0-9])").match(text, end)
    goes_on = following is not None and following[1] in language.listed("cues", "and")
    return goes_on or bool(regex.search(r"[0-9],[0-9]{1,2},[0-9]{1,2}(?!,?[0-9])", text))


def _exact(digits: str) -> Fraction:
    return (
        Fraction(int(digits)) if len(digits) < 99 and "." not in digits else Fraction(Decimal(digits))
    )  # int() has a limit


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
