"""What follows an opening. Spacing is ignored, since tokenisers and `opening_of` both tidy it."""

import unicodedata


def _letters(text: str) -> str:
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
