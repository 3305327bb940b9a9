"""The corpus and solver tables of 07_results, from result files alone."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

import pandas as pd

from mwplab.corpora.catalogue import PUBLISHED
from mwplab.languages.language import get_language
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


def _title(corpus: str) -> str:
    return PUBLISHED[corpus].title if corpus in PUBLISHED else corpus


def in_words(rows: pd.DataFrame) -> pd.DataFrame:
    """The rows with their corpora and languages named as a reader knows them."""
    languages = rows["language"].map(lambda code: get_language(code).name)
    return rows.assign(corpus=rows["corpus"].map(_title), language=languages)


def grid(rows: pd.DataFrame, index: list[str], column: str, digits: int = 1, interval: bool = True) -> pd.DataFrame:
    """Rows of results.csv as a table of `cell`s, in the order in which they come. A measurement wins its place."""
    lines: dict[tuple[str, ...], dict[str, str]] = {}
    for row in in_words(rows).itertuples():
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


def _solver(row: Any) -> str:
    """A model, with all that a reader must know to compare it with another."""
    marks = {"stand-in": "stand-in vectors", "pretrained": "starts pretrained"}
    notes = [note for mark, note in marks.items() if mark in row.signature.replace("vectors:pretrained", "")]
    notes += [row.variant] if row.variant not in ("baseline", "multilingual", "from-own-training-part") else []
    notes += [f"seed {row.seed}"] if row.seed != row.first_seed else []
    return str(row.model) + (f" ({', '.join(notes)})" if notes else "")


def solver_rows(results: Results) -> Iterator[tuple[str, str, pd.DataFrame]]:
    """For each test set: a name, its description, and the rows of the solvers that were tested on exactly it."""
    found = [
        row | {"notebook": report["notebook"]}
        for report in results.reports.values()
        if report["notebook"] in ("03_solver", "03e_evaluation")
        for row in report["rows"]
    ]
    system = ["corpus", "language", "model", "variant", "split", "seed"]
    whole = pd.DataFrame(found, columns=[*system, "notebook", "subset", "metric", "n"])
    whole = whole.query("subset == 'all' and metric == 'answer'").drop_duplicates(system)
    rows = results.measured().merge(whole[[*system, "notebook"]].assign(tested=whole["n"].fillna(0).astype(int)))
    rows["first_seed"] = rows["seed"].min()
    rows["solver"] = [_solver(row) for row in rows.itertuples()]
    names: set[str] = set()
    groups = rows.groupby(["corpus", "notebook", "split", "tested"], sort=False)
    for (corpus, notebook, split, tested), some in sorted(groups, key=lambda group: -len(group[1])):
        how = f", {split} split" * (split != "standard") + ", by notebook 03e" * (notebook != "03_solver")
        name = f"{corpus}_{tested}{how}" if corpus in names else str(corpus)
        names.add(str(corpus))
        yield name, f"{_title(str(corpus))} ({tested:,} problems{how})", some


def solver_comparisons(results: Results) -> pd.DataFrame:
    """A paired test of each solver's answers against each other's, where both did the same folds."""
    kept = [one for one in results.kept("solver_verdicts") if one["variant"] == "baseline"]
    same, lines = ("corpus", "language", "split", "folds", "seed"), []
    for a, b in combinations(sorted(kept, key=lambda one: one["answer"].count("1") / len(one["answer"])), 2):
        if a["model"] != b["model"] and all(a[key] == b[key] for key in same):
            first, second = ([int(digit) for digit in one["answer"]] for one in (b, a))
            gain = 100 * (sum(first) - sum(second)) / len(first)
            lines.append(
                (a["corpus"], a["language"], b["model"], a["model"], len(first), gain, paired_test(first, second))
            )
    return pd.DataFrame(lines, columns=["corpus", "language", "solver", "against", "problems", "points better", "p"])


def job_states(results: Results) -> pd.DataFrame:
    """How many of each notebook's jobs are current, out of date, failed or not run."""

    def state(task: Any) -> str:
        if task.done:
            return "current"
        return "failed" if task.failure else "out of date" if task.job.name in results.stale else "not run"

    states = pd.DataFrame([(task.job.notebook, state(task)) for task in results.tasks], columns=["notebook", "state"])
    counts = pd.crosstab(states["notebook"], states["state"]).rename_axis(columns=None)
    return counts.reindex(columns=["current", "out of date", "failed", "not run"], fill_value=0)
