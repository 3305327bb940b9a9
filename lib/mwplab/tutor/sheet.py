"""What a tutor asks for, and the worksheet that results."""

from dataclasses import dataclass
from fractions import Fraction

from mwplab.equations.parse import expression_of
from mwplab.equations.tree import Operation, evaluate, numbers, operators, walk
from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError
from mwplab.text.quantities import find_quantities
from mwplab.text.units import find_units

MAX_COUNT = 500
MAX_NUMBER = 10**12
_SIGNS = str.maketrans("×xX÷:−–", "***//--", ", ")


@dataclass(frozen=True)
class Choices:
    """The options of `mwplab worksheet`. A choice left as None doesn't limit the tutor's own problems."""

    count: int | None = None  # None is 10, or all of the tutor's own
    operations: str | None = None
    steps: int | None = None
    low: int = 2
    high: int | None = None  # None is 100 for corpus problems
    seed: int = 0
    local_units: bool = False
    native_digits: bool = False
    replace: tuple[int, ...] = ()  # numbers on the sheet; one given twice is replaced twice

    def __post_init__(self) -> None:
        if self.count is not None and not 1 <= self.count <= MAX_COUNT:
            raise InputError(f"a sheet can't have {self.count} problems; choose a count from 1 to {MAX_COUNT}")
        if self.operations is not None and not (self.signs and self.signs <= set("+-*/")):
            raise InputError(f'{self.operations[:20]!r} are not operations; choose among "+-*/", in quotes')
        if self.steps is not None and self.steps < 1:
            raise InputError(f"a problem can't have {self.steps} steps; choose 1 or more")
        high = MAX_NUMBER if self.high is None else self.high
        if not 0 <= self.low < high <= MAX_NUMBER:
            raise InputError(
                f"numbers can't run from {self.low:,} to {high:,}; choose a minimum of 0 or more, and a larger maximum"
                f" of at most {MAX_NUMBER:,}"
            )

    @property
    def signs(self) -> set[str]:
        return set((self.operations or "").translate(_SIGNS))

    def allows(self, equation: str) -> bool:
        """Whether the equation has the chosen operations and steps."""
        expression = expression_of(equation)
        if expression is None:
            return self.operations is None and self.steps is None
        used = operators(expression)
        return self.steps in (None, len(used)) and (self.operations is None or set(used) <= self.signs)


@dataclass(frozen=True)
class Item:
    texts: dict[str, str]  # by language
    equation: str
    answer: Fraction
    source: str  # a corpus, "sample", "own" or "generated"
    id: str
    solved: bool = False  # whether the key is a solver's reading, with no corpus or tutor behind it

    def lies_within(self, low: int, high: int | None) -> bool:
        """Whether the numbers that it works with are `low` or more, and no number or step is over `high`."""
        expression = expression_of(self.equation)
        stated = {q.value for language, text in self.texts.items() for q in find_quantities(text, language)}
        steps = [evaluate(node) for node in walk(expression) if isinstance(node, Operation)] if expression else []
        worked = stated.intersection(numbers(expression)) if expression else stated
        large_enough = low <= 2 or all(value >= low for value in worked)
        return large_enough and (high is None or all(value <= high for value in (self.answer, *stated, *steps)))


@dataclass(frozen=True)
class Worksheet:
    languages: tuple[str, ...]
    items: list[Item]
    choices: Choices
    title: str | None = None
    notes: tuple[str, ...] = ()  # for the tutor: what was left out, and why


def has_foreign_units(texts: dict[str, str], english: str | None = None) -> bool:
    """Whether a problem has money or measures that are not in everyday use where its languages are spoken.

    The English line shows units that a translation only transliterates. English is spoken everywhere, so for it the
    local units are the metric ones and the rupee.
    """
    regional = set(get_language("en").words("local_units"))
    named = {unit.unit for unit in find_units(texts.get("en") or english or "", "en")} & regional
    for language, text in texts.items():
        local = {"rupee", "paisa"} if language == "en" else set(get_language(language).words("local_units"))
        if named - local or any(unit.foreign for unit in find_units(text, language)):
            return True
    return False
