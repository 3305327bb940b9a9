import csv
import json
import re
from collections import Counter
from unittest.mock import Mock

import pytest
import typer
from typer.testing import CliRunner

from mwplab.cli.ratings import ratings
from mwplab.cli.worksheet import worksheet
from mwplab.equations.solve import answer_of
from mwplab.languages.language import CODES
from mwplab.runtime.errors import InputError
from mwplab.stories.drawing import questions, story_for
from mwplab.stories.frames import skills
from mwplab.stories.tables import topics
from mwplab.text.quantities import find_quantities
from mwplab.tutor.printing import to_html, to_records, to_text
from mwplab.tutor.sheet import Choices, has_foreign_units
from mwplab.tutor.worksheet import make_worksheet

RELEASED_KEYS = {"number", "language", "text", "equation", "answer", "solver_key", "source", "id", "credit"}
BOTH_DIRECTIONS = pytest.mark.parametrize("language", ["hi", "ur"])


@pytest.fixture(autouse=True)
def no_corpora(monkeypatch):
    monkeypatch.delenv("MWPLAB_DATA", raising=False)


def sheet(language="hi", also=None, **choices):
    return make_worksheet(language, Choices(**choices), also=also)


def run(*arguments):
    app = typer.Typer()
    app.command()(worksheet)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize(("language", "also"), list(zip(CODES, [*CODES[1:], CODES[0]], strict=True)))
def test_every_language_needs_no_corpus_and_stores_nothing(language, also, tmp_path, monkeypatch):
    monkeypatch.setenv("MWPLAB_CACHE", str(tmp_path))
    result = run("-l", language, "--also", also, "--count", 20, "--json")
    records = json.loads(result.stdout)
    assert len({record["id"] for record in records}) == 20 and not result.stderr and not any(tmp_path.iterdir())
    for record in records:
        assert record.keys() >= RELEASED_KEYS | {"also_language", "also_text"}
        assert record["source"] == "curriculum" and record["skill"] in skills() and record["steps"]
        assert answer_of(record["equation"]) == record["answer"] <= 100


def test_with_no_class_or_skill_the_operations_take_turns():
    equations = [item.equation for item in sheet(count=20).items]
    kinds = Counter(parts[3] if len(parts := equation.split()) == 5 else "two" for equation in equations)
    assert kinds == dict.fromkeys(["+", "-", "*", "/", "two"], 4)


@pytest.mark.parametrize("grade", range(1, 8))
def test_a_class_gets_its_own_skills_and_no_question_twice(grade):
    records = to_records(sheet("en", grade=grade, count=20))
    assert len({record["id"] for record in records}) == 20
    assert all(grade in skills()[record["skill"]] for record in records)


def test_every_listed_skill_fills_a_sheet():
    listed = json.loads(run("--list-skills", "--json").stdout)
    assert {grade for entry in listed for grade in entry["grades"]} == set(range(1, 8))
    for entry in listed:
        records = to_records(sheet(skill=entry["skill"], grade=entry["grades"][0], count=20))
        assert [record["skill"] for record in records] == [entry["skill"]] * 20
        assert max(Counter(record["id"] for record in records).values()) <= 2


def test_a_topic_is_kept_to():
    assert all(topic in run("--list-skills").stdout for topic in topics())
    assert {record["topic"] for record in to_records(sheet(topic="farm"))} == {"farm"}


def test_a_narrow_choice_gives_a_short_sheet_rather_than_a_question_three_times():
    made = sheet(grade=7, skill="two-unknowns", topic="cricket", count=20)
    asked = Counter(item.id for item in made.items)
    assert set(asked.values()) == {2} and len({item.texts["hi"] for item in made.items}) == len(made.items) < 20
    assert "leave out --topic" in made.notes[0] and "come again" in made.notes[1]


def test_only_the_problems_that_a_sheet_needs_are_filled(monkeypatch):
    filled = Mock(wraps=story_for)
    monkeypatch.setattr("mwplab.tutor.drawing.story_for", filled)
    assert len(sheet().items) == 10 and filled.call_count < 40


