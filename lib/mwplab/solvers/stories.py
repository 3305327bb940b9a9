"""Synthetic training problems from a small model-written grammar.

In the corpora nearly every number is needed and the body alone gives away the operation. Here one body takes
several questions and often holds a spare number, so a model has to read the question.
"""

import random
import re
from functools import cache
from pathlib import Path

from mwplab.corpora.problem import Problem
from mwplab.equations.parse import parse
from mwplab.equations.tree import evaluate, walk
from mwplab.languages.language import read_table
from mwplab.solvers.story_grammar import GRAMMAR

STORIES = "stories"
_SLOTS = {"who": "name", "thing": "thing", "when": "when"}
_Plot = tuple[list[str], str, str]  # statements, question, expression


class _Teller:
    """One story's cast, and the sentences that can be said of it."""

    def __init__(self, language: str, draw: random.Random) -> None:
        self.language, self.grammar, self.draw = language, GRAMMAR[language], draw
        self.cast = {slot: draw.sample(self.grammar[key].split("|"), 4) for slot, key in _SLOTS.items()}
        box, boxes = self.pick("box").split("/")
        self.words = {"who": self.cast["who"][0], "who2": self.cast["who"][1], "thing": self.cast["thing"][0]}
        self.words |= {"thing2": self.words["thing"], "when": "", "when2": "", "all": "", "box": box, "boxes": boxes}
        self.words |= self.verb(draw.choice(("gain", "loss")))
        self.numbers = draw.sample(range(2, draw.choice((20, 60, 400))), 5)

    def pick(self, key: str) -> str:
        return self.draw.choice(self.grammar[key].split("|"))

    def verb(self, kind: str) -> dict[str, str]:
        return dict(zip(("did", "do"), self.pick(kind).split("/"), strict=True))

    def say(self, key: str, **words: object) -> str:
        return self.fill(self.pick(key), **words)

    def fill(self, text: str, **words: object) -> str:
        return " ".join(text.format_map(self.words | words).split()).replace(" ?", "?").replace(" .", ".")

    def spare(self, owners: bool = True) -> list[str]:
        """Half the time, a statement about another thing or person."""
        slot = self.draw.choice(("thing", "who")) if owners else "thing"
        said = self.say(self.draw.choice(("has", "had", "then")), n=self.numbers[4], **{slot: self.cast[slot][3]})
        return [said] * (self.draw.random() < 0.5)


def _listed(t: _Teller) -> _Plot:
    """Like facts that differ in one respect. The question adds or compares two of them."""
    slot, count = t.draw.choice(list(_SLOTS)), t.draw.choice((2, 3, 3, 4))
    values, n = t.cast[slot], t.numbers
    facts = [t.say("did", n=n[i], **{slot: values[i]}) for i in range(count)]
    if slot != "who" and t.draw.random() < 0.6:
        facts[:2] = [t.say("did two", n=n[0], n2=n[1], **{slot: values[0], f"{slot}2": values[1]})]
    a, b = t.draw.sample(range(count), 2)
    facts += t.spare(slot != "who") if count == 2 and slot != "thing" else []
    if t.draw.random() < 0.4:
        if slot != "who" and t.draw.random() < 0.6:
            question = t.say("ask did" if slot == "when" else "ask items", all=t.pick("all"))
            return facts, question, " + ".join(map(str, n[:count]))
        both = f"{values[a]} {t.pick('and')} {values[b]}"
        return facts, t.say("ask did", all=t.pick("all"), **{slot: both}), f"{n[a]} + {n[b]}"
    way = t.pick("more" if n[a] > n[b] else "less")
    key = "ask difference" if slot == "thing" and t.draw.random() < 0.3 else f"ask {slot}"
    question = t.say(key, way=way, **{slot: values[a], f"{slot}2": values[b]})
    return facts, question, f"{max(n[a], n[b])} - {min(n[a], n[b])}"


def _changed(t: _Teller) -> _Plot:
    """A stock grows or shrinks. Its start, the change or its end is unknown."""
    gains, change = t.draw.random() < 0.5, t.numbers[1]
    start = t.numbers[0] + change * (not gains)
    end, sign, undo = (start + change, "+", "-") if gains else (start - change, "-", "+")
    t.words |= t.verb("gain" if gains else "loss")
    people = {"who": t.words["who2"], "who2": t.words["who"]} if gains else {}
    event = t.say("gave", n=change, **people) if t.draw.random() < 0.3 else t.say("then", n=change)
    had, now, unknown = t.say("had", n=start), t.say("now", n=end), t.draw.choice(("end", "end", "start", "change"))
    if unknown == "end":
        question = t.say("ask now" if gains or t.draw.random() < 0.4 else "ask left")
        return [had, *t.spare(), event], question, f"{start} {sign} {change}"
    if unknown == "start":
        return [t.say("had some"), event, *t.spare(), now], t.say("ask start"), f"{end} {undo} {change}"
    return [had, *t.spare(), t.say("then some"), now], t.say("ask did"), f"{max(start, end)} - {min(start, end)}"


