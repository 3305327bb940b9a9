"""`edit`: find problems that start like the opening, carry its names, objects and numbers into them, and pick one."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from mwplab.corpora.problem import Problem
from mwplab.generators.base import Draft, Example, Prompt
from mwplab.generators.retrieval.alignment import LONGEST_OPENING, Aligner, Alignment
from mwplab.generators.retrieval.carrying import carry
from mwplab.generators.retrieval.consensus import KnownOpening, agreement, fit_weights, overlaps, units
from mwplab.generators.retrieval.pieces import NUMBER, Pieces, join, pieces_of
from mwplab.generators.retrieval.rewriting import Rewrite, Rewriter
from mwplab.generators.retrieval.settings import WEIGHTS, EditSettings
from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError

# The benchmark's opening is always a quarter of its problem, so its length is a clue. A tutor's is not.
_LENGTH_CLUES = ("same_cut", "length_gap", "same_opening_length")
_DIGITS = re.compile(r"\d+")
_LENGTH_IN_SEARCH = 1.2
_COST_OF_A_LOOSE_END = 0.15
_COST_OF_A_MISFIT = 0.5
_WORTH_OF_A_USUAL_STORY = 8


@dataclass(frozen=True)
class _Candidate:
    text: str
    source: Problem
    rewrite: Rewrite
    features: dict[str, float]
    unpaired: int  # words of either opening with no partner in the other

    @property
    def loose_ends(self) -> int:
        return self.rewrite.orphans + self.rewrite.stray_numbers


class _Library:
    """The training problems of one language."""

    def __init__(self, examples: Sequence[Example], language: str) -> None:
        self._language, self._spaced = language, get_language(language).spaces
        self._problems = [example.problem for example in examples]
        self._pieces = [pieces_of(problem.text, language) for problem in self._problems]
        self._openings = [pieces_of(example.prompt.opening, language).words for example in examples]
        sizes = zip(examples, self._openings, strict=True)
        self._sizes = np.array([self._size(example.prompt.opening, words) for example, words in sizes])
        self._pairs = {pair for pieces in self._pieces for pair in pairwise(pieces.keys)}
        self._aligner = Aligner([pieces.keys for pieces in self._pieces])
        self._rewriter = Rewriter(self._pieces, self._aligner, self._spaced)

    def _size(self, text: str, words: list[str]) -> int:
        """Words as the opening's quarter counts them."""
        return max(1, len(text.split() if self._spaced else words))

    def rewrites(self, text: str, count: int, by_length: bool) -> list[_Candidate]:
        whole = pieces_of(text, self._language)
        size, last = self._size(text, whole.words), slice(-LONGEST_OPENING, None)
        opening = Pieces(whole.words[last], whole.spaces[last], whole.keys[last])
        rarity = [self._aligner.rarity(key) for key in opening.keys]
        bonus = -_LENGTH_IN_SEARCH * by_length * np.abs(np.log(self._sizes / size))
        found = []
        for alignment in self._aligner.nearest(opening.keys, count, bonus):
            source = self._pieces[alignment.row]
            rewrite = self._rewriter.rewrite(opening, source, alignment)
            rest = "".join(map(str.__add__, source.spaces[alignment.end :], rewrite.words))
            features = self._features(opening, rarity, alignment)
            features["length_gap"] = max(0, abs(self._size(rest, rewrite.words) - 3 * size) - 2) / size
            features["same_opening_length"] = self._sizes[alignment.row] == size
            unpaired = len(opening.keys) + alignment.end - 2 * len(alignment.pairs)
            problem = self._problems[alignment.row]
            found.append(_Candidate(join(text, rest, self._spaced), problem, rewrite, features, unpaired))
        return found

    def _features(self, opening: Pieces, rarity: list[float], alignment: Alignment) -> dict[str, float]:
        source, its_opening = self._pieces[alignment.row], self._openings[alignment.row]
        equal = {i: j for i, j in alignment.pairs if opening.keys[i] == source.keys[j]}
        return {
            "alignment": alignment.score,
            "topic": alignment.topic,
            "rare_words": sum(rarity[i] for i in equal) / max(sum(rarity), 1e-9),
            "same_numbers": sum(
                opening.words[i] == source.words[j] for i, j in equal.items() if source.keys[j] == NUMBER
            ),
            "same_opening": opening.words == its_opening,
            "same_cut": alignment.end == len(its_opening),
            "known_junction": (*opening.keys[-1:], source.keys[alignment.end]) in self._pairs,
            "extra_words": alignment.end - len(alignment.pairs),
            "other_common_words": sum(1 - value for i, value in enumerate(rarity) if i not in equal),
        }


