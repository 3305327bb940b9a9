"""Where `generate` gets its drafts and its second solving: an LLM, a saved generator, or one fitted to the corpora."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from mwplab.checks.lexicon import Lexicon
from mwplab.corpora.openings import opening_of
from mwplab.generators.base import Draft, Example, Prompt
from mwplab.generators.registry import HUB, LLM, RECIPES, generator_recipe, load_generator, make_generator
from mwplab.runtime.errors import InputError
from mwplab.solvers.base import Solver
from mwplab.solvers.models import Notify, best_model
from mwplab.solvers.registry import make_solver
from mwplab.tutor.library import Library, load_library
from mwplab.tutor.numbers import redraw

Drafter = Callable[[Prompt, int, int], Iterable[Draft]]  # as a generator's `candidates`

_OVERDRAW = 3  # most drafts of a generator that learnt from a corpus fail
_EQUATIONS = 3


@dataclass(frozen=True)
class Writer:
    drafter: Drafter
    solver: Solver
    lexicon: Lexicon | None = None  # the corpus's words, for the checks


def fitted_drafter(model: str, library: Library) -> Drafter:
    generator = make_generator(model)
    examples = [Example(Prompt(opening_of(p.text, p.language), p.language), p) for p in library.problems]
    generator.fit(examples, [], Path())
    return getattr(generator, "candidates", lambda prompt, count, seed: generator.generate([prompt]))


def renumbered(drafter: Drafter) -> Drafter:
    """For a generator that copies a corpus's numbers, which seldom go with the tutor's."""

    def drafts(prompt: Prompt, count: int, seed: int) -> Iterator[Draft]:
        for draft in drafter(prompt, _OVERDRAW * count, seed):
            draw, texts = random.Random(f"{seed} {draft.text}"), {prompt.language: draft.text}
            if draft.equation and (new := redraw(texts, draft.equation, draw, keep=len(prompt.opening))):
                yield Draft(new.texts[prompt.language], new.equation)

    return drafts


def trained_drafter(model: str, mwp2eq: str, language: str, edit: Drafter) -> Drafter:
    """Each draft gets the equation that mwp2eq reads in it. A generator that needs one is given those of `edit`."""
    generator = load_generator(Path(model).expanduser(), "auto")
    reader = load_generator(Path(mwp2eq).expanduser(), "auto") if mwp2eq else generator
    if getattr(reader, "mwp2eq", None) is None:
        raise InputError(
            f"{mwp2eq or model} has no mwp2eq to supply equations; give --mwp2eq the folder of a constrained generator"
            " in the same language, which notebook 05 saves"
        )

    def drafts(prompt: Prompt, count: int, seed: int) -> list[Draft]:
        prompts = [prompt]
        if generator.needs_equation:
            equations = dict.fromkeys(draft.equation for draft in edit(prompt, count, seed) if draft.equation)
            prompts = [replace(prompt, equation=equation) for equation in list(equations)[:_EQUATIONS]]
        written = (generator.candidates(each, count // len(prompts), seed) for each in prompts)
        texts = list(dict.fromkeys(draft.text for batch in written for draft in batch))
        readings = reader.equations_of(texts, language) if texts else []
        return [Draft(text, reading or None) for text, reading in zip(texts, readings, strict=True)]

    return drafts


@lru_cache(maxsize=4)
def writer(model: str, language: str, mwp2eq: str, sample: bool | None, notify: Notify) -> Writer:
    """A folder with a saved generator is used as that. Any other pretrained model, by name or folder, is an LLM."""
    folder = Path(model).expanduser()
    saved = (folder / "generator.json").is_file()
    recipe = None if saved else generator_recipe(model)
    on_hub = model.count("/") == 1 and not folder.parent.exists()
    if recipe is LLM or (recipe is HUB and (on_hub or (folder / "config.json").is_file())):
        model = model if recipe is LLM else f"llm:{folder}"
        return Writer(make_generator(model, device="auto").candidates, make_solver(model, device="auto"))
    if recipe is HUB or (model in RECIPES and model != "edit"):
        raise InputError(f"there is no trained generator in {model}; use edit, or a folder under runs/PROFILE/models")
    library = load_library(language, sample, notify)
    drafter = fitted_drafter("edit" if saved else model, library)
    if saved:
        drafter = trained_drafter(model, mwp2eq, language, drafter)
    solver = best_model(language, notify=notify).solver
    return Writer(renumbered(drafter) if saved or model == "edit" else drafter, solver, library.lexicon)
