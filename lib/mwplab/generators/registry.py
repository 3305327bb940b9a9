"""Generators by name. A new one is a file and an entry here."""

from pathlib import Path
from typing import Any

from mwplab.generators.neural.families import FAMILIES
from mwplab.runtime.device import choose_device
from mwplab.runtime.errors import InputError
from mwplab.runtime.plugins import Recipe, installed, load, plug_in

_ENTRY_POINTS = "mwplab.generators"
_BUILT_IN = (
    Recipe(
        "lookup",
        version=1,
        model="mwplab.generators.retrieval.lookup:LookupGenerator",
        settings="mwplab.generators.retrieval.settings:LookupSettings",
        cheap=True,
        about="appends the rest of the training problem whose opening is nearest",
    ),
    Recipe(
        "edit",
        version=1,
        model="mwplab.generators.retrieval.edit:EditGenerator",
        settings="mwplab.generators.retrieval.settings:EditSettings",
        cheap=True,
        about="carries the opening's names, things and numbers into similar training problems, and picks one",
    ),
    Recipe(
        "stories",
        version=3,
        model="mwplab.generators.stories:StoryGenerator",
        about="goes on with a model-written story frame that suits the opening, and learns nothing from the corpus",
    ),
    Recipe(
        "compact",
        version=1,
        model="mwplab.generators.neural.compact:CompactGenerator",
        settings="mwplab.generators.neural.settings:CompactSettings",
        about="is a small transformer, trained from scratch",
    ),
    Recipe(
        "warm",
        version=1,
        model="mwplab.generators.neural.warm:WarmGenerator",
        settings="mwplab.generators.neural.settings:WarmSettings",
        about="is an encoder–decoder that starts from a pretrained multilingual encoder",
    ),
)
HUB = Recipe(
    "fine-tuned",
    version=1,
    model="mwplab.generators.neural.hub:HubGenerator",
    settings="mwplab.generators.neural.settings:HubSettings",
    about="is a pretrained model, fine-tuned as in the multiMWP paper",
)
LLM = Recipe(
    "llm-generator",
    version=2,
    model="mwplab.generators.llm:LlmGenerator",
    settings="mwplab.llm.settings:LlmSettings",
    about="is a language model, prompted with the opening",
)
RECIPES = {recipe.name: recipe for recipe in _BUILT_IN}
GENERATORS = tuple(RECIPES)
RETRIEVAL = ("lookup", "edit")  # these copy their training problems


def generator_recipe(name: str) -> Recipe:
    if recipe := RECIPES.get(name) or plug_in(name, _ENTRY_POINTS, ("fit", "generate")):
        return recipe
    if name.startswith(("openai:", "llm:")):
        return LLM
    if name in FAMILIES or "/" in name or Path(name).is_dir():
        return HUB
    names = ", ".join([*RECIPES, *FAMILIES, *installed(_ENTRY_POINTS)])
    others = "owner/model, a folder, openai:NAME or my.py:Class"
    raise InputError(f"there is no generator {name!r}; choose from {names}, or give {others}")


def settings_class(model: str) -> Any:
    return load(generator_recipe(model).settings)


def pretrained_of(model: str, settings: Any) -> str:
    """The hub name or folder that a pretrained model is loaded from."""
    return settings.pretrained or (FAMILIES[model].hub_name if model in FAMILIES else model)


def make_generator(model: str, settings: Any = None, seed: int = 1, device: str = "cpu") -> Any:
    """An untrained generator."""
    recipe, settings = generator_recipe(model), settings or settings_class(model)()
    if recipe is HUB:
        settings = settings.model_copy(update={"pretrained": pretrained_of(model, settings)})
    if recipe is LLM:
        settings = settings.model_copy(update={"model": settings.model or model.removeprefix("llm:")})
    needs_torch = not recipe.cheap and recipe is not LLM
    return load(recipe.model)(settings, seed=seed, device=choose_device(device) if needs_torch else device)


def load_generator(folder: Path, device: str = "cpu") -> Any:
    """A trained generator that `saving.save_generator` wrote."""
    from mwplab.generators.neural.saving import read_generator

    return read_generator(Path(folder), choose_device(device))
