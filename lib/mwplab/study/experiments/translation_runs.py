"""The embedding similarities of a parallel corpus, kept in a job file for each language."""

from functools import cache
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.figure import Figure

from mwplab.corpora.embeddings import MODELS, Embedder, line_similarities
from mwplab.languages.language import get_language
from mwplab.study.recipes import versions
from mwplab.study.reporting.plots import PALETTE, use_theme
from mwplab.study.run import Experiment, Run


def similarities(run: Run, corpus: str, model: str) -> dict[str, dict[str, list[float]]]:
    """`line_similarities` for every language but English. The model is loaded only if a job file is missing."""
    english = [problem.text for problem in run.problems(corpus, "en")]
    name = MODELS.get(model.lower(), model)

    @cache
    def embedder() -> Embedder:
        return Embedder(name, run.device)

    @cache
    def english_vectors() -> np.ndarray:
        return embedder().embed(english)

    def result(language: str) -> dict[str, Any]:
        texts = [problem.text for problem in run.problems(corpus, language)]
        return run.result(
            Experiment(
                f"similarity-{corpus}-{language}-{Path(name).name}",
                lambda _: line_similarities(english_vectors(), embedder().embed(texts)),
                recipe=versions("similarity"),
                data=[english, texts],
                settings={"model": name},
            )
        )

    return {language: result(language) for language in run.corpus(corpus).languages if language != "en"}


def similarity_plot(scores: dict[str, dict[str, list[float]]], threshold: float, title: str) -> Figure:
    """multiMWP's Figure 2, with the control in grey: a panel a language and a point a line."""
    use_theme()
    shape = (2, len(scores) // 2) if len(scores) % 2 == 0 else (1, len(scores))
    size = (10, 1 + 2 * shape[0])
    figure, panels = plt.subplots(*shape, figsize=size, sharex=True, sharey=True, squeeze=False, layout="constrained")
    series = (("unrelated", "an unrelated English line", "#aaaaaa"), ("own", "its own English line", PALETTE[0]))
    for ax, (language, lines) in zip(panels.flat, scores.items(), strict=True):
        for key, label, colour in series:
            dot = 1.5 if len(lines[key]) > 500 else 8
            ax.scatter(range(1, len(lines[key]) + 1), lines[key], s=dot, color=colour, linewidths=0, label=label)
        ax.axhline(threshold, color="black", linewidth=0.8, linestyle="--", label="threshold")
        ax.set_title(get_language(language).name)
    for ax in panels[-1]:
        ax.set_xlabel("line")
    figure.legend(*panels[0, 0].get_legend_handles_labels(), loc="outside lower center", ncols=3, markerscale=3)
    figure.supylabel("cosine similarity", size=10)
    figure.suptitle(title, x=0.01, ha="left")
    return figure
