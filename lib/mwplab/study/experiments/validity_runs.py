"""The measurements of notebook 06 that need the study's splits, stored drafts and labels."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from mwplab.checks.measuring import fingerprint, with_any
from mwplab.corpora.openings import opening_of
from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import CORPORA, load_corpus
from mwplab.corpora.splits import Split
from mwplab.equations.solve import same_answer
from mwplab.generators.base import Prompt
from mwplab.generators.registry import RETRIEVAL, load_generator, make_generator, settings_class
from mwplab.metrics.intervals import Estimate, share
from mwplab.solvers.ranking.linear import LinearSolver
from mwplab.solvers.ranking.settings import LinearSettings
from mwplab.study.batch.plan import plan
from mwplab.study.experiments.generator_runs import Generated, examples_of, load_drafts
from mwplab.study.experiments.stored_drafts import pack, unpack
from mwplab.study.reporting.generation_tables import PAPER_MODELS
from mwplab.study.run import Run
from mwplab.tutor.generate import Generation, Writer

System = tuple[str, str]  # a model and its variant
_SIMPLE = "multimwp-simple"
_OPENINGS = 150
_OWN_ROWS = (1, 4, 6)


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
        if job.notebook[:2] in ("04", "05") and here and given["variant"] != "romanised":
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


def own_openings(language: str) -> list[tuple[Prompt, str]]:
    """Three openings from the bundled sample, each with the English line's. The prompt has the line's equation."""
    if language not in CORPORA[_SIMPLE]:
        return []
    ours, english = (load_corpus(_SIMPLE, code, sample=True) for code in (language, "en"))
    prompts = [example.prompt for example in examples_of(ours, with_equation=True)]
    return [(prompts[row], opening_of(english[row].text, "en")) for row in _OWN_ROWS]


def side_by_side(
    run: Run, split: Split, systems: Mapping[System, Generated], prompts: Sequence[Prompt]
) -> dict[System, list[str]]:
    """What each generator that is cheap, or whose weights are here, writes for the prompts."""
    if not prompts:
        return {}
    language, written = prompts[0].language, {}
    # lookup and edit copy their training problems, so where the corpus can't be quoted they draw on the sample.
    train = (
        split.train if run.profile.quote_corpus else load_corpus(_SIMPLE, language, sample=True)[max(_OWN_ROWS) + 1 :]
    )
    for (model, variant), made in systems.items():
        if model in RETRIEVAL:
            generator = make_generator(model, run.settings(model, settings_class(model)))
            generator.fit(examples_of(train), [], Path())
        elif made.model_dir:
            generator = load_generator(made.model_dir, run.device)
        else:
            continue
        written[model, variant] = [draft.text for draft in generator.generate(prompts)]
    return written


def without_quotes(texts: Sequence[str], openings: Sequence[str], train: Sequence[Problem]) -> list[str]:
    """The texts, with a row's id wherever they recite a third or more of that training problem."""
    corpus = {problem.id: problem.text for problem in train}

    def cited(part: Any) -> Any:
        recited = isinstance(part, list) and 3 * (part[2] - part[1]) >= len(corpus[part[0]])
        return f" [recites row {part[0]}] " if recited else part

    packed = zip(pack(texts, openings, corpus), openings, strict=True)
    return [" ".join(unpack([*map(cited, parts)], opening, corpus).split()) for parts, opening in packed]


def try_openings(writer: Writer, split: Split) -> dict[str, Generation]:
    """By row id, five problems asked for each of a fixed sample of the test openings."""
    sample = random.Random(0).sample(split.test, min(_OPENINGS, len(split.test)))
    tried = {}
    for problem in sample:
        opening = opening_of(problem.text, problem.language)
        has_words = any(map(str.isalpha, opening))
        tried[problem.id] = writer.write(opening) if has_words else Generation(opening, problem.language, [], None)
    return tried


@dataclass(frozen=True)
class Judged:
    """The share of judged outputs that are solvable with the right answer, and how many are no longer written."""

    right: dict[str, Estimate]  # under "returned", "novel" and "unfiltered"
    changed: int


def judged_rates(labels: Sequence[Mapping[str, Any]], tried: Mapping[str, Generation]) -> Judged:
    """Compare the labels' answers with today's keys. A label whose output has changed is left out, and counted."""
    outcomes: dict[str, list[bool]] = {"returned": [], "novel": [], "unfiltered": []}
    changed = 0
    for row in labels:
        made = tried.get(row["id"])
        offered = (made.problems if row["set"] == "returned" else made.candidates) if made else []
        if not (same := [candidate for candidate in offered if fingerprint(candidate.text) == row["text"]]):
            changed += 1
            continue
        right = row["answer"] is not None and same_answer(Fraction(row["answer"]), same[0].answer)
        for name in (row["set"], *["novel"] * (row["set"] == "returned" and row["novel"])):
            outcomes[name].append(right)
    return Judged({name: share(found) for name, found in outcomes.items() if found}, changed)
