"""Going on from an opening with the frames that suit it, which are those in data/openings."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from mwplab.stories.filling import fill
from mwplab.stories.frames import Question, frames
from mwplab.stories.lexicon import Forms, Word
from mwplab.stories.openings.reading import Opening, read, suited_frames, supposition
from mwplab.stories.openings.sequels import Continuation
from mwplab.stories.openings.vocabulary import LANGUAGES, grammar
from mwplab.stories.telling import tell

_SLOT = "things"
_LOOSE_MARK = re.compile(r" (?=[.?,।])")  # where a phrase is empty
_SIGN_LAST = re.compile(r"(\d[\d,.]*) ([£$€])")
_BLAND = re.compile("Comparable|Sizable|Elsewhere")
_MISSES = 4  # an unfinished opening may suit other frames when it is finished in another way


def _words(opening: Opening, language: str) -> dict[str, Word]:
    """Each phrase as a word. `things_one` and `things_of` are the singular and the oblique plural of `things`."""
    words = {}
    for name, many in opening.phrases.items():
        one, oblique = (opening.phrases.get(f"{name}_{form}", many) for form in ("one", "of"))
        words[name] = Word(name, "phrase", frozenset({"phrase"}), own_forms={language: Forms(one, many, one, oblique)})
    facts = {fact: opening.phrases[fact] for fact in ("count", "price", "factor")}
    return words | {_SLOT: replace(words[_SLOT], facts=facts)}


def _sign_first(text: str) -> str:
    """40 £ as £40."""
    return _SIGN_LAST.sub(r"\2\1", text)


def _filled(
    question: Question, opening: Opening, language: str, draw: random.Random, link: str, high: int
) -> Continuation | None:
    words, first = _words(opening, language), opening.numbers.get("a", 1)
    # After a round number, the others are round too.
    step = 10 ** (len(str(first)) - 2) if first >= 100 and first % 10 == 0 else 1
    numbers = opening.numbers | {"r": Fraction(step)}
    story = fill(question, draw, words={_SLOT: words[_SLOT]}, numbers=numbers, high=high)
    names = [word.forms(language).one for word in story.words.values() if word.kind == "name"] if story else []
    if story is None or any(name.lower() in opening.text.lower() for name in names):
        return None
    story = replace(story, words=words | dict(story.words))
    told = tell(story, language)
    said = [_sign_first(_LOOSE_MARK.sub("", sentence)) for sentence in told.sentences]
    text = _in_one_sentence(opening, said, names, link, language) if link else " ".join([opening.text, *said])
    steps = tuple((_sign_first(found), _sign_first(working)) for found, working in told.steps)
    return Continuation(text, story.equation, steps, _sign_first(told.answer))


def _in_one_sentence(opening: Opening, said: list[str], names: list[str], link: str, language: str) -> str:
    """If this and that, how many?"""
    capitals = {"I", *re.findall(r"\w+", opening.text), *names}
    *facts, question = (text if re.split(r"\W", text)[0] in capitals else text[0].lower() + text[1:] for text in said)
    clauses = f" {grammar(language)['supposing']['and']} ".join(fact[:-1] for fact in [opening.text, *facts])
    return f"{clauses}{link} {question}"


def _suitable(opening: Opening, used: Counter[str], draw: random.Random) -> list[Question]:
    """The least used frames first. Those that suit nearly anything tend to come late, and those with !rather last."""
    suited = suited_frames(opening).items()
    late = {name: bool(_BLAND.search(after)) * 0.7 + 2 * after.endswith("!rather") for name, after in suited}
    names = sorted(late, key=lambda name: (used[name], draw.random() + late[name]))
    return [question for name in names for question in frames()[name].questions.values()]


def continuations(text: str, language: str, seed: int, high: int) -> Iterator[Continuation]:
    """Problems that begin with the text. No two ask the same question, and every frame comes before any comes again."""
    if language not in LANGUAGES or not any(map(str.isalpha, text)):
        return
    draw, used, misses = random.Random(f"{seed} {text}"), Counter[str](), 0
    asked, failed = set[Question](), set[tuple[str, Question]]()
    clause, link = supposition(text, language) or (text, "")
    while misses < _MISSES:
        misses += 1
        if not (opening := read(clause, language, draw)):
            continue
        if link and not f"{opening.text[:-1]}{link}".startswith(text):  # the clause was left unfinished
            return
        for question in _suitable(opening, used, draw):
            if question in asked or (opening.text, question) in failed:
                continue
            if link and text != clause and len(question.sentences) > 1:  # nothing can come before the typed comma
                continue
            if found := _filled(question, opening, language, draw, link, high):
                yield found
                used[question.frame] += 1
                asked.add(question)
                misses = 0
                break
            failed.add((opening.text, question))
