"""What a notebook holds while it runs: its profile, its data, and the results that it records."""

import math
import os
import sys
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mwplab.corpora.catalogue import Corpus, get_corpus
from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus
from mwplab.metrics.intervals import Estimate
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import file_name, write_atomic
from mwplab.runtime.paths import project_root
from mwplab.runtime.settings import Model, validate
from mwplab.study.batch.plan import Job, data_checksums, make_job, report_key
from mwplab.study.batch.status import BY_HAND, checksums
from mwplab.study.edits import check_loaded_code, edit
from mwplab.study.experiments import store
from mwplab.study.experiments.provenance import Stopwatch
from mwplab.study.experiments.store import Experiment
from mwplab.study.parameters import RESULTS, notebook_named, notebook_path
from mwplab.study.profiles import Profile, load_profile

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame

__all__ = ["Experiment", "Run", "open_run"]

SAMPLE_NOTICE = (
    "Made from the bundled sample: a few hundred model-written problems, for tests and demonstration. "
    "These figures say nothing about the real corpora or the papers."
)
SCORES_VARIABLE = "MWPLAB_SCORES_FILE"  # set by the batch runner, which publishes the file once the page is whole
_COSTLY = 300  # processor seconds: an edit to lib/ doesn't repeat such a training unasked


def _tell(text: str) -> None:
    """Show a notice, if this is a notebook."""
    if "IPython" in sys.modules and sys.modules["IPython"].get_ipython():
        from mwplab.study.reporting.display import notice

        notice(text)


