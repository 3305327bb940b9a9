"""Worksheet problems from a tutor's own problems and openings. Each that is left out gets a note that says why."""

import random
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import zip_longest

from mwplab.checks.validity import check
from mwplab.corpora.answers import stated_answers
from mwplab.corpora.problem import Problem
from mwplab.equations.parse import expression_of
from mwplab.equations.solve import answer_of
from mwplab.equations.tree import render
from mwplab.text.limits import check_problem
from mwplab.tutor.numbers import redraw
from mwplab.tutor.pool import Tell
from mwplab.tutor.sheet import Choices, Item, has_foreign_units

_CONFIDENCE = 0.6
_ROUNDING = Fraction(1, 100)
_PER_OPENING = 10  # enough to have some left after the tutor's choices, and to replace one


def _misfit(item: Item, choices: Choices) -> str | None:
    if not choices.allows(item.equation):
        return "it has other operations or steps"
    if not item.lies_within(choices.low, choices.high):
        return "its numbers are out of range"
    return "it has foreign money or units" if choices.local_units and has_foreign_units(item.texts) else None


def _keyed(problem: Problem, tell: Tell) -> Item | str:
    """The problem with its key, or why it has none."""
    if not problem.text.strip():
        return "it has no text"
    equation = problem.equation
    if not equation:
        from mwplab.solvers.answering import solve

        reading = solve(problem.text, problem.language, notify=tell)
        if not reading.equation or ((reading.confidence or 0) < _CONFIDENCE and not problem.answer):
            return "the solver isn't sure of its answer, so give its equation"
        equation = reading.equation
    if (answer := answer_of(equation)) is None:
        return "its equation can't be read, or has no single answer"
    if (stated := stated_answers(problem)) and not any(abs(value - answer) < _ROUNDING for value in stated):
        return (
            "its stated answer is not that of its equation" if problem.equation else "the solver finds another answer"
        )
    expression = expression_of(equation)
    # A clock time would be rendered as a number of hours.
    written = f"x = {render(expression)}" if expression and ":" not in equation else equation
    return Item(
        {problem.language: problem.text}, written, answer, "own", problem.id, solved=not (problem.equation or stated)
    )


def from_problems(
    problems: Sequence[Problem], choices: Choices, fresh_numbers: bool, notes: list[str], tell: Tell
) -> list[Item]:
    """In the tutor's order. The checks only warn here: the tutor may well mean a negative answer."""
    items = []
    for problem in problems:
        check_problem(problem.text, problem.language)
        item = _keyed(problem, tell)
        if isinstance(item, Item) and fresh_numbers:
            rng = random.Random(f"{choices.seed} {problem.id}")
            new = redraw(item.texts, item.equation, rng, low=choices.low, high=choices.high, stretch=True)
            if new and new.texts != item.texts:
                item = replace(item, texts=new.texts, equation=new.equation, answer=new.answer)
            else:
                notes.append(f"your problem {problem.id} keeps its numbers: no others were found to keep it true")
        if isinstance(item, str) or (misfit := _misfit(item, choices)):
            notes.append(f"left out your problem {problem.id}: {item if isinstance(item, str) else misfit}")
            continue
        items.append(item)
        if faults := check(item.texts[problem.language], problem.language, item.equation):
            notes.append(f"look again at your problem {problem.id}: {faults[0].message}")
    return items


def from_openings(
    openings: Sequence[str], language: str, choices: Choices, notes: list[str], sample: bool | None, tell: Tell
) -> tuple[list[Item], list[Item]]:
    """A checked problem for each opening, and the further ones, which take the openings in turn."""
    if not openings:
        return [], []
    from mwplab.tutor.generate import generate

    made = []
    count = max(_PER_OPENING, 2 * (choices.count or 0) // len(openings))
    for number, opening in enumerate(dict.fromkeys(openings), 1):
        written = generate(opening, language, count, choices.seed, sample=sample, notify=tell).problems
        items = [
            Item({language: new.text}, new.equation, new.answer, "generated", f"{number}.{place}", solved=True)
            for place, new in enumerate(written, 1)
            if new.equation and new.answer is not None
        ]
        if fitting := [item for item in items if not _misfit(item, choices)]:
            made.append(fitting)
        else:
            notes.append(
                f"opening {number} gave no problem that {'fits these choices' if items else 'passes the checks'}"
            )
    further = [item for turn in zip_longest(*(items[1:] for items in made)) for item in turn if item]
    return [items[0] for items in made], further