def _changed_twice(t: _Teller) -> _Plot:
    """A gain and a loss. The question needs both and the start, or only the two."""
    gain, loss = t.numbers[1:3]
    start, up, down = t.numbers[0] + loss, t.verb("gain"), t.verb("loss")
    facts = [t.say("had", n=start), *t.draw.sample([t.say("then", n=gain, **up), t.say("then", n=loss, **down)], 2)]
    if t.draw.random() < 0.25:
        facts = [t.say("had", n=start + gain), t.say("then", n=gain, **down), t.say("then", n=loss, **t.verb("loss"))]
        return facts, t.say("ask left"), f"{start + gain} - {gain} - {loss}"
    if t.draw.random() < 0.2:
        facts = [t.say("had some"), *facts[1:], t.say("now", n=start + gain - loss)]
        return facts, t.say("ask start"), f"{start + gain - loss} + {loss} - {gain}"
    if t.draw.random() < 0.5:
        return facts, t.say(t.draw.choice(("ask now", "ask left"))), f"{start} + {gain} - {loss}"
    larger, smaller = (up, down) if gain > loss else (down, up)
    question = t.say("ask verb", way=t.pick("more"), do=larger["do"], do2=smaller["do"])
    return facts, question, f"{max(gain, loss)} - {min(gain, loss)}"


def _compared(t: _Teller) -> _Plot:
    """One person's stock is known, and how far it is from another's. Either may be the sentence's subject."""
    gap, way, known_first = t.numbers[1], t.draw.choice(("more", "less")), t.draw.random() < 0.5
    sign = "-" if known_first == (way == "more") else "+"
    known = t.numbers[0] + gap * (sign == "-")
    swapped = {"who": t.words["who2"], "who2": t.words["who"]}
    comparison = t.say("compared", n=gap, way=t.pick(way), **({} if known_first else swapped))
    if t.draw.random() < 0.25:
        gap, sign = t.draw.randint(2, 9), "/" if known_first else "*"
        known *= gap if known_first else 1
        comparison = t.say("times", n=gap, **({} if known_first else swapped))
    facts = [t.say("has", n=known), comparison, *t.spare()]
    t.draw.shuffle(facts)
    if t.draw.random() < 0.2:
        return facts, t.say("ask together", all=t.pick("all")), f"{known} + {known} {sign} {gap}"
    return facts, t.say("ask has", **swapped), f"{known} {sign} {gap}"


def _grouped(t: _Teller) -> _Plot:
    """Equal groups. Their number, their size or the total is unknown."""
    boxes, rate = t.draw.sample(range(2, 25), 2)
    total, stock = str(boxes * rate), [t.say("has", n=boxes * rate)]
    if t.draw.random() < 0.2:
        before = boxes * rate + t.numbers[0]
        total, stock = (
            f"({before} - {t.numbers[0]})",
            [t.say("had", n=before), t.say("then", n=t.numbers[0], **t.verb("loss"))],
        )
    count, size = t.say("boxes", n=boxes), t.say("rate", n=rate)
    facts, question, expression = t.draw.choice(
        [
            ([count, size], t.say("ask product", all=t.pick("all")), f"{boxes} * {rate}"),
            ([" ".join(stock), size], t.say("ask boxes"), f"{total} / {rate}"),
            ([" ".join(stock), count], t.say("ask rate"), f"{total} / {boxes}"),
        ]
    )
    facts += t.spare(owners=False)
    t.draw.shuffle(facts)
    return facts, question, expression


def _parted(t: _Teller) -> _Plot:
    """A whole, and all its parts but one."""
    parts = t.numbers[1 : t.draw.choice((2, 3, 3))]
    whole = t.numbers[0] + sum(parts)
    facts = [t.say("has", n=part, who=who) for part, who in zip(parts, t.cast["who"][1:], strict=False)]
    return [t.say("whole", n=whole), *facts], t.say("ask rest"), " - ".join(map(str, [whole, *parts]))


def _priced(t: _Teller) -> _Plot:
    count, price = t.numbers[:2]
    facts = [t.say("did", n=count, **t.verb("gain")), t.say("price", n=price), *t.spare(owners=False)]
    return facts, t.say("ask cost", all=t.pick("all")), f"{count} * {price}"


@cache
def _frames() -> dict[str, list[list[str]]]:
    return read_table(Path(__file__).with_name("story_frames.yaml"))


def _framed(t: _Teller) -> _Plot:
    """A whole problem from story_frames.yaml, with numbers that keep every step whole and over 1."""
    expression, text = t.draw.choice(_frames()[t.language])
    text = re.sub(r"\[(.+?)\]", lambda choices: t.draw.choice(choices[1].split("|")), text)
    while True:
        (a, b), (c, d) = t.draw.sample(range(2, 13), 2), t.draw.sample(range(13, 100), 2)
        numbers = {"a": a, "b": b, "c": c, "d": d, "n": 10 * t.draw.randint(10, 90), "p": 5 * t.draw.randint(1, 12)}
        worked = expression.format_map(numbers)
        if all(value > 1 and value.denominator == 1 for value in map(evaluate, walk(parse(worked)[0][1]))):
            return [], t.fill(text, all=t.pick("all"), **numbers), worked


_PLOTS = [_listed, _framed] * 5 + [_changed] * 4 + [_changed_twice, _compared, _grouped] * 3 + [_parted, _priced]


def make_stories(language: str, count: int, seed: int) -> list[Problem]:
    """Empty for a language that has no grammar."""
    draw, problems = random.Random(f"{language} {seed}"), []
    for number in range(count if language in GRAMMAR else 0):
        facts, question, expression = draw.choice(_PLOTS)(_Teller(language, draw))
        problems.append(Problem(str(number), " ".join([*facts, question]), language, STORIES, f"x = {expression}"))
    return problems
