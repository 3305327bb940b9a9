import hashlib

import pytest

from mwplab.corpora.catalogue import PUBLISHED, get_corpus
from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import CORPORA, load_corpus
from mwplab.corpora.splits import authors_split, fold_split
from mwplab.runtime.errors import InputError, UnavailableError
from mwplab.solvers.judging.scoring import gold_answer

ROWS = [Problem(str(number), f"text {number // 2}", "en") for number in range(100)]


def test_corpora_means_the_papers_five():
    assert list(CORPORA) == ["hawp", "asdiv", "mawps", "multimwp-simple", "multimwp-algebraic"]


def test_a_users_corpus_comes_first_and_is_never_quoted():
    assert get_corpus("gsm8k").quotable and not get_corpus("gsm8k", own=["gsm8k"]).quotable
    with pytest.raises(InputError, match=r"no corpus 'gsm'.*gsm8k.*mine"):
        get_corpus("gsm", own=["mine"])


def test_each_corpus_splits_in_its_own_way():
    assert get_corpus("hawp").split(ROWS, fold=3) == fold_split(ROWS, 3)
    assert get_corpus("multimwp-simple").split(ROWS) == authors_split(ROWS)
    assert get_corpus("mgsm").split(ROWS).test == ROWS
    split = get_corpus("bmwp").split(ROWS)
    assert not {p.text for p in split.test} & {p.text for p in split.train}
    with pytest.raises(InputError, match="no fold 1"):
        get_corpus("gsm8k").split(ROWS, fold=1)


def test_a_published_split_gives_up_training_rows_for_validation():
    rows = [Problem(f"{part}-{number}", f"text {number}", "en") for part in ("train", "test") for number in range(20)]
    split = get_corpus("gsm8k").split(rows)
    assert (len(split.train), len(split.validation), split.test) == (18, 2, rows[20:])


def test_the_sample_says_what_it_lacks():
    with pytest.raises(UnavailableError, match="no stand-in for gsm8k"):
        load_corpus("gsm8k", sample=True)


@pytest.mark.corpora
@pytest.mark.parametrize(
    ("name", "rows", "tested"),
    [("gsm8k", 8792, 1319), ("mgsm", 250, 250), ("draw", 1000, 200), ("alg514", 514, 52), ("bmwp", 8659, 866)],
)
def test_the_later_corpora_load_whole(name, rows, tested):
    for language in {"bn", "de", "en", "fr", "te", "zh"} & set(PUBLISHED[name].languages):
        problems = load_corpus(name, language)
        assert len({problem.id for problem in problems}) == rows
        assert len(PUBLISHED[name].split(problems).test) == tested


def test_mgsm_has_eleven_languages_whose_answers_are_all_written_the_english_way(tmp_path, monkeypatch):
    (file := tmp_path / "mgsm.tsv").write_text('"Wie viele?" fragt er.\t2,125\n', "utf-8")
    monkeypatch.setattr("mwplab.corpora.sources.locate", lambda name: file)
    assert len(PUBLISHED["mgsm"].languages) == 11
    for language in PUBLISHED["mgsm"].languages:
        assert [gold_answer(problem) for problem in load_corpus("mgsm", language)] == [2125]


@pytest.mark.corpora
def test_the_papers_corpora_load_as_released():
    """Job keys hash these rows, so a change here makes every stored training stale."""
    rows = [load_corpus(name, language) for name, languages in CORPORA.items() for language in languages]
    assert hashlib.sha256(repr(rows).encode()).hexdigest()[:16] == "a64edb4c0c30c6e3"
