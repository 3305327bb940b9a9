"""A text with other numbers. `equations.renumber` does the same to its equation."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from mwplab.text.quantities import Quantity, format_number


def with_numbers(text: str, language: str, places: Iterable[Quantity], changes: Mapping[Fraction, Fraction]) -> str:
    """Each of the `places` whose value changes is written anew, with the digits and the grouping that it had."""
    for place in sorted(places, key=lambda place: -place.start):
        if (new := changes.get(place.value, place.value)) != place.value:
            grouped = "," in place.text and place.value >= 1000
            written = format_number(new, language, native_digits=not place.text.isascii(), grouped=grouped)
            text = text[: place.start] + written + text[place.end :]
    return text
