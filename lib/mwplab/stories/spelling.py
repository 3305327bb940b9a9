"""A name from another language, spelt by its sounds in this one's script."""

import re
import unicodedata
from functools import cache
from typing import Any

from mwplab.stories.tables import DATA, merged


@cache
def _scripts() -> dict[str, dict[str, Any]]:
    return merged([DATA / "spelling.yaml"])


def spelt(name: str, language: str) -> str:
    """`name` is in Latin letters, with a bar over a long vowel. A language with no table keeps it, less the bars."""
    if (script := _scripts().get(language)) is None:
        return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).replace("\N{COMBINING MACRON}", ""))
    consonants, vowels = script["consonants"], script["vowels"]

    def syllable(sounds: re.Match[str]) -> str:
        consonant, vowel = sounds.groups()
        alone, _, after_consonant = vowels.get(vowel, f"/{script['no_vowel']}").partition("/")
        return str(consonants[consonant] + after_consonant if consonant else alone)

    pattern = "({})?({})?".format(*("|".join(sorted(sounds, key=len, reverse=True)) for sounds in (consonants, vowels)))
    text = name.lower()
    for sound, like in _scripts()["like"].items():
        text = re.sub(sound, like, text)
    text = re.sub(pattern, syllable, text)
    for wrong, right in script.get("mend", {}).items():
        text = re.sub(wrong, right, text)
    return text
