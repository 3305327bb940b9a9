"""The embedding similarities of a parallel corpus, kept in a job file for each language."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from mwplab.corpora.embeddings import MODELS, Embedder, line_similarities
from mwplab.study.recipes import versions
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


def compare_encoders(run: Run, corpus: str, count: int) -> dict[str, dict[str, dict[str, list[float]]]]:
    """`line_similarities` of evenly spaced lines, by language, for LaBSE and the authors' two XLM-R models."""
    editions = {code: problems for (_, code), problems in run.editions([corpus]).items()}
    step = max(1, len(editions["en"]) // count)
    lines = {code: [problem.text for problem in problems[::step][:count]] for code, problems in editions.items()}

    def by_language(model: str) -> dict[str, dict[str, list[float]]]:
        embed = Embedder(model, run.device).embed
        english = embed(lines["en"])
        return {code: line_similarities(english, embed(texts)) for code, texts in lines.items() if code != "en"}

    def compute(_: Path) -> dict[str, Any]:
        return {model: by_language(model) for model in ("labse", "xlm-r-paraphrase", "xlm-r-stsb")}

    return run.result(Experiment(f"xlm-r-against-labse-{corpus}", compute, versions("similarity"), data=lines))
