"""Finding what a problem asks."""

from functools import cache

from mwplab.languages.language import Language, get_language
from mwplab.text.phrase_index import PhraseIndex, atoms
from mwplab.text.tokens import sentences, tokens


@cache
def _lexicon(language: Language) -> PhraseIndex[bool]:
    return PhraseIndex(language, [(phrase, True) for phrase in language.words("questions") + language.words("tasks")])


def find_question(text: str, language: str) -> str | None:
    """The last sentence with a question mark, or else the last that asks ("how many") or sets a task ("find")."""
    known = get_language(language)
    backwards = sentences(text, language)[::-1]
    marked = (s for s in backwards if any(mark in s for mark in "?؟？") and any(map(str.isalpha, s)))
    worded = (s for s in backwards if any(_lexicon(known).scan(atoms(s, known))))
    return next(marked, None) or next(worded, None)


def gives_an_order(text: str, language: str) -> bool:
    """Whether the last sentence starts or ends with a verb such as "Add", which elsewhere only tells the story."""
    last = "".join(sentences(text, language)[-1:]).casefold()
    words = [word for word in tokens(last, language) if any(map(str.isalnum, word))]
    return not set(get_language(language).words("orders")).isdisjoint(words[:1] + words[-1:])
