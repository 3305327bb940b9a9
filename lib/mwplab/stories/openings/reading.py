"""Reading an opening: who, how many, of what, where, and what happened. An unfinished one is finished first."""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise

import regex

from mwplab.stories.openings.patterns import Matcher
from mwplab.stories.openings.vocabulary import Token, fold, grammar, inflect, tokenise
from mwplab.stories.tables import table

_ENDINGS = 4  # an opening may need its phrase and its sentence finished, and then one that states a number
_LONGEST = 60  # tokens
_FACTS = ("count", "price", "bulk", "holds", "owns", "does", "objects", "inner")
_TOPICS, _NO_TOPICS = {"Goods", "Creature"}, {"Place", "Costly", "Name", "Verb", "Colour", "Adjective"}
_ANY = {"Any", "One"}  # "a box", and not "the box"


@dataclass(frozen=True)
class Part:
    """Some tokens in a template: `{thing}` as typed, `{thing:one}` inflected, and `{thing.price}` for a fact."""

    tokens: Sequence[Token] = ()
    language: str = "en"

    @property
    def head(self) -> Token:
        """`packets` in "packets of biscuits"."""
        cut = next((n for n, token in enumerate(self.tokens) if n and token.text in ("of", "in", "from", "at")), None)
        before = self.tokens[:cut]
        return ([token for token in before if "Word" in token.tags] or before or [Token("")])[-1]

    @property
    def noun(self) -> "Part":
        return replace(self, tokens=[self.head])

    @property
    def bare(self) -> "Part":
        return replace(self, tokens=[t for n, t in enumerate(self.tokens) if n or not t.tags & _ANY])

    def __getattr__(self, fact: str) -> str:
        return self.head.facts.get(fact, "")

    def __format__(self, form: str) -> str:
        head = self.head
        inflected = (head.facts.get(form) or inflect(head.text, form, self.language)) if form else head.text
        return "".join(token.space + (inflected if token is head else token.text) for token in self.tokens).strip()


@dataclass(frozen=True)
class Opening:
    text: str  # as typed, with its sentence finished
    tags: frozenset[str]  # such as Has, Past, thing.Food and agent.Female
    parts: Mapping[str, Part]
    phrases: Mapping[str, str]  # what frames need to speak of it, such as `he`, `things` and `gives`

    @property
    def numbers(self) -> dict[str, Fraction]:
        return {name: self.parts[name].head.value or Fraction(1) for name in "abcn" if name in self.parts}  # "a dozen"


@lru_cache(maxsize=64)
def _prepared(text: str, language: str) -> tuple[list[Token], Matcher]:
    tokens = tokenise(text, language)
    return tokens, Matcher([{*token.tags, fold(token.text).rstrip(".")} for token in tokens], language)


def _matched(pattern: str, text: str, language: str) -> dict[str, Part] | None:
    tokens, matcher = _prepared(text, language)
    spans = matcher.match(pattern)
    return None if spans is None else {name: Part(tokens[at], language) for name, at in spans.items() if tokens[at]}


@cache
def _terms(condition: str) -> list[tuple[bool, list[str]]]:
    return [(term[0] == "!", term.lstrip("!").split("|")) for term in fold(condition, lower=False).split()]


def meets(condition: str, tags: Set[str]) -> bool:
    """Every term must hold. `a|b` is either, `!a|b` is neither, and `else` always holds."""
    return condition == "else" or all(tags.isdisjoint(either) == negated for negated, either in _terms(condition))


def _hints(tokens: Sequence[Token], parts: Mapping[str, Part], language: str) -> dict[str, Part]:
    """What an unfinished opening is likely to be about: the `scene` of what is done, and a thing that it names."""
    taken = [token for name in ("agent", "place") if name in parts for token in parts[name].noun.tokens]
    nouns = [t for t, after in pairwise([*tokens, Token("")]) if not after.tags & {"Goods", "Stuff"}]  # "cricket" bat
    # "With her mother" sets no scene. A seller's trade counts for more than the place.
    settings = [token for token in nouns if not token.tags & {"Person", "Creature"}]
    doer = parts.get("agent", Part()).head
    scenes = [t for t in ([*settings, doer] if "Seller" in doer.tags else [doer, *settings]) if "does" in t.facts]
    wares = [token for token in nouns if token.tags & _TOPICS and not token.tags & _NO_TOPICS and token not in taken]
    wares = [tokenise(token.facts["example"], language)[0] if "example" in token.facts else token for token in wares]
    wares.sort(key=lambda token: "Single" not in token.tags)  # the beads, and not the necklace
    stock = [token for token in tokens if "holds" in token.facts and "Place" not in token.tags]  # "grocery" shop
    hints = {"scene": scenes, "topic": wares, "stock": stock}
    return {name: Part(found[-1:], language) for name, found in hints.items() if found}


def _likenesses(tokens: Sequence[Token], parts: Mapping[str, Part]) -> set[str]:
    """Whether what comes later is in the same unit, and about the same thing, deed and person, as what came first."""
    units = {token.facts["unit"] for token in tokens if "Unit" in token.tags and "Time" not in token.tags}
    owner = {token.text for token in parts["agent"].tokens}
    thing, second, verb, again = (parts[name] for name in ("thing", "second", "verb", "again"))
    holds = {
        "Mixed": len(units) > 1 or (again.tokens and (again.base, again.stem) != (verb.base, verb.stem)),
        "Same": not second.tokens or format(second.noun, "one") == format(thing.noun, "one"),
        "doer.Agent": parts["doer"].head.text in owner,
        "receiver.Agent": parts["receiver"].head.text in owner,
    }
    return {tag for tag, true in holds.items() if true}


