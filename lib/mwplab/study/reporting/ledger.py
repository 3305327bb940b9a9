"""The ledger: a verdict on each table, figure and claim of both papers.

params/ledger.csv gives the claims. Where a row names published `figures` (TABLE or TABLE:METRIC), its verdict is
computed: reproduced when all were measured and lie within its `tolerance`, in the metric's units or in percent.
Where it names a `check`, that function of claim_checks.py judges it.
"""

from typing import Any

import pandas as pd

from mwplab.runtime.paths import project_root
from mwplab.study.reporting.claim_checks import judge_prose
from mwplab.study.reporting.published import KEYS, published

_PAPERS = {"hawp": "HAWP", "multimwp": "multiMWP"}
_LISTED = 4  # with more figures than this, the ledger sums them up


def _judge(claim: Any, rows: pd.DataFrame) -> tuple[str, str]:
    """Our value, and the verdict."""
    table, _, metric = claim.figures.partition(":")
    wanted = published(claim.paper, table)
    wanted = wanted[(wanted["metric"] == metric) | wanted["metric"].str.startswith(f"{metric}_0." if metric else "")]
    cells = wanted[KEYS].merge(rows[rows["split"] == "standard"]).sort_values("value", key=pd.isna, kind="stable")
    cells = cells.drop_duplicates(KEYS)
    measured = cells.dropna(subset="value")
    if measured.empty:
        return "–", cells["status"].iloc[0].split(" --only")[0]
    tolerance = float(claim.tolerance.rstrip("%")) * (measured["paper_value"] / 100 if "%" in claim.tolerance else 1)
    close = (measured["value"] - measured["paper_value"]).abs() <= tolerance + 1e-9
    values = [f"{value:,.{0 if value.is_integer() else 2}f}" for value in measured["value"]]
    ours = "; ".join(values)
    if len(cells) > _LISTED:
        ours = f"{close.sum()} of {len(measured)} measured figures are within {claim.tolerance}"
        ours = f"{values[0]} overall; {ours}" if table == "11" else ours
    if measured["signature"].str.contains(r"undertrained|folds:[1-9]/10\b").any():
        return ours, "not run in full: needs the `cpu` profile"
    if not close.all():
        return ours, f"differs: {claim.why}"
    return ours, "reproduced" + (f" in part: {len(measured)} of {len(cells)} were run" * (len(measured) < len(cells)))


def ledger(rows: pd.DataFrame, sample: bool = False) -> pd.DataFrame:
    """A line a claim, from the rows of results.csv. The sample can't confirm or contradict a figure."""
    lines = []
    for claim in pd.read_csv(project_root() / "params" / "ledger.csv", dtype=str, keep_default_na=False).itertuples():
        ours, verdict = "–", f"{claim.verdict}: {claim.why}"
        check = getattr(claim, "check", "")  # a project made by an earlier `mwplab init` has no such column
        if sample and (claim.figures or check):
            verdict = "not run: needs the real corpora"
        elif claim.figures or check:
            ours, verdict = judge_prose(check, claim.why, rows) if check else _judge(claim, rows)
        name = f"{_PAPERS[claim.paper]} {claim.item}"
        lines.append((name, claim.claim, ours, verdict.replace("`", ""), claim.notebook or "–"))
    return pd.DataFrame(lines, columns=["where", "the paper's claim", "ours", "verdict", "notebook"])
