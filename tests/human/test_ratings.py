import csv
import json
import shutil

import openpyxl
import pytest

from mwplab.human.agreement import krippendorff_alpha
from mwplab.human.ratings import read_ratings
from mwplab.human.sheets import write_sheets
from mwplab.runtime.errors import InputError

# The marks in these tests are fixtures, and no one's ratings.
SYSTEMS = {"plain": [f"old {n}" for n in range(10)], "constrained": [f"new {n}" for n in range(10)]}


def rows_of(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


def fill(path, marks, delimiter=",", encoding="utf-8-sig"):
    rows = [row | marks(row) for row in rows_of(path)]
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)


def test_alpha_on_krippendorffs_worked_examples():
    binary = zip([0, 1, 0, 0, 0, 0, 0, 0, 1, 0], [1, 1, 1, 0, 0, 1, 0, 0, 0, 0], strict=True)
    assert krippendorff_alpha(binary) == pytest.approx(0.095, abs=5e-4)
    units = ["111", "2232", "3333", "3333", "2222", "1234", "4444", "1121", "2222", "555", "11", "3"]
    assert krippendorff_alpha([list(map(int, unit)) for unit in units]) == pytest.approx(0.849, abs=5e-4)
    assert krippendorff_alpha([[0, 0], [1]]) is None


def test_sheets_are_blind_shuffled_paired_and_seeded(tmp_path):
    def made(name, seed):
        return write_sheets(tmp_path / name, SYSTEMS, count=5, seed=seed, suffix="csv")

    first, again, other = made("a", 1), made("b", 1), made("c", 2)
    one, two = ([row["problem"] for row in rows_of(path)] for path in first[:2])
    assert one != two and sorted(one) == sorted(two)
    assert {text[4:] for text in one if "old" in text} == {text[4:] for text in one if "new" in text}
    assert all(name not in path.read_text() for name in SYSTEMS for path in (tmp_path / "a/sheets").iterdir())
    assert first[0].read_bytes() == again[0].read_bytes() != other[0].read_bytes()
    with pytest.raises(InputError, match="not an empty folder"):
        made("a", 2)


def test_errors_are_read_back_into_table_xiii(tmp_path):
    one, two, _ = write_sheets(tmp_path, SYSTEMS, suffix="csv")
    fill(one, lambda row: {"unit": "X"} if "old" in row["problem"] else {"no error": "✓"}, ";", "utf-16")
    fill(two, lambda row: {"unit": "1", "grammar": "yes"} if row["problem"] == "old 1" else {})
    found = read_ratings(tmp_path)
    assert found.table["plain"]["unit"] == 100
    assert found.table["plain"]["grammar"] == pytest.approx(100 / 11)
    assert set(found.table["constrained"].values()) == {0}
    assert (found.counts, found.raters) == ({"plain": 11, "constrained": 10}, {1: 20, 2: 1, 3: 0})
    assert found.p_values["unit"] < 0.01 and found.p_values["trivial"] == 1


def test_scores_are_read_back_into_table_vi_from_xlsx(tmp_path):
    scores = [0, 10, 11, 29.5, "30", 69, 70, "९०", "91,0", 100]
    for path in write_sheets(tmp_path, {"hi": SYSTEMS["plain"]}, SYSTEMS["constrained"], raters=2):
        book = openpyxl.load_workbook(path)
        for _, source, translation, score, _ in book["ratings"].iter_rows(min_row=2):
            assert source.value[4:] == translation.value[4:]
            score.value = scores[int(source.value[4:])]
        book.save(path)
    found = read_ratings(tmp_path)
    assert found.table == {"hi": {"0-10": 20, "11-29": 20, "30-50": 10, "51-69": 10, "70-90": 20, "91-100": 20}}
    assert found.agreement == {"score": 1}


def test_text_stays_text(tmp_path):
    [book] = write_sheets(tmp_path / "x", {"a": ["=1+2\x07"]}, raters=1)
    cell = openpyxl.load_workbook(book)["ratings"]["B2"]
    assert (cell.data_type, cell.value) == ("s", "=1+2\ufffd")
    [table] = write_sheets(tmp_path / "c", {"a": ["=1+2"]}, raters=1, suffix="csv")
    assert rows_of(table)[0]["problem"] == "'=1+2"


@pytest.mark.parametrize(
    ("sources", "marks", "message"),
    [
        (None, {}, "nothing has been rated"),
        (None, {"unit": "0"}, "nothing has been rated"),
        (None, {"unit": "maybe"}, "row 2: 'maybe' under 'unit' is no mark"),
        (None, {"unit": "x", "no error": "x"}, "marked both"),
        (None, {"unit": "x", "item": "ZZZ"}, "no item of this study"),
        (["s"], {"score": "101"}, "is no score"),
        (["s"], {"score": "nan"}, "is no score"),
    ],
)
def test_doubtful_sheets_are_refused(tmp_path, sources, marks, message):
    [sheet] = write_sheets(tmp_path, {"a": ["text"]}, sources, raters=1, suffix="csv")
    fill(sheet, lambda _: marks)
    with pytest.raises(InputError, match=message):
        read_ratings(tmp_path)


def test_a_copied_sheet_is_not_a_second_rater(tmp_path):
    one, two = write_sheets(tmp_path, SYSTEMS, raters=2, suffix="csv")
    fill(one, lambda _: {"no error": "x"})
    shutil.copy(one, two)
    with pytest.raises(InputError, match="again"):
        read_ratings(tmp_path)


def test_a_damaged_key_is_named(tmp_path):
    (tmp_path / "key.json").write_text(json.dumps({"version": 1}))
    with pytest.raises(InputError, match="damaged"):
        read_ratings(tmp_path)
