"""The base of all settings and parameters, and their errors as one line."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from mwplab.runtime.errors import InputError

Model = TypeVar("Model", bound=BaseModel)


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def validate(schema: type[Model], values: Mapping[str, Any], where: str) -> Model:
    """Check the values, turning pydantic's report into one line that names the cause."""
    try:
        return schema.model_validate(values)
    except ValidationError as report:
        error = report.errors()[0]
        name = ".".join(map(str, error["loc"]))
        if error["type"] != "extra_forbidden":
            raise InputError(f"{where}: {name}: {error['msg'].removeprefix('Value error, ')}") from report
        known = get_close_matches(name, schema.model_fields, 1) or list(schema.model_fields)
        hint = f"; use {', '.join(known)}" if known and "." not in name else ""
        raise InputError(f"{where}: unknown parameter {name!r}{hint}") from report
