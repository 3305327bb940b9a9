"""Screens for multiMWP, whose lines were varied from templates and translated by machine, with slips in both.

They refuse many sound problems too, which a pool of this size can afford and a measure of validity could not.
"""

import regex

from mwplab.checks.story import Story, TaggedWord
from mwplab.equations.parse import expression_of
from mwplab.equations.tree import operators
from mwplab.languages.language import get_language
from mwplab.tutor.phrases import word_list

_STEM = 4  # letters that two forms of a word share, where the tables of endings fall short
_LATIN = regex.compile(r"\p{Latin}")


def _new_words(story: Story) -> list[TaggedWord]:
    """What the question brings in that the story never mentioned."""
    # Where the verb comes last, it is often another than the story's.
    verb = [word for word in story.question if word.is_word][-1:] if story.cues.head_final else []
    asked = [word for word in story.question.content if word not in verb]
    stems = set() if story.language == "en" else {word.key[:_STEM] for word in story.told}
    allowed = word_list(story.language, "asking")
    return [w for w in asked if not (story.mentions(w, story.told) or w.key[:_STEM] in stems or w.key in allowed)]


def is_coherent(english: Story, equation: str) -> bool:
    """Whether the line asks about what it tells of, and what is taken away is what there was."""
    if _new_words(english) or not english.question:
        return False
    expression = expression_of(equation)
    signs = set(operators(expression)) if expression else set()
    counted = [things for clause in english.facts if (things := english.counted(clause))]
    if signs <= {"+", "-"} and "-" in signs and not english.compared_with(english.question):
        return all(any(english.mentions(word, counted[0]) for word in things) for things in counted[1:])
    return True


def is_faithful(translation: Story, english: Story) -> bool:
    """Whether a translation keeps the English line's numbers and comparisons, and asks about what it tells of."""
    ours, theirs = (sorted(q.value for q in story.quantities if q.value != 1) for story in (translation, english))
    if ours != theirs or translation.words.has("fewer") != english.words.has("fewer"):
        return False
    # Machine translation often drops the "more" of "5 more than".
    for meant, said in ((english.told, translation.told), (english.question, translation.question)):
        if meant.has("more") and meant.has("than") and not said.has("more"):
            return False
    half_translated = any(_LATIN.search(word.text) and not word.unit for word in translation.words)
    if half_translated and get_language(translation.language).script != "Latin":
        return False
    return len(_new_words(translation)) <= _spare_words(translation) and not _gives_to_nobody(translation)


def _spare_words(story: Story) -> int:
    return 0 if word_list(story.language, "asking") else 1


def _gives_to_nobody(story: Story) -> bool:
    """Without its ending, "gave to Sara" reads as "Sara gave"."""
    giving, receiver = word_list(story.language, "giving"), word_list(story.language, "receiver")
    return any(
        any(word.text.startswith(giving) for word in clause)
        and not any(word.text.endswith(receiver) for word in clause)
        for clause in story.facts
    )
