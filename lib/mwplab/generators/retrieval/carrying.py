"""Carrying a problem's equation along when its numbers change."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from mwplab.corpora.problem import Problem
from mwplab.equations.parse import Equation, parse
from mwplab.equations.renumber import renumbered
from mwplab.equations.solve import solve_parsed
from mwplab.equations.tree import EquationError, numbers, render
from mwplab.generators.base import Draft
from mwplab.text.quantities import Quantity, find_quantities, format_number, implied_constants

_Changes = Mapping[Fraction, Fraction]
_TRIES = 12  # on each side of a number that has to change


def carry(source: Problem, text: str, typed: int) -> Draft:
    """`text`, a rewriting of `source`, with the source's equation over its numbers, or none if that is in doubt.

    If the answer would turn negative or stop being whole, one number after the first `typed` characters is changed.
    """
    bare = Draft(text, None, source.id)
    try:
        equations = parse(source.equation or "")
        answers = list(solve_parsed(equations).values())
    except EquationError:
        return bare
    old, new = _stated(source.text, source.language), _stated(text, source.language)
    if [quantity.kind == "time" for quantity in old] != [quantity.kind == "time" for quantity in new]:
        return bare
    pairs = {(before.value, after.value) for before, after in zip(old, new, strict=True)}
    changes = dict(pairs)
    used = {value for equation in equations for side in equation for value in numbers(side)}
    moved = {before for before, after in pairs if before != after}
    constants = {constant.value for constant in implied_constants(source.text, source.language)}
    # One value in two roles can't be told apart in the equation; and a changed number that the equation
    # lacks may be there in another form, as 20% is in 0.2.
    if len(changes) < len(pairs) or moved & constants or (moved - used and used - set(changes) - constants):
        return bare
    if moved and not _as_sound(_changed(equations, changes), answers):
        for value, other in _repairs(new, typed, changes, used):
            if _as_sound(_changed(equations, changes | {value: other}), answers):
                changes[value] = other
                text = _renumber(text, [quantity for quantity in new if quantity.value == value], other, source)
                break
    written = ", ".join(f"{render(left)} = {render(right)}" for left, right in _changed(equations, changes))
    return Draft(text, written, source.id)


def _stated(text: str, language: str) -> list[Quantity]:
    return [quantity for quantity in find_quantities(text, language) if quantity.kind != "article"]


def _changed(equations: list[Equation], changes: _Changes) -> list[Equation]:
    return [(renumbered(left, changes), renumbered(right, changes)) for left, right in equations]


def _as_sound(equations: list[Equation], before: list[Fraction]) -> bool:
    """Whether the answers that were positive, or whole, still are."""
    try:
        after = solve_parsed(equations).values()
    except EquationError:
        return False
    return all(
        (new > 0 or old <= 0) and (new.denominator == 1 or old.denominator > 1)
        for old, new in zip(before, after, strict=True)
    )


def _repairs(
    stated: list[Quantity], typed: int, changes: _Changes, used: set[Fraction]
) -> Iterator[tuple[Fraction, Fraction]]:
    """Other whole values for the numbers of the continuation, in proportion to the opening's change."""
    fixed = {quantity.value for quantity in stated if quantity.start < typed or quantity.kind != "number"}
    ratio = next((new / old for old, new in sorted(changes.items()) if old and new != old), Fraction(1))
    for value in dict.fromkeys(quantity.value for quantity in stated):
        if value in used and value not in fixed and value > 1:
            centre = round(value * ratio)
            near = sorted(range(max(2, centre - _TRIES), centre + _TRIES), key=lambda other: abs(other - centre))
            yield from ((value, Fraction(n)) for n in [*near, *range(9, 1, -1)] if n not in changes.values())


def _renumber(text: str, places: list[Quantity], value: Fraction, source: Problem) -> str:
    for place in reversed(places):
        digits = format_number(value, source.language, native_digits=not place.text.isascii())
        text = text[: place.start] + digits + text[place.end :]
    return text
