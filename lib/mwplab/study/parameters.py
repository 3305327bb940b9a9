"""Each notebook's parameters. papermill only warns about an unknown one, so they are checked here."""

import ast
import json
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, NonNegativeInt, create_model

from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError
from mwplab.runtime.paths import project_root
from mwplab.runtime.settings import Strict, validate

_Language = Annotated[str, AfterValidator(lambda name: name if name == "all" else get_language(name).code)]
_Split = Literal["standard", "grouped"]


class _Corpus(Strict):
    corpus: str | None = None


class _DataPrep(_Corpus):
    similarity_model: str | None = None
    similarity_threshold: float = Field(0.4, ge=-1, le=1)
    comparison_lines: NonNegativeInt = 0


class _Analysis(Strict):
    corpus: str = "hawp"
    language: _Language | None = None


class _Solver(_Analysis):
    model: str = "linear"
    variant: Literal["baseline", "no-implicit"] = "baseline"
    split: _Split = "standard"
    fold: NonNegativeInt | None = None
    seed: NonNegativeInt | None = None


class _Generation(Strict):
    corpus: str = "multimwp-simple"
    language: _Language | None = None
    model: str = "compact"


class _Baseline(_Generation):
    variant: Literal["baseline", "romanised"] = "baseline"
    split: _Split = "standard"
    seed: NonNegativeInt | None = None


class _Constraint(_Generation):
    variant: Literal[
        "baseline",
        "constrained",
        "control",
        "multilingual",
        "constrained-multilingual",
        "redrawn",
        "slots",
        "picked",
        "recalled",
    ] = "constrained"
    seed: NonNegativeInt | None = None
    alpha: Annotated[float, Field(ge=0)] | None = None
    temperature: Annotated[float, Field(gt=0)] | None = None


RESULTS = "07_results"
NOTEBOOKS: dict[str, type[Strict]] = {
    "01_data_prep": _DataPrep,
    "02_diversity": _Corpus,
    "03_solver": _Solver,
    "03b_solver_probes": _Analysis,
    "04_generation_baselines": _Baseline,
    "05_constraint_training": _Constraint,
    "06_error_analysis": _Analysis,
    RESULTS: Strict,
    "playground": Strict,
}


def _notebooks() -> dict[str, Path]:
    folder = project_root() / "notebooks"
    return {path.stem: path for path in [*folder.glob("extras/*.ipynb"), *folder.glob("*.ipynb")]}


def notebook_path(notebook: str) -> Path:
    """Where a notebook is, or would be. A profile names it without its folder."""
    return _notebooks().get(notebook, project_root() / "notebooks" / f"{notebook}.ipynb")


def notebook_named(name: str) -> str:
    """A notebook's full name, from that or its number. Any notebook in notebooks/ will do."""
    known = list(dict.fromkeys([*NOTEBOOKS, *sorted(_notebooks())]))
    bare = name.removeprefix("notebooks/").removeprefix("extras/").removesuffix(".ipynb")
    numbered = [notebook for notebook in known if name.lstrip("0") == notebook.split("_")[0].lstrip("0")]
    if bare not in known and not numbered:
        raise InputError(f"there is no notebook {name!r} in notebooks/; choose from {', '.join(known)}")
    return bare if bare in known else numbered[0]


def code_cells(notebook: str, tag: str | None = None, without: Collection[str] = ()) -> list[str]:
    try:
        cells = json.loads(notebook_path(notebook).read_bytes())["cells"]
    except (OSError, ValueError, KeyError) as error:
        raise InputError(f"can't read notebooks/{notebook}.ipynb: {error}") from error
    code = [("".join(c["source"]), c["metadata"].get("tags", ())) for c in cells if c["cell_type"] == "code"]
    left_out = {*without, "colab"}  # the cell that installs on Colab never runs in batch
    return [source for source, tags in code if (tag is None or tag in tags) and left_out.isdisjoint(tags)]


def schema_of(notebook: str) -> type[Strict]:
    """Ours, or for any other notebook, the names and defaults in its cell tagged `parameters`."""
    if notebook in NOTEBOOKS:
        return NOTEBOOKS[notebook]
    try:
        lines = ast.parse("\n".join(code_cells(notebook, "parameters"))).body
        assigned = [line for line in lines if isinstance(line, ast.Assign | ast.AnnAssign) and line.value]
        defaults = {ast.unparse(line).split()[0].rstrip(":"): ast.literal_eval(line.value or "") for line in assigned}
    except (SyntaxError, ValueError) as error:
        raise InputError(f"{notebook}: its parameters cell must hold only lines like `name = 3`") from error
    fields: dict[str, Any] = {
        name: (_Language | None if name == "language" else Any, default)
        for name, default in defaults.items()
        if name not in ("profile", "device", "retrain")
    }
    return create_model("Parameters", __base__=Strict, **fields)


def checked_parameters(notebook: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """All of a notebook's parameters but `profile` and `device`, with defaults filled in."""
    return validate(schema_of(notebook), values, notebook).model_dump()
