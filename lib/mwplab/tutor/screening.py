"""Which of a corpus's problems are fit to hand out."""

from collections.abc import Callable, Mapping, Sequence

import regex

from mwplab.checks.lexicon import learn_lexicon
from mwplab.checks.story import Story
from mwplab.checks.validity import check
from mwplab.corpora.audit import audit
from mwplab.corpora.problem import Problem
from mwplab.corpora.splits import fold_split
from mwplab.equations.equivalence import equivalent
from mwplab.equations.parse import expression_of
from mwplab.equations.tree import numbers
from mwplab.solvers.ranking.linear import LinearSolver
from mwplab.solvers.ranking.settings import LinearSettings
from mwplab.text.quantities import find_quantities
from mwplab.tutor.coherence import is_coherent, is_faithful
from mwplab.tutor.drawing import is_plain_sum
from mwplab.tutor.numbers import free_numbers

_FOLDS = 3
_SETTINGS = LinearSettings(epochs=4, beam=0)  # a tutor is waiting, and the pool needs no third operator
_CONFIDENCE = 0.85
_ENOUGH_TO_BE_SURE = 100  # rows; a solver that learns from fewer, as on the sample, need only agree
_NUMERAL = regex.compile(r"\d+")


def screen(problems: Sequence[Problem], groups: Sequence[int], english: Sequence[Problem]) -> dict[str, str | None]:
    """By id, the first screen that each problem fails, or None. `english` holds multiMWP's original lines."""
    verdicts: dict[str, str | None] = dict.fromkeys(problem.id for problem in problems)

    def standing() -> list[Problem]:
        return [problem for problem in problems if verdicts[problem.id] is None]

    def require(screen_name: str, passes: Callable[[Problem], bool]) -> None:
        verdicts.update({problem.id: screen_name for problem in standing() if not passes(problem)})

    faulty = {finding.id for finding in audit(problems)}
    require("audit", lambda problem: problem.id not in faulty)
    require("arithmetic", _is_plain)
    firsts = {_NUMERAL.sub("0", problem.text): problem.id for problem in reversed(standing())}
    require("repeat", lambda problem: firsts[_NUMERAL.sub("0", problem.text)] == problem.id)
    require("fixed numbers", lambda p: bool(free_numbers({p.language: p.text}, p.equation or "")))
    originals = {problem.id: problem for problem in english}
    require("English line", lambda problem: _agrees(problem, originals[problem.id]))
    lexicon = learn_lexicon([problem.text for problem in standing()], problems[0].language)
    require("checks", lambda problem: not check(problem.text, problem.language, problem.equation, lexicon=lexicon))
    solved = _solved_unseen(standing(), {problem.id: group for problem, group in zip(problems, groups, strict=True)})
    needed = _CONFIDENCE if len(problems) >= _ENOUGH_TO_BE_SURE else 0
    require("solver", lambda problem: problem.id in solved and solved[problem.id] >= needed)
    return verdicts


def _is_plain(problem: Problem) -> bool:
    expression, stated = expression_of(problem.equation), find_quantities(problem.text, problem.language)
    # A 1 in the sum can't be redrawn, and is often a slip: "1 coins", or 5 * 2 / 1 for 5 / 2 * 1.
    if expression is None or 1 in numbers(expression) or not is_plain_sum(problem.equation):
        return False
    return all(quantity.value > 0 and quantity.value.denominator == 1 for quantity in stated)


def _agrees(problem: Problem, original: Problem) -> bool:
    english = Story(original.text, "en")
    if not is_coherent(english, original.equation or ""):
        return False
    if problem.language == "en":
        return True
    faithful = is_faithful(Story(problem.text, problem.language), english)
    return faithful and not check(original.text, "en", original.equation)


def _solved_unseen(problems: Sequence[Problem], groups: Mapping[str, int]) -> dict[str, float]:
    """The solver's confidence where it finds the corpus's equation, having seen neither the row nor its near-copies."""
    confidences = {}
    for fold in range(_FOLDS):
        split = fold_split(problems, fold, _FOLDS, [groups[problem.id] for problem in problems])
        solver = LinearSolver(_SETTINGS)
        solver.fit([*split.train, *split.validation], [])
        for problem, solution in zip(split.test, solver.solve(split.test), strict=True):
            if solution.equation and equivalent(solution.equation, problem.equation or ""):
                confidences[problem.id] = solution.confidence or 0.0
    return confidences
