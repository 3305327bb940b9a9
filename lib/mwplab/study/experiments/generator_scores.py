"""Scoring a generator's drafts of a test split, and recording the scores for 07_results."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from mwplab.corpora.openings import continuation_of, keeps_opening
from mwplab.corpora.splits import exported
from mwplab.languages.language import get_language
from mwplab.metrics.bleu import bleu
from mwplab.metrics.diversity import lexical_overlap, lexicon_diversity
from mwplab.metrics.intervals import Estimate, share
from mwplab.metrics.novelty import SIGNATURES, novelty
from mwplab.metrics.resampling import Score, pack
from mwplab.metrics.text_scores import NAMES, composed, text_scores
from mwplab.runtime.files import write_atomic
from mwplab.study.experiments.store import slug
from mwplab.study.run import Run
from mwplab.text.tokens import tokens

if TYPE_CHECKING:
    from mwplab.study.experiments.generator_runs import Generated

LABELS = NAMES | {
    "opening_kept": "Openings kept, %",
    "novel": "Novel, ignoring names and numbers, %",
    "novel_story": "Novel, ignoring objects too, %",
    "distinct": "Distinct continuations, %",
    "output_lex": "Lex among the outputs, %",
    "output_cld": "CLD among the outputs",
}
_SIGNATURES = SIGNATURES | {"distinct": "continuations that differ in more than their digits"}


@dataclass(frozen=True)
class GeneratorScores:
    overlap: dict[str, Score]  # bleu, meteor, chrf, bleu_continuation
    outputs: dict[str, Estimate | float]  # opening_kept, novel, novel_story, distinct, output_lex, output_cld
    references: dict[str, Estimate | float]  # the same for the real test problems, to give those a scale

    def table(self) -> pd.DataFrame:
        def cell(metric: str, value: Estimate | float) -> str:
            return format(value, ".2f" if metric == "output_cld" else ".1f")

        made = {metric: score.estimate for metric, score in self.overlap.items()} | self.outputs
        rows = [
            (
                LABELS[metric],
                cell(metric, value),
                cell(metric, self.references[metric]) if metric in self.references else "",
            )
            for metric, value in made.items()
        ]
        return pd.DataFrame(rows, columns=["measure", "drafts (95% interval)", "real test problems"])


def _continuations(texts: Sequence[str], generated: "Generated") -> list[str]:
    pairs = zip(texts, generated.prompts, strict=True)
    return composed([continuation_of(text, p.opening, get_language(p.language).spaces) for text, p in pairs])


def overlap_scores(generated: "Generated") -> dict[str, Score]:
    """BLEU, METEOR, chrF and continuation BLEU. `resampling.compare` tests any of them against another system's."""
    outputs, references = [draft.text for draft in generated.drafts], [problem.text for problem in generated.split.test]
    language = generated.prompts[0].language
    rest = bleu(_continuations(outputs, generated), _continuations(references, generated), language)
    return text_scores(outputs, references, language) | {"bleu_continuation": rest}


def _variety(texts: list[str], generated: "Generated") -> dict[str, Estimate | float]:
    """The last three describe the set as a whole, and resampling it would repeat rows, so they have no interval."""
    language = generated.prompts[0].language
    new = novelty(composed(texts), composed([problem.text for problem in generated.split.train]), language)
    distinct = {re.sub(r"\d+", "0", "".join(rest.split())) for rest in _continuations(texts, generated)}
    found: dict[str, Estimate | float] = {"novel": share(new.novel), "novel_story": share(new.novel_story)}
    found["distinct"] = 100 * len(distinct) / len(texts)
    if len(texts) > 1:
        words = [tokens(text, language) for text in texts]
        found |= {"output_lex": lexical_overlap(words), "output_cld": float(lexicon_diversity(words).mean())}
    return found


def score_drafts(generated: "Generated") -> GeneratorScores:
    """Every score, over every test row."""
    texts = [draft.text for draft in generated.drafts]
    kept = share(keeps_opening(text, prompt.opening) for text, prompt in zip(texts, generated.prompts, strict=True))
    return GeneratorScores(
        overlap_scores(generated),
        {"opening_kept": kept, **_variety(texts, generated)},
        _variety([problem.text for problem in generated.split.test], generated),
    )


def record_scores(
    run: Run,
    generated: "Generated",
    *,
    corpus: str,
    model: str,
    variant: str = "baseline",
    split: str = "standard",
    seed: int | None = None,
) -> GeneratorScores:
    """Score the drafts, add the rows to results.csv, and keep what paired tests in 07_results need.

    The drafts are also written, one a line, to runs/PROFILE/drafts/, for `mwplab score` and `mwplab ratings`.
    """
    scores, size = score_drafts(generated), len(generated.drafts)
    key = {"corpus": corpus, "language": generated.prompts[0].language, "model": model, "variant": variant}
    key |= {"split": split}
    seed = run.profile.seed if seed is None else seed
    notes = f"|script:{generated.script}" * (generated.script != "native")
    notes += "|undertrained" * bool(generated.facts.get("undertrained"))

    def record(metric: str, value: Estimate | float, signature: str) -> None:
        run.record(
            metric,
            value,
            corpus=corpus,
            language=key["language"],
            model=model,
            variant=variant,
            split=split,
            seed=seed,
            n=size,
            signature=signature,
        )

    for metric, score in scores.overlap.items():
        record(metric, score.estimate, score.signature + notes)
    for metric, value in scores.outputs.items():
        forced = metric == "opening_kept" and generated.facts.get("opening_forced")
        record(metric, value, "by construction" if forced else _SIGNATURES.get(metric, ""))
    for metric, value in scores.references.items():
        record(f"reference_{metric}", value, _SIGNATURES.get(metric, ""))
    rows = hashlib.sha256("\n".join(problem.id for problem in generated.split.test).encode()).hexdigest()[:12]
    packed = {metric: pack(score) for metric, score in scores.overlap.items()}
    run.keep(" ".join(["replicates", *key.values(), str(seed)]), key | {"seed": seed, "rows": rows, "scores": packed})
    folder = run.profile.runs / "drafts" / slug(f"{corpus}-{key['language']}-{split}")
    _write_lines(folder / f"{slug(f'{model}-{variant}-{seed}')}.txt", [draft.text for draft in generated.drafts])
    _write_lines(folder / f"references-{generated.script}.txt", [problem.text for problem in generated.split.test])
    write_atomic(folder / f"test-{generated.script}.csv", exported(generated.split.test))
    return scores


def _write_lines(path: Path, texts: list[str]) -> None:
    write_atomic(path, "".join(" ".join(text.split()) + "\n" for text in texts))
