"""Every generator of a profile on one test set, judged row by row, and the paired gaps between them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd

from mwplab.checks.measuring import ANY, Inspector, fingerprint, with_any
from mwplab.generators.picking import confirmed
from mwplab.generators.registry import RETRIEVAL
from mwplab.generators.variants import VARIANTS
from mwplab.metrics.resampling import Score, gap_between, mean_score, over_seeds
from mwplab.metrics.text_scores import bleu, composed
from mwplab.study.batch.plan import plan
from mwplab.study.experiments.generator_runs import GeneratorStudy
from mwplab.study.experiments.generator_training import Generated
from mwplab.study.run import Run

_GENERATING = ("04_generation_baselines", "05_constraint_training")


def listed_generators(run: Run, corpus: str, language: str) -> list[GeneratorStudy]:
    """Those that the profile lists for the standard split, and the two that need no training."""
    found = [GeneratorStudy(run, corpus, language, model) for model in RETRIEVAL]
    for job in (job for job in plan(run.profile) if job.notebook in _GENERATING):
        given, variant = job.parameters, VARIANTS[job.parameters["variant"]]
        here = given["corpus"] == corpus and (variant.multilingual or given["language"] in (language, None))
        if here and given.get("split", "standard") == "standard" and not variant.romanised:
            choices = {
                name: given[name] for name in given.keys() & {"model", "variant", "seed", "alpha", "temperature"}
            }
            found.append(GeneratorStudy(run, corpus, language, **choices))
    return list(dict.fromkeys(found))


@dataclass(frozen=True)
class Inspected:
    """One generator's drafts, with the verdicts on each."""

    study: GeneratorStudy
    made: Generated
    faults: list[set[str]]
    follows: list[bool]

    @property
    def valid(self) -> list[bool]:
        return [ANY not in kinds for kinds in self.faults]

    @cached_property
    def scores(self) -> dict[str, Score]:
        overlap = bleu(composed(self.made.texts), composed(self.made.references), self.made.language)
        return {"follows": mean_score(self.follows), "valid": mean_score(self.valid), "bleu": overlap}


def inspect_drafts(study: GeneratorStudy, made: Generated, inspector: Inspector) -> Inspected:
    faults = inspector.kinds(made.texts, [prompt.opening for prompt in made.prompts])
    return Inspected(study, made, faults, confirmed(inspector.solver, made.texts, made.split.test))


def pairs_of(systems: Sequence[Inspected]) -> Iterator[tuple[Inspected, Inspected, str]]:
    """Each system with each of its rivals of the same seed, and that rival's name.

    A variant's rivals are the variant from which it differs in one thing, and the baseline. A baseline's are the
    generators that only remember.
    """
    by_name = {(one.study.model, one.study.variant, one.study.seed): one for one in systems}
    for one in systems:
        model, variant, seed = one.study.model, VARIANTS[one.study.variant], one.study.seed
        if variant.rival:
            rivals = {name: (model, name, seed) for name in (variant.rival, "baseline")}
        else:
            earlier = RETRIEVAL[: RETRIEVAL.index(model)] if model in RETRIEVAL else RETRIEVAL
            rivals = {name: (name, "baseline", seed) for name in earlier}
        yield from ((one, by_name[key], name) for name, key in rivals.items() if key in by_name)


def paired_gaps(systems: Sequence[Inspected]) -> pd.DataFrame:
    """A row for each system, rival, seed and metric. Where there are several seeds, one more has the seed "all"."""
    by_seed: dict[tuple[str, ...], dict[int, Score]] = defaultdict(dict)
    for ours, theirs, rival in pairs_of(systems):
        key = ours.study.key
        for metric, score in ours.scores.items():
            by_seed[key["model"], key["variant"], rival, metric][key["seed"]] = gap_between(
                score, theirs.scores[metric]
            )
    rows: list[tuple[Any, ...]] = []
    for names, gaps in by_seed.items():
        rows += [(*names, seed, gap.estimate) for seed, gap in sorted(gaps.items())]
        if len(gaps) > 1:
            rows.append((*names, "all", over_seeds(list(gaps.values()))))
    return pd.DataFrame(rows, columns=["model", "variant", "against", "metric", "seed", "gap"], dtype=object)


def labelled_pairs(
    labels: Sequence[Mapping[str, Any]], systems: Sequence[Inspected]
) -> list[tuple[set[str], set[str]]]:
    """The labelled and the detected kinds of each labelled draft that its generator still writes."""
    written = {
        (one.study.model, problem.id, fingerprint(text)): kinds
        for one in systems
        if one.study.variant == "baseline" and one.study.seed is None
        for problem, text, kinds in zip(one.made.split.test, one.made.texts, one.faults, strict=True)
    }
    keys = [(row["model"], row["id"], row["text"]) for row in labels]
    return [(with_any(row["faults"]), written[key]) for row, key in zip(labels, keys, strict=True) if key in written]
