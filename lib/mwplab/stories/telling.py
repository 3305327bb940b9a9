"""A story in one language: its sentences, its worked solution and its answer."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from hashlib import blake2b
from itertools import pairwise

from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError
from mwplab.stories import lexicon
from mwplab.stories.frames import frames, names_in
from mwplab.stories.lexicon import Word, agreeing
from mwplab.stories.setting import setting
from mwplab.stories.story import Story
from mwplab.stories.tables import rewritten, table
from mwplab.stories.working import clock_stops, in_fractions

_CHOICE = re.compile(r"\[([^][]*)\]")
_SIGNS = {r"(?<=\d) \* (?=\(?[xy])": "", " / ": " ÷ ", r" \* ": " × ", " - ": " − "}


@dataclass(frozen=True)
class Told:
    sentences: tuple[str, ...]  # the question comes last
    steps: tuple[
        tuple[str, str], ...
    ]  # what is found, in words (none for a line on the way), and the working with its unit
    answer: str  # as a pupil writes it, with the unit
    space: str = " "  # between sentences

    @property
    def text(self) -> str:
        return self.space.join(self.sentences)


@dataclass(frozen=True)
class _Field:
    """What `{name:form}` stands for in a sentence: a word, or a number with its unit."""

    language: str
    forms: Mapping[str, str]  # none for a bare number
    gender: str = "m"
    number: str = ""
    single: bool = False

    def __format__(self, form: str) -> str:
        if form == "n" or not self.forms:
            return self.number
        if "/" in form or ";" in form:
            return agreeing(form.split(";")[0 if self.single else -1], self.gender, self.language)
        plural = self.number and not self.single and f"{form}s" in self.forms
        word = self.forms[f"{form}s" if plural else form]
        if not self.number:
            return agreeing(word, self.gender, self.language)
        if "#" not in word:
            word = table(self.language)["grammar"].get("counted", "# {}").format(word, **self.forms)
        return word.replace("#", self.number)


@cache
def wordings(frame: str, language: str) -> dict[str, str]:
    """A frame's lines by key: `a` is a statement, `a!` one needed for its words, `a?` a question, `a=` a step."""
    if frame not in table(language).get("frames", {}):
        raise InputError(f"the story `{frame}` has no lines in {get_language(language).name}")
    text = rewritten(table(language)["frames"][frame], table(language)["grammar"].get("expand", {}))
    return dict(line.split(maxsplit=1) for line in text.splitlines())


@cache
def quantities_in(frame: str, key: str) -> tuple[str, ...]:
    """Those that a sentence states. They are the same in every language, so English speaks for all."""
    return tuple(
        name for name in frames()[frame].quantities if re.search(rf"\{{{name}[:}}]", wordings(frame, "en")[key])
    )


class Voice:
    """Fills templates with words, making the same choices of wording each time."""

    def __init__(self, language: str, words: Mapping[str, Word], wording: int) -> None:
        self.language, self.grammar, self.wording = language, table(language)["grammar"], wording
        self.fields = {slot: self.field(word) for slot, word in words.items()}

    def field(self, word: Word, number: str = "", single: bool = False) -> _Field:
        """A word may have choices too, as in `[₹#|# rupees]`, where # stands for the number."""
        forms = word.forms(self.language)
        chosen = {name: self.choose(form) for name, form in forms.named().items()}
        return _Field(self.language, chosen, forms.gender, number, single)

    def choose(self, text: str) -> str:
        """Choices that begin alike go the same way throughout a story: `[started|began]` and `[start|begin]`."""
        while choice := _CHOICE.search(text):
            options = choice[1].split("|")
            digest = blake2b(f"{self.wording} {choice[1][:4]}".encode(), digest_size=4).digest()
            text = text.replace(choice[0], options[int.from_bytes(digest, "big") % len(options)])
        return text

    def say(self, template: str, **numbers: str) -> str:
        return self.mended(self.choose(template).format_map(self.fields | numbers))

    def mended(self, text: str) -> str:
        return rewritten(" ".join(text.split()), self.grammar.get("mend", {}))


