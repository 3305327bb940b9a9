from types import SimpleNamespace

import pytest

from mwplab.checks.measuring import fingerprint
from mwplab.corpora.problem import Problem
from mwplab.corpora.splits import Split
from mwplab.generators.base import Draft, Prompt
from mwplab.study.experiments.generator_comparisons import Inspected, labelled_pairs, paired_gaps
from mwplab.study.experiments.generator_runs import GeneratorStudy
from mwplab.study.experiments.generator_training import Generated

RUN = SimpleNamespace(profile=SimpleNamespace(seed=1))
TEXT = "Mina has nine red kites"


def system(model, variant="baseline", following=0, **choices):
    """Of its hundred drafts, the first `following` follow their equation, and the first alone is trivial."""
    test = [Problem(str(row), TEXT, "en") for row in range(100)]
    made = Generated(Split([], [], test), [Prompt("Mina", "en")] * 100, [Draft(TEXT)] * 100, {})
    study = GeneratorStudy(RUN, "multimwp-simple", "en", model, variant, **choices)
    return Inspected(study, made, [{"trivial"}, *[set()] * 99], [row < following for row in range(100)])


def test_a_variant_meets_the_rivals_of_its_own_model_and_seed():
    systems = [system("lookup"), system("edit", following=5), system("compact", following=10)]
    systems += [system("compact", "control", 40), system("compact", "control", 50, seed=2), system("t5", "control", 9)]
    systems += [system("compact", "constrained", 60, alpha=2), system("compact", "constrained", 52, seed=2, alpha=2)]
    gaps = paired_gaps(systems).query("metric == 'follows'").set_index(["model", "variant", "against", "seed"])["gap"]
    assert {key: round(gap.value) for key, gap in gaps.items()} == {
        ("edit", "baseline", "lookup", 1): 5,
        ("compact", "baseline", "lookup", 1): 10,
        ("compact", "baseline", "edit", 1): 5,
        ("compact", "control", "baseline", 1): 30,
        ("compact", "constrained alpha=2", "baseline", 1): 50,
        ("compact", "constrained alpha=2", "control", 1): 20,
        ("compact", "constrained alpha=2", "control", 2): 2,
        ("compact", "constrained alpha=2", "control", "all"): 11,
    }
    loss = gaps.to_dict()
    assert (
        loss["compact", "constrained alpha=2", "control", 1].low > 0
    )  # one seed looks sure, and two that differ don't
    assert loss["compact", "constrained alpha=2", "control", "all"].low < 0


@pytest.mark.parametrize(
    ("model", "text", "counts"), [("edit", TEXT, True), ("edit", "old", False), ("t5", TEXT, False)]
)
def test_a_label_counts_only_while_its_draft_is_unchanged(model, text, counts):
    label = {"model": model, "id": "0", "text": fingerprint(text), "faults": ["unit"]}
    assert labelled_pairs([label], [system("edit")]) == [({"unit", "any"}, {"trivial"})] * counts
