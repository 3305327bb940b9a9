"""HAWP §3.2.1's annotation: an equation is typed by its quantities' numbers, as `1+2`, and kept in HAWP's JSON."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from mwplab.corpora.problem import Problem
from mwplab.equations.equivalence import equivalent
from mwplab.equations.parse import expression_of, parse
from mwplab.equations.solve import answer_of
from mwplab.equations.tree import Expression, Number, Operation, Symbol, evaluate, numbers, operators, render, walk
from mwplab.languages.normalise import ascii_digits, normalise
from mwplab.metrics.intervals import Estimate, share
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import write_json
from mwplab.text.quantities import Quantity, find_quantities, implied_constants

Row = dict[str, Any]  # an item of HAWP's JSON
_OPERAND = re.compile(r"#\s*(\d+(?:\.\d+)?)|\d+(?:\.\d*)?")
_UNIT_FACTORS = (7, 10, 12, 24, 60, 100, 1000)


def quantities_of(problem: Problem) -> list[Quantity]:
    """What an annotator may refer to, from 1: the stated numbers, and then the constants that words suggest."""
    return find_quantities(problem.text, problem.language) + implied_constants(problem.text, problem.language)


def _in_digits(quantity: Quantity) -> bool:
    return quantity.kind != "constant" and bool(re.search(r"[\d¼-¾]", quantity.text))


def annotation(problem: Problem, typed: str) -> Row:
    """The row for what was typed: `1+2` adds the first two quantities, and `#12` is the number 12 itself.

    As in HAWP, Relevant Indices count the numbers in digits from 0, and anything else is "implicit".
    """
    quantities = quantities_of(problem)

    def operand(match: re.Match[str]) -> str:
        if match[1]:
            return f" {match[1]} "
        if not match[0].isdigit() or len(match[0]) > 3 or not 1 <= int(match[0]) <= len(quantities):
            listed = f"type 1 to {len(quantities)}" if quantities else "none was found"
            raise InputError(
                f"there is no quantity {match[0][:12]}: {listed}, or #{match[0][:12]} for that number itself"
            )
        return f" q{int(match[0])} "

    typed = re.sub("[xX]", "*", re.sub(r"^\s*[xX]\s*=", "", ascii_digits(typed)))
    if re.search(r"[^\d\s#.()+\-*/%×÷−]|[\d)]\s+[\d#]|\d#", typed):
        raise InputError("type the quantities' numbers with + - * / % and brackets between them, such as (1+2)*3")
    [(_, named)] = parse(_OPERAND.sub(operand, typed))
    expression = _filled(named, quantities)
    evaluate(expression)  # refuses a division by zero
    relevant: list[int | str] = []
    for node in walk(named):
        if isinstance(node, Symbol) and _in_digits(quantities[index := int(node.name[1:]) - 1]):
            relevant.append(sum(map(_in_digits, quantities[:index])))
        elif isinstance(node, Symbol) or (isinstance(node, Number) and not node.literal):
            relevant.append("implicit")
    return hawp_row(problem, expression, relevant)


def hawp_row(problem: Problem, expression: Expression | None = None, relevant: list[int | str] | None = None) -> Row:
    """By default, of the problem's own equation. One that is no plain sum stays as it is, with no indices."""
    if expression := expression or expression_of(problem.equation):
        stated = [quantity.value for quantity in quantities_of(problem) if _in_digits(quantity)]
        relevant = _positions(numbers(expression), stated) if relevant is None else relevant
    return {
        "pIndex": int(problem.id) if re.fullmatch(r"0|[1-9][0-9]{0,14}", problem.id) else problem.id,
        "Problem": problem.text,
        "Equation": f"X = {_bracketed(expression)}" if expression else problem.equation or "",
        "Relevant Indices": relevant or [],
        "Number of Operators": len(operators(expression)) if expression else None,
    } | ({} if expression or not problem.answer else {"Answer": problem.answer})


def _positions(used: Sequence[Fraction], stated: Sequence[Fraction]) -> list[int | str]:
    """A number that the text has twice is taken from its first place, and then from its second."""
    found: list[int | str] = []
    for value in used:
        places = [at for at, other in enumerate(stated) if other == value]
        found.append(min(places, key=found.count) if places else "implicit")
    return found


def _filled(expression: Expression, quantities: list[Quantity]) -> Expression:
    if isinstance(expression, Operation):
        return Operation(
            expression.operator, _filled(expression.left, quantities), _filled(expression.right, quantities)
        )
    return Number(quantities[int(expression.name[1:]) - 1].value) if isinstance(expression, Symbol) else expression


def _bracketed(expression: Expression) -> str:
    if isinstance(expression, Operation):
        return f"( {_bracketed(expression.left)} {expression.operator} {_bracketed(expression.right)} )"
    return render(expression)


def saved_rows(path: Path, problems: Sequence[Problem]) -> dict[str, Row]:
    """What has been annotated so far, by id. A file that holds anything else is refused, and so never overwritten."""
    if not path.exists():
        return {}
    texts = {problem.id: problem.text for problem in problems}
    try:
        rows = json.loads(path.read_bytes())
        saved = {str(row["pIndex"]): row for row in rows if row["Equation"]}
        foreign = [name for name, row in saved.items() if normalise(row["Problem"]) != texts.get(name)]
        if not isinstance(rows, list) or len(saved) < len(rows):
            raise ValueError
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise InputError(f"{path} exists and is no file of annotations; name another with --output") from error
    if foreign:
        raise InputError(f"{path} has annotations of other problems (pIndex {foreign[0]}); name another with --output")
    return saved


def save_row(path: Path, problems: Sequence[Problem], row: Row) -> None:
    """Add or replace one row. The file is read again first, in case another terminal has added to it."""
    saved = saved_rows(path, problems) | {str(row["pIndex"]): row}
    write_json(path, [saved[problem.id] for problem in problems if problem.id in saved], indent=2)


@dataclass(frozen=True)
class Disagreement:
    id: str
    first: str
    second: str
    kind: str  # unreadable, same answer, perhaps units, or operands or operators


@dataclass(frozen=True)
class Agreement:
    agreement: Estimate  # percent, over the problems that both annotated
    disagreements: list[Disagreement]
    only_one: int  # problems that only one of them annotated


def _kind(first: str, second: str) -> str | None:
    a, b = answer_of(first), answer_of(second)
    if a is None or b is None:
        return "unreadable"
    if equivalent(first, second):
        return None
    if a == b:
        return "same answer"
    return "perhaps units" if any(a == f * b or b == f * a for f in _UNIT_FACTORS) else "operands or operators"


def compare_annotators(first: Sequence[Problem], second: Sequence[Problem]) -> Agreement:
    """HAWP §3.2.2: two annotators agree on a problem when their equations are equivalent."""
    ours, theirs = ({(p.id, p.text): p.equation for p in problems if p.equation} for problems in (first, second))
    kinds = {key: _kind(equation, theirs[key]) for key, equation in ours.items() if key in theirs}
    if not kinds:
        raise InputError("no problem has an equation in both files under the same id; annotate the same FILE")
    differing = [Disagreement(key[0], ours[key], theirs[key], kind) for key, kind in kinds.items() if kind]
    return Agreement(share(kind is None for kind in kinds.values()), differing, len(ours.keys() ^ theirs.keys()))
