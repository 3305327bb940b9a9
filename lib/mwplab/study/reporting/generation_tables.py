"""multiMWP's Tables VII, IX, X and XIII and §VI's analysis, from the rows of results.csv alone."""

from collections.abc import Callable, Sequence
from typing import Any

import pandas as pd

from mwplab.checks.measuring import ANY, DETECTORS
from mwplab.checks.validity import KINDS
from mwplab.generators.neural.families import FAMILIES, PAPER_MODELS
from mwplab.languages.language import CODES, get_language

HIGH_RESOURCE = ("en", "zh", "hi")  # the paper counts the other six as low-resource
DATA_SETS = {"multimwp-simple": "Simple", "multimwp-algebraic": "Algebraic"}
VARIANTS = ("baseline", "control", "constrained", "multilingual", "constrained-multilingual")
LEGEND = (
    "A figure in [brackets] is the paper's, and stands alone where the model has not been run here. "
    "† marks a language that the model was not pretrained on, "
    "‡ a run whose training was cut short, and – a run that the profile doesn't list."
)
HEADINGS = dict(
    zip(KINDS, ("Co-ref.", "Unseen words", "Unit", "Unreal.", "Unsol.", "Trivial", "Incomplete"), strict=True)
)
VALIDITY_LEGEND = (
    "Percentages of the drafts, by automatic detectors. They can't be compared with people's judgements. Unseen words"
    " are those that the training split lacks, and most are spelt well, so Valid means that no other detector objects."
    " It is an upper bound. The references' row is the corpus's own problems, and – marks an unmeasured detector."
)
_HUMAN_HEADINGS = HEADINGS | {"misspelling": "Spelling", "grammar": "Grammar"}
_OUR_MODELS = ("lookup", "edit", "compact", "warm")
_PLACE = ["corpus", "language"]


def select(rows: pd.DataFrame, metric: str, **wanted: str | Sequence[str]) -> pd.DataFrame:
    """One row for each system and data set, in the tables' order. Of several seeds, the lowest that was measured.

    Unless `wanted` says otherwise: the baseline variant, on the standard split.
    """
    for column, value in (
        {"metric": metric, "variant": "baseline", "split": "standard", "subset": "all"} | wanted
    ).items():
        rows = rows[rows[column].isin([value] if isinstance(value, str) else value)]
    rows = rows.assign(unmeasured=rows["status"] != "measured").sort_values(["unmeasured", "seed"], kind="stable")
    rows = rows.drop_duplicates([*_PLACE, "model", "variant", "split"]).drop(columns="unmeasured")
    orders = {"corpus": [*DATA_SETS], "language": CODES, "model": [*_OUR_MODELS, *PAPER_MODELS], "variant": VARIANTS}

    def position(column: pd.Series) -> pd.Series:
        order = orders[str(column.name)]
        return column.map({name: index for index, name in enumerate(order)}).astype(float).fillna(len(order))

    return rows.sort_values(list(orders), key=position, kind="stable")


def place(corpus: str, language: str) -> tuple[str, str]:
    return DATA_SETS.get(corpus, corpus), get_language(language).name if language else "–"


def _covered(row: Any) -> bool:
    return row.model not in FAMILIES or FAMILIES[row.model].covers(row.language)


def _cell(row: Any) -> str:
    if row.status == "measured":
        ours = f"{row.value:.1f}" + "‡" * ("undertrained" in str(row.signature))
    else:
        ours = row.status.partition(":")[0]
    text = ours if pd.isna(row.paper_value) else f"{ours} [{row.paper_value:.2f}]".removeprefix("not run ")
    return text + "†" * (not _covered(row))


def _mean_cell(part: pd.DataFrame) -> str:
    """Only a mean of all nine languages compares with the others in its row."""
    ours, paper = part["value"].dropna(), part["paper_value"].dropna()
    cut_short = "‡" * any("undertrained" in str(signature) for signature in part["signature"])
    cells = [f"{ours.mean():.1f}{cut_short}"] * (len(ours) == len(CODES))
    return " ".join(cells + [f"[{paper.mean():.2f}]"] * (len(paper) == len(CODES))) or "–"


