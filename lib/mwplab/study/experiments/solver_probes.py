"""Notebook 03b's experiments: ablations, probes, extra data and transfer, each kept as a job file."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

import pandas as pd

from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import CORPORA, corpora_at_hand
from mwplab.solvers.ranking.general import WITH_EQUATIONS, corpora_of
from mwplab.solvers.ranking.settings import AugmentSettings
from mwplab.study.experiments.probe_settings import ProbeSettings
from mwplab.study.experiments.probe_trials import METRICS, LeakFilter, fold_trial, transfer_trial
from mwplab.study.experiments.solver_runs import SolverStudy
from mwplab.study.fingerprint import reading
from mwplab.study.recipes import versions
from mwplab.study.run import Experiment, Run


def _rows(result: dict[str, Any], **labels: object) -> pd.DataFrame:
    """A row for each test problem of a job, indexed by id."""
    parts = [
        pd.DataFrame({m: list(marks[m]) for m in METRICS if m in marks}, index=marks["ids"]).eq("1").assign(test=test)
        for test, marks in result["tests"].items()
        if marks["ids"]
    ]
    table = pd.concat(parts) if parts else pd.DataFrame(columns=[*METRICS, "test"])
    return table.assign(offered=result["offered"], kept=result["kept"], **labels)


class Probes:
    def __init__(self, run: Run, corpus: str, language: str | None) -> None:
        self.run, self.study = run, SolverStudy(run, corpus, language, "linear")
        self.settings, self._augment = run.settings("probes", ProbeSettings), run.settings("augment", AugmentSettings)
        self.corpus, self.language = corpus, self.study.problems[0].language
        self.folds = self.study.folds[: self.settings.folds]
        # A user's own corpus can be probed without the published ones.
        self.has_others = run.profile.sample or corpus in CORPORA or corpora_at_hand()
        self._clean = LeakFilter(self.settings.similarity_model, self.settings.similarity_threshold, run.device)

    def _corpus(self, name: str, language: str) -> list[Problem]:
        problems = self.run.problems(name, language)
        return problems[:: -(-len(problems) // (self.settings.most_problems or len(problems)))]

    @cached_property
    def extra(self) -> list[Problem]:
        """The other corpora: in this language where they have it, and else in their only one."""
        names = [name for name in WITH_EQUATIONS if name != self.corpus]
        languages = [self.language if self.language in CORPORA[name] else CORPORA[name][0] for name in names]
        pairs = zip(names, languages, strict=True)
        return [p for name, code in pairs if code in (self.language, "hi", "en") for p in self._corpus(name, code)]

    def _result(
        self, name: str, trial: Callable[..., dict[str, Any]], data: Any, problems: list[Problem], filtered: bool
    ) -> dict[str, Any]:
        given = {"linear": self.study.settings, "augment": self._augment, "seed": self.run.profile.seed}
        similarity = (self.settings.similarity_model, self.settings.similarity_threshold) if filtered else None
        settings = given | {"similarity": similarity}
        augments = trial is transfer_trial or "-augmented-" in name
        recipe = versions("linear", "probes", *["augmentation"] * augments)
        return self.run.result(
            Experiment(name, lambda _: trial(*data, self._clean, **given), recipe, data, settings, reading(problems))
        )

    def variant(self, name: str) -> pd.DataFrame:
        """`linear` trained as the variant says, on each probed fold. Column `test` says how a problem was changed."""
        extra, parts = self.extra if name == "extra-data" else [], []
        for fold in self.folds:
            job, data = f"probe-{self.corpus}-{self.language}-{name}-fold{fold}", (self.study.split_of(fold), extra)
            result = self._result(job, partial(fold_trial, name), data, [*self.study.problems, *extra], bool(extra))
            parts.append(_rows(result, fold=fold))
        return pd.concat(parts)

    def transfer(self) -> pd.DataFrame:
        """Each published corpus, solved by a model of its language's other corpora."""
        parts = []
        for language in self.settings.transfer_languages if self.has_others else ():
            for name in (names := corpora_of(language)) if len(corpora_of(language)) > 1 else ():
                others = [problem for other in names if other != name for problem in self._corpus(other, language)]
                data = (self._corpus(name, language), others)
                result = self._result(f"probe-transfer-{name}-{language}", transfer_trial, data, data[0] + others, True)
                parts.append(_rows(result, corpus=name, language=language))
        return pd.concat(parts) if parts else _rows({"tests": {}, "offered": 0, "kept": 0}, corpus="", language="")
