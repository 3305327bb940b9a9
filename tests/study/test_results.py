import pandas as pd
import pytest

from mwplab.metrics.intervals import Estimate
from mwplab.study.profiles import load_profile
from mwplab.study.reporting.export import to_csv, to_latex
from mwplab.study.reporting.ledger import ledger
from mwplab.study.reporting.results import collect, write_results
from mwplab.study.run import open_run


@pytest.fixture
def results(project):
    run = open_run("02", "quick")
    for corpus, language, lex, cld in (
        ("hawp", "hi", 5.9, 0.5),
        ("asdiv", "en", 5.84, 0.49),
        ("mawps", "en", 6.5, 0.42),
    ):
        run.record("lex", Estimate(lex, 5, 7, 10), corpus=corpus, language=language)
        run.record("cld", cld, corpus=corpus, language=language)
    run.finish()
    return collect(run.profile)


def test_results_csv_keeps_ours_and_the_papers_apart(results, project):
    write_results(load_profile("quick").reports, results)
    header, first, *_ = (project / "reports/quick/results.csv").read_text().splitlines()
    assert header == (
        "corpus,language,model,variant,split,subset,seed,metric,value,ci_low,ci_high,n,paper_value,status,signature,commit"
    )
    assert first.startswith("hawp,hi,,baseline,standard,all,1,lex,5.9,5.0,7.0,10,5.92,measured,,")
    rows = results.rows.query("model == 'mbart50' and language == 'hi' and metric == 'bleu' and variant == 'baseline'")
    assert rows["value"].isna().all()
    assert rows["paper_value"].tolist() == [50.47]  # quick has no job on the Algebraic set
    assert set(rows["status"]) == {
        "not run: needs a GPU: ./run_all.sh --profile paper --only 04 --model mbart50 --language hi"
    }


def test_the_ledgers_verdicts_follow_the_figures(results):
    verdicts = ledger(results.rows).set_index("where")["verdict"].str.partition(":")[0]
    assert verdicts[["HAWP §5.2.1", "HAWP §5.2.2", "HAWP Table 11"]].tolist() == ["reproduced", "differs", "not run"]
    assert ledger(results.rows, sample=True).set_index("where").loc["HAWP §5.2.1", "verdict"].startswith("not run")
    assert (verdicts.index.str.contains("Table").sum(), verdicts.index.str.contains("Figure").sum()) == (31, 4)


def test_exported_text_stays_text():
    table = pd.DataFrame({"text": ["=1+1", "-2.5", "50% & α_1"], "value": [-1.0, 2.0, None]})
    assert to_csv(table) == "text,value\n'=1+1,-1.0\n-2.5,2.0\n50% & α_1,\n"
    assert r"50\% \& $\alpha$\_1 & --" in to_latex(table)


def test_latex_has_a_caption_and_the_best_in_bold():
    table = pd.DataFrame({"corpus": ["a_1", "b"], "x": ["9.5 (8–11)", "[99.0]"], "y": ["10.0 (9–11)", "7.0"]})
    latex = to_latex(table, caption="Right, in %", label="my table", best="row")
    assert r"\caption{Right, in \%}" in latex and r"\label{tab:my-table}" in latex and r"\toprule" in latex
    assert r"a\_1 & 9.5 (8--11) & \textbf{10.0} (9--11)" in latex
    assert "b & [99.0] & 7.0" in latex
