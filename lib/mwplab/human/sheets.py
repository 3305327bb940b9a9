"""Blind rating sheets: a file for each rater, and a key that only the organiser keeps."""

import hashlib
import json
import random
from collections.abc import Mapping, Sequence
from pathlib import Path

from mwplab.human.rubrics import ANSWER_COLUMNS, INSTRUCTIONS
from mwplab.human.workbooks import workbook
from mwplab.runtime.cells import excel_csv
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import atomic_directory, write_atomic, write_json

KEY = "key.json"
VERSION = 1
ITEM = "item"
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no digits or vowels: a spreadsheet can't take a code for a number or a date
_WIDTHS = dict.fromkeys(("problem", "source", "translation"), 70)


def write_sheets(
    folder: Path,
    systems: Mapping[str, Sequence[str]],
    sources: Sequence[str] | None = None,
    *,
    count: int = 100,
    raters: int = 3,
    seed: int = 1,
    suffix: str = "xlsx",
) -> list[Path]:
    """Sheets for the error types, or with `sources` for Direct Assessment of translations. Returns their paths.

    The same `count` rows are drawn from every system, by `seed` and the number of rows alone, so parallel files give
    the same problems in every language. Each rater gets all of them, in an order and under codes of their own.
    """
    sizes = {len(texts) for texts in [*systems.values(), *([] if sources is None else [sources])]}
    if not systems or len(sizes) != 1 or 0 in sizes:
        raise InputError("every file must have the same number of rows, and at least one")
    if count < 1 or raters < 1 or suffix not in ("xlsx", "csv"):
        raise InputError("give a count and a number of raters of 1 or more, and the format xlsx or csv")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not an empty folder, and may hold a study's key; name a new one")
    task, size = "errors" if sources is None else "translations", sizes.pop()
    rows = sorted(random.Random(seed).sample(range(size), min(count, size)))
    items = [{"system": name, "row": row + 1, "text": texts[row]} for name, texts in systems.items() for row in rows]
    # Seeded by the content too, so that one study's sheets are never read with another's key.
    shuffler = random.Random(hashlib.sha256(json.dumps([seed, task, items]).encode()).digest())
    header = [ITEM, *(["problem"] if sources is None else ["source", "translation"]), *ANSWER_COLUMNS[task], "comment"]
    codes: dict[str, tuple[int, int]] = {}
    with atomic_directory(folder.resolve()) as partial:
        for rater in range(1, raters + 1):
            lines = []
            for index in shuffler.sample(range(len(items)), len(items)):
                while (code := "".join(shuffler.choices(_LETTERS, k=7))) in codes:
                    pass
                codes[code] = (rater, index)
                source = [] if sources is None else [sources[rows[index % len(rows)]]]
                lines.append([code, *source, str(items[index]["text"])])
            padded = [line + [""] * (len(header) - len(line)) for line in lines]
            if suffix == "xlsx":
                content: str | bytes = workbook("ratings", header, padded, INSTRUCTIONS[task], _WIDTHS)
            else:
                content = excel_csv([header, *padded])
            write_atomic(partial / "sheets" / f"rater-{rater}.{suffix}", content)
        write_atomic(partial / "sheets" / "instructions.txt", "\n".join(INSTRUCTIONS[task]) + "\n")
        write_json(partial / KEY, {"version": VERSION, "task": task, "seed": seed, "items": items, "codes": codes})
    return [folder / "sheets" / f"rater-{rater}.{suffix}" for rater in range(1, raters + 1)]
