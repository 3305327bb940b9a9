"""Reading an opening: who, how many, of what, where, and what happened. An unfinished one is finished first."""

import random
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

import regex

from mwplab.stories.openings.patterns import Matcher
from mwplab.stories.openings.vocabulary import Token, fold, grammar, inflect, tokenise

_ENDINGS = 3  # an opening may need its sentence finished, and then one that states a number
_LONGEST = 60  # tokens
_FACTS = ("count", "price", "bulk", "holds", "owns", "does", "objects")
_ANY = {"Any", "One"}  # "a box", and not "the box"


@dataclass(frozen=True)
class Part:
    """Some tokens in a template: `{thing}` as typed, `{thing:one}` inflected, and `{thing.price}` for a fact."""

    tokens: Sequence[Token] = ()
    language: str = "en"

    @property
    def head(self) -> Token:
        """`packets` in "packets of biscuits"."""
        keys = [token.text for token in self.tokens]
        before = self.tokens[: keys.index("of") if "of" in keys[1:] else None]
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
        return {name: self.parts[name].head.value or Fraction(1) for name in "ab" if name in self.parts}  # "a dozen"


@lru_cache(maxsize=64)
def _prepared(text: str, language: str) -> tuple[list[Token], Matcher]:
    tokens = tokenise(text, language)
    return tokens, Matcher([{*token.tags, fold(token.text).rstrip(".")} for token in tokens], language)


def _matched(pattern: str, text: str, language: str) -> dict[str, Part] | None:
    tokens, matcher = _prepared(text, language)
    spans = matcher.match(pattern)
    return None if spans is None else {name: Part(tokens[at], language) for name, at in spans.items() if tokens[at]}


def meets(condition: str, tags: Collection[str]) -> bool:
    """Every term must hold. `a|b` is either, `!a` is not, and `else` always holds."""
    terms = fold(condition, lower=False)
    return condition == "else" or all(
        any(tag in tags for tag in term.lstrip("!").split("|")) != term.startswith("!") for term in terms.split()
    )


def _opening(text: str, situation: str, parts: dict[str, Part], language: str) -> Opening:
    tokens, _ = _prepared(text, language)
    tags = {*situation.split(), *(fold(token.text).rstrip(".") or "." for token in tokens)}
    # What is done is told by who does it, or else by the last word that sets a scene.
    scenes = [token for token in [*tokens, parts.get("agent", Part()).head] if "does" in token.facts]
    parts = parts | ({"scene": Part(scenes[-1:], language)} if scenes else {})
    for name, part in parts.items():
        facts = {fact.title() for fact in _FACTS if fact in part.head.facts}
        words = {fold(token.text).rstrip(".") for token in part.tokens}
        tags |= {f"{name}.{tag}" for tag in {"Said", *part.head.tags, *facts, *words, *(part.tokens[0].tags & _ANY)}}
    if len({token.facts["unit"] for token in tokens if "Unit" in token.tags and "Time" not in token.tags}) > 1:
        tags.add("Mixed")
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


def _rows(section: str, language: str) -> list[list[str]]:
    return [row.split(" :: ") for row in grammar(language)[section].splitlines()]


@lru_cache(maxsize=64)
def _statement(text: str, language: str) -> Opening | None:
    for situation, written in _rows("statements", language):
        if (parts := _matched(f"({written}) Stop", text, language)) is not None:
            return _opening(text, situation, parts, language)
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
        ending = ending.removeprefix(", ") if text.endswith(",") else ending
        ending = regex.sub(r"(?<=\. )[a-z]", lambda first: first[0].upper(), f"{text[-1]} {ending}")[2:]
        return text + ("" if ending[:1] in ",.।" else " ") + " ".join(ending.split())
    return None


def _drawn(span: regex.Match[str], draw: random.Random) -> str:
    least, most = int(span[1]), int(span[2])
    step = int(span[3] or (10 if least % 10 == 0 and most >= 100 else 1))
    return str(draw.randrange(least, max(least, most) + 1, step))


def read(text: str, language: str, draw: random.Random) -> Opening | None:
    """None if the patterns can't make out all of it. `draw` chooses among the ways to finish it."""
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


def misuses_people(text: str, language: str) -> bool:
    """Whether people are bought, sold, eaten or owned in it."""
    return _matched(grammar(language)["misuse"], text, language) is not None
