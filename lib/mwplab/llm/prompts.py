"""From a prompt file, some examples and a question to the messages of a chat."""

import random
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import islice

import numpy as np
from jinja2 import StrictUndefined, TemplateError
from jinja2.sandbox import SandboxedEnvironment

from mwplab.corpora.audit import audit
from mwplab.corpora.problem import Problem
from mwplab.llm.messages import Chat
from mwplab.llm.settings import BUNDLED, LlmSettings
from mwplab.runtime.errors import InputError
from mwplab.text.similarity import incidence, plain_words

SHOTS = 4
Fields = Mapping[str, object]
Text = tuple[str, str]  # with its language


class PromptFile:
    """Three Jinja templates, parted by lines of `---`: the instruction, a question, and an example's reply."""

    def __init__(self, name: str, settings: LlmSettings, asks_with: str) -> None:
        self._name = f"the prompt {name}.txt"
        text = settings.templates.get(name, None)
        self._parts = re.split(
            r"(?m)^\s*---\s*$", (BUNDLED / f"{name}.txt").read_text("utf-8") if text is None else text
        )
        if len(self._parts) != 3:
            raise InputError(f"{self._name} needs an instruction, a question and a reply, parted by lines of ---")
        if not re.search(rf"{{{{[^}}]*\b{asks_with}\b", self._parts[1]):
            raise InputError(f"{self._name} leaves out the {asks_with}; put {{{{ {asks_with} }}}} in its second part")

    def _render(self, part: str, fields: Fields) -> str:
        try:
            return SandboxedEnvironment(undefined=StrictUndefined).from_string(part).render(fields).strip()
        except TemplateError as error:
            raise InputError(f"{self._name} can't be filled in ({error}); docs/llms.md lists its fields") from error

    def chat(self, asked: Fields, examples: Sequence[Fields]) -> Chat:
        """Each example is a turn. The instruction opens the first one, since some models have no system role."""
        instruction, question, reply = self._parts
        turns = [(role, part, e) for e in examples for role, part in (("user", question), ("assistant", reply))]
        chat = [{"role": r, "content": self._render(part, f)} for r, part, f in [*turns, ("user", question, asked)]]
        chat[0]["content"] = f"{self._render(instruction, asked)}\n\n{chat[0]['content']}".strip()
        return chat


@lru_cache(maxsize=1 << 14)
def passes_audit(problem: Problem) -> bool:
    """An example teaches its faults, so even a doubt rules it out. An instruction in place of a question is none."""
    return all(finding.kind == "no_question" for finding in audit([problem]))


def choose_examples(
    known: Sequence[Text], asked: Sequence[Text], settings: LlmSettings, seed: int, is_sound: Callable[[int], bool]
) -> list[list[int]]:
    """For each asked text, sound positions in `known`: in its own language where there are enough, and the best last.

    Random examples are the same for all of a language's texts. Similar ones have the highest Jaccard index of words.
    """
    shots = SHOTS if settings.shots is None else settings.shots
    if not known or not shots:
        return [[] for _ in asked]
    scores = [random.Random(seed).sample(range(len(known)), len(known))] * len(asked)
    if settings.examples == "similar":
        words = incidence(plain_words(*text) for text in [*known, *asked])
        columns, sizes = words[: len(known)].T.tocsr(), words[: len(known)].getnnz(axis=1)
        overlaps = (((row @ columns).toarray()[0], row.nnz) for row in words[len(known) :])
        scores = [shared / (sizes + size - shared).clip(1) for shared, size in overlaps]
    own = {language: np.array([code == language for _, code in known]) for language in {code for _, code in asked}}
    keys = (np.array([score, own[code]]) for score, (_, code) in zip(scores, asked, strict=True))
    ranked = (np.lexsort(key)[::-1].tolist() for key in keys)
    return [list(islice(filter(is_sound, places), shots))[::-1] for places in ranked]
