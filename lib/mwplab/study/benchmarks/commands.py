"""The speed goals, each timed beside what it is compared with. docs/benchmarks.md has the goals and our figures."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from mwplab.corpora.sources import load_corpus
from mwplab.metrics.diversity import lexicon_diversity
from mwplab.runtime.errors import InputError
from mwplab.text.tokens import tokens

_Figures = dict[str, float]


def _command(*arguments: str, program: str = "mwplab") -> tuple[float, float]:
    """A command's processor seconds, which depend little on the machine's other work, and its peak megabytes."""
    process = subprocess.Popen([sys.executable, "-m", program, *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise InputError(f"`{program} {arguments[0]}` failed, so it can't be timed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _warm(*arguments: str, program: str = "mwplab") -> float:
    _command(*arguments, program=program)  # fills the caches
    return statistics.median(_command(*arguments, program=program)[0] for _ in range(3))


def _on_file(texts: Sequence[str], *arguments: str) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "problems.txt"
        path.write_text("\n".join(texts), "utf-8")
        return _command(*arguments, str(path))


def _cld(rows: int = 6) -> _Figures:
    from nltk.translate.bleu_score import sentence_bleu

    texts = [tokens(problem.text, "hi") for problem in load_corpus("hawp")]
    start = time.process_time()
    ours = lexicon_diversity(texts)
    seconds, start = time.process_time() - start, time.process_time()
    gap = 0.0
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # NLTK warns about every score of 0
        for row in [len(texts) * step // rows for step in range(rows)]:
            own, others = texts[row], texts[:row] + texts[row + 1 :]
            closest = max(sentence_bleu([own], other) + sentence_bleu([other], own) for other in others) / 2
            gap = max(gap, abs(1 - closest - ours[row]))
    # Halved, since each pair need be scored only once.
    nltk_seconds = (time.process_time() - start) / rows * len(texts) / 2
    return {"seconds": seconds, "nltk_seconds": nltk_seconds, "speedup": nltk_seconds / seconds, "largest_gap": gap}


def _large(count: int = 25_000) -> _Figures:
    """English problems from all four corpora, repeated to make up the number: repeats are the costly case."""
    names = ("asdiv", "mawps", "multimwp-simple", "multimwp-algebraic")
    texts = [problem.text for name in names for problem in load_corpus(name, "en")]
    seconds, megabytes = _on_file([texts[row % len(texts)] for row in range(count)], "diversity")
    return {"problems": count, "seconds": seconds, "megabytes": megabytes}


def _audit(count: int = 20_000) -> _Figures:
    """HAWP with its equations, repeated with larger numbers each time, so that no cache can answer for a row."""
    problems, rows = load_corpus("hawp"), ["problem\tequation"]
    for row in range(count):
        step, index = divmod(row, len(problems))
        parts = re.split(r"([0-9]+)", f"{problems[index].text}\t{problems[index].equation}")
        rows.append("".join(str(int(part) + step) if at % 2 else part for at, part in enumerate(parts)))
    return {"problems": count, "seconds": _on_file(rows, "audit")[0]}


def _score() -> _Figures:
    """Each output starts as its Hindi reference and ends as the next. sacrebleu gives only BLEU and chrF."""
    texts = [problem.text for problem in load_corpus("multimwp-algebraic", "hi")]
    with tempfile.TemporaryDirectory() as folder:
        outputs, references = Path(folder) / "outputs.txt", Path(folder) / "references.txt"
        outputs.write_text("\n".join(a[: len(a) // 2] + b[len(b) // 2 :] for a, b in pairwise(texts)), "utf-8")
        references.write_text("\n".join(texts[:-1]), "utf-8")
        ours = _warm("score", str(outputs), str(references))
        theirs = _warm(str(references), "-i", str(outputs), "-m", "bleu", "chrf", "--quiet", program="sacrebleu")
    return {"rows": len(texts) - 1, "seconds": ours, "sacrebleu_seconds": theirs, "speedup": theirs / ours}


def _solve() -> _Figures:
    one = _warm("solve", "मीना के पास 9 पतंगें थीं। 4 कट गईं। कितनी पतंगें बचीं?")
    texts = [problem.text for problem in load_corpus("hawp")]
    return {"seconds": one, "problems_a_second": len(texts) / _on_file(texts, "solve", "--json", "--file")[0]}


_BENCHMARKS: dict[str, Callable[[], _Figures]] = {
    "large": _large,  # first, since a child's peak memory counts what its parent held when it started
    "cld": _cld,
    "help": lambda: {"seconds": _warm("--help")},
    "solve": _solve,
    "generate": lambda: {"seconds": _warm("generate", "Meena has 14 kites and", "--count", "5")},
    "worksheet": lambda: {"seconds": _warm("worksheet", "--language", "hi", "--count", "20", "--json")},
    "audit": _audit,
    "score": _score,
}


def run_benchmarks(names: Sequence[str] = ()) -> Iterator[tuple[str, _Figures]]:
    if unknown := [name for name in names if name not in _BENCHMARKS]:
        raise InputError(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(_BENCHMARKS)}")
    for name, measure in _BENCHMARKS.items():
        if not names or name in names:
            yield name, measure()
