"""Faults by the automatic detectors and by the paper's judges, and BLEU against validity, from results.csv alone."""

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.figure import Figure

from mwplab.checks.measuring import ANY
from mwplab.checks.validity import KINDS
from mwplab.languages.language import get_language
from mwplab.study.reporting.generation_tables import VARIANTS, select
from mwplab.study.reporting.plots import series_style, use_theme

REFERENCES = "references"  # the model's name in rows about the corpus's own problems
DETECTORS = "detectors"  # and in rows about the detectors themselves
HEADINGS = dict(
    zip(KINDS, ("Co-ref.", "Unseen words", "Unit", "Unreal.", "Unsol.", "Trivial", "Incomplete"), strict=True)
)
LEGEND = (
    "Percentages of the drafts, by automatic detectors. They can't be compared with people's judgements. Unseen words"
    " are those that the training split lacks, and most are spelt well, so Valid means that no other detector objects."
    " It is an upper bound. The references' row is the corpus's own problems, and – marks an unmeasured detector."
)
_HUMAN_HEADINGS = HEADINGS | {"misspelling": "Spelling", "grammar": "Grammar"}


def _cell(value: float) -> str:
    return "–" if pd.isna(value) else f"{value:.1f}"


def _by_system(lines: dict[tuple[str, str, str], dict[str, str]], columns: list[str]) -> pd.DataFrame:
    index = pd.MultiIndex.from_tuples(list(lines), names=["language", "generator", "variant"])
    return pd.DataFrame(list(lines.values()), index, columns, dtype=object).fillna("–")


def table_xiii(rows: pd.DataFrame, corpus: str = "multimwp-simple") -> pd.DataFrame:
    """The automatic rates: a line for each language, generator and variant that was measured."""
    rows = rows[(rows["corpus"] == corpus) & (rows["split"] == "standard")]
    keys = ["language", "model", "variant", "subset", "metric"]
    ours = rows.drop_duplicates(keys).set_index(keys)["value"].to_dict()
    lines = {}
    for row in select(rows, "valid", variant=VARIANTS).dropna(subset="value").itertuples():
        measured = [kind for kind in KINDS if pd.notna(ours.get((row.language, DETECTORS, "planted", kind, "recall")))]
        rates = {HEADINGS[k]: ours.get((row.language, row.model, row.variant, "all", f"error_{k}")) for k in measured}
        cells = {heading: _cell(rate) for heading, rate in (rates | {"Valid": row.value}).items()}
        lines[get_language(row.language).name, row.model, row.variant] = cells
    return _by_system(lines, [*HEADINGS.values(), "Valid"])


def human_table(rows: pd.DataFrame, corpus: str = "multimwp-simple") -> pd.DataFrame:
    """The paper's Table XIII, which holds people's judgements."""
    lines: dict[tuple[str, str, str], dict[str, str]] = {}
    for row in rows[rows["corpus"] == corpus].dropna(subset="paper_value").itertuples():
        if row.metric.startswith("human_") and (heading := _HUMAN_HEADINGS.get(row.metric.removeprefix("human_"))):
            system = (get_language(row.language).name, row.model, row.variant)
            lines.setdefault(system, {})[heading] = _cell(row.paper_value)
    return _by_system(lines, list(_HUMAN_HEADINGS.values()))


def detector_table(rows: pd.DataFrame, source: str = "planted", corpus: str = "multimwp-simple") -> pd.DataFrame:
    """Each detector's "precision / recall (faults)" by language, from `planted` faults or `labelled` outputs."""
    wanted = {"corpus": corpus, "model": DETECTORS, "variant": source}
    lines: dict[str, dict[str, str]] = {}
    for kind, heading in (HEADINGS | {ANY: "Any but unseen words"}).items():
        precision = select(rows, "precision", subset=kind, **wanted).set_index("language")["value"]
        for row in select(rows, "recall", subset=kind, **wanted).dropna(subset="value").itertuples():
            found = precision.get(row.language)
            cell = f"{'–' if pd.isna(found) else f'{found:.0f}'} / {row.value:.0f} ({row.n:.0f})"
            lines.setdefault(get_language(row.language).name, {})[heading] = cell
    return pd.DataFrame.from_dict(lines, orient="index").rename_axis("language").fillna("–")


def bleu_against_validity(rows: pd.DataFrame, corpus: str = "multimwp-simple") -> Figure | None:
    """A point for each generator and language, with 95% intervals. None if no generator has BLEU and validity."""

    def measured(metric: str) -> pd.DataFrame:
        found = select(rows, metric, corpus=corpus, variant=VARIANTS).dropna(subset="value")
        return found.set_index(["model", "variant", "language"])[["value", "ci_low", "ci_high"]].astype(float)

    bleu = measured("bleu")
    panels = {"valid": "valid by the detectors, %", "novel": "novel, %"}
    points = {metric: bleu.join(measured(metric).add_suffix("_y"), how="inner") for metric in panels}
    if points["valid"].empty:
        return None
    systems = list(dict.fromkeys(index[:2] for index in points["valid"].index))
    use_theme()
    figure, axes = plt.subplots(1, 2, figsize=(9.5, 4), sharex=True, layout="constrained")
    for ax, (metric, label) in zip(axes, panels.items(), strict=True):
        for number, (model, variant) in enumerate(systems):
            part = points[metric][[index[:2] == (model, variant) for index in points[metric].index]]
            style, name = series_style(number), model if variant == "baseline" else f"{model}, {variant}"
            ax.hlines(part["value_y"], part["ci_low"], part["ci_high"], color=style["color"], alpha=0.35)
            ax.vlines(part["value"], part["ci_low_y"], part["ci_high_y"], color=style["color"], alpha=0.35)
            ax.plot(part["value"], part["value_y"], linestyle="", label=name, **style)
        ax.set(xlabel="BLEU-4", ylabel=label)
    axes[0].set_title("BLEU against validity and novelty; a point is one language")
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside right upper")
    return figure
