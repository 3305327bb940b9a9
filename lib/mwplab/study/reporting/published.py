"""The papers' own figures, from params/published.csv."""

import pandas as pd

from mwplab.runtime.paths import project_root

KEYS = ["corpus", "language", "model", "variant", "subset", "metric"]


def published(paper: str | None = None, table: str | None = None) -> pd.DataFrame:
    """The figures of one paper (`hawp` or `multimwp`) or table, keyed like results.csv, as `paper_value`."""
    rows = pd.read_csv(project_root() / "params" / "published.csv", keep_default_na=False, dtype={"table": str})
    if paper:
        rows = rows[rows["paper"] == paper]
    return rows[rows["table"] == table] if table else rows


def paper_value(
    metric: str, corpus: str, language: str, model: str = "", variant: str = "baseline", subset: str = "all"
) -> float | None:
    rows = published()
    found = rows[(rows[KEYS] == [corpus, language, model, variant, subset, metric]).all(axis=1)]
    return float(found["paper_value"].iloc[0]) if len(found) else None
