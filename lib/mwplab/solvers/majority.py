"""`majority`: the commonest equation template, filled with the problem's numbers. It reads none of the words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from mwplab.corpora.problem import Problem
from mwplab.equations.parse import Equation, arithmetic, parse
from mwplab.equations.tree import EquationError, Expression, Number, Operation, Symbol, render
from mwplab.runtime.errors import InputError
from mwplab.solvers.base import Solution
from mwplab.solvers.ranking.candidates import make_example
from mwplab.text.quantities import find_quantities


@dataclass(frozen=True)
class Template:
    text: str  # such as "x = {0} - {1}", where a slot is a position among the problem's numbers
    needs: int  # how many numbers a problem must have


def stated_values(problem: Problem) -> list[Fraction]:
    """Words such as "a" are left out: they would shift the later numbers' positions."""
    return [q.value for q in find_quantities(problem.text, problem.language) if q.kind != "article"]


def _equations(problem: Problem) -> list[Equation]:
    """The problem's own equations, or else the shortest expression that gives its answer."""
    try:
        equations = parse(problem.equation or "")
    except EquationError:
        example = make_example(problem)
        return [(Symbol("x"), example.gold.expression(0, example.operands)[0])] if example else []
    return [(Symbol("x"), worked)] if (worked := arithmetic(equations)) else equations


def template_of(problem: Problem) -> Template | None:
    """A number that the text doesn't state stays in the template as a constant."""
    values, used = stated_values(problem), list[int]()

    def with_slots(node: Expression) -> Expression:
        if isinstance(node, Operation):
            return Operation(node.operator, with_slots(node.left), with_slots(node.right))
        if isinstance(node, Symbol) or node.literal or node.value not in values:
            return node
        places = [place for place, value in enumerate(values) if value == node.value]
        used.append(min(places, key=used.count))
        return Symbol(f"{{{used[-1]}}}")

    text = ", ".join(f"{render(with_slots(left))} = {render(with_slots(right))}" for left, right in _equations(problem))
    return Template(text, max(used) + 1) if used else None


def fill(template: Template | None, values: Sequence[Fraction]) -> Solution:
    if template is None:
        return Solution(None, reason=f"too few quantities: found {len(values)}, and every template needs more")
    return Solution(template.text.format(*(render(Number(value)) for value in values)))


class MajoritySolver:
    def __init__(self, settings: object = None, seed: int = 0, device: str = "cpu") -> None:
        self.templates: dict[Problem, Template] = {}

    def fit(self, train: Sequence[Problem], validation: Sequence[Problem], workdir: Path) -> dict[str, object]:
        self.templates = {problem: found for problem in [*train, *validation] if (found := template_of(problem))}
        if not self.templates:
            raise InputError("no problem can be learnt from: each needs a number, and an equation or an answer")
        return {"examples": len(self.templates), "templates": len(set(self.templates.values()))}

    def solve(self, problems: Sequence[Problem]) -> list[Solution]:
        """Templates that need more numbers than a problem has are passed over."""
        ranked = [template for template, _ in Counter(self.templates.values()).most_common()]
        return [
            fill(next((template for template in ranked if template.needs <= len(values)), None), values)
            for values in map(stated_values, problems)
        ]
