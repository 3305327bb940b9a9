"""What the released notebook 06 showed and measured, and today's doesn't."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from mwplab.checks.measuring import fingerprint
from mwplab.corpora.openings import opening_of
from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import CORPORA, load_corpus
from mwplab.corpora.splits import Split
from mwplab.equations.solve import same_answer
from mwplab.generators.base import Prompt
from mwplab.generators.registry import RETRIEVAL, load_generator, make_generator, settings_class
from mwplab.metrics.intervals import Estimate, share
from mwplab.study.experiments.generator_runs import Generated, examples_of
from mwplab.study.experiments.stored_drafts import pack, unpack
from mwplab.study.experiments.validity_runs import System
from mwplab.study.run import Run
from mwplab.tutor.generate import Generation

_SIMPLE = "multimwp-simple"
_OWN_ROWS = (1, 4, 6)


def own_openings(language: str) -> list[tuple[Prompt, str]]:
    """Three openings from the bundled sample, each with the English line's. The prompt has the line's equation."""
    if language not in CORPORA[_SIMPLE]:
        return []
    ours, english = (load_corpus(_SIMPLE, code, sample=True) for code in (language, "en"))
    prompts = [example.prompt for example in examples_of(ours, with_equation=True)]
    return [(prompts[row], opening_of(english[row].text, "en")) for row in _OWN_ROWS]


def side_by_side(
    run: Run, split: Split, systems: Mapping[System, Generated], prompts: Sequence[Prompt]
) -> dict[System, list[str]]:
    """What each generator that is cheap, or whose weights are here, writes for the prompts."""
    if not prompts:
        return {}
    language, written = prompts[0].language, {}
    # lookup and edit copy their training problems, so where the corpus can't be quoted they draw on the sample.
    train = (
        split.train if run.profile.quote_corpus else load_corpus(_SIMPLE, language, sample=True)[max(_OWN_ROWS) + 1 :]
    )
    for (model, variant), made in systems.items():
        if model in RETRIEVAL:
            generator = make_generator(model, run.settings(model, settings_class(model)))
            generator.fit(examples_of(train), [], Path())
        elif made.model_dir:
            generator = load_generator(made.model_dir, run.device)
        else:
            continue
        written[model, variant] = [draft.text for draft in generator.generate(prompts)]
    return written


def without_quotes(texts: Sequence[str], openings: Sequence[str], train: Sequence[Problem]) -> list[str]:
    """The texts, with a row's id wherever they recite a third or more of that training problem."""
    corpus = {problem.id: problem.text for problem in train}

    def cited(part: Any) -> Any:
        recited = isinstance(part, list) and 3 * (part[2] - part[1]) >= len(corpus[part[0]])
        return f" [recites row {part[0]}] " if recited else part

    packed = zip(pack(texts, openings, corpus), openings, strict=True)
    return [" ".join(unpack([*map(cited, parts)], opening, corpus).split()) for parts, opening in packed]


@dataclass(frozen=True)
class Judged:
    """The share of judged outputs that are solvable with the right answer, and how many are no longer written."""

    right: dict[str, Estimate]  # under "returned", "novel" and "unfiltered"
    changed: int


def judged_rates(labels: Sequence[Mapping[str, Any]], tried: Mapping[str, Generation]) -> Judged:
    """Compare the labels' answers with today's keys. A label whose output has changed is left out, and counted."""
    outcomes: dict[str, list[bool]] = {"returned": [], "novel": [], "unfiltered": []}
    changed = 0
    for row in labels:
        made = tried.get(row["id"])
        offered = (made.problems if row["set"] == "returned" else made.candidates) if made else []
        if not (same := [candidate for candidate in offered if fingerprint(candidate.text) == row["text"]]):
            changed += 1
            continue
        right = row["answer"] is not None and same_answer(Fraction(row["answer"]), same[0].answer)
        for name in (row["set"], *["novel"] * (row["set"] == "returned" and row["novel"])):
            outcomes[name].append(right)
    return Judged({name: share(found) for name, found in outcomes.items() if found}, changed)
