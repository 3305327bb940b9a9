"""Checking a profile's models, and the machine, before any job starts, so that a slip doesn't show hours later."""

import shutil
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from mwplab.generators.neural.needs import Needs, estimate, size_of
from mwplab.generators.neural.settings import ConstraintSettings, HubSettings
from mwplab.generators.registry import GENERATORS, HUB, generator_recipe, pretrained_of
from mwplab.generators.variants import VARIANTS
from mwplab.runtime.device import choose_device, memory_of
from mwplab.runtime.errors import InputError, UnavailableError
from mwplab.runtime.gpus import gpus_for
from mwplab.runtime.parallel import cores
from mwplab.runtime.plugins import load
from mwplab.runtime.settings import Strict, validate
from mwplab.solvers.ranking.settings import AugmentSettings
from mwplab.solvers.registry import SOLVERS, solver_recipe
from mwplab.study.batch.plan import Job
from mwplab.study.experiments.probe_settings import ProbeSettings
from mwplab.study.profiles import Profile

_OTHER_SETTINGS: dict[str, type[Strict]] = {
    "augment": AugmentSettings,
    "probes": ProbeSettings,
    "constraint": ConstraintSettings,
}
_TOO_LARGE_FOR_CPUS = 400_000_000  # parameters


def _schemas(name: str, jobs: Sequence[Job], given: Collection[str]) -> list[type[Strict]]:
    """A hub name can stand for a solver or a generator. The jobs that study it say which, or else its settings do."""
    if name in _OTHER_SETTINGS:
        return [_OTHER_SETTINGS[name]]
    if used := {job.recipe for job in jobs if job.parameters.get("model") == name and job.recipe}:
        return [load(recipe.settings) for recipe in used]
    possible = []
    for find in (generator_recipe, solver_recipe):
        with suppress(InputError):
            possible.append(load(find(name).settings))
    if possible:
        return [min(possible, key=lambda schema: len(set(given) - set(schema.model_fields)))]
    known = ", ".join([*SOLVERS, *GENERATORS, *_OTHER_SETTINGS])
    raise InputError(f"`models` has settings for {name!r}, which is no model; they go under its name, such as {known}")


def check_models(profile: Profile, jobs: Sequence[Job]) -> None:
    studied = [job.parameters["model"] for job in jobs if job.recipe]
    for name in dict.fromkeys([*profile.models, *studied]):
        for schema in _schemas(name, jobs, profile.models.get(name, {})):
            validate(schema, profile.models.get(name, {}), f"{profile.name}: models: {name}")


def job_needs(profile: Profile, job: Job) -> Needs:
    """An estimate of the least that a job needs to fine-tune a pretrained generator."""
    model, variant = job.parameters["model"], VARIANTS[job.parameters.get("variant") or "baseline"]
    settings = validate(HubSettings, profile.models.get(model, {}), f"{profile.name}: models: {model}")
    scope = "multilingual" if variant.multilingual else job.parameters.get("language") or ""
    size = size_of(pretrained_of(model, settings))
    with_mwp2eq = variant.loss or (variant.name == "control" and settings.mwp2eq_in_control)
    return estimate(size, settings.scheduled(scope, variant.equation, small_card=True), with_mwp2eq)


def _fine_tunings(profile: Profile, jobs: Sequence[Job]) -> list[tuple[Job, Needs]]:
    """Those that have no job file yet. A model that can't be reached is left to fail in its own job."""
    found = []
    for job in (job for job in jobs if job.recipe is HUB):
        given: dict[str, Any] = {"split": "standard", "variant": "baseline", "language": None} | job.parameters
        language = "all" if VARIANTS[given["variant"]].multilingual else given["language"] or "*"
        name = f"{given.get('corpus')}-{language}-{given['model']}-{given['variant']}-{given['split']}"
        if not any((profile.reports / "jobs").glob(f"generator-{name}-{given.get('seed') or profile.seed}[.-]*")):
            with suppress(UnavailableError):
                found.append((job, job_needs(profile, job)))
    return found


def describe_needs(profile: Profile, jobs: Sequence[Job]) -> list[str]:
    """For a dry run: a line for each pretrained model, with the most that one of its jobs needs."""
    by_model: dict[str, list[Needs]] = {}
    for job, needs in _fine_tunings(profile, jobs):
        by_model.setdefault(job.parameters["model"], []).append(needs)
    return [
        f"A job of {model} ({all_needs[0].parameters / 1e6:,.0f}M parameters) needs an estimated "
        f"{max(n.memory for n in all_needs):.1f} GB of GPU memory and {max(n.disk for n in all_needs):.1f} GB of disk."
        for model, all_needs in by_model.items()
    ]


def check_machine(profile: Profile, jobs: Sequence[Job], device: str, at_once: int | None) -> None:
    """Refuse a fine-tuning that would fail hours in, or take weeks."""
    if not (tunings := _fine_tunings(profile, jobs)):
        return
    found = choose_device(device)
    for job, needs in tunings:
        used = found if job.resources.gpus else "cpu"
        if used == "cpu" != device and needs.parameters > _TOO_LARGE_FOR_CPUS:
            cause = "torch finds no GPU" if found == "cpu" else "its entry lacks `resources: {gpus: 1}`"
            raise InputError(
                f"{job.name} would train {needs.parameters / 1e6:,.0f}M parameters on CPUs, since {cause}; "
                "use a GPU or --profile cpu, or insist with --device cpu"
            )
        if needs.memory > (memory := memory_of(used)):
            raise InputError(
                f"{job.name} needs an estimated {needs.memory:.1f} GB of memory, and {used} has {memory:.1f}; "
                "see accumulation, gradient_checkpointing, optimiser and lora_rank in docs/generators.md"
            )
    slots = len(gpus_for(device)) or cores()
    disk = sum(sorted(needs.disk for _, needs in tunings)[-min(at_once or slots, slots) :])
    written = sum(path.stat().st_size for path in profile.runs.glob("work/**/*.*"))  # a resumed job has its share
    if disk > (free := (shutil.disk_usage(profile.runs).free + written) / 1e9):
        raise InputError(
            f"checkpoints need an estimated {disk:.1f} GB of disk, and {profile.runs} has {free:.1f}; "
            "free some, link runs/ to a larger disk, or run fewer jobs at once with --jobs"
        )
