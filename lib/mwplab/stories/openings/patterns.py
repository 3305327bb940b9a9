"""Regular expressions over tokens. `Plural` is a token with that tag, `there` is that word, `_` is any token,
`THINGS` is one of the language's macros, and `thing=(...)` names a part.

Written out for `re`, the macros take seconds to compile and can backtrack without end. Here each is tried once a place.
"""

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import regex

from mwplab.stories.openings.vocabulary import fold, grammar

_PIECE = regex.compile(r"\w+=\(|\(\?[=!]|[()|]|(?:[?*+]|\{\d,\d\})\??|[^\s()|?*+{]+")
_TIMES = {"?": "0,1", "*": "0,99", "+": "1,99"}

Spans = dict[str, slice]
Ends = dict[int, Spans]  # where a match may end, the preferred first, and the parts that it then has


@dataclass(frozen=True, eq=False)
class _Node:
    sign: str  # a word, what opened a bracket, or how often its one choice repeats
    choices: Sequence[Sequence["_Node"]] = ()


def _bracket(sign: str, pieces: deque[str], language: str) -> _Node:
    choices: list[list[_Node]] = [[]]
    while pieces and (piece := pieces.popleft()) != ")":
        if piece == "|":
            choices.append([])
        elif "(" in piece:
            choices[-1].append(_bracket(piece, pieces, language))
        elif piece[0] in "?*+{":
            choices[-1].append(_Node(piece, [[choices[-1].pop()]]))
        elif regex.fullmatch("[A-Z]{2,}", piece):
            choices[-1].append(_parsed(grammar(language)["macros"][piece], language))
        else:
            choices[-1].append(_Node(fold(piece, lower=False)))
    return _Node(sign, choices)


@cache
def _parsed(pattern: str, language: str) -> _Node:
    return _bracket("(", deque(_PIECE.findall(pattern)), language)


def _merged(options: Iterable[Ends]) -> Ends:
    ends: Ends = {}
    for option in options:
        ends |= {end: spans for end, spans in option.items() if end not in ends}
    return ends


class Matcher:
    """For one text, given as each token's tags."""

    def __init__(self, tags: Sequence[Collection[str]], language: str) -> None:
        self._tags, self._language, self._ends = tags, language, cache(self._find)

    def match(self, pattern: str) -> Spans | None:
        """The named parts, if the pattern covers the whole text."""
        return self._ends(_parsed(pattern, self._language), 0).get(len(self._tags))

    def _then(self, ends: Ends, nodes: Sequence[_Node]) -> Ends:
        for node in nodes:
            ends = _merged({e: spans | new for e, new in self._ends(node, at).items()} for at, spans in ends.items())
        return ends

    def _find(self, node: _Node, at: int) -> Ends:
        sign = node.sign
        if not node.choices:
            return {at + 1: {}} if at < len(self._tags) and (sign == "_" or sign in self._tags[at]) else {}
        if "(" not in sign:
            least, most = map(int, _TIMES.get(sign[0], sign[1:4]).split(","))
            rounds: list[Ends] = [{at: {}}]
            while rounds[-1] and len(rounds) <= most:
                rounds.append(self._then(rounds[-1], node.choices[0]))
            lazy = sign[1:].endswith("?")
            return _merged(rounds[least:] if lazy else rounds[least:][::-1])
        ends = _merged(self._then({at: {}}, choice) for choice in node.choices)
        if sign in ("(?=", "(?!"):
            return {at: {}} if bool(ends) == (sign == "(?=") else {}
        return ends if sign == "(" else {end: spans | {sign[:-2]: slice(at, end)} for end, spans in ends.items()}
