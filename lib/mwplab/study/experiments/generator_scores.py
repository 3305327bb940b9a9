"""Scoring a generator's drafts of a test split, and recording the scores."""

import re
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from mwplab.corpora.openings import continuation_of, keeps_opening
from mwplab.corpora.splits import exported
from mwplab.generators.picking import confirmed
from mwplab.generators.variants import VARIANTS
from mwplab.languages.language import get_language
from mwplab.metrics.diversity import lexical_overlap, lexicon_diversity
from mwplab.metrics.intervals import Estimate, share
from mwplab.metrics.novelty import SIGNATURES, novelty
from mwplab.metrics.resampling import Score
from mwplab.metrics.text_scores import NAMES, bleu, composed, text_scores
from mwplab.runtime.files import write_atomic
from mwplab.study.experiments.constraint_scores import EquationJudge, can_judge, read_rightly, states_numbers
from mwplab.study.experiments.generator_runs import GeneratorStudy
from mwplab.study.experiments.generator_training import Generated
from mwplab.study.experiments.store import slug
from mwplab.text.tokens import tokens

Scores = dict[str, Estimate | float]  # by metric; the real problems' are named reference_METRIC

LABELS = NAMES | {
    "follows_equation": "Follows the equation, %",
    "equation_numbers": "States the equation's numbers, %",
    "mwp2eq_drafts": "mwp2eq reads the equation, %",
    "opening_kept": "Openings kept, %",
    "novel": "Novel, ignoring names and numbers, %",
    "novel_story": "Novel, ignoring objects too, %",
    "distinct": "Distinct continuations, %",
    "output_lex": "Lex among the outputs, %",
    "output_cld": "CLD among the outputs",
    "unknown_tokens": "Tokens that the model's tokenizer lacks, %",
    "unreadable": "Replies that could not be read, %",
}
_SIGNATURES = SIGNATURES | {
    "distinct": "continuations that differ in more than their digits",
    "follows_equation": "judge:linear",
}


def _continuations(texts: Sequence[str], made: Generated) -> list[str]:
    pairs, spaced = zip(texts, made.prompts, strict=True), get_language(made.language).spaces
    return composed([continuation_of(text, prompt.opening, spaced) for text, prompt in pairs])


def overlap_scores(made: Generated) -> dict[str, Score]:
    """BLEU, METEOR, chrF and continuation BLEU. `resampling.compare` tests any of them against another system's."""
    rest = bleu(_continuations(made.texts, made), _continuations(made.references, made), made.language)
    return text_scores(made.texts, made.references, made.language) | {"bleu_continuation": rest}


def variety_scores(made: Generated) -> Scores:
    """Distinct, Lex and CLD describe a set as a whole, and resampling it would repeat rows, so have no interval."""
    size, training = len(made.texts), composed([problem.text for problem in made.split.train])
    new = novelty(composed([*made.texts, *made.references]), training, made.language)
    found: Scores = {"opening_kept": share(map(keeps_opening, made.texts, (p.opening for p in made.prompts)))}
    for prefix, texts, rows in (("", made.texts, slice(size)), ("reference_", made.references, slice(size, None))):
        distinct = {re.sub(r"\d+", "0", "".join(rest.split())) for rest in _continuations(texts, made)}
        scores: Scores = {"novel": share(new.novel[rows]), "novel_story": share(new.novel_story[rows])}
        scores["distinct"] = 100 * len(distinct) / size
        if size > 1:
            words = [tokens(text, made.language) for text in texts]
            scores |= {"output_lex": lexical_overlap(words), "output_cld": float(lexicon_diversity(words).mean())}
        found |= {prefix + metric: value for metric, value in scores.items()}
    return found


def score_drafts(made: Generated) -> Scores:
    """Every score that needs no judge, over every test row."""
    return {metric: score.estimate for metric, score in overlap_scores(made).items()} | variety_scores(made)


def _equation_scores(study: GeneratorStudy, made: Generated) -> Scores:
    test = made.split.test
    found: Scores = {f"mwp2eq_{part}": share(read_rightly(read, test)) for part, read in made.readings.items()}
    if not VARIANTS[study.variant].romanised and can_judge(made.split):
        judge = EquationJudge(study.run, made.split)
        found["follows_equation"] = share(confirmed(judge, made.texts, test))
        found["reference_follows_equation"] = share(confirmed(judge, made.references, test))
        found["equation_numbers"] = share(states_numbers(made.texts, test))
    return found


def _notes(study: GeneratorStudy, made: Generated) -> str:
    """What a reader of an overlap score must know besides how it was computed."""
    notes = {
        "script:latin": VARIANTS[study.variant].romanised,
        "undertrained": made.facts.get("undertrained"),
        "optimiser:adafactor": made.facts.get("optimiser") == "adafactor",
    }
    return "".join(f"|{note}" for note, holds in notes.items() if holds)


def record_scores(study: GeneratorStudy, made: Generated) -> Scores:
    """Score the drafts, and add the rows to results.csv.

    The drafts are also written, one a line, to runs/PROFILE/drafts/, for `mwplab score` and `mwplab ratings`.
    """
    overlap, facts = overlap_scores(made), made.facts
    scores: Scores = {metric: score.estimate for metric, score in overlap.items()}
    scores |= variety_scores(made) | _equation_scores(study, made)
    if "unknown_tokens" in facts:
        scores["unknown_tokens"] = facts["unknown_tokens"]
    if facts.get("replies"):
        scores["unreadable"] = 100 * facts.get("unreadable", 0) / facts["replies"]
    signatures = _SIGNATURES | {metric: score.signature + _notes(study, made) for metric, score in overlap.items()}
    signatures["opening_kept"] = "by construction" if facts.get("opening_forced") else ""
    for metric, value in scores.items():
        signature = signatures.get(metric.removeprefix("reference_"), "")
        study.run.record(metric, value, language=made.language, n=len(made.drafts), signature=signature, **study.key)
    _write_drafts(study, made)
    return scores


def score_table(scores: Scores) -> pd.DataFrame:
    """What `record_scores` gave, with the real problems' figures beside the drafts' to give them a scale."""

    def cell(metric: str) -> str:
        return format(scores[metric], ".2f" if metric.endswith("cld") else ".1f") if metric in scores else ""

    of_real = {metric: f"reference_{metric}" for metric in LABELS} | {"mwp2eq_drafts": "mwp2eq_references"}
    rows = [(label, cell(metric), cell(of_real[metric])) for metric, label in LABELS.items() if metric in scores]
    return pd.DataFrame(rows, columns=["measure", "drafts (95% interval)", "real test problems"])


def _write_drafts(study: GeneratorStudy, made: Generated) -> None:
    def write_lines(path: Path, texts: list[str]) -> None:
        write_atomic(path, "".join(" ".join(text.split()) + "\n" for text in texts))

    folder = study.run.profile.runs / "drafts" / slug(f"{study.corpus}-{made.language}-{study.split}")
    script = "latin" if VARIANTS[study.variant].romanised else "native"
    write_lines(folder / f"{slug('{model}-{variant}-{seed}'.format(**study.key))}.txt", made.texts)
    write_lines(folder / f"references-{script}.txt", made.references)
    write_atomic(folder / f"test-{script}.csv", exported(made.split.test))
