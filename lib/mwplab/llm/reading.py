"""The equation or the answer in a model's reply. The text is parsed, and never executed."""

from fractions import Fraction

import regex

from mwplab.equations.parse import parse
from mwplab.equations.solve import answer_of
from mwplab.equations.tree import render
from mwplab.llm.model import Reply
from mwplab.text.quantities import find_quantities

EQUATION_LABEL = regex.compile(r"(?i)\bequations?(?: is| are)?\s*[:：]")
_ANSWER_LABEL = regex.compile(r"(?i)\banswer(?: is\b|\s*[:：])|####|\\boxed")
_MARKUP = (  # Markdown and LaTeX, as plain text
    (r"\\(?:text|mathrm)\{([^{}]*)\}", r" \1"),
    (r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
    (r"\(\((-?\d+)\)/\((\d+)\)\)", r"(\1/\2)"),
    (r"\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}", r"\1"),
    (r"\\(?:times|cdot)", "*"),
    (r"\\div", "/"),
    (r"\\\\", "\n"),
    (r"\\(?:begin|end)\{\w+\*?\}|\\(?:left|right|quad|[][(), ])|```\w*|[`&\\\p{Sc}]", ""),
    (r"(?m)^ *(?:[-*•]|\d+[.)]) +(?=\S.*=)", ""),
    (r"(?<=\d) [\p{L}\p{M}]{2,}(?= *[-+*/=×÷−)])", ""),  # a unit inside a sum: 12 apples - 5 apples
)
# A run of numbers, signs and lone letters.
_MATHS = regex.compile(r"(?:[-+*/=×÷−–·^%()., ]|\d|(?<![\p{L}'’])[a-zA-Z](?![\p{L}'’]))+")


def finished_text(reply: Reply) -> str:
    """The reply without a model's thinking or bold type, and without a line that was cut off."""
    text = reply.text.rpartition("</think>")[2].partition("<think>")[0]
    text = regex.sub(r"(?<![\d)] ?)\*\*|\*\*(?! ?[\d(])", "", text)
    return (text.rpartition("\n")[0] if reply.cut_off else text).strip()


def _plain(text: str) -> str:
    for pattern, plain in _MARKUP:
        text = regex.sub(pattern, plain, text)
    return text


def _equations_in(line: str) -> list[str]:
    """The line's equations, less any result that is worked out after them, as in `x = 12 - 5 = 7`."""
    runs = [line] if answer_of(line.strip(" .")) is not None else _MATHS.findall(line)
    found = (part.strip(" .,") for run in runs for part in regex.split(r"[,.] (?=[^,]*=)|;", run))
    return ["=".join(part.split("=")[:2]) for part in found if regex.match(r"-?[\w(].*=", part)]


def read_equation(reply: Reply, reasoned: bool = False) -> str | None:
    """The equation or system, in our notation, if the reply has one that can be solved.

    It is what follows the last `Equation:`. With no such label it is the first that gives x, or else the last sum;
    in `reasoned` text, the last of either.
    """
    *before, text = EQUATION_LABEL.split(_plain(finished_text(reply)))
    if reasoned and reply.cut_off and not before:
        return None
    lines = [line for line in text.splitlines() if line.strip()]
    found = [equation for line in lines for equation in _equations_in(line)][-50:]
    algebra = [equation for equation in found if regex.search(r"(?i)[a-z]", equation)]
    needs_x = any(regex.search(r"(?i)(?<![a-z])x(?![a-z])", equation) for equation in algebra)
    systems = [", ".join(algebra[first : first + n]) for first in range(len(algebra)) for n in (1, 2, 3, 4)]
    systems = [system for system in systems if not needs_x or "x" in system.lower()]
    tried = systems[::-1] if reasoned and not before else systems
    for equation in [*tried, *([] if needs_x else found[::-1]), *(line.strip(" .") for line in lines[:1])]:
        if answer_of(equation) is not None:
            return ", ".join(f"{render(left)} = {render(right)}" for left, right in parse(equation))
    return None


def read_answer(reply: Reply, language: str) -> Fraction | None:
    """The first number after the last `Answer:`, or else the reply's last number."""
    *before, text = _ANSWER_LABEL.split(finished_text(reply))
    if reply.cut_off and not before and any(map(str.isalpha, text)):
        return None
    text = text.strip().partition("\n")[0].rpartition("=")[2] if before else text
    values = [found.value for found in find_quantities(_plain(text)[-1000:], language) if found.kind != "article"]
    return values[0 if before else -1] if values else None
