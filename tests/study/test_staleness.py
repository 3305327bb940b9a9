import gzip
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from mwplab.corpora.problem import Problem
from mwplab.runtime.errors import InputError
from mwplab.study.run import SCORES_VARIABLE, Experiment, open_run


@pytest.fixture(autouse=True)
def in_batch(monkeypatch, tmp_path):
    monkeypatch.setenv(SCORES_VARIABLE, str(tmp_path / "scores.json"))


@pytest.fixture
def counted(project):
    run, calls = open_run("02", "sample"), []

    def result(text="a", rate=1, version=1):
        def compute(workdir):
            calls.append(workdir)
            return {"call": len(calls)}

        experiment = Experiment("toy", compute, {"toy": version}, [Problem("1", text, "en")], {"rate": rate})
        return run.result(experiment)["call"]

    return result


def test_work_is_repeated_only_for_other_data_settings_or_version(counted, project):
    assert [counted(), counted(), counted(text="b"), counted(rate=2), counted(version=2)] == [1, 1, 2, 3, 4]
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


@pytest.mark.parametrize(("kept", "calls"), [(slice(None), 1), (slice(40), 2)])
def test_a_gzipped_job_file_is_read_unless_it_is_cut_short(counted, project, kept, calls):
    counted()
    (path,) = (project / "reports/sample/jobs").iterdir()
    path.with_suffix(".json.gz").write_bytes(gzip.compress(path.read_bytes())[kept])
    path.unlink()
    assert [counted(), counted()] == [calls, calls]
    assert len(list(path.parent.iterdir())) == 1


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
