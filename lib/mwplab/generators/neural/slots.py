"""An equation's numbers as slots, `x = #a - #b`, so that a model has only to place them and needn't copy them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from string import ascii_lowercase

from mwplab.generators.base import Example, Prompt
from mwplab.text.quantities import find_quantities

_IN_EQUATION = re.compile(r"\d*\.?\d+")
_IN_TEXT = re.compile(r"\d+(?:,\d{2,3})*(?:\.\d+)?|(?<!\w)\.\d+")


def _value(digits: str) -> Decimal:
    return Decimal(digits.replace(",", ""))


def slot_numbers(prompt: Prompt, text: str | None = None) -> list[str]:
    """The equation's numbers that get a slot, in order: those that the problem's `text` has in digits.

    When the text is yet to be written, that is all of them but those that the opening has in words.
    """
    numbers = {_value(number): number for number in _IN_EQUATION.findall(prompt.equation or "")}
    in_digits = set(map(_value, _IN_TEXT.findall(prompt.opening if text is None else text)))
    if text is None:
        in_words = {q.value for q in find_quantities(prompt.opening, prompt.language) if q.kind == "word"}
        in_digits |= numbers.keys() - in_words
    return [number for value, number in numbers.items() if value in in_digits][: len(ascii_lowercase)]


def hide(text: str, numbers: Sequence[str], pattern: re.Pattern[str] = _IN_TEXT) -> str:
    slots = {_value(number): f"#{letter}" for number, letter in zip(numbers, ascii_lowercase, strict=False)}
    return pattern.sub(lambda match: slots.get(_value(match[0]), match[0]), text)


def fill(text: str, numbers: Sequence[str]) -> str:
    """A slot that the equation lacks stays as it is, so the fault shows."""
    slots = dict(zip(ascii_lowercase, numbers, strict=False))
    return re.sub(r"#([a-z])", lambda match: slots.get(match[1], match[0]), text)


def with_slots(prompt: Prompt, text: str | None = None) -> tuple[Prompt, str | None]:
    numbers = slot_numbers(prompt, text)
    equation = prompt.equation and hide(prompt.equation, numbers, _IN_EQUATION)
    return Prompt(hide(prompt.opening, numbers), prompt.language, equation), text and hide(text, numbers)


def renumbered(example: Example, numbers: Sequence[str] = ()) -> Example:
    """The example with these numbers in place of its own; with slots where they run out."""
    prompt, text = with_slots(example.prompt, example.problem.text)
    prompt = Prompt(fill(prompt.opening, numbers), prompt.language, fill(prompt.equation or "", numbers) or None)
    return Example(prompt, replace(example.problem, text=fill(text or "", numbers)))
