"""Real problems in a report: which to show, their English glosses, and their credit."""

import html
import random
from collections.abc import Mapping, Sequence
from typing import Any

from IPython.display import HTML, display

from mwplab.corpora.audit import audit
from mwplab.corpora.problem import Problem
from mwplab.study.reporting.display import show_credit
from mwplab.study.run import Run

# Many of multiMWP's equations are well formed and wrong, which no audit sees. These are model-checked: of the first
# 64 test rows, those whose equation answers both the English and the Hindi text.
_CHECKED = (
    "167 302 307 315 350 453 558 562 585 682 726 761 914 966 1005 1039 1066 1222 1292 1358 1402 1405 1413 1448 1527 "
    "1692 1803 2342 2424 2480 2523 2597 2643 2652 2799 2825 2859 2902 2943 2994 3029 3073"
)
_CARD = "border-left:3px solid #949494;padding:.1em .8em;margin:.8em 0;overflow-wrap:anywhere"


def checked(run: Run, problems: Sequence[Problem]) -> list[Problem]:
    """The rows that are fit to showcase: the audit finds nothing in them, and their equation can be trusted."""
    doubtful, read = {finding.id for finding in audit(problems)}, _CHECKED.split()
    sound = [problem for problem in problems if problem.id not in doubtful]
    return [one for one in sound if run.profile.sample or one.corpus != "multimwp-simple" or one.id in read]


def good_bad_random(scores: Sequence[float], each: int = 2) -> dict[int, str]:
    """The positions of the best and worst scores and of some others, with those labels. Ties are broken at random."""
    shuffled = random.Random(0).sample(range(len(scores)), len(scores))
    ranked = sorted(shuffled, key=lambda row: -scores[row])
    chosen = dict.fromkeys([row for row in ranked[:each] if scores[row] > 0], "good")
    chosen |= dict.fromkeys([row for row in ranked[::-1][:each] if scores[row] < max(scores) or not chosen], "bad")
    return chosen | dict.fromkeys([row for row in shuffled[::-1] if row not in chosen][:each], "at random")


def _card(heading: str, text: str | None, facts: Mapping[str, Any]) -> str:
    """Lines one under another, so that a phone needn't scroll sideways."""
    lines = [f"<small>{html.escape(heading)}</small>"]
    if text:
        lines.append(f'<div dir="auto">{html.escape(text)}</div>')
    for name, value in facts.items():
        if value is not None:
            lines.append(f"<div><b>{html.escape(name)}:</b> <bdi>{html.escape(str(value))}</bdi></div>")
    return f'<div style="{_CARD}">{"".join(lines)}</div>'


def show_examples(run: Run, problems: Sequence[Problem], columns: Sequence[Mapping[str, Any]]) -> None:
    """Each problem, with what a model made of it. A corpus that may not be quoted is cited by row id."""
    if not problems:
        return
    corpus, cards = run.corpus(problems[0].corpus), []
    quoted = run.quotes(corpus.name)
    has_gloss = quoted and corpus.parallel and any(problem.language != "en" for problem in problems)
    english = {problem.id: problem.text for problem in run.problems(corpus.name, "en")} if has_gloss else {}
    for problem, more in zip(problems, columns, strict=True):
        facts = {"in English": english.get(problem.id) if problem.language != "en" else None, **more}
        heading = " · ".join(filter(None, [facts.pop("example", None), f"row {problem.id}"]))
        cards.append(_card(heading, problem.text if quoted else None, facts))
    display(HTML(f'<div class="tex2jax_ignore mathjax_ignore">{"".join(cards)}</div>'))
    if not quoted:
        show_credit(f"This report may not quote {corpus.title}, so it cites rows by id.")
    elif corpus.files:
        show_credit(f"From {'the model-written sample' if run.profile.sample else corpus.attribution}.")
