"""Choosing a worksheet's problems."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from mwplab.corpora.problem import Problem
from mwplab.equations.parse import expression_of
from mwplab.equations.tree import operators
from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError
from mwplab.tutor.numbers import redraw
from mwplab.tutor.phrases import heading_language
from mwplab.tutor.pool import Entry, Pool, Tell, load_pool
from mwplab.tutor.sheet import Choices, Item, Worksheet, has_foreign_units

_COUNT, _HIGH = 10, 100


def make_worksheet(
    language: str,
    choices: Choices | None = None,
    *,
    also: str | None = None,
    title: str | None = None,
    own: Sequence[Problem] = (),
    openings: Sequence[str] = (),
    fresh_numbers: bool = False,
    fill: bool = False,
    sample: bool | None = None,
    tell: Tell = lambda _: None,
) -> Worksheet:
    """Problems from the screened pool, or the tutor's `own` and those from `openings`, which `fill` tops up.

    The same arguments give the same sheet. When too few problems fit, it has fewer and its `notes` say so.
    """
    choices = choices or Choices()
    codes = tuple(get_language(name).code for name in ([language, also] if also else [language]))
    if len(set(codes)) < len(codes):
        raise InputError(f"both languages are {get_language(language).name}; choose another second language")
    notes = list(_language_notes(codes, choices))
    items: list[Item] = []
    spares: Iterator[Item] = iter(())
    if own or openings:
        if also:
            raise InputError("your own problems and openings can't be translated; leave out the second language")
        if other := next((problem for problem in own if problem.language != codes[0]), None):
            name = get_language(codes[0]).name
            raise InputError(f"your problem {other.id} is not in {name}; keep each language in a file of its own")
        from mwplab.tutor.own import from_openings, from_problems  # these may need a solver and a generator

        items = from_problems(own, choices, fresh_numbers, notes, tell)
        generated, spare = from_openings(openings, codes[0], choices, notes, sample, tell)
        items, spares = items + generated, iter(spare)
    count = choices.count or (_COUNT if fill or not (own or openings) else len(items))
    if fill or not (own or openings):
        spares = chain(spares, _drawn(load_pool(codes, sample, tell), choices))
    spares = chain(items, spares)
    items = list(islice(spares, count))
    if not items:
        cause = f" ({notes[-1]})" if notes and (own or openings) else "; allow more operations, steps or numbers"
        raise InputError(f"no problem fits these choices{cause}")
    if len(items) < count:
        notes.append(f"only {len(items)} of the {count} problems that you asked for fit these choices")
    for number in choices.replace:
        if not 1 <= number <= len(items):
            raise InputError(f"there is no problem {number} to replace: the sheet has 1 to {len(items)}")
        if (spare_item := next(spares, None)) is None:
            raise InputError(f"no other problem is left to replace number {number}; widen the choices, or use --fill")
        items[number - 1] = spare_item
    return Worksheet(codes, items, choices, title, tuple(notes))


def _language_notes(codes: Sequence[str], choices: Choices) -> Iterator[str]:
    for language in map(get_language, codes):
        if heading_language(language.code) != language.code:
            yield f"there are no headings for {language.name}, so they are in English"
        if choices.native_digits and language.digits.isascii():
            yield f"{language.name} is written with the digits 0 to 9"


def _signs(entry: Entry) -> str:
    expression = expression_of(entry.equation)
    return "".join(operators(expression)) if expression else ""


def _in_turn(entries: Sequence[Entry], rng: random.Random) -> list[Entry]:
    """Shuffled so that no story comes again until each has come once, however many near-copies the corpus has."""
    stories = defaultdict(list)
    for entry in rng.sample(entries, len(entries)):
        stories[entry.group].append(entry)
    groups = rng.sample(list(stories.values()), len(stories))
    return [entry for turn in zip_longest(*groups) for entry in turn if entry]


def _fresh(entries: Sequence[Entry], source: str, choices: Choices) -> Iterator[Item]:
    """First the stories whose own numbers are near the range: a bicycle for 9 rupees is hard to believe."""
    high, waiting = choices.high or max(_HIGH, 10 * choices.low), list(entries)
    for stretch in (False, True):
        entries, waiting = waiting, []
        for entry in entries:
            if choices.local_units and has_foreign_units(entry.texts, entry.english):
                continue
            rng = random.Random(f"{choices.seed} {entry.id}")
            # The English line goes along, since its wording best shows which numbers are facts.
            texts = ({"en": entry.english} if entry.english else {}) | entry.texts
            new = redraw(texts, entry.equation, rng, low=choices.low, high=high, stretch=stretch)
            item = new and Item(
                {code: new.texts[code] for code in entry.texts}, new.equation, new.answer, source, entry.id
            )
            if item and item.lies_within(choices.low, high):
                yield item
            else:
                waiting.append(entry)


def _drawn(pool: Pool, choices: Choices) -> Iterator[Item]:
    """Every fitting problem once. Each round has one of each operation, and one of two steps, in a random order."""
    if choices.steps and choices.steps > 2:
        raise InputError(f"corpus problems have 1 or 2 steps, not {choices.steps}; choose one of those")
    rng, kinds = random.Random(f"sheet {choices.seed}"), defaultdict(list)
    for entry in pool.entries:
        if choices.allows(entry.equation):
            signs = _signs(entry)
            kinds[signs if len(signs) == 1 else "two steps"].append(entry)
    source = "sample" if pool.sample else pool.corpus
    streams = [_fresh(_in_turn(entries, rng), source, choices) for _, entries in sorted(kinds.items())]
    for turn in zip_longest(*streams):
        yield from filter(None, rng.sample(turn, len(turn)))
