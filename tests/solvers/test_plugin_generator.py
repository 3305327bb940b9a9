"""The generator on the plug-in page works as the page says."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest

from mwplab.cli import main
from mwplab.equations.solve import answer_of
from mwplab.study.experiments.generator_runs import GeneratorStudy
from mwplab.study.run import open_run

PAGE = (Path(__file__).parents[2] / "docs" / "plugins.md").read_text("utf-8")


@pytest.fixture(autouse=True)
def writer(project, monkeypatch):
    monkeypatch.delenv("MWPLAB_DATA", raising=False)
    (project / "writer.py").write_text(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)[1])


def test_its_command_writes_problems_that_begin_with_the_opening(monkeypatch, capsys):
    [line] = re.findall(r"^mwplab generate .*", PAGE, re.MULTILINE)
    monkeypatch.setattr(sys, "argv", [*shlex.split(line), "--json"])
    with pytest.raises(SystemExit) as stopped:
        main()
    problems = json.loads(capsys.readouterr().out)
    assert not stopped.value.code
    assert problems
    for problem in problems:
        assert problem["text"].startswith("Noor had 45 beads")
        assert "45" in problem["equation"]
        assert answer_of(problem["equation"]) == problem["answer"]


def test_a_study_gets_a_draft_for_each_test_problem():
    made = GeneratorStudy(open_run("02", "sample"), "multimwp-simple", "hi", "writer.py:MyGenerator").drafts()
    assert [draft.text.split()[0] for draft in made.drafts] == [problem.text.split()[0] for problem in made.split.test]
