"""Whether a draft has a precedent among sound problems.

The detectors pass much that no tutor would hand out, such as "Joan picked 43 apples from her bag and her mother gave
her 14 more". So a draft must also be told as a sound problem is, but for its names, numbers and nouns of one kind.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, product

from mwplab.checks.cues import cues_of
from mwplab.checks.lexicon import Lexicon, lemma, looks_like_name
from mwplab.checks.story import QUESTION_MARKS, Clause, Story, TaggedWord
from mwplab.corpora.problem import Problem
from mwplab.equations.parse import expression_of
from mwplab.equations.tree import numbers, operators
from mwplab.languages.language import get_language
from mwplab.text.quantities import implied_constants

_NAME, _THING, _NUMBER, _STOP = "<name>", "<thing>", "<number>", "<stop>"
_SLOTS = (_NAME, _THING, _NUMBER, _STOP)
_FREE, _FREE_USES = 0.3, 3  # a word may come new in a question if it does so in this share of its uses, and this often


def _slots(story: Story, lexicon: Lexicon) -> dict[TaggedWord, str]:
    """Each word, or the kind of word that it stands for."""
    slots = {word: word.key if word.is_word else _STOP for word in story.words if word.is_word or _ends(story, word)}
    things: list[TaggedWord] = []
    for clause in story.clauses:
        things += lexicon.things_in(story, clause)
    # A tutor's names and things are often new to the corpus, so their place in the sentence counts too.
    beside = pairwise(story.words[::-1] if story.cues.noun_first else story.words)
    things += [word for number, word in beside if number.is_number and word.is_word and word.roles <= {"general"}]
    names = lexicon.names_in(story) + [word for at, word in enumerate(story.words) if looks_like_name(story, at)]
    names += [word for word in story.words[:1] if word.is_content and not story.cues.cased and not word.among(things)]
    for slot, found in ((_THING, things), (_NAME, names)):
        slots |= {word: slot for word in story.words if word.is_word and word.among(found)}
    slots |= {word: f"<{word.unit.base}>" for word in story.words if word.unit}
    return slots | {word: _NUMBER for word in story.words if word.is_number}


@cache
def _kinds(language: str) -> dict[str, str]:
    """By each of a noun's forms, its kind."""
    table, cues = get_language(language), cues_of(language)
    listed = ((kind, noun) for kind in table.section("kinds") for noun in table.listed("kinds", kind))
    return {form: f"<{kind}>" for kind, noun in listed for form in cues.forms(cues.fold(noun))}


def _plot(story: Story, slots: dict[TaggedWord, str]) -> str:
    """Who does what to what, in order. Only names, numbers and nouns of a known kind are left open.

    Two problems with one plot differ in no other noun or verb, so children can't take the place of apples.
    """
    kinds, words = _kinds(story.language), story.words[::-1] if story.cues.noun_first else story.words
    counted = [word for number, word in pairwise(words) if number.is_number and word.is_content]
    counted += [word for clause in story.clauses for word in story.counted(clause)[:1]]
    plot = []
    for word in story.words:
        if known := sorted(word.forms & kinds.keys()):
            plot.append(kinds[known[0]])
        elif word.is_number or word.unit or (slots.get(word) == _NAME and word.is_content and not word.among(counted)):
            plot.append(slots[word])
        elif word.is_content or word.roles & {"general", "loss"}:
            plot.append(lemma(word))
    return " ".join(plot)


def _ends(story: Story, word: TaggedWord) -> bool:
    return any(word is sentence[-1] for sentence in story.sentences)


def _runs(story: Story, slots: dict[TaggedWord, str]) -> Iterator[tuple[str, list[TaggedWord]]]:
    """Every three words in a row. "Red apples" is one thing."""
    words = [word for word in story.words if word in slots]
    words = [w for i, w in enumerate(words) if not (i and slots[w] == slots[words[i - 1]] and slots[w] in _SLOTS[:2])]
    for start in range(len(words) - 2):
        yield " ".join(slots[word] for word in words[start : start + 3]), words[start : start + 3]


def _gatherings(story: Story, things: Iterable[TaggedWord], adds: bool = True) -> set[str]:
    """Each thing, with each word of the question that might stand for it. Only a sum gathers unlike things."""
    nouns = [word for word in story.question if (adds and word.is_content) or "general" in word.roles]
    new = [word for word in nouns if not story.mentions(word, story.told)]
    return {f"{thing.key} {word.key}" for thing, word in product(things, new)}


