"""Choosing a worksheet's problems."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice

from mwplab.corpora.problem import Problem
from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError
from mwplab.stories.tables import languages as curriculum_languages
from mwplab.tutor.drawing import every_question, from_curriculum
from mwplab.tutor.phrases import heading_language
from mwplab.tutor.sheet import COUNT, MAX_COUNT, Choices, Item, Tell, Worksheet

_TRIES = 8  # for an answer that no earlier version has


def make_worksheet(
    language: str,
    choices: Choices | None = None,
    *,
    also: str | None = None,
    title: str | None = None,
    own: Sequence[Problem] = (),
    credits: Mapping[str, str] | None = None,
    openings: Sequence[str] = (),
    fresh_numbers: bool = False,
    fill: bool = False,
    sample: bool | None = None,
    tell: Tell = lambda _: None,
) -> Worksheet:
    """Problems from the curriculum, or the tutor's `own` and those from `openings`, which `fill` tops up.

    `credits` names the sources of `own` problems, by id. The same arguments give the same sheet. When too few problems
    fit, it has fewer and its `notes` say so.
    """
    choices = choices or Choices()
    codes = tuple(get_language(name).code for name in ([language, also] if also else [language]))
    if len(set(codes)) < len(codes):
        raise InputError(f"both languages are {get_language(language).name}; choose another second language")
    notes, drawn = list(_language_notes(codes, choices)), fill or not (own or openings)
    items: list[Item] = []
    spares: list[Item] = []
    if own or openings:
        if also:
            raise InputError("your own problems and openings can't be translated; leave out the second language")
        if not fill and (choices.skill or choices.topic or (own and choices.grade)):
            notes.append("a class, skill or topic chooses only the problems that --fill adds, so yours are all kept")
        from mwplab.tutor.own import from_openings, from_problems  # these may need a solver and a generator

        generated, spares = from_openings(openings, codes[0], choices, notes, sample, tell)
        items = from_problems(own, choices, fresh_numbers, notes, tell, credits) + generated
    count = choices.count or (max(COUNT, len(items)) if drawn else len(items))
    supply = chain(items, spares, _drawn(codes, choices) if drawn else ())
    if not (items := list(islice(supply, MAX_COUNT if choices.every_question else count))):
        wider = "no problem fits these choices; allow more operations, steps, numbers or topics"
        raise InputError(f"the sheet would be empty: {notes[-1]}" if notes and not drawn else wider)
    if len(items) < count:
        advice = "; leave out --topic for more" if choices.topic else ""
        notes.append(f"only {len(items)} of the {count} problems that you asked for fit these choices{advice}")
    for number in choices.replace:
        if not 1 <= number <= len(items):
            raise InputError(f"there is no problem {number} to replace: the sheet has 1 to {len(items)}")
        if (spare := next(supply, None)) is None:
            raise InputError(f"no other problem is left to replace number {number}; widen the choices, or use --fill")
        items[number - 1] = spare
    versions = [_versions(item, choices) for item in items]
    further = tuple(map(list, zip(*versions, strict=True)))[1:]
    return Worksheet(codes, items, choices, title, (*notes, *_sheet_notes(versions, choices)), further)


def _drawn(codes: tuple[str, ...], choices: Choices) -> Iterator[Item]:
    if lacking := [get_language(code).name for code in codes if code not in curriculum_languages()]:
        having = ", ".join(sorted(get_language(code).name for code in curriculum_languages()))
        raise InputError(f"there are no stories in {lacking[0]}; choose among {having}, or give your own with --file")
    return every_question(codes, choices) if choices.every_question else from_curriculum(codes, choices)


def _versions(item: Item, choices: Choices) -> list[Item]:
    """The problem in each version, with other numbers and, where they can be found, an answer of its own."""
    versions = [item]
    for version in range(1, choices.versions):
        tries = (item.redrawn(f"{choices.seed} {version} {attempt}", choices) for attempt in range(_TRIES))
        best = item
        for new in (new for new in tries if new and not choices.misfit(new)):
            if new.texts == item.texts:
                break
            best = new
            if all(new.answer != earlier.answer for earlier in versions):
                break
        versions.append(best)
    return versions


def _language_notes(codes: Sequence[str], choices: Choices) -> Iterator[str]:
    for language in map(get_language, codes):
        if heading_language(language.code) != language.code:
            yield f"there are no headings for {language.name}, so they are in English"
        if choices.native_digits and language.digits.isascii():
            yield f"{language.name} is written with the digits 0 to 9"


def _sheet_notes(versions: Sequence[Sequence[Item]], choices: Choices) -> Iterator[str]:
    items = [first for first, *_ in versions]
    questions = [item.id for item in items if item.story]
    if len(set(questions)) < len(questions):
        yield f"only {len(set(questions))} kinds of story fit these choices, so some come again with other numbers"
    if fixed := [str(n) for n, (first, *rest) in enumerate(versions, 1) if any(i.texts == first.texts for i in rest)]:
        yield f"no other numbers were found for problem {', '.join(fixed)}, so versions share them"
    if choices.solutions and not all(item.story or item.steps for item in items):
        yield "only the curriculum's solutions say what each step finds, with its unit; the others name the operation"
