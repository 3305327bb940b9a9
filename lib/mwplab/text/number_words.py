"""Numbers in words (HAWP §6.1.1), alone or mixed with digits. One grammar reads every language's table."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

import regex

from mwplab.languages.language import Language
from mwplab.text.labels import label_spans
from mwplab.text.numerals import Reading, read_numerals
from mwplab.text.phrase_index import PhraseIndex, atoms, valued_entries

_LONGEST = 40  # pieces in one number
_VALUED = ("numbers", "articles", "scales", "thousands")
_ZERO = Fraction(0)


class _Piece(NamedTuple):
    """A numeral or a table's phrase. `role` is the table's key, or the numeral's kind, or "" for other words."""

    role: str
    value: Fraction
    start: int
    end: int


@cache
def _lexicon(language: Language) -> PhraseIndex[tuple[str, Fraction]]:
    # Where a phrase is under two keys, the first one here decides.
    phrases = [(phrase, ("", Fraction(0))) for phrase in language.words("not_numbers")]
    phrases += [(phrase, ("articles", Fraction(1))) for phrase in language.words("articles")]
    for role in ("offsets", "scales", "numbers", "thousands", "parts", "endings"):
        phrases += [(phrase, (role, value)) for phrase, value in valued_entries(language, role)]
    for role in ("joiners", "scale_joiners", "point", "parts_of", "of", "negative"):
        phrases += [(phrase, (role, Fraction(0))) for phrase in language.words(role)]
    return PhraseIndex(language, [*phrases, ("-", ("hyphen", Fraction(0)))])


@cache
def _weak(language: Language) -> set[str]:
    return {"".join(atom.key for atom in atoms(word, language)) for word in language.words("weak")}


@lru_cache(maxsize=1 << 16)
def _fused(word: str, language: Language) -> list[tuple[str, Fraction]]:
    """The number words that one word is made of, by the table's `fused`: நூற்றிருபது is நூற்று and இருபது."""
    if (whole := _lexicon(language).word(word)) and whole[0] in (*_VALUED, "endings"):
        return [whole]
    for cut in range(min(len(word) - 1, 20) if len(word) < _LONGEST else 0, 1, -1):
        for joint, apart in language.table["fused"].items():
            ending, _, beginning = apart.partition("+")
            if word.startswith(joint, cut):
                first = _lexicon(language).word(word[:cut] + ending)
                if first and first[0] in _VALUED and (rest := _fused(beginning + word[cut + len(joint) :], language)):
                    role, value = rest[0]
                    if 0 < value < 1 <= first[1]:
                        return [first, ("endings", value)]  # பன்னிரண்டரை is twelve and a half
                    if role in ("scales", "thousands") or first[1] > max(value, Fraction(10)):
                        return [first, *rest]  # any other word only looks like two numbers
    return []


@cache
def _ordinal(language: Language) -> regex.Pattern[str]:
    """Matches where a numeral ends, if that is an ordinal which only tells one thing from another.

    Beside one of the table's `counting_ordinals`, as in "every 6th day" and "May 12th", it is a quantity.
    """
    marks = [regex.escape(mark).replace("\\#", "#") for mark in language.words("ordinals")]
    forms = [rf"(?<={before}\d+){after}" for before, _, after in (mark.partition("#") for mark in marks)]
    counting = "|".join(map(regex.escape, language.words("counting_ordinals")))
    ending = r"(?![\p{L}\p{M}])" if language.spaces else ""
    kept = rf"(?<!\b(?:{counting}) \d+)(?!(?: ?\S+ (?:of )?)?(?:{counting}){ending})" if counting else ""
    return regex.compile(f"{kept}(?:{'|'.join(forms) or '(*FAIL)'}){ending}", regex.IGNORECASE)


@cache
def _may_count(language: Language) -> Callable[[str], bool]:
    """Whether a word can be part of a number. Few can, and only those are looked at."""
    lexicon, fuses = _lexicon(language), "fused" in language.table
    return lru_cache(1 << 16)(lambda key: lexicon.may_start(key) or (fuses and bool(_fused(key, language))))


