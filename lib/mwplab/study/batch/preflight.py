"""Checking a profile's model settings before any job starts, so that a slip doesn't show hours later."""

from collections.abc import Sequence
from typing import Any

from mwplab.generators.neural.settings import ConstraintSettings
from mwplab.generators.registry import settings_class
from mwplab.runtime.errors import InputError
from mwplab.solvers.bilstm.settings import BilstmSettings
from mwplab.solvers.ranking.settings import AugmentSettings, EncoderSettings, LinearSettings
from mwplab.study.batch.plan import Job
from mwplab.study.experiments.probe_settings import ProbeSettings
from mwplab.study.parameters import validate
from mwplab.study.profiles import Profile

_SCHEMAS: dict[str, Any] = {
    "bilstm": BilstmSettings,
    "linear": LinearSettings,
    "encoder": EncoderSettings,
    "augment": AugmentSettings,
    "probes": ProbeSettings,
    "constraint": ConstraintSettings,
}


def check_models(profile: Profile, jobs: Sequence[Job]) -> None:
    for name in dict.fromkeys(
        [*profile.models, *(job.parameters["model"] for job in jobs if "model" in job.parameters)]
    ):
        try:
            schema = _SCHEMAS.get(name) or settings_class(name)
        except InputError as error:
            raise InputError(f"{error}; other settings go under {', '.join(_SCHEMAS)}") from error
        validate(schema, profile.models.get(name, {}), f"{profile.name}: models: {name}")
