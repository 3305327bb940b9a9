"""Score a solver, or predictions made elsewhere, on a file or a corpus. `mwplab evaluate` calls this."""

import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

from mwplab.corpora.catalogue import PUBLISHED
from mwplab.corpora.problem import Problem
from mwplab.corpora.splits import Split
from mwplab.runtime.errors import InputError
from mwplab.solvers.answering import checked_confidence, is_sure
from mwplab.solvers.judging.datasets import Dataset, Shelf
from mwplab.solvers.judging.overlap import marks
from mwplab.solvers.judging.predictions import Row, Scores, compare, holds_texts, require_gold, rows_from_file, score
from mwplab.solvers.models import Notify, best_model, lessons_for
from mwplab.solvers.registry import LLM, RECIPES, solver_recipe
from mwplab.solvers.trained import Model, fit_model, hold_out, is_saved
from mwplab.solvers.training import learnable

_BLOCK = 200  # problems between two steps of the progress bar


def is_predictions(name: str | Path) -> bool:
    path = Path(name).expanduser()
    return name not in RECIPES and (path.is_file() or path.suffix in (".csv", ".tsv", ".xlsx", ".json", ".jsonl"))


def seen_by(model: Model, problems: Sequence[Problem]) -> list[bool] | None:
    """Which problems the model was trained on, or on whose translations. None if its card doesn't record that."""
    if model.card.seen is None:
        return None
    seen = set(model.card.seen.split())
    return [not seen.isdisjoint(marks(problem)) for problem in problems]


@dataclass(frozen=True)
class _Trial:
    test: Dataset
    offered: list[Problem] | None  # the training problems that the user named
    min_confidence: float
    seed: int
    device: str
    notify: Notify
    progress: Callable[[range], Iterable[int]]

    def _model(self, name: str | None, language: str, settings: Mapping[str, Any] | None) -> tuple[Model, int]:
        """The model, and how many training problems were taken away as overlap."""
        whole_file = self.test.corpus.name not in PUBLISHED and not self.test.others
        as_in_solve = name is None or (name in ("linear", "encoder") and whole_file)
        if is_saved(name or "") or (as_in_solve and not self.offered):
            return best_model(language, name, self.notify, settings, self.device), 0
        is_prompted = bool(name) and solver_recipe(name or "") is LLM
        if is_prompted and not self.offered:
            bare = fit_model(name or "", Split([], [], []), settings, self.seed, self.device)
            if not bare.solver.needs_examples(self.test.problems[0].corpus):  # a protocol brings its own
                return bare, 0
        lessons, own = lessons_for(language), self.offered or self.test.others
        offered = own or lessons.problems
        kept = learnable(offered, self.test.problems + self.test.unsampled, self.notify)
        doing = "drawing examples for {} from" if is_prompted else "training {} on"
        self.notify(f"{doing.format(name or 'linear')} {len(kept):,} problems")
        model = fit_model(name or "linear", hold_out(kept, self.seed), settings, self.seed, self.device)
        model.card.sample = lessons.sample and not own
        return model, len(offered) - len(kept)

    def of_model(self, name: str | None, settings: Mapping[str, Any] | None = None) -> tuple[Scores, dict[str, Any]]:
        problems, rows, seen = self.test.problems, dict[Problem, Row](), dict[Problem, bool | None]()
        languages = list(dict.fromkeys(problem.language for problem in problems))
        # Training data that was named serves every language. Otherwise each language has its own model.
        groups = [languages] if self.offered or (name and self.test.others) else [[code] for code in languages]
        chosen = [self._model(name, group[0], settings) for group in groups]
        for group, (model, _) in zip(groups, chosen, strict=True):
            for caveat in dict.fromkeys(caveat for code in group for caveat in model.caveats(code)):
                self.notify(caveat)
            some = [problem for problem in problems if problem.language in group]
            starts = self.progress(range(0, len(some), _BLOCK))
            solutions = [one for start in starts for one in model.solve(some[start : start + _BLOCK])]
            for problem, solution in zip(some, solutions, strict=True):
                rows[problem] = {"equation": solution.equation if is_sure(solution, self.min_confidence) else None}
            seen |= zip_longest(some, seen_by(model, some) or ())
        facts: dict[str, Any] = {"model": "; ".join(dict.fromkeys(model.name for model, _ in chosen))}
        if chosen[0][0].is_prompted:
            facts |= self._prompting([model.solver for model, _ in chosen])
        scores, removed = score(problems, [rows[p] for p in problems]), sum(count for _, count in chosen)
        return scores, facts | scores.as_json() | {"overlap_removed": removed} | self._overlap(rows, seen)

    def _prompting(self, solvers: Sequence[Any]) -> dict[str, Any]:
        """What a paper must report of a language model, over all the languages."""
        facts = solvers[0].facts | {"settings": solvers[0].settings.model_dump(mode="json", exclude={"templates"})}
        for key in ("replies", "unreadable", "cut_off", "prompt_tokens", "reply_tokens"):
            counts = [solver.facts[key] for solver in solvers]
            facts[key] = None if None in counts else sum(counts)
        if facts["cut_off"]:
            limit = 2 * facts["settings"]["max_tokens"]
            self.notify(
                f"{facts['cut_off']:,} replies were cut off; raise max_tokens, as with --set max_tokens={limit}"
            )
        unreadable = round(100 * facts["unreadable"] / max(facts["replies"], 1), 2)
        signature = "; ".join(dict.fromkeys(solver.signature for solver in solvers))
        return {"unreadable": unreadable, "llm": facts, "signatures": {"answer": signature}}

    def _overlap(self, rows: Mapping[Problem, Row], seen: Mapping[Problem, bool | None]) -> dict[str, Any]:
        """A saved model can't unlearn a test problem, so it is also scored without those that it knows."""
        if None in seen.values():
            self.notify("this model's card doesn't list its training problems, so overlap with the test is not counted")
            return {"overlap": None}
        unseen = [problem for problem, known in seen.items() if not known]
        if not (count := len(seen) - len(unseen)):
            return {"overlap": 0}
        self.notify(f"the model has seen {count:,} of the {len(seen):,} test problems, which flatters its score")
        return {"overlap": count, "unseen": score(unseen, [rows[p] for p in unseen]).as_json() if unseen else None}

    def of_rows(self, path: str | Path, rows: Sequence[Row]) -> tuple[Scores, dict[str, Any]]:
        scores = score(self.test.problems, rows)
        return scores, {"model": str(path)} | scores.as_json() | {"missing": sum(not any(row.values()) for row in rows)}


