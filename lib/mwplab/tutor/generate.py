"""Problems that begin with a tutor's words: told by a story frame, or drafted by a model and then checked."""

import math
import random
import warnings
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

import regex

from mwplab.checks.story import Story
from mwplab.checks.suitability import unsuitable
from mwplab.checks.validity import NAMES, check
from mwplab.corpora.problem import Problem
from mwplab.equations.equivalence import equivalent
from mwplab.equations.parse import expression_of
from mwplab.equations.solve import answer_of
from mwplab.generators.base import Draft, Prompt
from mwplab.generators.registry import HUB, LLM, RECIPES, generator_recipe, make_generator
from mwplab.generators.stories import suitable_stories
from mwplab.languages.detect import detect_language
from mwplab.languages.language import get_language
from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError
from mwplab.solvers.base import Solution, Solver
from mwplab.solvers.models import Notify, best_model
from mwplab.solvers.registry import make_solver
from mwplab.stories.openings.vocabulary import LANGUAGES
from mwplab.text.limits import check_problem
from mwplab.tutor.drafters import Drafter, edit_drafter, fitted_drafter, trained_drafter
from mwplab.tutor.library import Library, load_library
from mwplab.tutor.numbers import redraw
from mwplab.tutor.precedent import misfit

_DRAFTS, _MOST_DRAFTS = 10, 60
_PATIENCE = 1  # edit's drafts get worse down its list, and those after a few failures seldom suit the opening
_CONFIDENCE = 0.8
_NEAR_COPY = 2  # words that only one of two problems has
_WORD, _NUMBER = regex.compile(r"\p{Han}|[\p{L}\p{M}]+"), regex.compile(r"[\d.() ]+")
_TRAILING_OFF = regex.compile(r"\s*(?:\.{2,}|…|_+)$")
_HUB_NAME = regex.compile(r"[\w-][\w.-]*/[\w.-]+")
_ADVICE = 'try a plain statement, as in "Asha has 12 mangoes", or let an LLM write it with --model openai:NAME'


@dataclass(frozen=True)
class Candidate:
    text: str
    equation: str | None
    stage: str  # "kept", or what stopped it: unsuitable, equation, numbers, checks, wording, solver or repeat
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

    def as_json(self) -> dict[str, Any]:
        answer = self.answer
        number = None if answer is None else int(answer) if answer.denominator == 1 else float(answer)
        steps = [f"{found}: {working}" for found, working in self.steps]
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


def _generation(opening: str, language: str, candidates: list[Candidate], count: int) -> Generation:
    kept = sum(candidate.kept for candidate in candidates)
    found = f"only {kept} of the {count} that you asked for" if kept else "no problem"
    cause = (
        f"passed the checks, from {len(candidates)} drafts" if kept < len(candidates) else "could follow these words"
    )
    return Generation(opening, language, candidates, None if kept == count else f"{found} {cause}; {_ADVICE}")


def _unless_repeated(candidate: Candidate, earlier: list[Candidate]) -> Candidate:
    """Two problems must differ in more than their numbers, a name or a spelling."""

    def words(text: str) -> set[str]:
        return set(_WORD.findall(text.lower()))

    for other in (other for other in earlier if other.kept and candidate.kept):
        same_sum = _NUMBER.sub("", candidate.equation or "") == _NUMBER.sub("", other.equation or "")
        if same_sum and len(words(candidate.text) ^ words(other.text)) <= _NEAR_COPY:
            return replace(candidate, stage="repeat", reason="it is an earlier problem with other numbers or names")
    return candidate


def _refusal(draft: Draft, opening: str, language: str) -> Candidate | None:
    if not draft.text.startswith(opening):
        return Candidate(draft.text, draft.equation, "wording", "it changed your opening")
    if reason := unsuitable(draft.text, language):
        return Candidate(draft.text, draft.equation, "unsuitable", reason)
    return None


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
        for draft in self._drafter(Prompt(opening, self.language), min(_DRAFTS + count, _MOST_DRAFTS), seed):
            candidate = _refusal(draft, opening, self.language) or self._judged(draft, opening, seed)
            candidates.append(_unless_repeated(candidate, candidates))
            # A corpus has runs of near-copies, so drafts that fail in the same way count as one.
            kept, failures = sum(c.kept for c in candidates), len({c.reason for c in candidates if not c.kept})
            if kept == count or kept + failures >= count + self._patience:
                break
        return _generation(opening, self.language, candidates, count)

    def _judged(self, draft: Draft, opening: str, seed: int) -> Candidate:
        text, equation = draft.text, draft.equation
        if equation is None or expression_of(equation) is None:
            return Candidate(text, equation, "equation", "the generator has no arithmetic equation for it")
        new = redraw({self.language: text}, equation, random.Random(f"{seed} {text}"), keep=len(opening))
        if new is None:
            return Candidate(text, equation, "numbers", "no numbers were found that give it a positive, exact answer")
        text = new.texts[self.language]
        return Candidate(text, new.equation, *self._verdict(text, new.equation, opening))

    def _verdict(self, text: str, equation: str, opening: str) -> tuple[str, str]:
        if faults := check(text, self.language, equation, opening, self._lexicon):
            return "checks", f"{NAMES[faults[0].kind]}: {faults[0].message}"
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


