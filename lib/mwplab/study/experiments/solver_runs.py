"""A solver's trainings in a study: a fold of cross-validation, or any training problems and test problems."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from mwplab.corpora.problem import Problem
from mwplab.corpora.splits import Split
from mwplab.runtime.errors import InputError
from mwplab.runtime.settings import validate
from mwplab.solvers.base import Solution
from mwplab.solvers.bilstm.settings import BilstmSettings
from mwplab.solvers.bilstm.subwords import kind_of_vectors
from mwplab.solvers.cards import Card
from mwplab.solvers.judging.scoring import gold_answer, is_implicit
from mwplab.solvers.registry import LLM, settings_class, solver_recipe
from mwplab.solvers.trained import fit_model
from mwplab.study.batch.plan import plan
from mwplab.study.fingerprint import local_model, reading
from mwplab.study.run import Experiment, Run
from mwplab.text.similarity import near_duplicate_groups

_SHOWN = 30


def _settings(run: Run, model: str, language: str, changes: Mapping[str, Any]) -> Any:
    """The profile's settings with some changes, and with nothing left for the machine to decide."""
    values = run.profile.models.get(model, {}) | dict(changes)
    settings = validate(settings_class(model), values, f"{run.profile.name}: models: {model}")
    if isinstance(settings, BilstmSettings):
        return settings.model_copy(update={"vectors": kind_of_vectors(language, settings)})
    return settings


def _for_key(settings: Any) -> Any:
    """A key leaves out defaults. The BiLSTM's names its kind of vectors, unless they are the trained stand-in."""
    if isinstance(settings, BilstmSettings) and settings.vectors == "trained":
        return settings.model_copy(update={"vectors": "auto"})
    return settings


def cross_equations(run: Run, name: str, model: str, split: Split, **changes: Any) -> list[str | None]:
    """The equation that the model writes for each test problem. `changes` are laid over the profile's settings."""
    settings = _settings(run, model, split.train[0].language, changes)
    seed, recipe = run.profile.seed, solver_recipe(model)

    def compute(workdir: Path) -> dict[str, Any]:
        trained = fit_model(model, split, settings, seed, run.device, workdir)
        equations: dict[str, dict[str, str | None]] = {}
        for problem, solution in zip(split.test, trained.solve(split.test), strict=True):
            equations.setdefault(problem.language, {})[problem.id] = solution.equation
        return {"equations": equations}

    decided_by = {"name": model, "model": _for_key(settings), "seed": seed}
    read = reading([*split.train, *split.validation, *split.test])
    found = run.result(Experiment(name, compute, {recipe.name: recipe.version}, split, decided_by, read))
    return [found["equations"][problem.language][problem.id] for problem in split.test]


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
    seed: int | None = None  # in place of the profile's

    @cached_property
    def settings(self) -> Any:
        return _settings(self.run, self.model, self._by_language[0][0].language, self.changes)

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
        if self.seed is not None and not self.changes:
            name += f"-seed{seed}"

        def compute(workdir: Path) -> dict[str, Any]:
            model = fit_model(self.model, split, self.settings, seed, self.run.device, workdir)
            solver, solutions = model.solver, model.solve(split.test)
            reachable = solver.reachable(split.test) if hasattr(solver, "reachable") else [None] * len(solutions)
            if fold == 0 and name == stem and not self.changes and isinstance(getattr(solver, "card", None), Card):
                solver.card.part = f"fold 0 of {len(self.folds)}, without its test rows"
                sample = self.run.profile.sample and self.corpus not in self.run.profile.corpora
                solver.save(self.run.model_dir(stem), sample=sample)
            rows = zip(split.test, solutions, reachable, strict=True)
            result = {"facts": model.facts, "solutions": {_row_id(p): _stored(s, reach) for p, s, reach in rows}}
            if fold == 0 and self.variant == "baseline" and (quotable := self.quotable()):
                solved = zip(quotable, model.solve(quotable), strict=True)
                result["shown"] = {problem.id: solution.equation for problem, solution in solved}
            return result

        settings = {"model": _for_key(self.settings), "seed": seed}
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

    @property
    def own_folds(self) -> Sequence[int]:
        """The folds that this run has to train: in batch all of them, unless the profile gives folds their own jobs."""
        if not self.run.in_batch:
            return self.cheap_folds or [0]
        fold_jobs = [job.parameters for job in plan(self.run.profile) if job.parameters.get("fold") is not None]
        shared_out = any(job | {"fold": None} == self.run.job.parameters for job in fold_jobs)
        return self.cheap_folds if shared_out else self.folds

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


def _row_id(problem: Problem) -> str:
    return f"{problem.language}:{problem.id}"


def _stored(solution: Solution, reachable: bool | None) -> dict[str, Any]:
    row = asdict(solution) | {"runners_up": None, "reachable": None if reachable is None else bool(reachable)}
    row["confidence"] = None if solution.confidence is None else round(float(solution.confidence), 5)
    return {key: value for key, value in row.items() if value is not None and value != ()}
