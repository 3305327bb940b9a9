"""Each notebook's parameters. papermill only warns about an unknown one, so they are checked here."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, NonNegativeInt, ValidationError

from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError

Model = TypeVar("Model", bound=BaseModel)
_Language = Annotated[str, AfterValidator(lambda name: name if name == "all" else get_language(name).code)]
_Split = Literal["standard", "grouped"]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


def validate(schema: type[Model], values: Mapping[str, Any], where: str) -> Model:
    """Check the values, turning pydantic's report into one line that names the cause."""
    try:
        return schema.model_validate(values)
    except ValidationError as report:
        error = report.errors()[0]
        name = ".".join(map(str, error["loc"]))
        if error["type"] != "extra_forbidden":
            raise InputError(f"{where}: {name}: {error['msg'].removeprefix('Value error, ')}") from report
        known = get_close_matches(name, schema.model_fields, 1) or list(schema.model_fields)
        hint = f"; use {', '.join(known)}" if known and "." not in name else ""
        raise InputError(f"{where}: unknown parameter {name!r}{hint}") from report


class _Corpus(Strict):
    corpus: str | None = None


class _DataPrep(_Corpus):
    similarity_model: str | None = None
    similarity_threshold: float = Field(0.4, ge=-1, le=1)


class _Analysis(Strict):
    corpus: str = "hawp"
    language: _Language | None = None


class _Solver(_Analysis):
    model: Literal["bilstm", "linear", "encoder"] = "linear"
    variant: Literal["baseline", "no-implicit"] = "baseline"
    split: _Split = "standard"
    fold: NonNegativeInt | None = None


class _Generation(Strict):
    corpus: str = "multimwp-simple"
    language: _Language | None = None
    model: str = "compact"


class _Baseline(_Generation):
    variant: Literal["baseline", "romanised"] = "baseline"
    split: _Split = "standard"
    seed: NonNegativeInt | None = None


class _Constraint(_Generation):
    variant: Literal["baseline", "constrained", "control", "multilingual", "constrained-multilingual"] = "constrained"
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


def notebook_named(name: str) -> str:
    """A notebook's full name, from that or its number."""
    for notebook in NOTEBOOKS:
        if name.removesuffix(".ipynb") == notebook or name.lstrip("0") == notebook.split("_")[0].lstrip("0"):
            return notebook
    raise InputError(f"there is no notebook {name!r}; choose from {', '.join(NOTEBOOKS)}")


def checked_parameters(notebook: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """All of a notebook's parameters but `profile` and `device`, with defaults filled in."""
    return validate(NOTEBOOKS[notebook], values, notebook).model_dump()
