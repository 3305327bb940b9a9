"""Solver experiments: a fold of cross-validation, or a corpus's one test split."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from mwplab.corpora.problem import Problem
from mwplab.corpora.splits import Split
from mwplab.runtime.errors import InputError
from mwplab.solvers.base import Solution
from mwplab.solvers.cards import Card
from mwplab.solvers.judging.scoring import gold_answer, is_implicit
from mwplab.solvers.registry import LLM, make_solver, settings_class, solver_recipe
from mwplab.study.fingerprint import local_model, reading
from mwplab.study.run import Experiment, Run
from mwplab.text.similarity import near_duplicate_groups

_SHOWN = 30


@dataclass(frozen=True)
class Prediction:
    problem: Problem
    solution: Solution
    fold: int
    reachable: bool | None  # whether the solver's candidates hold the right answer, where it has candidates


@dataclass(frozen=True)
class SolverStudy:
    """One solver on one corpus. `language="all"` trains one model on every language of multiMWP."""

    run: Run
    corpus: str
    language: str | None
    model: str
    variant: str = "baseline"
    split: str = "standard"
    changes: Mapping[str, Any] = field(default_factory=dict)  # to the profile's settings; `variant` then names them
    seed: int | None = None  # in place of the profile's; likewise

    @cached_property
    def settings(self) -> Any:
        settings = self.run.settings(self.model, settings_class(self.model))
        return type(settings)(**settings.model_dump() | dict(self.changes)) if self.changes else settings

    @cached_property
    def _by_language(self) -> list[list[Problem]]:
        languages = self.run.corpus(self.corpus).languages if self.language == "all" else [self.language]
        loaded = [self.run.problems(self.corpus, language) for language in languages or [None]]
        if all(gold_answer(problem) is None for problem in loaded[0]):
            raise InputError(f"{self.corpus} has no equations or answers, so no solver can be trained or scored on it")
        return loaded

    def _kept(self, parts: Iterable[Sequence[Problem]]) -> list[Problem]:
        """The variant's problems. They are dropped after splitting, so that every variant has the same folds."""
        return [p for part in parts for p in part if not (self.variant.endswith("no-implicit") and is_implicit(p))]

    @property
    def problems(self) -> list[Problem]:
        return self._kept(self._by_language)

    @property
    def folds(self) -> range:
        return self.run.corpus(self.corpus).folds(self.run.profile.folds)

    @cached_property
    def _groups(self) -> list[int] | None:
        first = self._by_language[0]
        return near_duplicate_groups([p.text for p in first], first[0].language) if self.split == "grouped" else None

    def split_of(self, fold: int) -> Split:
        corpus = self.run.corpus(self.corpus)
        splits = [corpus.split(problems, fold, self.run.profile.folds, self._groups) for problems in self._by_language]
        if not splits[0].train:
            raise InputError(f"{self.corpus} is for testing only; notebook 03e tests on it a solver of another corpus")
        return Split(*(self._kept(getattr(one, part) for one in splits) for part in ("train", "validation", "test")))

    def quotable(self) -> list[Problem]:
        """For a published corpus that reports may not quote: a few problems of one that they may, to show instead."""
        corpus, other = self.run.corpus(self.corpus), self.run.corpus("multimwp-simple")
        if corpus.quotable or not corpus.files or self.problems[0].language not in other.languages:
            return []
        return other.split(self.run.problems(other.name, self.problems[0].language)).test[:_SHOWN]

    def experiment(self, fold: int) -> Experiment:
        split = self.split_of(fold)
        stem = f"{self.model}-{self.corpus}-{'all' if self.language == 'all' else split.test[0].language}"
        name = "-".join(part for part in (stem, self.variant, self.split) if part not in ("baseline", "standard"))
        seed = self.run.profile.seed if self.seed is None else self.seed

        def compute(workdir: Path) -> dict[str, Any]:
            solver = make_solver(self.model, self.settings, seed, self.run.device)
            facts = solver.fit(split.train, split.validation, workdir) or {}
            solutions = solver.solve(_unanswered(split.test))
            reachable = solver.reachable(split.test) if hasattr(solver, "reachable") else [None] * len(solutions)
            if fold == 0 and name == stem and isinstance(getattr(solver, "card", None), Card):
                solver.card.part = f"fold 0 of {len(self.folds)}, without its test rows"
                sample = self.run.profile.sample and self.corpus not in self.run.profile.corpora
                solver.save(self.run.model_dir(stem), sample=sample)
            rows = zip(split.test, solutions, reachable, strict=True)
            result = {"facts": facts, "solutions": {_row_id(p): _stored(s, reach) for p, s, reach in rows}}
            if fold == 0 and self.variant in ("baseline", "steady") and (quotable := self.quotable()):
                solved = zip(quotable, solver.solve(_unanswered(quotable)), strict=True)
                result["shown"] = {problem.id: solution.equation for problem, solution in solved}
                if hasattr(solver, "trace"):
                    result["trace"] = solver.trace(min(quotable, key=_plainness))
            return result

        settings = {"model": self.settings, "seed": seed}
        recipe = solver_recipe(self.model)
        weights = local_model(self.settings.model or self.model) if recipe is LLM else {}
        data = (split, weights) if weights else split
        return Experiment(f"{name}-fold{fold}", compute, {recipe.name: recipe.version}, data, settings, self._reading)

    @cached_property
    def _reading(self) -> str:
        return reading(self.problems)

    def results(self, train: Sequence[int] = (), folds: Sequence[int] | None = None) -> dict[int, dict[str, Any]]:
        """Each finished fold's result, with its provenance. Folds in `train` are trained first, if they are missing."""
        found = {}
        for fold in self.folds if folds is None else folds:
            experiment = self.experiment(fold)
            if result := self.run.result(experiment) if fold in train else self.run.stored(experiment):
                found[fold] = result | {"provenance": self.run.provenance(experiment)}
        return found

    @property
    def cheap_folds(self) -> Sequence[int]:
        """The folds that a notebook may train without being asked."""
        return self.folds if solver_recipe(self.model).cheap else ()

    def predictions(self, results: dict[int, dict[str, Any]] | None = None) -> list[Prediction]:
        """A prediction for every test problem of the finished folds. Cheap models are trained if need be."""
        found = []
        for fold, result in (self.results(self.cheap_folds) if results is None else results).items():
            for problem in self.split_of(fold).test:
                row = result["solutions"][_row_id(problem)]
                used = tuple(row.get("used", ()))
                solution = Solution(row.get("equation"), row.get("confidence"), row.get("reason"), used)
                found.append(Prediction(problem, solution, fold, row.get("reachable")))
        return found


def _plainness(problem: Problem) -> tuple[bool, int]:
    """Orders problems for a walk-through: short ones with two operators first."""
    return len(re.findall(r"[-+*/]", problem.equation or "")) != 2, len(problem.text)


def _unanswered(problems: Sequence[Problem]) -> list[Problem]:
    return [Problem(problem.id, problem.text, problem.language, problem.corpus) for problem in problems]


def _row_id(problem: Problem) -> str:
    return f"{problem.language}:{problem.id}"


def _stored(solution: Solution, reachable: bool | None) -> dict[str, Any]:
    row = asdict(solution) | {"runners_up": None, "reachable": None if reachable is None else bool(reachable)}
    row["confidence"] = None if solution.confidence is None else round(float(solution.confidence), 5)
    return {key: value for key, value in row.items() if value is not None and value != ()}
