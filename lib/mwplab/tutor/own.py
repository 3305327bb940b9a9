"""Worksheet problems from a tutor's own problems and openings. Each that is left out gets a note that says why."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import TYPE_CHECKING

from mwplab.checks.suitability import unsuitable
from mwplab.checks.validity import check
from mwplab.corpora.answers import stated_answers
from mwplab.corpora.problem import Problem
from mwplab.equations.parse import expression_of
from mwplab.equations.solve import answer_of, same_answer
from mwplab.equations.solve import solve as solve_equation
from mwplab.equations.tree import EquationError, Operation, evaluate, format_value, render
from mwplab.text.ambiguity import ambiguity
from mwplab.text.labels import split_parts, strip_label
from mwplab.text.limits import check_problem
from mwplab.tutor.drawing import in_turn
from mwplab.tutor.sheet import Choices, Item, Tell
from mwplab.tutor.working import working

if TYPE_CHECKING:
    from mwplab.solvers.answering import Answer
    from mwplab.tutor.generate import Candidate

_PER_OPENING = 10  # enough to have some left after the tutor's choices, and to replace one


def _rounds_to(exact: Fraction, written: Fraction) -> bool:
    """Whether `written` is the exact value, or that value rounded or cut short at a decimal place."""
    places = len(format_value(written).partition(".")[2])
    return exact == written or (places > 0 and abs(exact - written) * 10**places < 1)


def _divides_into(equation: str, stated: Sequence[Fraction]) -> bool:
    """Whether the answer is that of a division with something left over: "3 r 2", or 3 or 4 for 17 / 5."""
    division = expression_of(equation)
    if not isinstance(division, Operation) or division.operator != "/":
        return False
    whole, left = divmod(evaluate(division.left), evaluate(division.right))
    return bool(left) and list(stated) in ([whole, left], [whole], [whole + 1])


def _solved(problem: Problem, choices: Choices, tell: Tell) -> "Answer":
    from mwplab.solvers.answering import solve  # a file that has every equation needs no solver

    return solve(problem.text, problem.language, notify=tell, min_confidence=choices.min_confidence)


def _tidied(equation: str) -> str:
    expression = expression_of(equation)  # a clock time would be rendered as a number of hours
    return f"x = {render(expression)}" if expression and ":" not in equation else equation


def _with_tutors_answer(item: Item, problem: Problem, choices: Choices, tell: Tell) -> Item:
    """The answer stands. An equation that gives it becomes its working, and one that doesn't becomes a doubt."""
    stated = stated_answers(problem)
    item = replace(item, answer=stated[0] if len(stated) == 1 else None, written_answer=problem.answer)
    solvable = len(stated) == 1 and ":" not in (problem.answer or "")  # a solver works a clock time in hours
    equation = problem.equation or (_solved(problem, choices, tell).equation if solvable else None)
    if not equation or not stated:
        return item
    item = replace(item, solvers_equation=not problem.equation)
    whose = "your equation" if problem.equation else "the solver's reading"
    try:
        values = list(solve_equation(equation).values())
    except EquationError as error:
        return replace(item, doubt=f"your answer is kept, but {whose} can't be solved ({error})")
    if answer_of(equation) is None:  # a true division with a remainder, or a proportion, has no one answer to compare
        return item
    for exact, written in product(values, stated):
        if exact != written and same_answer(exact, written):  # a spreadsheet holds a third as 0.3333333333333333
            return replace(item, equation=_tidied(equation), answer=exact, written_answer=None)
        if _rounds_to(exact, written):
            return replace(item, equation=_tidied(equation), answer=written)
    if _divides_into(equation, stated):
        return item
    found = " and ".join(map(format_value, values))
    return replace(item, doubt=f"your answer is kept, but {whose}, {equation}, gives {found}")


