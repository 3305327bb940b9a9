"""Right-to-left text. Left alone, it would show 2 1/2 as 1/2 2, -3 as 3-, and 9 − 4 as 4 − 9."""

import regex

from mwplab.languages.language import get_language

LEFT_TO_RIGHT, RIGHT_TO_LEFT = "\N{LEFT-TO-RIGHT MARK}", "\N{RIGHT-TO-LEFT MARK}"
_EMBED, _POP = "\N{LEFT-TO-RIGHT EMBEDDING}", "\N{POP DIRECTIONAL FORMATTING}"

_SUM = r"""
    (?P<sum>
        (?P<term>
            (?:(?<![\w)])[-−])?
            (?: \d* \( (?&sum) \) | \d*\.?\d+ (?:[.,:/]\d+)* (?:[ ]\d+/\d+ | [ ]?\p{No})? [%xy]? | \b[xyπ]\b )
        )
        (?:
            (?!(?<=:\d\d)[ ][+−][ ]\d+[ ])  # in "9:15 + 35 minutes", the 35 belongs with its word
            (?: [ ]*[-−+×÷*/=≈⇒][ ]* | [ ](?::|mod)[ ] ) (?&term)
        )*
    )"""
_SUMS = regex.compile(_SUM, regex.VERBOSE)
_SUM_WITH_UNIT = regex.compile(rf"{_SUM} (?<=[=≈].*) [ ] [\p{{L}}\p{{M}} ]+", regex.VERBOSE)
_RTL_LETTER = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")


def runs_right_to_left(text: str, language: str) -> bool:
    """As most of its letters do, since a tutor's file may hold an English row among Urdu ones."""
    letters = regex.findall(r"\p{L}", text)
    return 2 * len(_RTL_LETTER.findall(text)) > len(letters) if letters else get_language(language).rtl


def sums_marked(text: str) -> str:
    """With unseen marks that keep each sum, mixed number and negative number running from left to right."""

    def marked(found: regex.Match[str]) -> str:
        plain = regex.fullmatch(r"[\d.,:/]+%?", found[0])
        return found[0] if plain else f"{LEFT_TO_RIGHT}{found[0]}{LEFT_TO_RIGHT}{RIGHT_TO_LEFT}"

    return _SUMS.sub(marked, text)


def working_marked(working: str) -> str:
    """A sum's unit stays beside its result. It would otherwise stand at the far left, beside the first number."""
    return f"{_EMBED}{LEFT_TO_RIGHT}{working}{_POP}" if _SUM_WITH_UNIT.fullmatch(working) else sums_marked(working)
