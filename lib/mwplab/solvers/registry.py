"""Solvers by name. A new one is a file and an entry here."""

from pathlib import Path
from typing import Any

from mwplab.runtime.errors import InputError
from mwplab.runtime.plugins import Recipe, installed, load, plug_in

_ENTRY_POINTS = "mwplab.solvers"
_BUILT_IN = (
    Recipe(
        "majority",
        version=1,
        model="mwplab.solvers.majority:MajoritySolver",
        cheap=True,
        about="puts the problem's numbers into the commonest equation of the training set",
    ),
    Recipe(
        "nearest",
        version=1,
        model="mwplab.solvers.nearest:NearestSolver",
        cheap=True,
        about="borrows the equation of the most similar training problem",
    ),
    Recipe(
        "bilstm",
        version=1,
        model="mwplab.solvers.bilstm.solver:BilstmSolver",
        settings="mwplab.solvers.bilstm.settings:BilstmSettings",
        about="is the HAWP paper's BiLSTM, which writes the equation symbol by symbol",
    ),
    Recipe(
        "linear",
        version=1,
        model="mwplab.solvers.ranking.linear:LinearSolver",
        settings="mwplab.solvers.ranking.settings:LinearSettings",
        cheap=True,
        about="lists the expressions that the problem's numbers can form, and ranks them with a log-linear model",
    ),
    Recipe(
        "encoder",
        version=1,
        model="mwplab.solvers.ranking.encoder:EncoderSolver",
        settings="mwplab.solvers.ranking.settings:EncoderSettings",
        about="ranks the same expressions with a fine-tuned multilingual encoder, averaged with `linear`",
    ),
    Recipe(
        "steps",
        version=2,  # raise it too when the built-in model is rebuilt, since training starts from that
        model="mwplab.solvers.steps.solver:StepsSolver",
        settings="mwplab.solvers.steps.settings:StepsSettings",
        about="builds the answer an operation at a time, starting from the built-in model",
    ),
    Recipe(
        "steps-encoder",
        version=2,  # likewise
        model="mwplab.solvers.steps.solver:EncodedStepsSolver",
        settings="mwplab.solvers.steps.settings:EncodedStepsSettings",
        about="is `steps`, and also reads each word through a frozen multilingual encoder",
    ),
)
LLM = Recipe(
    "llm-solver",
    version=2,
    model="mwplab.solvers.llm:LlmSolver",
    settings="mwplab.llm.settings:LlmSettings",
    about="is a language model, prompted with a few examples",
)
RECIPES = {recipe.name: recipe for recipe in _BUILT_IN}
SOLVERS = tuple(RECIPES)


def solver_recipe(name: str) -> Recipe:
    if recipe := RECIPES.get(name) or plug_in(name, _ENTRY_POINTS, ("fit", "solve")):
        return recipe
    if name.startswith(("openai:", "llm:")) or "/" in name or (Path(name) / "config.json").is_file():
        return LLM
    names = ", ".join([*RECIPES, *installed(_ENTRY_POINTS)])
    raise InputError(
        f"there is no solver {name!r}; choose from {names}, or give owner/model, openai:NAME or my.py:Class"
    )


def settings_class(name: str) -> Any:
    return load(solver_recipe(name).settings)


def make_solver(name: str, settings: Any = None, seed: int = 1, device: str = "cpu") -> Any:
    """An untrained solver."""
    recipe, settings = solver_recipe(name), settings or settings_class(name)()
    if recipe is LLM:
        settings = settings.model_copy(update={"model": settings.model or name.removeprefix("llm:")})
    return load(recipe.model)(settings, seed=seed, device=device)
