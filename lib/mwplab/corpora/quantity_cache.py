"""A row's quantities, read once for the audit, the statistics and the translation check."""

from functools import lru_cache

from mwplab.text.quantities import Quantity, find_quantities


@lru_cache(maxsize=1 << 17)  # the published corpora have 73,000 rows
def quantities_in(text: str, language: str) -> tuple[Quantity, ...]:
    return tuple(find_quantities(text, language))
