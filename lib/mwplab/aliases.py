"""Old import paths: a finder that serves the modules and names in aliases.toml from their new places."""

import sys
import tomllib
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

_TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_MODULES, _NAMES = ({f"mwplab.{old}": f"mwplab.{new}" for old, new in _TABLE[k].items()} for k in ("modules", "names"))
_SERVED = {*_MODULES, *(name.rpartition(".")[0] for name in _NAMES)}


def _moved(module: str, name: str) -> Any:
    if new := _NAMES.get(f"{module}.{name}"):
        home, _, name = new.rpartition(".")
        return getattr(import_module(home), name)
    if module in _MODULES and not name.startswith("__"):
        return getattr(import_module(_MODULES[module]), name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


class _Loader(SourceFileLoader):
    """Runs the module's own file, if it still has one, and looks up what that lacks."""

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        module.__dict__["__getattr__"] = lambda name: _moved(self.name, name)


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in _SERVED:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _Loader(name, spec.origin or "")
        return spec


def install() -> None:
    sys.meta_path.insert(0, _Finder())