@BOTH_DIRECTIONS
def test_choices_are_obeyed_and_keys_are_right(language):
    items = sheet(language, count=8, operations="+ −", steps=1, low=10, high=60).items
    assert len({item.id for item in items}) == 8
    for item in items:
        left, sign, right = item.equation.removeprefix("x = ").split()
        assert item.answer == {"+": int(left) + int(right), "-": int(left) - int(right)}[sign]
        stated = {quantity.value for quantity in find_quantities(item.texts[language], language)}
        assert {int(left), int(right)} <= stated and min(int(left), int(right)) >= 10
        assert item.answer > 0 and max(item.answer, *stated) <= 60
    assert sum("+" in item.equation for item in items) == 4


@BOTH_DIRECTIONS
def test_the_seed_decides_the_sheet(language):
    assert to_html(sheet(language, seed=4)) == to_html(sheet(language, seed=4))
    assert sheet(language, seed=4).items != sheet(language, seed=5).items


@BOTH_DIRECTIONS
def test_replacing_one_keeps_the_rest(language):
    first, once, twice = (sheet(language, count=5, replace=swaps).items for swaps in ((), (3,), (3, 3)))
    assert first[:2] + first[3:] == once[:2] + once[3:] == twice[:2] + twice[3:]
    assert len({item.id for item in (*first, once[2], twice[2])}) == 7


@BOTH_DIRECTIONS
def test_two_languages_share_their_numbers(language):
    for item in sheet(language, also="English").items:
        needed = {item.story.numbers[name] for name in item.story.question.given}
        assert all(needed <= {q.value for q in find_quantities(text, code)} for code, text in item.texts.items())
        assert set(re.findall(r"\d+", item.texts[language])) == set(re.findall(r"\d+", item.texts["en"]))


@BOTH_DIRECTIONS
def test_versions_have_the_same_problems_with_other_numbers_and_keep_their_credit(language):
    records = to_records(sheet(language, count=4, versions=3))
    assert records[:4] == to_records(sheet(language, count=4))
    for number in range(4):
        alike = records[number::4]
        assert [(r["number"], r["version"]) for r in alike] == [(number + 1, version) for version in (1, 2, 3)]
        assert len({(r["id"], r["credit"]) for r in alike}) == 1 and len({r["answer"] for r in alike}) == 3
        assert all(answer_of(r["equation"]) == r["answer"] <= 100 for r in alike)


def test_solutions_are_printed_only_when_asked_for_and_say_what_each_step_finds():
    made = sheet("en", grade=4, skill="money", steps=2, solutions=True)
    for record in to_records(made):
        assert len(record["steps"]) == 2 and all(step[0].isupper() and ": " in step for step in record["steps"])
        assert record["steps"][-1].endswith(record["answer_text"]) and record["steps"][0] in to_text(made)
    assert "₹" in to_text(made) and "Worked solutions" not in to_text(sheet("en", skill="money"))


def test_native_digits_reach_the_text_and_key_but_not_the_data():
    made = sheet(count=3, native_digits=True, solutions=True, versions=2, grade=3)
    assert not set(to_text(made)) & set("0123456789")
    assert all(answer_of(r["equation"]) == r["answer"] and r["equation"].isascii() for r in to_records(made))


def test_foreign_units():
    assert has_foreign_units("hi", "टिकट 6 डॉलर का है।") and has_foreign_units("en", "Asha ran 3 miles.")
    assert not has_foreign_units("hi", "3 किलो आम 60 रुपये के हैं।")
    assert not has_foreign_units("en", "3 kg of mangoes cost 60 rupees.")
    assert sheet(also="en", grade=5, count=40, local_units=True).items == sheet(also="en", grade=5, count=40).items


@pytest.mark.parametrize("grade", [None, 2, 5, 7])
def test_the_next_seed_brings_other_questions(grade):
    asked = [item.id for seed in range(3) for item in sheet("en", grade=grade, seed=seed).items]
    assert len(set(asked)) >= len(asked) - 2


