"""Train a solver on files and corpora. `mwplab train` calls this."""

import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from mwplab.corpora.problem import Problem
from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError
from mwplab.solvers.judging.datasets import Shelf
from mwplab.solvers.judging.overlap import without_overlap
from mwplab.solvers.judging.scoring import gold_answer
from mwplab.solvers.models import Notify
from mwplab.solvers.trained import check_saveable, fit_model, hold_out, is_saved, save_model


def learnable(offered: Sequence[Problem], test: Sequence[Problem], notify: Notify) -> list[Problem]:
    """What is left to train on once the test set's overlap is removed, with a word on whatever will teach nothing."""
    kept = without_overlap(offered, test, any_answer=True)
    if not kept:
        raise InputError("no problem outside the test set is left to train on; name other data, or test on a part")
    unlabelled = sum(gold_answer(problem) is None for problem in kept)
    if unlabelled == len(kept):
        raise InputError("no training problem has an equation or an answer; add a column of either")
    if unlabelled:
        notify(f"{unlabelled:,} of {len(kept):,} examples have no usable equation or answer; see mwplab audit")
    return kept


def train(
    sources: Sequence[str | Path],
    folder: str | Path,
    model: str = "linear",
    language: str | None = None,
    *,
    exclude: Sequence[str | Path] = (),
    settings: Mapping[str, Any] | None = None,
    seed: int = 1,
    device: str = "auto",
    notify: Notify = warnings.warn,
    **reading: Any,
) -> dict[str, Any]:
    """Train on every row of the sources, but for what overlaps the test sets in `exclude`, and save the model."""
    if is_saved(model):
        raise InputError(f"{model} is already trained; give --model the name of a solver, such as linear")
    check_saveable(model, folder := Path(folder).expanduser())
    shelf = Shelf(language, reading)
    shelf.check_options([*sources, *exclude])
    datasets = [shelf.get(source) for source in sources]
    offered = [problem for dataset in datasets for problem in dataset.problems]
    kept = learnable(offered, [p for name in exclude for p in shelf.get(name, for_testing=True).problems], notify)
    for lack in filter(None, (get_language(code).lacks for code in sorted({p.language for p in kept}))):
        notify(lack)
    trained = fit_model(model, hold_out(kept, seed), settings, seed, device)
    parts = [f"the {one.part} part of {one.corpus.name}" for one in datasets if one.part != "whole"]
    parts += [f"without {len(offered) - len(kept)} problems that overlap a test set"] * (len(kept) < len(offered))
    trained.card.part = ", ".join(parts) or None
    save_model(trained, folder)
    facts = trained.card.model_dump(include={"problems", "corpora", "languages", "part"})
    facts["prompted"] = trained.is_prompted
    return {"model": model, **facts, "overlap_removed": len(offered) - len(kept), "folder": str(folder)}
