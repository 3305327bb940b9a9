"""A prompted language model as a generator. It writes the problem, and the equation that it means it to have."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import regex

from mwplab.generators.base import Draft, Example, Prompt
from mwplab.languages.language import get_language
from mwplab.llm.messages import Chat, Reply, Request
from mwplab.llm.model import LanguageModel
from mwplab.llm.prompts import Fields, PromptFile, choose_examples, passes_audit
from mwplab.llm.reading import EQUATION_LABEL, finished_text, read_equation
from mwplab.llm.settings import LlmSettings


def _asked(prompt: Prompt) -> Fields:
    language = get_language(prompt.language).name
    return {"opening": prompt.opening, "given_equation": prompt.equation, "language": language}


def _written(example: Example) -> Fields:
    equation = read_equation(example.problem.equation or "")
    return {**_asked(example.prompt), "problem": example.problem.text, "equation": equation}


def read_draft(reply: Reply, prompt: Prompt) -> Draft | None:
    """A reply may repeat the opening or go straight on from it. One that rewords it is left so, for the checks."""
    whole = finished_text(reply.text.rpartition("\n")[0] if reply.cut_off else reply.text)
    text, *labelled = EQUATION_LABEL.split(whole.replace("**", ""))
    text = regex.sub(r"(?is)^.*?\bproblem:|\b(?:answer|solution):.*", "", text)
    text, opening = " ".join(text.split()), " ".join(prompt.opening.split())
    if not text:
        return None
    space = " " if get_language(prompt.language).spaces else ""
    if opening in text:
        text = text[text.index(opening) :]
    elif not text.startswith(opening.partition(" ")[0] + " " if space else opening[:2]):
        text = opening + space + text
    return Draft(text, prompt.equation or (read_equation(whole) if labelled else None))


class LlmGenerator:
    """Until it is fitted it has no examples, and so is zero-shot."""

    def __init__(self, settings: LlmSettings, seed: int = 1, device: str = "cpu") -> None:
        self.settings, self.seed = settings, seed
        self.model, self._prompt = LanguageModel(settings, device), PromptFile("write", settings, "opening")
        self._known: Sequence[Example] = []
        self.facts = self.model.facts

    def fit(self, train: Sequence[Example], validation: Sequence[Example], workdir: Path) -> dict[str, Any]:
        """Keep the training pairs as examples. The facts go on counting replies after this."""
        self._known = train
        return self.facts

    def chats(self, prompts: Sequence[Prompt]) -> list[Chat]:
        known, asked = ([(p.opening, p.language) for p in part] for part in ([e.prompt for e in self._known], prompts))
        chosen = choose_examples(known, asked, self.settings, self.seed, lambda i: passes_audit(self._known[i].problem))
        examples = ([_written(self._known[i]) for i in places] for places in chosen)
        return list(map(self._prompt.chat, map(_asked, prompts), examples))

    def _drafts(self, requests: Sequence[Request], prompts: Sequence[Prompt]) -> list[Draft | None]:
        replies = self.model.ask(requests)
        drafts = list(map(read_draft, replies, prompts))
        self.facts["unreadable"] += drafts.count(None)
        return drafts

    def generate(self, prompts: Sequence[Prompt]) -> list[Draft]:
        """An unreadable reply leaves the bare opening, which is scored like any other draft."""
        drafts = self._drafts([Request(chat) for chat in self.chats(prompts)], prompts)
        return [draft or Draft(prompt.opening) for draft, prompt in zip(drafts, prompts, strict=True)]

    def candidates(self, prompt: Prompt, count: int, seed: int = 0) -> list[Draft]:
        """The likeliest draft and `count - 1` sampled ones, less those that are unreadable or repeats."""
        [chat] = self.chats([prompt])
        requests = [Request(chat), *self.model.samples(chat, count - 1, seed)]
        return list(dict.fromkeys(filter(None, self._drafts(requests, [prompt] * len(requests)))))
