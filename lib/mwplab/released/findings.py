"""The study's findings as sentences. Each is computed, and is left out when its jobs haven't run."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from mwplab.languages.language import get_language
from mwplab.study.reporting.generation_comparisons import kept_replicates, paired_summary, paired_table
from mwplab.study.reporting.generation_tables import against_the_paper, select
from mwplab.study.reporting.result_tables import pick
from mwplab.study.reporting.results import Results


def _one(results: Results, **wanted: Any) -> Any:
    rows = pick(results.measured(), **{"corpus": "hawp", "variant": "baseline", "subset": "all"} | wanted)
    return next(rows.itertuples(), None)


def _diversity(results: Results) -> Iterator[str]:
    hawp, asdiv = (_one(results, metric="cld", corpus=corpus) for corpus in ("hawp", "asdiv"))
    if hawp and asdiv:
        lex = _one(results, metric="lex")
        yield (
            f"**Measured alike, HAWP is {'more' if hawp.value > asdiv.value else 'no more'} varied than ASDiv.** Their"
            f" CLD is {hawp.value:.2f} and {asdiv.value:.2f}; the paper has {hawp.paper_value:.2f}, and quotes"
            f" {asdiv.paper_value:.2f} from elsewhere. HAWP's Lex is {lex.value:.2f}% (paper: {lex.paper_value:.2f}%)."
        )


def _solving(results: Results) -> Iterator[str]:
    if bilstm := _one(results, model="bilstm", metric="equation_equivalent"):
        limits = {"stand-in": "with trained vectors standing in for BPEmb's", "undertrained": "undertrained"}
        noted = "".join(f", {text}" for mark, text in limits.items() if mark in bilstm.signature)
        yield (
            f"**The paper's BiLSTM writes an equivalent equation for {bilstm.value:.1f}% of {bilstm.n:,} HAWP"
            f" problems**{noted}. The paper reports {bilstm.paper_value:.2f}%."
        )
    ours = [row for model in ("encoder", "linear") if (row := _one(results, model=model, metric="equation_equivalent"))]
    if ours:
        each = [f"`{row.model}` {row.value:.1f}% of {row.n:,}" for row in ours]
        text = f"**Ranking candidate equations reaches {max(row.value for row in ours):.1f}%** ({', '.join(each)})."
        left_out = [row["value"] for probes in results.kept("solver_probes") for row in probes["transfer"]]
        if left_out:
            text += (
                f" On a corpus left out of training, `linear` gets {min(left_out):.0f}–{max(left_out):.0f}% of answers."
            )
        yield text


def _effect(test: pd.DataFrame) -> str:
    """A change has an effect when most comparisons show it. An exception is noted."""
    for verdict, opposite, effect in (("better", "worse", "raises"), ("worse", "better", "lowers")):
        if (test["verdict"] == verdict).mean() > 0.5:
            return f"mostly {effect}" if (test["verdict"] == opposite).any() else effect
    return "doesn't reliably change"


def _training(replicates: list[dict[str, Any]]) -> Iterator[str]:
    loss = paired_table(replicates, "compact constrained", "compact control")
    if len(loss):
        whole = paired_table(replicates, "compact constrained", "compact baseline")
        yield (
            f"**In a small model, the constraint's loss {_effect(loss)} BLEU** once the model has the equation."
            f" {paired_summary(loss)} The paper's comparison has no such control: {paired_summary(whole)}"
            " This is no evidence about mBART50."
        )
    changes = {
        "compact multilingual": ("Training one small model on all nine languages", " Their epochs may differ (§3)."),
        "warm": ("Starting from a pretrained encoder, in a larger model,", ""),
    }
    for system, (change, caveat) in changes.items():
        if len(test := paired_table(replicates, system, "compact")):
            yield f"**{change} {_effect(test)} BLEU.** {paired_summary(test)}{caveat}"


def _generating(results: Results) -> Iterator[str]:
    rows = results.measured()
    if len(select(rows, "bleu", model="edit")):
        yield f"**BLEU says as much about this benchmark as about a generator.** {against_the_paper(results.rows)}"
    yield from _training(kept_replicates(results.reports.values()))
    checked = select(rows, "valid", corpus="multimwp-simple")
    valid = checked.groupby("model", sort=False)["value"].agg(["mean", "count"])
    if len(valid):
        names = [get_language(code).name for code in checked["language"].unique()]
        where = f"Averaged over {len(names)} languages" if len(names) > 2 else f"In {' and '.join(names)}"
        each = [
            f"{row.mean:.0f}% of {'the real problems' if row.Index == 'references' else f'`{row.Index}` outputs'}"
            + f" ({row.count} of the languages)" * bool(row.count < valid["count"].max())
            for row in valid.itertuples()
        ]
        yield (
            "**Outputs need checking before a pupil sees them.**"
            f" {where}, the automatic detectors pass {', '.join(each)}."
            " These are upper bounds: the detectors miss most garbled sentences."
        )
    if select(rows, "bleu", model=["mbart50", "mt5", "m2m100", "indicbart"]).empty:
        yield "**The paper's four generators were not run:** they need a GPU. No figure here is a person's rating."


def findings(results: Results) -> list[str]:
    """Markdown, a finding each."""
    return [*_diversity(results), *_solving(results), *_generating(results)]
