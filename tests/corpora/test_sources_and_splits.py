import pytest
from sklearn.model_selection import train_test_split

from mwplab.corpora.openings import opening_of
from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import CORPORA, load_corpus
from mwplab.corpora.splits import Split, authors_split, fold_split
from mwplab.equations.solve import answer_of
from mwplab.runtime.errors import InputError
from mwplab.text.similarity import near_duplicate_groups


def numbered(count):
    return [Problem(str(number), "text", "en") for number in range(count)]


@pytest.mark.parametrize("count", [60, 3160, 4210])
def test_the_authors_split_is_scikit_learns(count):
    train, rest = train_test_split(numbered(count), train_size=0.6, random_state=1)
    validation, test = train_test_split(rest, test_size=0.3 / (1 - 0.6), random_state=1)
    assert authors_split(numbered(count)) == Split(train, validation, test)


def test_each_problem_is_tested_once_and_never_by_a_model_that_saw_it():
    splits = [fold_split(numbered(203), fold) for fold in range(10)]
    assert sorted(int(p.id) for split in splits for p in split.test) == list(range(203))
    for split in splits:
        assert (
            len({*split.train, *split.validation, *split.test})
            == len(split.train + split.validation + split.test)
            == 203
        )
        assert len(split.test) in (20, 21)


def test_a_group_stays_on_one_side():
    groups = [number // 7 for number in range(210)]
    for split in (authors_split(numbered(210), groups), fold_split(numbered(210), 3, groups=groups)):
        sides = [{int(p.id) // 7 for p in part} for part in (split.train, split.validation, split.test)]
        assert sum(map(len, sides)) == 30


def test_too_few_problems():
    with pytest.raises(InputError, match="too few"):
        authors_split(numbered(2))


def test_near_duplicates_ignore_numbers_and_chain_together():
    texts = ["a b c d e f g 1", "p q r", "A b c d e f h 22", "a b c d e i h", "7"]
    assert near_duplicate_groups(texts, "en") == [0, 1, 0, 0, 4]


def test_the_opening_is_a_quarter_of_the_words():
    assert opening_of("one two three four five six seven eight nine", "en") == "one two"
    assert opening_of("我们有三个苹果，他们有五个苹果。", "zh") == "我们有"


def test_languages_go_by_name_too():
    assert load_corpus("multimwp-simple", "oriya", sample=True)[0].language == "or"
    with pytest.raises(InputError, match="needs one of these languages: hi"):
        load_corpus("hawp", "ta", sample=True)


@pytest.mark.corpora
def test_no_row_of_the_real_corpora_is_lost():
    sizes = {"hawp": 2336, "asdiv": 2305, "mawps": 2373, "multimwp-simple": 3160, "multimwp-algebraic": 4210}
    for name, size in sizes.items():
        for language in CORPORA[name]:
            assert len({problem.id for problem in load_corpus(name, language)}) == size
    assert [p.id for p in load_corpus("hawp") if answer_of(p.equation) is None] == ["444", "789", "917", "1861"]