@dataclass(frozen=True)
class _FreeWriter:
    """For an LLM or a plug-in, whose wording is its own. The solver sees a draft's text alone."""

    language: str
    solver: Solver
    drafter: Drafter

    def write(self, opening: str, count: int, seed: int) -> Generation:
        drafts = list(self.drafter(Prompt(opening, self.language), min(2 * count, _MOST_DRAFTS), seed))
        refusals = {draft: _refusal(draft, opening, self.language) for draft in drafts}
        unsolved = [draft for draft, refusal in refusals.items() if not refusal]
        solutions = self.solver.solve([Problem("draft", draft.text, self.language) for draft in unsolved])
        solved = dict(zip(unsolved, solutions, strict=True))
        candidates: list[Candidate] = []
        for draft, refusal in refusals.items():
            if sum(candidate.kept for candidate in candidates) < count:
                candidates.append(_unless_repeated(refusal or self._judged(draft, solved[draft]), candidates))
        return _generation(opening, self.language, candidates, count)

    def _judged(self, draft: Draft, solution: Solution) -> Candidate:
        """A draft with no key of its own takes the solver's, if the solver says that it is sure."""
        equation = draft.equation or (solution.equation if (solution.confidence or 0) >= _CONFIDENCE else None)
        if (answer := answer_of(equation)) is None or answer <= 0:
            return Candidate(draft.text, equation, "equation", "it has no equation with a positive answer")
        if faults := check(draft.text, self.language, equation):
            return Candidate(draft.text, equation, "checks", f"{NAMES[faults[0].kind]}: {faults[0].message}")
        if answer_of(solution.equation) != answer:
            return Candidate(draft.text, equation, "solver", f"solved again, it gives {solution.equation or 'nothing'}")
        return Candidate(draft.text, equation, "kept", "it passes the checks, and a second solving agrees")


def _checked(opening: str, language: str, count: int) -> str:
    if count < 1:
        raise InputError(f"the count must be 1 or more, not {count}")
    check_problem(opening, language)
    if not any(map(str.isalpha, opening)):
        raise InputError('the opening has no words; give the first few of a problem, such as "Asha has 12 mangoes"')
    return _TRAILING_OFF.sub("", normalise(opening))


@lru_cache(maxsize=4)
def _writer(language: str, sample: bool | None, model: str, mwp2eq: str | None, notify: Notify) -> Writer | _FreeWriter:
    folder = Path(model).expanduser()
    if (folder / "generator.json").is_file():
        library = load_library(language, sample, notify)
        drafter = trained_drafter(model, mwp2eq, language, edit_drafter(library))
        return Writer(library, best_model(language, notify=notify).solver, drafter)
    if (folder / "config.json").is_file() or (_HUB_NAME.fullmatch(model) and not folder.parent.exists()):
        model = f"llm:{folder}"
    recipe = generator_recipe(model)
    if recipe is LLM:
        return _FreeWriter(language, make_solver(model, device="auto"), make_generator(model, device="auto").candidates)
    if recipe is HUB or (model in RECIPES and model != "edit"):
        raise InputError(f"there is no trained generator in {model}; use edit, or a folder under runs/PROFILE/models")
    library, solver = load_library(language, sample, notify), best_model(language, notify=notify).solver
    return Writer(library, solver) if model == "edit" else _FreeWriter(language, solver, fitted_drafter(model, library))


def generate(
    opening: str,
    language: str | None = None,
    count: int = 5,
    seed: int = 0,
    model: str | Path | None = None,
    mwp2eq: str | Path | None = None,
    sample: bool | None = None,
    notify: Notify = warnings.warn,
) -> Generation:
    """Up to `count` different problems that begin with the opening. The same seed gives the same problems.

    `model` is `stories` (the default in Hindi and English), `edit` (in other languages), an LLM, a plug-in or a trained
    generator's folder. The last may borrow the mwp2eq of the constrained generator in the folder `mwp2eq`.
    With `sample=None`, the bundled sample stands in for missing corpora, and `notify` is told.
    """
    code = get_language(language).code if language else detect_language(opening)
    opening, model = _checked(opening, code, count), str(model or ("stories" if code in LANGUAGES else "edit"))
    if mwp2eq and not Path(model).expanduser().is_dir():
        raise InputError(f"{model} carries its own equations; leave out --mwp2eq, or name a trained --model")
    if opening.endswith(("?", "？", "؟")):
        return Generation(opening, code, [], "this is a whole problem; leave out its question, or give it to `solve`")
    if reason := unsuitable(opening, code):
        return Generation(opening, code, [], f"no problem was written, since {reason}; try another subject")
    if model != "stories":
        return _writer(code, sample, model, str(mwp2eq) if mwp2eq else None, notify).write(opening, count, seed)
    if code not in LANGUAGES:
        raise InputError(f"there are no stories in {get_language(code).name}; leave out --model, or name an LLM")
    told = [
        Candidate(new.text, new.story.equation, "kept", "a story frame suits it", new.told.steps, new.told.answer)
        for new in islice(suitable_stories(opening, code, seed), count)
    ]
    return _generation(opening, code, told, count)
