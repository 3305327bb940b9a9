"""Going on from an opening in any language, with sentences that need no agreement with its subject."""

import random
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, reduce
from itertools import permutations

import regex

from mwplab.equations.tree import render
from mwplab.stories.filling import draw_numbers
from mwplab.stories.frames import Frame, Quantity, expression
from mwplab.stories.openings.amounts import Amount, amounts, clauses, cues_in, marked
from mwplab.stories.openings.words import LANGUAGES, Thing, Words, data, meets, with_traits, words_of

_TRIES = 60
_NAME = regex.compile(r"[a-z]\w*")
_SIGNS = str.maketrans("*/-", "×÷−")


@dataclass(frozen=True)
class Continuation:
    text: str  # the whole problem
    equation: str
    steps: tuple[tuple[str, str], ...]  # what is found, and the working
    answer: str  # with its unit


@dataclass(frozen=True)
class _Row:
    condition: str
    values: Mapping[str, str]
    units: Mapping[str, str]
    lines: Sequence[str]

    @property
    def steps(self) -> dict[str, str]:
        """The numbers that are worked out, and not drawn."""
        return {name: values for name, values in self.values.items() if not regex.search(r"\.\.|[,{]", values)}


@cache
def _rows(section: str) -> list[_Row]:
    rows = []
    for row in regex.findall(r"(?m)^[^#\n].*", data("frames")[section]):
        condition, numbers, lines = row.split(" :: ")
        entries = regex.findall(r"(\w+) = ([^;]+?)(?: in (\S+))?(?:; |$)", numbers)
        values, units = {name: text for name, text, _ in entries}, {name: unit or "a" for name, _, unit in entries}
        rows.append(_Row(condition, values, units, lines.split()))
    return rows


