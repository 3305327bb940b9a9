"""Small changes that decide what a problem needs, or whether it can be answered. Each is None where it doesn't fit."""

import random
import re
from dataclasses import replace

from mwplab.stories.filling import fill
from mwplab.stories.lexicon import with_roles
from mwplab.stories.setting import setting
from mwplab.stories.telling import Voice, capitalised, rewritten, tell, wordings
from mwplab.stories.training.drafts import Draft, draft_of, home, variations


def _place(number: str) -> re.Pattern[str]:
    """Where the number stands by itself, and not within 2.5, 3/4, 9:30 or 3 : 4."""
    return re.compile(rf"(?<![\d.:/-])(?<!: ){re.escape(number)}(?![.:/]?\d| :| \d+/)")


def _twin(draft: Draft, draw: random.Random) -> Draft | None:
    """The same story about other people and things, if its question names the thing."""
    story = draft.story
    if story is None or "{it" not in wordings(story.frame.name, draft.language)[story.question.sentences[-1]]:
        return None
    other = fill(story.question, draw, grade=story.grade, languages=story.languages)
    if other is None or other.words["it"].forms(draft.language).one[:3] in draft.text.lower():
        return None
    if {word.id for word in other.words.values()} & {word.id for word in story.words.values() if word.kind != "verb"}:
        return None
    twin = draft_of(replace(other, wording=story.wording), draft.language)
    return twin if twin.question != draft.question else None


def _untouched(draft: Draft, section: str) -> list[list[str]]:
    """A section's sentences on each matter that the problem doesn't touch."""
    listed = variations(draft.language, section)
    if not home(draft.language):
        return [lines for cue, lines in listed.items() if not re.search(cue, draft.text, re.I)]
    if draft.story is None:
        return []
    english, cues = tell(draft.story, "en").text, variations("en", "matters")
    return [lines for matter, lines in listed.items() if not re.search(cues[matter], english, re.I)]


def _aside(draft: Draft, section: str, draw: random.Random) -> str | None:
    free = _untouched(draft, section)
    words = {"who": draw.choice(setting(home(draft.language)).people), "it": draw.choice(with_roles("owned"))}
    words |= {slot: word for slot, word in draft.words.items() if slot == "who" or "owned" in word.roles}
    if not free:
        return None
    voice = Voice(draft.language, words, draw.getrandbits(32))
    return capitalised(
        voice.say(draw.choice(draw.choice(free)), n=str(draw.randint(5, 12)), m=str(draw.randint(13, 60)))
    )


def with_distractor(draft: Draft, draw: random.Random) -> Draft | None:
    """With a number that the answer doesn't need, often in a sentence just like one that it does."""
    twin = _twin(draft, draw) if draw.random() < 0.6 else None
    if twin and twin.words["it"].forms(draft.language).one[:3] in twin.statements[0]:
        sentence, place = twin.statements[0], 0  # first, so that it takes over no pronoun
    else:
        sentence, place = _aside(draft, "spare", draw) or "", draw.randint(1, len(draft.statements) or 1)
    numbers = set(re.findall(r"\d+", sentence))
    if not draft.statements or not numbers or numbers & set(re.findall(r"\d+", f"{draft.text} {draft.equation}")):
        return None
    return replace(draft, statements=(*draft.statements[:place], sentence, *draft.statements[place:]))


def without_fact(draft: Draft, draw: random.Random) -> Draft | None:
    """A needed number becomes "some", or its sentence goes."""
    places = [place for place in map(_place, draft.needed) if len(place.findall(draft.text)) == 1]
    found = [(n, place) for place in places for n, sentence in enumerate(draft.statements) if place.search(sentence)]
    if not found:
        return None
    (n, place), statements = draw.choice(found), list(draft.statements)
    vague = rewritten(place.sub("#", statements[n]), variations(draft.language, "vague"))
    if "#" not in vague and (n == 0 or draw.random() < 0.5):
        statements[n] = capitalised(Voice(draft.language, {}, draw.getrandbits(32)).choose(vague))
    elif len(statements) > 1:
        del statements[n]
    else:
        return None
    return replace(draft, statements=tuple(statements), equation=None)


def _about_a_stranger(draft: Draft, draw: random.Random) -> str | None:
    """The question, with someone whom the story doesn't mention in the place of someone whom it does."""
    if draft.story and home(draft.language):  # where a name may take endings, the question is told anew
        story, who = draft.story, draft.words.get("who")
        others = [one for one in setting(story.languages).people if one not in story.words.values()]
        if who is None or who.kind != "name" or who.forms(draft.language).one[:2] not in "".join(draft.statements):
            return None
        stranger = draw.choice([one for one in others if one.facts["gender"] == who.facts["gender"]])
        asked = draft_of(replace(story, words={**story.words, "who": stranger}), draft.language).question
        return asked if asked != draft.question else None
    names, body = [word.forms(draft.language) for word in with_roles("name")], " ".join(draft.statements)
    for name in names:
        if name.one in body and name.one in draft.question.split():
            strangers = [other.one for other in names if other.gender == name.gender and other.one not in draft.text]
            return draft.question.replace(name.one, draw.choice(strangers))
    return None


def with_other_question(draft: Draft, draw: random.Random) -> Draft | None:
    """Asking about another person or thing, or about a matter of which the story says nothing."""
    twin = _twin(draft, draw) if draw.random() < 0.5 else None
    question = twin.question if twin else _about_a_stranger(draft, draw) if draw.random() < 0.6 else None
    question = question or _aside(draft, "unasked", draw)
    return replace(draft, question=question, equation=None) if question and draft.statements else None
