"""Job files: a costly computation's predictions and provenance, kept under a hash of all that decides them."""

import json
import re
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from filelock import FileLock

from mwplab.runtime.files import DamagedFileError, read_versioned, write_json
from mwplab.study.experiments.provenance import Stopwatch
from mwplab.study.fingerprint import canonical, code_digests, digest, module_file
from mwplab.study.profiles import Profile, load_profile

VERSION = 1


def slug(name: str) -> str:
    """A name that is safe as a file's. Two names never get the same one."""
    safe = re.sub(r"[^A-Za-z0-9_.+-]+", "_", name).lstrip(".")
    return name if safe == name and len(name) <= 150 else f"{safe[:150]}_{digest(name)[:6]}"


@dataclass(frozen=True)
class Experiment:
    """A computation, with all that decides its result.

    `compute` gets a folder that survives a kill, and returns what JSON can hold. `code` names the modules that
    decide the result; what they import is added.
    """

    name: str
    compute: Callable[[Path], dict[str, Any]]
    code: Sequence[str] = ()
    data: Any = None
    settings: Any = field(default_factory=dict)

    @cached_property
    def inputs(self) -> dict[str, Any]:
        if missing := [module for module in self.code if module_file(module) is None]:
            raise ValueError(f"{self.name}: no such module: {missing[0]}")
        data = canonical(self.data)
        languages = set(re.findall(r'"language": "(\w+)"', data))
        code = code_digests(self.code, languages)
        return {"data": digest(data), "settings": json.loads(canonical(self.settings)), "code": code}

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


def versions_of(folder: Path, name: str) -> list[Path]:
    """The files NAME.KEY.json in a folder, the newest last."""
    files = [path for path in folder.glob(f"{name}.*.json") if path.name.rsplit(".", 2)[0] == name]
    return sorted(files, key=lambda path: path.stat().st_mtime)


def stored(profile: Profile, experiment: Experiment) -> dict[str, Any] | None:
    """The experiment's job file, if a sound one exists for exactly these inputs."""
    folders = [profile.reports / "jobs", profile.runs / "superseded"]
    if profile.extends:
        folders.append(load_profile(profile.extends).reports / "jobs")
    for folder in folders:
        if content := read_sealed(folder / f"{experiment.stem}.json"):
            if folder != folders[0]:
                _keep(profile, experiment, content)
            return content
    return None


def _keep(profile: Profile, experiment: Experiment, content: dict[str, Any]) -> None:
    path = profile.reports / "jobs" / f"{experiment.stem}.json"
    write_sealed(path, content)
    # Set aside, not deleted: undoing a change must not cost the training again.
    for old in versions_of(path.parent, slug(experiment.name)):
        if old != path:
            (profile.runs / "superseded").mkdir(parents=True, exist_ok=True)
            shutil.move(old, profile.runs / "superseded" / old.name)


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
        provenance = stopwatch.provenance() | {"seed": profile.seed, **experiment.inputs}
        content = json.loads(json.dumps({"name": experiment.name, "provenance": provenance, "result": result}))
        _keep(profile, experiment, content)
        shutil.rmtree(workdir, ignore_errors=True)
    return content
