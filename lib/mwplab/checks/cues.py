"""What the detectors know of a language: the `checks` of its table, whose keys docs/languages.md lists.

They are kept apart from the solver's cue words, so that a check doesn't share the solver's blind spots.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from mwplab.languages.language import Language, get_language

ROLES = (
    *("ask", "orders", "joins", "than", "more", "fewer", "loss", "left", "now", "total", "each", "pronouns", "general"),
    *("divisible", "dangling", "other", "after_name", "between_name", "name_endings", "not_names", "classifiers"),
)
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d"), "")


class Cues:
    """A language's cue words by role, and its endings. With no table, no word has a role."""

    def __init__(self, language: Language) -> None:
        table = language.section("checks")
        self.known = bool(table)
        self.cased = table.get("cased") == "true"
        self.spaced = table.get("spaced") != "false"
        self.head_final = table.get("head_final") == "true"  # "Ravi than", not "than Ravi"
        self.noun_first = table.get("noun_first") == "true"  # "apples 5", not "5 apples"
        self.than_needs_degree = table.get("than_needs_degree") == "true"  # "than" is also "from"
        self._folding = _INVISIBLE | {ord(old): new for old, new in _pairs(language.listed("checks", "fold"))}
        self._endings = _pairs(map(self.fold, language.listed("checks", "endings")))
        self._irregular = dict(_pairs(language.listed("checks", "irregular")))
        self.entries: dict[str, set[str]] = {}
        for role in ROLES:
            for entry in map(self.fold, language.listed("checks", role)):
                self.entries.setdefault(entry, set()).update({role, "ask"} if role == "orders" else {role})
        self.roles = lru_cache(maxsize=50_000)(self._roles)
        self.forms = lru_cache(maxsize=50_000)(self._forms)

    def fold(self, word: str) -> str:
        """The word without the differences that writers are careless of."""
        return word.lower().translate(self._folding)

    def _roles(self, word: str) -> frozenset[str]:
        """An entry `word*` stands for all that begin so, and `*word` for all that end so."""
        patterns = [word, *(word[:n] + "*" for n in range(1, len(word) + 1))]
        patterns += ["*" + word[n:] for n in range(1, len(word))]
        return frozenset(role for pattern in patterns for role in self.entries.get(pattern, ()))

    def _forms(self, word: str) -> frozenset[str]:
        """What the word may be without its endings. Two words are one when they have a form in common."""
        forms = {word, self._irregular.get(word, word)}
        for _ in range(2 if self.head_final else 1):  # a case ending on top of a plural
            forms |= {
                form.removesuffix(old) + new
                for form in forms
                for old, new in self._endings
                if form.endswith(old) and len(form) - len(old) >= 2
            }
        return frozenset(forms)


def _pairs(entries: Iterable[str]) -> list[tuple[str, str]]:
    return [(old, new) for old, _, new in (entry.partition(">") for entry in entries)]


_cues = cache(Cues)


def cues_of(language: str) -> Cues:
    return _cues(get_language(language))
