"""Showing a generator at work, for notebooks 04 and 05: a row of its batch, its training and its drafts."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from mwplab.generators.neural.families import FAMILIES
from mwplab.study.experiments.generator_runs import GeneratorStudy
from mwplab.study.experiments.generator_training import Generated
from mwplab.study.reporting.display import notice, show_table
from mwplab.study.reporting.examples import checked, good_bad_random, show_examples
from mwplab.study.reporting.plots import new_figure

_FACTS = {"parameters": "weights", "epochs": "epochs", "alpha": "α", "temperature": "τ"}


def show_row(batch: Mapping[str, Any], codec: Any, fields: Sequence[str], places: int = 8) -> None:
    """The start of a batch's first row, as subwords. A place with no label is left blank."""
    spell = codec.tokenizer.convert_ids_to_tokens
    columns = {
        name: pd.Series([spell(i).replace(" ", "▁") if i >= 0 else "" for i in batch[name][0, :places].tolist()])
        for name in fields
    }
    show_table(pd.DataFrame(columns).fillna(""))


def show_training(study: GeneratorStudy, made: Generated, curves: Mapping[str, str]) -> None:
    """What was trained on what, any caveat, and the logged losses that `curves` gives a label."""
    facts = made.facts
    lines = {"generator": f"{study.model}, {study.variant}", "data set": f"{study.corpus}, {made.language}"}
    lines |= {f"{part} problems": f"{len(rows):,}" for part, rows in vars(made.split).items()}
    lines |= {label: f"{facts[name]:,}" for name, label in _FACTS.items() if name in facts}
    show_table(pd.DataFrame(lines.items(), columns=["this run", ""]))
    if facts.get("undertrained"):
        notice("This profile cuts training short. The scores below are those of an undertrained model.")
    if study.model in FAMILIES and not FAMILIES[study.model].covers(made.language):
        notice("This model was not pretrained on this language.")
    if facts.get("unknown_tokens"):
        notice("This model's tokenizer lacks some of the text's characters. In a draft, � stands for one.")
    if study.variant == "romanised":
        notice("Drafts and references are both romanised, and are scored in Latin script.")
    if history := facts.get("history"):
        figure, ax = new_figure(height=3)
        for name, label in curves.items():
            if name in history:
                ax.plot(range(1, len(history[name]) + 1), history[name], ".-", label=label)
        ax.set(title=f"Loss while training {study.model}", xlabel="epoch", ylabel="loss per token", ylim=0)
        ax.locator_params("x", integer=True)
        ax.legend()
        study.run.figure("loss", figure)


def show_drafts(
    study: GeneratorStudy, made: Generated, merit: Sequence[float], more: Mapping[str, Sequence[Any]]
) -> None:
    """The best, the worst and two other drafts, of the rows fit to showcase. `merit` and `more` have a value a row."""
    test, fit = made.split.test, set(checked(study.run, made.split.test))
    rows = [row for row, problem in enumerate(test) if problem in fit]
    chosen = {rows[place]: label for place, label in good_bad_random([merit[row] for row in rows]).items()}
    cards = []
    for row, label in chosen.items():
        card = {"example": label, "the corpus's equation": made.prompts[row].equation}
        if study.run.quotes(study.corpus):
            card |= {"opening": made.prompts[row].opening, "draft": made.texts[row]}
        cards.append(card | {name: values[row] for name, values in more.items()})
    show_examples(study.run, [test[row] for row in chosen], cards)
