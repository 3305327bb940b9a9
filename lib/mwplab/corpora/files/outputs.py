"""Which column of a file of outputs is the system's. Such files often hold the problems and the gold as well."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import regex

from mwplab.corpora.files.columns import Columns, column_key, named, usual_role
from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError

COPY = 0.98  # of a column's rows, since the gold may have been mended in a few after the file was made
_NOT_WORDING = regex.compile(r"[^\p{L}\p{M}\p{N}]+")
# What a word in a column's name says of it. The first kind that matches decides.
_WORDS = {
    "about": "id idx index no unnamed language lang split grade topic type category source credit comment comments"
    " note notes reason confidence probability prob score time seconds latency tokens length hash prompt input"
    " instruction opening is match right",
    "predicted": "pred preds predict predicted prediction predictions generated generation generations hyp hypothesis",
    "gold": "gold golden target reference references ref label expected truth true correct actual",
    "output": "output outputs response responses reply completion model llm system extracted parsed",
}


def wording(text: str) -> str:
    return _NOT_WORDING.sub("", normalise(text).casefold())


def kind_of(name: str) -> str:
    """`about` a row, `predicted`, `gold`, `output`, a usual role (`text`, `equation`, `answer`), or `unknown`."""
    if role := usual_role(name):
        return role if role in ("text", "equation", "answer") and column_key(name) != "correctanswer" else "about"
    words = [word.casefold() for word in regex.findall(r"\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+", name)]
    if words in (["model"], ["model", "name"], ["system"]) or words[-1:] == ["correct"]:
        return "about"
    kinds = (kind for kind, known in _WORDS.items() if len(words) <= 4 and not set(known.split()).isdisjoint(words))
    return next(kinds, "unknown")


@dataclass(frozen=True)
class OutputColumns(Columns):
    """Every column under its own name, with its cells as they were written: a reply's lines matter."""

    verbatim = True

    def is_needed(self, name: str, last_resort: bool = False) -> bool:
        if len(name) > 40 or last_resort:
            return super().is_needed(name, last_resort)
        is_chosen = column_key(name) in map(column_key, self.chosen.values())
        return is_chosen or usual_role(name) == "id" or kind_of(name) not in ("about", "unknown")

    def likeness(self, row: Sequence[str]) -> float:
        return sum(map(self.is_needed, row[:200])) or super().likeness(row)

    def resolve(
        self, place: str, names: Sequence[str], numeric: Collection[str] = (), worked: Collection[str] = ()
    ) -> dict[str, list[str]]:
        if repeated := next((name for name in names if name and names.count(name) > 1), None):
            raise InputError(f"{place} has two columns called {repeated!r}; rename the system's to prediction")
        return {name: [name] for name in names if name}


def system_columns(
    place: object, names: Sequence[str], copies_gold: Callable[[str], bool], chosen: str | None = None
) -> list[str]:
    """The column that is plainly the system's, or its equations' and its answers'. Anything else is asked about."""
    if chosen:
        if len(found := named(chosen, names)) != 1:
            raise InputError(f"{place} has no column {chosen!r}; its columns are {', '.join(map(repr, names[:20]))}")
        return found

    def of(*kinds: str) -> list[str]:
        return [name for name in names if kind_of(name) in kinds]

    def own(*kinds: str) -> list[str]:
        return [name for name in of(*kinds) if not copies_gold(name)]

    solutions, unknown = ("equation", "answer"), of("unknown")
    found = of("predicted") or own("output") or own(*solutions)
    if not found and not (unknown and of("gold")):
        found = own("text")
    if not found and not unknown:  # a perfect system
        found = of(*solutions) or of("output") or (of("text") if not of("gold") else [])
    if not found and not of("output", *solutions) and (of("gold") or not of("text")):
        found = unknown
    if len(found) == 1 or sorted(map(holds_equations, found)) == [False, True]:
        return found
    able = found or [name for name in names if kind_of(name) not in ("about", "gold")]
    if not able:
        raise InputError(f"{place} has no column of predictions; name it with --prediction-column")
    listed = ", ".join(map(repr, able[:10]))
    raise InputError(f"{place}: which of {listed} holds the system's output? Name it with --prediction-column")


def holds_equations(name: str) -> bool:
    return bool(regex.search("equation|formula|expression", column_key(name)))
