"""Which of a file's columns hold the problem, its equation and its answer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import regex

from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError

_TEXT = ("problem", "problems", "text", "problemtext", "wordproblem", "mwp", "originaltext")
_BODY = ("body", "context", "story", "passage")
_QUESTION = ("question", "questions", "questiontext", "squestion")
_USUAL = {
    "text": (*_TEXT, *_BODY, *_QUESTION),
    "equation": ("equation", "equations", "formula", "expression", "lequations"),
    "answer": ("answer", "answers", "ans", "correctanswer", "lsolutions", "sollution"),
    "id": ("id", "problemid", "questionid", "pindex", "iindex"),
    "language": ("language", "lang"),
}


@lru_cache(maxsize=4096)
def column_key(name: str) -> str:
    """The same for `Problem Text`, `problem_text` and `Problem text (Hindi):`."""
    name = normalise(name).casefold()
    return regex.sub(r"[^\p{L}\p{M}\p{N}]", "", regex.sub(r"(?<=\S) ?[(\[][^()\[\]]{0,40}[)\]]\W?$", "", name))


def _named(wanted: str, names: Sequence[str]) -> list[str]:
    exact = [name for name in names if normalise(name).casefold() == normalise(wanted).casefold()]
    return exact or [name for name in names if column_key(name) == column_key(wanted) != ""]


@dataclass(frozen=True)
class Columns:
    """The columns that the user named, by role. The rest are found by their usual names."""

    chosen: dict[str, str] = field(default_factory=dict)

    def _wanted(self, role: str) -> Iterable[str]:
        return [self.chosen[role], *self.chosen[role].split("+")] if role in self.chosen else _USUAL[role]

    def is_text(self, name: str) -> bool:
        return len(name) < 100 and column_key(name) in {column_key(wanted) for wanted in self._wanted("text")} - {""}

    def likeness(self, row: Sequence[str]) -> int:
        """How many of a row's cells are names that we look for; 0 if none names the problem's text."""
        keys = {column_key(cell) for cell in row[:200] if len(cell) < 100} - {""}
        found = {role: keys & set(map(column_key, self._wanted(role))) for role in _USUAL}
        return sum(map(len, found.values())) if found["text"] else 0

    def no_text(self, place: str, names: Sequence[str]) -> InputError:
        seen = ", ".join(repr(normalise(name)[:25]) for name in names[:8] if name.strip()) or "none"
        if "text" in self.chosen:
            return InputError(f"{place} has no column {self.chosen['text']!r}; its columns are {seen}")
        return InputError(
            f"{place} has no column called problem, question or text (found {seen});"
            " add a header row, or name the column with --text-column"
        )

    def resolve(self, place: str, names: Sequence[str]) -> dict[str, list[str]]:
        """The columns of each role. Only the text can have several, which are joined."""
        if not self.likeness(names):
            raise self.no_text(place, names)
        found: dict[str, list[str]] = {}
        for role, asked in self.chosen.items():
            parts = asked.split("+") if role == "text" and not _named(asked, names) else [asked]
            matches = [_named(part, names) for part in parts]
            if any(len(match) != 1 for match in matches):
                cause = "more than one column" if all(matches) else "no column"
                raise InputError(f"{place} has {cause} {asked!r}; its columns are {', '.join(map(repr, names[:20]))}")
            found[role] = [match[0] for match in matches]
        free = [name for name in names if not any(name in taken for taken in found.values())]
        for role in [role for role in _USUAL if role not in found]:
            usual = [name for name in free if column_key(name) in _USUAL[role]]
            usual.sort(key=lambda name: column_key(name) in _QUESTION)
            keys = [column_key(name) for name in usual]
            if len(keys) > 1 and role in ("id", "language"):
                del usual[1:]
            elif len(keys) > 1 and not (len(keys) == 2 and keys[0] in _BODY and keys[1] in _QUESTION):
                joined = f", or join them with '{usual[0]}+{usual[1]}'" if role == "text" else ""
                mend = f"choose one with --{role}-column{joined}" if len(set(usual)) > 1 else "rename one"
                raise InputError(f"{place}: both {usual[0]!r} and {usual[1]!r} could be the {role}; {mend}")
            found[role] = usual
        if not found["text"]:
            raise self.no_text(place, free)
        return found
