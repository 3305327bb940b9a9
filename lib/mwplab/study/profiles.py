"""A profile: one YAML file that says which jobs make up a study, and with what settings."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import ConfigDict, Field, NonNegativeInt, PositiveInt

from mwplab.corpora.catalogue import PUBLISHED
from mwplab.corpora.own import OwnCorpus
from mwplab.corpora.sources import CORPORA
from mwplab.runtime.errors import InputError
from mwplab.runtime.paths import project_root
from mwplab.runtime.settings import Strict, validate
from mwplab.runtime.yaml_files import yaml_bytes


class Resources(Strict):
    threads: PositiveInt = 1
    mem_mb: PositiveInt = 4000
    gpus: NonNegativeInt = 0  # asked for only where there are some
    minutes: PositiveInt = 60


class JobGroup(Strict):
    """A notebook and its parameters. Lists are crossed, to give a job for each combination."""

    model_config = ConfigDict(extra="allow")  # the notebook's own schema checks the rest
    notebook: str
    name: str | None = None
    after: list[str] = []
    resources: Resources = Resources()
    brief: bool | None = None  # whether its jobs only leave results, and no page


class Profile(Strict):
    version: Literal[1] = 1
    name: str = Field(pattern=r"^\w[\w.-]*$")  # of its folders; by default the file's
    extends: str | None = None
    data: Literal["real", "sample"] = "real"
    note: str | None = None  # shown at the top of every page
    quote_corpus: bool = True
    seed: NonNegativeInt = 1
    folds: int = Field(10, ge=2)
    corpora: dict[str, OwnCorpus] = {}
    models: dict[str, dict[str, Any]] = {}
    jobs: list[JobGroup] = []

    @property
    def sample(self) -> bool:
        return self.data == "sample"

    def with_files(self, names: Iterable[Any]) -> "Profile":
        """The profile, with any of these corpora that is a file's path taken as one of the user's own."""
        unknown = [name for name in names if isinstance(name, str) and name not in {*PUBLISHED, *self.corpora}]
        files = {name: OwnCorpus(path=name) for name in unknown if Path(name).suffix}
        return self.model_copy(update={"corpora": self.corpora | files})

    @property
    def by_hand(self) -> Path:
        """Where a notebook that is run by hand writes, in place of `reports`, which may be committed."""
        return self.runs / "by-hand"

    @property
    def reports(self) -> Path:
        return project_root() / "reports" / self.name

    @property
    def figures(self) -> Path:
        return project_root() / "figures" / self.name

    @property
    def runs(self) -> Path:
        return project_root() / "runs" / self.name


def profile_path(name: str) -> Path:
    """The file of a profile, given as a name in params/ or as a path."""
    folder = project_root() / "params"
    for path in (folder / f"{name}.yaml", Path(name), project_root() / name):
        if path.is_file():
            return path.absolute()
    if not folder.is_dir():
        raise InputError("there is no params/ folder here; go to the project's folder, or make one: mwplab init DIR")
    names = sorted(path.stem for path in folder.glob("*.yaml"))
    raise InputError(f"there is no profile {name!r}; give a YAML file, or one of {', '.join(names)}")


def _read(path: Path, children: tuple[Path, ...] = ()) -> dict[str, Any]:
    if path in children:
        raise InputError(f"{path.name} extends itself")
    try:
        values = yaml.safe_load(yaml_bytes(path))
    except yaml.YAMLError as error:
        raise InputError(f"{path.name} is not valid YAML: {' '.join(str(error).split())}") from error
    if not isinstance(values, dict):
        raise InputError(f"{path.name} must hold `key: value` lines, as params/quick.yaml does")
    own = validate(Profile, {"name": re.sub(r"[^\w.-]+", "-", path.stem).lstrip(".-")} | values, path.name)
    values = own.model_dump(exclude_unset=True)
    if own.extends is None:
        return values
    parent = _read(profile_path(own.extends), (*children, path))
    models = parent.get("models", {})
    merged = {
        "models": models | {name: models.get(name, {}) | settings for name, settings in own.models.items()},
        "corpora": parent.get("corpora", {}) | values.get("corpora", {}),
        "jobs": parent.get("jobs", []) + values.get("jobs", []),
    }
    return parent | values | merged


def load_profile(name: str) -> Profile:
    """Read a profile. One that `extends` another adds to its jobs and corpora, and overrides its settings."""
    path = profile_path(name)
    profile = validate(Profile, _read(path), path.name)
    if taken := sorted(profile.corpora.keys() & CORPORA.keys()):
        raise InputError(f"{path.name}: {taken[0]} is a published corpus; give yours another name")
    named = [(group.model_extra or {}).get("corpus") for group in profile.jobs]
    return profile.with_files(name for given in named for name in (given if isinstance(given, list) else [given]))
