"""What notebook 03b's jobs compute: `linear`, trained one way and tested in several."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mwplab.corpora.embeddings import Embedder
from mwplab.corpora.problem import Problem
from mwplab.corpora.splits import Split
from mwplab.solvers.judging.predictions import score
from mwplab.solvers.ranking.general import augmented, distinct, train_general
from mwplab.solvers.ranking.linear import LinearSolver
from mwplab.solvers.ranking.settings import AugmentSettings, LinearSettings
from mwplab.solvers.trained import Model, fit_model
from mwplab.study.experiments.leaks import leaks
from mwplab.study.experiments.perturbations import with_irrelevant, with_new_numbers, without_question, written_pairs

METRICS = ("equation_equivalent", "answer")
_ABLATIONS: dict[str, dict[str, object]] = {
    "words-only": {"without": ("structure",)},
    "structure-only": {"without": ("words",)},
    "no-beam": {"beam": 0},
}
_STRESSED = ("baseline", "augmented")
_NO_AUGMENTATION = AugmentSettings(irrelevant=0, stories=0)


class LeakFilter:
    """Drops what matches a test problem. The encoder is loaded when first needed, and embeds each text once."""

    def __init__(self, model: str | None, threshold: float, device: str) -> None:
        self._model, self._threshold, self._device = model, threshold, device
        self._embedder: Embedder | None = None
        self._vectors: dict[str, np.ndarray] = {}

    def _embed(self, texts: Sequence[str]) -> np.ndarray:
        if new := [text for text in texts if text not in self._vectors]:
            self._embedder = self._embedder or Embedder(str(self._model), self._device)
            self._vectors.update(zip(new, self._embedder.embed(new), strict=True))
        return np.stack([self._vectors[text] for text in texts])

    def __call__(self, extra: Sequence[Problem], test: Sequence[Problem]) -> list[Problem]:
        found = leaks(extra, test, self._embed if self._model else None, self._threshold)
        return [problem for problem, leaked in zip(extra, found, strict=True) if not leaked]


def _marks(solver: Model | LinearSolver, problems: Sequence[Problem]) -> dict[str, Any]:
    """Each problem's id and a digit for each verdict."""
    found = score(problems, [{"equation": solution.equation} for solution in solver.solve(problems)]).verdicts
    digits = {metric: "".join("01"[right] for right in found[metric]) for metric in METRICS if metric in found}
    return {"ids": [problem.id for problem in problems], **digits}


def fold_trial(
    variant: str,
    split: Split,
    extra: Sequence[Problem],
    clean: LeakFilter,
    linear: LinearSettings,
    augment: AugmentSettings,
    seed: int,
) -> dict[str, Any]:
    train, validation, tests = split.train, split.validation, {"unchanged": split.test}
    offered = distinct(extra)
    kept = clean(offered, split.test) if offered else []
    if variant == "augmented":
        train = augmented(train, augment, seed)
    if variant == "no-question":
        # Problems whose question can't be cut out are learnt from as they are.
        train, validation = (
            list({p.id: p for p in [*part, *without_question(part)]}.values()) for part in (train, validation)
        )
        tests = {"no-question": without_question(split.test)}
    if variant in _STRESSED:
        tests |= {"no-question": without_question(split.test), "irrelevant": with_irrelevant(split.test, seed)}
        tests |= {"new-numbers": with_new_numbers(split.test, seed), "pairs": written_pairs(split.test[0].language)}
    settings = linear.model_copy(update=_ABLATIONS.get(variant, {}))
    solver = fit_model("linear", Split([*train, *kept], validation, []), settings, seed)
    marks = {name: _marks(solver, problems) for name, problems in tests.items()}
    return {"tests": marks, "offered": len(offered), "kept": len(kept)}


def transfer_trial(
    test: Sequence[Problem],
    others: Sequence[Problem],
    clean: LeakFilter,
    linear: LinearSettings,
    augment: AugmentSettings,
    seed: int,
) -> dict[str, Any]:
    """The general model's recipe, with and without augmentation, with one whole corpus left out."""
    offered = distinct(others)
    kept = clean(offered, test)
    recipes = {"transfer": _NO_AUGMENTATION, "transfer-augmented": augment}
    marks = {name: _marks(train_general(kept, linear, recipe, seed), test) for name, recipe in recipes.items()}
    return {"tests": marks, "offered": len(offered), "kept": len(kept)}