def _opening(text: str, situation: str, parts: dict[str, Part], language: str) -> Opening:
    tokens, _ = _prepared(text, language)
    tags = {*situation.split(), *(fold(token.text).rstrip(".") or "." for token in tokens)}
    tags |= {f"any.{tag}" for token in tokens for tag in token.tags}
    tags |= {f"last.{fold(token.text)}" for token in tokens[-2:]}
    parts = _hints(tokens, parts, language) | parts
    for name, part in parts.items():
        facts = {fact.title() for fact in _FACTS if fact in part.head.facts}
        words = {fold(token.text).rstrip(".") for token in part.tokens}
        tags |= {f"{name}.{tag}" for tag in {"Said", *part.head.tags, *facts, *words, *(part.tokens[0].tags & _ANY)}}
    tags |= _likenesses(tokens, defaultdict(Part, parts))
    for trait, conditions in (grammar(language)["traits"] | grammar("kinds")["traits"]).items():
        if any(meets(condition, tags) for condition in conditions.split(",")):
            tags.add(trait)
    phrases: dict[str, str] = {}
    for name, ways in grammar(language)["phrases"].items():
        template = next((way for condition, way in ways.items() if meets(condition, tags)), "")
        phrases[name] = _filled(template, parts, phrases)
    return Opening(text, frozenset(tags), parts, phrases)


def _filled(template: str, parts: Mapping[str, Part], phrases: Mapping[str, str]) -> str:
    return template.format_map(defaultdict(Part, {**parts, **phrases})).strip()


@cache
def _rows(section: str, language: str) -> list[list[str]]:
    return [row.split(" :: ") for row in grammar(language)[section].splitlines()]


@lru_cache(maxsize=64)
def _statement(text: str, language: str) -> Opening | None:
    """The first reading that a frame suits. An owner is no place, and a looser reading can't mend a wrong role."""
    for situation, written in _rows("statements", language):
        if (parts := _matched(f"({written}) Stop", text, language)) is not None:
            opening = _opening(text, situation, parts, language)
            if suited_frames(opening):
                return opening
            if opening.tags & {"Wrong", "Has"}:
                break
    return None


def _continued(text: str, language: str, draw: random.Random) -> str | None:
    """With the first ending whose pattern matches and whose parts are known."""
    tokens, _ = _prepared(text, language)
    for written, condition, template in _rows("endings", language):
        if (parts := _matched(written, text, language)) is None:
            continue
        opening = _opening(text, "", parts, language)
        if not meets(condition, opening.tags):
            continue
        if not (ending := _filled(template, opening.parts, opening.phrases)):
            continue
        while choice := regex.search(r"\[([^][]*)\]", ending):
            ending = ending.replace(choice[0], draw.choice(choice[1].split("|")))
        if tokens[-1].value and "Num" in tokens[-1].tags:  # the tutor has given the number
            ending = regex.sub(r"^\d+\.\.\d+ ", "", ending)
        ending = regex.sub(r"(\d+)\.\.(\d+)(?: by (\d+))?", lambda span: _drawn(span, draw), ending)
        ending = regex.sub(r"(\d+)\*(\d+)", lambda product: str(int(product[1]) * int(product[2])), ending)
        if _recounts(tokens, tokenise(ending, language)) or (text[-1] == "," and ending[0] in ".।"):
            return None
        ending = regex.sub(r"^[.।]", r"\g<0> ", ending)
        ending = ending.removeprefix(", ") if text.endswith(",") else ending
        ending = regex.sub(r"(?<=\. +)[a-z]", lambda first: first[0].upper(), f"{text[-1]} {ending}")[2:]
        return text + ("" if ending[:1] in ",.।" else " ") + " ".join(ending.split())
    return None


def _recounts(told: Sequence[Token], added: Sequence[Token]) -> bool:
    """Whether "has a pencil" is followed by "has 36 pencils"."""
    single = {
        t.facts.get("one") for n, t in enumerate(told) if any(word.tags & _ANY for word in told[max(n - 2, 0) : n])
    }
    return any("Num" in number.tags and noun.facts.get("one", "") in single for number, noun in pairwise(added))


def _drawn(span: regex.Match[str], draw: random.Random) -> str:
    least, most = int(span[1]), int(span[2])
    step = int(span[3] or (10 if least % 10 == 0 and most >= 100 else 1))
    return str(draw.randrange(least, max(least, most) + 1, step))


def suited_frames(opening: Opening) -> dict[str, str]:
    """The frames that can follow it, each with its condition."""
    conditions = {name: frame["after"] for name, frame in table("frames")["frames"].items() if "after" in frame}
    return {name: condition for name, condition in conditions.items() if meets(condition, opening.tags)}


def read(text: str, language: str, draw: random.Random) -> Opening | None:
    """None unless the patterns make out all of it, and a frame suits it. `draw` chooses among the ways to finish it."""
    if len(_prepared(text, language)[0]) > _LONGEST:
        return None
    stop = grammar(language)["stop"]
    for _ in range(_ENDINGS + 1):
        finished = text if "Stop" in _prepared(text, language)[0][-1].tags else text + stop
        if opening := _statement(finished, language):
            return opening
        if not (longer := _continued(text, language, draw)):
            return None
        text = longer
    return None


def supposition(text: str, language: str) -> tuple[str, str] | None:
    """For an opening such as "If a pen costs ₹5,": its clause, and what joins that to the question."""
    words = grammar(language)["supposing"]
    if not (found := regex.fullmatch(rf"(?i)((?:{words['if']}) .*?[^.।,])(,?(?: {words['then']})?)", text)):
        return None
    return found[1], found[2] if " " in found[2] else words["link"]


def misuses_people(text: str, language: str) -> bool:
    """Whether people are bought, sold, eaten or owned in it."""
    return _matched(grammar(language)["misuse"], text, language) is not None
