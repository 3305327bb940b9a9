"""From a profile to its jobs: one notebook run each, with a key that says when its report is out of date."""

import itertools
import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from mwplab.corpora.catalogue import PUBLISHED, get_corpus
from mwplab.corpora.locate import CHECKSUMS, SAMPLE_DIR
from mwplab.corpora.sources import corpus_language
from mwplab.generators import registry as generators
from mwplab.llm.settings import replaced_prompts, server_address
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import file_name, sha256
from mwplab.runtime.paths import project_root
from mwplab.runtime.plugins import Recipe
from mwplab.solvers import registry as solvers
from mwplab.study.fingerprint import digest
from mwplab.study.parameters import checked_parameters, code_cells, notebook_named, schema_of
from mwplab.study.profiles import JobGroup, Profile, Resources
from mwplab.study.recipes import SCORING, VERSIONS

# The notebooks that study one model: how to find it, and what else they read. Any other may read every recipe.
_STUDIES: dict[str, tuple[Callable[[str], Recipe], tuple[str, ...]]] = {
    "03_solver": (solvers.solver_recipe, ()),
    "04_generation_baselines": (generators.generator_recipe, ("lookup", "linear")),
    "05_constraint_training": (generators.generator_recipe, ("constraint", "slots", "linear", "nearest", "edit")),
}
_ALWAYS_NAMED = ("corpus", "language", "model")


@dataclass(frozen=True)
class Job:
    notebook: str
    parameters: dict[str, Any]
    resources: Resources = field(default_factory=Resources)
    after: tuple[str, ...] = ()  # the names of the jobs that it reads
    left_out: tuple[str, ...] = ()  # the tags of the cells that it skips

    @property
    def brief(self) -> bool:
        """Whether it only leaves results, and no page."""
        return "method" in self.left_out

    @cached_property
    def name(self) -> str:
        """Such as `04-multimwp-simple-hi-compact-grouped`. Other parameters show when they aren't the default."""
        parts, fields = [chapter_of(self.notebook)], schema_of(self.notebook).model_fields
        for key, value in self.parameters.items():
            if value is not None and (key in _ALWAYS_NAMED or value != fields[key].default):
                parts.append(_in_name(key, value))
        return file_name("-".join(parts))

    @property
    def named(self) -> list[str]:
        """Whatever its parameters name, such as corpora and files. Commas part several, and a colon ends each."""
        texts = [value for value in self.parameters.values() if isinstance(value, str)]
        return [part.partition(":")[0].strip() for text in texts for part in text.split(",")]

    @property
    def recipe(self) -> Recipe | None:
        """That of the model that it studies, if it studies one."""
        if not isinstance(model := self.parameters.get("model"), str):
            return None
        if self.notebook in _STUDIES:
            return _STUDIES[self.notebook][0](model)
        return any_recipe(model)


def _in_name(key: str, value: Any) -> str:
    if isinstance(value, str):
        return "+".join(part.strip() for part in value.split(","))
    return key if value is True else f"{key}{value}".removesuffix(".0")


def chapter_of(notebook: str) -> str:
    """The number of one of the study's notebooks, and the whole name of a user's."""
    return notebook.split("_")[0] if re.match(r"0[1-7][a-z]?_", notebook) else notebook


def any_recipe(model: str) -> Recipe | None:
    for find in (solvers.solver_recipe, generators.generator_recipe):
        with suppress(InputError):
            return find(model)
    return None


def make_job(profile: Profile, notebook: str, values: dict[str, Any], **more: Any) -> Job:
    """A job with checked parameters, each in its one spelling."""
    parameters = checked_parameters(notebook, values)
    corpus = parameters.get("corpus") or ""
    languages = get_corpus(corpus, profile.corpora).languages if corpus else ()
    if languages and parameters.get("language", "all") != "all":
        language = parameters["language"]
        if language or len(languages) == 1:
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


