"""Reading a YAML file that a user wrote."""

from pathlib import Path

import yaml

from mwplab.runtime.errors import InputError

_MAX_BYTES = 2**20
_MAX_DEPTH = 30
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def yaml_bytes(path: Path) -> bytes:
    """The file's content, if it is small and flat enough to load. Deep nesting stalls one loader and crashes the other.

    Raises `yaml.YAMLError` as the loaders do.
    """
    with path.open("rb") as file:
        content, depth = file.read(_MAX_BYTES + 1), 0
    if len(content) > _MAX_BYTES:
        raise InputError(f"{path} is over the limit of {_MAX_BYTES >> 20} MB for a YAML file; shorten it")
    for event in yaml.parse(content, Loader=_LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_DEPTH:
            raise InputError(f"{path} is nested too deeply, over the limit of {_MAX_DEPTH}; flatten it")
    _refuse_repeated_keys(path, yaml.compose(content, Loader=_LOADER), set())
    return content


def _refuse_repeated_keys(path: Path, node: yaml.Node | None, visited: set[int]) -> None:
    """PyYAML keeps the last of a repeated key, and drops the rest in silence."""
    if id(node) in visited:  # through an alias
        return
    visited.add(id(node))
    keys = set()
    for key, _ in node.value if isinstance(node, yaml.MappingNode) else ():
        if isinstance(key, yaml.ScalarNode) and key.value != "<<":
            if key.value in keys:
                raise InputError(
                    f"{path.name}, line {key.start_mark.line + 1}: `{key.value}` is given twice; merge the two"
                )
            keys.add(key.value)
    for child in node.value if isinstance(node, yaml.CollectionNode) else ():
        _refuse_repeated_keys(path, child[1] if isinstance(child, tuple) else child, visited)
