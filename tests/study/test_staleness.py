import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from mwplab.corpora.problem import Problem
from mwplab.runtime.errors import InputError
from mwplab.study import fingerprint
from mwplab.study.fingerprint import code_digests, read_source
from mwplab.study.run import Experiment, open_run

CODE = 'import os\nimport re\ndef f(a):\n    return f"{a:.1f}" * 2\n'


def test_prose_formatting_and_annotations_change_no_hash():
    restyled = (
        '"""Doc."""\nimport re, os\n\n\ndef f(a: int) -> str:\n    "Why."\n    return (f\'{a:.1f}\'\n * 2)  # so\n'
    )
    assert read_source(restyled).digest == read_source(CODE).digest
    assert read_source(CODE.replace("2", "3")).digest != read_source(CODE).digest


def test_the_hash_is_the_same_on_every_python():
    assert read_source(CODE).digest == "7631abdf3e00"


def test_a_key_covers_imports_and_its_own_languages_table(tmp_path, monkeypatch):
    shutil.copytree(fingerprint._LIB / "mwplab/text", tmp_path / "mwplab/text")
    monkeypatch.setattr(fingerprint, "_LIB", tmp_path)

    def changes(file, addition):
        before = code_digests(["mwplab.text.tokens"], ["hi"])
        with (tmp_path / "mwplab/text" / file).open("a") as opened:
            opened.write(addition)
        return code_digests(["mwplab.text.tokens"], ["hi"]) != before

    assert changes("normalise.py", "\nx = 1\n")
    assert changes("tables/hi.yaml", "\nnew: value\n")
    assert not changes("tables/hi.yaml", "\n# a comment\n")
    assert not changes("tables/ta.yaml", "\nnew: value\n")
    assert not changes("units.py", "\nx = 1\n")


@pytest.fixture
def counted(project):
    run, calls = open_run("02", "sample"), []

    def result(text="a", rate=1):
        def compute(workdir):
            calls.append(workdir)
            return {"call": len(calls)}

        experiment = Experiment("toy", compute, ["mwplab.equations.tree"], [Problem("1", text, "en")], {"rate": rate})
        return run.result(experiment)["call"]

    return result


def test_work_is_repeated_only_for_other_data_or_settings(counted, project):
    assert [counted(), counted(), counted(text="b"), counted(rate=2)] == [1, 1, 2, 3]
    assert counted() == 1  # undoing a change brings the old result back
    assert len(list((project / "reports/sample/jobs").iterdir())) == 1
    assert not list((project / "runs/sample/work").iterdir())


def test_two_at_once_compute_once(counted):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: counted(), range(4))) == [1, 1, 1, 1]


@pytest.mark.parametrize("damage", [lambda text: text[:50], lambda text: text.replace('"call":1', '"call":7')])
def test_a_damaged_job_file_is_made_again(counted, project, damage):
    counted()
    (path,) = (project / "reports/sample/jobs").iterdir()
    path.write_text(damage(path.read_text()))
    assert counted() == 2


def test_a_job_file_from_a_newer_version_is_left_alone(counted, project):
    counted()
    (path,) = (project / "reports/sample/jobs").iterdir()
    path.write_text(json.dumps(json.loads(path.read_text()) | {"version": 99}))
    with pytest.raises(InputError, match="upgrade"):
        counted()


def test_an_interrupted_job_keeps_its_checkpoints_and_leaves_no_result(project):
    def compute(workdir):
        if not (workdir / "checkpoint").exists():
            (workdir / "checkpoint").touch()
            raise KeyboardInterrupt
        return {"resumed": True}

    run, experiment = open_run("02", "sample"), Experiment("toy", compute)
    with pytest.raises(KeyboardInterrupt):
        run.result(experiment)
    assert run.stored(experiment) is None
    assert run.result(experiment) == {"resumed": True}
