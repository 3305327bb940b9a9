import csv
import datetime
import io
import json
from contextlib import suppress
from unicodedata import normalize
from xml.sax.saxutils import escape

import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mwplab.corpora.files import decoding, records
from mwplab.corpora.locate import SAMPLE_DIR
from mwplab.corpora.readers import read_problems
from mwplab.corpora.sources import load_corpus
from mwplab.languages.normalise import normalise
from mwplab.runtime.cells import excel_csv
from mwplab.runtime.errors import InputError

HEADER = ("problem", "equation", "answer")
ROWS = [('Zoë has 7.5 kg, and "lends" 2; how much is left?', "7.5 − 2", "5.5"), ("What is half of ८?", None, "4")]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def delimited(rows, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return out.getvalue()


def workbook(**sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def objects(rows):
    return [dict(zip(HEADER, row, strict=True)) for row in rows]


def xml(rows):
    fields = [zip(("Body", "Formula", "Answer"), row, strict=True) for row in rows]
    items = ["".join(f"<{tag}>{escape(cell or '')}</{tag}>" for tag, cell in row) for row in fields]
    return "<Set>" + "".join(f"<Problem>{item}</Problem>\n" for item in items) + "</Set>"


WRITERS = {
    "csv": lambda rows: delimited([HEADER, *rows]),
    "semicolons.csv": lambda rows: delimited([HEADER, *rows], ";"),
    "tsv": lambda rows: delimited([HEADER, *rows], "\t"),
    "txt": lambda rows: delimited([HEADER, *rows], "\t"),
    "json": lambda rows: json.dumps({"problems": objects(rows)}, ensure_ascii=False, indent=1),
    "jsonl": lambda rows: "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in objects(rows)),
    "xml": xml,
}
SAVINGS = {
    "clean": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "bare utf-16": lambda text: text.encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "nfd": lambda text: normalize("NFD", text).encode(),
    "no-break": lambda text: text.replace(" has ", "\xa0has\xa0").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my files")

    def read(name, content, equations=None, **options):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        if equations is not None:
            options["equations"] = folder / "equations.txt"
            options["equations"].write_text(equations, "utf-8")
        return read_problems(folder / name, **options)

    return read


def cells(problems):
    return [(p.text, p.equation, p.answer) for p in problems]


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("suffix", WRITERS)
def test_every_format_however_it_is_saved(read, suffix, saving):
    problems = read(f"a.{suffix}", SAVINGS[saving](WRITERS[suffix](ROWS)))
    assert cells(problems) == ROWS
    assert [(p.id, p.language) for p in problems] == [("1", "en"), ("2", "en")]


def test_titles_empty_rows_and_repeated_headers_are_passed_over(read):
    header = (" Problem Text", "FORMULA", "Answer (number)")
    rows = [("Problems",), ("Class 3, term 2", "", ""), (), header, ROWS[0], ("", "", ""), header, ROWS[1]]
    assert cells(read("a.csv", delimited(rows, ";"))) == ROWS
    assert cells(read("a.xlsx", workbook(Notes=[("By me",)], Sums=rows))) == ROWS


def test_columns_by_option_and_body_plus_question(read):
    table = "ID,Question,Body,गणित,उत्तर\nq7,How many?,Al has 3.,3,३\nq7,Why?,,,\n,Who?,,,\n"
    assert [(p.id, p.text) for p in read("a.csv", table)] == [
        ("q7", "Al has 3. How many?"),
        ("q7#2", "Why?"),
        ("#3", "Who?"),
    ]
    named = read("a.csv", table, text_column="question+body", equation_column="गणित", answer_column="उत्तर")
    assert cells(named)[0] == ("How many? Al has 3.", "3", "३")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "problem\nOne, two\nThree\n"),
        ("a.txt", "One, two\n\nThree"),
        ("a.json", '["One, two", "Three"]'),
        ("a.json", '{"a": {"Text": "One, two"}, "b": {"text": "Three", "answer": NaN}}'),
        ("a.xml", '<all xmlns="urn:x"><problem>One, <b>two</b></problem><problem>Three</problem></all>'),
    ],
)
def test_texts_alone(read, name, content):
    assert cells(read(name, content)) == [("One, two", None, None), ("Three", None, None)]


