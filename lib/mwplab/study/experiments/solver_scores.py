"""From a solver's predictions to the rows of HAWP's Table 11."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from mwplab.corpora.problem import Problem
from mwplab.metrics.intervals import Estimate, share
from mwplab.solvers.bilstm.settings import BilstmSettings
from mwplab.solvers.evaluation import seen_by
from mwplab.solvers.judging.predictions import score
from mwplab.solvers.judging.scoring import METRICS, subsets
from mwplab.solvers.models import best_model
from mwplab.solvers.steps.settings import StepsSettings
from mwplab.study.experiments.solver_runs import Prediction, SolverStudy
from mwplab.study.reporting.display import notice
from mwplab.study.reporting.published import paper_value

METRIC_NAMES = dict(zip(METRICS, ("exact match", "equivalent", "answer"), strict=True))
SUBSETS = ("all", "one-op", "two-op", "no-implicit", "one-op-no-implicit", "two-op-no-implicit", "implicit")
DEVELOPMENT_FOLDS = 2  # settings were chosen on folds 0 and 1, so the others are also reported alone
CONFIDENT = 70


def verdicts(predictions: Sequence[Prediction]) -> pd.DataFrame:
    """A row a test problem: the verdicts that `mwplab evaluate` would give, and the subsets that it is in."""
    problems = [one.problem for one in predictions]
    rows = [
        (p.problem.id, p.problem.language, p.fold, p.solution.equation, p.solution.confidence, p.reachable)
        for p in predictions
    ]
    table = pd.DataFrame(rows, columns=["id", "language", "fold", "equation", "confidence", "reachable"])
    scores = score(problems, [{"equation": one.solution.equation} for one in predictions])
    return table.assign(**scores.verdicts, **subsets(problems))


def starts_pretrained(settings: Any) -> bool:
    """Whether a training with these settings goes on from the built-in solver, which has learnt from other corpora."""
    return isinstance(settings, StepsSettings) and settings.pretrained


def unseen(problems: Sequence[Problem]) -> list[bool]:
    """Which problems the built-in solver never learnt from, as a copy or as a listed translation."""
    return [not known for known in seen_by(best_model(problems[0].language), problems) or ()]


def _most_confident(scored: pd.DataFrame, percent: int) -> pd.DataFrame:
    ranked = scored.sort_values("confidence", ascending=False, kind="stable")
    return ranked.head(max(1, round(len(scored) * percent / 100)))


def _estimates(scored: pd.DataFrame, study: SolverStudy) -> Iterator[tuple[str, str, Estimate]]:
    names = [name for name in SUBSETS if study.variant == "baseline" or "no-implicit" in name]
    parts = {name: scored[scored[name]] for name in names}
    if study.corpus == "hawp" and study.variant == "baseline":
        held_out = f"folds-{DEVELOPMENT_FOLDS}-{study.folds[-1]}"
        parts[held_out] = scored[scored["fold"] >= DEVELOPMENT_FOLDS]
    if "unseen" in scored:
        parts["unseen"] = scored[scored["unseen"]]
    for name, part in parts.items():
        yield from ((name, metric, share(part[metric])) for metric in METRICS if len(part) and metric in part)
    if scored["reachable"].notna().all():
        yield "all", "reachable", share(scored["reachable"])
    if scored["confidence"].notna().any():
        yield f"confident-{CONFIDENT}", "answer", share(_most_confident(scored, CONFIDENT)["answer"])


def accuracies(scored: pd.DataFrame, study: SolverStudy) -> pd.DataFrame:
    """A row for each language, subset and metric, with the paper's value where it has one."""
    variant = "multilingual" if study.language == "all" and study.variant == "baseline" else study.variant
    rows = []
    for language, part in scored.groupby("language", sort=False):
        for subset, metric, estimate in _estimates(part, study):
            paper = paper_value(metric, study.corpus, language, study.model, variant, subset)
            numbers = (estimate.value, estimate.low, estimate.high, paper if study.split == "standard" else None)
            rows.append((language, variant, subset, metric, estimate, *numbers))
    columns = ["language", "variant", "subset", "metric", "estimate", "value", "ci_low", "ci_high", "paper_value"]
    return pd.DataFrame(rows, columns=columns)


def signature(study: SolverStudy, results: Mapping[int, Mapping[str, Any]]) -> str:
    """What a reader must know to compare these folds' figures with others."""
    marks = [f"folds:{len(results)}/{len(study.folds)}"]
    if isinstance(study.settings, BilstmSettings):
        if study.settings.max_steps < BilstmSettings().max_steps:
            marks.append("undertrained")
        if all(result["facts"]["vectors"] == "pretrained BPEmb" for result in results.values()):
            marks.append("vectors:pretrained")
        else:
            marks.append(f"vectors:{'borrowed' if study.settings.vectors == 'borrowed' else 'trained'} stand-in")
    if starts_pretrained(study.settings):
        marks.append("starts pretrained")
    return "|".join(marks)


def cpu_seconds(result: dict[str, Any]) -> float:
    """A fold's processor time. A job that resumed from a finished network doesn't itself show that network's time."""
    job, network = result["provenance"]["cpu_seconds"], result["facts"].get("network_cpu_seconds", 0)
    return float(job + network if network > job else job)


def kept_verdicts(scored: pd.DataFrame, study: SolverStudy, seconds: float) -> dict[str, object]:
    """What 07_results needs to test one solver against another: a digit a problem, in the folds' order."""
    names = {key: getattr(study, key) for key in ("corpus", "language", "model", "variant", "split", "seed")}
    answers = "".join("01"[right] for right in scored["answer"])
    return names | {"answer": answers, "folds": sorted(set(scored["fold"].tolist())), "cpu_seconds": seconds}


def name_stand_ins(facts: Iterable[Mapping[str, Any]]) -> None:
    """Say so if any of these folds was trained without the pretrained vectors."""
    if any("stand-in" in fold.get("vectors", "") for fold in facts):
        notice("For bilstm, other vectors stand in for the pretrained BPEmb ones.")
