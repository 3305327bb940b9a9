"""Job files: a costly computation's predictions and provenance, kept under a hash of all that decides them."""

import json
import re
import shutil
from collections.abc import Callable, Mapping
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from filelock import FileLock

from mwplab.llm.model import asking_again
from mwplab.runtime.files import DamagedFileError, read_versioned, set_aside, write_atomic, write_json
from mwplab.study.edits import code_hash
from mwplab.study.experiments import adoption
from mwplab.study.experiments.provenance import Stopwatch
from mwplab.study.fingerprint import canonical, digest
from mwplab.study.profiles import Profile, load_profile

VERSION = 2


def slug(name: str) -> str:
    """A job file's name. Two experiments never get the same one."""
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
        content = read_sealed(path)
        if content and adoption.serves(content["provenance"], experiment.inputs, experiment.settings):
            provenance = {key: value for key, value in content["provenance"].items() if key != "code"}
            return content | {"provenance": experiment.inputs | provenance | {"adopted_from": path.name}}
    return None


@dataclass(frozen=True)
class JobFiles:
    """A profile's job files, as one run sees them. Only a batch run of committed code writes to the reports."""

    profile: Profile
    in_batch: bool
    apart: str | None = None  # what edited code makes, or `retrain` does, goes under runs/ in a folder of this name

    @property
    def scratch(self) -> Path:
        """For checkpoints, saved models and caches."""
        return self.profile.runs / "apart" / self.apart if self.apart else self.profile.runs

    @property
    def home(self) -> Path:
        if self.apart:
            return self.scratch / "jobs"
        return (self.profile.reports if self.in_batch else self.profile.by_hand) / "jobs"

    def _request(self, stem: str) -> Path:
        return self.scratch / "rerun" / stem

    def forget(self, stem: str) -> None:
        """For --rerun: until it has been computed again, no earlier copy of this job file serves."""
        write_atomic(self._request(stem), "")
        if (path := job_file(self.home, stem)).exists():
            set_aside(path, self.scratch / "replaced")

    def own(self, experiment: Experiment) -> dict[str, Any] | None:
        """The job file that a run like this one made."""
        return read_sealed(job_file(self.home, experiment.stem))

    def stored(self, experiment: Experiment) -> dict[str, Any] | None:
        """A sound job file for exactly these inputs: this run's own, or else one that committed code made."""
        profile, published = self.profile, self.profile.reports / "jobs"
        if (self.in_batch or self.apart) and (content := self.own(experiment)):
            return content
        if self._request(experiment.stem).exists():
            return None
        folders = [published, profile.runs / "superseded", profile.by_hand / "jobs"]
        folders += [profile.runs / "apart" / code_hash() / "jobs"]  # from edits that have since been committed
        folders += [load_profile(profile.extends).reports / "jobs"] if profile.extends else []
        content = next(filter(None, (_found(folder, experiment) for folder in folders)), None)
        if content and self.home == published:
            self._keep(experiment, content)
        return content

    def _keep(self, experiment: Experiment, content: dict[str, Any]) -> None:
        """A job file is never deleted, since undoing a change must not cost the training again."""
        path = self.home / f"{experiment.stem}.json"
        write_sealed(path, content)
        for old in versions_of(self.home, slug(experiment.name)) if self.in_batch and not self.apart else ():
            if old != path:
                with suppress(FileNotFoundError):  # another job has just moved it
                    set_aside(old, self.profile.runs / "superseded")

    def computed(self, experiment: Experiment, anew: bool = False) -> dict[str, Any]:
        """Run the experiment, and keep its job file. A second process waits for the first one's."""
        workdir = self.scratch / "work" / experiment.stem
        with FileLock(self.scratch / "locks" / f"job-{slug(experiment.name)}.lock"):
            if content := self.own(experiment):
                return content
            workdir.mkdir(parents=True, exist_ok=True)
            stopwatch = Stopwatch()
            # Asked for anew, a language model may not answer from the cache of its replies.
            with asking_again(workdir) if anew or self._request(experiment.stem).exists() else nullcontext():
                result = experiment.compute(workdir)
            settings = json.loads(canonical(experiment.settings, defaults=True))
            provenance = stopwatch.provenance() | experiment.inputs | {"seed": self.profile.seed, "settings": settings}
            self._keep(experiment, {"name": experiment.name, "provenance": provenance, "result": result})
            shutil.rmtree(workdir, ignore_errors=True)
            self._request(experiment.stem).unlink(missing_ok=True)
        return self.own(experiment) or {}