def test_the_published_layouts():
    for corpus, file in (("hawp", "hawp/hawp.json"), ("asdiv", "asdiv/ASDiv.xml"), ("mawps", "mawps/MAWPS.json")):
        ours, theirs = read_problems(SAMPLE_DIR / file), load_corpus(corpus, sample=True)
        assert [(p.id, p.text, p.language, p.equation) for p in ours] == [
            (p.id, p.text, p.language, p.equation) for p in theirs
        ]


def test_what_spreadsheets_do_to_cells(read):
    rows = [HEADER, ("a", "=7+5", 12.0), ("b", 4, 0.1 + 0.2), ("c", "n/a", datetime.time(7, 30))]
    assert cells(read("a.xlsx", workbook(S=rows))) == [("a", "7+5", "12"), ("b", "4", "0.3"), ("c", None, "7:30")]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("2,5;1.234,5;12 000;36.000;1,125", "2.5;1234.5;12000;36000;1.125"),
        ("2.5;1,250;4.500", "2.5;1,250;4.500"),
        ("2.125;1.375;3,4", "2.125;1.375;3.4"),
        ("(5);5-;(1/3)", "-5;-5;(1/3)"),
    ],
)
def test_a_column_of_answers_has_one_convention(read, written, meant):
    problems = read("a.csv", delimited([("text", "answer"), *(("a", cell) for cell in written.split(";"))], ";"))
    assert [p.answer for p in problems] == meant.split(";")


def test_language_sheet_and_encoding(read):
    assert read("a.txt", "माझ्याकडे 5 आंबे आहेत")[0].language == "mr"
    assert [p.language for p in read("a.csv", "text,Language\na,Tamil\nb,\n")] == ["ta", "en"]
    assert read("a.txt", "Zoë".encode("cp1252"), encoding="cp1252", language="albanian")[0].text == "Zoë"
    assert read("a.xlsx", workbook(A=[["text"], ["a"]], B=[["text"], ["b"]]), sheet="b")[0].text == "b"


