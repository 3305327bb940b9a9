"""Problems that begin with a tutor's words: told by a story frame, or drafted by a model and then checked."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice
from pathlib import Path
from typing import Any

import regex

from mwplab.checks.suitability import unsuitable
from mwplab.checks.validity import NAMES, check
from mwplab.corpora.problem import Problem
from mwplab.equations.solve import answer_of
from mwplab.generators.base import Draft, Prompt
from mwplab.generators.stories import suitable_stories
from mwplab.languages.detect import detect_language
from mwplab.languages.language import get_language
from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError
from mwplab.solvers.base import Solution
from mwplab.solvers.models import Notify
from mwplab.stories.filling import LARGEST
from mwplab.stories.openings.words import LANGUAGES, data
from mwplab.text.limits import check_problem
from mwplab.tutor.drafters import Writer, writer

_SPARE_STORIES, _MOST_DRAFTS = 10, 60
_CONFIDENCE = 0.8
_NEAR_COPY = 2  # words that only one of two problems has
_WORD, _NUMBER = regex.compile(r"\p{Han}|[\p{L}\p{M}]+"), regex.compile(r"[\d.() ]+")
_TRAILING_OFF = regex.compile(r"\s*(?:\.{2,}|…+|_+)$")
# The first class that meets each: two steps, × or ÷, a remainder, a fraction, a decimal and a percentage.
_FIRST_CLASS = {
    r"[-+].*[-+]| [*/] ": 2,
    " % ": 3,
    r"\d/\d|[*/] .*[-+*/] |[-+] .*[*/] ": 4,
    r"\d\.\d": 5,
    r"\* \d+ / 100": 6,
}


@dataclass(frozen=True)
class Candidate:
    text: str
    equation: str | None
    stage: str  # "kept", or what stopped it: wording, unsuitable, equation, checks, solver, class or repeat
    reason: str  # why it was kept or refused
    steps: tuple[tuple[str, str], ...] = ()  # what is found, and the working; only a story frame has them
    answer_text: str | None = None  # with its unit

    @property
    def constructed(self) -> bool:
        """Whether the key is right by construction, and not by a solver's say."""
        return bool(self.steps)

    @property
    def kept(self) -> bool:
        return self.stage == "kept"

    @property
    def answer(self) -> Fraction | None:
        return answer_of(self.equation)

    @property
    def first_class(self) -> int:
        """The first class that knows its operations, and numbers as large as its own."""
        equation = self.equation or ""
        largest = max([self.answer or 0, *map(Fraction, regex.findall(r"\d+", equation))])
        by_size = next((grade for grade, most in LARGEST.items() if largest <= most), max(LARGEST))
        return max([by_size, *(grade for sign, grade in _FIRST_CLASS.items() if regex.search(sign, equation))])

    def as_json(self) -> dict[str, Any]:
        answer = self.answer
        number = None if answer is None else int(answer) if answer.denominator == 1 else float(answer)
        steps = [": ".join(filter(None, step)) for step in self.steps]
        return {"text": self.text, "equation": self.equation, "answer": number, "steps": steps}


@dataclass(frozen=True)
class Generation:
    opening: str
    language: str
    candidates: list[Candidate]  # every draft that was tried, the likeliest first
    note: str | None  # when there are fewer problems than were asked for

    @property
    def problems(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.kept]


def _judged(draft: Draft, solution: Solution, prompt: Prompt, model: Writer) -> Candidate:
    """One rule for every model. A draft with no key of its own takes the solver's, if the solver is sure."""
    equation = draft.equation or (solution.equation if (solution.confidence or 0) >= _CONFIDENCE else None)
    answer = answer_of(equation)
    if not draft.text.startswith(prompt.opening):
        return Candidate(draft.text, equation, "wording", "it changed your opening")
    if reason := unsuitable(draft.text, prompt.language):
        return Candidate(draft.text, equation, "unsuitable", reason)
    if answer is None or answer <= 0:
        return Candidate(draft.text, equation, "equation", "it has no equation with a positive answer")
    if faults := check(draft.text, prompt.language, equation, prompt.opening, model.lexicon):
        return Candidate(draft.text, equation, "checks", f"{NAMES[faults[0].kind]}: {faults[0].message}")
    if answer_of(solution.equation) != answer:
        return Candidate(draft.text, equation, "solver", f"solved again, it gives {solution.equation or 'nothing'}")
    return Candidate(draft.text, equation, "kept", "it passes the checks, and a second solving agrees")