def _layout(
    rows: pd.DataFrame, heading: Callable[[Any], str], order: Sequence[str], means: bool = True
) -> pd.DataFrame:
    rows = rows.assign(heading=[heading(row) for row in rows.itertuples()])
    lines: dict[tuple[str, str], dict[str, str]] = {}
    for corpus, part in rows.groupby("corpus", sort=False):
        for row in part.itertuples():
            lines.setdefault(place(row.corpus, row.language), {})[row.heading] = _cell(row)
        if means and part["language"].nunique() == len(CODES):
            lines[DATA_SETS.get(corpus, corpus), "Mean"] = {name: _mean_cell(p) for name, p in part.groupby("heading")}
    present = set(rows["heading"])
    index = pd.MultiIndex.from_tuples(list(lines), names=["data set", "language"])
    columns = [name for name in dict.fromkeys(order) if name in present]
    return pd.DataFrame(list(lines.values()), index, columns).fillna("–")


def table_vii(rows: pd.DataFrame, metric: str = "bleu", split: str = "standard") -> pd.DataFrame:
    """Every generator on every data set. Any recorded metric works; `LEGEND` explains the marks."""
    chosen = select(rows, metric, split=split)
    return _layout(chosen, lambda row: row.model, [*_OUR_MODELS, *PAPER_MODELS, *chosen["model"]])


def table_ix(rows: pd.DataFrame, metric: str = "bleu", model: str = "compact") -> pd.DataFrame:
    """One model with the constraint and multilingual training. The paper's figures come with `mbart50`."""
    chosen = select(rows, metric, model=model, variant=VARIANTS)
    varied = chosen.loc[chosen["variant"] != "baseline", "corpus"]
    return _layout(chosen[chosen["corpus"].isin(["multimwp-simple", *varied])], lambda row: row.variant, VARIANTS)


def table_x(rows: pd.DataFrame, model: str = "indicbart") -> pd.DataFrame:
    """Native against romanised text. A romanised run is scored in Latin script, so its tokens differ."""
    names, variants = {"bleu": "BLEU-4", "meteor": "METEOR"}, ("baseline", "romanised")
    chosen = pd.concat([select(rows, metric, model=model, variant=variants) for metric in names])
    chosen = chosen.merge(chosen.loc[chosen["variant"] == "romanised", _PLACE].drop_duplicates())
    order = [f"{variant} {name}" for variant in variants for name in names.values()]
    return _layout(chosen, lambda row: f"{row.variant} {names[row.metric]}", order, means=False)


def spread_table(rows: pd.DataFrame, metric: str = "bleu") -> pd.DataFrame:
    """§VI: each model's mean and spread over the nine languages, by resources and by what it was pretrained on."""
    chosen, lines = select(rows, metric, corpus=[*DATA_SETS]), []
    for (corpus, model), part in chosen.groupby(["corpus", "model"], sort=False):
        high = part["language"].isin(HIGH_RESOURCE)
        covered = pd.Series([_covered(row) for row in part.itertuples()], part.index)
        groups = {"all": high | ~high, "high-resource": high, "low-resource": ~high}
        groups |= {"covered": covered, "uncovered": ~covered} if model in FAMILIES else {}
        for source, values in (("ours", part["value"]), ("paper", part["paper_value"])):
            if values.count() == len(CODES):
                spreads = {name: _spread(values[within]) for name, within in groups.items()}
                lines.append({"data set": DATA_SETS[corpus], "model": model, "figures": source} | spreads)
    columns = ["data set", "model", "figures", "all", "high-resource", "low-resource", "covered", "uncovered"]
    return pd.DataFrame(lines, columns=columns).fillna("–")


def _spread(values: pd.Series) -> str:
    return "–" if values.empty else f"{values.mean():.1f}" + f" ± {values.std():.2f}" * (len(values) > 1)


