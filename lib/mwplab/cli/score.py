"""`mwplab score`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from mwplab.cli import file_options as options
from mwplab.cli.output import JsonOption, LanguageOption, print_json, warn
from mwplab.runtime.errors import InputError


def _import_nltk_alone() -> None:
    """NLTK imports SciPy and scikit-learn if it finds them. That takes over a second, and METEOR needs neither."""
    hidden: dict[str, Any] = {name: None for name in ("scipy", "sklearn") if name not in sys.modules}
    sys.modules.update(hidden)
    import nltk  # noqa: F401

    for name in hidden:
        del sys.modules[name]


def score(
    outputs: Annotated[Path, typer.Argument(help="The generated problems: one a line, or a table.")],
    references: Annotated[Path, typer.Argument(help="The real problems: with the same ids, or in the same order.")],
    against: Annotated[Path | None, typer.Option(help="Another system's outputs, for a paired test.")] = None,
    prediction_column: options.PredictionColumnOption = None,
    language: LanguageOption = None,
    text_column: options.TextColumnOption = None,
    sheet: options.SheetOption = None,
    encoding: options.EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """BLEU-4, METEOR and chrF, from 0 to 100, with 95% intervals and signatures."""
    from mwplab.corpora.files.parallel import misplaced, read_scored
    from mwplab.languages.detect import detect_language
    from mwplab.languages.language import get_language
    from mwplab.metrics.resampling import compare
    from mwplab.metrics.text_scores import NAMES, text_scores

    systems = [outputs, *filter(None, [against])]
    real, made, *other = read_scored(systems, references, text_column, prediction_column, sheet, encoding, warn)
    if "" in real:
        raise InputError(f"{references}: row {real.index('') + 1} is blank, though it has an output; fill it in")
    for path, texts in zip([outputs, against], [made, *other], strict=False):
        if (strays := misplaced(texts, real)) > max(1, len(real) / 10):
            warn(
                f"{strays:,} rows of {path} start like other rows of {references}, so the two may be in a different"
                " order and the scores meaningless; give both files an id column, or one order"
            )
    code = get_language(language or detect_language(" ".join(real[:200]))).code
    _import_nltk_alone()
    scores = text_scores(made, real, code)
    rival = text_scores(other[0], real, code) if other else {}
    gaps = {metric: compare(scores[metric], theirs) for metric, theirs in rival.items()}
    if not as_json:
        print(f"{len(real):,} rows, {get_language(code).name}; 95% intervals in brackets")
        for metric, found in scores.items():
            print(f"{NAMES[metric]:7}{found.estimate:.2f}  {found.signature}")
        for metric, gap in gaps.items():
            print(f"By {NAMES[metric]}, {outputs} is {gap.verdict} {against} ({gap}).")
        return
    report: dict[str, Any] = {metric: round(found.value, 4) for metric, found in scores.items()}
    report |= {"signature": " ".join(found.signature for found in scores.values()), "language": code, "rows": len(real)}
    report["intervals"] = {m: [round(s.estimate.low, 4), round(s.estimate.high, 4)] for m, s in scores.items()}
    if gaps:
        report["against"] = {
            m: {"difference": round(g.difference.value, 4), "p": round(g.p, 4)} for m, g in gaps.items()
        }
    print_json(report)
