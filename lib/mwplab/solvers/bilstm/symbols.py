"""Numbers to symbols and back (HAWP §6.1.1 to §6.1.4). BPEmb turns every digit into 0, so symbols are letters."""

import random
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from mwplab.equations.parse import expression_of
from mwplab.equations.prefix import from_prefix, to_prefix
from mwplab.equations.tree import Expression, Number, Operation, Symbol, render
from mwplab.text.quantities import Quantity, find_quantities
from mwplab.text.units import merge_units

SYMBOLS = "pqrstu"
SPARE_SYMBOLS = "vwyz"  # for the rare problem with more than six different numbers
# The paper gives 3 = d, 7 = g and 12 = h; the rest follow its pattern.
CONSTANTS = dict(
    zip("bcdefghijklmno", map(Fraction, (1, 2, 3, 4, 5, 7, 12, 24, 30, 31, 60, 100, 365, 1000)), strict=True)
)


@dataclass(frozen=True)
class Symbolised:
    """A problem with letters in place of its numbers."""

    text: str
    values: dict[str, Fraction]

    def target(self, equation: str | None) -> str | None:
        """The equation in prefix form over the symbols. None when it is unreadable, algebra, or out of reach."""
        expression = expression_of(equation)
        names = {value: name for name, value in (CONSTANTS | self.values).items()}

        def rename(node: Expression) -> Expression:
            if isinstance(node, Operation):
                return Operation(node.operator, rename(node.left), rename(node.right))
            return Symbol(names[node.value]) if isinstance(node, Number) else node

        try:
            return " ".join(to_prefix(rename(expression))) if expression else None
        except KeyError:
            return None

    def equation(self, prefix: str) -> str:
        """A predicted prefix form, with the numbers put back. Raises EquationError when it is malformed."""
        operands = {name: Number(value) for name, value in (CONSTANTS | self.values).items()}
        return f"x = {render(from_prefix(prefix.split(), operands))}"


@lru_cache(maxsize=50_000)  # each problem is drawn many times
def _read(text: str, language: str, words: bool) -> tuple[str, list[Quantity]]:
    text, left = (merge_units(text, language), ["article"]) if words else (text, ["article", "word"])
    return text, [quantity for quantity in find_quantities(text, language) if quantity.kind not in left]


def symbolise(
    text: str, language: str, seed: int = 0, draw: int = 0, words: bool = True, fixed: bool = False
) -> Symbolised:
    """Merge co-occurring units, then give each different number a symbol from p–u, drawn at random.

    Without `words`, number words stay words and no units are merged. With `fixed`, 1 to 4 keep the letters
    that they have as constants.
    """
    chance = random.Random(f"{seed} {draw} {text}")
    text, quantities = _read(text, language, words)
    letters = [*chance.sample(SYMBOLS, len(SYMBOLS)), *SPARE_SYMBOLS]
    values = dict.fromkeys(quantity.value for quantity in quantities)
    names = {CONSTANTS[name]: name for name in "bcde" if fixed and CONSTANTS[name] in values}
    names |= zip([value for value in values if value not in names], letters, strict=False)
    for quantity in reversed(quantities):
        text = f"{text[: quantity.start]} {names.get(quantity.value, '0')} {text[quantity.end :]}"
    return Symbolised(" ".join(text.split()), {name: value for value, name in names.items()})
