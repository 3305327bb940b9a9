import json
import shlex
import shutil
import sys
from pathlib import Path

import openpyxl
import pytest
import yaml

from mwplab.building import drafting
from mwplab.building.localising import Localiser
from mwplab.cli import main
from mwplab.corpora.sources import load_corpus
from mwplab.runtime.cells import excel_csv

ENGLISH, HINDI = (load_corpus("multimwp-simple", code, sample=True)[:20] for code in ("en", "hi"))
BOOK = "work/post-edit.xlsx"
DRAFT = "corpus draft en.csv --to hi --translations hi.txt -o work"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [("id", "problem", "equation"), *((p.id, p.text, p.equation) for p in ENGLISH)]
    Path("en.csv").write_text(excel_csv(rows), "utf-8")
    write_lines({})


def write_lines(changes):
    Path("hi.txt").write_text("\n".join(changes.get(p.id, p.text) for p in HINDI), "utf-8")


@pytest.fixture
def mwplab(monkeypatch, capsys):
    def run(line, fails=False):
        monkeypatch.setattr(sys, "argv", ["mwplab", *shlex.split(line), "--json"])
        with pytest.raises(SystemExit) as stopped:
            main()
        out, run.notes = capsys.readouterr()
        assert (stopped.value.code or 0) == 2 * fails, run.notes
        return run.notes if fails else json.loads(out)

    return run


def edit(changes, added=(), path=BOOK):
    """Change cells by id and heading, add rows, and save with the rows in another order."""
    book = openpyxl.load_workbook(path)
    header, *lines = book.active.values
    rows = [dict(zip(header, line, strict=True)) | changes.get(line[0], {}) for line in lines]
    book.active.delete_rows(2, len(rows))
    for row in [*added, *reversed(rows)]:
        book.active.append([row.get(name) for name in header])
    book.save(path)


def exported():
    return {row["id"]: row for row in map(json.loads, Path("out/problems.jsonl").read_text("utf-8").splitlines())}


def test_from_a_draft_to_a_data_set(mwplab):
    write_lines({"6": ENGLISH[5].text})
    assert mwplab(DRAFT)["faulty_drafts"] == {"hi.txt": 1}
    variant = {"id": 1, "decision": "Variant", "final text": "4 आम और 9 आम कुल कितने हैं?", "equation": "=4+9"}
    changes = {
        "1": {"final text": f"आज {HINDI[0].text}", "error 1": "grammar"},
        "2": {"decision": "accept"},
        "3": {"decision": "reject"},
        "4": {"draft: hi.txt": f"कल {HINDI[3].text}"},
    }
    edit(changes, [variant])
    write_lines({"6": ENGLISH[5].text, "5": f"अब {HINDI[4].text}"})
    assert mwplab(DRAFT)["edits_kept"] == 5
    facts, rows = mwplab("corpus export work -o out --licence 'CC BY 4.0' --credit 'A school'"), exported()
    assert facts["origins"] == {"unedited": 15, "accepted": 1, "post-edited": 2, "human": 0, "variant": 1}
    assert facts["left_out"] == {"rejected": 1, "faulty and unedited": 1}
    assert facts["errors"]["grammar"] == 33.33 and 0 < facts["ter"] < 5
    assert (rows["1-v1"]["answer"], rows["1-v1"]["split"]) == ("13", rows["1"]["split"])
    assert (rows["4"]["problem"][:3], rows["5"]["problem"][:3], rows["2"]["equation"]) == (
        "कल ",
        "अब ",
        ENGLISH[1].equation,
    )
    hawp = json.loads(Path("out/hawp.json").read_bytes())[-1]
    assert (hawp["Equation"], hawp["Relevant Indices"], hawp["Number of Operators"]) == ("X = ( 4 + 9 )", [0, 1], 1)
    _, head, card = Path("out/README.md").read_text("utf-8").split("---\n", 2)
    assert yaml.safe_load(head)["license"] == "cc-by-4.0" and "15 of them are unedited" in card and "A school" in card
    assert all(Path("out", file["path"]).exists() for file in yaml.safe_load(head)["configs"][0]["data_files"])
    assert mwplab("audit out/problems.jsonl")["problems"] == mwplab("audit out/hawp.json")["problems"] == 19
    assert mwplab("evaluate out/problems.jsonl --model majority")["problems"] == facts["splits"]["test"]


def test_editors_share_the_job_and_must_agree(mwplab):
    mwplab(DRAFT)
    shutil.copy(BOOK, "work/second.xlsx")
    edit({"1": {"final text": "एक?"}})
    edit({"2": {"final text": "दो?"}}, path="work/second.xlsx")
    assert mwplab("corpus export work -o out")["origins"]["post-edited"] == 2
    edit({"1": {"final text": "तीन?"}}, path="work/second.xlsx")
    assert "give id 1 a different text" in mwplab("corpus export work -o out", fails=True)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"1": {"id": "99"}}, "'99' is no id"),
        ({"1": {"id": None, "final text": "एक"}}, "is no id"),
        ({"1": {"source": ENGLISH[1].text}}, "only some columns were sorted"),
        ({"1": {"decision": "maybe"}}, "'maybe' is no decision"),
        ({"1": {"equation": "12-May"}}, "has become a date"),
        ({"1": {"decision": "variant", "final text": "एक?", "equation": None}}, "its own equation"),
        (None, "no readable xlsx"),
    ],
)
def test_a_damaged_workbook_is_named_and_left_as_it_is(mwplab, changes, message):
    mwplab(DRAFT)
    edit(changes) if changes else Path(BOOK).write_bytes(Path(BOOK).read_bytes()[:999])
    before = Path(BOOK).read_bytes()
    for line in (DRAFT, "corpus export work -o out"):
        assert message in mwplab(line, fails=True)
    assert Path(BOOK).read_bytes() == before and not Path("out").exists()


