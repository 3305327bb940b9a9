"""Where `generate` gets its drafts: `edit`, a saved trained generator, or any other that the registry knows."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from mwplab.corpora.openings import opening_of
from mwplab.generators.base import Draft, Example, Prompt
from mwplab.generators.registry import load_generator, make_generator
from mwplab.runtime.errors import InputError
from mwplab.tutor.library import Library

Drafter = Callable[[Prompt, int, int], Iterable[Draft]]  # as a generator's `candidates`

_OVERDRAW = 3  # more of a trained generator's drafts fail than of edit's
_EQUATIONS = 3


def fitted_drafter(model: str, library: Library) -> Drafter:
    generator = make_generator(model)
    examples = [Example(Prompt(opening_of(p.text, p.language), p.language), p) for p in library.problems]
    generator.fit(examples, [], Path())
    return getattr(generator, "candidates", lambda prompt, count, seed: generator.generate([prompt]))


def edit_drafter(library: Library) -> Drafter:
    return fitted_drafter("edit", library)


def trained_drafter(model: str, mwp2eq: str | None, language: str, edit: Drafter) -> Drafter:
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
        written = (generator.candidates(each, _OVERDRAW * count // len(prompts), seed) for each in prompts)
        texts = list(dict.fromkeys(draft.text for batch in written for draft in batch))
        readings = reader.equations_of(texts, language) if texts else []
        return [Draft(text, reading or None) for text, reading in zip(texts, readings, strict=True)]

    return drafts