@dataclass(frozen=True)
class Usage:
    """How sound problems are worded."""

    plots: frozenset[str]
    runs: frozenset[str]  # of three words
    free: frozenset[str]  # words that a question may bring in, such as "unbroken"
    gathers: frozenset[str]  # a thing and the word that a question used for it, such as "parrots birds"


def learn_usage(problems: Iterable[Problem], lexicon: Lexicon) -> Usage:
    plots, runs, gathers = set[str](), set[str](), set[str]()
    asked, new = Counter[str](), Counter[str]()
    for problem in problems:
        story = Story(problem.text, problem.language)
        slots = _slots(story, lexicon)
        plots.add(_plot(story, slots))
        runs.update(run for run, _ in _runs(story, slots))
        gathers |= _gatherings(story, (word for word in story.told if word.unit or slots.get(word) == _THING))
        asked.update(word.key for word in story.question.content)
        new.update(word.key for word in story.question.content if not story.mentions(word, story.told))
    free = {word for word in new if new[word] >= max(_FREE_USES, _FREE * asked[word])}
    return Usage(*map(frozenset, (plots, runs, free, gathers)))


def misfit(story: Story, equation: str, typed: int, lexicon: Lexicon, usage: Usage) -> str | None:
    """Why the story doesn't follow from its first `typed` characters, if it doesn't."""
    slots, expression = _slots(story, lexicon), expression_of(equation)
    opening = Clause(word for word in story.words if word.start < typed)
    rest = Clause(word for word in story.words if word.start >= typed)
    used, signs = (numbers(expression), operators(expression)) if expression else ([], [])
    multiples = implied_constants(story.text[:typed], story.language) if opening.has("each") else []  # "twice"
    given = [*story.words.numbers, *(constant for constant in multiples if constant.unit is None)]
    if unused := [number for number in given if number.value not in used and number.value != 1]:
        return f"it makes no use of the {unused[0].text}"
    if any(number.value == 0 for number in rest.numbers):
        return "it counts 0 of something"
    if _plot(story, slots) not in usage.plots:
        return "no corpus problem tells this story of these things, so it may not suit them"
    for run, words in _runs(story, slots):
        if words[-1].start >= typed and slots[words[1]] != _STOP and run not in usage.runs:
            return f"no corpus problem is worded like “{' '.join(word.text for word in words)}”"
    for word in story.question.content:
        if word in rest and word.key not in usage.free and not story.mentions(word, story.told):
            return f"the question brings in “{word.text}” from nowhere"
    if any(word.roles >= {"general", "divisible"} for word in story.question) and not story.words.units:
        return "it asks for money, and the story has none"
    if any(word.text in QUESTION_MARKS for word in rest[:-1]):
        return "it has a question mark before its end"
    subjects = [word for word in opening if word.is_content or word.unit or slots.get(word) in (_NAME, _THING)]
    if subjects and not opening.numbers and not any(story.mentions(word, rest) for word in subjects):
        return "it says no more of anything in your opening"
    if signs == ["-"] and story.question.has("more", "fewer") and not story.words.has("than", "total", "left"):
        return "its question compares, and doesn't say with what"
    return _loose_thing(story, slots, usage, adds=set(signs) == {"+"})


def _loose_thing(story: Story, slots: dict[TaggedWord, str], usage: Usage, adds: bool) -> str | None:
    """What each clause counts must come up again, or be gathered by the question as parrots are by "birds"."""
    question = story.question
    nouns = [w for w in question if (w.is_content and slots[w] != _NAME) or w.unit or "general" in w.roles]
    if not nouns and not question.has("left", "now", "total", "more", "fewer"):
        return "its question doesn't say what to count"
    counts = [[word for word in fact if word.unit or slots.get(word) == _THING] for fact in story.facts]
    told = [word for things in counts for word in things]
    for fact, things in zip(story.facts, counts, strict=True):
        elsewhere = [word for word in story.words if word not in fact]
        again = any(story.mentions(word, elsewhere) for word in things)
        alone = not nouns and len(told) == len(things)  # "How many are left?"
        if things and not (again or alone or usage.gathers & _gatherings(story, things, adds)):
            return f"it says no more of the “{things[-1].text}”"
    asked = any(story.mentions(word, question) for word in told) or usage.gathers & _gatherings(story, told, adds)
    if told and not asked and (new := [word for word in nouns if not story.mentions(word, story.told)]):
        return f"it counts “{told[0].text}” and asks about “{new[0].text}”"
    return None