def _keyed(problem: Problem, choices: Choices, tell: Tell) -> Item | str:
    """The problem with its key, or why it has none."""
    if not problem.text.strip():
        return "it has no text"
    item = Item({problem.language: problem.text}, None, None, "own", problem.id)
    if problem.answer and not problem.answer.startswith("#"):  # which is a spreadsheet's error, such as #DIV/0!
        return _with_tutors_answer(item, problem, choices, tell)
    if problem.equation:
        answer = answer_of(problem.equation)
        unread = "its equation can't be read, or has no single answer, so give its answer"
        return unread if answer is None else replace(item, equation=_tidied(problem.equation), answer=answer)
    if unclear := ambiguity(problem.text, problem.language):
        return unclear
    parts = split_parts(problem.text, problem.language) or {"": problem.text}
    readings = {label: _solved(replace(problem, text=text), choices, tell) for label, text in parts.items()}
    if unsure := next((reading for reading in readings.values() if reading.answer is None), None):
        return f"the solver has no sure answer ({unsure.reason}), so give its answer or its equation"
    found = {label: replace(item, equation=r.equation, answer=r.answer, solved=True) for label, r in readings.items()}
    keys = "; ".join(f"({label}) {working(part, problem.language).key}" for label, part in found.items())
    return found.get("") or replace(item, written_answer=keys, solved=True)


def _doubt(item: Item, language: str) -> str | None:
    text = item.texts[language]
    if unfit := unsuitable(text, language):
        return unfit
    if len(parts := split_parts(text, language)) > 1:
        return f"it has {len(parts)} parts and one answer" if item.answer is not None else None
    folded = item.expression and item.fractions and render(item.expression)  # 3/8 is one number of the story, not two
    faults = check(text, language, folded or item.equation) if item.equation else []
    asks = text.endswith("?")  # perhaps in words that the checks don't know, such as "When does it end?"
    return next((fault.message for fault in faults if not (asks and fault.kind == "incomplete")), None)


def from_problems(
    problems: Sequence[Problem],
    choices: Choices,
    fresh_numbers: bool,
    notes: list[str],
    tell: Tell,
    credits: Mapping[str, str] | None = None,
) -> list[Item]:
    """In the tutor's order. The checks only warn here: the tutor may well mean a negative answer."""
    items = []
    for problem in problems:
        check_problem(problem.text, problem.language)
        item = _keyed(replace(problem, text=strip_label(problem.text, problem.language)), choices, tell)
        if isinstance(item, Item) and fresh_numbers:
            if (new := item.redrawn(str(choices.seed), choices)) and new.texts != item.texts:
                item = new
            else:
                notes.append(f"your problem {problem.id} keeps its numbers: no others were found to keep it true")
        if isinstance(item, str) or (misfit := choices.misfit(item)):
            notes.append(f"left out your problem {problem.id}: {item if isinstance(item, str) else misfit}")
            continue
        credit = (credits or {}).get(problem.id)
        items.append(replace(item, credit=credit, doubt=item.doubt or _doubt(item, problem.language)))
        if items[-1].doubt:
            notes.append(f"look again at your problem {problem.id}: {items[-1].doubt}")
    return items


def _generated(new: "Candidate", language: str, name: str) -> Item:
    item = Item({language: new.text}, new.equation, new.answer, "generated", name, solved=not new.constructed)
    credit = "the tutor's openings and mwplab's model-written story frames" if new.constructed else None
    return replace(item, written_answer=new.answer_text, steps=new.steps, credit=credit)


def from_openings(
    openings: Sequence[str], language: str, choices: Choices, notes: list[str], sample: bool | None, tell: Tell
) -> tuple[list[Item], list[Item]]:
    """A checked problem for each opening, and the further ones, which take the openings in turn."""
    if not openings:
        return [], []
    from mwplab.tutor.generate import generate

    made = []
    count = max(_PER_OPENING, 2 * (choices.count or 0) // len(openings))
    for number, opening in enumerate(dict.fromkeys(strip_label(opening, language) for opening in openings), 1):
        result = generate(
            opening, language, count, choices.seed, choices.model, sample=sample, notify=tell, grade=choices.grade
        )
        items = [_generated(new, language, f"{number}.{place}") for place, new in enumerate(result.problems, 1)]
        if fitting := [item for item in items if not choices.misfit(item)]:
            made.append(fitting)
        else:
            notes.append(f"left out opening {number}: {'no problem fits these choices' if items else result.note}")
    return [items[0] for items in made], list(in_turn(items[1:] for items in made))
