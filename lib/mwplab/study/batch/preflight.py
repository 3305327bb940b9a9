"""Checking a profile's models before any job starts, so that a slip doesn't show hours later."""

from collections.abc import Sequence

from mwplab.generators.neural.settings import ConstraintSettings
from mwplab.generators.registry import GENERATORS, generator_recipe
from mwplab.runtime.errors import InputError
from mwplab.runtime.plugins import load
from mwplab.runtime.settings import Strict, validate
from mwplab.solvers.ranking.settings import AugmentSettings
from mwplab.solvers.registry import SOLVERS, solver_recipe
from mwplab.study.batch.plan import Job
from mwplab.study.experiments.probe_settings import ProbeSettings
from mwplab.study.profiles import Profile

_OTHER_SETTINGS = {"augment": AugmentSettings, "probes": ProbeSettings, "constraint": ConstraintSettings}


def _schemas(name: str, jobs: Sequence[Job]) -> list[type[Strict]]:
    """A hub name can stand for a solver or a generator, so the jobs that use it say which."""
    if name in _OTHER_SETTINGS:
        return [_OTHER_SETTINGS[name]]
    if used := {job.recipe for job in jobs if job.parameters.get("model") == name and job.recipe}:
        return [load(recipe.settings) for recipe in used]
    for find in (generator_recipe, solver_recipe):
        try:
            return [load(find(name).settings)]
        except InputError:
            continue
    known = ", ".join([*SOLVERS, *GENERATORS, *_OTHER_SETTINGS])
    raise InputError(f"`models` has settings for {name!r}, which is no model; they go under its name, such as {known}")


def check_models(profile: Profile, jobs: Sequence[Job]) -> None:
    studied = [job.parameters["model"] for job in jobs if job.recipe]
    for name in dict.fromkeys([*profile.models, *studied]):
        for schema in _schemas(name, jobs):
            validate(schema, profile.models.get(name, {}), f"{profile.name}: models: {name}")
