"""The figures that go with the generation tables, from the rows of results.csv alone."""

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mwplab.metrics.text_scores import NAMES
from mwplab.study.reporting.generation_tables import VARIANTS, generators_in, place, select
from mwplab.study.reporting.plots import draw_series, use_theme


def _panels(rows: pd.DataFrame, series: str, order: list[str], title: str, unit: str) -> Figure:
    """A panel a data set and a line a language. A series keeps its colour, whichever panels it is in."""
    use_theme()
    parts = list(rows.groupby("corpus", sort=False)) or [("", rows)]
    height = 1.6 + rows["language"].nunique() * (0.2 + 0.06 * len(order))
    figure, axes = plt.subplots(
        1, len(parts), figsize=(2 + 4 * len(parts), height), layout="constrained", squeeze=False
    )
    legend: dict[str, Artist] = {}
    for ax, (corpus, part) in zip(axes[0], parts, strict=True):
        _panel(ax, part, series, order)
        ax.set(title=place(corpus, "en")[0], xlabel=unit)
        handles, labels = ax.get_legend_handles_labels()
        legend |= dict(zip(labels, handles, strict=True))
    figure.suptitle(title, x=0.01, ha="left")
    if legend:
        figure.legend(legend.values(), legend, loc="outside lower center", ncols=min(len(legend), 1 + 2 * len(parts)))
    return figure


def _panel(ax: Axes, rows: pd.DataFrame, series: str, order: list[str]) -> None:
    languages = list(dict.fromkeys(rows["language"]))
    for number, name in enumerate(order):
        part = rows[rows[series] == name].dropna(subset="value")
        if len(part):
            draw_series(ax, part, part["language"].map(languages.index), number, len(order), name)
    paper = rows[rows["model"] == "mbart50"].dropna(subset="paper_value")
    if len(paper):
        y = paper["language"].map(languages.index)
        ax.plot(paper["paper_value"], y, "D", mfc="none", color="black", label="mbart50, the paper's figure")
    ax.set_yticks(range(len(languages)), [place("", language)[1] for language in languages])
    ax.set_ylim(len(languages) - 0.4, -0.6)


def baselines_figure(rows: pd.DataFrame, metric: str = "bleu") -> Figure:
    """Table VII: our generators with their intervals, and the paper's mBART50."""
    chosen = select(rows, metric)
    order = generators_in(chosen)
    return _panels(chosen, "model", order, f"{NAMES[metric]} on the authors' split, with 95% intervals", NAMES[metric])


def splits_figure(rows: pd.DataFrame, model: str = "edit") -> Figure:
    """One model's BLEU when near-duplicates may cross the split, and when they may not."""
    names = {"standard": "authors' split", "grouped": "near-duplicates kept together"}
    chosen = select(rows, "bleu", model=model, split=[*names]).dropna(subset="value")
    chosen = chosen.assign(split=chosen["split"].map(names))
    return _panels(chosen, "split", [*names.values()], f"BLEU-4 of {model} on the two splits", "BLEU-4")


def constraint_figure(rows: pd.DataFrame, model: str = "compact", metric: str = "bleu") -> Figure:
    """Table IX for one model."""
    chosen = select(rows, metric, model=model, variant=VARIANTS, corpus="multimwp-simple").assign(paper_value=None)
    order = [variant for variant in VARIANTS if variant in set(chosen.dropna(subset="value")["variant"])]
    return _panels(chosen, "variant", order, f"{NAMES[metric]} of {model} by way of training", NAMES[metric])
