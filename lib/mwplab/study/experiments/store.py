"""Job files: a costly computation's predictions and provenance, kept under a hash of all that decides them."""

import json
import re
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from filelock import FileLock

from mwplab.runtime.files import DamagedFileError, read_versioned, write_json
from mwplab.study.experiments import adoption
from mwplab.study.experiments.provenance import Stopwatch
from mwplab.study.fingerprint import canonical, digest
from mwplab.study.profiles import Profile, load_profile

VERSION = 2


def slug(name: str) -> str:
    """A name that is safe as a file's. Two names never get the same one."""
    safe = re.sub(r"[^A-Za-z0-9_.+-]+", "_", name).lstrip(".")
    return name if safe == name and len(name) <= 150 else f"{safe[:150]}_{digest(name)[:6]}"


@dataclass(frozen=True)
class Experiment:
    """A computation, with all that decides its result.

    `compute` gets a folder that survives a kill, and returns what JSON can hold. No source code is hashed: `recipe`
    gives the version of each recipe that it follows.
    """

    name: str
    compute: Callable[[Path], dict[str, Any]]
    recipe: Mapping[str, int | str] = field(default_factory=dict)
    data: Any = None
    settings: Any = field(default_factory=dict)
    reading: str | None = None  # for a solver: `fingerprint.reading` of its problems

    @cached_property
    def inputs(self) -> dict[str, Any]:
        data, settings = digest(canonical(self.data)), json.loads(canonical(self.settings))
        return {"data": data, "reading": self.reading, "settings": settings, "recipe": dict(self.recipe)}

    @property
    def stem(self) -> str:
        return f"{slug(self.name)}.{digest(self.inputs)}"


def write_sealed(path: Path, content: dict[str, Any]) -> None:
    """Write a result with its format's version and a checksum."""
    content = json.loads(json.dumps(content))  # as it will be read back
    write_json(path, {"version": VERSION, "checksum": digest(content), **content})


def read_sealed(path: Path) -> dict[str, Any] | None:
    """A result, or None when its file is missing or damaged."""
    try:
        content = read_versioned(path, VERSION)
    except (FileNotFoundError, DamagedFileError):
        return None
    del content["version"]
    return content if content.pop("checksum", None) == digest(content) else None


def job_file(folder: Path, stem: str) -> Path:
    """STEM.json, unless it has been gzipped to save room."""
    packed = folder / f"{stem}.json.gz"
    return packed if packed.exists() else packed.with_suffix("")


def versions_of(folder: Path, name: str) -> list[Path]:
    """The files NAME.KEY.json in a folder, gzipped or not."""
    paths = [*folder.glob(f"{name}.*.json"), *folder.glob(f"{name}.*.json.gz")]
    return sorted(path for path in paths if path.name.removesuffix(".gz").rsplit(".", 2)[0] == name)


def _found(folder: Path, experiment: Experiment) -> dict[str, Any] | None:
    if content := read_sealed(job_file(folder, experiment.stem)):
        return content
    for path in versions_of(folder, slug(experiment.name)) if folder.name == "jobs" else ():
        if (content := read_sealed(path)) and adoption.serves(content["provenance"], experiment):
            provenance = {key: value for key, value in content["provenance"].items() if key != "code"}
            return content | {"provenance": experiment.inputs | provenance | {"adopted_from": path.name}}
    return None


def stored(profile: Profile, experiment: Experiment) -> dict[str, Any] | None:
    """The experiment's job file, if a sound one exists for exactly these inputs."""
    own = job_file(profile.reports / "jobs", experiment.stem)
    if content := read_sealed(own):
        return content
    if job_file(profile.runs / "replaced", experiment.stem).exists():  # the user has asked for it to be run again
        return None
    parents = [load_profile(profile.extends).reports / "jobs"] if profile.extends else []
    for folder in (own.parent, profile.runs / "superseded", *parents):
        if content := _found(folder, experiment):
            _keep(profile, experiment, content)
            return content
    return None


def set_aside(path: Path, folder: Path) -> None:
    """A job file is never deleted, since undoing a change must not cost the training again."""
    folder.mkdir(parents=True, exist_ok=True)
    with suppress(FileNotFoundError):  # another job has just moved it
        shutil.move(path, folder / path.name)


def _keep(profile: Profile, experiment: Experiment, content: dict[str, Any]) -> None:
    path = profile.reports / "jobs" / f"{experiment.stem}.json"
    write_sealed(path, content)
    for old in versions_of(path.parent, slug(experiment.name)):
        if old != path:
            set_aside(old, profile.runs / "superseded")


def stored_or_computed(profile: Profile, experiment: Experiment) -> dict[str, Any]:
    """The experiment's job file, computed first if need be. A second process waits for the first one's."""
    if content := stored(profile, experiment):
        return content
    workdir = profile.runs / "work" / experiment.stem
    with FileLock(profile.runs / "locks" / f"job-{slug(experiment.name)}.lock"):
        if content := stored(profile, experiment):
            return content
        workdir.mkdir(parents=True, exist_ok=True)
        stopwatch = Stopwatch()
        result = experiment.compute(workdir)
        settings = json.loads(canonical(experiment.settings, defaults=True))
        provenance = stopwatch.provenance() | {"seed": profile.seed} | experiment.inputs | {"settings": settings}
        content = json.loads(json.dumps({"name": experiment.name, "provenance": provenance, "result": result}))
        _keep(profile, experiment, content)
        shutil.rmtree(workdir, ignore_errors=True)
    return content