def drafted(model: Writer, prompt: Prompt, count: int, seed: int) -> Iterator[Candidate]:
    """The model's drafts, checked. Its solver sees their text alone."""
    earlier: list[tuple[str, set[str]]] = []
    for draft in model.drafter(prompt, min(2 * count, _MOST_DRAFTS), seed):
        (solution,) = model.solver.solve([Problem("draft", draft.text, prompt.language)])
        candidate = _judged(draft, solution, prompt, model)
        shape, words = _NUMBER.sub("", candidate.equation or ""), set(_WORD.findall(draft.text.lower()))
        if candidate.kept and any(shape == known and len(words ^ told) <= _NEAR_COPY for known, told in earlier):
            candidate = replace(
                candidate, stage="repeat", reason="it is an earlier problem with other numbers or names"
            )
        earlier += [(shape, words)] if candidate.kept else []
        yield candidate


def _told(prompt: Prompt, count: int, seed: int, grade: int | None) -> list[Candidate]:
    """For a class, the hardest of a few more than were asked for come first."""
    stories = suitable_stories(prompt.opening, prompt.language, seed, LARGEST[grade] if grade else 10**9)
    told = [
        Candidate(story.text, story.equation, "kept", "a story frame suits it", story.steps, story.answer)
        for story in islice(stories, count + _SPARE_STORIES if grade else count)
    ]
    return sorted(told, key=lambda problem: -problem.first_class) if grade else told


def _note(candidates: list[Candidate], count: int, language: str) -> str | None:
    if (kept := sum(candidate.kept for candidate in candidates)) == count:
        return None
    found = f"only {kept} of the {count} that you asked for" if kept else "no problem"
    if any(candidate.stage == "class" for candidate in candidates):
        return f"{found} could be written for that class; try smaller numbers or a higher class"
    cause = "could follow these words" if kept == len(candidates) else f"passed the checks, of {len(candidates)} drafts"
    example = f'try a plain statement, as in "{data(language)["example"]}", or ' if language in LANGUAGES else ""
    return f"{found} {cause}; {'' if kept else example}let an LLM write with --model openai:NAME"


def generate(
    opening: str,
    language: str | None = None,
    count: int = 5,
    seed: int = 0,
    model: str | Path | None = None,
    mwp2eq: str | Path | None = None,
    sample: bool | None = None,
    notify: Notify = warnings.warn,
    grade: int | None = None,
) -> Generation:
    """Up to `count` different problems that begin with the opening. The same seed gives the same problems.

    `model` is `stories` (the default, in the languages that it knows), `edit`, an LLM, a plug-in or a trained
    generator's folder. The last may borrow the mwp2eq of the constrained generator in the folder `mwp2eq`.
    With `sample=None`, the bundled sample stands in for missing corpora, and `notify` is told.
    """
    code = get_language(language).code if language else detect_language(opening)
    model = str(model or ("stories" if code in LANGUAGES else "edit"))
    check_problem(opening, code)
    if count < 1:
        raise InputError(f"the count must be 1 or more, not {count}")
    if grade is not None and grade not in LARGEST:
        raise InputError(f"there is no class {grade}; use {min(LARGEST)} to {max(LARGEST)}")
    if not any(map(str.isalpha, opening)):
        raise InputError('the opening has no words; give the first few of a problem, such as "Asha has 12 mangoes"')
    if mwp2eq and not Path(model).expanduser().is_dir():
        raise InputError(f"{model} carries its own equations; leave out --mwp2eq, or name a trained --model")
    if model == "stories" and code not in LANGUAGES:
        raise InputError(f"there are no stories in {get_language(code).name}; leave out --model, or name an LLM")
    opening = _TRAILING_OFF.sub("", normalise(opening))
    if opening.endswith(("?", "？", "؟")):
        return Generation(opening, code, [], "this is a whole problem; leave out its question, or give it to `solve`")
    if reason := unsuitable(opening, code):
        return Generation(opening, code, [], f"no problem was written, since {reason}; try another subject")
    prompt, candidates = Prompt(opening, code), list[Candidate]()
    for candidate in (
        _told(prompt, count, seed, grade)
        if model == "stories"
        else drafted(writer(model, code, str(mwp2eq or ""), sample, notify), prompt, count, seed)
    ):
        if grade and candidate.kept and candidate.first_class > grade:
            candidate = replace(candidate, stage="class", reason=f"it is for class {candidate.first_class} and above")
        candidates.append(candidate)
        if sum(candidate.kept for candidate in candidates) == count:
            break
    return Generation(opening, code, candidates, _note(candidates, count, code))
