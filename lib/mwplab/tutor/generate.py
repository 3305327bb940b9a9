"""Checked generation: many drafts for an opening, of which only those that survive every test are returned."""

import math
import random
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Any

import regex

from mwplab.checks.story import Story
from mwplab.checks.validity import check
from mwplab.corpora.openings import opening_of
from mwplab.corpora.problem import Problem
from mwplab.equations.equivalence import equivalent
from mwplab.equations.parse import expression_of
from mwplab.equations.solve import answer_of
from mwplab.generators.base import Draft, Example, Prompt
from mwplab.generators.retrieval.edit import EditGenerator
from mwplab.languages.detect import detect_language
from mwplab.languages.language import get_language
from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError
from mwplab.solvers.base import Solver
from mwplab.solvers.models import Notify, best_model
from mwplab.text.limits import check_problem
from mwplab.tutor.fit import misfit
from mwplab.tutor.library import Library, load_library
from mwplab.tutor.numbers import redraw

_DRAFTS, _MOST_DRAFTS = 10, 60
_PATIENCE = 1  # edit's drafts get worse down its list, and those after a few failures seldom suit the opening
_CONFIDENCE = 0.8
_NOT_WORDS = regex.compile(r"[\d\s\p{P}]+")

Drafter = Callable[[Prompt, int, int], Iterable[Draft]]  # as a generator's `candidates`


@dataclass(frozen=True)
class Candidate:
    text: str
    equation: str | None
    stage: str  # "kept", or what stopped it: equation, numbers, checks, wording, solver or repeat
    reason: str  # why it was kept or refused

    @property
    def kept(self) -> bool:
        return self.stage == "kept"

    @property
    def answer(self) -> Fraction | None:
        return answer_of(self.equation)

    def as_json(self) -> dict[str, Any]:
        answer = self.answer
        number = None if answer is None else int(answer) if answer.denominator == 1 else float(answer)
        return {"text": self.text, "equation": self.equation, "answer": number}


@dataclass(frozen=True)
class Generation:
    opening: str
    language: str
    candidates: list[Candidate]  # every draft that was tried, the likeliest first
    note: str | None  # when there are fewer problems than were asked for

    @property
    def problems(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.kept]


class Writer:
    """Checked generation from a given library and solver. It drafts with `edit` unless given another drafter."""

    def __init__(self, library: Library, solver: Solver, drafter: Drafter | None = None) -> None:
        if not library.problems:
            raise InputError(
                "no problem with an arithmetic equation passes the checks, so there is nothing to build on"
            )
        self.language = library.problems[0].language
        self._lexicon, self._usage, self._solver = library.lexicon, library.usage, solver
        self._drafter = drafter or edit_drafter(library)
        self._patience = math.inf if drafter else _PATIENCE

    def write(self, opening: str, count: int = 5, seed: int = 0) -> Generation:
        opening = _checked(opening, self.language, count)
        candidates: list[Candidate] = []
        stories: set[str] = set()
        for draft in self._drafter(Prompt(opening, self.language), min(_DRAFTS + count, _MOST_DRAFTS), seed):
            candidate = self._judged(draft, opening, seed)
            story = _NOT_WORDS.sub("", candidate.text.lower())
            if candidate.kept and story in stories:
                candidate = replace(candidate, stage="repeat", reason="it is an earlier problem with other numbers")
            elif candidate.kept:
                stories.add(story)
            candidates.append(candidate)
            if len(stories) == count:
                return Generation(opening, self.language, candidates, None)
            # A corpus has runs of near-copies, so drafts that fail in the same way count as one.
            if len(stories) + len({c.reason for c in candidates if not c.kept}) >= count + self._patience:
                break
        found = f"only {len(stories)} of the {count} that you asked for" if stories else "no problem"
        note = f"{found} passed the checks, from {len(candidates)} drafts; try a shorter or plainer opening"
        return Generation(opening, self.language, candidates, note)

    def _judged(self, draft: Draft, opening: str, seed: int) -> Candidate:
        text, equation = draft.text, draft.equation
        if not text.startswith(opening):
            return Candidate(text, equation, "wording", "it changed your opening")
        if equation is None or expression_of(equation) is None:
            return Candidate(text, equation, "equation", "the generator has no arithmetic equation for it")
        new = redraw({self.language: text}, equation, random.Random(f"{seed} {text}"), keep=len(opening))
        if new is None:
            return Candidate(text, equation, "numbers", "no numbers were found that give it a positive, exact answer")
        text = new.texts[self.language]
        return Candidate(text, new.equation, *self._verdict(text, new.equation, opening))

    def _verdict(self, text: str, equation: str, opening: str) -> tuple[str, str]:
        if faults := check(text, self.language, equation, opening, self._lexicon):
            return "checks", f"{faults[0].kind}: {faults[0].message}"
        if reason := misfit(Story(text, self.language), equation, len(opening), self._lexicon, self._usage):
            return "wording", reason
        (solution,) = self._solver.solve([Problem("draft", text, self.language)])
        if solution.equation is None or answer_of(solution.equation) is None:
            return "solver", "the solver finds no equation"
        if not equivalent(solution.equation, equation):
            return "solver", f"the solver reads it as {solution.equation}"
        if (solution.confidence or 0) < _CONFIDENCE:
            return "solver", "the solver is unsure of it"
        return "kept", "it passes the checks, and the solver finds the same equation"


def _checked(opening: str, language: str, count: int) -> str:
    if count < 1:
        raise InputError(f"the count must be 1 or more, not {count}")
    check_problem(opening, language)
    if not any(map(str.isalpha, opening)):
        raise InputError('the opening has no words; give the first few of a problem, such as "Asha has 12 mangoes"')
    return normalise(opening)


def edit_drafter(library: Library) -> Drafter:
    generator = EditGenerator()
    examples = [Example(Prompt(opening_of(p.text, p.language), p.language), p) for p in library.problems]
    generator.fit(examples, [], Path())
    return generator.candidates


@lru_cache(maxsize=4)
def _writer(language: str, sample: bool | None, model: str, mwp2eq: str | None, notify: Notify) -> Writer:
    library = load_library(language, sample, notify)
    drafter = None
    if model != "edit":
        from mwplab.tutor.trained import trained_drafter  # it imports torch

        drafter = trained_drafter(model, mwp2eq, language, edit_drafter(library))
    elif mwp2eq:
        raise InputError("edit carries its own equations; leave out --mwp2eq, or name a trained --model")
    return Writer(library, best_model(language, notify=notify).solver, drafter)


def generate(
    opening: str,
    language: str | None = None,
    count: int = 5,
    seed: int = 0,
    model: str | Path = "edit",
    mwp2eq: str | Path | None = None,
    sample: bool | None = None,
    notify: Notify = warnings.warn,
) -> Generation:
    """Up to `count` different problems that begin with the opening. The same seed gives the same problems.

    `model` is `edit` or a trained generator's folder. One that has no mwp2eq borrows that of the constrained generator
    in the folder `mwp2eq`. With `sample=None`, the bundled sample stands in for missing corpora, and `notify` is told.
    """
    code = get_language(language).code if language else detect_language(opening)
    _checked(opening, code, count)
    return _writer(code, sample, str(model), str(mwp2eq) if mwp2eq else None, notify).write(opening, count, seed)
