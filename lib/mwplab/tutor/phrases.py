"""A worksheet's fixed words, from the language's table."""

from mwplab.languages.language import get_language


def heading_language(language: str) -> str:
    """The language itself if its table has headings, and else English."""
    return language if get_language(language).section("headings") else "en"


def headings(language: str) -> dict[str, str]:
    """A heading that the language lacks is in English."""
    return get_language("en").section("headings") | get_language(language).section("headings")
