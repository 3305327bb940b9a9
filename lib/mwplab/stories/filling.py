"""Filling a frame's slots with words that suit them, and with numbers that make every step come out sensibly."""

import operator
import random
import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from mwplab.equations.tree import evaluate
from mwplab.stories import lexicon
from mwplab.stories.frames import Frame, Quantity, Question, expression, frames
from mwplab.stories.lexicon import Word
from mwplab.stories.setting import setting
from mwplab.stories.story import Story
from mwplab.stories.tables import table
from mwplab.stories.telling import quantities_in

LARGEST = {1: 20, 2: 100, 3: 1000, 4: 10_000, 5: 100_000, 6: 100_000, 7: 100_000}  # number in each class
_TRIES = 400
_COMMA = re.compile(r",(?![^(]*\))")  # between choices, not within lcm(a, b)
_PARTS = {"whole": 1, "clock": 60, "decimal": 1000}  # a value is a whole number of these
_COMPARISONS = {">": operator.gt, "<": operator.lt, "<=": operator.le, "!=": operator.ne, "=": operator.eq}


def choices(frame: Frame, slot: str, chosen: Mapping[str, Word], topic: str | None = None) -> list[Word]:
    """The words that suit a slot, given those in the slots before it."""
    wanted = frame.slots[slot]
    if wanted.startswith("one of "):
        return [lexicon.words()[word] for word in wanted.split()[2:]]
    if wanted.startswith("like "):
        other = wanted.split()[1]
        home = (chosen[other].kind, chosen[other].facts.get("place"))
        return [word for word in choices(frame, other, chosen, topic) if (word.kind, word.facts.get("place")) == home]
    if "." in wanted:
        other, fact = wanted.split(".")
        return [lexicon.words()[word] for word in chosen[other].facts[fact].split()]
    return lexicon.with_roles(wanted, None if wanted == "name" else topic)


def cast(
    frame: Frame, fixed: Mapping[str, Word], topic: str | None, draw: random.Random, languages: tuple[str, ...] = ()
) -> dict[str, Word] | None:
    chosen, home = dict(fixed), setting(languages)
    for slot, wanted in frame.slots.items():
        if slot not in fixed:
            taken = set() if "." in wanted else {word.id for word in chosen.values()}
            suited = home.people if wanted == "name" else choices(frame, slot, chosen, topic)
            if languages and (slot, wanted) == ("other", "price"):  # on a sheet, no lemons against flowerpots
                suited = [word for word in suited if word.kind == chosen["it"].kind]
            if not (free := [word for word in suited if word.id not in taken and word.id not in home.unsaid]):
                return None
            chosen[slot] = draw.choice(free)
    return chosen


def _value(formula: str, known: Mapping[str, Fraction]) -> Fraction:
    return evaluate(expression(formula), known)


def _number(values: str, known: Mapping[str, Fraction], low: int, high: int, draw: random.Random) -> Fraction:
    """One of the values. A range is narrowed to what it shares with `low` to `high`; an empty one gives 0."""
    span, _, stride = draw.choice(_COMMA.split(values)).partition(" by ")
    if ".." not in span:
        return _value(span, known)
    step = _value(stride or "1", known)
    least, most = (_value(end, known) for end in span.split(".."))
    if least <= high and low <= most:
        least, most = max(least, Fraction(low)), min(most, Fraction(high))
    first, last = -(-least // step), most // step
    return draw.randint(first, last) * step if first <= last else Fraction(0)


def _sensible(value: Fraction, quantity: Quantity) -> bool:
    return value > 0 and (quantity.style not in _PARTS or (value * _PARTS[quantity.style]).denominator == 1)


def draw_numbers(
    frame: Frame,
    words: Mapping[str, Word],
    draw: random.Random,
    grade: int = 7,
    fixed: Mapping[str, Fraction] | None = None,
    low: int = 0,
    high: int = 10**9,
    languages: tuple[str, ...] = (),
) -> dict[str, Fraction] | None:
    """One try. None if a value isn't sensible, or a condition of the frame fails."""
    fixed, local = fixed or {}, setting(languages).values

    def fact(match: re.Match[str]) -> str:
        word = words[match[1]]
        return local.get(f"{word.id}.{match[2]}") or word.facts[match[2]]

    known = {"grade": Fraction(grade), "top": Fraction(high), "factor": Fraction(LARGEST[grade], 10)}
    for name, quantity in frame.quantities.items():
        values = re.sub(r"([a-z]\w*)\.([a-z]+)", fact, local.get(f"{frame.name}.{name}", quantity.values))
        known[name] = _number(values, known, low, high, draw)
        if name in fixed and (".." in values or "," in values):
            known[name] = Fraction(fixed[name])
        if not _sensible(known[name], quantity) or known[name] != fixed.get(name, known[name]):
            return None
    for left, sign, right in (re.split(" (>|<|<=|!=|=) ", condition) for condition in frame.conditions):
        if not _COMPARISONS[sign](_value(left, known), _value(right, known)):
            return None
    return {name: known[name] for name in frame.quantities}


def _carries(story: Story) -> bool:
    """A sum needs no carrying, and a difference no borrowing, just when the sums of the digits add up too."""
    *parts, whole = sorted(story.numbers[name] for name in [*story.question.given, *story.question.asked])
    return sum(map(int, "".join(map(str, parts)))) != sum(map(int, str(whole)))


def suitable(story: Story, high: int | None = None) -> bool:
    """Within the class's numbers, with or without carrying as the skill asks, and with no "1 apples"."""
    question, numbers = story.question, story.numbers
    shown = {name for key in question.sentences for name in quantities_in(question.frame, key)}
    shown |= set(dict(question.steps))
    if any(numbers[name] > (high or LARGEST[story.grade]) for name in shown):
        return False
    if any(numbers[name] == 1 and story.unit(name) for name in shown - set(question.asked)):
        return False
    carrying = table("frames")["skills"].get(story.skill or "", {}).get("carrying")
    return carrying is None or _carries(story) == (carrying == "yes")


def fill(
    question: Question,
    draw: random.Random,
    *,
    grade: int | None = None,
    skill: str | None = None,
    topic: str | None = None,
    words: Mapping[str, Word] | None = None,
    numbers: Mapping[str, Fraction] | None = None,
    low: int = 0,
    high: int | None = None,
    languages: tuple[str, ...] = (),
) -> Story | None:
    """A story with the words and numbers given, and the rest drawn. None if they don't suit the frame.

    A number that is given may lie outside its range, but it has to keep every step sensible.
    """
    frame, words = frames()[question.frame], words or {}
    for slot, word in words.items():
        linked = frame.slots[slot].startswith(("like ", "one of ")) or "." in frame.slots[slot]
        if not linked and not lexicon.suits(word, frame.slots[slot]):
            return None
    grade = grade or question.grades[-1]
    for _ in range(_TRIES):
        if (chosen := cast(frame, words, topic, draw, languages)) is None:
            continue
        story = Story(question, chosen, {}, grade, skill, topic, draw.getrandbits(32), languages)
        values = draw_numbers(frame, chosen, draw, grade, numbers, low, high or LARGEST[grade], languages)
        if values and suitable(story := replace(story, numbers=values), high):
            fits = all(word in choices(frame, slot, chosen) or word.own_forms for slot, word in words.items())
            return story if fits else None
    return None
