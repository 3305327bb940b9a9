"""Generators by name. Only the one that is asked for is imported."""

from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from mwplab.generators.neural.families import FAMILIES
from mwplab.generators.neural.settings import CompactSettings, HubSettings, WarmSettings
from mwplab.generators.retrieval.settings import EditSettings, LookupSettings
from mwplab.runtime.device import choose_device
from mwplab.runtime.errors import InputError

RETRIEVAL = ("lookup", "edit")  # these need no training
_KINDS: dict[str, tuple[str, type[BaseModel]]] = {
    "lookup": ("mwplab.generators.retrieval.lookup:LookupGenerator", LookupSettings),
    "edit": ("mwplab.generators.retrieval.edit:EditGenerator", EditSettings),
    "compact": ("mwplab.generators.neural.compact:CompactGenerator", CompactSettings),
    "warm": ("mwplab.generators.neural.warm:WarmGenerator", WarmSettings),
}
_HUB = ("mwplab.generators.neural.hub:HubGenerator", HubSettings)


def _kind(model: str) -> tuple[str, type[BaseModel]]:
    if model in _KINDS:
        return _KINDS[model]
    if model in FAMILIES or "/" in model or Path(model).is_dir():
        return _HUB
    names = ", ".join([*_KINDS, *FAMILIES])
    raise InputError(f"there is no generator {model!r}; choose from {names}, a hub name (owner/model) or a folder")


def settings_class(model: str) -> Any:
    return _kind(model)[1]


def module_of(model: str) -> str:
    return _kind(model)[0].partition(":")[0]


def pretrained_of(model: str, settings: HubSettings) -> str:
    """The hub name or folder that a pretrained model is loaded from."""
    return settings.pretrained or (FAMILIES[model].hub_name if model in FAMILIES else model)


def make_generator(model: str, settings: Any = None, seed: int = 1, device: str = "cpu") -> Any:
    """An untrained generator, by its short name, hub name or folder."""
    place, schema = _kind(model)
    settings = settings or schema()
    if isinstance(settings, HubSettings):
        settings = settings.model_copy(update={"pretrained": pretrained_of(model, settings)})
    module, _, name = place.partition(":")
    device = device if model in RETRIEVAL else choose_device(device)
    return getattr(import_module(module), name)(settings, seed=seed, device=device)


def load_generator(folder: Path, device: str = "cpu") -> Any:
    """A trained generator that `saving.save_generator` wrote."""
    from mwplab.generators.neural.saving import read_generator

    return read_generator(Path(folder), choose_device(device))
