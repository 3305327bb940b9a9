"""The opening that a generator is given (multiMWP §IV-A)."""

import logging

OPENING_SHARE = 0.25


def opening_of(text: str, language: str) -> str:
    """The first quarter of the words, counted as the authors count: by whitespace, or by jieba for Chinese."""
    if language == "zh":
        import jieba

        jieba.setLogLevel(logging.ERROR)
        words, space = jieba.lcut(text), ""
    else:
        words, space = text.split(), " "
    return space.join(words[: round(OPENING_SHARE * len(words))]).strip()
