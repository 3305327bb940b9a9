"""A name from another language, spelt by its sounds in this one's script."""

import re
import unicodedata
from functools import cache
from typing import Any

from mwplab.stories.tables import DATA, merged, rewritten, table


@cache
def _scripts() -> dict[str, dict[str, Any]]:
    return merged([DATA / "spelling.yaml"])


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).replace("\N{COMBINING MACRON}", ""))


def spelt(name: str, language: str) -> str:
    """`name` is in Latin letters, with a bar over a long vowel. A language with no table keeps it, less the bars."""
    own = {_plain(key): entry for names in table(language).get("people", {}).values() for key, entry in names.items()}
    if _plain(name) in own or (script := _scripts().get(language)) is None:
        return str(own.get(_plain(name), _plain(name)))
    consonants, vowels = script["consonants"], script["vowels"]

    def syllable(sounds: re.Match[str]) -> str:
        consonant, vowel = sounds.groups()
        alone, _, after_consonant = vowels.get(vowel, f"/{script['no_vowel']}").partition("/")
        return str(consonants[consonant] + after_consonant if consonant else alone)

    pattern = "({})?({})?".format(*("|".join(sorted(sounds, key=len, reverse=True)) for sounds in (consonants, vowels)))
    sounds = rewritten(_scripts()["sounds"].get(name, name).lower(), _scripts()["like"] | script.get("like", {}))
    return rewritten(re.sub(pattern, syllable, sounds), script.get("mend", {}))
