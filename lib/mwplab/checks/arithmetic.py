"""Detectors that look at a problem's numbers: unrealistic, unsolvable and trivial problems."""

from collections.abc import Iterator
from fractions import Fraction

from mwplab.checks.lexicon import Lexicon
from mwplab.checks.story import Clause, Story, TaggedWord
from mwplab.equations.parse import expression_of
from mwplab.equations.solve import answer_of
from mwplab.equations.tree import Number, format_value, numbers, operators
from mwplab.text.quantities import implied_constants


def unrealistic(story: Story, equation: str | None, lexicon: Lexicon) -> Iterator[str]:
    answer = answer_of(equation)
    if answer is not None and answer < 0:
        yield f"the answer is {format_value(answer)}"
    elif (difference := _difference(story, equation)) is not None and difference < 0:
        yield f"as the story is told, the answer is {format_value(difference)}"
    whole = not story.words.units and not story.words.has("divisible")
    if answer is not None and answer.denominator != 1 and whole and lexicon.counts_whole(story, story.question):
        yield f"the answer is {float(answer):.4g} of a thing that is counted whole"
    elif whole:
        for clause in story.facts:
            parts = [q for q in clause.numbers if q.value.denominator != 1 and q.kind == "number"]
            if parts and lexicon.counts_whole(story, clause):
                yield f"it has {parts[0].text} of a thing that is counted whole"


def _difference(story: Story, equation: str | None) -> Fraction | None:
    """The answer of a two-number subtraction, with its direction taken from the words.

    A solver offers no negative answer, so it reads "had 3 and lost 4" as 4 - 3. Its equation can't be trusted here.
    """
    if len(story.facts) != 2 or len(story.words.numbers) != 2 or story.words.has("each"):
        return None
    (first, second), question = story.facts, story.question
    (a,), (b,) = first.numbers, second.numbers
    if a.unit and b.unit and a.unit != b.unit:
        return None
    if against := story.compared_with(question):
        side = _side(story, against, first, second)
        if side is None or question.has("more") == question.has("fewer"):
            return None
        excess = a.value - b.value if side is second else b.value - a.value
        return excess if question.has("more") else -excess
    if against := story.compared_with(second):
        known = _nearest(against)
        from_first = known is not None and ("pronouns" in known.roles or story.mentions(known, first))
        fewer = second.has("fewer") and not second.has("more") and not story.compared_with(first)
        return a.value - b.value if fewer and from_first else None
    expression = expression_of(equation)
    subtracts = question.has("left") or (expression is not None and operators(expression) == ["-"])
    taken = second.has("loss") and not first.has("loss") and not second.has("left", "now", "total")
    return a.value - b.value if subtracts and taken and not question.has("more", "fewer") else None


def _nearest(words: list[TaggedWord]) -> TaggedWord | None:
    return next((word for word in words if word.is_content or word.roles & {"pronouns", "than"}), None)


def _side(story: Story, words: list[TaggedWord], first: Clause, second: Clause) -> Clause | None:
    """The clause that these words point to: the first word that is not in both decides."""
    for word in words:
        sides = [clause for clause in (first, second) if story.mentions(word, clause)]
        if len(sides) < 2 and (word.is_content or "than" in word.roles):
            return sides[0] if sides else None
    return None


def _given(story: Story) -> Clause | None:
    """The clause that states what the question asks, when nothing else in the story changes it."""
    question = story.question
    changing = ("more", "fewer", "than", "total", "each", "left")
    if not question or question.numbers or question.has(*changing) or story.told.has("each"):
        return None
    asked = question.content
    stating = [
        clause
        for clause in story.facts
        if len(clause.numbers) == 1 and not clause.has(*changing) and all(story.mentions(w, clause) for w in asked)
    ]
    if len(stating) != 1 or not asked or question.has("loss") != stating[0].has("loss"):
        return None
    others = [clause for clause in story.facts if clause is not stating[0]]
    # "... and swam 3 miles. How far did it swim?" singles out the last fact, which nothing comes after to change.
    earlier = [word for word in story.told if word not in stating[0]]
    singled_out = stating[0] is story.body[-1] and not all(story.mentions(word, earlier) for word in asked)
    unchanged = all(story.compared_with(clause) for clause in others) or (
        singled_out and not question.has("now", "general")
    )
    return stating[0] if unchanged else None


