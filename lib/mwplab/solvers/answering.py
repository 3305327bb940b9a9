"""Solve a user's word problem, or say why not. `mwplab solve` and the notebooks call this."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from mwplab.corpora.problem import Problem
from mwplab.equations.parse import expression_of
from mwplab.equations.tree import EquationError, evaluate
from mwplab.languages.language import detect_language, get_language
from mwplab.runtime.errors import InputError
from mwplab.solvers.base import Solution
from mwplab.solvers.models import Notify, best_model, load_model
from mwplab.solvers.ranking.candidates import find_operands
from mwplab.text.limits import check_problem
from mwplab.text.quantities import Quantity
from mwplab.text.questions import find_question

MIN_CONFIDENCE = 0.1
_KINDS = ("linear", "encoder")


def _value(equation: str | None) -> Fraction | None:
    """A solver writes plain arithmetic, so there is nothing to solve for."""
    try:
        return None if (expression := expression_of(equation)) is None else evaluate(expression)
    except EquationError:
        return None


def _number(value: Fraction | None) -> int | float | None:
    return None if value is None else int(value) if value.denominator == 1 else float(value)


@dataclass(frozen=True)
class Answer:
    """With no answer, `equation` and `answer` are None and `reason` says why."""

    text: str
    equation: str | None = None
    answer: Fraction | None = None
    confidence: float = 0.0  # the calibrated chance that the best reading is right
    reason: str | None = None
    quantities: tuple[Quantity, ...] = ()  # those stated; their spans refer to the normalised text
    used: tuple[int | str, ...] = ()  # an operand each: its position in `quantities`, or "implicit"
    runners_up: tuple[tuple[str, float], ...] = ()  # equations with other answers, and their probabilities
    model: str | None = None
    language: str | None = None

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {
            "answer": _number(self.answer),
            "confidence": round(self.confidence, 4),
            "quantities": [{"text": q.text, "value": _number(q.value), "unit": q.unit} for q in self.quantities],
            "used": list(self.used),
            "runners_up": [
                {"equation": equation, "answer": _number(_value(equation)), "probability": round(chance, 4)}
                for equation, chance in self.runners_up
            ],
        }


def _screen(text: str, language: str) -> Answer:
    """The problem's quantities, with a reason if it isn't worth a model's time."""
    if not text.strip():
        raise InputError("the problem is empty; give its text")
    check_problem(text, language)
    operands, reason = find_operands(text, language), None
    if find_question(operands.text, language) is None and get_language(language).has_table:
        reason = "no question: the text asks for nothing"
    elif len(operands) < 2 or not operands.stated:
        reason = f"too few quantities: found {operands.stated}, and an equation needs two"
    return Answer(text, reason=reason, quantities=operands.quantities[: operands.stated], language=language)


def _finish(answer: Answer, solution: Solution) -> Answer:
    value, confidence = _value(solution.equation), solution.confidence or 0.0
    if solution.equation is None or value is None:
        return replace(answer, reason=solution.reason or "no plausible reading: the best equation has no value")
    answer = replace(answer, confidence=confidence, runners_up=solution.runners_up)
    if confidence < MIN_CONFIDENCE:
        reason = f"no plausible reading: the best has under a {MIN_CONFIDENCE:.0%} chance"
        return replace(answer, reason=reason, runners_up=((solution.equation, confidence), *solution.runners_up))
    return replace(answer, equation=solution.equation, answer=value, used=solution.used)


def _answer_all(answers: list[Answer], model: str | Path | None, notify: Notify) -> list[Answer]:
    waiting: dict[str, list[int]] = {}
    for index, answer in enumerate(answers):
        if answer.reason is None and answer.language:
            waiting.setdefault(answer.language, []).append(index)
    named = load_model(Path(model).expanduser()) if model and model not in _KINDS else None
    for language, indices in waiting.items():
        chosen = named or best_model(language, str(model) if model else None, notify)
        for caveat in filter(None, [get_language(language).lacks, *chosen.caveats(language)]):
            notify(caveat)
        solutions = chosen.solver.solve([Problem(str(index), answers[index].text, language) for index in indices])
        for index, solution in zip(indices, solutions, strict=True):
            answers[index] = _finish(replace(answers[index], model=chosen.name), solution)
    return answers


def solve(
    text: str, language: str | None = None, model: str | Path | None = None, notify: Notify = warnings.warn
) -> Answer:
    """Solve one problem. `model` is `linear`, `encoder` or a saved folder, and `notify` gets any warnings."""
    code = get_language(language).code if language else detect_language(text)
    return _answer_all([_screen(text, code)], model, notify)[0]


def solve_all(
    problems: Sequence[Problem], model: str | Path | None = None, notify: Notify = warnings.warn
) -> list[Answer]:
    """An answer a problem, in order. An empty or outsize problem gets a reason, and doesn't stop the rest."""
    answers = []
    for problem in problems:
        try:
            answers.append(_screen(problem.text, problem.language))
        except InputError as error:
            answers.append(Answer(problem.text, reason=str(error), language=problem.language))
    return _answer_all(answers, model, notify)
