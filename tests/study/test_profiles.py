from collections import Counter

import pytest

from mwplab.runtime.errors import InputError
from mwplab.study.batch.launch import default_profile, run_study
from mwplab.study.batch.plan import plan
from mwplab.study.batch.status import tasks
from mwplab.study.profiles import load_profile


def planned(project, text):
    (project / "params/mine.yaml").write_text(text)
    return plan(load_profile("mine"))


def test_lists_are_crossed_and_languages_go_by_name(project):
    jobs = planned(project, "jobs: [{notebook: '04', language: [Tamil, oriya], model: [edit, a/b], seed: 2}]")
    assert [job.name for job in jobs][::2] == ["04-multimwp-simple-ta-edit-seed2", "04-multimwp-simple-or-edit-seed2"]
    assert "/" not in jobs[1].name


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sede: 2", "unknown parameter 'sede'; use seed"),
        ("jobs: [{notebook: 03_solver, modle: linear}]", "unknown parameter 'modle'; use model"),
        ("models: {compcat: {epochs: 2}}", "'compcat'.*compact"),
        ("models: {bilstm: {max_step: 2}}", "unknown parameter 'max_step'; use max_steps"),
        ("jobs: [{notebook: 03_solver, fold: 10}]", "no fold 10"),
        ("jobs: [{notebook: 03_solver, language: ta}]", "hawp needs one of these languages: hi"),
        ("jobs: [{notebook: 02_diversity, corpus: mine}]", "no corpus 'mine'"),
        ("jobs: [{notebook: 02_diversity, after: [x]}]", "no earlier entry"),
        ("jobs: [{notebook: 09_more}]", "no notebook"),
        ("extends: mine", "extends itself"),
        ("version: 2", "version"),
        ("jobs: []\nseed: 2\njobs: []", "line 3: `jobs` is given twice"),
        ("jobs: [{notebook: 02_diversity, corpus: hawp, corpus: asdiv}]", "`corpus` is given twice"),
        ("jobs: [{notebook: 02_diversity, corpus: mine.csv}]", "there is no file"),
        ("jobs: [", "not valid YAML"),
    ],
)
def test_mistakes_are_named_before_anything_runs(project, text, message):
    (project / "params/mine.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        run_study("mine", dry_run=True)


def test_the_paper_profile_lists_each_of_the_papers_cells(project):
    jobs = [job for job in plan(load_profile("paper")) if job.notebook.startswith("04_")]
    counts = Counter((job.parameters["model"], job.parameters["variant"]) for job in jobs)
    assert [counts[model, "baseline"] for model in ("mbart50", "mt5", "m2m100", "indicbart")] == [18] * 4
    assert counts["indicbart", "romanised"] == 4


@pytest.mark.parametrize("name", ["sample", "quick", "cpu", "paper"])
def test_every_profile_has_a_dry_run(project, capsys, name):
    assert run_study(name, dry_run=True) == 0
    count = len(plan(load_profile(name)))
    assert f"{count} of {count} jobs would run" in capsys.readouterr().out


def test_a_job_that_the_profile_lacks_can_be_asked_for(project, capsys):
    run_study("quick", only="04", model="mt5", language="Urdu", dry_run=True)
    assert capsys.readouterr().out.startswith("04-multimwp-simple-ur-mt5\n")


def test_a_report_is_stale_for_code_and_not_for_prose(project):
    def key():
        jobs = planned(project, "jobs: [{notebook: 02_diversity}]")
        return tasks(load_profile("mine"), jobs)[0].key

    path, before = project / "notebooks/02_diversity.ipynb", key()
    path.write_text(path.read_text().replace("The three measures", "Three measures"))
    assert key() == before
    path.write_text(path.read_text().replace("run.finish()", "run.finish(); pass"))
    assert key() != before


def test_without_corpora_the_default_is_the_sample_and_a_named_profile_fails(project, monkeypatch, capsys):
    monkeypatch.delenv("MWPLAB_DATA", raising=False)
    assert default_profile() == "sample"
    assert "set MWPLAB_DATA" in capsys.readouterr().out
    with pytest.raises(InputError, match="set MWPLAB_DATA"):
        run_study("quick")
