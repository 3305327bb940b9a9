"""A language's file of sequels: its nouns and cue words, which are looked up in an opening, and its lines."""

import unicodedata
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cache, reduce
from itertools import pairwise
from typing import Any

import regex
import yaml

from mwplab.languages.language import get_language
from mwplab.stories.tables import DATA

_FOLDER = DATA / "openings" / "sequels"
LANGUAGES = tuple(sorted({path.stem for path in _FOLDER.glob("*.yaml")} - {"frames"}))


@dataclass(frozen=True)
class Thing:
    """A noun or a unit. In `pattern`, # stands for the number, ~ for the classifier and @ for the noun."""

    pattern: str
    noun: str = ""
    classifier: str = ""
    tags: frozenset[str] = field(default=frozenset(), compare=False)

    def counted(self, number: str) -> str:
        return self.pattern.replace("~", self.classifier).replace("@", self.noun).replace("#", number).strip()


def meets(condition: str, tags: Set[str]) -> bool:
    """Every term must hold. `a|b` is either, `!a|b` is neither, and `else` always holds."""
    terms = [] if condition == "else" else condition.split()
    return all(tags.isdisjoint(term.lstrip("!").split("|")) == (term[0] == "!") for term in terms)


def with_traits(tags: Set[str], traits: Mapping[str, str]) -> frozenset[str]:
    """A trait holds if any of its conditions does, and later traits may use it."""
    found = set(tags)
    for trait, conditions in traits.items():
        if any(meets(condition, found) for condition in conditions.split(",")):
            found.add(trait)
    return frozenset(found)


@cache
def data(name: str) -> dict[str, Any]:
    """A language's file, or `frames`, which they share."""
    text = unicodedata.normalize("NFC", (_FOLDER / f"{name}.yaml").read_text("utf-8"))
    return dict(yaml.load(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


@cache
def _compiled(pattern: str) -> regex.Pattern[str]:
    return regex.compile(pattern, regex.IGNORECASE)


@cache
def _any_of(entry: str) -> str:
    """Words are patterns, in which _ is a space and a last * is any ending."""
    return "|".join(regex.sub(r"(?<!\.|\\S)\*$", r"\\w*", word) for word in entry.split()).replace("_", " ")


class Words:
    def __init__(self, language: str) -> None:
        self.language, self.file = language, data(language)
        self._alike = str.maketrans(dict(self.file.get("alike", "").split()))  # letters that typists confuse
        self._edge = r"(?:(?<!\w)|(?!\w))" if get_language(language).spaces else ""
        self.listed: dict[str, Thing] = {}  # by stem
        for row in self.file["nouns"].splitlines():
            tags, classifier, entries = (cell.strip() for cell in row.split("|"))
            for entry in entries.split():
                forms = entry.replace("_", " ").split("/")
                stems = (regex.sub(self.file.get("stem", "$"), "", form).translate(self._alike) for form in forms)
                self.listed |= dict.fromkeys(stems, self.thing(forms[0], tags, classifier.replace("_", " ")))
        any_stem = "|".join(sorted(self.listed, key=len, reverse=True))
        self._noun = f"{self._edge}({any_stem})(?:{self.file.get('inflection', '')}){self._edge}"

    def thing(self, noun: str, tags: str, classifier: str = "", pattern: str = "") -> Thing:
        kinds = with_traits(set(tags.split()), data("frames")["kinds"])
        return Thing(pattern or self.file["phrase"], noun, classifier, kinds)

    def unit(self, name: str) -> Thing:
        return self.thing("", name, pattern=self.file["units"][name])

    def find(self, pattern: str, text: str) -> list[regex.Match[str]]:
        return list(_compiled(pattern.translate(self._alike)).finditer(text.translate(self._alike)))

    def quoted(self, key: str, text: str) -> dict[str, str]:
        """The tutor's own words, by the names of the pattern's groups."""
        matches = self.find(self.file[key], text)
        return {name: text[slice(*match.span(name))] for match in matches for name in match.groupdict()}

    def cues(self, section: str, text: str) -> list[str]:
        """The section's entries that have a word in the text."""
        entries, edge = self.file[section].items(), self._edge
        return [name for name, entry in entries if self.find(f"{edge}(?:{_any_of(entry)}){edge}", text)]

    def nouns(self, text: str, heads: bool = True) -> list[tuple[Thing, int]]:
        """The listed nouns, each with where it ends. Of "mango trees", only the trees are a head."""
        found = [(self.listed[match[1].lower()], match.start(), match.end()) for match in self.find(self._noun, text)]
        linker = self.file.get("linker", "(?!)")
        describing = {
            end
            for (thing, _, end), (_, start, _) in pairwise(found)
            if regex.fullmatch(linker, text[end:start])
            and thing.tags.isdisjoint({"person", "box", "row", "coach", "bench"})
        }
        return [(thing, end) for thing, _, end in found if not heads or end not in describing]

    def say(self, key: str, about: Thing, fields: Mapping[str, object], past: bool = False) -> str:
        """A line, in which `<a/b/c>` agrees with the thing. A form that is left out is like the first.

        `[a|b]` is a after an opening in the present, and b after one in the past.
        """
        form = next((n for n, tag in enumerate(self.file.get("agreement", "").split(), 1) if tag in about.tags), 0)

        def agreeing(choice: regex.Match[str]) -> str:
            forms = choice[1].split("/")
            return forms[form] if form < len(forms) and forms[form] else forms[0]

        line = regex.sub(r"\[(.*?)\|(.*?)\]", r"\2" if past else r"\1", self.file["lines"].get(key, key))
        text = regex.sub(r"<([^>]*)>", agreeing, line).format_map(fields)
        for pattern, replacement in self.file.get("mend", {}).items():
            text = regex.sub(pattern, replacement, text)
        return " ".join(text.split())

    def bare(self, text: str) -> str:
        """Without the comma or the "then" that closes a clause."""
        return text.removesuffix(self.file["supposing"]["then"].strip(" ,")).rstrip(" ,،，")

    def supposed(self, text: str, lines: Sequence[str]) -> str:
        """If this and that, how many?"""
        links, (*facts, question) = self.file["supposing"], lines
        if facts and text[-1] in ",،，":  # the tutor's comma stands for the first "and"
            text = self.joined(text, facts.pop(0))
        whole, *facts = (self.bare(fact).rstrip(self.file["stop"]) for fact in [text, *facts])
        return self.joined(
            reduce(lambda a, b: self.joined(a + links["and"], b), facts, whole) + links["then"], question
        )

    def joined(self, text: str, more: str) -> str:
        if text[-1] in self.file["stop"]:
            more = more[0].upper() + more[1:]
        return text + ("" if more[0] in self.file["stop"] else self.file.get("space", " ")) + more


words_of = cache(Words)