@dataclass(frozen=True)
class _Writer:
    words: Words
    draw: random.Random
    high: int

    def things(self, text: str, given: Mapping[str, Amount]) -> dict[str, Thing]:
        """By the names that a row may give as a unit. Kilos and litres are of the one stuff that the text names."""
        things = {name: self.words.unit(name) for name in self.words.file["units"]}
        things["money"] = things[self.words.file["money"]]
        for name, amount in given.items():
            parts = {name: amount.thing, f"{name}.other": amount.other, f"{name}.per": amount.per}
            things |= {key: thing for key, thing in parts.items() if thing}
            things |= {"money": amount.thing} if "money" in amount.tags else {}
        named = {noun for noun, _ in self.words.nouns(text) if noun.tags & {"stuff", "food", "vegetable"}}
        if len(named) == 1 and "stuff" in (stuff := named.pop()).tags:
            unit = things["litre" if "liquid" in stuff.tags else "kilogram"]
            things |= {name: stuff for name, thing in things.items() if thing == unit and name.split(".")[0] in given}
        return things

    def numbers(self, row: _Row, given: Mapping[str, Amount]) -> dict[str, Fraction] | None:
        """Every value is positive and exact, and none that we choose is 1, which would need a singular."""
        fixed = {name: amount.value for name, amount in given.items()}
        first, style = fixed.get("a", 1), "decimal" if any(value % 1 for value in fixed.values()) else "whole"
        fixed["r"] = Fraction(10 ** (len(str(first)) - 2) if first >= 100 and first % 10 == 0 else 1)
        values = dict.fromkeys(fixed, "1..1") | dict(row.values)
        prices = self.words.file["prices"]
        frame = Frame(
            "sequel", (), {}, {n: Quantity(v.format_map(prices), "", style) for n, v in values.items()}, (), {}
        )
        drawn = len(row.steps) < len(row.values)
        for _ in range(_TRIES if drawn else 1):
            found = draw_numbers(frame, {}, self.draw, fixed=fixed, high=self.high)
            if found and (not drawn or all(1 < found[name] <= self.high for name in row.values)):
                return found
        return None

    def topics(self, text: str, scenes: Sequence[str], end: str) -> tuple[Thing, Thing, set[str]]:
        """What an unfinished opening is about: a thing that may be there, goods that one may have, and how we know."""
        words = self.words
        found = words.nouns(text, any("topic" in noun.tags for noun, _ in words.nouns(text)))  # or "a crate of mangoes"
        named = [noun for noun, stop in found if stop < len(text) or end != "place" or "cash" in noun.tags]
        named.sort(key=lambda noun: ("cash" in noun.tags, "plant" in noun.tags))
        scenes = [*scenes, *("else" for noun, _ in words.nouns(text) if "box" in noun.tags), end, "else"]
        usual = [noun for key in scenes for noun, _ in words.nouns(words.file["usual"].get(key, ""))]
        goods = next(noun for noun in [*named, *usual] if "topic" in noun.tags)
        crowds = [noun for noun in named if "crowd" in noun.tags and end == "whole"]
        thing = goods if goods in named else [*crowds, *usual][0]
        singly = dict(words.nouns(" , ".join(match[0] for match in words.find(words.file["single"], text))))
        return thing, goods, {tag for tag, nouns in (("named", named), ("single", singly)) if thing in nouns}

    def with_noun(self, text: str, clause: str, typed: Thing, wanted: Thing) -> tuple[str, Thing]:
        """For an opening that stops at its number, or at a classifier or unit, which the noun has to suit."""
        if typed.noun or "money" in typed.tags:
            wanted = typed
        elif "measure" in typed.tags:
            return text + replace(wanted, classifier="").counted("#").partition("#")[2], typed
        elif clause[-1] != "#" and typed.classifier != wanted.classifier:
            wanted = next((noun for noun in self.words.listed.values() if noun.classifier == typed.classifier), wanted)
        rest = replace(wanted, classifier=wanted.classifier if clause[-1] == "#" else "")
        return text + rest.counted("#").partition("#")[2], wanted

    def finished(self, text: str) -> str | None:
        """As whole sentences that state a number."""
        words, stated, bare = self.words, amounts(text, self.words), self.words.bare(text)
        last = "".join(clauses(bare, words)[-1:])
        counted = marked(last, words)
        last = counted[-1][1] if counted else last
        end = "whole" if text[-1] in words.file["stop"] else next(iter(words.cues("ends", last)), "open")
        if end == "whole" and text == bare and text[-1] not in words.file["stop"]:
            text += words.file["stop"][0]
        if end == "whole" and stated:
            return text
        text += words.file["supposing"]["then"] if end == "clause" and text == bare else ""
        counted = [] if end in ("and", "among") else counted  # a second number is to come
        if counted and end in ("else", "none", "dangling"):  # a second clause has only begun
            return None
        scenes = [*sorted(stated[-1].thing.tags if stated else ()), *words.cues("scenes", text)]
        thing, goods, tags = self.topics(bare, scenes, end)
        said = dict(stated[-1].said) if stated else {}
        tags |= {f"end.{end}", *said, *scenes, *words.cues("cues", last), *words.cues("rates", last)}
        content = thing
        if stated:
            tags.add("counted" if counted else "earlier")
            wanted, thing = goods if tags & {"agent", "owner"} else thing, stated[-1].thing
            text, thing = self.with_noun(text, last, thing, wanted) if end == "number" else (text, thing)
            goods = thing
        things = self.things(text, {}) | {"thing": thing, "goods": goods, "content": content}
        tags |= {f"{name}.{tag}" for name in ("thing", "goods") for tag in things[name].tags}
        rows = (row for row in _rows("endings") if meets(row.condition, tags) and row.lines[0] in words.file["lines"])
        if not (row := next(rows, None)) or not (numbers := self.numbers(row, {"a": stated[-1]} if stated else {})):
            return None
        about = things[row.units["x"]]
        about = replace(about, tags=about.tags | tags & {"he", "she", "they", "spoken", "if"})  # a verb may agree
        said["x"] = said["k"] = "" if counted else about.counted(str(numbers["x"]))
        past = end in ("clause", "phrase") or "past" in words.cues("cues", text)
        return words.joined(text, words.say(row.lines[0], about, said | {"k_n": str(numbers["x"])}, past))

    def suited(self, text: str, invented: bool) -> Iterator[list[tuple[_Row, dict[str, Amount]]]]:
        """The frames that use every amount; then those for one alone, if the other counts something else."""
        words, stated = self.words, amounts(text, self.words)
        if not 0 < len(stated) <= 3 or any("unfit" in amount.tags for amount in stated):
            return
        later = " ".join(clauses(text, words)[stated[-1].clause + 1 :])
        shared = {*words.cues("scenes", text), *(f"later.{cue}" for cue in cues_in(later, words))}
        shared |= {f"later.{tag}" for noun, _ in words.nouns(later) for tag in noun.tags}
        shared |= {f"any.{tag}" for noun, _ in words.nouns(text) for tag in noun.tags}
        shared |= {f"any.{cue}" for cue in words.cues("cues", text)}
        main = [amount for amount in stated if "incidental" not in amount.tags][-1:]
        apart = len(stated) == 2 and stated[0].thing != stated[1].thing and main and "tied" not in main[0].tags
        for chosen in [stated, main] if apart else [stated]:
            found = []
            for order in permutations(chosen) if len(chosen) == 2 else [chosen]:
                given = dict(zip("abc", order, strict=False))
                facts = {
                    ("one", "two", "three")[len(order) - 1]: True,
                    "invented": invented,
                    "ordered": list(order) == chosen,
                    "same": len({amount.thing for amount in order}) == 1,
                    "joint": len({amount.clause for amount in order}) == 1,
                    "inside": bool(order[0].other and order[0].other.noun == order[-1].thing.noun),
                    "matched": order[0].per == order[-1].thing,
                }
                tags = shared | {f"{name}.{tag}" for name, amount in given.items() for tag in amount.tags}
                traits = with_traits(tags | {fact for fact, holds in facts.items() if holds}, data("frames")["traits"])
                found += [(row, given) for row in _rows("frames") if meets(row.condition, traits)]
            yield found

    def problem(self, text: str, row: _Row, given: Mapping[str, Amount], supposing: bool) -> Continuation | None:
        if not (numbers := self.numbers(row, given)):
            return None
        words, things = self.words, self.things(text, given)
        units = {name: things[row.units.get(name, name)] for name in [*given, *row.values]}
        styles = {name: "clock" if "clock" in units[name].tags and numbers[name] % 1 else "decimal" for name in units}
        written = {name: Quantity("", "", styles[name]).written(numbers[name]) for name in units}
        fields = {name: units[name].counted(written[name]) if numbers[name] != 1 else "1" for name in units}
        fields |= {f"{name}_n": written[name] for name in units}
        fields["a_one"] = units["a"].counted("")
        fields |= {key: said for amount in given.values() for key, said in amount.said.items()}
        steps, nested = [], {name: name for name in written}
        for name, formula in row.steps.items():
            working = _NAME.sub(lambda used: written[used[0]], formula).translate(_SIGNS)
            steps.append((words.file["labels"][name], words.say(f"{working} = {{{name}}}", units[name], fields)))
            nested[name] = f"({_NAME.sub(lambda used: nested[used[0]], formula)})"
        fields["many"] = words.say(units[name].counted(words.file["many"]), units[name], {})
        past, lines = "past" in words.cues("cues", text), []
        for key in row.lines:
            counted = regex.search(r"\{([kmpt])\}", words.file["lines"][key])  # which a statement's verb agrees with
            about = units[name] if key[-1] == "?" else units[counted[1] if counted else "a"]
            lines.append(words.say(key, about, fields, past))
        text = words.supposed(text, lines) if supposing else reduce(words.joined, lines, text)
        answer = words.say(f"{{{name}}}", units[name], fields)
        equation = _NAME.sub(lambda used: written[used[0]], render(expression(nested[name])))
        return Continuation(text, f"x = {equation}", tuple(steps), answer)


