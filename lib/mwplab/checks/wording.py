"""Detectors that look at a problem's words: incomplete sentences, co-reference, units and unseen words."""

from collections.abc import Iterator
from itertools import pairwise

from mwplab.checks.lexicon import Lexicon, words_of
from mwplab.checks.story import QUESTION_MARKS, Clause, Story
from mwplab.equations.parse import expression_of
from mwplab.equations.tree import operators

_STOPS = frozenset(".?!|।॥۔؟。？！")
_LOOP = 3  # a run of this many words, said twice running, is a decoder's loop


def incomplete(story: Story, equation: str | None, lexicon: Lexicon) -> Iterator[str]:
    question = story.question
    if not question or (story.cues.known and not question.has("ask")):
        yield "it asks nothing"
    elif story.text.rstrip("\"'”’) ")[-1:] not in _STOPS:
        yield "its last sentence has no end"
    elif QUESTION_MARKS.isdisjoint(story.text) and not (question.has("orders") or Clause(question[-2:]).has("other")):
        yield "its question breaks off"  # with no question mark, a whole one ends in a verb such as "have" or "हैं"
    for sentence in story.sentences:
        ending = [word for word in sentence if word.text not in _STOPS][-1:]
        # A lone capital is a name, as in "train A".
        if ending and "dangling" in ending[0].roles and not ending[0].text.isupper():
            yield f"a sentence stops at “{ending[0].text}”"
        elif ending and ending[0].is_number and (len(sentence) <= 2 or story.cues.head_final):
            yield f"a sentence stops at {ending[0].text}, with no verb"
    keys = [word.key for word in story.words]
    if any(keys[i : i + n] == keys[i + n : i + 2 * n] for n in range(_LOOP, 12) for i in range(len(keys) - 2 * n + 1)):
        yield "it repeats itself"


def coreference(story: Story, equation: str | None, lexicon: Lexicon) -> Iterator[str]:
    names, question = lexicon.names_in(story), story.question
    if not story.facts:
        return
    asked = [name for name in names if name in question]
    strangers = [name for name in asked if not story.mentions(name, story.told)]
    if strangers and not question.numbers:
        yield f"the question names {strangers[0].text}, who is not in the story"
        return
    for earlier, clause in pairwise(story.facts):
        nearest = [word for word in story.compared_with(clause)[:3] if word.is_content or word in names][:1]
        against = [word for word in nearest if word in names]
        before = [word for word in story.words if word.start < clause[0].start]
        both_new = not any(story.mentions(name, before) for name in names if name in clause)
        if against and both_new and not clause.has("pronouns") and any(name in earlier for name in names):
            yield f"it compares with {against[0].text}, who was not named before"
            return
    if len(story.facts) == 2 and asked and not question.has("total"):
        first = story.facts[0]
        later = [word for word in story.words if word.start > first[-1].start]
        owners = [name for name in names if name.start <= first[-1].start]
        forgotten = owners and not any(story.mentions(name, later) for name in owners)
        unstated = story.facts[1].has("more", "fewer") and not story.compared_with(story.facts[1])  # "2 years younger"
        if forgotten and not unstated and not story.facts[1].has("pronouns"):
            yield f"it starts with {owners[0].text} and goes on with {asked[0].text}"


def unit(story: Story, equation: str | None, lexicon: Lexicon) -> Iterator[str]:
    told = [u for u in story.told.units if u.dimension not in ("count", "percent")]
    named = [word.unit for word in story.question if word.unit and "general" not in word.roles]  # पैसे is any money
    asked = [u for u in named if u.dimension not in ("count", "percent")]
    expression = expression_of(equation)
    summed = expression is not None and set(operators(expression)) <= {"+", "-"}
    summed |= expression is None and len(story.words.numbers) == 2 and not story.words.has("each")
    attached = {q.unit for q in story.words.numbers}
    stated = [u for u in told if u.unit in attached]
    # Without the equation, metres beside centimetres may be a conversion that the pupil is to make.
    others = [u for u in stated if (u.unit != stated[0].unit if expression else u.base != stated[0].base)]
    if summed and None not in attached and others:
        yield f"it adds or subtracts {stated[0].text} and {others[0].text}"
    elif stated and asked and not story.question.numbers:
        if not {u.base for u in asked} & {u.base for u in told} and (summed or not story.words.has("each")):
            yield f"it gives {stated[0].text} and asks for {asked[0].text}"
    elif summed and len(story.facts) == 2 and story.compared_with(story.facts[1]):
        bare = [clause for clause in story.facts if not clause.units and lexicon.things_in(story, clause)]
        if len(bare) == 1 and stated:
            yield f"it compares {stated[0].text} with {lexicon.things_in(story, bare[0])[0].text}"
    yield from _classifiers(story)


def _classifiers(story: Story) -> Iterator[str]:
    """Table XI's Chinese example: keys are counted with 把 in the story and with 个 in the question."""
    seen: dict[str, str] = {}
    for before, classifier, noun in zip(story.words, story.words[1:], story.words[2:], strict=False):
        counts = (before.quantity or "ask" in before.roles) and "classifiers" in classifier.roles and noun.is_content
        if counts and seen.setdefault(noun.key, classifier.key) != classifier.key:
            yield f"it counts {noun.text} with both {seen[noun.key]} and {classifier.key}"


def unseen_words(story: Story, opening: str, lexicon: Lexicon) -> list[str]:
    """Words that are in neither the corpus nor the opening."""
    if not lexicon.words:
        return []
    given = set(words_of(opening, story.language))
    unseen = [word for word in words_of(story.text, story.language) if word not in lexicon.words and word not in given]
    if not story.cues.spaced:  # where the cuts fall is the segmenter's choice, so only a new character is a new word
        known = {character for word in (*lexicon.words, *given) for character in word} if unseen else set()
        unseen = [word for word in unseen if not known.issuperset(word)]
    return list(dict.fromkeys(unseen))
