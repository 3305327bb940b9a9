"""Job files of format 1, whose keys hashed source code. One serves an experiment with the same data and settings."""

import json
from typing import Any

from mwplab.study.fingerprint import canonical


def _flat(settings: dict[str, Any]) -> dict[str, Any]:
    """Format 1 kept a generator's settings beside its seed, and a solver's under `model`."""
    nested = settings.get("model")
    return (
        {key: value for key, value in settings.items() if key != "model"} | nested
        if isinstance(nested, dict)
        else settings
    )


def _within(some: Any, whole: Any) -> bool:
    if isinstance(some, dict) and isinstance(whole, dict):
        return all(key in whole and _within(value, whole[key]) for key, value in some.items())
    return bool(some == whole)


def serves(provenance: dict[str, Any], inputs: dict[str, Any], settings: Any) -> bool:
    """Every recipe then had version 1, and a setting that has been added since must be at its default."""
    if "recipe" in provenance or set(inputs["recipe"].values()) - {1} or provenance["data"] != inputs["data"]:
        return False
    then, now = _flat(provenance["settings"]), _flat(json.loads(canonical(settings, defaults=True)))
    return _within(then, now) and _within(_flat(inputs["settings"]), then)