def test_an_export_never_replaces_an_edited_card(mwplab):
    mwplab(DRAFT)
    mwplab("corpus export work -o out")
    mwplab("corpus export work -o out")
    Path("out/README.md").write_text("Mine")
    assert "name a new folder" in mwplab("corpus export work -o out", fails=True)


def test_faulty_source_rows_are_left_out_and_named(mwplab):
    Path("en.csv").write_text("problem,equation,answer\nAdd 2 and 3.,2+3,5\nAdd 4 and 3.,4+3,9\n")
    assert mwplab("corpus draft en.csv --to ne -o work")["left_out"] == ["2"]
    assert "the answer is 9" in mwplab.notes
    assert mwplab("corpus draft en.csv --to ne -o work --keep-faulty")["problems"] == 2


def test_a_stopped_translation_goes_on_where_it_was(mwplab, monkeypatch):
    asked = []

    def translate(texts):
        if len(asked) == 16:
            asked.append("stop")
            raise OSError("stopped")
        asked.extend(texts)
        return texts

    monkeypatch.setattr(drafting, "_BLOCK", 8)
    monkeypatch.setattr(drafting.translators, "load_translator", lambda *_: translate)
    line = "corpus draft en.csv --to ne --model my/model -o work"
    mwplab(line, fails=True)
    mwplab(line)
    mwplab(line)
    assert len(asked) == len(set(asked)) == 21


def test_a_language_model_translates_the_localised_source(mwplab, server):
    Path("en.csv").write_text("problem,answer\nTom has $5 and 2 pies. How much has Tom?,5\n")
    Path("swaps.csv").write_text("from,to\nTom,Hari\npies,momos\n")
    server.reply = lambda request: "हरिसँग 5 रुपैयाँ र 2 मोमो छन्। कति छ?"
    result = mwplab("corpus draft en.csv --to Nepali --model openai:any --swaps swaps.csv -o work")
    assert result["faulty_drafts"] == {"openai:any": 0}
    assert "Hari has 5 rupees and 2 momos. How much has Hari?" in json.dumps(server.requests[0], default=str)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        (
            "gu",
            "Cookies cost $1.50. Is $1 enough for a cookie?",
            "Biscuits cost 1.50 rupees. Is 1 rupee enough for a biscuit?",
        ),
        ("fr", "She ran 3 miles for 2 dollars and 5 cents.", "She ran 3 kilometres for 2 euros and 5 cents."),
        ("hi", "She has 3 dimes and $2.", None),
        ("sw", "She has 3 cents and $2.", None),
        ("hi", "How many feet are in 2 miles?", None),
        ("hi", "There are 3 cookies and 4 biscuits.", None),
    ],
)
def test_localising_leaves_what_the_equation_depends_on(language, text, expected):
    assert Localiser(language)(text) == (expected or text)


def test_a_name_keeps_its_gender_and_stays_one_person():
    first, _, second, _, third = Localiser("ta")("Amy and Bob and Amy's").split()
    assert f"{first}'s" == third and len({first, second, "Amy", "Bob"}) == 4
    assert Localiser("ta", {"Amy": "Jill"})("Amy has 2.") == "Jill has 2."
    assert Localiser("ta", {"dozen": "box"})("two dozen eggs") == "two dozen eggs"


def test_check_reads_lines_or_tables(mwplab):
    write_lines({"3": "", "7": HINDI[6].text + " 977"})
    rows = [(p.id, source.text, p.text) for source, p in zip(ENGLISH, HINDI, strict=True)]
    Path("hi.csv").write_text(excel_csv([("id", "problem", "translation"), *rows[:0:-1]]), "utf-8")
    for name, expected in (("hi.txt", [("3", "empty"), ("7", "numbers_differ")]), ("hi.csv", [("1", "empty")])):
        result = mwplab(f"corpus check en.csv {name} --no-solver")
        assert (result["problems"], [(one["id"], one["kind"]) for one in result["findings"]]) == (20, expected)
    Path("hi.txt").write_text("\n".join(p.text for p in HINDI if p.id != "9"), "utf-8")
    assert "part at about line 9" in mwplab("corpus check en.csv hi.txt", fails=True)


def test_the_solver_notices_another_operation(mwplab):
    Path("en.txt").write_text("Asha had 12 pens. She gave 5 pens to Ravi. How many pens does Asha have now?")
    Path("hi.txt").write_text("आशा के पास 12 पेन थे। रवि ने उसे 5 पेन और दिए। अब आशा के पास कितने पेन हैं?", "utf-8")
    assert [one["kind"] for one in mwplab("corpus check en.txt hi.txt -l hi")["findings"]] == ["equation_differs"]