def _pieces(text: str, language: Language) -> list[_Piece]:
    """The numerals and number words in order, with one piece for each stretch of other words between them."""
    words, lexicon, may_count = atoms(text, language), _lexicon(language), _may_count(language)
    labels, is_ordinal, starts = label_spans(text, language), _ordinal(language).match, [word.start for word in words]
    numerals = {bisect_right(starts, number.start) - 1: number for number in read_numerals(text, language)}
    pieces: list[_Piece] = []
    done = 0
    for index in sorted({*numerals, *(index for index, word in enumerate(words) if may_count(word.key))}):
        if number := numerals.get(index):
            _, start, end, kind = number
            meanings = [("" if kind == "number" and is_ordinal(text, end) else kind, number.value)]
        elif index < done:
            continue
        else:
            found = lexicon.at(words, index)
            meanings = [found[0]] if found else _fused(words[index].key, language) if "fused" in language.table else []
            start, end = starts[index], words[found[1] - 1 if found else index].end
        if index > done:
            pieces.append(_Piece("", _ZERO, words[index - 1].start, words[index - 1].end))
        for role, value in meanings if meanings and not any(start in span for span in labels) else [("", _ZERO)]:
            parts = [("numbers", value), ("scales", Fraction(1000))] if role == "thousands" else [(role, value)]
            pieces += [_Piece(*part, start, end) for part in parts]
        done = bisect_left(starts, end)
    return pieces


def _role(pieces: Sequence[_Piece], index: int) -> str:
    return pieces[index].role if index < len(pieces) else ""


def _term(pieces: Sequence[_Piece], index: int) -> tuple[Fraction, int] | None:
    """A value with no scale word: "five", "12", or an offset as in "सवा दो" (two and a quarter) and "सवा" (1¼)."""
    role = _role(pieces, index)
    if role == "offsets":
        if _role(pieces, index + 1) in ("numbers", "articles", "number"):
            return pieces[index].value + pieces[index + 1].value, index + 2
        return 1 + pieces[index].value, index + 1
    return (pieces[index].value, index + 1) if role in ("numbers", "articles", "number") else None


def _room(value: Fraction, language: Language) -> int:
    """How much may be added after a word: under 10 after "twenty", and under 100 after Albanian "dyqind"."""
    room = next((10**power for power in range(7, 0, -1) if value > 0 and value % 10**power == 0), 0)
    return 0 if room == 10 and not (language.table.get("compound_tens") in ("true", "joined") and value > 10) else room


def _cardinal(pieces: Sequence[_Piece], start: int, language: Language) -> tuple[Fraction, int] | None:
    """The longest number from `start`: terms that shrink, each multiplied by the scale words after it."""
    terms: list[Fraction] = []
    room, last_scale, end = Fraction(0), Fraction(0), start
    while end < start + _LONGEST:
        index = end
        may_join = room == last_scale or language.table.get("compound_tens") == "joined"  # not "twenty and five"
        joined = _role(pieces, end) in ("joiners", "scale_joiners")
        if terms and (_role(pieces, end) == "hyphen" or (may_join and joined)):
            index += 1
        elif terms and not language.spaces and _role(pieces, end) == "numbers" and pieces[end].value == 0:
            index += 1  # 一百零五
        if _role(pieces, index) == "scales" and (index == end or not joined):
            scale = pieces[index].value
            if scale == last_scale:
                break
            smaller = [term for term in terms if abs(term) < scale]
            if not smaller and terms and scale >= room:
                break
            terms = [*terms[: len(terms) - len(smaller)], (sum(smaller) if smaller else Fraction(1)) * scale]
            room, last_scale, end = scale, scale, index + 1
            continue
        if not (term := _term(pieces, index)):
            break
        value, after = term
        if terms:
            in_digits = _role(pieces, index) == "number"
            if not 0 < value < room or (value < 1 and index == end):
                break
            if in_digits and (not last_scale or _role(pieces, end) == "hyphen"):
                break
            # "two hundred and three hundred" is two numbers, and so is "2 lakh and 3 cows".
            next_scale = pieces[after].value if _role(pieces, after) == "scales" else None
            if next_scale == last_scale:
                break
            if in_digits and joined and (next_scale > last_scale if next_scale else last_scale > 1000):
                break
            if not language.spaces and index == end and last_scale >= 100 and value in range(10):
                value *= 1 if _role(pieces, after) == "scales" else last_scale / 10  # 一百五 is short for 一百五十
        terms.append(value)
        room, end = Fraction(0 if _role(pieces, index) == "number" else _room(value, language)), after
    return (sum(terms, Fraction(0)), end) if terms else None


