"""Reading a YAML file that a user wrote."""

from pathlib import Path

import yaml

from mwplab.runtime.errors import InputError

_MAX_BYTES = 2**20
_MAX_DEPTH = 30


def yaml_bytes(path: Path) -> bytes:
    """The file's content, if it is small and flat enough to load. Deep nesting stalls one loader and crashes the other.

    Raises `yaml.YAMLError` as the loaders do.
    """
    with path.open("rb") as file:
        content, depth = file.read(_MAX_BYTES + 1), 0
    if len(content) > _MAX_BYTES:
        raise InputError(f"{path} is over the limit of {_MAX_BYTES >> 20} MB for a YAML file; shorten it")
    for event in yaml.parse(content, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_DEPTH:
            raise InputError(f"{path} is nested too deeply, over the limit of {_MAX_DEPTH}; flatten it")
    return content
