"""Short hashes of data and settings."""

import dataclasses
import hashlib
import json
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from mwplab.corpora.problem import Problem
from mwplab.languages.language import get_language
from mwplab.llm.settings import server_address
from mwplab.runtime.files import sha256
from mwplab.solvers.learnt_tables import learn_tables
from mwplab.text.quantities import find_quantities, implied_constants


def _plain(value: Any, defaults: bool) -> Any:
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", exclude_defaults=not defaults)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, set | frozenset):
        return sorted(value)
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"can't fingerprint a {type(value).__name__}")


def canonical(value: Any, defaults: bool = False) -> str:
    """The value as JSON with sorted keys. Default settings belong to a recipe, so a new setting changes no hash."""
    return json.dumps(value, default=partial(_plain, defaults=defaults), sort_keys=True, ensure_ascii=False)


def digest(*values: Any) -> str:
    return hashlib.sha256(canonical(values).encode()).hexdigest()[:12]


def local_model(name: str | None) -> dict[str, str]:
    """The checksums of a pretrained model's files, where its name is a folder, or the address of its server."""
    if address := server_address(name or ""):
        return {"server": address}
    folder = Path((name or "").removeprefix("llm:"))
    return {path.name: sha256(path) for path in folder.iterdir() if path.is_file()} if name and folder.is_dir() else {}


@cache
def _read(text: str, language: str) -> str:
    found = [*find_quantities(text, language), *implied_constants(text, language)]
    return repr([(str(one.value), one.start, one.end, one.kind, one.unit) for one in found])


def reading(problems: Sequence[Problem]) -> str:
    """A hash of the problems' quantities, and of any language table that is the user's or learnt: a solver's data.

    So a better reader of numbers retrains a solver only on the corpora that it reads differently.
    """
    read = sorted({(problem.language, _read(problem.text, problem.language)) for problem in problems})
    own_files = filter(None, (get_language(code).source for code in sorted({code for code, _ in read})))
    return digest(read, *map(sha256, own_files), *learn_tables(problems).values())