def _implied(story: Story) -> bool:
    return bool(implied_constants(story.text, story.language))


def _is_trivial(story: Story) -> bool:
    if len(story.words.numbers) != 1:
        return _given(story) is not None
    question, (fact, *_) = story.question, story.facts or [Clause()]
    if _implied(story) or not question or not fact or story.words.has("more", "fewer", "than", "each", "left"):
        return False
    changed = story.told.has("loss") and not question.has("loss")
    return not changed and all(story.mentions(word, fact) for word in question.content)


def trivial(story: Story, equation: str | None, lexicon: Lexicon) -> Iterator[str]:
    if _is_trivial(story):
        yield "the story states what the question asks"
    elif isinstance(expression_of(equation), Number) and len(story.words.numbers) > 1:
        yield "its equation has nothing to work out"


def unsolvable(story: Story, equation: str | None, lexicon: Lexicon) -> Iterator[str]:
    if not story.question:
        return  # it is incomplete
    if len(story.words.numbers) + _implied(story) < 2 and not _is_trivial(story):
        yield "it gives too few numbers to work anything out"
    elif equation is not None and answer_of(equation) is None:
        yield "its equation has no single solution"
    elif stray := _stray_numbers(story, equation):
        yield f"its equation needs {format_value(stray[0])}, which the story doesn't give"
    yield from _things_from_nowhere(story, lexicon)
    names = lexicon.names_in(story)
    for clause in story.clauses:
        known = _nearest(story.compared_with(clause))
        people = [word for word in clause if word in names]
        # "The big brother is older than the little brother" has more than one word of degree.
        simple = len(clause.numbers) < 2 and sum(bool(word.roles & {"more", "fewer"}) for word in clause) < 2
        if known and known in people and simple and len(people) > 1 and all(known.among([p]) for p in people):
            yield f"it compares {known.text} with {known.text}"
    differences = [clause for clause in story.facts if story.compared_with(clause) and not clause.has("each")]
    if differences and len(differences) == len(story.words.numbers) and not story.compared_with(story.question):
        yield "it gives differences, and no amount to start from"


def _stray_numbers(story: Story, equation: str | None) -> list[Fraction]:
    if (expression := expression_of(equation)) is None:
        return []
    given = {q.value for q in (*story.quantities, *implied_constants(story.text, story.language))}
    given |= {form for value in given if value for form in (1 / value, value / 100)} | {Fraction(1)}
    return [value for value in numbers(expression) if value not in given]


def _things_from_nowhere(story: Story, lexicon: Lexicon) -> Iterator[str]:
    asked = lexicon.things_in(story, story.question)
    if story.question.numbers or not story.facts:
        return
    if asked and not any(story.mentions(word, story.told) for word in asked):
        if any(lexicon.things_in(story, clause) or clause.units for clause in story.facts):
            yield f"it asks about {asked[0].text}, of which the story says nothing"
        return
    if len(story.facts) != 2 or story.words.has("each", "general"):
        return
    first, second = story.facts
    had, changed = lexicon.things_in(story, first), lexicon.things_in(story, second)
    before = [word for word in story.words if word.start < second[0].start]
    related = any(story.mentions(word, before) for word in changed) or any(story.mentions(w, second) for w in had)
    linked = story.compared_with(second) or story.question.has("left", "now")
    one_kind = any(all(story.mentions(word, clause) for word in asked) for clause in (first, second))
    if had and changed and linked and one_kind and not related:
        yield f"it counts {had[0].text} first and {changed[0].text} after"
