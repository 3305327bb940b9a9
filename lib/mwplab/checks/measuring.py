"""How far the detectors can be trusted: their precision and recall, and the labels that these are measured on."""

import hashlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from mwplab.checks.lexicon import Lexicon
from mwplab.checks.planting import plant
from mwplab.checks.validity import KINDS, Fault, check
from mwplab.corpora.openings import opening_of
from mwplab.corpora.problem import Problem
from mwplab.metrics.intervals import Estimate, share
from mwplab.runtime.files import read_versioned
from mwplab.runtime.paths import project_root
from mwplab.solvers.base import Reader

ANY = "any"  # any fault but an unseen word, which is most often a good one
REFERENCES = "references"  # the model's name in results about the corpus's own problems
DETECTORS = "detectors"  # and in those about the detectors themselves
_LABELS_VERSION = 1
_CONFIDENCE = 0.5


@dataclass(frozen=True)
class Inspector:
    """One instrument for every generator: it reads the text alone, and takes the equation from a solver."""

    language: str
    lexicon: Lexicon
    solver: Reader

    def faults(self, texts: Sequence[str], openings: Sequence[str]) -> list[list[Fault]]:
        solutions = self.solver.solve([Problem(str(row), text, self.language) for row, text in enumerate(texts)])
        equations = [one.equation if (one.confidence or 0) >= _CONFIDENCE else None for one in solutions]
        rows = zip(texts, equations, openings, strict=True)
        return [check(text, self.language, equation, opening, self.lexicon) for text, equation, opening in rows]

    def kinds(self, texts: Sequence[str], openings: Sequence[str]) -> list[set[str]]:
        return [with_any(fault.kind for fault in faults) for faults in self.faults(texts, openings)]


def with_any(kinds: Iterable[str]) -> set[str]:
    found = set(kinds)
    return found | {ANY} if found - {"misspelling"} else found


@dataclass(frozen=True)
class Accuracy:
    """In percent. None where there was nothing to measure: no alarm, or no fault."""

    precision: Estimate | None
    recall: Estimate | None


def accuracy(kind: str, pairs: Sequence[tuple[Collection[str], Collection[str]]]) -> Accuracy:
    """One detector's accuracy, from each text's true kinds and its detected ones."""
    alarms = [kind in truth for truth, detected in pairs if kind in detected]
    faults = [kind in detected for truth, detected in pairs if kind in truth]
    return Accuracy(share(alarms) if alarms else None, share(faults) if faults else None)


def planted_accuracy(inspector: Inspector, problems: Sequence[Problem], seed: int = 0) -> dict[str, Accuracy]:
    """Each detector on up to 100 faulty copies and their originals, so precision is at one fault in two texts.

    An original counts as sound, though some aren't.
    """
    pairs: dict[str, list[tuple[Collection[str], Collection[str]]]] = {kind: [] for kind in KINDS}
    planted = list(plant(problems, KINDS, seed=seed))
    openings = [opening_of(one.original.text, inspector.language) for one in planted]
    in_faulty = inspector.kinds([one.text for one in planted], openings)
    in_sound = inspector.kinds([one.original.text for one in planted], openings)
    for one, faulty, sound in zip(planted, in_faulty, in_sound, strict=True):
        pairs[one.kind] += [({one.kind}, faulty), (set(), sound)]
    return {kind: accuracy(kind, found) for kind, found in pairs.items()}


def fingerprint(text: str) -> str:
    """What a label holds in place of its text, which may be a corpus's."""
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def read_labels(name: str, corpus: str, language: str) -> list[dict[str, Any]]:
    """The rows of labels/NAME-CORPUS-LANGUAGE.json, or none if nobody has labelled these."""
    path = project_root() / "labels" / f"{name}-{corpus}-{language}.json"
    return list(read_versioned(path, _LABELS_VERSION)["rows"]) if path.is_file() else []
