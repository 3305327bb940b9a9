import ast
import json
import subprocess
import sys
from pathlib import Path

import pytest

import mwplab
from mwplab.cli import main

LAYERS = ["runtime", "languages", "text", "equations", "corpora", "metrics", "stories", "llm", "solvers", "checks"]
LAYERS += ["generators", "tutor", "human", "building", "study", "cli"]


@pytest.fixture
def command(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["mwplab", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return (stopped.value.code or 0, *capsys.readouterr())

    return run


def test_equivalent(command):
    assert json.loads(command("equivalent", "-3+5", "x = 5 - 3", "--json")[1]) == {"equivalent": True}
    assert command("equivalent", "2+2", "2*2") == (0, "not equivalent\n", "")


def test_diversity(command, tmp_path):
    (tmp_path / "two.txt").write_text("Ann has 3 pens\nAnn has 4 pens\n")
    found = json.loads(command("diversity", tmp_path / "two.txt", "--json")[1])
    reduced = {"0.9": 1, "0.8": 1, "0.7": 1, "0.6": 1}
    assert found == {"problems": 2, "lex": pytest.approx(40), "cld": 1, "reduced": reduced}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["equivalent", "1+", "2"], "first equation"),
        (["equivalent", "1"], "Missing argument"),
        (["diversity", "absent.csv"], "absent.csv"),
        (["run", "--profile", "qick"], "no profile 'qick'"),
        (["run", "--jobs", "0"], "--jobs"),
        (["init", "."], "already exists"),
        (["benchmark", "all"], "no benchmark"),
    ],
)
def test_bad_input_gets_one_line(command, project, arguments, cause):
    code, output, error = command(*arguments)
    assert (code, output, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_the_command_line_imports_nothing_heavy():
    code = "import sys, mwplab.cli; print(*{'torch', 'pandas', 'numpy', 'transformers'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "\n"


def test_imports_point_up_the_list_only():
    root = Path(mwplab.__file__).parent
    upward = [
        (str(path.relative_to(root)), node.module)
        for rank, layer in enumerate(LAYERS)
        for path in (root / layer).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom)
        and node.module.startswith("mwplab.")
        and LAYERS.index(node.module.split(".")[1]) > rank
    ]
    assert upward == []
