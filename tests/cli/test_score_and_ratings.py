import json

import pytest
import typer
from typer.testing import CliRunner

from mwplab.cli.ratings import ratings
from mwplab.cli.score import score
from mwplab.corpora.files.parallel import read_parallel
from mwplab.runtime.errors import InputError

app = typer.Typer()
app.command()(score)


def files(folder, **contents):
    for name, content in contents.items():
        (folder / f"{name}.txt").write_text(content)
    return [folder / f"{name}.txt" for name in contents]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("a\n\nc", "x\ny\nz\n\n", [["a", "", "c"], ["x", "y", "z"]]),
        ("a\n\n", "x\ny", [["a", ""], ["x", "y"]]),
        ("a\n\nc\n", "x\nz", [["a", "c"], ["x", "z"]]),
        ("a\n\nc\n", "x\n\nz", [["a", "c"], ["x", "z"]]),
    ],
)
def test_blank_rows_never_shift_the_rest(tmp_path, first, second, expected):
    assert read_parallel(files(tmp_path, a=first, b=second)) == expected


@pytest.mark.parametrize(("first", "second"), [("a\nb", "x\ny\nz"), ("a\n\nb\nc", "x\ny\n\nz"), ("", "x")])
def test_files_that_dont_line_up_are_refused(tmp_path, first, second):
    with pytest.raises(InputError):
        read_parallel(files(tmp_path, a=first, b=second))


def test_score_counts_an_empty_output_and_tests_against_another(tmp_path):
    real = "小美有五只风筝。\n每条船坐六个人。\n"
    made, references, other = map(str, files(tmp_path, made="小美有五只风筝。\n\n", real=real, other=real))
    found = json.loads(CliRunner().invoke(app, [made, references, "--against", other, "--json"]).stdout)
    assert (found["rows"], found["language"]) == (2, "zh")
    assert found["bleu"] == pytest.approx(36.7879)  # all that was written is right, at half the length: 100 / e
    assert found["against"]["bleu"]["difference"] == pytest.approx(-63.2121)
    assert "tok:zh" in found["signature"]
    assert "BLEU-4 36.79" in CliRunner().invoke(app, [made, references]).stdout


def test_ratings_from_files_to_table(tmp_path):
    paths, study = files(tmp_path, plain="one\ntwo\n", tuned="three\nfour\n"), tmp_path / "study"
    CliRunner().invoke(ratings, ["make", *map(str, paths), "-o", str(study), "--format", "csv", "--raters", "2"])
    sheet = study / "sheets" / "rater-1.csv"
    sheet.write_text(sheet.read_text().replace(",one,,", ",one,,x").replace(",two,", ",two,x"))
    result = CliRunner().invoke(ratings, ["read", str(study)])
    assert result.stdout.splitlines()[1].split() == ["plain", "50.0", *["0.0"] * 7, "2"]
    assert "rater 2 has rated 0 of 4 items" in result.stderr