class _Teller(Voice):
    def __init__(self, story: Story, language: str) -> None:
        self.story, self.lines = story, wordings(story.frame.name, language)  # which names a language that has none
        self.money = setting(story.languages or (language,)).money
        super().__init__(language, {"money": self.money, **story.words}, story.wording)
        for slot, word in story.words.items():
            if word.kind == "verb":  # it agrees with the noun that it came with
                noun = story.words[story.frame.slots[slot].split(".")[0]]
                self.fields[slot] = replace(self.fields[slot], gender=noun.forms(language).gender)
        for name, value in story.numbers.items():
            unit, quantity, number = story.unit(name), story.frame.quantities[name], story.written(name)
            unit = self.money if quantity.unit == "rupee" else unit
            single = value == 1 or (value < 1 and quantity.style == "fraction")
            self.fields[name] = self.field(unit, number, single) if unit else _Field(language, {}, number=number)

    def amount(self, name: str) -> str:
        """The template for a result, which a language may write otherwise than within a sentence."""
        return f"{{{name}:answer}}" if "answer" in self.fields[name].forms else f"{{{name}}}"

    def steps(self, name: str, formula: str) -> list[tuple[str, str]]:
        """A line may give its own working after ` :: `, for what a sum shows badly, such as a ratio."""
        label, _, working = self.lines[f"{name}="].partition(" :: ")
        label, used = capitalised(self.say(label)), [name, *names_in(formula)]
        times = [other for other in used if self.story.frame.quantities[other].style == "clock"]
        if len(times) == 2 and not working:
            *earlier, last = self.counting(name, *times)
            return [*(("", line) for line in earlier), (label, last)]
        return [(label, self.say(working or self.worked(name, formula)))]

    def worked(self, name: str, formula: str) -> str:
        story, written = self.story, rewritten(self.story.substituted(formula), _SIGNS)
        if operation := re.fullmatch(r"(\w+) (\S+) (\w+)", formula):
            first, sign, second = operation.groups()
            left, right = (story.numbers.get(operand) or Fraction(operand) for operand in (first, second))
            if sign in ("//", "%"):
                return str(self.grammar["remainder"].format(left, right, *divmod(left, right), self.amount(name)))
            if sign == "~":
                return f"{story.written(first)} ≈ {self.amount(name)}"
            if any(story.frame.quantities[used].style == "fraction" for used in [name, *names_in(formula)]):
                written = in_fractions(left, sign, right, written, story.written(name))
        return f"{written} = {self.amount(name)}"

    def counting(self, found: str, first: str, second: str) -> list[str]:
        """From the known time to the one that is found. For the minutes between two times, from the earlier one."""
        end, start = (int(self.story.numbers[name] * 60) for name in (first, second))
        stops = clock_stops(start, end) if found == first else clock_stops(*sorted([start, end]))
        hops, whole = [abs(b - a) for a, b in pairwise(stops)], abs(end - start)
        shown = [self.story.frame.quantities[first].written(Fraction(stop, 60)) for stop in stops]
        sign = "+" if stops[0] < stops[1] else "−"
        lines = [f"{a} {sign} {self.duration(hop)} = {b}" for (a, b), hop in zip(pairwise(shown), hops, strict=True)]
        if found == first:
            return [f"{self.measure(whole, 'minute')} = {self.duration(whole)}"] * (whole >= 60) + lines
        total = " + ".join(map(str, hops)) if hops[1:] else f"{shown[1]} − {shown[0]}"
        return [*lines, self.say(f"{total} = {self.amount(found)}")]

    def duration(self, minutes: int) -> str:
        parts = zip(divmod(minutes, 60), ("hour", "minute"), strict=True)
        return str(self.grammar.get("space", " ")).join(self.measure(number, unit) for number, unit in parts if number)

    def measure(self, number: int, unit: str) -> str:
        return self.mended(format(self.field(lexicon.words()[unit], str(number), number == 1)))

    def unknowns(self) -> tuple[str, str]:
        """The first step of algebra: what x and y stand for, and the equations."""
        question = self.story.question
        meanings = ", ".join(f"{name} = {self.label(name)}" for name in question.asked)
        equations = self.story.substituted(question.equations, keep="xy")
        return self.mended(self.grammar["let"].format(meanings)), rewritten(equations, _SIGNS)

    def label(self, name: str) -> str:
        return self.say(self.lines[f"{name}="].partition(" :: ")[0])

    def labelled(self, name: str) -> str:
        """One of several answers. A measure keeps its unit; the label already says what is counted."""
        unit = self.story.unit(name)
        amount = self.say(self.amount(name)) if unit and unit.kind == "unit" else self.story.written(name)
        return f"{self.label(name)}: {amount}"


def capitalised(text: str) -> str:
    return re.sub(r"(^|[.?] )[a-zà-ÿ](?=[a-zà-ÿ ])(?! =)", lambda start: start[0].upper(), text)


def _told(story: Story, language: str) -> Told:
    teller, question = _Teller(story, language), story.question
    steps = [teller.unknowns()] if question.equations else []
    steps += [line for name, formula in question.steps for line in teller.steps(name, formula)]
    several = len(question.asked) > 1
    amounts = [teller.labelled(name) if several else teller.say(teller.amount(name)) for name in question.asked]
    sentences = tuple(capitalised(teller.say(teller.lines[key])) for key in question.sentences)
    answer = capitalised(teller.mended("; ".join(amounts)))
    return Told(sentences, tuple(steps), answer, teller.grammar.get("space", " "))


def tell(story: Story, language: str) -> Told:
    code = get_language(language).code
    try:
        return _told(story, code)
    except InputError:
        raise
    except (KeyError, ValueError) as error:  # a line that someone has corrected by hand
        raise InputError(
            f"{code}.yaml can't tell `{story.question.id}`: a key, slot or form is missing or mistyped ({error})"
        ) from error
