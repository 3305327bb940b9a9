"""What a notebook holds while it runs: its profile, its data, and the results that it records."""

import math
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mwplab.corpora.catalogue import Corpus, get_corpus
from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus
from mwplab.metrics.intervals import Estimate
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import write_atomic
from mwplab.runtime.paths import project_root
from mwplab.runtime.settings import Model, validate
from mwplab.study.batch.plan import Job, data_checksums, make_job, report_key
from mwplab.study.batch.status import BY_HAND, checksums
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


class Run:
    def __init__(self, profile: Profile, job: Job, device: str) -> None:
        self.profile = profile
        self.job = job
        self.device = device  # as it was asked for: models resolve "auto", so that light jobs never import torch
        self._stopwatch = Stopwatch()
        self._key = report_key(profile, job, []) if notebook_path(job.notebook).exists() else None
        self._rows: dict[tuple[Any, ...], dict[str, Any]] = {}
        self._kept: dict[str, Any] = {}
        self._used: dict[str, dict[str, Any]] = {}
        self._trained: set[str] = set()
        self._saved: set[Path] = set()

    def problems(self, corpus: str, language: str | None = None) -> list[Problem]:
        """A published corpus (or its stand-in from the sample), or one that the profile names."""
        if corpus not in self.profile.corpora:
            return load_corpus(corpus, language, sample=self.profile.sample)
        from mwplab.corpora.readers import read_problems

        own = self.profile.corpora[corpus]
        path, *equations = own.files
        options = own.model_dump(exclude={"path", "equations"})
        return read_problems(path, corpus=corpus, equations=next(iter(equations), None), **options)

    def corpus(self, name: str) -> Corpus:
        """What is known about a corpus: its languages, splits and licence."""
        return get_corpus(name, self.profile.corpora)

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

    def result(self, experiment: Experiment) -> dict[str, Any]:
        """What the experiment computed. It runs only if its job file is missing or stale."""
        self._trained.add(experiment.stem)
        return self._use(experiment, store.stored_or_computed(self.profile, experiment))

    def stored(self, experiment: Experiment) -> dict[str, Any] | None:
        """Like `result`, but None in place of running it."""
        content = store.stored(self.profile, experiment)
        return content and self._use(experiment, content)

    def _use(self, experiment: Experiment, content: dict[str, Any]) -> dict[str, Any]:
        self._used[experiment.stem] = content["provenance"]
        result: dict[str, Any] = content["result"]
        return result

    def provenance(self, experiment: Experiment) -> dict[str, Any]:
        """The commit, time, hardware and packages behind a result that this run has read."""
        return self._used[experiment.stem]

    def model_dir(self, name: str) -> Path:
        """Where to save a model that should outlive its job."""
        return self.profile.runs / "models" / store.slug(name)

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

    def _save(self, folder: Path, name: str, ending: str, content: str | bytes) -> Path:
        path = (folder if self.job.notebook == RESULTS else folder / self.job.name) / f"{store.slug(name)}.{ending}"
        write_atomic(path, content)
        self._saved.add(path)
        return path

    def conclude(self, question: str, answer: str, detail: str = "", figure: str | None = None) -> None:
        """Show a finding, and keep it for 07_results: a question, its answer in a sentence, and a figure's name."""
        from mwplab.study.reporting.display import say

        self.keep(f"finding: {question}", {"question": question, "answer": answer, "detail": detail, "figure": figure})
        say(f"**{answer}** {detail}")

    def table(self, name: str, table: "DataFrame", digits: int = 2, caption: str = "", best: str | None = None) -> None:
        """Show a table and save it: as CSV, and in 07_results as LaTeX too.

        One with a `caption` is folded under it. In LaTeX the `best` of each "row" or "column" is bold.
        """
        from mwplab.study.reporting.display import show_table
        from mwplab.study.reporting.export import to_csv, to_latex

        self._save(self.profile.reports / "tables", name, "csv", to_csv(table))
        if self.job.notebook == RESULTS:
            self._save(self.profile.reports / "tables", name, "tex", to_latex(table, digits, caption, name, best))
        show_table(table, digits, caption)

    def figure(self, name: str, figure: "Figure") -> None:
        """Show a figure and save it."""
        from mwplab.study.reporting.display import show_image
        from mwplab.study.reporting.export import to_png

        if self._on_sample:
            figure.text(0, 1.02, "From the model-written sample, not the real corpora.", va="bottom", color="#a04000")
        image = to_png(figure)
        path = self._save(self.profile.figures, name, "png", image)
        show_image(image, name.replace("_", " "), link=os.path.relpath(path, self.profile.reports / "notebooks"))

    @property
    def _on_sample(self) -> bool:
        return self.profile.sample and self.job.parameters.get("corpus") not in self.profile.corpora

    def finish(self) -> None:
        """Save what was recorded. Call it in the notebook's last cell."""
        by_hand = self.profile.reports / "scores" / f"{self.job.name}.{BY_HAND}.json"
        provenance = self._stopwatch.provenance() | {
            "seed": self.job.parameters.get("seed") or self.profile.seed,
            "data": data_checksums(self.profile, self.job.parameters.get("corpus")),
            "jobs": sorted(self._used),
            "trained": sorted(self._trained),
        }
        files = [*self._saved, *(store.job_file(self.profile.reports / "jobs", stem) for stem in self._used)]
        files += [self.profile.reports / "results.csv"] if self.job.notebook == RESULTS else []
        content = {
            "notebook": self.job.notebook,
            "parameters": self.job.parameters,
            "key": self._key,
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
    loaded = load_profile(profile)
    job = make_job(loaded, notebook_named(notebook), parameters)
    run = Run(loaded, job, device)
    if "IPython" in sys.modules and sys.modules["IPython"].get_ipython():
        from mwplab.study.reporting.display import notice

        os.chdir(project_root())  # so that a relative path means the same in JupyterLab as in batch
        _refuse_unknown_injections(job.notebook, {"profile", "device", "retrain", *job.parameters})
        if run._on_sample:
            notice(SAMPLE_NOTICE)
        if loaded.note:
            notice(loaded.note)
    return run
