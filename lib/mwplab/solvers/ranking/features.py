"""What `linear` sees of a problem: features of the whole, of each quantity and of each ordered pair.

Lexical features name words, and are marked with a leading `~`. The others name only structure (shared nouns,
rates, relative size, overlap with the question) and the language's classes of `cues`, so they carry to other corpora.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from mwplab.solvers.reading.clauses import NUMBER, CuedWord, Outline, read
from mwplab.solvers.reading.operands import Operands

LEXICAL = "~"
_COMPARING = ("more", "less", "times")


def _cues(words: Sequence[CuedWord]) -> list[str]:
    return sorted({word.cue for word in words if word.is_cue})


def _stems(words: Sequence[CuedWord]) -> set[str]:
    return {word.stem for word in words if word.names}


def _match(stems: set[str], others: set[str]) -> str:
    return "?" if not stems or not others else "all" if stems <= others else "some" if stems & others else "none"


def _order(a: float | None, b: float | None) -> str:
    return "?" if a is None or b is None else "<" if a < b else ">" if a > b else "="


def _per(reading: Outline, span: range, ones: set[int]) -> set[str] | None:
    """What a rate is counted by: "box" in "each box" or "1 box". None where the span states no rate."""
    marks = [place for place in span if reading.words[place].cue == "each" or place in ones]
    return {word.stem for place in marks for word in reading.noun_after(place, 2)[:1]} if marks else None


def _case(reading: Outline, place: int) -> str:
    """The grammar round a word, which tells the giver from the taker and the two sides of a comparison."""
    words, span = reading.words, reading.sentence[place]
    before = words[place - 1].cue if place > span.start else "^"
    after = words[place + 1].cue if place + 1 < span.stop else "$"
    if after == "of" and place + 2 < span.stop and words[place + 2].cue == "than":
        after = "than"
    return f"{before}_{after}"


@dataclass
class _Question:
    words: list[CuedWord]
    cues: list[str]
    stems: dict[str, int]  # naming words, with their places
    noun: set[str]  # what is counted
    subject: str
    per: set[str] | None
    pivot: int | None  # where a comparison divides it
    kind: str


def _read_question(reading: Outline, ones: set[int]) -> _Question:
    span = reading.question
    words = reading.words[span.start : span.stop]
    stems = {reading.words[place].stem: place for place in reversed(span) if reading.words[place].names}
    noun = _stems(reading.noun_after(reading.asks, 5)) if reading.asks is not None else set()
    cues = [cue for cue in _cues(words) if cue != "ask"]
    pivot = next((place for place in span if reading.words[place].cue == "than"), None)
    if pivot is None and {"more", "less"} & set(cues):
        pivot = next((place for place in span if reading.words[place].cue == "from"), None)
    if reading.asks is not None and any(word.cue == "and" for word in reading.words[reading.asks + 1 :][:1]):
        cues.append("further")
    subject = next((word.stem for word in words if word.is_noun and word.stem not in noun), "")
    per = _per(reading, span, ones)
    cues += ["compare"] * (pivot is not None) + ["rate"] * (per is not None)
    cues += ["pair"] * any(word.cue in ("and", "they") for word in words[1:])
    kinds = ("compare", "difference", "rate", "start", "before", "left", "more", "less", "total", "now", "need")
    kind = next((cue for cue in kinds if cue in cues), "plain")
    tense = "+".join(sorted({word.cue for word in words} & {"has", "had"}))
    return _Question(words, [*cues, f"kind {kind}", f"tense {tense}"], stems, noun, subject, per, pivot, kind)


@dataclass
class _Mention:
    """What is said of one quantity."""

    value: float
    place: int
    words: list[CuedWord]
    stems: set[str]
    noun: set[str]
    subject: str
    verb: str
    per: set[str] | None
    cues: list[str]
    kind: str  # its leading cue
    asked: str  # how its noun matches the question's
    unit: str | None
    written: str  # in digits, in words, as a percentage...
    side: str  # how the question's subject stands in its clause
    overlap: float = 0.0  # with the question, in words that set it apart from the other quantities
    named_at: int | None = None  # where the question has the rarest of those
    standing: str = ""


def _mention(reading: Outline, operands: Operands, index: int, question: _Question, ones: set[int]) -> _Mention:
    place, clause, quantity = reading.places[index], reading.clauses[index], operands.quantities[index]
    sentence, value = reading.sentence[place], operands.values[index]
    words = reading.words[clause.start : clause.stop]
    noun = _stems(reading.noun_after(place))
    if place and reading.words[place - 1].cue == "price":
        noun = {reading.words[place - 1].stem}
    # A clause such as "and 3 pears" takes its subject and verb from the rest of its sentence.
    lead = reading.words[clause.start : place]
    around = reading.words[clause.start : sentence.stop] + reading.words[sentence.start : clause.start][::-1]
    opening = lead if any(word.is_noun for word in lead) else reading.words[sentence.start : place]
    subject = next((word for word in opening if word.is_noun or word.cue in ("he", "they")), None)
    verbs = [word for word in (*words, *around) if word.cue in ("gain", "loss", "give", "take", "has", "had")]
    verb = next((word for word in words if word.names and not word.is_noun), verbs[0] if verbs else None)
    if subject and not subject.is_noun:
        subject = next((word for word in reading.words if word.is_noun), None)
    per = _per(reading, clause, ones - {place}) if value != 1 else None
    cues = _cues(words) + ["rate"] * (per is not None) + [f"verb {verb.cue if verb else ''}"]
    cues += ["further"] * any(word.cue == "and" for word in reading.words[place + 1 :][:1])
    compares = any(word.cue in ("than", "from") for word in words)
    kinds = [*(cue for cue in _COMPARING if compares or cue == "times"), "rate", "share", "total", "left", "now"]
    kind = next((cue for cue in kinds if cue in cues), verb.cue if verb else "")
    kind = "implied" if index >= operands.stated else "one" if value == 1 else kind
    found = next((at for at in clause if reading.words[at].stem == question.subject), None)
    side = "absent" if found is None else _case(reading, found)
    stems = _stems(words) | {word.stem for word in (subject, verb) if word and word.names}
    asked = "money" if "price" in cues and "price" in question.cues else _match(noun, question.noun)
    name, action = (word.stem if word else "" for word in (subject, verb))
    return _Mention(
        value, place, words, stems, noun, name, action, per, cues, kind, asked, quantity.unit, quantity.kind, side
    )


def _weigh(mentions: list[_Mention], question: _Question) -> None:
    """Find how well each clause matches the question, by the words that the other clauses lack."""
    rivals = [mention for mention in mentions if mention.kind not in ("one", "implied")] or mentions
    counts = Counter(stem for mention in rivals for stem in mention.stems)
    for mention in mentions:
        shared = sorted(stem for stem in mention.stems if stem in question.stems and counts[stem] < len(rivals))
        mention.overlap = round(sum(1 / max(counts[stem], 1) for stem in shared), 3)
        mention.named_at = question.stems[min(shared, key=counts.__getitem__)] if shared else None
    for mention in mentions:
        better = sum(rival.overlap > mention.overlap for rival in rivals)
        worse = sum(rival.overlap < mention.overlap for rival in rivals)
        mention.standing = f"{min(better, 2)}{min(worse, 1)}{int(mention.overlap > 0)}{int(len(rivals) > 2)}"


def _quantity(reading: Outline, own: _Mention, mentions: list[_Mention], question: _Question) -> list[str]:
    others = [other for other in mentions if other is not own and other.kind not in ("one", "implied")]
    count, words, asked = min(len(others), 3), reading.words, set(question.stems)
    near = {step: words[at] for step in (-2, -1, 1, 2, 3) if 0 <= (at := own.place + step) < len(words)}
    size = f"{any(o.value > own.value for o in others)}{any(o.value < own.value for o in others)}"
    position = f"{any(o.place < own.place for o in others)}{any(o.place > own.place for o in others)}"
    in_question = _match(own.noun, asked)
    linked = any(own.noun & (o.per or set()) or o.noun & (own.per or set()) for o in others)
    subject = f"{own.subject in asked}{min(sum(o.subject in asked for o in others), 2)}"
    core = [
        f"kind {own.kind}",
        f"standing {own.standing}",
        f"asked {own.asked} {count > 1}",
        f"noun {in_question} {min(sum(_match(o.noun, asked) == 'all' for o in others), 2)} {count > 1}",
        f"subject {subject} {count > 1}",
        f"verb {own.verb in asked} {min(sum(o.verb in asked for o in others), 2)}",
        f"kin {min(sum(bool(own.noun & o.noun) for o in others), 2)} {count} {linked}",
        f"size {size}",
        f"position {position}",
        f"inside {own.place in reading.question}",
        f"per {own.per and _match(own.per, question.noun)} {own.per and _match(own.per, asked)}",
        f"counts {question.per and _match(own.noun, question.per)}",
        f"pivot {_order(own.named_at, question.pivot)}",
    ]
    found = ["q", f"q count {count} {own.kind}", f"q whole {own.value % 1 == 0} {own.value < 1}", *core]
    found += [f"q written {own.written} {count} {own.unit is None}"]
    found += [f"q echo {position} {any(o.value == own.value and o.noun & own.noun for o in others)}"]
    found += [f"{fact}|{cue}" for fact in core for cue in (f"ask {question.kind}", own.kind)]
    found += [f"q side {own.side} {own.kind} {extra}" for extra in ("", question.kind)]
    found += [f"q cue {cue}|{extra}" for cue in own.cues for extra in ("", subject[:4], *question.cues)]
    found += [f"q near {step} {word.cue} {own.value == 1}" for step, word in near.items()]
    found += [f"q with {other.kind} {own.kind} {question.kind} {other.place < own.place}" for other in others]
    lexical = [f"{step} {word.stem}" for step, word in near.items()]
    lexical += [
        f"{step} {near[step].text} {near[step + 1].text}" for step in (-2, 1, 2) if {step, step + 1} <= set(near)
    ]
    if own.kind == "implied":
        lexical += [f"implied {own.value} {stem}" for stem in ("", words[own.place].stem, *sorted(question.noun))]
        found += [f"q implied {own.value}", f"q implied {words[own.place].stem in asked} {count}"]
    elif own.kind != "one":
        lexical += [f"clause {word.stem}" for word in own.words]
        lexical += [f"verb {own.verb} {question.kind}", f"value {own.value}"]
        lexical += [f"end {' '.join(word.text for word in own.words[-3:])}"]
    return found + [LEXICAL + feature for feature in lexical]


def _pair(reading: Outline, a: _Mention, b: _Mention, mentions: list[_Mention], question: _Question) -> list[str]:
    first, size = a.place < b.place, _order(a.value, b.value)
    nouns, kinds = _match(a.noun, b.noun), f"{a.kind} {b.kind}"
    divides = bool(b.value) and abs(a.value / b.value - round(a.value / b.value)) < 1e-9 and a.value >= b.value
    links = f"{a.per and _match(a.per, b.noun)} {b.per and _match(b.per, a.noun)}"
    units = f"{a.unit == b.unit} {a.unit is None} {b.unit is None}"
    together = reading.sentence[a.place] == reading.sentence[b.place]
    if {a.kind, b.kind} & {"one", "implied"}:
        facts: tuple[object, ...] = (
            first,
            size,
            nouns,
            divides,
            together,
            question.kind,
            f"{a.asked} {b.asked}",
            units,
        )
        facts += (f"{units} {_match(a.noun, question.noun)} {links}", f"{nouns} {question.kind}")
        return [f"minor {kinds} {number} {fact}" for number, fact in enumerate(facts)]
    count = min(sum(mention.kind not in ("one", "implied") for mention in mentions), 4)
    core = [
        f"p order {first} {size}",
        f"p nouns {nouns} {together}",
        f"p divides {divides} {nouns in ('all', 'some')}",
        f"p links {links}",
        f"p units {units}",
        f"p asked {a.asked} {b.asked}",
        f"p named {_order(a.named_at, b.named_at)} {_order(a.named_at, question.pivot)}",
        f"p standing {a.standing} {b.standing}",
        f"p alike {a.subject == b.subject} {a.verb == b.verb} {bool(a.noun & b.noun)}",
        f"p subject {a.subject in question.stems} {b.subject in question.stems} {first}",
        f"p verb {a.verb in question.stems} {b.verb in question.stems}",
        f"p mentions {bool(a.noun & b.stems)} {bool(b.noun & a.stems)} {nouns}",
        f"p kinds {kinds} {first}",
    ]
    found = [
        "p",
        f"p count {count}",
        f"p ratio {min(int(a.value / b.value).bit_length(), 8) if b.value else ''}",
        *core,
    ]
    found += [f"{fact}|{cue}" for fact in core for cue in (*question.cues, kinds, count > 2)]
    found += [f"p side {b.kind} {b.side} {a.subject in question.stems} {a.subject == b.subject}"]
    found += [f"p compare {b.kind} {a.subject == b.subject} {b.subject in question.stems}"]
    shared = [at for at in range(len(reading.words)) if reading.words[at].stem == a.subject and at > a.place]
    found += [f"p case {b.kind} {_case(reading, at)}" for at in shared[:1] if abs(at - b.place) < 7]
    found += [f"p cues {x} {y}" for x in a.cues for y in b.cues]
    found += [f"p some {kinds} {question.kind}"] * any(word.cue == "some" for word in reading.words)
    lexical = [f"p ask {word.stem} {first}" for word in question.words]
    lexical += [f"p second {word.stem} {b.subject in question.stems} {first}" for word in b.words]
    lexical += [f"p verbs {a.verb} {b.verb}"]
    if 0 < b.place - a.place < 5:
        lexical.append("p between " + " ".join(word.stem for word in reading.words[a.place + 1 : b.place]))
    return found + [LEXICAL + feature for feature in lexical]


def _whole(reading: Outline, mentions: list[_Mention], question: _Question) -> list[str]:
    major = [mention for mention in mentions if mention.kind not in ("one", "implied")]
    count = min(len(major), 4)
    # A sentence with no number often holds the unknown: "He lost some."
    silent = [
        word
        for span in dict.fromkeys(reading.sentence)
        if reading.question.start not in span and all(reading.words[at].text != NUMBER for at in span)
        for word in reading.words[span.start : span.stop]
    ]
    found = [f"w count {count}", f"w kinds {[mention.kind for mention in major]} {question.kind}"]
    standings = sorted(mention.standing for mention in major)
    nouns = [sum(bool(a.noun & b.noun) for b in major) for a in major]
    found += [f"w {name} {fact} {question.kind}" for name, fact in (("standings", standings), ("nouns", sorted(nouns)))]
    found += [f"w ask {cue}|{other}" for cue in question.cues for other in (*question.cues, count)]
    found += [f"w cue {cue} {extra}" for cue in _cues(reading.words) for extra in ("", question.kind)]
    found += [f"w silent {cue} {extra}" for cue in _cues(silent) for extra in ("", question.kind)]
    lexical = [f"w {word.stem}" for word in reading.words] + [f"w ask {word.text}" for word in question.words]
    lexical += [f"w ask {a.stem} {b.stem}" for a, b in pairwise(question.words)]
    lexical += [f"w {a.stem} {b.stem}" for a, b in pairwise(reading.words)]
    return found + [LEXICAL + feature for feature in dict.fromkeys(lexical)]


def features(operands: Operands, language: str) -> list[list[str]]:
    """A list for the whole problem, then one for each cell of the square of operands."""
    reading = read(operands, language)
    ones = {place for place, value in zip(reading.places, operands.values, strict=True) if value == 1}
    question = _read_question(reading, ones)
    mentions = [_mention(reading, operands, index, question, ones) for index in range(len(operands))]
    _weigh(mentions, question)
    cells = [
        _quantity(reading, a, mentions, question) if a is b else _pair(reading, a, b, mentions, question)
        for a in mentions
        for b in mentions
    ]
    return [_whole(reading, mentions, question), *cells]
