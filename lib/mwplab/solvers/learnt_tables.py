"""For a language with no `cues` in a table: cue words and number words, learnt from the training problems.

A word's class follows from where it stands, and from the operators of the problems that hold it.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from math import sqrt

from mwplab.corpora.problem import Problem
from mwplab.equations.parse import expression_of
from mwplab.equations.tree import numbers, operators
from mwplab.languages.language import extended, get_language
from mwplab.languages.normalise import normalise
from mwplab.text.quantities import find_quantities, implied_constants
from mwplab.text.tokens import sentences, tokens

Table = dict[str, dict[str, str]]  # `cues` and `constants`, as a language's file has them
_Traits = dict[str, set[str]]  # what one problem shows of each of its words

_FREQUENT = 0.04  # a word in this share of the problems is taken for grammar, unless it is counted or opens the story
_FEWEST = 4  # problems that must hold a word before it gets a class


def _traits(problem: Problem) -> _Traits:
    code, gold = problem.language, expression_of(problem.equation)
    parts = [[word.lower() for word in tokens(part, code)] for part in sentences(normalise(problem.text), code)]
    words, signs = [word for part in parts for word in part], set(operators(gold)) if gold else set()
    # Only an equation with one kind of operator says which operator a word goes with.
    found = {word: {"seen", *({"signed", *signs} if len(signs) == 1 else ())} for word in words}
    for part in parts:
        figures = [place for place, word in enumerate(part) if word[0].isdigit()]
        for place, word in enumerate(part):
            found[word].add("in question" if part is parts[-1] else "in story")
            if figures and figures[0] < place < figures[-1]:
                found[word].add("between numbers")
    for before, word in pairwise(["", *words]):
        if not before:
            found[word].add("first")
        elif before[0].isdigit() or before in ",،，":
            found[word].add("counted" if before[0].isdigit() else "after comma")
    return {word: traits for word, traits in found.items() if word[0].isalpha()}


def _question_words(problems: Sequence[_Traits], counts: Mapping[str, Counter[str]]) -> list[str]:
    """Words of the last sentence that stand in for each other, as the forms of "how many" do."""
    chosen, unexplained = [], list(problems)
    for word, count in sorted(counts.items(), key=lambda item: -item[1]["seen"]):
        seen = count["seen"]
        only_asks = count["in question"] >= 0.9 * seen and count["in story"] <= 0.15 * seen
        if only_asks and seen >= 0.02 * len(problems) and sum(word in one for one in unexplained) >= max(2, 0.7 * seen):
            chosen.append(word)
            unexplained = [one for one in unexplained if word not in one]
    return chosen


def _class_of(word: str, count: Counter[str], overall: Counter[str]) -> str | None:
    def is_often(trait: str, share: float) -> bool:
        return count[trait] >= share * count["seen"]

    def goes_with(signs: str, deviations: float) -> bool:
        """Whether three in four of the word's problems have these operators, which is far more than chance gives."""
        signed, hits = count["signed"], sum(count[sign] for sign in signs)
        chance = sum(overall[sign] for sign in signs) / max(overall["signed"], 1)
        is_clear = hits - signed * chance > deviations * sqrt(signed * chance * (1 - chance))
        return signed >= max(_FEWEST, 0.008 * overall["seen"]) and hits >= 0.75 * signed and is_clear

    if is_often("counted", 0.45):  # a noun
        return None
    if goes_with("*/", 3):
        return "share" if goes_with("/", 3) else "each"
    if is_often("first", 0.4):  # a name
        return None
    if is_often("in question", 0.75) and goes_with("+*", 2.5):
        return "total"
    if is_often("in question", 0.7) and goes_with("-", 2.2):
        return "left"
    if count["seen"] < max(_FEWEST, _FREQUENT * overall["seen"]):
        return None
    if is_often("between numbers", 0.45):
        return "and"
    # Any other frequent word is a class of its own, and the solver learns what it does.
    return "if" if is_often("after comma", 0.35) and is_often("in question", 0.75) else f"word {word}"


def _cues(problems: Sequence[Problem]) -> dict[str, str]:
    traits = [_traits(problem) for problem in problems]
    counts, overall = defaultdict[str, Counter[str]](Counter), Counter[str]()
    for one in traits:
        overall.update(set[str]().union(*one.values()))
        for word, own in one.items():
            counts[word].update(own)
    cues = defaultdict(list, {"ask": _question_words(traits, counts), "and": [",", ";"]})
    for word, count in counts.items():
        if word not in cues["ask"] and (cue := _class_of(word, count, overall)):
            cues[cue].append(word)
    return {cue: " ".join(words) for cue, words in cues.items()}


def _constants(problems: Sequence[Problem]) -> dict[str, str]:
    """Words that explain a number which the equation has and the text doesn't show, such as "six" or "dozen"."""
    seen, lacking = Counter[str](), defaultdict[Fraction, list[set[str]]](list)
    for problem in problems:
        if gold := expression_of(problem.equation):
            text, code = normalise(problem.text), problem.language
            shown = {quantity.value for quantity in [*find_quantities(text, code), *implied_constants(text, code)]}
            words = {word.lower() for word in tokens(text, code) if word[0].isalpha()}
            seen.update(words)
            for value in set(numbers(gold)) - shown:
                lacking[value].append(words)
    found = defaultdict(list)
    for value, rows in sorted(lacking.items()):
        hits = Counter(word for row in rows for word in row)
        for word in sorted(hits, key=lambda word: (-(hits[word] ** 2) / seen[word], word)):
            if hits[word] >= 0.3 * seen[word] and sum(word in row for row in rows) >= 2:
                found[str(value)].append(word)
                rows = [row for row in rows if word not in row]
    return {value: ", ".join(words) for value, words in found.items()}


def lacks_cues(language: str) -> bool:
    return not get_language(language).section("cues")


def learn_tables(problems: Sequence[Problem]) -> dict[str, Table]:
    """A table for each of the problems' languages that needs one."""
    codes = filter(lacks_cues, sorted({problem.language for problem in problems}))
    groups = {code: [problem for problem in problems if problem.language == code] for code in codes}
    return {code: {"cues": _cues(own), "constants": _constants(own)} for code, own in groups.items()}


def read_with(tables: Mapping[str, Table], problems: Sequence[Problem]) -> list[Problem]:
    """The problems, each in its language as the learnt table extends it."""
    codes = {code: extended(code, table) for code, table in tables.items()}
    return [replace(p, language=codes[p.language]) if p.language in codes else p for p in problems]
