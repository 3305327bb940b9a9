"""results.csv, from the jobs' result files alone."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from mwplab.corpora.catalogue import get_corpus
from mwplab.corpora.sources import CORPORA
from mwplab.languages.language import get_language
from mwplab.runtime.files import write_atomic
from mwplab.study.batch.plan import chapter_of, plan
from mwplab.study.batch.status import KeyedJob, read_reports, tasks
from mwplab.study.profiles import Profile
from mwplab.study.reporting.export import to_csv
from mwplab.study.reporting.published import KEYS, published

IDENTITY = ["corpus", "language", "model", "variant", "split", "subset", "seed", "metric"]
COLUMNS = [*IDENTITY, "value", "ci_low", "ci_high", "n", "paper_value", "status", "signature", "commit"]
_HEADLINE_METRICS = {
    "02_diversity": ("lex", "cld"),
    "03_solver": ("equation_exact", "equation_equivalent", "answer"),
    "03e_evaluation": ("answer",),
    "04_generation_baselines": ("bleu", "meteor", "chrf"),
    "05_constraint_training": ("bleu", "meteor", "chrf"),
}


@dataclass(frozen=True)
class Results:
    rows: pd.DataFrame  # results.csv, but with no value where it is stale, so that no table takes it for current
    written: pd.DataFrame  # results.csv
    reports: dict[str, dict[str, Any]]  # each current result file, by its job's name
    stale: dict[str, dict[str, Any]]  # and those that are out of date
    tasks: list[KeyedJob]  # all that the profile lists

    def kept(self, name: str) -> list[Any]:
        """What the jobs kept under this name with `run.keep`."""
        return [report["kept"][name] for report in self.reports.values() if name in report["kept"]]

    def measured(self, **wanted: Any) -> pd.DataFrame:
        """The measured rows with these values. A list means any of them."""
        rows = self.rows[self.rows["status"] == "measured"]
        for column, value in wanted.items():
            rows = rows[rows[column].isin(value if isinstance(value, list) else [value])]
        return rows


def _command(profile: str, notebook: str, model: str = "", language: str | None = None) -> str:
    options = {"--profile": profile, "--only": chapter_of(notebook), "--model": model, "--language": language}
    return " ".join(["./run_all.sh", *(f"{flag} {shlex.quote(value)}" for flag, value in options.items() if value)])


def _recorded_rows(profile: Profile, report: dict[str, Any], stale: bool) -> Iterator[dict[str, Any]]:
    command = _command(profile.name, report["notebook"], report["parameters"].get("model") or "")
    for row in report["rows"]:
        status = f"stale: {command}" if stale and row["status"] == "measured" else row["status"]
        yield row | {"commit": report["provenance"]["commit"], "status": status}


def _missing_rows(task: KeyedJob) -> Iterator[dict[str, Any]]:
    """The cells that a job would have filled."""
    given, profile = task.job.parameters, task.profile
    model, corpus = given.get("model") or "", given.get("corpus")
    command = _command(profile.name, task.job.notebook, model, given.get("language") if model else None)
    status = f"failed: {task.failure}" if task.failure else f"not run: {task.excuse or command}"
    metrics = _HEADLINE_METRICS.get(task.job.notebook, [task.job.notebook] if task.failure else [])
    for name in [corpus] if corpus else CORPORA:
        several = given.get("language") in (None, "all") or "multilingual" in str(given.get("variant"))
        own = profile.corpora[name].language if name in profile.corpora else None
        known = get_corpus(name, profile.corpora).languages or [get_language(own).code if own else "und"]
        languages = known if several else [given["language"]]
        for language in languages:
            for metric in metrics:
                row = {"corpus": name, "language": language, "model": model, "subset": "all", "metric": metric}
                row["variant"] = "multilingual" if given.get("language") == "all" and "fold" in given else None
                row["variant"] = row["variant"] or given.get("variant", "baseline")
                row |= {"split": given.get("split", "standard"), "seed": given.get("seed") or profile.seed}
                yield row | {"status": status}


def _why_not_run(row: Any) -> str:
    if row.table in ("VI", "XIII"):
        return "not run: needs people (docs/human-studies.md)"
    if row.table in ("VII", "IX", "X"):
        return (
            f"not run: needs a GPU: {_command('paper', '05_' if row.table == 'IX' else '04_', row.model, row.language)}"
        )
    if row.paper == "smollm2":
        return f"not run: {_command('paper', '03d_')}"
    return "not run: ./run_all.sh --profile cpu"


def collect(profile: Profile) -> Results:
    """Every figure: measured, failed or not run, with the paper's value where it gives one."""
    planned = tasks(profile, plan(profile))
    reports, stale = read_reports(profile, planned)
    rows = [row for name, one in (reports | stale).items() for row in _recorded_rows(profile, one, name in stale)]
    rows += [row for task in planned if task.job.name not in reports | stale for row in _missing_rows(task)]
    paper = published()
    paper = paper[paper["corpus"].isin({row["corpus"] for row in rows})]  # a user's study may have none of them
    for row in paper.itertuples():
        unmeasured = {key: getattr(row, key) for key in KEYS}
        rows.append(unmeasured | {"split": "standard", "seed": profile.seed, "status": _why_not_run(row)})
    table = pd.DataFrame(rows).reindex(columns=[column for column in COLUMNS if column != "paper_value"])
    # Where two jobs speak of one cell, a measurement wins, then a failure, and then a stale figure.
    rank = table["status"].str.partition(":")[0].map({"measured": 0, "failed": 1, "stale": 2}).fillna(3)
    table = table.loc[rank.sort_values(kind="stable").index].drop_duplicates(IDENTITY).sort_index()
    table = table.merge(paper[[*KEYS, "paper_value"]].assign(split="standard"), how="left", on=[*KEYS, "split"])
    table = table.astype({"n": "Int64", "value": float, "ci_low": float, "ci_high": float})
    table[["signature", "commit"]] = table[["signature", "commit"]].astype(object).fillna("")
    shown = table[COLUMNS].copy()
    shown.loc[shown["status"] != "measured", ["value", "ci_low", "ci_high"]] = None
    return Results(shown, table[COLUMNS], reports, stale, planned)


def write_results(folder: Path, results: Results) -> None:
    write_atomic(folder / "results.csv", to_csv(results.written))
