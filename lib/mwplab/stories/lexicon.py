"""Typed words: what each can do in a story, and its forms in each language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from pluralizer import Pluralizer

from mwplab.runtime.errors import InputError
from mwplab.stories.tables import table

NEVER_OF_PEOPLE = frozenset({"owned", "price", "eaten", "box", "spoils"})
_INFLECTORS = {"english": Pluralizer().plural}


@dataclass(frozen=True)
class Forms:
    """A noun has `one`, `many`, `oblique` and `obliques`; a verb has `one`, its stem, and `many`, its past."""

    one: str
    many: str
    oblique: str
    obliques: str
    gender: str = "m"


@dataclass(frozen=True)
class Word:
    id: str
    kind: str  # such as name, person, fruit, unit or verb
    roles: frozenset[str] = frozenset()  # what a slot may ask for; it includes the kind and the keys of `facts`
    facts: Mapping[str, str] = field(default_factory=dict, compare=False)  # ranges, and the words that go with it
    topics: frozenset[str] = frozenset()
    own_forms: Mapping[str, Forms] = field(default_factory=dict, compare=False)  # by language, for an unlisted word

    def forms(self, language: str) -> Forms:
        return self.own_forms.get(language) or _listed_forms(self.id, language)


@cache
def _listed_forms(word: str, language: str) -> Forms:
    """From `f, one, many, oblique, obliques`. A form that is left out is like the singular, or else the plural."""
    words = table(language)
    if word in genders():
        name = words.get("names", {}).get(word, word)
        return Forms(name, name, name, name, genders()[word])
    forms: list[str] = words["words"].get(word, word.replace("_", " ")).split(", ")
    gender = forms.pop(0) if forms[0] in ("m", "f") else "m"
    if len(forms) == 1:
        inflect = _INFLECTORS.get(words["grammar"].get("inflector", ""))
        forms.append(inflect(forms[0]) if inflect else forms[0])
    one, many, oblique, obliques = [*forms, *forms[len(forms) - 2 : 2]]
    return Forms(one, many, oblique, obliques, gender)


@cache
def genders() -> dict[str, str]:
    """Of each personal name."""
    return {name: gender for gender, names in table("words")["names"].items() for name in names.split()}


def _word(word: str, entry: Mapping[str, str]) -> Word:
    facts = {key: value for key, value in entry.items() if key not in ("kind", "roles", "topics")}
    roles = frozenset({entry["kind"], *entry.get("roles", "").split(), *facts})
    if entry["kind"] == "person" and (unfit := roles & NEVER_OF_PEOPLE):
        raise InputError(f"words.yaml: {word} is a person, and so can't have `{min(unfit)}`")
    return Word(word, entry["kind"], roles, facts | {"kind": entry["kind"]}, frozenset(entry.get("topics", "").split()))


@cache
def words() -> dict[str, Word]:
    """Every word by its id: names, nouns, and the units, verbs and others that are listed under `plain`."""
    listed = table("words")
    plain = {word: {"kind": kind} for kind, ids in listed["plain"].items() for word in ids.split()}
    entries = {person: {"kind": "name"} for person in genders()} | plain | listed["nouns"]
    return {word: _word(word, entry) for word, entry in entries.items()}


@cache
def with_roles(roles: str, topic: str | None = None) -> list[Word]:
    """The words that have all the roles, of the topic if one is given. `!role` is one that a word must lack."""
    fit = [word for word in words().values() if suits(word, roles)]
    return [word for word in fit if topic is None or topic in word.topics]


def suits(word: Word, roles: str) -> bool:
    return all((role.lstrip("!") in word.roles) != role.startswith("!") for role in roles.split())
