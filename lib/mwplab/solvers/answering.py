"""Solve a user's word problem, or say why not. `mwplab solve` and the notebooks call this."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from mwplab.corpora.problem import Problem
from mwplab.equations.solve import answer_of
from mwplab.equations.solve import solve as solve_equation
from mwplab.equations.steps import steps
from mwplab.equations.tree import EquationError, Number, render
from mwplab.languages.detect import detect_language
from mwplab.languages.language import get_language
from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError
from mwplab.solvers.bare_sums import bare_sum, place_value
from mwplab.solvers.base import Solution
from mwplab.solvers.clocks import time_of_day, timed_steps
from mwplab.solvers.models import Notify, best_model, check_name
from mwplab.solvers.reading.asking import asks_for, is_negative_count, untold_matter, wants_no_number
from mwplab.text.ambiguity import ambiguity
from mwplab.text.labels import split_parts, strip_label
from mwplab.text.limits import check_problem
from mwplab.text.quantities import Quantity, find_quantities
from mwplab.text.questions import find_question, gives_an_order

MIN_CONFIDENCE = 0.5  # for a solver that names no `threshold` of its own


def _number(value: Fraction | None) -> int | float | None:
    """Past 2^53 a float holds no fraction, and far past it there is no float."""
    return None if value is None else int(value) if value.denominator == 1 or abs(value) > 2**53 else float(value)


@dataclass(frozen=True)
class Answer:
    """With no answer, `equation` and `answer` are None and `reason` says why. There may still be a `guess`."""

    text: str
    equation: str | None = None
    answer: Fraction | None = None
    confidence: float | None = 0.0  # the calibrated chance that the best reading is right, if the solver gives one
    reason: str | None = None
    quantities: tuple[Quantity, ...] = ()  # those stated; their spans refer to the normalised text
    used: tuple[int | str, ...] = ()  # an operand each: its position in `quantities`, or "implicit"
    runners_up: tuple[tuple[str, float], ...] = ()  # equations with other answers, and their probabilities
    model: str | None = None
    language: str | None = None
    steps: tuple[str, ...] = ()
    answers: Mapping[str, Fraction | None] = field(default_factory=dict)  # by name, for several unknowns or parts
    parts: Mapping[str, "Answer"] = field(default_factory=dict)  # by label, where the problem asks (a), (b) and so on
    guess: str | None = None  # the best equation, where it is too doubtful to be the answer
    fallback_for: str | None = None  # why the first solver declined, where the fallback has answered
    clock: str | None = None  # the answer as "5:55", where a time of day is asked for

    @property
    def times(self) -> list[Fraction]:
        """The clock times that the problem states, in hours."""
        return [quantity.value for quantity in self.quantities if quantity.kind == "time"]

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {
            "answer": _number(self.answer),
            "confidence": None if self.confidence is None else round(self.confidence, 4),
            "quantities": [{"text": q.text, "value": _number(q.value), "unit": q.unit} for q in self.quantities],
            "guess": self.guess and {"equation": self.guess, "answer": _number(answer_of(self.guess))},
            "used": list(self.used),
            "runners_up": [
                {"equation": equation, "answer": _number(answer_of(equation)), "probability": round(chance, 4)}
                for equation, chance in self.runners_up
            ],
            "steps": list(self.steps),
            "answers": {name: _number(value) for name, value in self.answers.items()} or None,
            "parts": [{"label": label} | part.as_json() for label, part in self.parts.items()],
        }


def checked_confidence(least: float | None) -> float:
    if least is not None and not 0 <= least <= 1:
        raise InputError(f"the least confidence must be from 0 to 1, such as 0.8, and not {least:g}")
    return MIN_CONFIDENCE if least is None else least


def is_sure(solution: Solution, least: float) -> bool:
    """An equation that comes with a reason is only a guess. A solver that gives no confidence is taken at its word."""
    return not least or (not solution.reason and (solution.confidence is None or solution.confidence >= least))


def _worked_out(answer: Answer, equation: str, asked: str | None = None) -> Answer:
    try:
        values, working = solve_equation(equation), tuple(steps(equation))
    except EquationError as error:
        return replace(answer, confidence=0.0, used=(), reason=f"no plausible reading: {error}")
    value = values.get(asked or "x", next(iter(values.values())))
    return replace(answer, equation=equation, answer=value, steps=working, answers=values if len(values) > 1 else {})


def _on_the_clock(answer: Answer, plain: str, language: str) -> Answer:
    """With its times written as times. "At 4 o'clock" states one as a plain number."""
    if answer.answer is None or answer.equation is None:
        return answer
    times, clock = answer.times, None
    if asks_for("clock", plain, language):
        hours = [one.value for one in answer.quantities if one.kind != "article" and one.value <= 24]
        times = times or hours[:1]
        if any(one.kind == "time" or one.unit in ("hour", "minute") for one in answer.quantities) and times:
            clock = time_of_day(answer.answer, times)
    if not (clock or answer.times) or not (working := timed_steps(answer.equation, times)):
        return replace(answer, clock=clock)
    if clock and not working[-1].endswith(f" {clock}"):  # past noon or midnight
        working[-1] += f" → {clock}"
    return replace(answer, clock=clock, steps=tuple(working))


def _screen(text: str, language: str, strict: bool) -> Answer:
    """The problem's quantities, with its answer if it needs no model, or a reason if it isn't worth a model's time."""
    plain = normalise(text)
    answer = Answer(text, quantities=tuple(find_quantities(plain, language)), language=language)
    if strict and (doubt := ambiguity(plain, language)):
        return replace(answer, reason=f"ambiguous number: {doubt}")
    unlabelled = strip_label(plain, language)
    if found := bare_sum(unlabelled, language) or place_value(unlabelled, language):
        return _worked_out(replace(answer, confidence=1.0, used=tuple(range(len(answer.quantities)))), *found)
    if strict and wants_no_number(plain, language):
        return replace(answer, reason="not a number: the question asks who, which, or yes or no")
    asks = find_question(plain, language) or gives_an_order(plain, language)
    if strict and not asks and get_language(language).has_table:
        return replace(answer, reason="no question: the text asks for nothing")
    return answer


