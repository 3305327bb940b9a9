"""`lookup`: the opening, then the rest of the training problem whose opening is nearest. It learns nothing."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from mwplab.corpora.openings import continuation_of
from mwplab.generators.base import Draft, Example, Prompt
from mwplab.generators.retrieval.pieces import join
from mwplab.generators.retrieval.settings import LookupSettings
from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError
from mwplab.text.tokens import tokens


def _terms(prompt: Prompt) -> list[str]:
    words = ["^", *tokens(prompt.opening.casefold(), prompt.language), "$"]
    return [*words, *(f"{first} {second}" for first, second in pairwise(words))]


class LookupGenerator:
    """Nearness is the cosine between TF-IDF vectors of words and word pairs. Its drafts have no equation."""

    def __init__(self, settings: LookupSettings | None = None, seed: int = 0, device: str = "cpu") -> None:
        self._examples: list[Example] = []

    def fit(self, train: Sequence[Example], validation: Sequence[Example], workdir: Path) -> dict[str, object]:
        from sklearn.feature_extraction.text import TfidfVectorizer

        if not train:
            raise InputError("lookup has no training problems to draw on")
        self._examples = list(train)
        self._vectoriser = TfidfVectorizer(analyzer=_terms)
        self._index = self._vectoriser.fit_transform([example.prompt for example in train]).T.tocsr()
        return {"problems": len(train), "opening_forced": True}

    def generate(self, prompts: Sequence[Prompt]) -> list[Draft]:
        return [self.candidates(prompt, 1)[0] for prompt in prompts]

    def candidates(self, prompt: Prompt, count: int, seed: int = 0) -> list[Draft]:
        if not self._examples:
            raise InputError("lookup has no training problems yet; call fit first")
        nearness = (self._vectoriser.transform([prompt]) @ self._index).toarray()[0]
        drafts: dict[str, Draft] = {}
        for index in np.argsort(-nearness, kind="stable"):
            if len(drafts) >= count:
                break
            example = self._examples[index]
            rest = continuation_of(example.problem.text, example.prompt.opening)
            text = join(prompt.opening, rest, get_language(prompt.language).spaces)
            drafts.setdefault(text, Draft(text, source=example.problem.id))
        return list(drafts.values())
