"""A story in one language: its sentences, its worked solution and its answer."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from hashlib import blake2b

from mwplab.languages.language import get_language
from mwplab.runtime.errors import InputError
from mwplab.stories.frames import frames
from mwplab.stories.lexicon import Forms, Word
from mwplab.stories.story import Story
from mwplab.stories.tables import languages, table

_CHOICE = re.compile(r"\[([^][]*)\]")
_FORMS = {"": "one", "s": "many", "o": "oblique", "os": "obliques", "did": "many"}
_SIGNS = {r"(?<=\d) \* (?=\(?[xy])": "", " / ": " ÷ ", r" \* ": " × ", " - ": " − "}


@dataclass(frozen=True)
class Told:
    sentences: tuple[str, ...]  # the question comes last
    steps: tuple[tuple[str, str], ...]  # what is found, in words, and the working with its unit
    answer: str  # as a pupil writes it, with the unit

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


@dataclass(frozen=True)
class _Field:
    """What `{name:form}` stands for in a sentence: a word, or a number with its unit."""

    forms: Forms | None
    number: str = ""
    single: bool = False

    def __format__(self, form: str) -> str:
        if form == "n" or self.forms is None:
            return self.number
        if "/" in form:
            return form.split("/")[self.forms.gender == "f"]
        if self.number and not self.single:
            form += "s"
        word = getattr(self.forms, _FORMS[form])
        if not self.number:
            return format(self, word) if "/" in word else word
        return word.replace("#", self.number) if "#" in word else f"{self.number} {word}"


@cache
def wordings(frame: str, language: str) -> dict[str, str]:
    """A frame's lines by key: `a` is a statement, `a!` one needed for its words, `a?` a question, `a=` a step."""
    if frame not in table(language).get("frames", {}):
        raise InputError(f"there are no such stories in {get_language(language).name}; use {' or '.join(languages())}")
    text = rewritten(table(language)["frames"][frame], table(language)["grammar"]["expand"])
    return dict(line.split(maxsplit=1) for line in text.splitlines())


@cache
def quantities_in(frame: str, key: str) -> tuple[str, ...]:
    """Those that a sentence states. They are the same in every language, so English speaks for all."""
    return tuple(
        name for name in frames()[frame].quantities if re.search(rf"\{{{name}[:}}]", wordings(frame, "en")[key])
    )


def rewritten(text: str, rules: Mapping[str, str]) -> str:
    for pattern, replacement in rules.items():
        text = re.sub(pattern, replacement, text)
    return text


class Voice:
    """Fills templates with words, making the same choices of wording each time."""

    def __init__(self, language: str, words: Mapping[str, Word], wording: int) -> None:
        self.language, self.grammar, self.wording = language, table(language)["grammar"], wording
        self.fields = {slot: _Field(self.forms(word)) for slot, word in words.items()}

    def forms(self, word: Word) -> Forms:
        """A word may have choices too, as in `[₹#|# rupees]`, where # stands for the number."""
        return Forms(*map(self.choose, vars(word.forms(self.language)).values()))

    def choose(self, text: str) -> str:
        """Choices that begin alike go the same way throughout a story: `[started|began]` and `[start|begin]`."""
        while choice := _CHOICE.search(text):
            options = choice[1].split("|")
            digest = blake2b(f"{self.wording} {choice[1][:4]}".encode(), digest_size=4).digest()
            text = text.replace(choice[0], options[int.from_bytes(digest, "big") % len(options)])
        return text

    def say(self, template: str, **numbers: str) -> str:
        text = self.choose(template).format_map(self.fields | numbers)
        return rewritten(" ".join(text.split()), self.grammar["mend"])


class _Teller(Voice):
    def __init__(self, story: Story, language: str) -> None:
        self.story, self.lines = story, wordings(story.frame.name, language)  # which names a language that has none
        super().__init__(language, story.words, story.wording)
        for slot, word in story.words.items():
            if word.kind == "verb":  # it agrees with the noun that it came with
                noun = story.words[story.frame.slots[slot].split(".")[0]]
                self.fields[slot] = _Field(replace(self.forms(word), gender=noun.forms(language).gender))
        for name, value in story.numbers.items():
            unit, style = story.unit(name), story.frame.quantities[name].style
            single = value == 1 or (value < 1 and style == "fraction")
            self.fields[name] = _Field(self.forms(unit) if unit else None, story.written(name), single)

    def step(self, name: str, formula: str) -> tuple[str, str]:
        """A line may give its own working after ` :: `, for what a sum shows badly, such as a clock time."""
        label, _, working = self.lines[f"{name}="].partition(" :: ")
        if not working and (division := re.fullmatch(r"(\w+) (//|%) (\w+)", formula)):
            left, right = (int(self.story.substituted(division[n])) for n in (1, 3))
            working = self.grammar["remainder"].format(left, right, *divmod(left, right), f"{{{name}}}")
        if not working:
            working = f"{rewritten(self.story.substituted(formula), _SIGNS)} = {{{name}}}"
        return capitalised(self.say(label)), self.say(re.sub(r" ~ \w+ =", " ≈", working))

    def unknowns(self) -> tuple[str, str]:
        """The first step of algebra: what x and y stand for, and the equations."""
        question = self.story.question
        meanings = ", ".join(f"{name} = {self.label(name)}" for name in question.asked)
        equations = self.story.substituted(question.equations, keep="xy")
        return self.grammar["let"].format(meanings), rewritten(equations, _SIGNS)

    def label(self, name: str) -> str:
        return self.say(self.lines[f"{name}="].partition(" :: ")[0])

    def labelled(self, name: str) -> str:
        """One of several answers. A measure keeps its unit; the label already says what is counted."""
        unit = self.story.unit(name)
        amount = self.say(f"{{{name}}}") if unit and unit.kind == "unit" else self.story.written(name)
        return f"{self.label(name)}: {amount}"


def capitalised(text: str) -> str:
    return re.sub(r"(^|[.?] )[a-z](?=[a-z ])(?! =)", lambda start: start[0].upper(), text)


def tell(story: Story, language: str) -> Told:
    teller, question = _Teller(story, get_language(language).code), story.question
    steps = [teller.unknowns()] if question.equations else []
    steps += [teller.step(name, formula) for name, formula in question.steps]
    amounts = [teller.labelled(name) if question.asked[1:] else teller.say(f"{{{name}}}") for name in question.asked]
    sentences = tuple(capitalised(teller.say(teller.lines[key])) for key in question.sentences)
    return Told(sentences, tuple(steps), capitalised("; ".join(amounts)))
