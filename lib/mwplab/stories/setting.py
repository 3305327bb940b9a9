"""Where a story is set: the first language's people, money and prices, and only what all its languages can say."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from mwplab.stories import lexicon
from mwplab.stories.lexicon import Word
from mwplab.stories.tables import table


@dataclass(frozen=True)
class Setting:
    people: list[Word]
    money: Word
    values: Mapping[str, str]  # in place of those of frames.yaml and words.yaml, by `frame.number` or `word.fact`
    unsaid: frozenset[str]  # words
    untold: frozenset[str]  # frames
    rare_topics: frozenset[str]  # drawn only when they are asked for


def _people(language: str) -> list[Word]:
    return [
        replace(lexicon.person(name, gender), own_forms={language: lexicon.read_forms(entry, language, gender)})
        for gender, names in table(language).get("people", {}).items()
        for name, entry in names.items()
    ]


@cache
def setting(languages: tuple[str, ...] = ()) -> Setting:
    """With no language, it is that of the shared files: India, with every word and frame."""
    unsaid, untold = set[str](), set[str]()
    for language in languages:
        file = table(language)
        untold |= table("frames")["frames"].keys() - file["frames"].keys()
        if "inflector" not in file["grammar"]:  # which writes a word that isn't listed as its id
            unsaid |= lexicon.words().keys() - file["words"].keys() - lexicon.genders().keys()
        if len(languages) > 1:  # side by side, a dumpling in one language can't be a samosa in the other
            unsaid.update(file.get("home", {}).get("own_words", "").split())
            untold.update(file.get("home", {}).get("own_frames", "").split())
    first = table(languages[0]) if languages else {}
    home = first.get("home", {})
    return Setting(
        people=_people(languages[0]) if "people" in first else lexicon.with_roles("name"),
        money=lexicon.words()[home.get("money", "rupee")],
        values=table("frames")["on_sheets"] | first.get("values", {}) if languages else {},
        unsaid=frozenset(unsaid),
        untold=frozenset(untold),
        rare_topics=frozenset(home.get("rare_topics", "").split()),
    )