def _objection(plain: str, language: str, equation: str) -> str | None:
    """Why no answer can be right, however sure the solver is."""
    if matter := untold_matter(plain, language):
        return f"unrelated question: the story says nothing of {matter}"
    if (value := answer_of(equation)) is not None and is_negative_count(plain, language, value):
        return "negative count: more is taken away than there is"
    return None


def _finish(answer: Answer, solution: Solution, least: float) -> Answer:
    if not answer.quantities and least and solution.equation is None:
        return replace(answer, reason="too few quantities: found none")
    if solution.equation is None and not least and answer.quantities:
        # A guess was asked for and the solver has none, as with a lone number: the largest number is all there is.
        at = max(range(len(answer.quantities)), key=lambda at: answer.quantities[at].value)
        solution = Solution(f"x = {render(Number(answer.quantities[at].value))}", 0.0, used=(at,))
    if solution.equation is None:
        return replace(answer, reason=solution.reason or "no plausible reading: the solver gave no equation")
    answer = replace(answer, confidence=solution.confidence, runners_up=solution.runners_up)
    plain, language = normalise(answer.text), answer.language or ""
    if least and (objection := _objection(plain, language, solution.equation)):
        return replace(
            answer, confidence=0.0, reason=objection, guess=solution.equation, runners_up=((solution.equation, 0.0),)
        )
    if not is_sure(solution, least):
        reason = solution.reason or f"no plausible reading: the best has under a {100 * least:g}% chance"
        readings = ((solution.equation, solution.confidence or 0.0), *solution.runners_up)
        return replace(answer, reason=reason, guess=solution.equation, runners_up=readings)
    return _on_the_clock(_worked_out(replace(answer, used=solution.used), solution.equation), plain, language)