PENS = "Al had 48 pens and sold 19. How many are left?"
SOLD = (PENS, "48-19", "29")
SLOTS = "Al had number0 pens and sold number1. How many are left?"


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.tsv", f'{PENS}\t29\n"Go" says Al, 2 by 2\t2,125\n', (PENS, None, "29")),
        ("a.txt", f"{PENS}\t29\n", (PENS, None, "29")),
        ("a.csv", f"7;{PENS};48-19;29\n", SOLD),
        ("a.xlsx", workbook(S=[(PENS, "48-19", 29)]), SOLD),
        ("a.csv", f"Problem #,Statement,Answer\n1,{PENS},29\n", (PENS, None, "29")),
        ("a.csv", f"Question #,Question,Answer\nQ1,{PENS},29\n", (PENS, None, "29")),
        ("a.csv", f"Problem,Description,Solution\n1,{PENS},29\n", (PENS, None, "29")),
        ("a.csv", f"Problem,Statement,Solution\n{PENS},Checked,Take 19 from 48\n", (PENS, None, None)),
        ("a.csv", f"Question,Numbers,Equation,Body\n{SLOTS},48.0 19.0,- number0 N1,Al had", (PENS, "- 48 19", None)),
        ("a.json", json.dumps([{"text": SLOTS, "nums": [48, 19], "equation": "temp_a-temp_b", "ans": [29]}]), SOLD),
        ("a.csv", f"text,equation,answer\n['{PENS}'],['48-19'],[29]\n", SOLD),
        ("a.csv", f"text,equation\n{PENS},unkn: x equ: x=48-19 equ: y=x\n", (PENS, "x=48-19; y=x", None)),
        ("a.json", json.dumps([{"text": PENS, "answer": 29, "answers": {"x": 29}}]), (PENS, None, "29")),
        ("a.json", json.dumps({"description": "Mine", "problems": objects([SOLD])}), SOLD),
        ("a.xml", f"<a><description>Mine</description><p><text>{PENS}</text></p></a>", (PENS, None, None)),
        ("a.xml", "<?xml version='1.0' encoding='latin1'?><text>Zoë</text>".encode("latin1"), ("Zoë", None, None)),
        ("a.json", '["\\ud83d\\ude00 \\ud83d"]', ("😀 \ufffd", None, None)),
        ("a.json", json.dumps([{"sQuestion": [[PENS]], "lEquations": [["48-19"]], "lSolutions": [[29]]}]), SOLD),
        ("a.json", json.dumps([{"instruction": PENS, "input": "", "output": "The answer is 29."}]), (PENS, None, "29")),
        ("a.jsonl", json.dumps({"instruction": "Solve it.", "input": PENS, "output": 29}), (PENS, None, "29")),
        ("a.csv", f"question,golden\n{PENS},29\n", (PENS, None, "29")),
        ("a.csv", f"question,golden\n{PENS},48 less 19 is 29. # 29\n", (PENS, None, "29")),
        ("a.csv", f"question,answer\n{PENS},# 29\n", (PENS, None, "29")),
        ("a.csv", f"question,equation,answer\n{PENS},12-May,04-Mar\n", (PENS, "#DATE 12-May", "#DATE 04-Mar")),
        ("a.csv", f"question,equation,answer\n{PENS},8/4/20,3/4/2026\n", (PENS, "8/4/20", "#DATE 3/4/2026")),
        ("a.csv", excel_csv([HEADER, ("-3 + 5 is what?", "-3+5", "+2 m")]), ("-3 + 5 is what?", "-3+5", "+2 m")),
    ],
    ids=lambda value: value[:25] if isinstance(value, str) else "",
)
def test_the_fields_layouts(read, name, content, expected):
    assert cells(read(name, content))[0] == expected


def test_each_row_has_its_own_language(read):
    rows = [
        PENS,
        "मीना के पास 9 पतंगें थीं। 4 कट गईं। कितनी पतंगें बचीं?",
        "Ali'nin 12 kalemi vardı ve 5 tanesini arkadaşına verdi. Kaç kalemi kaldı?",
    ]
    assert [p.language for p in read("a.txt", "\n".join(rows))] == ["en", "hi", "tr"]
    assert [p.language for p in read("a.txt", "\n".join(rows), language="हिन्दी")] == ["hi"] * 3
    assert [p.language for p in read("a.csv", "text,language\na,தமிழ்\nb,বাংলা\n")] == ["ta", "bn"]


@pytest.mark.parametrize("orient", ["columns", "records", "index", "split", "table", "values"])
def test_whatever_pandas_writes(read, orient):
    table = pd.DataFrame([(PENS, "48-19", 29)] * 2, columns=HEADER)
    assert cells(read("a.json", table.to_json(orient=orient))) == [SOLD, SOLD]


def test_a_gap_in_one_of_pandas_columns_loses_no_other_answer(read):
    table = {"problem": {"0": SOLD[0], "1": SOLD[0]}, "answer": {"0": 29}}
    assert [problem.answer for problem in read("a.json", json.dumps(table))] == ["29", None]


def test_a_table_with_no_header_may_have_empty_columns(read):
    assert [(p.text, p.answer) for p in read("a.tsv", f"\t{SOLD[0]}\t\t29\n" * 2)] == [(SOLD[0], "29")] * 2


