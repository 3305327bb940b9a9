"""Models by name: a registry's entry, or a user's own class. Nothing is imported until it is used."""

import inspect
import re
import sys
from dataclasses import dataclass
from functools import cache
from importlib import import_module, metadata, util
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Any

from pydantic import ConfigDict

from mwplab.runtime.errors import InputError
from mwplab.runtime.files import sha256
from mwplab.runtime.paths import project_root
from mwplab.runtime.settings import Strict

_CLASS_PATH = re.compile(r"(.+\.py|(?!openai:|llm:)[\w.]+):\w+")


class AnySettings(Strict):
    """For a plug-in with no `Settings` class: whatever the profile gives, as attributes."""

    model_config = ConfigDict(extra="allow")


@dataclass(frozen=True)
class Recipe:
    """A way to train a model. Whoever means to change its results raises `version`, and its jobs then run again."""

    name: str
    version: int | str
    model: str  # "module:Class", made as Class(settings, seed=..., device=...)
    settings: str = "mwplab.runtime.settings:Strict"
    cheap: bool = False  # it trains in seconds on a CPU, so a notebook may train it without being asked
    about: str = ""


@cache
def _run_file(path: Path, checksum: str) -> ModuleType:
    """A file is run again once it has been edited, which matters in a notebook."""
    spec = util.spec_from_file_location(f"{path.stem}_{checksum[:8]}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _module(source: str) -> ModuleType:
    if not source.endswith(".py"):
        return import_module(source)
    path = Path(source).expanduser()
    path = path if path.is_file() else project_root() / path
    return _run_file(path.absolute(), sha256(path))


def load(place: str) -> Any:
    """What `package.module:Name` or `file.py:Name` names."""
    source, _, name = place.rpartition(":")
    return attrgetter(name)(_module(source))


def installed(group: str) -> dict[str, str]:
    """The classes that other packages have registered under an entry point."""
    return {point.name: point.value for point in metadata.entry_points(group=group)}


def plug_in(name: str, group: str, methods: tuple[str, ...]) -> Recipe | None:
    """The user's class that a name stands for, if it does. It is keyed by its `version`, or else by its file."""
    place = name if _CLASS_PATH.fullmatch(name) else installed(group).get(name)
    if place is None:
        return None
    try:
        found = load(place)
    except Exception as error:  # the user's own code has just run
        raise InputError(f"the plug-in {name} can't be loaded ({type(error).__name__}: {error})") from error
    if not inspect.isclass(found) or not all(hasattr(found, method) for method in methods):
        raise InputError(f"the plug-in {name} must be a class with the methods {' and '.join(methods)}")
    version = getattr(found, "version", None)
    settings = f"{place}.Settings" if hasattr(found, "Settings") else f"{__name__}:AnySettings"
    return Recipe(name, sha256(Path(inspect.getfile(found)))[:12] if version is None else version, place, settings)