class EditGenerator:
    """It sees the opening alone, and nothing in it is random."""

    def __init__(self, settings: EditSettings | None = None, seed: int = 0, device: str = "cpu") -> None:
        self._settings = settings or EditSettings()
        self._weights = np.array([self._settings.weights[name] for name in WEIGHTS])
        self._libraries: dict[str, _Library] = {}

    def fit(self, train: Sequence[Example], validation: Sequence[Example], workdir: Path) -> dict[str, object]:
        usable = [example for example in train if any(map(str.isalnum, example.problem.text))]
        if not usable:
            raise InputError("edit has no training problems to draw on")
        self._libraries = {
            language: _Library([example for example in usable if example.prompt.language == language], language)
            for language in {example.prompt.language for example in usable}
        }
        if self._settings.refit and validation:
            cases = [self._case(example) for example in validation]
            most = max(len(case.features) for case in cases)
            self._weights = fit_weights([case for case in cases if len(case.features) == most], self._weights)
        weights = dict(zip(WEIGHTS, self._weights.round(3).tolist(), strict=True))
        return {"problems": len(usable), "weights": weights, "opening_forced": True}

    def generate(self, prompts: Sequence[Prompt]) -> list[Draft]:
        return [self._best(prompt) for prompt in prompts]

    def candidates(self, prompt: Prompt, count: int, seed: int = 0) -> list[Draft]:
        """For an opening of any length.

        Drafts with an equation and no word from nowhere come first, and among them each story before its repeats.
        """
        found = self._rewrites(prompt, max(self._settings.neighbours, 2 * count), by_length=False)
        scores = _matrix(found) @ np.where(np.isin(list(WEIGHTS), _LENGTH_CLUES), 0, self._weights)
        # Coherence matters more here than recall: an opening that fits its source word for word is worth more,
        # and so is a story that the other drafts tell too, since a row unlike all others is often a faulty one.
        scores -= [_COST_OF_A_MISFIT * (each.unpaired + each.features["other_common_words"]) for each in found]
        texts = units(prompt.opening, [candidate.text for candidate in found])
        scores += _WORTH_OF_A_USUAL_STORY * overlaps(texts).mean(1) / [max(1, len(text)) for text in texts]
        drafts = [_draft(candidate, prompt) for candidate in found]
        told: Counter[str] = Counter()
        ranks = {}
        for index in np.argsort(-scores, kind="stable"):
            draft, story = drafts[index], _DIGITS.sub("", drafts[index].text)
            if draft.text not in ranks:
                ranks[draft.text] = (not draft.equation, found[index].loose_ends > 0, told[story], index)
                told[story] += 1
        return [drafts[rank[-1]] for rank in sorted(ranks.values(), key=lambda rank: rank[:-1])][: max(0, count)]

    def _rewrites(self, prompt: Prompt, count: int, by_length: bool = True) -> list[_Candidate]:
        if prompt.language not in self._libraries:
            raise InputError(f"edit has no training problems in {get_language(prompt.language).name}; fit it on some")
        return self._libraries[prompt.language].rewrites(prompt.opening, count, by_length)

    def _best(self, prompt: Prompt) -> Draft:
        found = self._rewrites(prompt, self._settings.neighbours)
        scores = _matrix(found) @ self._weights
        if self._settings.consensus:
            scores = agreement(units(prompt.opening, [candidate.text for candidate in found]), scores)
        scores -= _COST_OF_A_LOOSE_END * np.array([candidate.loose_ends for candidate in found])
        return _draft(found[int(scores.argmax())], prompt)

    def _case(self, example: Example) -> KnownOpening:
        found = self._rewrites(example.prompt, self._settings.neighbours)
        texts = [*(candidate.text for candidate in found), example.problem.text]
        return KnownOpening(_matrix(found), overlaps(units(example.prompt.opening, texts)))


def _matrix(found: Sequence[_Candidate]) -> np.ndarray:
    return np.array([[candidate.features[name] for name in WEIGHTS] for candidate in found], float)


def _draft(candidate: _Candidate, prompt: Prompt) -> Draft:
    if candidate.rewrite.stray_numbers:
        return Draft(candidate.text, None, candidate.source.id)
    return carry(candidate.source, candidate.text, len(prompt.opening))
