"""From a solver's predictions to the rows of HAWP's Table 11."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from mwplab.metrics.intervals import Estimate, share
from mwplab.solvers.judging.scoring import METRICS, judge, subsets
from mwplab.study.experiments.solver_runs import Prediction, SolverStudy
from mwplab.study.reporting.display import notice
from mwplab.study.reporting.published import paper_value

METRIC_NAMES = dict(zip(METRICS, ("exact match", "equivalent", "answer"), strict=True))
SUBSETS = ("all", "one-op", "two-op", "no-implicit", "one-op-no-implicit", "two-op-no-implicit", "implicit")
DEVELOPMENT_FOLDS = 2  # settings were chosen on folds 0 and 1, so the others are also reported alone
CONFIDENT = 70


def verdicts(predictions: Sequence[Prediction]) -> pd.DataFrame:
    """A row a test problem: the three verdicts, and the subsets that it is in."""
    rows = [
        {"id": p.problem.id, "language": p.problem.language, "fold": p.fold, "equation": p.solution.equation}
        | {"confidence": p.solution.confidence, "reachable": p.reachable}
        | judge(p.problem, p.solution.equation)
        for p in predictions
    ]
    table = pd.DataFrame(rows, columns=["id", "language", "fold", "equation", "confidence", "reachable", *METRICS])
    return table.assign(**subsets([p.problem for p in predictions]))


def _most_confident(scored: pd.DataFrame, percent: int) -> pd.DataFrame:
    ranked = scored.sort_values("confidence", ascending=False, kind="stable")
    return ranked.head(max(1, round(len(scored) * percent / 100)))


def confidence_curve(scored: pd.DataFrame) -> pd.Series:
    """Answer accuracy, by the percentage of problems kept."""
    return pd.Series({kept: share(_most_confident(scored, kept)["answer"]) for kept in range(10, 101, 5)})


def _estimates(scored: pd.DataFrame, study: SolverStudy) -> Iterator[tuple[str, str, Estimate]]:
    names = [name for name in SUBSETS if study.variant == "baseline" or "no-implicit" in name]
    parts = {name: scored[scored[name]] for name in names}
    if study.corpus == "hawp" and study.variant == "baseline":
        held_out = f"folds-{DEVELOPMENT_FOLDS}-{study.folds[-1]}"
        parts[held_out] = scored[scored["fold"] >= DEVELOPMENT_FOLDS]
    for name, part in parts.items():
        yield from ((name, metric, share(part[metric])) for metric in METRICS if len(part))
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


def accuracy_table(rows: pd.DataFrame) -> pd.DataFrame:
    """`accuracies` for reading: a line a subset, or a line a language when there are several."""
    label = "language" if rows["language"].nunique() > 1 else "subset"
    table: dict[str, dict[str, object]] = {}
    for row in rows[rows["metric"].isin(METRICS)].itertuples():
        if label == "subset" or row.subset == "all":
            line = table.setdefault(getattr(row, label), {"problems": row.estimate.n})
            line[f"{METRIC_NAMES[row.metric]} %"] = f"{row.estimate}"
            if pd.notna(row.paper_value):
                line["paper's BiLSTM %"] = row.paper_value
    found = pd.DataFrame.from_dict(table, orient="index").rename_axis(label)
    return found[sorted(found.columns, key=lambda column: column.startswith("paper"))]


def cpu_seconds(result: dict[str, Any]) -> float:
    """A fold's processor time. A job that resumed from a finished network doesn't itself show that network's time."""
    job, network = result["provenance"]["cpu_seconds"], result["facts"].get("network_cpu_seconds", 0)
    return float(job + network if network > job else job)


def kept_verdicts(scored: pd.DataFrame, study: SolverStudy, seconds: float) -> dict[str, object]:
    """What 07_results needs to test one solver against another: a digit a problem, in the folds' order."""
    digits = {metric: "".join("01"[right] for right in scored[metric]) for metric in ("equation_equivalent", "answer")}
    names = {key: getattr(study, key) for key in ("corpus", "language", "model", "variant", "split")}
    return names | digits | {"folds": sorted(set(scored["fold"].tolist())), "cpu_seconds": seconds}


def name_stand_ins(facts: Iterable[Mapping[str, Any]]) -> None:
    """Say so if any of these folds was trained without the pretrained vectors."""
    if any("stand-in" in fold.get("vectors", "") for fold in facts):
        notice("For bilstm, vectors trained on the spot stand in for the pretrained BPEmb ones.")
