"""Numbers that can be read in two ways. `find_quantities` must choose one, and this says where it had to."""

import regex

from mwplab.languages.language import Language, get_language
from mwplab.languages.normalise import ascii_digits
from mwplab.text.number_words import read_numbers
from mwplab.text.numerals import Reading
from mwplab.text.phrase_index import atoms
from mwplab.text.units import units_of

_COUNT_AND_SIZE = regex.compile(r"[1-9] [1-9][0-9]{2}")
_ODD_COMMA = regex.compile(r"(?<![0-9][,.]|[0-9])[1-9][0-9]{0,2},[0-9]{4,}(?![0-9]|,[0-9])")


def may_count(number: Reading, text: str, language: Language) -> bool:
    """Whether a number with a space in it has a unit and then a noun, as in "3 250 ml bottles"."""
    if number.end - number.start != 5 or language.table.get("group") == " ":
        return False
    if not _COUNT_AND_SIZE.fullmatch(ascii_digits(text[number.start : number.end]).replace("\xa0", " ")):
        return False
    unit = units_of([number], text, language)[0]
    if unit is None or unit.start < number.end:
        return False
    word = next((atom.key for atom in atoms(text, language) if atom.start >= unit.end), "")
    cues = [cue for name in language.section("cues") if name != "group" for cue in language.listed("cues", name)]
    is_cue = any(word == cue or (cue.endswith("*") and word.startswith(cue[:-1])) for cue in cues)
    return word[:1].isalpha() and not is_cue and word not in ("long", "wide", "high", "tall", "deep", "away")


def ambiguity(text: str, language: str) -> str | None:
    """What to tell the user about the first number that has two readings; None if there is none."""
    known = get_language(language)
    mark = known.table.get("decimal", ".")
    for number in read_numbers(text, known):
        written = ascii_digits(text[number.start : number.end])
        if may_count(number, text, known):
            count, size = written.split()
            return f"{written} may be one number or two; write {count}{size}, or {count} in words"
        # Three decimals that end in a zero are usual in a measure, as in 1.250 kg, and in nothing else.
        if regex.fullmatch(rf"[1-9][0-9]{{0,2}}[{mark}][0-9][0-9]0", written):
            unit = units_of([number], text, known)[0]
            if (unit is not None and unit.dimension != "money") != (mark == "."):
                whole, decimal = written.replace(mark, ""), written.rstrip("0").rstrip(mark)
                return f"{written} may be {whole} or {decimal}; write the one that you mean"
    if mark == "." and (odd := _ODD_COMMA.search(ascii_digits(text))):
        return f"{odd[0]} may be one number or two; drop the comma, make it a point, or put a space after it"
    return None