def _left_out(profile: Profile, job: Job, brief: bool | None) -> tuple[str, ...]:
    """`tutorial` cells teach with examples of their own. In notebook 03 they teach the BiLSTM."""
    if brief:
        return ("method", "tutorial")
    own_corpus = job.parameters.get("corpus") in profile.corpora and brief is None
    other_solver = job.notebook == "03_solver" and job.parameters["model"] != "bilstm"
    return ("tutorial",) if own_corpus or other_solver else ()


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
            job = make_job(profile, notebook, values, resources=group.resources, after=after)
            job = replace(job, left_out=_left_out(profile, job, group.brief))
            if earlier := jobs.pop(job.name, None):  # as in a profile that extends another: it moves to the later place
                if earlier.parameters != job.parameters:
                    raise InputError(f"{profile.name}: two different jobs would both be named {job.name}; rename one")
                reads = tuple(name for name in dict.fromkeys(earlier.after + after) if name != job.name)
                job = replace(job, after=reads, left_out=min(job.left_out, earlier.left_out, key=len))
            jobs[job.name] = job
            groups.setdefault(group.name or "", []).append(job.name)
    return list(jobs.values())


def data_checksums(profile: Profile, corpus: str | None) -> dict[str, str]:
    """The SHA-256 of the files that a job on this corpus may read. The published ones needn't be present."""
    if corpus in profile.corpora:
        paths = profile.corpora[corpus].files
        if missing := [path for path in paths if not path.is_file()]:
            raise InputError(f"corpus {corpus}: there is no file {missing[0]}")
        return {os.path.relpath(path, paths[0].parent): sha256(path) for path in paths}
    if corpus in PUBLISHED and not PUBLISHED[corpus].in_papers:
        return {file.path: file.sha256 for file in PUBLISHED[corpus].files}
    return {name: sha256(SAMPLE_DIR / name) for name in CHECKSUMS} if profile.sample else CHECKSUMS


def _files_read_by(profile: Profile, job: Job) -> list[Path]:
    """Files and own corpora that its parameters name, the user's language files, and the model labels."""
    files = [project_root() / os.path.expanduser(name) for name in job.named]  # noqa: PTH111
    files += [folder / card for folder in files for card in ("solver.json", "checksums.json")]  # saved models
    files += [path for name in job.named if name in profile.corpora for path in profile.corpora[name].files]
    if own_languages := os.environ.get("MWPLAB_LANGUAGES"):
        files += Path(own_languages).expanduser().glob("*")
    if job.notebook == "06_error_analysis":
        files += (project_root() / "labels").glob("*-multimwp-*.json")
    return [path for path in files if os.path.isfile(path)]  # noqa: PTH113  (Path's own fails on a very long name)


def _prompts(profile: Profile) -> list[dict[str, str]]:
    """The user's own prompts for language models."""
    folders = {None, *(str(settings["prompts"]) for settings in profile.models.values() if settings.get("prompts"))}
    return sorted(filter(None, map(replaced_prompts, folders)), key=digest)


def _servers(profile: Profile, job: Job) -> set[str | None]:
    """The same name at another server is another model."""
    texts = [*job.parameters.values(), *(settings.get("model") for settings in profile.models.values())]
    names = [part.strip() for text in texts if isinstance(text, str) for part in text.split(",")]
    with suppress(InputError):  # with no server set, the job itself says so
        return {server_address(name) for name in names} - {None}
    return set()


def report_key(profile: Profile, job: Job, upstream: list[str]) -> str:
    """A hash of all that decides a job's report. When it changes the notebook runs again, reusing its job files."""
    corpus, own = job.parameters.get("corpus"), job.recipe
    read = {*VERSIONS, *profile.models}
    if job.notebook in _STUDIES:
        read = {*_STUDIES[job.notebook][1], job.parameters["model"]}
    elif job.notebook in ("01_data_prep", "02_diversity"):
        read = {"similarity", "bilstm"}
    recipes = {name: VERSIONS[name] for name in read & VERSIONS.keys()} | ({own.name: own.version} if own else {})
    return digest(
        code_cells(job.notebook, without=job.left_out),
        job.parameters,
        job.left_out,
        profile.model_dump(include={"data", "note", "quote_corpus", "seed", "folds"}),
        {name: settings for name, settings in profile.models.items() if name in read},
        {name: version for name, version in recipes.items() if version != 1},  # so a new recipe changes no key
        SCORING,
        _prompts(profile) if job.notebook not in _STUDIES or own in (solvers.LLM, generators.LLM) else [],
        profile.corpora.get(corpus or ""),
        data_checksums(profile, corpus),
        sorted(map(sha256, _files_read_by(profile, job))),
        _servers(profile, job),
        sorted(upstream),
    )
