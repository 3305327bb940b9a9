"""The ledger's checks of what the papers claim in prose. params/ledger.csv names each in its `check` column.

A check takes the measured rows of results.csv, and gives what we found in words and whether the claim holds.
It gives None when a figure that it needs has not been measured.
"""

from collections.abc import Callable
from functools import partial

import pandas as pd

from mwplab.languages.language import CODES, get_language
from mwplab.study.reporting.generation_tables import DATA_SETS, HIGH_RESOURCE, select

Outcome = tuple[str, bool] | None
SIMPLE, ALGEBRAIC = DATA_SETS
STAND_INS = ("compact", "flan-t5-small")  # for mBART50


def _bilstm(rows: pd.DataFrame, metric: str, **wanted: str) -> float | None:
    return next(iter(select(rows, metric, corpus="hawp", model="bilstm", **wanted)["value"]), None)


def _equivalence(rows: pd.DataFrame) -> Outcome:
    exact, equivalent = _bilstm(rows, "equation_exact"), _bilstm(rows, "equation_equivalent")
    if exact is None or equivalent is None:
        return None
    return f"{equivalent - exact:+.1f} points", abs(equivalent - exact - 2) <= 1


def _implicit(rows: pd.DataFrame) -> Outcome:
    score = partial(_bilstm, rows, "equation_equivalent")
    whole, sliced, retrained = score(), score(subset="no-implicit"), score(subset="no-implicit", variant="no-implicit")
    if whole is None or sliced is None:
        return None
    found = f"{sliced - whole:+.1f} points when left out of the test"
    if retrained is None:
        return found, abs(sliced - whole - 5) <= 2
    return f"{found}, and {retrained - whole:+.1f} after retraining", abs(max(sliced, retrained) - whole - 5) <= 2


def _operator_errors(rows: pd.DataFrame) -> Outcome:
    kinds = [metric for metric in rows["metric"].unique() if metric.startswith("wrong_")]
    errors = pd.Series({kind.removeprefix("wrong_"): _bilstm(rows, kind) for kind in kinds}, dtype=float).dropna()
    if "operator" not in errors or not errors.sum():
        return None
    shares = 100 * errors / errors.sum()
    found = (
        f"operators are {shares['operator']:.0f}% of the errors, and the next kind {shares.drop('operator').max():.0f}%"
    )
    return found, bool(shares["operator"] > 50)


def _size(rows: pd.DataFrame) -> Outcome:
    sizes = select(rows, "problems", corpus=[*DATA_SETS], language="en")["value"]
    return (f"{sizes.sum():,.0f}", bool(sizes.sum() == 7470)) if len(sizes) == len(DATA_SETS) else None


def _xlm_r(rows: pd.DataFrame) -> Outcome:
    found = select(rows, "separation", corpus=SIMPLE)
    means = found.groupby("model")["value"].mean()
    if "labse" not in means or len(means) < 2:
        return None
    labse, xlm_r = means["labse"], means.drop("labse").max()
    words = f"XLM-R tells {xlm_r:.1f}% of right lines from wrong ones, and LaBSE {labse:.1f}%"
    return f"{words}, on {found['n'].max()} lines a language", bool(xlm_r > labse)


def _by_language(rows: pd.DataFrame, metric: str = "bleu", corpus: str = SIMPLE, **wanted: str) -> pd.Series:
    """Empty unless all nine languages were measured."""
    values = select(rows, metric, corpus=corpus, language=CODES, **wanted).set_index("language")["value"]
    return values if len(values) == len(CODES) else values[:0]


def _wins(rows: pd.DataFrame, metric: str, variant: str, claimed: range) -> Outcome:
    """Whether a variant beats the baseline in about as many languages as the paper says."""
    gains = (_by_language(rows, metric, variant=variant) - _by_language(rows, metric)).dropna()
    wins = int((gains > 0).sum())
    return (f"higher in {wins} of 9 languages; {gains.mean():+.1f} on average", wins in claimed) if len(gains) else None


