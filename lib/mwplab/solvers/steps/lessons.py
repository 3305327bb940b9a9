"""What the built-in model learns from: our stories, and the corpora whose licences allow a model to be passed on."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from zlib import crc32

from mwplab.corpora.catalogue import PUBLISHED
from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus
from mwplab.corpora.splits import Split
from mwplab.equations.parse import expression_of
from mwplab.equations.tree import numbers
from mwplab.solvers.judging.overlap import without_overlap
from mwplab.solvers.ranking.augment import irrelevant_numbers
from mwplab.solvers.ranking.general import distinct
from mwplab.solvers.steps.textbook import textbook_problems
from mwplab.stories.frames import frames
from mwplab.stories.training.examples import examples, frame_ids
from mwplab.text.quantities import find_quantities
from mwplab.text.similarity import plain_words
from mwplab.text.tokens import sentences

MAIN_LANGUAGES = ("en", "hi")
_ALIKE = 0.2  # two translators of one English problem share as few of their words as this
_LEFT_OUT = 25  # one of the curriculum's frames in so many is never trained on

Lesson = tuple[Problem, int]  # with its position among the network's `VERDICTS`
_VERDICTS = {"missing-fact": 1, "other-question": 2}


@cache
def _split(corpus: str, language: str) -> Split:
    return PUBLISHED[corpus].split(load_corpus(corpus, language))


def corpus_problems() -> list[Problem]:
    """The training parts, without whatever retells a problem that the study tests on."""
    english = [
        *load_corpus("asdiv", "en"),
        *(p for name in ("draw", "alg514", "gsm8k") for p in _split(name, "en").test),
    ]
    hindi, simple = load_corpus("hawp", "hi"), "multimwp-simple"
    clear = [
        {p.id for p in without_overlap(_split(simple, code).train, test, _ALIKE)}
        for code, test in (("en", english), ("hi", hindi))
    ]
    clear.append({p.id for p in without_overlap(_split(simple, "en").train, _split(simple, "en").test)})
    kept = set.intersection(*clear)
    found = [p for code in PUBLISHED[simple].languages for p in _split(simple, code).train if p.id in kept]
    found += without_overlap(_split("gsm8k", "en").train, english, _ALIKE)
    return found + without_overlap(distinct(_split("bmwp", "bn").train), [*english, *hindi, *_split(simple, "en").test])


def spoiled(problems: Sequence[Problem], draw: random.Random) -> Iterator[Lesson]:
    """Problems of one language made unanswerable, so that the network can't tell those by the stories' style."""
    for problem in problems:
        *body, question = sentences(problem.text, problem.language)
        gold = expression_of(problem.equation)
        if not body or gold is None:
            continue
        if draw.random() < 0.5:
            other = sentences(draw.choice(problems).text, problem.language)[-1]
            unknown = set(plain_words(other, problem.language)) - set(plain_words(problem.text, problem.language))
            if len(unknown) > 3 and not find_quantities(other, problem.language):
                yield replace(problem, text=" ".join([*body, other]), equation=None, answer=None), 2
            continue
        values = [{quantity.value for quantity in find_quantities(one, problem.language)} for one in body]
        needed = [at for at, stated in enumerate(values) if stated & set(numbers(gold)) - {1, 2}]
        if needed:
            del body[draw.choice(needed)]
            yield replace(problem, text=" ".join([*body, question]), equation=None, answer=None), 1


def with_preamble(problems: Sequence[Problem], seed: int) -> list[Lesson]:
    """A third of the short English problems, after other problems' sentences that state no number."""
    draw, english = random.Random(seed), [problem for problem in problems if problem.language == "en"]
    openings = [sentences(problem.text, "en")[0] for problem in english if problem.corpus == "gsm8k"]
    idle = [sentence for sentence in openings if not find_quantities(sentence, "en")]
    chosen = [problem for problem in english if problem.corpus != "gsm8k" and draw.random() < 1 / 3]
    return [(replace(p, text=" ".join([*draw.sample(idle, draw.randint(1, 3)), p.text])), 0) for p in chosen]


def corpus_lessons(problems: Sequence[Problem], seed: int) -> list[Lesson]:
    """The problems, and in the main languages some with a spare number, a missing fact or another's question."""
    draw, lessons = random.Random(seed), [(problem, 0) for problem in problems]
    for corpus, language in sorted({(p.corpus, p.language) for p in problems if p.language in MAIN_LANGUAGES}):
        own = [p for p in problems if (p.corpus, p.language) == (corpus, language)]
        lessons += spoiled(draw.sample(own, min(len(own) // 3, 700)), draw)
        lessons += [(problem, 0) for problem in irrelevant_numbers(own, 0.5 * (corpus != "gsm8k"), seed)]
    return lessons


def story_lessons(language: str, count: int, seed: int, left_out: bool = False) -> list[Lesson]:
    kept_out = {name for name in frames() if crc32(name.encode()) % _LEFT_OUT == 0}
    names = [name for name in frame_ids(language) if (name in kept_out) == left_out]
    return [
        (one.problem, _VERDICTS.get(one.kind, 0))
        for one in examples(language, count, seed, only=names, unanswerable=0.25)
    ]


def left_out_problems(seed: int) -> list[Problem]:
    """For fitting the confidence: frames that are never trained on, and the corpora's validation parts.

    The textbook problems are few and most like what users bring, so each counts three times.
    """
    draw, found = random.Random(seed), textbook_problems("development") * 3
    for code in MAIN_LANGUAGES:
        found += [problem for problem, _ in story_lessons(code, 200, seed, left_out=True)]
    for corpus, code in [
        ("gsm8k", "en"),
        *(("multimwp-simple", code) for code in PUBLISHED["multimwp-simple"].languages),
    ]:
        validation = _split(corpus, code).validation
        found += draw.sample(validation, 400 if corpus == "gsm8k" else 150 if code in MAIN_LANGUAGES else 20)
        if code in MAIN_LANGUAGES:
            found += [problem for problem, _ in spoiled(draw.sample(validation, 40), draw)]
    return found
