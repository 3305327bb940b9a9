"""One theme for every figure, and the plot that most of them are: estimates beside the paper's values."""

from typing import Any, cast

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

# seaborn's "colorblind" palette and "whitegrid" look, set directly: importing seaborn costs each job a second.
PALETTE = ["#0173b2", "#de8f05", "#029e73", "#d55e00", "#cc78bc", "#ca9161", "#949494", "#56b4e9"]
_MARKERS = "os^vP<>X*"  # one more than the colours, so that a ninth series is not drawn like the first


def use_theme() -> None:
    plt.style.use("seaborn-v0_8-whitegrid")
    plt.rc("axes", prop_cycle=plt.cycler(color=PALETTE), titlesize=11, titlelocation="left")
    plt.rc("axes.spines", top=False, right=False)
    plt.rc("figure", dpi=100)
    plt.rc("font", family="DejaVu Sans", size=10)
    plt.rc("grid", color="#e6e6e6")


def new_figure(width: float = 7.5, height: float = 4) -> tuple[Figure, Axes]:
    use_theme()
    return plt.subplots(figsize=(width, height), layout="constrained")


def new_panels(count: int) -> tuple[Figure, list[Axes]]:
    """Small plots that share their scales, four to a row."""
    use_theme()
    rows = -(-count // 4)
    figure, panels = plt.subplots(rows, 4, figsize=(10, 1 + 2 * rows), sharex=True, sharey=True, layout="constrained")
    return figure, list(panels.flat)


def series_style(number: int) -> dict[str, Any]:
    """The colour and marker of a figure's nth series."""
    return {"color": PALETTE[number % len(PALETTE)], "marker": _MARKERS[number % len(_MARKERS)], "markersize": 5}


def draw_series(ax: Axes, rows: pd.DataFrame, lines: pd.Series, number: int, of: int, name: str) -> None:
    """One of several series of estimates, each on its line and set a little apart from the other series."""
    y, style = lines + (number - (of - 1) / 2) * min(0.2, 0.7 / of), series_style(number)
    ax.hlines(y, rows["ci_low"].astype(float), rows["ci_high"].astype(float), color=style["color"])
    ax.plot(rows["value"], y, linestyle="", label=name, **style)


def interval_plot(
    rows: pd.DataFrame, label: str, hue: str | None = None, ax: Axes | None = None, title: str = "", unit: str = ""
) -> Figure:
    """Plot rows shaped like results.csv: a line for each value of the column `label`, a colour for each of `hue`.

    A point is `value`, its bar runs from `ci_low` to `ci_high`, and an open diamond is `paper_value`.
    """
    labels = list(dict.fromkeys(rows[label]))
    rows = rows.reindex(columns=list(dict.fromkeys([*rows.columns, "ci_low", "ci_high", "paper_value"])))
    measured = rows.dropna(subset="value")
    series = list(measured.groupby(hue, sort=False)) if hue else [("ours", measured)]
    if ax is None:
        _, ax = new_figure(height=1.3 + len(labels) * (0.22 + 0.08 * len(series)))
    for number, (name, part) in enumerate(series):
        draw_series(ax, part, part[label].map(labels.index), number, len(series), str(name))
    paper = rows.dropna(subset="paper_value")
    if len(paper):
        ax.plot(paper["paper_value"], paper[label].map(labels.index), "D", mfc="none", color="black", label="paper")
    ax.set_yticks(range(len(labels)), labels)
    ax.set(ylim=(len(labels) - 0.4, -0.6), xlabel=unit, title=title)
    if ax.get_legend_handles_labels()[1] not in ([], ["ours"]):
        ax.legend(loc="upper left", bbox_to_anchor=(1, 1))
    return cast(Figure, ax.figure)
