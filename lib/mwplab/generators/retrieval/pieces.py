"""A text as tokens that can be changed one by one and joined again with their spacing."""

from dataclasses import dataclass

from mwplab.text.tokens import tokens

NUMBER = "<n>"


@dataclass(frozen=True)
class Pieces:
    words: list[str]
    spaces: list[str]  # what stands before each word
    keys: list[str]  # what is compared: the word without its case, or NUMBER


def pieces_of(text: str, language: str) -> Pieces:
    words, spaces, position = tokens(text, language), [], 0
    for word in words:
        start = text.index(word, position)
        spaces.append(text[position:start])
        position = start + len(word)
    return Pieces(words, spaces, [NUMBER if word[0].isdigit() else word.casefold() for word in words])


def join(opening: str, rest: str, spaced: bool) -> str:
    """The opening, exactly as it was given, and then the rest."""
    if not opening or opening[-1].isspace():
        return opening + rest.lstrip()
    # "12" and "5 apples" must not become 125, even in a script with no spaces.
    fused = rest[:1].isalnum() if spaced else rest[:1].isdigit() and opening[-1].isdigit()
    return f"{opening} {rest}" if fused else opening + rest
