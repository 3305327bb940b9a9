"""The measurements of notebook 06 that need the study's splits, stored drafts and labels."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from mwplab.checks.measuring import fingerprint, with_any
from mwplab.corpora.openings import opening_of
from mwplab.corpora.splits import Split
from mwplab.generators.registry import RETRIEVAL
from mwplab.solvers.ranking.linear import LinearSolver
from mwplab.solvers.ranking.settings import LinearSettings
from mwplab.study.batch.plan import plan
from mwplab.study.experiments.generator_runs import Generated, load_drafts
from mwplab.study.reporting.generation_tables import PAPER_MODELS
from mwplab.study.run import Run
from mwplab.tutor.generate import Generation, Writer

System = tuple[str, str]  # a model and its variant
_SIMPLE = "multimwp-simple"
_OPENINGS = 150


def training_solver(run: Run, split: Split) -> LinearSolver:
    """A solver that has seen no test problem, unlike the one that `mwplab solve` uses."""
    solver = LinearSolver(run.settings("linear", LinearSettings), seed=run.profile.seed)
    solver.fit(split.train, split.validation)
    return solver


def stored_systems(run: Run, corpus: str, language: str) -> tuple[dict[System, Generated], dict[System, str]]:
    """The drafts of every generator that is stored or cheap, and the command that would train each of the rest."""
    wanted = dict.fromkeys(((model, "baseline") for model in RETRIEVAL), run.profile.name)
    for job in plan(run.profile):
        given = job.parameters
        here = given.get("corpus") == corpus and given.get("language") in (language, "all", None)
        if job.notebook[:3] in ("04_", "05_") and here and given["variant"] != "romanised":
            wanted[given["model"], given["variant"]] = run.profile.name
    if corpus == _SIMPLE:
        for system in (*((model, "baseline") for model in PAPER_MODELS), ("mbart50", "constrained")):
            wanted.setdefault(system, "paper")
    found, missing = {}, {}
    for (model, variant), profile in wanted.items():
        if profile == run.profile.name and (drafts := load_drafts(run, corpus, language, model, variant)):
            found[model, variant] = drafts
        else:
            stage = "04" if variant == "baseline" else "05"
            missing[model, variant] = (
                f"./run_all.sh --profile {profile} --only {stage} --model {model} --language {language}"
            )
    return found, missing


def labelled_pairs(
    labels: Sequence[Mapping[str, Any]], drafts: Mapping[System, Generated], detected: Mapping[System, list[set[str]]]
) -> list[tuple[set[str], set[str]]]:
    """The labelled and the detected kinds of each labelled output that its generator still writes."""
    written = {
        (model, problem.id, fingerprint(draft.text)): kinds
        for (model, variant), generated in drafts.items()
        if variant == "baseline"
        for problem, draft, kinds in zip(generated.split.test, generated.drafts, detected[model, variant], strict=True)
    }
    keys = [(row["model"], row["id"], row["text"]) for row in labels]
    return [(with_any(row["faults"]), written[key]) for row, key in zip(labels, keys, strict=True) if key in written]


def try_openings(writer: Writer, split: Split) -> dict[str, Generation]:
    """By row id, five problems asked for each of a fixed sample of the test openings."""
    sample = random.Random(0).sample(split.test, min(_OPENINGS, len(split.test)))
    tried = {}
    for problem in sample:
        opening = opening_of(problem.text, problem.language)
        has_words = any(map(str.isalpha, opening))
        tried[problem.id] = writer.write(opening) if has_words else Generation(opening, problem.language, [], None)
    return tried
