"""Replacing a draft that misses its equation by a rewritten training problem that has it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from mwplab.generators.base import Draft, Example, Prompt
from mwplab.generators.neural.slots import fill, renumbered, slot_numbers, with_slots
from mwplab.generators.picking import confirmed
from mwplab.generators.retrieval.edit import EditGenerator
from mwplab.solvers.base import Solver

_STAND_INS = [str(98_700 + place) for place in range(26)]  # `edit` knows numbers, and not slots
_REWRITES = 4


def _form(prompt: Prompt, text: str | None = None) -> str:
    """The equation but for its numbers."""
    return (with_slots(prompt, text)[0].equation or "").replace(" ", "")


def _rewrites(editor: EditGenerator, prompt: Prompt) -> list[str]:
    opening = fill(with_slots(prompt)[0].opening, _STAND_INS)
    numbers = dict(zip(_STAND_INS, slot_numbers(prompt), strict=False))
    rests = [d.text.removeprefix(opening) for d in editor.candidates(Prompt(opening, prompt.language), _REWRITES)]
    return [prompt.opening + re.sub(r"\d+", lambda match: numbers.get(match[0], match[0]), rest) for rest in rests]


def recall(train: Sequence[Example], picker: Solver, prompts: Sequence[Prompt], best: Sequence[Draft]) -> list[Draft]:
    """For each prompt, `best` if the picker confirms it; else the first rewrite that it confirms; else `best`."""
    sources: dict[str, list[Example]] = defaultdict(list)
    waiting: dict[str, list[int]] = defaultdict(list)
    for example in train:
        sources[_form(example.prompt, example.problem.text)].append(example)
    for row, good in enumerate(confirmed(picker, [draft.text for draft in best], prompts)):
        if not good and prompts[row].equation:
            waiting[_form(prompts[row])].append(row)
    offers: list[tuple[int, str]] = []
    for form in sorted(waiting.keys() & sources.keys()):
        editor = EditGenerator()
        editor.fit([renumbered(example, _STAND_INS) for example in sources[form]], [], Path())
        offers += [(row, text) for row in waiting[form] for text in _rewrites(editor, prompts[row])]
    verdicts = confirmed(picker, [text for _, text in offers], [prompts[row] for row, _ in offers])
    found: dict[int, Draft] = {}
    for (row, text), good in zip(offers, verdicts, strict=True):
        if good:
            found.setdefault(row, Draft(text, prompts[row].equation))
    return [found.get(row, draft) for row, draft in enumerate(best)]
