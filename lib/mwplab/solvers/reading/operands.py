"""The numbers that a solver may build an equation from."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

import numpy as np

from mwplab.languages.normalise import normalise
from mwplab.text.quantities import Quantity, find_quantities, implied_constants

_MAX_CONSTANTS = 3
_LARGEST = Fraction(10**70)  # so that a product of four is still a float


@dataclass(frozen=True)
class Operands:
    """The numbers that a problem's expressions are made of: those it states, then those it implies."""

    text: str  # normalised; the quantities' spans refer to it
    quantities: tuple[Quantity, ...]
    stated: int
    values: np.ndarray

    def __len__(self) -> int:
        return len(self.quantities)


@lru_cache(maxsize=50_000)
def find_operands(text: str, language: str) -> Operands:
    text = normalise(text)
    stated = find_quantities(text, language)
    implied = list({constant.value: constant for constant in reversed(implied_constants(text, language))}.values())
    quantities = (*stated, *implied[::-1][:_MAX_CONSTANTS])
    values = np.array([float(max(-_LARGEST, min(quantity.value, _LARGEST))) for quantity in quantities])
    return Operands(text, quantities, len(stated), values)
