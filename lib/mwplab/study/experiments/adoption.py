"""Job files that an earlier release stored under another key. One serves an experiment with the same inputs.

Format 1's keys hashed source code, and a BiLSTM's key once named `vectors: trained`.
"""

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
    """In format 1 every recipe had version 1. A setting that has been added since must be at its default."""
    stored = {"recipe": dict.fromkeys(inputs["recipe"], 1), "reading": inputs["reading"]} | provenance
    same_inputs = all(stored[key] == inputs[key] for key in ("recipe", "reading", "data"))
    if not same_inputs or not isinstance(stored["settings"], dict):
        return False
    then, now = _flat(provenance["settings"]), _flat(json.loads(canonical(settings, defaults=True)))
    if then.get("vectors") == "trained":
        then = then | {"vectors": "auto"}
    return _within(then, now) and _within(_flat(inputs["settings"]), then)
