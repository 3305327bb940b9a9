"""Paired tests between generators, from the replicates that each job kept."""

from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

from mwplab.languages.language import CODES
from mwplab.metrics.resampling import compare, unpack
from mwplab.study.reporting.generation_tables import DATA_SETS, place

_COLUMNS = ["data set", "language", "seed", "first", "second", "difference", "ci_low", "ci_high", "p", "verdict"]


def kept_replicates(reports: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """What `record_scores` kept, from the jobs' result files."""
    return [value for report in reports for name, value in report["kept"].items() if name.startswith("replicates ")]


def paired_table(
    replicates: Iterable[Mapping[str, Any]], first: str, second: str, metric: str = "bleu", split: str = "standard"
) -> pd.DataFrame:
    """The first system less the second, wherever both wrote the same test rows with the same seed.

    A system is a model (`edit`), or a model and a variant (`compact constrained`).
    """
    found: dict[str, dict[tuple[Any, ...], Any]] = {first: {}, second: {}}
    for kept in replicates:
        for name, scores in found.items():
            if kept["split"] == split and f"{kept['model']} {kept['variant']}" in (name, f"{name} baseline"):
                scores[kept["corpus"], kept["language"], kept["seed"], kept["rows"]] = unpack(kept["scores"][metric])
    order = {name: index for index, name in enumerate([*DATA_SETS, *CODES])}
    lines = []
    for key in sorted(
        found[first].keys() & found[second], key=lambda k: ([order.get(n, len(order)) for n in k[:2]], k)
    ):
        ours, theirs = found[first][key], found[second][key]
        result = compare(ours, theirs)
        gap = result.difference
        verdict = result.verdict.rpartition(" ")[0]
        lines.append(
            (*place(*key[:2]), key[2], ours.value, theirs.value, gap.value, gap.low, gap.high, result.p, verdict)
        )
    return pd.DataFrame(lines, columns=_COLUMNS).rename(columns={"first": first, "second": second})


def paired_summary(table: pd.DataFrame) -> str:
    """Markdown: what a `paired_table` shows."""
    first, second = table.columns[3:5]
    if table.empty:
        return f"`{first}` and `{second}` have not both been run on any data set."
    better, worse = ((table["verdict"] == verdict).sum() for verdict in ("better", "worse"))
    return (
        f"`{first}` is better than `{second}` in {better} of {len(table)} comparisons and worse in {worse}"
        f" (paired bootstrap, p < 0.05, uncorrected); the mean difference is {table['difference'].mean():+.1f}."
    )