def _fraction(pieces: Sequence[_Piece], top: Fraction, end: int, language: Language) -> tuple[Fraction, int] | None:
    """The fraction that a word such as "tenths" makes of the cardinal which ends at `end`."""
    part = end + (_role(pieces, end) == "hyphen")
    if _role(pieces, part) != "parts" or not (bottom := pieces[part].value):
        return None
    # Where the table has an `of`, it tells "three quarters of a cake" from three coins.
    coins = bottom == 4 and part == end and language.words("of") and _role(pieces, part + 1) != "of"
    return None if coins else (top / bottom, part + 1)


def _number(pieces: Sequence[_Piece], start: int, language: Language) -> tuple[Fraction, int] | None:
    """A cardinal, with the decimals or the fraction that follow it."""
    if not (cardinal := _cardinal(pieces, start, language)):
        return None
    value, end = cardinal
    in_words = _role(pieces, start) != "number"
    if _role(pieces, end) == "parts_of" and value and (top := _cardinal(pieces, end + 1, language)):
        return top[0] / value, top[1]  # 三分之二
    if in_words and (fraction := _fraction(pieces, value, end, language)):
        return fraction
    if _role(pieces, end) == "endings":
        return value + pieces[end].value, end + 1  # "two and a half"
    if in_words and _role(pieces, end) == "joiners" and (top := _cardinal(pieces, end + 1, language)):
        fraction = _fraction(pieces, *top, language)
        if fraction and fraction[0] < 1:
            return value + fraction[0], fraction[1]  # "four and seven tenths"
    if in_words and _role(pieces, end) == "point":
        index = end + 1
        while index < end + _LONGEST and _role(pieces, index) in ("numbers", "articles"):
            if pieces[index].value not in range(10):
                break
            value, index = value + pieces[index].value / 10 ** (index - end), index + 1
        if index > end + 1:
            return value, index
    return value, end


def _is_negative(pieces: Sequence[_Piece], index: int, text: str, language: Language) -> bool:
    """Whether a word such as "minus" stands before this piece as its sign. After an operand it subtracts."""
    if not index or pieces[index - 1].role != "negative":
        return False
    sign, before = (text[piece.start : piece.end].lower() for piece in (pieces[index - 1], pieces[max(index - 2, 0)]))
    linking = (word for cue in ("has", "had", "to", "from", "in") for word in language.listed("cues", cue))
    if sign not in _weak(language) or index == 1 or before in linking:
        return True
    # Where the verb comes last, no word links the subject to its value. It subtracts only from an earlier number.
    sentence_start = max(text.rfind(stop, 0, pieces[index].start) for stop in (". ", "।", "۔", "?"))
    earlier = [piece for piece in pieces[: index - 1] if piece.role and piece.start > sentence_start]
    return language.table.get("checks", {}).get("head_final") == "true" and not earlier


@lru_cache(maxsize=64)  # a text is checked against the limits, and then read
def read_numbers(text: str, language: Language) -> tuple[Reading, ...]:
    """Every number of the text, in digits or in words, in order."""
    pieces, found, index = _pieces(text, language), list[Reading](), 0
    while index < len(pieces):
        piece = pieces[index]
        if piece.role in ("time", "fraction") or (piece.role == "number" and not _role(pieces, index + 1)):
            value, end, kind = piece.value, index + 1, piece.role
        elif piece.role and (number := _number(pieces, index, language)):
            value, end = number
            kind = {"number": "number", "articles": "article"}.get(piece.role, "word") if end == index + 1 else "word"
        else:
            index += 1
            continue
        start, stop = piece.start, pieces[end - 1].end
        if kind != "word" or "".join(atom.key for atom in atoms(text[start:stop], language)) not in _weak(language):
            if _is_negative(pieces, index, text, language):
                value, start, kind = -value, pieces[index - 1].start, "word"
            if not found or found[-1].end <= start:  # a fused word that is no one number gives only its first
                found.append(Reading(value, start, stop, kind))
        index = end
    return tuple(found)