def _loss_helps(rows: pd.DataFrame) -> Outcome:
    """The constrained model against the control, over several seeds where there are any."""
    for subset in ("against-control-over-seeds", "against-control"):
        gaps = partial(select, rows, corpus=SIMPLE, variant="constrained", subset=subset)
        bleu, follows = gaps("bleu_difference"), gaps("follows_difference")
        if len(bleu) and len(follows):
            both = pd.concat([bleu[:1], follows[:1]])
            first, second = (f"{g.value:+.1f} ({g.ci_low:+.1f} to {g.ci_high:+.1f})" for g in both.itertuples())
            found = f"{first} in BLEU, and {second} in drafts that follow their equation"
            return found, bool((both["ci_low"] > 0).any())
    return None


def _english_first(rows: pd.DataFrame) -> Outcome:
    ranked = _by_language(rows).sort_values(ascending=False)
    top = ", ".join(f"{get_language(str(code)).name} {value:.1f}" for code, value in ranked[:3].items())
    return (top, ranked.index[0] == "en") if len(ranked) else None


def _algebraic_is_harder(rows: pd.DataFrame) -> Outcome:
    simple, algebraic = _by_language(rows), _by_language(rows, corpus=ALGEBRAIC)
    if simple.empty or algebraic.empty:
        return None
    first, second = (f"{scores.mean():.1f} ± {scores.std():.1f}" for scores in (simple, algebraic))
    holds = simple.mean() > algebraic.mean() and simple.std() < algebraic.std()
    return f"{first} on Simple, and {second} on Algebraic", bool(holds)


def _low_resource_spread(rows: pd.DataFrame) -> Outcome:
    if (scores := _by_language(rows)).empty:
        return None
    high, low = scores[list(HIGH_RESOURCE)].std(), scores.drop(list(HIGH_RESOURCE)).std()
    return f"a standard deviation of {low:.1f}, against {high:.1f}", bool(low > high)


CHECKS: dict[str, Callable[[pd.DataFrame], Outcome]] = {
    "equivalence": _equivalence,
    "implicit": _implicit,
    "operator-errors": _operator_errors,
    "size": _size,
    "xlm-r": _xlm_r,
}
# These are about mBART50, and take one generator's rows.
GENERATOR_CHECKS: dict[str, Callable[[pd.DataFrame], Outcome]] = {
    "english-first": _english_first,
    "algebraic-is-harder": _algebraic_is_harder,
    "low-resource-spread": _low_resource_spread,
    "constraint-meteor": partial(_wins, metric="meteor", variant="constrained", claimed=range(9, 10)),
    "constraint-bleu": partial(_wins, metric="bleu", variant="constrained", claimed=range(7, 10)),
    "loss-helps": _loss_helps,
    "multilingual-lags": partial(_wins, metric="bleu", variant="multilingual", claimed=range(2)),
    "both-meteor": partial(_wins, metric="meteor", variant="constrained-multilingual", claimed=range(9, 10)),
}


def judge_prose(check: str, why: str, rows: pd.DataFrame) -> tuple[str, str]:
    """Our finding, and the verdict. A figure from a training that was cut short is not used."""
    whole = ~rows["signature"].str.contains(r"undertrained|folds:[1-9]/10\b")
    rows = rows[rows["value"].notna() & whole]
    of_generator = GENERATOR_CHECKS.get(check)
    outcome = of_generator(rows[rows["model"] == "mbart50"]) if of_generator else CHECKS[check](rows)
    if of_generator and not outcome:
        findings, verdicts = [], []
        for model in STAND_INS:
            if stand_in := of_generator(rows[rows["model"] == model]):
                findings.append(f"for {model}: {stand_in[0]}")
                verdicts.append(f"for {model}, a stand-in, it {'holds' if stand_in[1] else 'does not hold'}")
        if findings:
            return "; ".join(findings), "; ".join(["not run: needs a GPU", *verdicts, why])
    if outcome is None:
        return "–", "not run: ./run_all.sh --profile cpu"
    return outcome[0], "reproduced" if outcome[1] else f"differs: {why}"