@pytest.mark.parametrize(
    ("solution", "equation", "answer"),
    [
        ("First 48-9=<<48-9=39>>39.\nThen <<39-10=29>>29.\n#### 29", "x = 48 - 9 - 10", "29"),
        ("It is <<48-19=29>>29, or 1,450 cents.\n#### 1,450", None, "1,450"),
        ("48 less 19 is $\\boxed{29}$.", None, "29"),
        ("48 - 19 = 29. The answer is 29.", None, "29"),
    ],
)
def test_a_worked_solution_gives_its_last_number(read, solution, equation, answer):
    assert cells(read("a.jsonl", json.dumps({"question": PENS, "answer": solution}))) == [(PENS, equation, answer)]


def test_percentages_and_dates_in_a_workbook(read):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in (HEADER, ("a", "1/4", 0.125), ("b", datetime.date(2024, 5, 12), 7)):
        book.active.append(row)
    book.active["C2"].number_format = "0%"
    book.save(out)
    assert cells(read("a.xlsx", out.getvalue())) == [("a", "1/4", "12.5%"), ("b", "#DATE 2024-05-12", "7")]


@pytest.mark.parametrize(
    ("name", "start", "row"),
    [
        ("a.txt", "", "a\n"),
        ("a.csv", "text\n", "a\n"),
        ("a.jsonl", "", '"a"\n'),
        ("a.json", "[", '"a",'),
        ("a.json", "[", '["a",1],'),
        ("a.json", "[", '{"text":"a"},'),
    ],
)
def test_reading_stops_at_the_limit(read, name, start, row):
    with pytest.raises(InputError, match="over the limit of 200,000"):
        read(name, start + row * 201_000 + '"never closed')


@pytest.mark.parametrize("last", [",Total,", "Grand total,,58", ",कुल योग,58", ",,58"])
def test_a_totals_row_is_no_problem(read, last):
    assert len(read("a.csv", f"id,problem,answer\n1,{PENS},29\n2,{PENS},29\n{last}")) == 2
    assert len(read("a.csv", f"id,problem,answer\n1,{PENS},29\n2,{PENS},29\n3,Find the total of 29 and 29.,58")) == 3


def test_parquet(read):
    table = pd.DataFrame({"question": [PENS] * 2, "equation": [["48-19"], None], "answer": [29, 29]})
    assert cells(read("a.parquet", table.to_parquet())) == [SOLD, (PENS, None, "29")]
    with pytest.raises(InputError, match="no readable parquet"):
        read("a.parquet", table.to_parquet()[:-20])


def test_relevant_indices_are_kept(read):
    table = pd.DataFrame({"Problem": [PENS] * 2, "Relevant Indices": [[2, 6], [2, "implicit"]]})
    for name, content in (("a.json", table.to_json(orient="records")), ("a.csv", table.to_csv())):
        assert [problem.relevant for problem in read(name, content)] == [(2, 6), (2, "implicit")]


