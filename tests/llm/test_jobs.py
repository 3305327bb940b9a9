from mwplab.study.experiments.generator_training import examples_of
from mwplab.study.experiments.prompted_runs import sample_of, solving, writing
from mwplab.study.run import open_run


def test_a_job_is_kept_under_its_server_and_its_messages(project, server, monkeypatch):
    run = open_run("03d_llm_baselines", "sample")
    split = run.corpus("multimwp-simple").split(run.problems("multimwp-simple", "en"))
    test = sample_of(split.test, 3)

    def stems(train):
        jobs = (
            solving(run, "openai:toy", train, test),
            writing(run, "openai:toy", examples_of(train), examples_of(test)),
        )
        return {job.stem for job in jobs}

    result = run.result(solving(run, "openai:toy", split.train, test))
    assert [(row["id"], row["equation"]) for row in result["rows"]] == [(one.id, "x = 12 - 5") for one in test]
    assert result["facts"]["server"] == f"http://127.0.0.1:{server.server_port}/v1"
    first = stems(split.train)
    assert first.isdisjoint(stems(split.train[:2]))
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://me:made-up@127.0.0.1:{server.server_port}/v1/")
    assert stems(split.train) == first
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{server.server_port}/other/v1")
    assert first.isdisjoint(stems(split.train))
