import json

import pytest
import typer
from typer.testing import CliRunner

from mwplab.cli.audit import audit as audit_command
from mwplab.corpora.audit import KINDS, audit
from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus

PENS = "Al has 10 pens and Bo has 3. How many?"
FAULTS = [
    ("empty", {"text": ""}),
    ("too_large", {"text": "a" * 5001}),
    ("damaged_text", {"text": "???? ??? 5 ???"}),
    ("damaged_text", {"text": "राम 5".encode().decode("latin-1")}),
    ("wrong_script", {"language": "hi"}),
    ("no_question", {"text": "Al has 10 pens."}),
    ("no_quantity", {"text": "How many pens has Al?"}),
    ("ambiguous_number", {"text": "Al has 12,5000 pens. How many?"}),
    ("malformed_equation", {"equation": "x = (10 + 3"}),
    ("malformed_equation", {"equation": "(" * 10_000}),
    ("unsolvable_equation", {"equation": "x = 10 / (3 - 3)"}),
    ("unsolvable_equation", {"equation": "9**9**9"}),
    ("false_equation", {"equation": "10 + 3 = 14"}),
    ("false_equation", {"equation": "x = 10 + 3 = 14"}),
    ("number_not_in_text", {"equation": "10 + 4"}),
    ("negative_answer", {"equation": "3 - 10"}),
    ("operator_count", {"equation": "10 + 3", "operators": 2}),
    ("answer_not_a_number", {"answer": "#DIV/0!"}),
    ("answer_mismatch", {"equation": "10 + 3", "answer": "12"}),
    ("answer_mismatch", {"equation": "10 + 3", "answer": "13.01"}),
    ("answer_mismatch", {"equation": "10 / 3", "answer": "3"}),
    ("answer_mismatch", {"equation": "10 / 3", "answer": "3.35"}),
]


def kinds(**fields):
    return [finding.kind for finding in audit([Problem(**{"id": "1", "text": PENS, "language": "en"} | fields)])]


@pytest.mark.parametrize(("kind", "fields"), FAULTS, ids=[kind for kind, _ in FAULTS])
def test_each_fault_is_found_alone(kind, fields):
    assert kinds(**fields) == [kind]


@pytest.mark.parametrize(
    "fields",
    [
        {"equation": "१० × ३", "answer": "३० (pens)"},
        {"equation": "10 ÷ 3", "answer": "3.33"},
        {"equation": "x + y = 10, x - y = 3", "answer": "3 1/2"},
        {"answer": "₹1,250"},
        {"equation": "x = 10 + 3 = 13"},
        {"equation": "10/3=3 r1", "answer": "1 (pen)"},
        {"equation": "GCD(10,3)=1", "answer": "1"},
        {"equation": "10 (pens) + 3 (pens) = 13 (pens)", "answer": "13 (pens)"},
        {"equation": "10:3=20:6", "answer": "20"},
        {"equation": "3n + 1 = 0", "answer": "-(1/3)"},
        {"equation": "- 10 3", "answer": "7"},
        {
            "text": "What is 19((3)/(4)) less ((7)/(15))?",
            "equation": "x=19((3)/(4))-((7)/(15))",
            "answer": "19((17)/(60))",
        },
        {"text": "How many eggs are in three dozen?", "equation": "3 * 12", "answer": "thirty-six"},
        {"text": "What is 20% of 50?", "equation": "0.2 * 50", "answer": "1e1"},
        {"text": "2 kg less 300 g is how much?", "equation": "2000 - 300"},
    ],
)
def test_sound_rows_have_no_findings(fields):
    assert kinds(**fields) == []


def test_with_no_table_a_number_that_the_text_lacks_is_a_note_since_it_may_be_a_word():
    [finding] = audit([Problem("1", "पाच आंबे आणि 3 आंबे", "mr", equation="5 + 3")])
    assert (finding.kind, finding.severity) == ("number_not_in_text", "note")


@pytest.mark.parametrize(
    ("severity", "fields"),
    [
        ("fault", {"equation": "10 + 3", "answer": "12"}),
        ("fault", {"equation": "x = (10 + 3"}),
        ("fault", {"equation": "10 + 3 = 14; 14 + 3 = 17"}),
        ("fault", {"equation": "#DATE 2024-10-03"}),
        ("fault", {"equation": "10 + 3", "answer": "#DATE 2024-10-03"}),
        ("fault", {"answer": "#DIV/0!"}),
        ("fault", {"text": "Al has 245 pens and Bo has 3. How many?", "equation": "254 + 3"}),
        ("note", {"text": "Al has 4 times as many as Bo, and both have 240. How many?", "equation": "48 * 4"}),
        ("note", {"equation": "10 / 3", "answer": "4"}),
        ("note", {"equation": "10, 13, 16", "answer": "16"}),
        ("note", {"equation": "10 (Al) > 3 (Bo)", "answer": "Al"}),
        ("note", {"equation": "x * x = 10 + 3"}),
        ("note", {"equation": "x + y = 10, x - y = 4", "answer": "73"}),
    ],
)
def test_a_wrong_row_is_a_fault_and_one_that_we_cant_check_is_a_note(severity, fields):
    assert {f.severity for f in audit([Problem(**{"id": "1", "text": PENS, "language": "en"} | fields)])} == {severity}


def test_faults_between_rows():
    rows = [
        Problem("a", PENS, "en", equation="10+3"),
        Problem("b", PENS, "en", equation="10-3"),
        Problem("c", "5?", "mr"),
    ]
    findings = audit(rows)
    assert [(f.id, f.kind) for f in findings] == [("b", "duplicate"), ("c", "no_equation")]
    assert findings[0].message == "the text repeats that of a, with another answer"
    assert {kind for kind, _ in FAULTS} | {f.kind for f in findings} == set(KINDS)


def test_the_faults_planted_in_the_sample():
    found = {(f.id, f.kind) for f in audit(load_corpus("hawp", sample=True))}
    assert found >= {
        ("30", "number_not_in_text"),
        ("213", "duplicate"),
        ("265", "negative_answer"),
        ("310", "malformed_equation"),
    }


@pytest.mark.corpora
def test_hawps_unbalanced_brackets():
    assert [f.id for f in audit(load_corpus("hawp")) if f.kind == "malformed_equation"] == ["444", "789", "917", "1861"]


@pytest.mark.corpora
def test_asdivs_notations_are_no_faults():
    faults = [f.kind for f in audit(load_corpus("asdiv")) if f.severity == "fault"]
    assert sorted(faults) == ["answer_mismatch", "duplicate"]


def test_the_command(tmp_path):
    app, path = typer.Typer(), tmp_path / "sums.csv"
    app.command()(audit_command)
    path.write_text("प्रश्न;Equation;Answer\n5 आणि 3 किती;5+3;8\n6 आणि 2 किती;6+2;9\n", "utf-8")
    result = CliRunner().invoke(app, [str(path), "--text-column", "प्रश्न", "--json"])
    report = json.loads(result.stdout)
    assert report["problems"] == 2
    assert report["findings"] == [
        {
            "id": "2",
            "kind": "answer_mismatch",
            "message": "the answer is 9, but the equation gives 8",
            "severity": "fault",
        }
    ]
    assert "Marathi has no language table" in result.stderr
    assert "2: answer_mismatch (fault)" in CliRunner().invoke(app, [str(path), "--text-column", "प्रश्न"]).stdout
