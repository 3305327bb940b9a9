"""Which numbers a translation has lost or gained. It needs no language table, and uses one where there is one."""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from mwplab.languages.language import get_language
from mwplab.languages.normalise import ascii_digits
from mwplab.text.quantities import Quantity, find_quantities, implied_constants

_MARKS = str.maketrans("٫٬’'", ".,  ")
_NUMERAL = re.compile(r"[0-9]{1,3}(?:[ ][0-9]{3})+(?:[.,][0-9]+)?(?![0-9])|[0-9]+(?:[.,][0-9]+)*")
_AFTERNOON = re.compile(r"(?i)[0-9] ?p\.?m\b")
_SCALES = (10**3, 10**4, 10**5, 10**6, 10**7, 10**8, 10**9)  # thousand, 万, lakh, million, crore, 亿, billion
# English words that are no quantities to a solver, and that a translator may well write as numbers.
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_WORDS = {word: number for number, word in enumerate(_ORDINALS.split(), start=1)}
_WORDS |= {"both": 2, "couple": 2, "pair": 2, "double": 2, "twin": 2, "triple": 3, "decade": 10, "noon": 12}
_ENGLISH = re.compile(rf"\b({'|'.join(_WORDS)})[sd]?\b")


@dataclass(frozen=True)
class Numeral:
    """A number in digits, with every value that it may have: 80.000 is eighty, or eighty thousand."""

    written: str
    values: frozenset[Fraction]

    @property
    def parts(self) -> list[str]:
        return [part.lstrip("0") for part in re.findall("[0-9]+", self.written) if part.strip("0")]


def _values(written: str) -> set[Fraction]:
    first, *rest = re.split("[ .,]", written[:100])
    if not rest:
        return {Fraction(int(first))}
    *middle, last = rest
    if any(len(group) not in (2, 3) for group in middle):  # a list or a date
        return set()
    values = {Fraction(first + "".join(rest))} if len(last) == 3 and int(first) else set()
    return values if written[-len(last) - 1] == " " else values | {Fraction(f"{first}{''.join(middle)}.{last}")}


@dataclass(frozen=True)
class Numbers:
    """One side of a translation."""

    text: str
    language: str

    @cached_property
    def _quantities(self) -> list[Quantity]:
        return find_quantities(self.text, self.language)

    @cached_property
    def numerals(self) -> list[Numeral]:
        found = _NUMERAL.finditer(ascii_digits(self.text).translate(_MARKS))
        return [Numeral(one[0], frozenset(_values(one[0]))) for one in found]

    @cached_property
    def digits(self) -> tuple[str, ...]:
        """The same for two texts that have the same numerals, however these are grouped."""
        return tuple(sorted(re.sub("[^0-9]", "", numeral.written).strip("0") for numeral in self.numerals))

    @cached_property
    def words(self) -> set[Fraction]:
        """The numbers that it states in words, but for 1, which comes and goes with each language's articles."""
        return {abs(q.value) for q in self._quantities if not any(map(str.isdigit, q.text))} - {1}

    @cached_property
    def meant(self) -> set[Fraction]:
        """What the other side may write in digits: "twice" as 2, "a third" as 1/3, "2 million" in full, 5 pm as 17."""
        found = [*self._quantities, *implied_constants(self.text, self.language)]
        values = {abs(q.value) for q in found if q.kind != "number" or not q.text.isdigit()}
        values |= {Fraction(part) for value in values if value.denominator > 1 for part in value.as_integer_ratio()}
        values |= {Fraction(_WORDS[word]) for word in _ENGLISH.findall(self.text.casefold())}
        if _AFTERNOON.search(self.text):
            values |= {value + 12 for one in self.numerals for value in one.values if 0 < value < 12}
        return values | {Fraction(1)}

    @property
    def has_table(self) -> bool:
        return get_language(self.language).has_table


def _without_pairs(ours: list[Numeral], theirs: list[Numeral]) -> tuple[list[Numeral], list[Numeral]]:
    left, right = [], list(theirs)
    for numeral in ours:
        if twin := next((one for one in right if one.written == numeral.written or one.values & numeral.values), None):
            right.remove(twin)
        else:
            left.append(numeral)
    return left, right


def _is_rescaled(one: Numeral, other: Numeral) -> bool:
    """As with 80,000 and "80 thousand"."""
    return any(max(a, b) == min(a, b) * scale for a in one.values for b in other.values for scale in _SCALES)


def _scaled(numeral: Numeral, side: Numbers) -> Numeral:
    """With the value that words around it give it, as in "2 million"."""
    whole = {abs(q.value) for q in side._quantities if q.kind != "number" and numeral.written in ascii_digits(q.text)}
    return Numeral(numeral.written, numeral.values | whole)


def unmatched(source: Numbers, target: Numbers) -> tuple[list[Numeral], list[Numeral]]:
    """The numerals that only the source has, and those that only the translation has."""
    lost, added = _without_pairs(source.numerals, target.numerals)
    if not lost and not added:
        return [], []
    in_other_dress = Counter(p for one in lost for p in one.parts) == Counter(p for one in added for p in one.parts)
    if in_other_dress and len(lost) != len(added):  # such as "5 h 30" for "5.30"
        return [], []
    lost, added = [_scaled(one, source) for one in lost], [_scaled(one, target) for one in added]
    hours = {value - 12 for one in added for value in one.values & source.meant if 12 < value <= 24}

    def unexplained(own: list[Numeral], theirs: list[Numeral], meant: set[Fraction]) -> list[Numeral]:
        left = (one for one in own if one.parts and not one.values & meant)
        return [one for one in left if not any(_is_rescaled(one, other) for other in theirs)]

    return unexplained(lost, added, target.meant - {1} | hours), unexplained(added, lost, source.meant)
