"""Whether a text is fit for children. It goes by words alone, so it errs towards refusing."""

import regex

from mwplab.languages.language import get_language
from mwplab.languages.normalise import normalise
from mwplab.stories.openings.amounts import trades_people
from mwplab.stories.openings.reading import misuses_people
from mwplab.stories.openings.vocabulary import LANGUAGES, fold


def unsuitable(text: str, language: str) -> str | None:
    """Why the text should not be handed out, if it shouldn't.

    English words count in every language but Albanian, where some are harmless words.
    """
    text = normalise(text)
    own = get_language(language)
    for table in [own] if own.has_table and own.script == "Latin" else [own, get_language("en")]:
        words = "|".join(regex.escape(fold(word), special_only=True) for word in table.listed("checks", "unsuitable"))
        pattern = words.replace(r"\*", r"\w*").replace("_", " ")
        if words and (found := regex.search(rf"\b(?:{pattern})\b" if table.spaces else pattern, fold(text))):
            return f"“{found[0]}” doesn't suit a problem for children"
    if (misuses_people if language in LANGUAGES else trades_people)(text, language):
        return "people are treated as goods, or someone is harmed"
    return None
