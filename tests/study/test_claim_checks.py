import pandas as pd
import pytest

from mwplab.languages.language import CODES
from mwplab.runtime.paths import project_root
from mwplab.study.reporting.claim_checks import CHECKS, GENERATOR_CHECKS, judge_prose

PLAIN = {"corpus": "hawp", "language": "hi", "model": "bilstm", "variant": "baseline", "split": "standard"}
PLAIN |= {"subset": "all", "seed": 1, "status": "measured", "signature": "", "n": 60}


def judged(check, *rows):
    return judge_prose(check, "why", pd.DataFrame([PLAIN | row for row in rows]))


def test_every_check_is_in_the_ledger_and_waits_for_its_figures():
    named = pd.read_csv(project_root() / "params" / "ledger.csv")["check"].dropna()
    assert sorted(named) == sorted(CHECKS | GENERATOR_CHECKS)
    for check in named:
        assert judged(check, {"metric": "lex", "value": 5.0})[1].startswith("not run: ./run_all.sh")


@pytest.mark.parametrize(
    ("equivalent", "signature", "expected"),
    [
        (42.5, "folds:10/10", ("+2.5 points", "reproduced")),
        (44.0, "folds:10/10", ("+4.0 points", "differs: why")),
        (42.5, "folds:1/10", ("–", "not run: ./run_all.sh --profile cpu")),
    ],
)
def test_the_verdict_follows_the_figures(equivalent, signature, expected):
    values = {"equation_exact": 40.0, "equation_equivalent": equivalent}
    assert (
        judged("equivalence", *({"metric": m, "value": v, "signature": signature} for m, v in values.items()))
        == expected
    )


def test_the_largest_kind_of_error_need_not_be_most_of_them():
    rows = [{"metric": f"wrong_{kind}", "value": v} for kind, v in (("operator", 20), ("operand", 18), ("order", 12))]
    assert judged("operator-errors", *rows) == (
        "operators are 40% of the errors, and the next kind 36%",
        "differs: why",
    )


def test_a_stand_in_never_reproduces_a_claim():
    def rows(model):
        same = {"corpus": "multimwp-simple", "model": model, "metric": "meteor"}
        values = {"baseline": 60.0, "constrained": 62.0}
        return [same | {"language": code, "variant": name, "value": v} for code in CODES for name, v in values.items()]

    ours, verdict = judged("constraint-meteor", *rows("compact"))
    assert ours == "for compact: higher in 9 of 9 languages; +2.0 on average"
    assert verdict.startswith("not run: needs a GPU; for compact, a stand-in, it holds")
    assert judged("constraint-meteor", *rows("compact"), *rows("mbart50"))[1] == "reproduced"
    assert judged("constraint-meteor", *rows("compact")[2:])[0] == "–"


def test_the_loss_is_judged_over_seeds_and_for_each_stand_in():
    def gaps(model, subset, low):
        same = {"corpus": "multimwp-simple", "model": model, "variant": "constrained", "subset": subset}
        return [
            same | {"metric": "bleu_difference", "value": 0.2, "ci_low": -0.1, "ci_high": 0.5},
            same | {"metric": "follows_difference", "value": 2.0, "ci_low": low, "ci_high": 5.0},
        ]

    lucky_seed, seeds = gaps("compact", "against-control", 1.0), gaps("compact", "against-control-over-seeds", -1.0)
    ours, verdict = judged("loss-helps", *lucky_seed, *seeds, *gaps("flan-t5-small", "against-control", 0.5))
    assert ours.startswith("for compact: +0.2 (-0.1 to +0.5) in BLEU, and +2.0 (-1.0 to +5.0) in drafts")
    assert "for compact, a stand-in, it does not hold; for flan-t5-small, a stand-in, it holds" in verdict
    assert judged("loss-helps", *seeds, *gaps("mbart50", "against-control", 1.0))[1] == "reproduced"
