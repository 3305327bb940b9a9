"""The one reader of replies: what a model's text gives as its answer. The text is parsed, and never executed."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction

import regex

from mwplab.equations.parse import parse
from mwplab.equations.solve import answer_of
from mwplab.equations.tree import Number, render
from mwplab.llm import wording
from mwplab.text.quantities import Quantity, find_quantities

EQUATION_LABEL = regex.compile(r"(?i)\bequations?(?: is| are)?\"?\s*[:：]")
_LONGEST = 20_000  # characters read, from the reply's end

_MARKUP = (  # Markdown and LaTeX, as plain text
    (r"(?<![\d)] ?)\*\*|\*\*(?! ?[\d(])", ""),
    (r"<<[^<>]*>>", ""),  # GSM8K's notes for a calculator
    (r"(?im)^[ #]*(?:step|चरण|ধাপ|步骤) ?\d+[.:：]?|^[ #]*\d\d?[.)] +(?=\S)|^ *[-*•] +", ""),
    (r"\\(?:text\w*|math\w+|mbox) ?\{([^{}]*)\}", r" \1"),
    (r"\\!|\\(?=[$%])|\^\{?\\circ\}?", ""),
    (r"\{([,.])\}", r"\1"),
    (r"(?<=\d),\\?[,; ](?=000)|(?<=\d)\\,(?=\d{3})", ","),
    (r"(?<=\d) ?\\[dt]?frac\{(\d+)\}\{(\d+)\}", r" \1/\2"),
    (r"(?<=\{-?)\\[dt]?frac\{(-?\d+)\}\{(\d+)\}(?=\})", r"\1/\2"),
    (r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
    (r"\(\((-?\d+)\)/\((\d+)\)\)", r"(\1/\2)"),
    (r"\^\{(-?\d+)\}", r"^\1"),
    (r"\\(?:boxed|fbox) ?\{((?:[^{}]|\{[^{}]*\})*)\}|<answer>([^<]*)</answer>", r"⟦\1\2⟧"),
    (r"\\(?:times|cdot)", "*"),
    (r"\\div", "/"),
    (r"\\approx", "≈"),
    (r"\\\\|\\n(?![a-z])", "\n"),
    (r"\\(?:begin|end)\{\w+\*?\}|\\(?:left|right|quad|[][(),; ])|```\w*|[`&\\\p{Sc}]", ""),
    (r"(?<=\d) [\p{L}\p{M}]{2,}(?= *[-+*/=×÷−)])", ""),  # a unit inside a sum: 12 apples - 5 apples
)
_EXPONENT = regex.compile(r"(?<![\w.])\d{1,20}(?:\.\d{1,20})?[eE][-+]?\d\d?\b")
# A run of numbers, signs and lone letters.
_MATHS = regex.compile(r"(?:[-+*/=×÷−–·^%()., ]|\d|(?<![\p{L}'’])[a-zA-Z](?![\p{L}'’]))+")
_SUM = regex.compile(r"[-(\d. ]*\d\)* ?[-+*/×÷−^] ?[-+*/×÷−^(\d. )]*[\d)](?![\d,%])")
_UNKNOWN = regex.compile(r"(?i)[a-z](?<!\d ?x(?= ?\d))")  # the x of 3 x 4 is none
_PLUS_UNKNOWN = regex.compile(r" [-+*/] \d*[a-z]\b")  # 160 - x
_SENTENCE_END = regex.compile(r"\n|[。।！？]|(?<!\b(?:Rs|Mr|Mrs|Ms|Dr|approx))[.!?](?=\s)")

_FIELD = regex.compile(r"""(?i)["'](?:final[_ ]?)?answer["']\s*:\s*(?:"([^"]*)"|'([^']*)'|([^\n}"]*))""")
_BOX = regex.compile(r"⟦([^⟦⟧]*)⟧|(?<!#)#### ?(-?\d.*)")
_LABEL = regex.compile(rf"(?i){wording.ANSWER_LABEL}")
_ASIDE = regex.compile(rf"(?is)(?<=\d.*)(?:\s[(（]\p{{L}}|{wording.ASIDE})")
_NEXT_PROBLEM = regex.compile(rf"(?im)(?:^|(?<=[.。।] ))[ #]*(?:{wording.QUESTION}) ?\d* ?[:：](\s*.*)")
_OR = regex.compile(rf"(?i),? ?(?:{wording.OR}) ?")
_IN_ENGLISH = regex.compile(r"(?i)\b(?:the|answer is)\b")


def finished_text(text: str, cut_off: bool = False) -> str:
    """The reply without a model's thinking, and without a sentence that was cut off."""
    text = text.rpartition("</think>")[2].partition("<think>")[0][-_LONGEST:]
    if cut_off:
        text = text[: max((end.end() for end in _SENTENCE_END.finditer(text)), default=0)]
    return text.strip()


def _plain(text: str) -> str:
    for pattern, plain in _MARKUP:
        text = regex.sub(pattern, plain, text)
    return _EXPONENT.sub(lambda number: f"{Decimal(number[0]):f}", text).strip()


def _own_part(text: str, language: str) -> str:
    """A model that has seen examples may go on to make up the next one."""
    for problem in _NEXT_PROBLEM.finditer(text):
        before = text[: problem.start()]
        is_whole = len(_numbers(problem[1], language)) > 1 and not _NEXT_PROBLEM.search(before)
        if _marked(before, language) is not None or (is_whole and regex.search(r"\d", before)):
            return before.strip()
    return text


def _numbers(text: str, language: str) -> list[Quantity]:
    """Those in digits. Words count only where there are no digits, since "each one" is no answer."""
    found = [number for number in find_quantities(text, language) if number.kind != "article"]
    return [number for number in found if regex.search(r"\p{N}", number.text)] or found


def _value(text: str, language: str, place: int) -> Fraction | None:
    """The first (0) or last (-1) number. A sum that is left unworked gives its value, and "29 or 30" gives none."""
    text = regex.split("[=≈]", text)[-1].strip(" .\n")
    if _SUM.fullmatch(text):
        return answer_of(text)
    if not (numbers := _numbers(text, language)):
        return None
    if len(numbers) > 1:
        a, b = numbers[:2] if place == 0 else numbers[-2:]
        if _OR.fullmatch(text[a.end : b.start]) and b.kind != "percent" and abs(a.value - b.value) > 0.01:
            return None
    return None if _PLUS_UNKNOWN.match(text, numbers[place].end) else numbers[place].value


def _marked(text: str, language: str) -> str | None:
    """What the reply marks as its answer: a JSON field, else the last box, else what follows the last label."""
    for mark in (_FIELD, _BOX):
        for found in reversed(mark.findall(text)):
            if _numbers("".join(found), language):
                return "".join(found)
    for label in reversed(list(_LABEL.finditer(text))):
        rest = _ASIDE.split(text[label.end() :].strip(), maxsplit=1)[0]
        sentence, *later = _SENTENCE_END.split(rest, maxsplit=1)
        if numbers := _numbers(sentence, language):
            is_bare = numbers[0].start < 3 and len(numbers) == 1 and len(sentence.split()) <= 4
            # Otherwise the label may only head the working: "Answer: He starts with 5. Then ...".
            if is_bare or not regex.search(r"\d", "".join(later)):
                return sentence
    return None


def _equations_in(line: str) -> list[str]:
    """The line's equations, less any result that is worked out after them, as in `x = 12 - 5 = 7`."""
    runs = [line] if answer_of(line.strip(" .")) is not None else _MATHS.findall(line)
    found = (part.strip(" .,") for run in runs for part in regex.split(r"[,.] (?=[^,]*=)|;| and ", run))
    return ["=".join(part.split("=")[:2]) for part in found if regex.match(r"-?[\w(].*=", part)]


def _solvable(text: str) -> Iterator[str]:
    """The text's equations and systems in our notation: those with unknowns, or else its sums from the last."""
    lines = [line for line in regex.sub("[⟦⟧]", "", text).splitlines() if line.strip()]
    found = [equation for line in lines[-40:] if "=" in line for equation in _equations_in(line)][-20:]
    algebra = [equation for equation in found if _UNKNOWN.search(equation)]
    needs_x = any(regex.search(r"(?i)(?<![a-z])x(?![a-z])", equation) for equation in algebra)
    systems = [", ".join(algebra[first : first + n]) for first in range(len(algebra)) for n in (1, 2, 3, 4)]
    systems = [system for system in systems if not needs_x or "x" in system.lower()]
    sums = [] if needs_x else [*found[::-1], *(line.strip(" .") for line in lines[:1])]
    for equation in dict.fromkeys([*systems, *sums]):
        if answer_of(equation) is not None:
            yield ", ".join(f"{render(left)} = {render(right)}" for left, right in parse(equation))


def read_equation(text: str) -> str | None:
    """The first equation or system that can be solved, after the last `Equation:` if there is one."""
    return next(_solvable(EQUATION_LABEL.split(_plain(text))[-1]), None)


def _ends_in_algebra(text: str, language: str) -> bool:
    """Whether the reply leaves an equation for us to solve: no new number follows it."""
    if _MATHS.fullmatch(" ".join(text.split())) or regex.fullmatch(r"\w+ ?=.*", text):
        return "=" in text and bool(_UNKNOWN.search(text))
    last = next((run for run in _MATHS.findall(text)[::-1] if "=" in run), "").strip(" .,")
    if last.startswith("=") or not _UNKNOWN.search(last) or regex.search(r"(?i)\b[a-z] ?= ?-?[\d.,]+$", last):
        return False
    own = {number.value for number in _numbers(last, language)}
    return bool(own) and own >= {number.value for number in _numbers(text.rpartition(last)[2], language)}


def _conclusion(text: str, written: str) -> str:
    """The last sentence that has a number, or the part of it that was `written` in bold: "**$64** for 16 glasses"."""
    sentences = [sentence for sentence in _SENTENCE_END.split(text) if regex.search(r"\p{N}", sentence)]
    last = sentences[-1] if sentences else text[-200:]
    bold = [_plain(part) for part in written.rpartition("\n")[2].split("**")[1:-1:2] if regex.search(r"\d[^:]*$", part)]
    return bold[-1] if bold and bold[-1] in last and "=" not in last else last


def read_reply(text: str, language: str = "en", cut_off: bool = False) -> str | None:
    """The reply's answer as an equation: its own, if one comes to that answer, or else one such as `x = 7`.

    The answer is the one that the reply marks; failing that, the value of an equation that it labels or ends on;
    failing that, its last number. None if it gives none, or was cut off in the middle of its working.
    """
    if _IN_ENGLISH.search(text):  # a German problem may be worked in English, where 2,125 is no decimal
        language = "en"
    written = finished_text(text, cut_off)
    text = _own_part(_plain(written), language)
    cut_off = cut_off or (text.startswith("{") and "}" not in text)  # JSON that never closes
    *before, working = EQUATION_LABEL.split(text)
    equations = list(_solvable(working))
    if (marked := _marked(text, language)) is not None:
        answer = _value(marked, language, 0)
    elif before and equations and working.count("\n", 1) <= equations[0].count(",") + 1:
        return equations[0]
    elif cut_off and not _MATHS.fullmatch(text):
        return None
    elif _ends_in_algebra(working, language):
        answer = next((answer_of(equation) for equation in equations[::-1] if _UNKNOWN.search(equation)), None)
    else:
        answer = _value(_conclusion(text, written), language, -1)
    if answer is None or answer_of(bare := f"x = {render(Number(answer))}") is None:
        return None
    return next((equation for equation in equations if answer_of(equation) == answer), bare)


def read_answer(text: str, language: str = "en", cut_off: bool = False) -> Fraction | None:
    """The value of `read_reply`."""
    return answer_of(read_reply(text, language, cut_off))


def worked_sums(text: str) -> list[tuple[str, Fraction]]:
    """Each sum that the reply works out, with the result that it states, rightly or not."""
    sums = []
    for run in _MATHS.findall(regex.sub(r"(?<=\d),(?=\d{3})", "", _plain(finished_text(text)))):
        for sentence in regex.split(r"[.,] ", run.replace(" x ", " * ")):
            first, *later = (side.strip(" .,") for side in regex.sub(r"^ *[a-zA-Z]? *=", "", sentence).split("="))
            if later and _SUM.fullmatch(first) and (result := answer_of(f"x = {later[-1]}")) is not None:
                sums.append((first.translate(str.maketrans("×÷−", "*/-")), result))
    return sums
