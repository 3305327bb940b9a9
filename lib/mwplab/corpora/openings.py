"""The opening that a generator is given (multiMWP §IV-A), and what follows it."""

import unicodedata

from mwplab.text.tokens import chinese_words

OPENING_SHARE = 0.25


def opening_of(text: str, language: str) -> str:
    """The first quarter of the words, counted as the authors count: by whitespace, or by jieba for Chinese."""
    words, space = (chinese_words(text), "") if language == "zh" else (text.split(), " ")
    return space.join(words[: round(OPENING_SHARE * len(words))]).strip()


def _letters(text: str) -> str:
    """Spacing is ignored, since tokenisers and `opening_of` both tidy it."""
    return "".join(unicodedata.normalize("NFC", text).split())


def _after(text: str, opening: str) -> str | None:
    wanted = _letters(opening)
    ends = [0, *(index + 1 for index, letter in enumerate(text) if not letter.isspace())]
    # The count of letters finds the place at once, unless the two are in different Unicode forms.
    likely = ends[len("".join(opening.split())) :][:1]
    for end in likely if unicodedata.is_normalized("NFC", text + " " + opening) else ends:
        if _letters(text[:end]) == wanted:
            return None if wanted[-1:].isdigit() and text[end : end + 1].isdigit() else text[end:]
    return None


def keeps_opening(text: str, opening: str) -> bool:
    """Whether the text starts with the opening. "Ann has 30" does not start with "Ann has 3"."""
    return _after(text, opening) is not None


def continuation_of(text: str, opening: str, spaced: bool = True) -> str:
    """The text less its opening; if it changed the opening, less as many words (characters, if not `spaced`)."""
    if (rest := _after(text, opening)) is not None:
        return rest
    return " ".join(text.split()[len(opening.split()) :]) if spaced else text[len(opening) :]