class Run:
    def __init__(self, profile: Profile, job: Job, device: str, retrain: bool = False) -> None:
        self.profile = profile
        self.job = job
        self.device = device  # as it was asked for: models resolve "auto", so that light jobs never import torch
        self._retrain = retrain
        apart = f"retrained-{datetime.now():%Y%m%d-%H%M%S-%f}" if retrain else edit()
        self._job_files = store.JobFiles(profile, self.in_batch, apart)
        self._stopwatch = Stopwatch()
        self._key = report_key(profile, job, []) if notebook_path(job.notebook).exists() else None
        self._rows: dict[tuple[Any, ...], dict[str, Any]] = {}
        self._kept: dict[str, Any] = {}
        self._used: dict[str, dict[str, Any]] = {}
        self._trained: set[str] = set()
        self._saved: set[Path] = set()
        self._told: set[str] = set()
        self._own_corpora: dict[str, Corpus] = {}

    def problems(self, corpus: str, language: str | None = None) -> list[Problem]:
        """A published corpus (or its stand-in from the sample), or one of the user's."""
        if corpus in self.profile.corpora:
            return self.profile.corpora[corpus].problems(corpus)
        return load_corpus(corpus, language, sample=self.profile.sample)

    def editions(self, corpora: Iterable[str]) -> dict[tuple[str, str], list[Problem]]:
        """These corpora's problems in each of their languages, by corpus and language."""
        read = [(name, self.problems(name, code)) for name in corpora for code in self.corpus(name).languages or [None]]
        return {(name, problems[0].language): problems for name, problems in read}

    def corpus(self, name: str) -> Corpus:
        """What is known about a corpus: its languages, splits and licence."""
        if name in self.profile.corpora and name not in self._own_corpora:
            self._own_corpora[name] = self.profile.corpora[name].corpus(name)
        return self._own_corpora.get(name) or get_corpus(name)

    def quotes(self, corpus: str) -> bool:
        """Whether this run's report may show the corpus's text."""
        return self.profile.quote_corpus or self.corpus(corpus).quotable

    @property
    def in_batch(self) -> bool:
        """Whether `mwplab run` started it, and not a person who would be surprised by hours of training."""
        return SCORES_VARIABLE in os.environ

    def settings(self, model: str, schema: type[Model]) -> Model:
        """A model's default settings, with the profile's changes."""
        return validate(schema, self.profile.models.get(model, {}), f"{self.profile.name}: models: {model}")

    @property
    def reports(self) -> Path:
        """Where this run's tables and lists go. A run by hand changes nothing that may be committed."""
        return self.profile.reports if self.in_batch else self.profile.by_hand

    @property
    def cache(self) -> Path:
        """A folder for what is slow to make and free to lose. Edited code has its own."""
        return self._job_files.scratch / "cache"

    def result(self, experiment: Experiment) -> dict[str, Any]:
        """What the experiment computed. It runs if its job file is missing, or to let an edit reach the result."""
        self._trained.add(experiment.stem)
        content = self._job_files.stored(experiment)
        if content is None or self._should_repeat(content):
            return self._use(experiment, self._job_files.computed(experiment, anew=self._retrain))
        return self._loaded(experiment, content)

    def _should_repeat(self, content: dict[str, Any]) -> bool:
        if self._retrain or self.in_batch or not edit():
            return self._retrain
        if cheap := content["provenance"].get("cpu_seconds", 0) < _COSTLY:
            self._tell_once("lib/ has uncommitted edits, so this result is made with them, and kept apart.")
        return bool(cheap)

    def stored(self, experiment: Experiment) -> dict[str, Any] | None:
        """Like `result`, but None in place of running it."""
        content = self._job_files.stored(experiment)
        return content and self._loaded(experiment, content)

    def _loaded(self, experiment: Experiment, content: dict[str, Any]) -> dict[str, Any]:
        if edit() and not self._job_files.own(experiment):
            self._tell_once("A stored result from the unedited code was loaded. Set retrain = True to try your edits.")
        elif not self.in_batch and experiment.stem not in self._used:
            self._tell_once("A stored result was loaded. Set retrain = True to train again.")
        return self._use(experiment, content)

    def _tell_once(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            _tell(text)

    def _use(self, experiment: Experiment, content: dict[str, Any]) -> dict[str, Any]:
        self._used[experiment.stem] = content["provenance"]
        result: dict[str, Any] = content["result"]
        return result

    def provenance(self, experiment: Experiment) -> dict[str, Any]:
        """The commit, time, hardware and packages behind a result that this run has read."""
        return self._used[experiment.stem]

    def model_dir(self, name: str) -> Path:
        """Where to save a model that should outlive its job."""
        return self._job_files.scratch / "models" / store.slug(name)

    def record(
        self,
        metric: str,
        value: Estimate | float | None,
        *,
        corpus: str,
        language: str,
        model: str = "",
        variant: str = "baseline",
        split: str = "standard",
        subset: str = "all",
        seed: int | None = None,
        signature: str = "",
        n: int | None = None,
        status: str = "measured",
    ) -> None:
        """Add a row to results.csv. Running a cell again replaces its rows."""
        low = high = None
        if isinstance(value, Estimate):
            low, high, n, value = value.low, value.high, value.n, value.value
        if status == "measured" and (value is None or math.isnan(value)):
            raise ValueError(f"{metric} has no value, so its status must say why")
        row: dict[str, Any] = {"corpus": corpus, "language": language, "model": model, "variant": variant}
        row |= {"split": split, "subset": subset, "seed": self.profile.seed if seed is None else seed, "metric": metric}
        numbers = {"value": value, "ci_low": low, "ci_high": high}
        rounded = {key: None if number is None else round(float(number), 4) for key, number in numbers.items()}
        rest = {"n": None if n is None else int(n), "status": status, "signature": signature}
        self._rows[tuple(row.values())] = row | rounded | rest

    def keep(self, name: str, value: Any) -> None:
        """Keep a small value for 07_results, which has no corpora."""
        self._kept[name] = value

    def _save(self, folder: Path, name: str, ending: str, content: str | bytes) -> None:
        path = (folder if self.job.notebook == RESULTS else folder / self.job.name) / f"{file_name(name)}.{ending}"
        write_atomic(path, content)
        self._saved.add(path)

    def table(self, name: str, table: "DataFrame", digits: int = 2, caption: str = "", best: str | None = None) -> None:
        """Show a table, unless it is empty, and save it: as CSV, and in 07_results as LaTeX too.

        One with a `caption` is folded under it. In LaTeX the `best` of each "row" or "column" is bold.
        """
        from mwplab.study.reporting.display import show_table
        from mwplab.study.reporting.export import to_csv, to_latex

        if table.empty:
            return
        self._save(self.reports / "tables", name, "csv", to_csv(table))
        if self.job.notebook == RESULTS:
            self._save(self.reports / "tables", name, "tex", to_latex(table, digits, caption, name, best))
        show_table(table, digits, caption)

    def figure(self, name: str, figure: "Figure") -> None:
        """Show a figure and save it."""
        from mwplab.study.reporting.display import show_image
        from mwplab.study.reporting.export import to_png

        if self._on_sample:
            figure.text(0, 1.02, "From the model-written sample, not the real corpora.", va="bottom", color="#a04000")
        image = to_png(figure)
        self._save(self.profile.figures if self.in_batch else self.reports / "figures", name, "png", image)
        show_image(image, name.replace("_", " "))

    @property
    def _on_sample(self) -> bool:
        return self.profile.sample and self.job.parameters.get("corpus") not in self.profile.corpora

    def finish(self) -> None:
        """Save what was recorded. Call it in the notebook's last cell."""
        if self._retrain:  # the notebook's cells may have changed the code, and nothing would show it
            return
        folder = self._job_files.scratch if edit() else self.profile.by_hand
        by_hand = folder / "scores" / f"{self.job.name}.{BY_HAND}.json"
        provenance = self._stopwatch.provenance() | {
            "seed": self.job.parameters.get("seed") or self.profile.seed,
            "data": data_checksums(self.profile, self.job.parameters.get("corpus")),
            "jobs": sorted(self._used),
            "trained": sorted(self._trained),
        }
        files = [*self._saved, *(store.job_file(self.profile.reports / "jobs", stem) for stem in self._used)]
        files += [self.reports / "results.csv"] if self.job.notebook == RESULTS else []
        content = {
            "notebook": self.job.notebook,
            "parameters": self.job.parameters,
            "key": self._key,
            "edit": edit(),
            "quotes": self.profile.quote_corpus,
            "files": checksums(sorted(files)),
            "provenance": provenance,
            "rows": list(self._rows.values()),
            "kept": self._kept,
        }
        store.write_sealed(Path(os.environ.get(SCORES_VARIABLE) or by_hand), content)


def _refuse_unknown_injections(notebook: str, known: set[str]) -> None:
    """papermill runs a notebook with a misspelt parameter as if it weren't there; its cell is in IPython's history."""
    shell = sys.modules["IPython"].get_ipython()
    for cell in shell.user_ns.get("In", []):
        if cell.startswith("# Parameters\n"):
            given = {line.split(" = ")[0] for line in cell.splitlines() if " = " in line and line[0].isalpha()}
            if unknown := sorted(given - known):
                raise InputError(f"{notebook}: unknown parameter {unknown[0]!r}; use {', '.join(sorted(known))}")


def open_run(notebook: str, profile: str, device: str = "auto", retrain: bool = False, **parameters: Any) -> Run:
    """Check a notebook's parameters and start its run. In a notebook, this also shows the profile's notices."""
    loaded = load_profile(profile).with_files([parameters.get("corpus")])
    job = make_job(loaded, notebook_named(notebook), parameters)
    if "IPython" in sys.modules and sys.modules["IPython"].get_ipython():
        os.chdir(project_root())  # so that a relative path means the same in JupyterLab as in batch
        _refuse_unknown_injections(job.notebook, {"profile", "device", "retrain", *job.parameters})
        check_loaded_code()
    run = Run(loaded, job, device, retrain)
    for text in filter(None, (SAMPLE_NOTICE if run._on_sample else None, loaded.note)):
        _tell(text)
    return run
