"""What a model elsewhere made of each problem."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import regex

from mwplab.corpora.answers import stated_answers
from mwplab.corpora.cells import answer_cell, equation_cell, has_decimal_commas
from mwplab.corpora.files.columns import named, usual_role
from mwplab.corpora.files.formats import read_records
from mwplab.corpora.files.outputs import COPY, OutputColumns, holds_equations, kind_of, system_columns, wording
from mwplab.corpora.files.records import Record
from mwplab.corpora.problem import Problem
from mwplab.equations.solve import answer_of, same_answer
from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError

_ASKS = regex.compile(r"[?؟？]\W*$")
_BARE_SUM = regex.compile(r"(?!.*\p{L}\p{L}|.*\\).*(?:=|[\d)] ?[-+*×÷−] ?[\d(]).*")
_Pairs = list[tuple[Problem, dict[str, str]]]


def some(ids: Sequence[str]) -> str:
    return ", ".join(repr(one[:40]) for one in ids[:5]) + (f" and {len(ids) - 5:,} more" if len(ids) > 5 else "")


def _by_text(records: Sequence[Record], column: str, problems: Sequence[Problem]) -> _Pairs:
    """Repeated problems are taken in their order."""
    waiting = defaultdict(list)
    for problem in reversed(problems):
        waiting[wording(problem.text)].append(problem)
    found = ((waiting[wording(record.cells.get(column, ""))], record.cells) for record in records)
    return [(same.pop(), cells) for same, cells in found if same]


def _by_id(path: Path, records: Sequence[Record], column: str, problems: Sequence[Problem]) -> _Pairs:
    """An id that the corpus lacks may mean that all are shifted."""
    known, rows = {problem.id: problem for problem in problems}, dict[str, dict[str, str]]()
    for record in records:
        if (identifier := _id(record, column)) in rows or not identifier:
            cause = f"{identifier[:40]!r} is repeated" if identifier else "is blank"
            raise InputError(f"{record.place}: the id {cause}; give each row its problem's id, once")
        rows[identifier] = record.cells
    if unknown := [one for one in rows if one not in known]:
        raise InputError(
            f"{path} has ids that {problems[0].corpus} lacks: {some(unknown)}; its ids are {some(list(known))}."
            " Mend or remove those rows"
        )
    return [(known[one], cells) for one, cells in rows.items()]


def _id(record: Record, column: str) -> str:
    return normalise(record.cells.get(column, "")).removesuffix(".0")


def _paired(path: Path, records: Sequence[Record], names: Sequence[str], problems: Sequence[Problem]) -> _Pairs:
    """By id. But where the file has the problems' texts beside its predictions, under other ids, the texts decide."""
    id_column = next((name for name in names if usual_role(name) == "id"), "")
    columns = [name for name in names if usual_role(name) == "text" or name.casefold() in ("input", "instruction")]
    if all(kind_of(name) in ("about", "gold", "text") for name in names):  # the texts are the predictions
        columns = []
    by_text = max((_by_text(records, name, problems) for name in columns), key=len, default=[])
    texts = {problem.id: problem.text for problem in problems}
    agreeing = sum(texts.get(_id(Record("", cells), id_column)) == problem.text for problem, cells in by_text)
    if len(by_text) > len(records) / 2 > agreeing:
        return by_text
    if not id_column:
        raise InputError(f"{path} has no ids, nor the texts of {problems[0].corpus}; give it the column id")
    return _by_id(path, records, id_column, problems)


def _copies(problem: Problem, cell: str) -> bool:
    """Whether a cell is the problem's text, opening or equation, or holds its answer."""
    if len(words := wording(cell)) > 2 and wording(problem.text).startswith(words):
        return True
    if (equation := equation_cell(normalise(cell))) == problem.equation:
        return True
    if not equation or _BARE_SUM.fullmatch(equation):
        return not equation and not problem.answer
    golds = [answer_of(problem.equation), *stated_answers(problem)]
    given = stated_answers(replace(problem, answer=answer_cell(normalise(cell))))
    return cell == problem.answer or any(same_answer(gold, value) for gold in golds for value in given[:1])


def _role(name: str, pairs: _Pairs) -> str:
    """What a column holds. One such as `output` may hold written problems, or `any` of the rest, cell by cell."""
    if holds_equations(name) or kind_of(name) in ("text", "answer"):
        return "equation" if holds_equations(name) else kind_of(name)
    filled = [cells[name] for _, cells in pairs if cells.get(name)]
    questions = sum(bool(_ASKS.search(cell[-20:])) for cell in filled)
    has_gold = any(problem.equation or problem.answer for problem, _ in pairs)
    return "text" if questions > len(filled) / 2 or not has_gold else "any"


def read_predictions(
    path: Path,
    problems: Sequence[Problem],
    column: str | None = None,
    notify: Callable[[str], None] = lambda message: None,
    if_present: bool = False,
) -> dict[str, dict[str, str]]:
    """By problem id, whichever of `equation`, `answer` and `text` the system gave. An answer may be a whole reply.

    `column` names the system's column. With `if_present`, a file that lacks it is read as if none were named.
    """
    columns = OutputColumns({"text": column} if column else {}, needed=("equation", "answer", "text"))
    if not (records := [record for record in read_records(path, columns) if any(record.cells.values())]):
        raise InputError(f"{path} holds no predictions")
    names = list(dict.fromkeys(name for record in records for name in record.cells))
    if column and if_present and not named(column, names):
        column = None
    pairs = _paired(path, records, names, problems)
    if strays := len(records) - len(pairs):
        notify(f"{strays:,} rows of {path} have a text that {problems[0].corpus} lacks, and are not scored")

    def copies_gold(name: str) -> bool:
        return sum(_copies(problem, cells.get(name, "")) for problem, cells in pairs) >= COPY * len(pairs)

    in_use = [name for name in names if kind_of(name) != "unknown" or any(cells.get(name) for _, cells in pairs)]
    predictions: dict[str, dict[str, str]] = {problem.id: {} for problem, _ in pairs}
    for name in system_columns(path, names if column else in_use, copies_gold, column):
        role, written = _role(name, pairs), [cells.get(name, "") for _, cells in pairs]
        commas = has_decimal_commas(written, least=max(2, len(written) // 20))
        for (problem, _), cell in zip(pairs, written, strict=True):
            predictions[problem.id] |= _read(role, cell, commas)
    return predictions


def _read(role: str, cell: str, decimal_commas: bool) -> dict[str, str]:
    line = normalise(cell)
    if role == "text":
        return {"text": line}
    if role == "equation" or (role == "any" and _BARE_SUM.fullmatch(line)):
        return {"equation": cell if "\n" in cell else equation_cell(line) or ""}
    return {"answer": cell if "\n" in cell else answer_cell(line, decimal_commas) or ""}
