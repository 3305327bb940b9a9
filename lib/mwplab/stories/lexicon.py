"""Typed words: what each can do in a story, and its forms in each language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from pluralizer import Pluralizer

from mwplab.runtime.errors import InputError
from mwplab.stories.spelling import spelt
from mwplab.stories.tables import table

NEVER_OF_PEOPLE = frozenset({"owned", "price", "eaten", "box", "spoils"})
_INFLECTORS = {"english": Pluralizer().plural}
_DEFAULT_FORMS = {"s": "{}", "o": "{}", "os": "{s}"}


@dataclass(frozen=True)
class Forms:
    """A noun has `one`, `many`, `oblique` and `obliques`; a verb has `one`, its stem, and `many`, its past."""

    one: str
    many: str
    oblique: str
    obliques: str
    gender: str = "m"
    more: Mapping[str, str] = field(default_factory=dict)  # those that a language names: cases, classifiers, tenses

    def named(self) -> dict[str, str]:
        """By what follows the colon in `{it:s}`."""
        return {"": self.one, "s": self.many, "did": self.many, "o": self.oblique, "os": self.obliques, **self.more}


@dataclass(frozen=True)
class Word:
    id: str
    kind: str  # such as name, person, fruit, unit or verb
    roles: frozenset[str] = frozenset()  # what a slot may ask for; it includes the kind and the keys of `facts`
    facts: Mapping[str, str] = field(default_factory=dict, compare=False)  # ranges, and the words that go with it
    topics: frozenset[str] = frozenset()
    own_forms: Mapping[str, Forms] = field(default_factory=dict, compare=False)  # by language, for an unlisted word

    def forms(self, language: str) -> Forms:
        if language in self.own_forms:
            return self.own_forms[language]
        if self.kind == "name":
            name = table(language).get("names", {}).get(self.id) or spelt(self.id, language)
            return read_forms(name, language, self.facts["gender"])
        return read_forms(table(language)["words"].get(self.id, self.id.replace("_", " ")), language)


def genders_of(language: str) -> list[str]:
    """In the order of the choices in `{it:he/she}`."""
    return str(table(language)["grammar"].get("genders", "m f")).split()


def agreeing(choices: str, gender: str, language: str) -> str:
    """One of `he/she/it`. The last stands for the genders after it."""
    return choices.split("/")[: genders_of(language).index(gender) + 1][-1]


@cache
def read_forms(entry: str, language: str, gender: str | None = None) -> Forms:
    """From `f, one, many, oblique, obliques, dat=form`. What is left out is made by the language's `forms`.

    `gender` is given for a person's name.
    """
    grammar, cells = table(language)["grammar"], entry.split(", ")
    inflect = None if gender else _INFLECTORS.get(grammar.get("inflector", ""))
    gender = cells.pop(0) if cells[0] in genders_of(language) else gender or genders_of(language)[0]
    forms = dict(zip(("one", "s", "o", "os"), (cell for cell in cells if "=" not in cell), strict=False))
    forms |= dict(cell.split("=", 1) for cell in cells if "=" in cell)
    if inflect:
        forms.setdefault("s", inflect(forms["one"]))
    for name, template in (_DEFAULT_FORMS | grammar.get("forms", {})).items():
        forms.setdefault(name, agreeing(template, gender, language).format(forms["one"], **forms))
    return Forms(forms.pop("one"), forms.pop("s"), forms.pop("o"), forms.pop("os"), gender, forms)


def person(name: str, gender: str) -> Word:
    return Word(name, "name", frozenset({"name"}), {"kind": "name", "gender": gender})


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
    people = {name: person(name, gender) for name, gender in genders().items()}
    return people | {word: _word(word, entry) for word, entry in (plain | listed["nouns"]).items()}


@cache
def with_roles(roles: str, topic: str | None = None) -> list[Word]:
    """The words that have all the roles, of the topic if one is given. `!role` is one that a word must lack."""
    fit = [word for word in words().values() if suits(word, roles)]
    return [word for word in fit if topic is None or topic in word.topics]


def suits(word: Word, roles: str) -> bool:
    return all((role.lstrip("!") in word.roles) != role.startswith("!") for role in roles.split())