def _ask(
    answers: list[Answer], model: str | Path | None, notify: Notify, least: float | None, **options: Any
) -> list[Answer]:
    """Give each language's model the problems that are still open."""
    waiting: dict[str, list[int]] = {}
    for index, answer in enumerate(answers):
        if answer.reason is None and answer.equation is None and answer.language:
            waiting.setdefault(answer.language, []).append(index)
    for language, indices in waiting.items():
        chosen = best_model(language, model, notify, **options)
        for caveat in filter(None, [get_language(language).lacks, *chosen.caveats(language)]):
            notify(caveat)
        solutions = chosen.solve([Problem(str(index), answers[index].text, language) for index in indices])
        threshold = getattr(chosen.solver, "threshold", MIN_CONFIDENCE) if least is None else least
        for index, solution in zip(indices, solutions, strict=True):
            answers[index] = _finish(replace(answers[index], model=chosen.name), solution, threshold)
    return answers


def _ask_again(
    answers: list[Answer], model: str | Path, notify: Notify, least: float | None, **options: Any
) -> list[Answer]:
    """Give the fallback what was declined. Where it has no answer either, the first solver's reason and guess stand."""
    declined = [index for index, answer in enumerate(answers) if answer.reason and answer.model]
    fresh = [Answer(a.text, quantities=a.quantities, language=a.language) for a in (answers[at] for at in declined)]
    for index, second in zip(declined, _ask(fresh, model, notify, least, **options), strict=True):
        first = answers[index]
        neither = replace(first, reason=f"{first.reason}; the fallback has no answer either: {second.reason}")
        answers[index] = neither if second.reason else replace(second, fallback_for=first.reason)
    return answers


def _check(text: str, language: str) -> None:
    if not text.strip():
        raise InputError("the problem is empty; give its text")
    check_problem(text, language)


def _questions(problem: Problem, strict: bool) -> dict[str, Answer]:
    """Each part as a problem of its own, by its label. A problem with no parts has the one label ""."""
    try:
        _check(problem.text, problem.language)
    except InputError as error:
        return {"": Answer(problem.text, reason=str(error), language=problem.language)}
    parts = split_parts(normalise(problem.text), problem.language) or {"": problem.text}
    return {label: _screen(text, problem.language, strict) for label, text in parts.items()}


def _joined(problem: Problem, parts: dict[str, Answer]) -> Answer:
    if len(parts) == 1:
        return replace(next(iter(parts.values())), text=problem.text)
    return Answer(
        problem.text,
        reason=f"several parts: each of {', '.join(parts)} has its own answer",
        quantities=tuple(find_quantities(normalise(problem.text), problem.language)),
        model=next((part.model for part in parts.values() if part.model), None),
        language=problem.language,
        answers={label: part.answer for label, part in parts.items()},
        parts=parts,
    )


def solve_all(
    problems: Sequence[Problem],
    model: str | Path | None = None,
    notify: Notify = warnings.warn,
    min_confidence: float | None = None,
    fallback: str | Path | None = None,
    **options: Any,
) -> list[Answer]:
    """An answer a problem, in order. An empty or outsize problem gets a reason, and doesn't stop the rest."""
    least = None if min_confidence is None else checked_confidence(min_confidence)
    asked = [_questions(problem, least != 0) for problem in problems]
    questions = [part for parts in asked for part in parts.values()]
    if fallback:
        check_name(fallback)  # a misspelt one shows even when nothing is declined
        first = _ask(questions, model, notify, least, **options | {"settings": None})
        found = iter(_ask_again(first, fallback, notify, least, **options))
    else:
        found = iter(_ask(questions, model, notify, least, **options))
    return [_joined(p, {label: next(found) for label in parts}) for p, parts in zip(problems, asked, strict=True)]


def solve(
    text: str,
    language: str | None = None,
    model: str | Path | None = None,
    notify: Notify = warnings.warn,
    min_confidence: float | None = None,
    fallback: str | Path | None = None,
    **options: Any,
) -> Answer:
    """Solve one problem. `model` and `options` are those of `best_model`, and `notify` gets any warnings.

    A reading under `min_confidence` is only a guess. By default the model sets it, and 0 always answers.
    What `model` declines goes to `fallback`, such as `openai:NAME`, and any `settings` are then that one's.
    """
    code = get_language(language).code if language else detect_language(text)
    _check(text, code)
    return solve_all([Problem("1", text, code)], model, notify, min_confidence, fallback, **options)[0]