@pytest.mark.parametrize(
    ("texts", "equations", "expected"),
    [
        ("a\nb\n", "1+1\n2+2", ["1+1", "2+2"]),
        ("a\nb\nc\n", "1+1\n\n3+3\n\n\n", ["1+1", None, "3+3"]),
        ("a\nb\n\n\n", "1+1\n\n", ["1+1", None]),
        ("a\n\nb\n", "1+1\n2+2\n", ["1+1", "2+2"]),
    ],
)
def test_parallel_files(read, texts, equations, expected):
    assert [p.equation for p in read("a.txt", texts, equations)] == expected


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("a.txt", "a\nb\nc\n", {"equations": "1\n2\n"}, "has 3 problems but .*equations.txt has 2 equations"),
        ("a.txt", "a\n", {"equations": "1\n2\n"}, "has 1 problems but"),
        ("a.txt", "a\n\nb\n", {"equations": "1\n2\n\n"}, "line 2 is blank"),
        ("a.txt", "ok\nZoë".encode("cp1252"), {}, "line 2: this is not UTF-8.*--encoding"),
        ("a.txt", "a", {"encoding": "klingon"}, "no text encoding"),
        ("a.txt", " \n", {}, "holds no problems"),
        ("a.txt", "a\n" + "7 " * 61, {}, "line 2: the problem has 61 numbers"),
        ("a.csv", "problem,answer\n\nOne, two,3\n", {}, "row 3 has 3 cells and the header has 2"),
        ("a.csv", 'problem,answer\nok,1\n"open,2\nlost,3\n', {}, "row 3: a double quote is not closed"),
        ("a.csv", "प्रश्न,उत्तर\na,1\n", {}, "found 'प्रश्न', 'उत्तर'.*--text-column"),
        ("a.csv", "problem,question\na,b\n", {}, "both 'problem' and 'question'"),
        ("a.csv", "text,answer,answer\na,1,2\n", {}, "rename one"),
        ("a.csv", "text\na\n", {"answer_column": "sum"}, "no column 'sum'"),
        ("a.csv", "text\na\n", {"sheet": "S"}, "has no sheets"),
        ("a.jsonl", '{"text": "a"}\n{"text": \n', {}, "line 3, column 1: not valid JSON"),
        ("a.json", '[{"text": {"en": "a"}}]', {}, "item 1: 'text' must be text"),
        ("a.json", '{"train": ["a"], "test": ["b"]}', {}, "both 'train' and 'test'"),
        ("a.json", "[" * 100_000, {}, "nested too deeply"),
        ("a.xml", "<a>" * 100_000, {}, "nested too deeply"),
        ("a.csv", "problem,answer\n1,2\n2,4\n", {}, "no column of text"),
        ("a.csv", "problem\nAl has number0 pens.\n", {}, "row 2: the text has slots"),
        ("a.xml", "<a>\n<text>x</a>", {}, "line 2: not valid XML"),
        ("a.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a><text>&b;</text></a>', {}, "defines XML entities"),
        ("a.xlsx", "problem", {}, "no readable xlsx"),
        ("a.xls", "problem", {}, "save it as xlsx"),
        ("a.xlsx", workbook(A=[["text"], ["a"]], B=[["text"], ["b"]]), {}, "'A', 'B'; choose one with --sheet"),
        ("a.xlsx", workbook(A=[HEADER, ["a", "1", "=B2*2"]]), {}, "row 2: the answer is a formula with no saved"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_the_row_and_the_cause(read, name, content, options, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read(name, content, **options)


def test_missing_and_outsize_files(read, tmp_path, monkeypatch):
    for path in (tmp_path, tmp_path / "absent.csv"):
        with pytest.raises(InputError, match="can't be read"):
            read_problems(path)
    monkeypatch.setattr(records, "MAX_PROBLEMS", 2)
    with pytest.raises(InputError, match="3 problems, over the limit of 2"):
        read("a.txt", "a\nb\nc")
    monkeypatch.setattr(decoding, "MAX_BYTES", 2**20)
    with pytest.raises(InputError, match="over the limit of 1 MB"):
        read("a.txt", "a" * (2**20 + 1))


texts = st.text(st.sampled_from([*"ab \"',;|\t\n<&\\ëहाँ\u200d۔十5"]), max_size=20).map(lambda text: f"{text}?")


@seeded
@given(st.lists(texts, min_size=1, max_size=4), st.sampled_from(list(WRITERS)))
def test_any_text_survives_any_format(read, written, suffix):
    problems = read(f"a.{suffix}", WRITERS[suffix]([(text, "1+2", "3") for text in written]))
    assert cells(problems) == [(normalise(text), "1+2", "3") for text in written]


@settings(seeded, max_examples=200)
@given(st.sampled_from([*WRITERS, "xlsx"]), st.integers(0, 9999), st.integers(0, 30), st.binary(max_size=4))
def test_a_damaged_file_is_read_or_refused_but_never_crashes(read, suffix, position, length, junk):
    content = workbook(S=[HEADER, *ROWS]) if suffix == "xlsx" else WRITERS[suffix](ROWS).encode()
    start = position % len(content)
    with suppress(InputError):
        assert read(f"a.{suffix}", content[:start] + junk + content[start + length :])