def evaluate(
    test: str | Path,
    model: str | Path | None = None,
    language: str | None = None,
    *,
    predictions: str | Path | None = None,
    prediction_column: str | None = None,
    against: str | Path | None = None,
    limit: int | None = None,
    train: Sequence[str | Path] = (),
    min_confidence: float = 0,
    settings: Mapping[str, Any] | None = None,
    seed: int = 1,
    device: str = "auto",
    notify: Notify = warnings.warn,
    progress: Callable[[range], Iterable[int]] = iter,
    **reading: Any,
) -> dict[str, Any]:
    """The scores in percent, with 95% intervals. `against` is another model or predictions file, tested in pairs."""
    if model and predictions:
        raise InputError("give --model or --predictions, and name the other with --against")
    files = [name for name in (predictions, against if against and is_predictions(against) else None) if name]
    untrained = [str(name) for name in (model, against) if name and name not in files and not is_saved(name)]
    for name in untrained:
        solver_recipe(name)  # a misspelt name shows before anything is trained
    if train and not untrained and (model or predictions):
        raise InputError("--train needs a solver to train, such as --model linear; a saved model is used as it is")
    shelf = Shelf(language, reading)
    shelf.check_options([test, *train])
    dataset = shelf.get(test, for_testing=True).sample(limit, seed)
    rows = {
        name: rows_from_file(Path(name).expanduser(), dataset, notify, prediction_column, if_present=name != files[0])
        for name in files
    }
    if not (predictions and holds_texts(rows[predictions])):
        require_gold(dataset.problems, notify)
    offered = [problem for source in train for problem in shelf.get(source).problems] or None
    trial = _Trial(dataset, offered, checked_confidence(min_confidence), seed, device, notify, progress)
    if predictions:
        scores, result = trial.of_rows(predictions, rows[predictions])
    else:
        scores, result = trial.of_model(str(model) if model else None, settings)
    result = {"corpus": dataset.corpus.name, "part": dataset.part} | result
    if dataset.unsampled:
        result["sample"] = {"of": len(dataset.problems) + len(dataset.unsampled), "seed": seed}
    if against:
        rival, facts = trial.of_rows(against, rows[against]) if against in rows else trial.of_model(str(against))
        metric, lead, p = compare(scores, rival)
        result |= {"against": facts, "compared_on": metric, "difference": round(lead, 2), "p_value": round(p, 4)}
    return result
