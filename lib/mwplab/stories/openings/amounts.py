"""The amounts in an opening, in any language: each number, what it counts, and the cue words of its clause."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

import regex

from mwplab.stories.openings.words import LANGUAGES, Thing, Words, data, with_traits, words_of
from mwplab.text.quantities import Quantity, find_quantities
from mwplab.text.units import find_units


@dataclass(frozen=True)
class Amount:
    value: Fraction
    thing: Thing
    tags: frozenset[str]  # those of the thing, and the cues of the clause
    other: Thing | None  # what holds it, or what it is the price of
    per: Thing | None  # the unit of a rate
    said: Mapping[str, str]  # the tutor's own words, such as the verb in `did`
    clause: int


def clauses(text: str, words: Words) -> list[str]:
    """Without the numbers that only name something, such as a class or a date."""
    for pattern, replacement in words.file["tidy"].items():
        text = regex.sub(pattern, replacement, text, flags=regex.IGNORECASE)
    return [" ".join(clause.split()) for clause in regex.split(words.file["breaks"], text) if clause.strip()]


def marked(clause: str, words: Words) -> list[tuple[Quantity, str]]:
    """The clause for each number: with # for it, and ¤ for the others. One is mostly "a", and no amount."""
    stated = find_quantities(clause, words.language)
    numbers = [n for n in stated if n.value != 1 or (len(stated) == 1 and n.kind == "number" and n.unit)]
    found = []
    for number in numbers:
        text = clause
        for each in reversed(numbers):
            classifier = words.find(f"(?:{words.file.get('fused', '')})$", each.text)  # a number word may end in one
            end = each.start + classifier[0].start() if classifier else each.end
            text = text[: each.start] + ("#" if each is number else "¤") + text[end:]
        found.append((number, text))
    return found


def cues_in(text: str, words: Words, tags: Set[str] = frozenset()) -> frozenset[str]:
    return with_traits({*tags, *words.cues("cues", text)}, data("frames")["amounts"])


def _counted(text: str, words: Words, earlier: Thing | None) -> tuple[Thing, int]:
    """What # counts, and where its phrase ends."""
    near, unknown = words.find(words.file["near"], text)[0], words.find(words.file["unknown"], text)
    classifier, end = near.groupdict().get("classifier"), text.index("#") + 1
    end = near.end("classifier") if classifier else end
    noun = text[slice(*unknown[0].span("noun"))] if unknown else ""
    if known := [named for named in words.nouns(near["noun"] or "") if "uncounted" not in named[0].tags]:
        thing, end = known[0][0], max(end, near.start("noun") + known[0][1])
        if earlier and "anyone" in thing.tags and "person" in earlier.tags:  # the passengers, of whom "5 people" left
            return earlier, end
    elif (
        earlier and (earlier.classifier or not classifier) and (not noun or "follows" in cues_in(text, words))
    ):  # "gave 5 to Ravi"
        thing = earlier
    else:
        noun = regex.sub(*words.file["plain"], noun) if "plain" in words.file else noun
        guesses = words.cues("guesses", text)
        usual = words.file.get("classifiers", {}).get("person" if "person" in guesses else "else", "")
        thing = words.thing(noun, " ".join(["unknown" if noun or classifier or guesses else "bare", *guesses]), usual)
        end = max(end, unknown[0].end("noun")) if unknown else end
    return (replace(thing, classifier=classifier) if classifier else thing), end


def _measured(name: str, text: str, words: Words) -> tuple[Thing, int]:
    end = text.index("#") + 1
    end = next((unit.end for unit in find_units(text, words.language) if 0 <= unit.start - end <= 1), end)
    return (words.unit(name) if name in words.file["units"] else words.thing("", "bare")), end


def _amount(number: Quantity, text: str, words: Words, earlier: Thing | None, clause: int) -> Amount:
    unit = next(iter(words.cues("measures", text)), "clock" if number.kind == "time" else number.unit)
    thing, end = _measured(unit, text, words) if unit else _counted(text, words, earlier)
    share = not unit and number.value < 1
    if earlier and (share or "times" in cues_in(text, words)):  # "half of it", and "3 times as many"
        thing = earlier
    per = next(map(words.unit, words.cues("rates", text)), None)
    at = text.index("#")
    others = sorted(words.nouns(text), key=lambda n: ("uncounted" in n[0].tags, n[1] > at, abs(n[1] - at)))
    other = next((noun for noun, _ in others if noun.noun != thing.noun), None)
    deed = text[: at + 1] + text[end:]
    said = words.quoted("did", deed) | words.quoted("does", deed)
    tags = {*thing.tags, *said, "part" if number.value % 1 else "whole", "large" if number.value >= 100 else "few"}
    tags |= {"share", "half" if number.value == Fraction(1, 2) else "unfit"} if share else set()
    for name, named in (("other", other), ("per", per)):
        tags |= {name, *(f"{name}.{tag}" for tag in named.tags)} if named else set()
    return Amount(number.value, thing, cues_in(text, words, tags), other, per, said, clause)


def amounts(text: str, words: Words) -> list[Amount]:
    found: list[Amount] = []
    earlier: Thing | None = None
    for place, clause in enumerate(clauses(text, words)):
        for number, with_marks in marked(clause, words):
            found.append(_amount(number, with_marks, words, earlier, place))
            earlier = found[-1].thing
        if found and found[-1].clause < place and (said := words.quoted("peer", clause)):  # "her brother has some too"
            first = found.pop()
            other = next((noun for noun, _ in words.nouns(clause)[::-1] if "topic" in noun.tags), first.thing)
            other = first.thing if other.noun == first.thing.noun or "measure" in first.tags else other
            tags = first.tags | {"peer" if other == first.thing else "mixed"}
            found.append(replace(first, other=other, tags=tags, said={**first.said, **said}))
        if not found and "some" in cues_in(clause, words):  # "had some stickers, and gave away 6"
            earlier = next((noun for noun, _ in words.nouns(clause)[::-1] if "uncounted" not in noun.tags), None)
    for n, (first, second) in enumerate(pairwise(found)):
        if (
            "bare" in first.tags and first.clause == second.clause and second.thing.noun
        ):  # "45 mango and 30 guava trees"
            found[n] = replace(second, value=first.value)
    return found


def strays(opening: str, problem: str, language: str) -> bool:
    """Whether the opening is of a kind that the grammar misreads, or the problem is about none of the things in it."""
    words = words_of(language)
    if words.cues("misread", opening):
        return True
    named, told = (
        {n for n, _ in words.nouns(text) if "topic" in n.tags} for text in (opening, problem[len(opening) :])
    )
    return bool(named) and named.isdisjoint(told) and not amounts(opening, words)


def trades_people(text: str, language: str) -> bool:
    return language in LANGUAGES and any({"person", "traded"} <= a.tags for a in amounts(text, words_of(language)))
