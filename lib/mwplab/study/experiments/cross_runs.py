"""A solver that is trained on some problems and tested on others, kept as a job file. Notebooks 03c and 03e use it."""

from pathlib import Path
from typing import Any

from mwplab.corpora.splits import Split
from mwplab.runtime.settings import validate
from mwplab.solvers.registry import settings_class, solver_recipe
from mwplab.solvers.trained import fit_model
from mwplab.study.fingerprint import reading
from mwplab.study.run import Experiment, Run


def cross_equations(run: Run, name: str, model: str, split: Split, **changes: Any) -> list[str | None]:
    """The equation that the model writes for each test problem. `changes` are laid over the profile's settings."""
    settings, seed, recipe = run.profile.models.get(model, {}) | changes, run.profile.seed, solver_recipe(model)

    def compute(workdir: Path) -> dict[str, Any]:
        trained = fit_model(model, Split(split.train, split.validation, []), settings, seed, run.device, workdir)
        equations: dict[str, dict[str, str | None]] = {}
        for problem, solution in zip(split.test, trained.solve(split.test), strict=True):
            equations.setdefault(problem.language, {})[problem.id] = solution.equation
        return {"equations": equations}

    decided_by = {"name": model, "model": validate(settings_class(model), settings, model), "seed": seed}
    read = reading([*split.train, *split.validation, *split.test])
    found = run.result(Experiment(name, compute, {recipe.name: recipe.version}, split, decided_by, read))
    return [found["equations"][problem.language][problem.id] for problem in split.test]
