"""`mwplab run` and `mwplab report`: choose the jobs, run what is missing, and rebuild the results."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from mwplab.corpora.catalogue import PUBLISHED
from mwplab.corpora.locate import CHECKSUMS, locate
from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError, UnavailableError
from mwplab.runtime.files import sha256, write_atomic
from mwplab.runtime.paths import project_root
from mwplab.study.batch.plan import Job, make_job, plan, report_key
from mwplab.study.batch.preflight import check_machine, check_models, describe_needs
from mwplab.study.batch.status import KeyedJob, forget, result_files, tasks, withdraw_quotations
from mwplab.study.batch.workers import tell
from mwplab.study.batch.workflow import Workflow
from mwplab.study.edits import edit
from mwplab.study.fingerprint import digest
from mwplab.study.parameters import RESULTS, notebook_named, schema_of
from mwplab.study.profiles import Profile, Resources, load_profile, profile_path
from mwplab.study.reporting.contents import write_index
from mwplab.study.reporting.paper import build_paper


def fetch_corpora(jobs: Sequence[Job] = ()) -> dict[str, Path]:
    """The files of the papers' corpora, and of any other published one that these jobs name."""
    named = [PUBLISHED[name] for job in jobs for name in job.named if name in PUBLISHED]
    names = dict.fromkeys([*CHECKSUMS, *(file.path for corpus in named for file in corpus.files)])
    return {name: locate(name) for name in names}


def default_profile() -> str:
    """`quick`, or `sample` when the corpora can't be had."""
    try:
        fetch_corpora()
    except UnavailableError as error:
        tell(f"The real corpora are out of reach: {error}.\nRunning the bundled, model-written sample instead.")
        return "sample"
    return "quick"


def _select(profile: Profile, jobs: list[Job], only: str | None, wanted: dict[str, str]) -> list[Job]:
    """The jobs that match. With `only`, a model or language that the profile doesn't list gets a job of its own."""
    notebook = notebook_named(only) if only else None
    chosen = [
        job
        for job in jobs
        if notebook in (None, job.notebook) and all(job.parameters.get(key) == value for key, value in wanted.items())
    ]
    if chosen or notebook == RESULTS or not (notebook or wanted):
        return chosen
    if notebook in ("04_generation_baselines", "05_constraint_training") and "language" not in wanted:
        raise InputError(f"the {profile.name} profile has no such job; add --language to run one all the same")
    if notebook is None or not wanted or not wanted.keys() <= schema_of(notebook).model_fields.keys():
        raise InputError(f"no job of the {profile.name} profile matches; --dry-run alone lists its jobs")
    if notebook == "03_solver" and wanted.get("language", "hi") != "hi":
        wanted = wanted | {"corpus": "multimwp-simple"}
    return [make_job(profile, notebook, wanted, resources=Resources(gpus=1, mem_mb=16000, minutes=720))]


def _pending(profile: Profile, jobs: Sequence[Job], names: set[str]) -> list[KeyedJob]:
    return [task for task in tasks(profile, jobs, names) if task.job.name in names and not task.done]


def _claim_folders(profile: Profile, path: Path) -> None:
    """A profile's results go by its name, so a second file of that name would overwrite them."""
    note = profile.runs / "profile.txt"
    owner = project_root() / (note.read_text("utf-8") if note.exists() else f"params/{profile.name}.yaml")
    with suppress(FileNotFoundError):
        if not owner.samefile(path) and load_profile(str(owner)).name == profile.name:
            raise InputError(
                f"reports/{profile.name} holds the results of {os.path.relpath(owner)}; "
                f"give {os.path.relpath(path)} a `name:` of its own"
            )
    write_atomic(note, os.path.relpath(path, project_root()))


@contextmanager
def _working_on(profile: Profile, path: Path) -> Iterator[None]:
    try:
        lock = FileLock(profile.runs / "locks" / "run.lock").acquire(timeout=0)
    except Timeout:
        raise InputError(f"another run of {profile.name} is going on in this folder; wait for it, or stop it") from None
    with lock:
        _claim_folders(profile, path)
        if not profile.quote_corpus and (count := withdraw_quotations(profile)):
            tell(f"Moved {count} older files, which may quote a corpus, to runs/{profile.name}/withdrawn.")
        if edit():
            tell("lib/ has uncommitted edits. What they train is kept under runs/, and counts only while they stand.")
        yield


