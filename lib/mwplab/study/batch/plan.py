"""From a profile to its jobs: one notebook run each, with a key that says when its report is out of date."""

import itertools
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from mwplab.corpora.locate import CHECKSUMS, SAMPLE_DIR
from mwplab.corpora.sources import CORPORA, corpus_language
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import sha256
from mwplab.runtime.paths import project_root
from mwplab.study.experiments.store import slug
from mwplab.study.fingerprint import code_digests, digest, read_source
from mwplab.study.parameters import NOTEBOOKS, checked_parameters, notebook_named
from mwplab.study.profiles import JobGroup, Profile, Resources

SOLVERS = ("bilstm", "linear", "encoder")
_ALWAYS_NAMED = ("corpus", "language", "model")


@dataclass(frozen=True)
class Job:
    notebook: str
    parameters: dict[str, Any]
    resources: Resources = field(default_factory=Resources)
    after: tuple[str, ...] = ()  # the names of the jobs that it reads

    @property
    def name(self) -> str:
        """Such as `04-multimwp-simple-hi-compact-grouped`. Other parameters show when they aren't the default."""
        parts = [self.notebook.split("_")[0]]
        for key, value in self.parameters.items():
            usual = value == NOTEBOOKS[self.notebook].model_fields[key].default and key not in _ALWAYS_NAMED
            if value is not None and not usual:
                parts.append(value if isinstance(value, str) else f"{key}{value:g}")
        return slug("-".join(parts))


def make_job(profile: Profile, notebook: str, values: dict[str, Any], **more: Any) -> Job:
    """A job with checked parameters, each in its one spelling."""
    parameters = checked_parameters(notebook, values)
    corpus = parameters.get("corpus")
    if corpus is not None and corpus not in CORPORA and corpus not in profile.corpora:
        raise InputError(f"there is no corpus {corpus!r}; choose from {', '.join([*CORPORA, *profile.corpora])}")
    if corpus in CORPORA and parameters.get("language", "all") != "all":
        language = parameters["language"]
        if language or len(CORPORA[corpus]) == 1:
            parameters["language"] = corpus_language(corpus, language)
    if (parameters.get("fold") or 0) >= profile.folds:
        raise InputError(f"there is no fold {parameters['fold']}: they run from 0 to {profile.folds - 1}")
    if parameters.get("seed") == profile.seed:
        parameters["seed"] = None
    return Job(notebook, parameters, **more)


def _combinations(group: JobGroup) -> Iterator[dict[str, Any]]:
    lists = {key: value if isinstance(value, list) else [value] for key, value in (group.model_extra or {}).items()}
    for values in itertools.product(*lists.values()):
        yield dict(zip(lists, values, strict=True))


def plan(profile: Profile) -> list[Job]:
    """The profile's jobs, each after those that it reads. A job that is listed twice runs once."""
    jobs: dict[str, Job] = {}
    groups: dict[str, list[str]] = {}
    for group in profile.jobs:
        notebook = notebook_named(group.notebook)
        if unknown := [name for name in group.after if name not in groups]:
            raise InputError(f"{profile.name}: `after` names {unknown[0]!r}, and no earlier entry has that `name`")
        after = tuple(dict.fromkeys(job for name in group.after for job in groups[name]))
        for values in _combinations(group):
            reads = after
            job = make_job(profile, notebook, values)
            if job.name in jobs:  # listed again, as by a profile that extends another: it moves to the later place
                reads = tuple(dict.fromkeys(jobs.pop(job.name).after + after))
            jobs[job.name] = Job(notebook, job.parameters, group.resources, tuple(n for n in reads if n != job.name))
            groups.setdefault(group.name or "", []).append(job.name)
    return list(jobs.values())


def notebook_path(notebook: str) -> Path:
    return project_root() / "notebooks" / f"{notebook}.ipynb"


def notebook_code(notebook: str) -> str:
    """A notebook's code cells as one program, less IPython's own lines."""
    try:
        cells = json.loads(notebook_path(notebook).read_bytes())["cells"]
    except (OSError, ValueError, KeyError) as error:
        raise InputError(f"can't read notebooks/{notebook}.ipynb: {error}") from error
    lines = [line for cell in cells if cell["cell_type"] == "code" for line in "".join(cell["source"]).splitlines()]
    return "\n".join(line for line in lines if not line.startswith(("%", "!")))


@cache
def _code_key(code: str) -> str:
    try:
        source = read_source(code)
    except SyntaxError:
        return digest(code)  # the job itself will fail, and name the cell
    return digest(
        source.digest, code_digests([*source.imports, "mwplab.corpora.sources", "mwplab.corpora.readers"], wide=True)
    )


def data_checksums(profile: Profile, corpus: str | None) -> dict[str, str]:
    """The SHA-256 of the files that a job on this corpus may read. The published ones needn't be present."""
    if corpus in profile.corpora:
        paths = profile.corpora[corpus].files
        if missing := [path for path in paths if not path.is_file()]:
            raise InputError(f"corpus {corpus}: there is no file {missing[0]}")
        return {path.name: sha256(path) for path in paths}
    return {name: sha256(SAMPLE_DIR / name) for name in CHECKSUMS} if profile.sample else CHECKSUMS


def _settings_read_by(job: Job, profile: Profile) -> dict[str, Any]:
    model = job.parameters.get("model")
    if model is None:
        return {} if job.notebook == "02_diversity" else profile.models
    return {name: values for name, values in profile.models.items() if (name in SOLVERS) == (model in SOLVERS)}


def report_key(profile: Profile, job: Job, upstream: list[str]) -> str:
    """A hash of all that decides a job's report. When it changes the notebook runs again, reusing its job files."""
    corpus = job.parameters.get("corpus")
    if job.notebook == "06_error_analysis":
        upstream = upstream + [sha256(path) for path in (project_root() / "labels").glob("*.json")]
    return digest(
        job.parameters,
        profile.model_dump(include={"data", "note", "quote_corpus", "seed", "folds"}),
        _settings_read_by(job, profile),
        profile.corpora.get(corpus or ""),
        data_checksums(profile, corpus),
        _code_key(notebook_code(job.notebook)),
        sorted(upstream),
    )
