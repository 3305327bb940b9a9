"""A problem's key and worked solution, as a pupil writes them."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

import regex

from mwplab.equations.solve import same_answer, solve
from mwplab.equations.steps import steps as algebra_steps
from mwplab.equations.tree import ROUNDINGS, Expression, Number, Operation, Symbol, evaluate, render
from mwplab.stories.telling import tell
from mwplab.stories.working import in_fractions
from mwplab.text.quantities import format_number
from mwplab.tutor.phrases import headings
from mwplab.tutor.sheet import Item

_SIGNS = {" * ": " × ", " / ": " ÷ ", " - ": " − ", " % ": " mod "}
_OPERATIONS = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide"}


@dataclass(frozen=True)
class Working:
    key: str  # one line, such as "12 × 4 = 48"
    answer: str
    steps: tuple[tuple[str, str], ...] = ()  # each in words, which may be empty, and then as a sum


def _school(line: str) -> str:
    return regex.sub(" [-*/%] ", lambda sign: _SIGNS[sign[0]], line)


def _number(value: Fraction, item: Item, language: str) -> str:
    """A problem that has fractions and no decimals is worked in fractions."""
    has_fractions = item.fractions or regex.search(r"\d/\d", item.written_answer or "")
    decimal = format_number(value, language)
    if "/" not in decimal and (not has_fractions or any("." in quantity.text for quantity in item.quantities)):
        return decimal
    whole, part = divmod(value, 1)
    return f"{whole} {part}" if whole > 0 and part else str(value)


def _sum(expression: Expression, item: Item, language: str) -> str:
    def spelt(node: Expression) -> Expression:
        if isinstance(node, Operation):
            return Operation(node.operator, spelt(node.left), spelt(node.right))
        value = evaluate(node)
        return node if value <= 0 else Symbol(_number(value, item, language))

    return _school(render(spelt(expression)))


def _steps(node: Expression, item: Item, language: str) -> Iterator[tuple[str, str]]:
    if isinstance(node, Operation):
        yield from _steps(node.left, item, language)
        yield from _steps(node.right, item, language)
        operator = "/" if node.operator in ROUNDINGS else node.operator
        step = Operation(operator, Number(evaluate(node.left)), Number(evaluate(node.right)))
        results = [_number(value, item, language) for value in dict.fromkeys([evaluate(step), evaluate(node)])]
        words = headings(language).get(_OPERATIONS.get(operator, ""), "")
        written = _sum(step, item, language)
        if item.fractions and "/" in written + results[0]:
            written = in_fractions(evaluate(node.left), operator, evaluate(node.right), written, results[0])
        yield words, f"{written} = {' ⇒ '.join(results)}"


def working(item: Item, language: str) -> Working:
    equation, expression = item.equation or "", item.expression
    if item.story or item.steps:
        told = tell(item.story, language) if item.story else None
        steps, answer = (told.steps, told.answer) if told else (item.steps, item.written_answer or "")
        last = steps[-1][1]
        if len(steps) == 1 and answer in last:
            return Working(last, answer, steps)
        if expression and last.endswith(f"= {answer}") and not regex.search(r"[%:]|lcm|gcd", equation + answer):
            return Working(f"{_sum(expression, item, language)} = {answer}", answer, steps)
        return Working(answer, answer, steps)  # one line would show a remainder, a ratio, a time or an LCM badly
    if not equation:
        return Working(item.written_answer or "", item.written_answer or "")
    values = solve(equation)
    found = [(f"{name} = " if len(values) > 1 else "") + _number(values[name], item, language) for name in values]
    answer = item.written_answer or "; ".join(found)
    if expression is None or ":" in equation:  # a clock time would be worked as a number of hours
        steps = () if expression else tuple(("", _school(line)) for line in algebra_steps(equation))
        return Working(f"{_school(equation)}  ⇒  {answer}", answer, steps)
    key = (
        f"{_sum(expression, item, language)} {'=' if same_answer(evaluate(expression), item.answer) else '≈'} {answer}"
    )
    return Working(key, answer, tuple(_steps(expression, item, language)))
