"""A row's equation and answer, as corpora and spreadsheets write them."""

import ast
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

import regex

from mwplab.corpora.files.spreadsheets import DATE
from mwplab.corpora.worked_solutions import chain_equation, final_answer
from mwplab.languages.normalise import ascii_digits, normalise
from mwplab.runtime.errors import InputError

_BLANKS = {"", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none", "[]"}
_PARTS = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("validation", "valid", "val", "dev", "development"), "validation"),
    **dict.fromkeys(("test", "testing"), "test"),
}
_LIST = re.compile(r"""\[(['"].{0,5000}['"]|[-\d., ]{1,500})\]""")
_SHORT_DECIMAL = re.compile(r"-?\d+(?:\.\d{3}(?=,))*([.,])\d\d?")
_DOUBTFUL = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")
# What a spreadsheet saves in a CSV file when it has taken 3/4 or 12-5 for a date.
_MONTH = "jan|feb|mar|mär|mrz|apr|ma[yi]|jun|jul|aug|sept?|o[ck]t|nov|de[cz]"
_DATE = re.compile(rf"(?i)\d\d?(-|\. )({_MONTH})(-\d+)?|({_MONTH})-\d\d|\d{{4}}-\d\d-\d\d[ T]00:00:00")
_FULL_DATE = re.compile(r"\d\d?([-/.])\d\d?\1(19|20)?\d\d|(19|20)\d\d-\d\d-\d\d")  # as an equation, it may be a sum
_ACCOUNTANTS_MINUS = re.compile(r"^(?:\((\d[\d.,]*)\)|(\d[\d.,]*)-)$")  # (5) and 5-
_SLOT = regex.compile(r"\b(?:(?:number|num|n)_?(\d{1,2})|temp_([a-z]))\b", regex.IGNORECASE)


def has_decimal_commas(answers: Sequence[str], least: int | None = None) -> bool:
    """Whether a column writes numbers such as 2,5, so that its 36.000 is a whole number. One odd cell can't decide."""
    marks = Counter(found[1] for answer in answers if (found := _SHORT_DECIMAL.fullmatch(answer)))
    doubtful = sum(bool(_DOUBTFUL.fullmatch(answer)) for answer in answers)
    return marks[","] > 2 * marks["."] and marks[","] >= (least or min(2, doubtful))


def read_cells(cells: dict[str, str], decimal_commas: bool = False) -> tuple[str, str | None, str | None]:
    """A row's text, equation and answer."""
    text, equation, answer = (_unlisted(cells.get(role, "")) for role in ("text", "equation", "answer"))
    if numbers := re.findall(r"[^\s;,'\"\[\]]+", cells.get("numbers", "")):
        text, equation = _with_numbers(text, numbers), _with_numbers(equation, numbers)
    if re.search(r"\bnumber0\b", text):
        raise InputError("the text has slots such as number0, and no numbers; give them in a column called numbers")
    if final := final_answer(answer):
        equation, answer = equation or chain_equation(answer, text) or "", final
    return text, equation_cell(equation), answer_cell(answer, decimal_commas)


def read_parts(cells: Sequence[str]) -> list[str] | None:
    """A split column's parts, with blank rows for training. None if it names no part, and so is something else."""
    names = [re.sub(r"(?<=\w{3})[ _-]?set$", "", cell.casefold()) for cell in cells]
    if _PARTS.keys().isdisjoint(names):
        return None
    return [_PARTS.get(name, name) or "train" for name in names]


def read_relevant(cell: str) -> tuple[int | str, ...] | None:
    """HAWP's Relevant Indices, however the list was saved."""
    found = re.findall(r"\d{1,4}|implicit", re.sub(r"\.0\b", "", cell.casefold()))
    return tuple(int(one) if one.isdigit() else one for one in found) or None


def _unlisted(cell: str) -> str:
    """pandas saves a list in a CSV cell as Python would write it."""
    if _LIST.fullmatch(cell):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return normalise("; ".join(map(str, ast.literal_eval(cell))))
    return cell


def _with_numbers(cell: str, numbers: list[str]) -> str:
    """Slots such as `number0`, `N0` and `temp_a` count from 0."""

    def number(slot: regex.Match[str]) -> str:
        index = int(slot[1]) if slot[1] else ord(slot[2].lower()) - ord("a")
        return numbers[index].removesuffix(".0") if index < len(numbers) else slot[0]

    return _SLOT.sub(number, cell)


def asdiv_equation(formula: str) -> str | None:
    """The formula without its glosses, which read "x:The larger angle;"."""
    parts = [part.strip() for part in formula.split(";") if not re.match(r"\s*[a-z]\s*:\s*[A-Za-z]{2}", part)]
    return "; ".join(parts) or None


def equation_cell(cell: str) -> str | None:
    cell = cell.removeprefix("'").removeprefix("=").strip()  # how a spreadsheet's user writes or guards a sum
    if cell.lower() in _BLANKS:
        return None
    if _DATE.fullmatch(cell):
        return DATE + cell
    if "equ:" in cell:  # Dolphin's "unkn: x,y equ: x+y=9 equ: x=2*y"
        return "; ".join(part.strip(" ;") for part in cell.split("equ:")[1:])
    return asdiv_equation(cell) if ":" in cell else cell


def answer_cell(cell: str, decimal_commas: bool = False) -> str | None:
    if cell.lower() in _BLANKS:
        return None
    if _DATE.fullmatch(cell) or _FULL_DATE.fullmatch(cell):
        return DATE + cell
    # The spreadsheet's settings write numbers, whatever the language.
    cell = _ACCOUNTANTS_MINUS.sub(r"-\1\2", cell)
    digits = ascii_digits(cell)
    if decimal_commas and _DOUBTFUL.fullmatch(digits):
        return cell.replace(".", "").replace(",", ".")
    # These forms can be read only one way.
    if re.fullmatch(r"-?\d{1,3}(([ '’]\d{3})+(,\d+)?|([.]\d{3})+,\d+|([.]\d{3}){2,})", digits):
        return re.sub(r"[ '’.]", "", cell).replace(",", ".")
    if re.fullmatch(r"-?(\d+,(\d{1,2}|\d{4,})|(0|\d{4,}),\d+)", digits):
        return cell.replace(",", ".")
    return cell
