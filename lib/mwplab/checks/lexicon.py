"""What a corpus teaches the detectors: its words, and which of them are people and which are things counted."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from mwplab.checks.cues import cues_of
from mwplab.checks.story import Clause, Story, TaggedWord
from mwplab.text.tokens import tokens

_NAMED = 0.25  # a name stands where names stand in at least this share of its uses
_COUNTED = 0.25  # and a thing follows a number in this share
_MEASURED = 0.1
_ANCHORED = 0.6  # a thing that is asked about was told of before, unlike "students" after "boys and girls"


def words_of(text: str, language: str) -> list[str]:
    return [token.lower() for token in tokens(text, language) if token[0].isalpha()]


def lemma(word: TaggedWord) -> str:
    return min(word.forms, key=lambda form: (len(form), form))


def looks_like_name(story: Story, place: int) -> bool:
    """Whether a word has a capital in mid-sentence, or stands before "के पास" or its like."""
    word, following = story.words[place], story.words[place + 1 : place + 3]
    if "not_names" in word.roles or not _may_be_name(word):
        return False
    if story.cues.cased:
        return word.text[0].isupper() and not word.first
    if following and "between_name" in following[0].roles:
        following = following[1:]
    return "name_endings" in word.roles or (bool(following) and "after_name" in following[0].roles)


def _may_be_name(word: TaggedWord) -> bool:
    suffixed = word.roles == {"than"} and len(word.forms) > 1
    return (word.is_content and "loss" not in word.roles) or suffixed


@dataclass(frozen=True)
class Lexicon:
    """The empty lexicon knows no word: names are then told by their place alone, and no word counts as unseen."""

    words: frozenset[str] = frozenset()
    lemmas: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    things: frozenset[str] = frozenset()
    measured: frozenset[str] = frozenset()  # seen with a fraction, as acres are

    def names_in(self, story: Story) -> list[TaggedWord]:
        """Every mention of a person."""
        found = []
        for place, word in enumerate(story.words):
            if not _may_be_name(word) or "not_names" in word.roles:
                continue
            if story.cues.cased:
                plain = lemma(word) in self.lemmas and lemma(word) not in self.names
                named = word.text[0].isupper() and not (word.first and plain)
            elif lemma(word) in self.lemmas:
                named = lemma(word) in self.names
            else:
                named = looks_like_name(story, place)
            if named:
                found.append(word)
        return found

    def things_in(self, story: Story, clause: Clause) -> list[TaggedWord]:
        """The words of a clause for things that are counted."""
        unknown = [word for word in story.counted(clause)[:1] if lemma(word) not in self.lemmas]
        return [word for word in clause.content if lemma(word) in self.things or word in unknown]

    def counts_whole(self, story: Story, clause: Clause) -> bool:
        things = self.things_in(story, clause)
        return bool(things) and not any(lemma(word) in self.measured for word in things)


def learn_lexicon(texts: Iterable[str], language: str) -> Lexicon:
    """Learn from problems other than those to be checked, or no word will ever be unseen."""
    words: set[str] = set()
    uses, named, counted, measured, verbs, asked, anchored = (Counter[str]() for _ in range(7))
    for text in texts:
        story = Story(text, language)
        words.update(words_of(text, language))
        for place, word in enumerate(story.words):
            if _may_be_name(word):
                uses[lemma(word)] += 1
                again = place == 0 and story.mentions(word, story.question) and not story.cues.cased
                named[lemma(word)] += again or looks_like_name(story, place)
        for clause in story.clauses:
            lemmas = [lemma(word) for word in story.counted(clause)]
            counted.update(lemmas)
            if any(number.value.denominator != 1 for number in clause.numbers):
                measured.update(lemmas)
        if story.cues.head_final:  # where the verb comes last, it often follows a number too
            verbs.update(lemma(word) for sentence in story.sentences for word in sentence[-2:] if word.is_content)
        for word in story.question.content:
            asked[lemma(word)] += 1
            anchored[lemma(word)] += story.mentions(word, story.told)
    steady = {key for key in uses if anchored[key] + 1 >= _ANCHORED * (asked[key] + 1)}
    things = {key for key in steady if counted[key] >= _COUNTED * uses[key]}
    things -= {key for key in verbs if verbs[key] >= _COUNTED * uses[key]}
    names = {key for key in uses if named[key] >= _NAMED * uses[key]} - things
    if not cues_of(language).cased:  # words that only stand where names do are asked about unannounced
        names = {name for name in names if len(name) > 1 and anchored[name] + 1 >= _NAMED * (asked[name] + 1)}
    divisible = {key for key in measured if measured[key] >= _MEASURED * counted[key]}
    return Lexicon(frozenset(words), frozenset(uses), frozenset(names), frozenset(things), frozenset(divisible))