def _list_jobs(pending: Sequence[KeyedJob], total: int) -> None:
    for task in pending:
        tell(task.job.name)
    for notebook, count in sorted(Counter(task.job.notebook for task in pending).items()):
        tell(f"{count:5}  {notebook}")
    tell(f"{len(pending)} of {total} jobs would run. Training that is already done is repeated only by --rerun.")


def _report(workflow: Workflow, profile: Profile, force: bool = False) -> list[KeyedJob]:
    """Run 07_results unless its page already shows these very results, and write the index and the paper."""
    planned = tasks(profile, plan(profile))
    job = make_job(profile, RESULTS, {})
    files = [path for path in result_files(profile) if not path.name.startswith(f"{job.name}.")]
    files += sorted((project_root() / "params").glob("*.csv"))
    states = [(task.stem, task.failure or task.excuse) for task in planned]
    task = KeyedJob(profile, job, report_key(profile, job, [digest(states), *map(sha256, files)]))
    failed = workflow.run_here(task) if force or not task.done else []
    tell(f"Open {os.path.relpath(write_index(profile, planned))}")
    if not failed and (force or all(task.done for task in planned)):
        build_paper(profile.reports)
    return failed


def report(profile_name: str) -> int:
    """Rebuild every table and figure, and any paper, from the result files. Returns the exit code."""
    profile = load_profile(profile_name)
    with _working_on(profile, profile_path(profile_name)):
        return 1 if _report(Workflow(_portable(profile_name)), profile, force=True) else 0


def _portable(profile_name: str) -> str:
    """Jobs run in the project's folder, so a path is given to them from there."""
    return os.path.relpath(profile_name, project_root()) if Path(profile_name).is_file() else profile_name


def run_study(
    profile_name: str | None = None,
    *,
    only: str | None = None,
    language: str | None = None,
    model: str | None = None,
    jobs: int | None = None,
    device: str = "auto",
    dry_run: bool = False,
    rerun: bool = False,
    snakemake_arguments: Sequence[str] = (),
) -> int:
    """Run a profile's missing and stale jobs, or with `rerun` all the chosen ones. Returns 1 when a job failed."""
    if rerun and not (only or language or model):
        raise InputError("--rerun repeats training, so choose its jobs with --only, --model or --language")
    for variable in ("MWPLAB_DATA", "MWPLAB_CACHE", "MWPLAB_LANGUAGES", "MWPLAB_PROMPTS"):
        if os.environ.get(variable):
            os.environ[variable] = str(Path(os.environ[variable]).expanduser().absolute())
    profile_name = profile_name or ("quick" if dry_run else default_profile())
    profile = load_profile(profile_name)
    wanted = {"language": language and get_language(language).code, "model": model}
    listed = plan(profile)
    chosen = _select(profile, listed, only, {key: value for key, value in wanted.items() if value})
    everything = listed + [job for job in chosen if job not in listed]
    check_models(profile, everything)
    names = {job.name for job in chosen}
    if dry_run:
        pending = tasks(profile, chosen) if rerun else _pending(profile, everything, names)
        _list_jobs(pending, len(chosen))
        for line in describe_needs(profile, [task.job for task in pending]):
            tell(line)
        return 0
    workflow = Workflow(_portable(profile_name), device, jobs, snakemake_arguments)
    with _working_on(profile, profile_path(profile_name)):
        if rerun:
            forget(profile, chosen)
        pending = _pending(profile, everything, names)
        if not workflow.on_cluster:
            check_machine(profile, [task.job for task in pending], device, jobs)
        published = [task.job for task in pending if not profile.corpora.keys() & task.job.named]
        if published and not profile.sample:
            fetch_corpora(published)
        tell(f"Profile {profile.name}: {len(pending)} of {len(chosen)} jobs to run.")
        failed: list[KeyedJob] = []
        while pending:
            newly_failed = workflow.run(pending)
            if not newly_failed:
                break
            # Jobs that waited for a failed one now run without it.
            failed += newly_failed
            names -= {task.job.name for task in newly_failed}
            pending = _pending(profile, everything, names)
        failed += _report(workflow, profile)
    if failed := [task for task in failed if task.failure]:
        tell(f"Failed: {', '.join(task.job.name for task in failed)}. The same command tries them again.")
    return 1 if failed else 0
