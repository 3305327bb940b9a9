import json
import signal
import subprocess
import sys

import pytest
import typer
from typer.testing import CliRunner

from mwplab.cli.annotate import annotate
from mwplab.corpora.problem import Problem
from mwplab.human.annotation import annotation, compare_annotators
from mwplab.runtime.errors import InputError

PROBLEM = Problem("7", "तीन डिब्बों में 2.5 किलो और 40 किलो चना है। दो दर्जन?", "hi")
app = typer.Typer()
app.command()(annotate)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "problems.txt"
    path.write_text("Bo has 5 pens and buys 3.\nBo has 9 figs and eats 4.\nBo fills 6 bags with 7 nuts each.\n")
    return path


def equations(file):
    return [row["Equation"] for row in json.loads(file.with_suffix(".annotated.json").read_text())]


@pytest.mark.parametrize(
    ("typed", "equation", "relevant", "operators"),
    [
        ("2+3", "X = ( 2.5 + 40 )", [0, 1], 1),
        ("x = (३ − 2) x 1", "X = ( ( 40 - 2.5 ) * 3 )", [1, 0, "implicit"], 2),
        ("3*#1000", "X = ( 40 * 1000 )", [1, "implicit"], 1),
        ("3", "X = 40", [1], 0),
    ],
)
def test_rows_are_hawps(typed, equation, relevant, operators):
    assert annotation(PROBLEM, typed) == {
        "pIndex": 7,
        "Problem": PROBLEM.text,
        "Equation": equation,
        "Relevant Indices": relevant,
        "Number of Operators": operators,
    }


@pytest.mark.parametrize("typed", ["0+1", "40+2", "2.5", "1+", "(1+2", "1 2", "abc", "1/(2-2)", "1=2", "#", "9" * 5000])
def test_what_cant_be_an_equation_is_refused(typed):
    with pytest.raises(InputError):
        annotation(PROBLEM, typed)


def test_a_session_corrects_skips_and_resumes(file):
    first = CliRunner().invoke(app, [str(file)], input="1-2\nb\n5+3\n1+2\ns\n1*2\n")
    assert "there is no quantity 5" in first.output
    assert equations(file) == ["X = ( 5 + 3 )", "X = ( 6 * 7 )"]
    second = CliRunner().invoke(app, [str(file), "--json"], input="1-2\n")
    assert json.loads(second.stdout)["annotated"] == 3
    assert equations(file) == ["X = ( 5 + 3 )", "X = ( 9 - 4 )", "X = ( 6 * 7 )"]


def test_ctrl_c_loses_nothing(file):
    # A test run in the background inherits an ignored SIGINT, which a terminal's user does not.
    code = "import signal; signal.signal(2, signal.default_int_handler); from mwplab.cli import main; main()"
    command = [sys.executable, "-u", "-c", code, "annotate", str(file)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        print("1+2", file=process.stdin, flush=True)
        next(line for line in process.stdout if line.startswith("[2/3]"))
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        assert "1 of 3 problems are annotated" in process.stdout.read()
    assert equations(file) == ["X = ( 5 + 3 )"]


@pytest.mark.parametrize("content", ["notes", "{}", '[{"pIndex": 1, "Problem": "Another.", "Equation": "X = 1"}]'])
def test_another_file_is_never_overwritten(file, content):
    (output := file.with_name("mine.json")).write_text(content)
    result = CliRunner().invoke(app, [str(file), "-o", str(output)], input="1+2\n")
    assert isinstance(result.exception, InputError)
    assert output.read_text() == content


def test_annotators_are_compared_by_equivalence():
    def annotated(*written):
        return [Problem(str(n), "text", "en", equation=equation) for n, equation in enumerate(written)]

    first = annotated("5+3", "2+2", "1.4+750/1000", "9-4", "(1", "7")
    found = compare_annotators(first, annotated("3+5", "2*2", "1400+750", "9+4", "(1"))
    assert (found.agreement.value, found.agreement.n, found.only_one) == (20, 5, 1)
    kinds = ["same answer", "perhaps units", "operands or operators", "unreadable"]
    assert [each.kind for each in found.disagreements] == kinds
