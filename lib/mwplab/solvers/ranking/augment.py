"""New problems from old ones, in any language: a sentence with a number that the question doesn't need."""

import random
from collections.abc import Sequence
from dataclasses import replace

from mwplab.corpora.problem import Problem
from mwplab.solvers.reading.clauses import CuedWord, Outline, read
from mwplab.solvers.reading.operands import find_operands
from mwplab.text.tokens import sentences

_TRIES = 4


def _statements(problem: Problem) -> list[tuple[str, int]]:
    """The sentences before the last that state one number, in digits, each with that number's position."""
    operands = find_operands(problem.text, problem.language)
    stated, found, position = operands.quantities[: operands.stated], [], 0
    for sentence in sentences(operands.text, problem.language)[:-1]:
        start = operands.text.find(sentence, position)
        position = start + len(sentence)
        inside = [index for index, quantity in enumerate(stated) if start <= quantity.start < position]
        if len(inside) == 1 and stated[inside[0]].text.isdigit() and stated[inside[0]].value > 1:
            found.append((sentence, inside[0]))
    return found


def _noun(reading: Outline, index: int) -> CuedWord | None:
    following = reading.noun_after(reading.places[index], 1)
    return following[0] if following and not following[0].cue else None


def with_irrelevant_number(problem: Problem, donors: Sequence[Problem], draw: random.Random) -> Problem | None:
    """The problem with one more statement, and the same equation. None if no donor has a fitting statement.

    Where the question names what a statement counts, that statement is repeated about a donor's noun: "Ravi has 5
    pens" gives "Ravi has 8 goats". Otherwise a donor's statement is added whole. A question about all things together
    could make the new number relevant, which no rule here detects.
    """
    operands = find_operands(problem.text, problem.language)
    parts = sentences(operands.text, problem.language)
    if len(parts) < 2 or not operands.stated:
        return None
    reading = read(operands, problem.language)
    asked = {reading.words[place].stem for place in reading.question}
    own = [(s, i, noun) for s, i in _statements(problem) if (noun := _noun(reading, i)) and noun.stem in asked]
    for donor in (draw.choice(donors) for _ in range(_TRIES)):
        if donor.language != problem.language or not (offered := _statements(donor)):
            continue
        sentence, index = offered[0]
        source = find_operands(donor.text, donor.language)
        other = _noun(read(source, donor.language), index)
        if other is None or other.stem in {word.stem for word in reading.words}:
            continue
        if own and draw.random() < 0.7 and (choice := draw.choice(own))[2].text in choice[0]:
            sentence, index, source = choice[0].replace(choice[2].text, other.text), choice[1], operands
        size = int(min(draw.choice(operands.values[: operands.stated]), 10**9))
        fresh = [value for _ in range(9) if (value := draw.randint(2, max(20, 2 * size))) not in operands.values]
        if fresh:
            added = sentence.replace(source.quantities[index].text, str(fresh[0]), 1)
            parts.insert(draw.randrange(len(parts)), added)
            return replace(problem, id=f"{problem.id}+irrelevant", text=" ".join(parts), relevant=None)
    return None


def irrelevant_numbers(problems: Sequence[Problem], share: float, seed: int) -> list[Problem]:
    """A variant of about `share` of the problems, with donors from the same language."""
    draw, donors = random.Random(seed), dict[str, list[Problem]]()
    for problem in problems:
        donors.setdefault(problem.language, []).append(problem)
    chosen = [problem for problem in problems if draw.random() < share]
    return [new for problem in chosen if (new := with_irrelevant_number(problem, donors[problem.language], draw))]
