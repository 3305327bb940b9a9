"""Which of a file's columns hold the problem, its equation and its answer."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import ClassVar

import regex

from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError

_TEXT = ("problem", "problems", "text", "problemtext", "wordproblem", "mwp", "originaltext")
_BODY = ("body", "context", "story", "passage")
_QUESTION = ("question", "questions", "questiontext", "squestion")
_MADE = ("prediction", "output", "reference")
_GOLD = ("gold", "golden", "goldanswer", "goldenanswer", "groundtruth")
_USUAL = {
    "text": (*_TEXT, *_BODY, *_QUESTION),
    "equation": ("equation", "equations", "formula", "expression", "lequations"),
    "answer": ("answer", "answers", "ans", "correctanswer", "lsolutions"),
    "id": ("id", "problemid", "questionid", "pindex", "iindex", "problem#", "question#"),
    "language": ("language", "lang"),
    "numbers": ("numbers", "nums", "numberlist", "numlist"),  # what slots such as `number0` stand for
    "credit": ("credit",),
    "split": ("split", "datasplit", "partition", "set", "subset"),
    "relevant": ("relevantindices",),  # HAWP's
}
# Names that count only when no column has a usual one. An answer's must also be of a column of numbers.
_LAST_RESORT = {
    "text": ("statement", "problemstatement", "description", "prompt", "instruction", "input", "query", *_MADE),
    "answer": ("solution", "sollution", "result", "target", "finalanswer", "answernumber", *_GOLD),
}
_WORKED = ("output", "response", *_LAST_RESORT["answer"])  # after those, a column of worked solutions


@lru_cache(maxsize=4096)
def column_key(name: str) -> str:
    """The same for `Problem Text`, `problem_text` and `Problem text (Hindi):`, but not for `Problem #`."""
    name = regex.sub(r"(?<=\S) ?[(\[][^()\[\]]{0,40}[)\]]\W?$", "", normalise(name).casefold())
    return regex.sub(r"[^\p{L}\p{M}\p{N}]", "", name) + ("#" if name.endswith(("#", "№")) else "")


@lru_cache(maxsize=4096)
def usual_role(name: str) -> str | None:
    return next((role for role, keys in _USUAL.items() if column_key(name) in keys), None)


def named(wanted: str, names: Sequence[str]) -> list[str]:
    exact = [name for name in names if normalise(name).casefold() == normalise(wanted).casefold()]
    return exact or [name for name in names if column_key(name) == column_key(wanted) != ""]


@dataclass(frozen=True)
class Columns:
    """The columns that the user named, by role. The rest are found by their usual names."""

    chosen: dict[str, str] = field(default_factory=dict)
    needed: tuple[str, ...] = ("text",)  # a file must have one of these roles
    verbatim: ClassVar[bool] = False

    @property
    def need_a_header(self) -> bool:
        return bool(self.chosen) or self.needed != ("text",)

    def _keys(self, role: str, last_resort: bool = False) -> set[str]:
        if role in self.chosen:
            return set(map(column_key, [self.chosen[role], *self.chosen[role].split("+")])) - {""}
        return set(_LAST_RESORT.get(role, ()) if last_resort else _USUAL[role])

    def is_needed(self, name: str, last_resort: bool = False) -> bool:
        return len(name) < 100 and any(column_key(name) in self._keys(role, last_resort) for role in self.needed)

    def likeness(self, row: Sequence[str]) -> float:
        """How many of a row's cells are names that we look for; 0 with no needed one, and ½ with a last resort."""
        if not any(map(self.is_needed, row[:200])):
            return 0.5 * any(self.is_needed(cell, last_resort=True) for cell in row[:200])
        keys = {column_key(cell) for cell in row[:200] if len(cell) < 100}
        return sum(len(keys & self._keys(role)) for role in _USUAL)

    def missing(self, place: str, names: Sequence[str]) -> InputError:
        seen = ", ".join(repr(normalise(name)[:25]) for name in names[:8] if name.strip()) or "none"
        if self.needed != ("text",):
            return InputError(f"{place} has no column called {' or '.join(self.needed)} (found {seen}); add a header")
        if "text" in self.chosen:
            return InputError(f"{place} has no column {self.chosen['text']!r}; its columns are {seen}")
        return InputError(
            f"{place} has no column of text called problem, question or text (found {seen});"
            " add a header row, or name the column with --text-column"
        )

    def resolve(
        self, place: str, names: Sequence[str], numeric: Collection[str] = (), worked: Collection[str] = ()
    ) -> dict[str, list[str]]:
        """The columns of each role. Only the text can have several, and it is never in one of the `numeric`.

        The `worked` columns hold numbers, or solutions that end with one.
        """
        if not self.likeness(names):
            raise self.missing(place, names)
        found = {role: _chosen(place, role, asked, names) for role, asked in self.chosen.items()}
        free = [name for name in names if not any(name in taken for taken in found.values())]
        for role in [role for role in _USUAL if role not in found]:
            able = [name for name in free if role != "text" or name not in numeric]
            spare = [name for name in able if role == "text" or name in numeric]
            found[role] = _usual(place, role, able, _USUAL[role]) or _last_resort(place, role, spare)
        if not found["answer"]:
            solved = [name for name in free if name in worked and name not in found["text"]]
            found["answer"] = _usual(place, "answer", solved, _WORKED)
        if not any(found[role] for role in self.needed):
            raise self.missing(place, free)
        return found


def _chosen(place: str, role: str, asked: str, names: Sequence[str]) -> list[str]:
    parts = asked.split("+") if role == "text" and not named(asked, names) else [asked]
    matches = [named(part, names) for part in parts]
    if any(len(match) != 1 for match in matches):
        cause = "more than one column" if all(matches) else "no column"
        raise InputError(f"{place} has {cause} {asked!r}; its columns are {', '.join(map(repr, names[:20]))}")
    return [match[0] for match in matches]


def _last_resort(place: str, role: str, names: Sequence[str]) -> list[str]:
    """In an instruction file the text is the instruction and the input, and the output is the solution."""
    asking = [name for key in ("instruction", "input") for name in names if column_key(name) == key]
    if role == "text" and asking:
        return asking
    return _usual(place, role, names, _LAST_RESORT.get(role, ()))


def _usual(place: str, role: str, names: Iterable[str], wanted: Sequence[str]) -> list[str]:
    usual = sorted((n for n in names if column_key(n) in wanted), key=lambda name: column_key(name) in _QUESTION)
    plurals = {column_key(name) + "s" for name in usual}
    usual = [name for name in usual if column_key(name) not in plurals]  # `answer` comes before `answers`
    if len(usual) < 2 or role not in ("text", "equation", "answer"):
        return usual[:1]
    if len(usual) == 2 and column_key(usual[0]) in _BODY and column_key(usual[1]) in _QUESTION:
        return usual
    joined = f", or join them with '{usual[0]}+{usual[1]}'" if role == "text" else ""
    mend = f"choose one with --{role}-column{joined}" if len(set(usual)) > 1 else "rename one"
    raise InputError(f"{place}: both {usual[0]!r} and {usual[1]!r} could be the {role}; {mend}")
