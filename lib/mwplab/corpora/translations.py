"""Checking translations against their sources, row by row (multiMWP §III). See docs/new-language.md."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from statistics import median

import regex

from mwplab.corpora.audit import Finding
from mwplab.corpora.equation_checks import Found
from mwplab.corpora.problem import Problem
from mwplab.corpora.translated_numbers import Numbers, Numeral, unmatched
from mwplab.equations.tree import format_value
from mwplab.languages.detect import detect_language
from mwplab.languages.language import get_language
from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError
from mwplab.text.questions import find_question

KINDS = {
    "empty": "the line is blank",
    "copied": "the line is the source's, untranslated",
    "untranslated": "some or all of the line is still in the source's language",
    "repeated": "the line repeats another, though their sources differ",
    "shifted": "the line and its neighbour have the numbers of other lines",
    "numbers_differ": "a number in digits was changed, dropped or added",
    "number_words_differ": "a number is on one side only, but may be a word that we can't read",
    "lost_question": "the source asks a question, and the line doesn't",
    "short": "the line is much shorter than its source, so a sentence may be missing",
    "low_similarity": "the line's embedding is far from its source's",
}
_NEAR = 5  # lines
_FEWEST = 10  # lines from which a file's habits are told
_RUN = 6  # words in a row that two languages don't share by chance
_WORD = regex.compile(r"[\p{L}\p{M}]+")
_SENTENCE_END = regex.compile(r"[।॥۔。？！؟።፧။។]+|[.?!;]+(?=\W*$|\W*\s)")
_QUESTION_MARK = regex.compile(r"[?؟？\u037e՞፧]|(?<=\p{Greek} ?);")

_numbers = lru_cache(maxsize=1 << 14)(Numbers)  # a source is asked for once for each translation of it


@dataclass(frozen=True)
class _Line:
    problem: Problem

    @cached_property
    def numbers(self) -> Numbers:
        return _numbers(self.problem.text, self.problem.language)

    @cached_property
    def words(self) -> list[str]:
        return _WORD.findall(self.problem.text.casefold())

    @cached_property
    def key(self) -> tuple[str, tuple[str, ...]]:
        return "".join(self.words), tuple(numeral.written for numeral in self.numbers.numerals)

    @cached_property
    def sentences(self) -> list[str]:
        return [part for part in _SENTENCE_END.split(self.problem.text) if len(part.split()) > 1 or len(part) > 5]

    @property
    def asks(self) -> bool:
        return bool(_QUESTION_MARK.search(self.problem.text))

    def __len__(self) -> int:
        return len(self.problem.text)


@dataclass(frozen=True)
class _Habits:
    """What is usual in this file, since languages differ in length and some use no question mark."""

    ratio: float | None  # of a line's length to its source's
    marks_questions: bool


def _habits(pairs: Sequence[tuple[_Line, _Line]]) -> _Habits:
    filled = [(source, target) for source, target in pairs if len(source) and len(target)]
    if len(filled) < _FEWEST:
        return _Habits(None, True)
    kept = [target.asks for source, target in filled if source.asks]
    return _Habits(median(len(target) / len(source) for source, target in filled), sum(kept) >= 0.3 * len(kept))


def _untranslated(source: _Line, target: _Line, sources: set[str]) -> Found | None:
    if target.key == source.key and source.words:
        return "copied", KINDS["copied"], "fault"
    language = get_language(source.problem.language)
    if language.code == get_language(target.problem.language).code:
        return None
    if len(target.words) > 3 and target.key[0] in sources:
        return "untranslated", f"it is in {language.name}", "fault"
    common = set(language.words("common"))
    runs = {tuple(source.words[at : at + _RUN]) for at in range(len(source.words) - _RUN + 1)}
    for run in (tuple(target.words[at : at + _RUN]) for at in range(len(target.words))):
        if run in runs and not common.isdisjoint(run):  # and so is no list of names
            return "untranslated", f"it still has '{' '.join(run)}'", "fault"
    is_likely = len(target.words) > 9 and sum(word in common for word in target.words) > len(target.words) / 8
    if is_likely and detect_language(target.problem.text) == language.code:
        return "untranslated", f"it seems to be in {language.name}", "note"
    return None


def _shifts(pairs: Sequence[tuple[_Line, _Line]], differing: set[int]) -> dict[int, int]:
    """For each misplaced line, the source that it translates. One line alone can match elsewhere by chance."""
    lines = defaultdict(list)
    for index, (source, _) in enumerate(pairs):
        lines[source.numbers.digits].append(index)

    def offsets_of(index: int) -> set[int]:
        own, near = pairs[index][1].numbers, range(max(index - _NEAR, 0), min(index + _NEAR + 1, len(pairs)))
        alike = (other for other in near if set(pairs[other][0].numbers.digits) & set(own.digits))
        fitting = [other for other in alike if not any(unmatched(pairs[other][0].numbers, own))]
        return {other - index for other in (*fitting, *lines[own.digits][:50])} - {0} if own.digits else set()

    offsets, found = {index: offsets_of(index) for index in differing}, {}
    for index, own in offsets.items():
        a, b, c, d = (offsets.get(index + step, set()) for step in (-2, -1, 1, 2))
        # Two lines close together are enough to show a short shift. A long one has more to match, and needs three.
        beside = {offset for offset in a | b | c | d if abs(offset) <= _NEAR} | a & b | b & c | c & d
        swapped = {offset for offset in own if abs(offset) <= _NEAR and -offset in offsets.get(index + offset, ())}
        if shared := own & beside | swapped:
            found[index] = min(shared, key=lambda offset: (abs(offset), offset))
    # A line with no digits of its own is carried along between two that have moved.
    found |= {i + 1: offset for i, offset in found.items() if found.get(i + 2) == offset and i + 1 not in found}
    return {index: index + offset for index, offset in found.items()}


def _repeats(pairs: Sequence[tuple[_Line, _Line]], differing: set[int]) -> dict[int, int]:
    """For each copy, the line that it belongs to: the first one whose numbers it fits."""
    owners: dict[object, int] = {}
    for index in sorted(range(len(pairs)), key=differing.__contains__):
        owners.setdefault(pairs[index][1].key, index)
    owned = ((index, owners[target.key]) for index, (_, target) in enumerate(pairs))
    return {index: owner for index, owner in owned if pairs[index][0].key != pairs[owner][0].key}


def _number_findings(source: Numbers, target: Numbers, gap: tuple[list[Numeral], list[Numeral]]) -> Iterator[Found]:
    lost, added = gap
    only = [[numeral.written for numeral in side] for side in gap]
    if not lost and not added and source.has_table and target.has_table:
        stated = [{*side.meant, *(v for one in side.numerals for v in one.values)} for side in (source, target)]
        only = [
            list(map(format_value, sorted(a.words - b))) for a, b in zip((source, target), stated[::-1], strict=True)
        ]
    if not any(only):
        return

    def is_gone(numeral: Numeral, other: Numbers) -> bool:
        """Not if the other side may have it as a word, or has it once where this side has it twice."""
        is_wordy = any(v.denominator <= 4 and (v < 1000 or len(str(v).strip("0")) < 3) for v in numeral.values)
        is_repeat = any(numeral.values & one.values for one in other.numerals)
        return not is_repeat and 1 not in numeral.values and (other.has_table or not is_wordy)

    message = "only in the source: {}; only here: {}".format(*(", ".join(side[:5]) or "none" for side in only))
    is_changed = bool(lost and added)
    if is_changed or any(is_gone(one, target) for one in lost) or any(is_gone(one, source) for one in added):
        yield "numbers_differ", message, "fault"
    else:
        yield "number_words_differ", message, "note"


def _ending_findings(source: _Line, target: _Line, habits: _Habits) -> Iterator[Found]:
    """A question is lost if its mark has gone with a sentence. Some translators only leave out the mark."""
    length = len(target) / (len(source) * habits.ratio) if habits.ratio and len(source) else None
    has_fewer = len(target.sentences) < len(source.sentences)
    language = target.problem.language
    if source.asks and not target.asks and habits.marks_questions:
        is_cut = (has_fewer and (length or 0) < 1) or (length or 1) < 0.7
        if not find_question("".join(target.sentences[-1:]), language):
            yield "lost_question", KINDS["lost_question"], "fault" if is_cut or target.numbers.has_table else "note"
            return
    if length and length < (0.8 if has_fewer else 0.6):
        yield "short", f"it is {length:.0%} of the length that its source suggests", "note"


def _as_lines(side: Sequence[Problem | str], language: str | None) -> list[_Line]:
    texts = [one for one in side if isinstance(one, str)]
    code = get_language(language or detect_language(" ".join(texts[:200]))).code if texts else ""
    rows = enumerate(side, start=1)
    return [_Line(Problem(str(n), normalise(one), code) if isinstance(one, str) else one) for n, one in rows]


def check_translation(
    english: Sequence[Problem | str],
    translated: Sequence[Problem | str],
    similarities: Sequence[float] | None = None,
    threshold: float = 0.4,
    language: str | None = None,
) -> list[Finding]:
    """The findings of `KINDS`, row by row. The source needn't be English, and `low_similarity` needs `similarities`.

    Plain strings are numbered from 1. Their language is detected, unless `language` gives the translation's.
    """
    if len(english) != len(translated) or (similarities is not None and len(similarities) != len(english)):
        raise InputError(f"the source has {len(english):,} lines and the translation {len(translated):,}; align them")
    pairs = list(zip(_as_lines(english, None), _as_lines(translated, language), strict=True))
    gaps = [unmatched(source.numbers, target.numbers) for source, target in pairs]
    differing = {index for index, gap in enumerate(gaps) if any(gap)}
    shifts, repeats, habits = _shifts(pairs, differing), _repeats(pairs, differing), _habits(pairs)
    sources, findings = {source.key[0] for source, _ in pairs}, []
    for index, (source, target) in enumerate(pairs):
        found: list[Found]
        if not target.problem.text.strip():
            found = [("empty", KINDS["empty"], "fault")]
        elif (left := _untranslated(source, target, sources)) and left[2] == "fault":
            found = [left]
        elif index in repeats:
            found = [("repeated", f"it repeats line {pairs[repeats[index]][1].problem.id}", "fault")]
        elif index in shifts:
            found = [("shifted", f"it has the numbers of line {pairs[shifts[index]][0].problem.id}", "fault")]
        else:
            found = [*filter(None, [left]), *_number_findings(source.numbers, target.numbers, gaps[index])]
            found += _ending_findings(source, target, habits)
        if similarities is not None and len(target) and similarities[index] < threshold:
            found.append(("low_similarity", f"the similarity is {similarities[index]:.2f}", "note"))
        findings += [Finding(target.problem.id, *each) for each in found]
    return findings
