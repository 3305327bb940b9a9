"""Hashes that change with data, settings and code, and not with prose, formatting, timestamps or Python's version."""

import ast
import dataclasses
import hashlib
import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel

from mwplab.languages.language import CODES
from mwplab.runtime.files import sha256

_LIB = Path(__file__).parents[2]
# These run jobs and keep their files, and decide no result.
_PLUMBING = ("runtime", "cli", "study.run", "study.store", "study.fingerprint", "study.plan", "study.profiles")
_PLUMBING_MODULES = tuple(f"mwplab.{name}." for name in (*_PLUMBING, "study.parameters", "corpora.locate"))
_IGNORED_FIELDS = {"annotation", "returns", "type_comment", "type_ignores", "kind", "ctx"}


def _plain(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, set | frozenset):
        return sorted(value)
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"can't fingerprint a {type(value).__name__}")


def canonical(value: Any) -> str:
    """The value as JSON with sorted keys."""
    return json.dumps(value, default=_plain, sort_keys=True, ensure_ascii=False)


def digest(*values: Any) -> str:
    return hashlib.sha256(canonical(values).encode()).hexdigest()[:12]


def _is_prose(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _shape(node: Any) -> Any:
    """A syntax tree without docstrings and annotations, and with each block's imports as a set."""
    if isinstance(node, list):
        imports = [item for item in node if isinstance(item, ast.Import | ast.ImportFrom)]
        names = sorted({f"{getattr(i, 'module', '')}.{a.name}:{a.asname}" for i in imports for a in i.names})
        return names + [_shape(item) for item in node if item not in imports and not _is_prose(item)]
    if isinstance(node, ast.JoinedStr):  # some Pythons pad an f-string with empty parts
        return ["f", *(_shape(part) for part in node.values if getattr(part, "value", None) != "")]
    if isinstance(node, ast.AST):
        fields = {name: value for name, value in ast.iter_fields(node) if name not in _IGNORED_FIELDS}
        return [type(node).__name__, {name: _shape(v) for name, v in fields.items() if v is not None and v != []}]
    return ascii(node)


@dataclasses.dataclass(frozen=True)
class Source:
    """What a piece of code is, what it imports, and the strings in it."""

    digest: str
    imports: frozenset[str]
    strings: frozenset[str]


@cache
def read_source(code: str) -> Source:
    tree = ast.parse(code)
    imports: set[str] = set()
    strings = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imports |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imports |= {f"{node.module}", *(f"{node.module}.{alias.name}" for alias in node.names)}
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            strings.add(node.value)
    return Source(digest(_shape(tree)), frozenset(imports), frozenset(strings))


def module_file(module: str) -> Path | None:
    path = _LIB.joinpath(*module.split("."))
    return path.with_suffix(".py") if module.startswith("mwplab.") and path.with_suffix(".py").is_file() else None


@cache
def _table_digest(content: bytes) -> str:
    return digest(repr(yaml.load(content, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))


def _data_files(module: Path, source: Source, languages: Collection[str]) -> Iterator[tuple[str, str]]:
    """The tables that a module names, by file or by folder. Other languages' tables are left out."""
    named = {string.split("/")[0] for string in source.strings}
    for entry in module.parent.iterdir():
        if entry.name not in named or entry.suffix == ".py" or entry.name == "sample":
            continue
        for path in sorted(entry.rglob("*.*")) if entry.is_dir() else [entry]:
            if not languages or path.stem not in CODES or path.stem in languages:
                content = _table_digest(path.read_bytes()) if path.suffix in (".yaml", ".json") else sha256(path)
                yield path.relative_to(_LIB).as_posix(), content


def code_digests(modules: Iterable[str], languages: Collection[str] = (), wide: bool = False) -> dict[str, str]:
    """A digest for each of these modules, all that they import from mwplab, and their data tables.

    `wide` adds what a training job gives as values instead: default settings, and modules loaded by name.
    """
    found: dict[str, str] = {}
    waiting = list(modules)
    while waiting:
        module = waiting.pop()
        if module in found or f"{module}.".startswith(_PLUMBING_MODULES):
            continue
        path = module_file(module)
        if path is None or (module.endswith("settings") and not wide):
            continue
        source = read_source(path.read_text("utf-8"))
        found[module] = source.digest
        found.update(_data_files(path, source, languages))
        waiting += source.imports
        if wide:
            waiting += [name.split(":")[0] for name in source.strings if name.startswith("mwplab.") and len(name) < 80]
    return found
