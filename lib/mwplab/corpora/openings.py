"""The opening that a generator is given (multiMWP §IV-A)."""

from mwplab.text.tokens import chinese_words

OPENING_SHARE = 0.25


def opening_of(text: str, language: str) -> str:
    """The first quarter of the words, counted as the authors count: by whitespace, or by jieba for Chinese."""
    words, space = (chinese_words(text), "") if language == "zh" else (text.split(), " ")
    return space.join(words[: round(OPENING_SHARE * len(words))]).strip()
