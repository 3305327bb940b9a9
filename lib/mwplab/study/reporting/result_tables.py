"""The corpus and solver tables of 07_results, from result files alone."""

from itertools import combinations
from typing import Any

import pandas as pd

from mwplab.metrics.intervals import paired_test
from mwplab.study.reporting.results import Results


def cell(row: Any, digits: int = 1, interval: bool = True) -> str:
    """Our figure with its (interval), or why there is none; then the [paper's], which stands alone if not run."""
    text = row.status.partition(":")[0]
    if row.status == "measured":
        places = 0 if pd.isna(row.ci_low) and float(row.value).is_integer() else digits
        text = f"{row.value:,.{places}f}" + "‡" * ("undertrained" in row.signature)
        text += f" ({row.ci_low:.{digits}f}–{row.ci_high:.{digits}f})" if interval and pd.notna(row.ci_low) else ""
    return text if pd.isna(row.paper_value) else f"{text} [{row.paper_value:,g}]".removeprefix("not run ")


def grid(rows: pd.DataFrame, index: list[str], column: str, digits: int = 1, interval: bool = True) -> pd.DataFrame:
    """Rows of results.csv as a table of `cell`s, in the order in which they come. A measurement wins its place."""
    lines: dict[tuple[str, ...], dict[str, str]] = {}
    for row in rows.itertuples():
        line = lines.setdefault(tuple(getattr(row, key) for key in index), {})
        if row.status == "measured" or getattr(row, column) not in line:
            line[getattr(row, column)] = cell(row, digits, interval)
    labels = pd.DataFrame(list(lines), columns=index)
    return pd.concat([labels, pd.DataFrame(list(lines.values())).fillna("–")], axis=1)


def pick(rows: pd.DataFrame, **wanted: Any) -> pd.DataFrame:
    """The rows with these values, on the standard split unless that is given. A list also sets their order."""
    lists = {
        key: value if isinstance(value, list) else [value] for key, value in ({"split": "standard"} | wanted).items()
    }
    for key, values in reversed(lists.items()):
        rows = rows[rows[key].isin(values)]
        rows = rows.iloc[pd.Index(values).get_indexer(rows[key]).argsort(kind="stable")]
    return rows


def solver_comparisons(results: Results) -> pd.DataFrame:
    """A paired test of each solver's answers against each other's, where both did the same folds."""
    kept = [one for one in results.kept("solver_verdicts") if one["variant"] == "baseline"]
    lines = []
    for a, b in combinations(sorted(kept, key=lambda one: one["answer"].count("1") / len(one["answer"])), 2):
        if a["model"] != b["model"] and all(a[key] == b[key] for key in ("corpus", "language", "split", "folds")):
            first, second = ([int(digit) for digit in one["answer"]] for one in (b, a))
            gain = 100 * (sum(first) - sum(second)) / len(first)
            lines.append((a["corpus"], b["model"], a["model"], len(first), gain, paired_test(first, second)))
    return pd.DataFrame(lines, columns=["corpus", "solver", "against", "problems", "points better", "p"])


def job_states(results: Results) -> pd.DataFrame:
    """How many of each notebook's jobs are current, out of date, failed or not run."""

    def state(task: Any) -> str:
        if task.done:
            return "current"
        return "failed" if task.failure else "out of date" if task.job.name in results.stale else "not run"

    states = pd.DataFrame([(task.job.notebook, state(task)) for task in results.tasks], columns=["notebook", "state"])
    counts = pd.crosstab(states["notebook"], states["state"]).rename_axis(columns=None)
    return counts.reindex(columns=["current", "out of date", "failed", "not run"], fill_value=0)