def recall_table(rows: pd.DataFrame) -> pd.DataFrame:
    """How much of BLEU is the given opening and recall of the training set, and how varied the drafts are.

    Figures are means over languages. Where only some have a grouped split, those get a line of their own.
    """
    columns = {
        "BLEU-4": ("bleu", "standard"),
        "continuation BLEU": ("bleu_continuation", "standard"),
        "BLEU-4, grouped split": ("bleu", "grouped"),
        "novel %": ("novel", "standard"),
        "novel story %": ("novel_story", "standard"),
        "real problems novel %": ("reference_novel", "standard"),
        "Lex %": ("output_lex", "standard"),
        "real problems' Lex %": ("reference_output_lex", "standard"),
        "CLD": ("output_cld", "standard"),
        "real problems' CLD": ("reference_output_cld", "standard"),
    }
    keys = ["corpus", "model", "language"]
    wide = select(rows, "bleu").dropna(subset="value")[keys]
    for name, (metric, split) in columns.items():
        wide = wide.merge(select(rows, metric, split=split)[[*keys, "value"]].rename(columns={"value": name}), "left")
    lines = []
    for (corpus, model), part in wide.groupby(["corpus", "model"], sort=False):
        both = part.dropna(subset="BLEU-4, grouped split")
        for some in [part] if len(both) in (0, len(part)) else [part, both]:
            languages = "all nine" if len(some) == len(CODES) else " ".join(some["language"])
            means = some[[*columns]].mean(skipna=False).to_dict()
            lines.append({"data set": DATA_SETS.get(corpus, corpus), "model": model, "languages": languages} | means)
    return pd.DataFrame(lines, columns=["data set", "model", "languages", *columns])


def _percent(value: float) -> str:
    return "–" if pd.isna(value) else f"{value:.1f}"


def _by_system(lines: dict[tuple[str, str, str], dict[str, str]], columns: list[str]) -> pd.DataFrame:
    index = pd.MultiIndex.from_tuples(list(lines), names=["language", "generator", "variant"])
    return pd.DataFrame(list(lines.values()), index, columns, dtype=object).fillna("–")


def table_xiii(rows: pd.DataFrame, corpus: str = "multimwp-simple") -> pd.DataFrame:
    """The automatic rates: a line for each language, generator and variant that was measured."""
    rows = rows[(rows["corpus"] == corpus) & (rows["split"] == "standard")].sort_values("seed", kind="stable")
    keys = ["language", "model", "variant", "subset", "metric"]
    ours = rows.drop_duplicates(keys).set_index(keys)["value"].to_dict()
    lines = {}
    for row in select(rows, "valid", variant=VARIANTS).dropna(subset="value").itertuples():
        measured = [kind for kind in KINDS if pd.notna(ours.get((row.language, DETECTORS, "planted", kind, "recall")))]
        rates = {HEADINGS[k]: ours.get((row.language, row.model, row.variant, "all", f"error_{k}")) for k in measured}
        cells = {heading: _percent(rate) for heading, rate in (rates | {"Valid": row.value}).items()}
        lines[get_language(row.language).name, row.model, row.variant] = cells
    return _by_system(lines, [*HEADINGS.values(), "Valid"])


def human_table(rows: pd.DataFrame, corpus: str = "multimwp-simple") -> pd.DataFrame:
    """The paper's Table XIII, which holds people's judgements."""
    lines: dict[tuple[str, str, str], dict[str, str]] = {}
    for row in rows[rows["corpus"] == corpus].dropna(subset="paper_value").itertuples():
        if row.metric.startswith("human_") and (heading := _HUMAN_HEADINGS.get(row.metric.removeprefix("human_"))):
            system = (get_language(row.language).name, row.model, row.variant)
            lines.setdefault(system, {})[heading] = _percent(row.paper_value)
    return _by_system(lines, list(_HUMAN_HEADINGS.values()))


def detector_table(rows: pd.DataFrame, source: str = "planted", corpus: str = "multimwp-simple") -> pd.DataFrame:
    """Each detector's "precision / recall (faults)" by language, from `planted` faults or `labelled` outputs."""
    wanted = {"corpus": corpus, "model": DETECTORS, "variant": source}
    lines: dict[str, dict[str, str]] = {}
    for kind, heading in (HEADINGS | {ANY: "Any but unseen words"}).items():
        precision = select(rows, "precision", subset=kind, **wanted).set_index("language")["value"]
        for row in select(rows, "recall", subset=kind, **wanted).dropna(subset="value").itertuples():
            found = precision.get(row.language)
            cell = f"{'–' if pd.isna(found) else f'{found:.0f}'} / {row.value:.0f} ({row.n:.0f})"
            lines.setdefault(get_language(row.language).name, {})[heading] = cell
    return pd.DataFrame.from_dict(lines, orient="index").rename_axis("language").fillna("–")
