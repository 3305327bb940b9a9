import json

import pytest
import typer
from typer.testing import CliRunner

from mwplab.cli.ratings import ratings
from mwplab.cli.score import score
from mwplab.corpora.files.parallel import read_parallel
from mwplab.corpora.sources import load_corpus
from mwplab.corpora.splits import authors_split, exported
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


REAL = ["Al has 3 pens and buys 4 more.", "The boat seats 6 people in a row.", "Why are 5 hens in 2 coops?"]


def test_score_matches_rows_by_id(tmp_path):
    rows = [f"{number}\t{text}\n" for number, text in enumerate(REAL)]
    made, real, short = files(
        tmp_path, **{k: "id\ttext\n" + "".join(v) for k, v in {"a": rows[::-1], "b": rows, "c": rows[1:]}.items()}
    )
    result = CliRunner().invoke(app, [str(made), str(real), "--against", str(short), "--json"])
    found = json.loads(result.stdout)
    assert (found["bleu"], found["rows"]) == (100, 3) and found["against"]["bleu"]["difference"] > 0
    assert "lacks 1 of the 3 ids" in result.stderr and "order" not in result.stderr


@pytest.mark.parametrize(
    ("header", "option"),
    [("text generated", []), ("reference text", []), ("Problem Gold mT5 BART", ["--prediction-column", "BART"])],
)
def test_score_never_takes_the_references_for_the_outputs(tmp_path, header, option):
    *golds, _ = names = header.split()
    rows = [[text[:9] if name == "Problem" else text for name in golds] + ["nothing"] for text in REAL]
    (made := tmp_path / "made.tsv").write_text("\n".join(map("\t".join, [names, *rows])))
    paths = [str(made), *map(str, files(tmp_path, real="\n".join(REAL)))]
    assert json.loads(CliRunner().invoke(app, [*paths, *option, "--json"]).stdout)["bleu"] == 0
    if option:
        assert "--prediction-column" in str(CliRunner().invoke(app, paths).exception)
        both = CliRunner().invoke(app, [str(made), str(made), "--prediction-column", "mT5", "--json"])
        assert json.loads(both.stdout)["bleu"] == 100


def test_score_warns_when_the_orders_differ(tmp_path):
    made, real = map(str, files(tmp_path, made="\n".join(REAL[::-1]), real="\n".join(REAL)))
    assert "different order" in CliRunner().invoke(app, [made, real]).stderr
    assert not CliRunner().invoke(app, [real, real]).stderr


def test_ratings_from_files_to_table(tmp_path):
    paths, study = files(tmp_path, plain="one\ntwo\n", tuned="three\nfour\n"), tmp_path / "study"
    CliRunner().invoke(ratings, ["make", *map(str, paths), "-o", str(study), "--format", "csv", "--raters", "2"])
    sheet = study / "sheets" / "rater-1.csv"
    sheet.write_text(sheet.read_text().replace(",one,,", ",one,,x").replace(",two,", ",two,x"))
    result = CliRunner().invoke(ratings, ["read", str(study)])
    assert result.stdout.splitlines()[1].split() == ["plain", "50.0", *["0.0"] * 7, "2"]
    assert "rater 2 has rated 0 of 4 items" in result.stderr


def test_an_exported_split_scores_its_own_texts_perfectly_in_any_order(tmp_path):
    test = authors_split(load_corpus("multimwp-simple", "hi", sample=True)).test
    (tmp_path / "test.csv").write_text(exported(test), "utf-8")
    made = [json.dumps({"id": problem.id, "text": problem.text}) for problem in reversed(test)]
    (tmp_path / "made.jsonl").write_text("\n".join(made))
    result = CliRunner().invoke(app, [str(tmp_path / "made.jsonl"), str(tmp_path / "test.csv"), "--json"])
    assert json.loads(result.stdout)["bleu"] == 100