def _in_digits_of(opening: str, problem: Continuation) -> Continuation:
    digit = regex.search(r"\d", opening)
    zero = ord(digit[0]) - unicodedata.digit(digit[0]) if digit else ord("0")
    digits = {ord("0") + n: zero + n for n in range(10)}
    steps = tuple((found, working.translate(digits)) for found, working in problem.steps)
    text = opening + problem.text[len(opening) :].translate(digits)
    return Continuation(text, problem.equation, steps, problem.answer.translate(digits))


def sequels(text: str, language: str, seed: int = 0, high: int = 10**9) -> Iterator[Continuation]:
    """Problems that begin with the text, each from another frame. No number that we add is over `high`."""
    if language not in LANGUAGES or not any(map(str.isalpha, text)):
        return
    writer = _Writer(words_of(language), random.Random(f"{seed} {text}"), high)
    whole = writer.finished(text)
    supposing = "if" in writer.words.cues("cues", text)
    for suited in writer.suited(whole, not amounts(text, writer.words)) if whole else []:
        writer.draw.shuffle(suited)
        suited.sort(key=lambda found: (found[0].condition.startswith("!rather"), supposing * len(found[0].lines)))
        written = (writer.problem(whole or "", row, given, supposing) for row, given in suited)
        if problems := [problem for problem in written if problem and problem.text.startswith(text)]:
            yield from {problem.text: _in_digits_of(text, problem) for problem in problems}.values()
            return
