"""Drafts from a saved trained generator, each with the equation that mwp2eq reads in it."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mwplab.generators.base import Draft, Prompt
from mwplab.generators.registry import load_generator
from mwplab.runtime.errors import InputError

if TYPE_CHECKING:
    from mwplab.tutor.generate import Drafter

_OVERDRAW = 3  # more of a trained generator's drafts fail than of edit's
_EQUATIONS = 3


def _load(folder: str) -> Any:
    path = Path(folder).expanduser()
    if not path.is_dir():
        raise InputError(f"there is no generator in {folder}; use edit, or a folder under runs/PROFILE/models")
    return load_generator(path, "auto")


def trained_drafter(model: str, mwp2eq: str | None, language: str, edit: "Drafter") -> "Drafter":
    """A generator that was trained with the equation in its input is given those of `edit`'s drafts."""
    generator = _load(model)
    reader = _load(mwp2eq) if mwp2eq else generator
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