def test_every_question_can_be_exported_for_raters(tmp_path):
    run("-l", "Tamil", "--every-question", "--topic", "travel", "-o", tmp_path / "tamil.csv")
    rows = list(csv.DictReader((tmp_path / "tamil.csv").read_text("utf-8-sig").splitlines(keepends=True)))
    assert [row["id"] for row in rows] == [question.id for question in questions(topic="travel")]
    CliRunner().invoke(ratings, ["make", str(tmp_path / "tamil.csv"), "-o", str(tmp_path / "out"), "--format", "csv"])
    assert sum(row["text"] in next(tmp_path.glob("out/sheets/*.csv")).read_text("utf-8-sig") for row in rows) == 100


@pytest.mark.parametrize("name", ["sheet.docx", "sheet.txt"])
def test_an_edited_sheet_is_kept_and_an_untouched_one_is_replaced(name, tmp_path, monkeypatch):
    monkeypatch.setenv("MWPLAB_CACHE", str(tmp_path / "cache"))
    path = tmp_path / "mine" / name
    run("-l", "en", "-o", path)
    run("-l", "en", "-o", path, "--replace", 3)
    assert list(path.parent.iterdir()) == [path]
    for kept in (path.with_stem("sheet-yours"), path.with_stem("sheet-yours-2")):
        path.write_bytes(edited := path.read_bytes() + kept.name.encode())
        assert str(kept) in run("-l", "en", "-o", path, "--replace", 4).stderr
        assert kept.read_bytes() == edited != path.read_bytes()
    assert path.with_stem("sheet-yours").read_bytes().endswith(f"sheet-yours{path.suffix}".encode())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--count 3", "which language"),
        ("-l hi --count 0", "choose a count"),
        ("-l hi --versions 0", "choose from 1 to"),
        ("-l hi --operations plus", "not operations"),
        ("-l hi --min 50 --max 20", "can't run from 50 to 20"),
        ("-l hi --grade 1 --operations *", "no problem fits"),
        ("-l hi --also Hindi", "both languages"),
        ("-l Marathi", "no stories in Marathi"),
        ("-l hi --replace 11", "no problem 11"),
        ("-l hi -o sheet.odt", r"end its name with \.pdf"),
        ("-l hi --grade 0", "no class 0"),
        ("-l hi --grade 8", "no class 8"),
        ("-l hi --skill calculus", "no skill 'calculus'; use .*fractions"),
        ("-l hi --topic space", "no topic 'space'; use .*cricket"),
        ("-l hi --grade 1 --skill fractions", "fractions is for class"),
    ],
)
def test_bad_choices_name_their_mend(arguments, message):
    with pytest.raises(InputError, match=message):
        run(*arguments.split())


def test_the_command_saves_what_it_prints_and_never_overwrites_its_input(tmp_path):
    result = run("-l", "Urdu", "--count", 4, "--json", "-o", tmp_path / "sheet.json")
    records = to_records(sheet("ur", count=4))
    assert json.loads(result.stdout) == json.loads((tmp_path / "sheet.json").read_bytes()) == records
    own = tmp_path / "own.csv"
    own.write_text(content := "text,equation\nAsha had 12 figs and ate 5. How many figs are left?,12-5\n")
    assert json.loads(run("--file", own, "--json").stdout)[0]["answer"] == 7
    with pytest.raises(InputError, match="overwrite"):
        run("--file", own, "-o", own)
    assert own.read_text() == content


@pytest.mark.parametrize("name", ["first.csv", "first.json"])
def test_a_saved_sheet_read_back_with_fresh_numbers_keeps_its_credit(name, tmp_path):
    first = json.loads(run("-l", "ur", "--count", 4, "--json", "-o", tmp_path / name).stdout)
    second = json.loads(run("--file", tmp_path / name, "--fresh-numbers", "--seed", 1, "--json").stdout)
    assert [record["credit"] for record in second] == [record["credit"] for record in first]
    assert all(new["text"] != old["text"] for new, old in zip(second, first, strict=True))


def test_a_language_table_with_keys_that_only_earlier_releases_used_still_loads(tmp_path, monkeypatch):
    older = "version: 2\nworksheets: {asking: a, giving: b, receiver: c}\nkinds: {fruit: d}\nheadings: {title: Sums}\n"
    (tmp_path / "en.yaml").write_text(older)
    monkeypatch.setenv("MWPLAB_LANGUAGES", str(tmp_path))
    assert to_text(sheet("en", count=1)).startswith("Sums")
