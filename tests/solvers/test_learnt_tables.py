from dataclasses import replace

from mwplab.corpora.problem import Problem
from mwplab.languages.language import get_language
from mwplab.solvers.learnt_tables import learn_tables
from mwplab.solvers.ranking.linear import LinearSolver
from mwplab.solvers.ranking.settings import LinearSettings
from mwplab.study.fingerprint import reading

STORIES = {
    "{} जवळ {} आंबे होते. त्याने {} आंबे खाल्ले. किती आंबे उरले?": "{} - {}",
    "{} जवळ {} आंबे आणि {} केळी आहेत. एकूण किती फळे आहेत?": "{} + {}",
    "{} जवळ {} पिशव्या आहेत. प्रत्येक पिशवीत {} आंबे आहेत. किती आंबे आहेत?": "{} * {}",
}
MARATHI = [
    Problem(f"{n}{equation}", text.format(name, 20 + n, 2 + n), "mr", equation=equation.format(20 + n, 2 + n))
    for text, equation in STORIES.items()
    for n, name in enumerate(["राम", "सीता", "मोहन", "गीता"] * 3)
]
IN_WORDS = [
    Problem(str(n), f"राम जवळ {n} आंबे होते. त्याने सहा आंबे खाल्ले. किती आंबे उरले?", "mr", equation=f"{n} - 6")
    for n in (31, 32, 33)
]


def test_cues_and_number_words_are_learnt():
    table = learn_tables(MARATHI + IN_WORDS)["mr"]
    cues = {word: cue for cue, words in table["cues"].items() for word in words.split()}
    assert [cues[word] for word in ("किती", "उरले", "एकूण", "प्रत्येक")] == ["ask", "left", "total", "each"]
    assert "आंबे" not in cues and "राम" not in cues
    assert table["constants"] == {"6": "सहा"}


def test_a_language_with_cues_learns_none():
    assert learn_tables([replace(problem, language="hi") for problem in MARATHI]) == {}


def test_a_saved_model_keeps_its_table_to_itself(tmp_path):
    asked = [Problem("1", "गीता जवळ 50 आंबे होते. त्याने सहा आंबे खाल्ले. किती आंबे उरले?", "mr")]
    solver, without = LinearSolver(), LinearSolver(LinearSettings(without=("learnt-tables",)))
    for one in (solver, without):
        one.fit(MARATHI + IN_WORDS, [])
    solver.save(tmp_path / "model")
    [solution] = LinearSolver.load(tmp_path / "model").solve(asked)
    assert (solution.equation, solution.used, solver.card.languages) == ("x = 50 - 6", (0, "implicit"), ["mr"])
    assert without.solve(asked)[0].equation is None
    assert not get_language("mr").section("cues")


def test_a_jobs_key_follows_what_is_learnt(monkeypatch):
    before = reading(MARATHI)
    monkeypatch.setattr("mwplab.solvers.learnt_tables._FEWEST", 100)
    assert reading(MARATHI) != before
