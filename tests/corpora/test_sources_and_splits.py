from dataclasses import replace

import pytest
from sklearn.model_selection import train_test_split

from mwplab.corpora.openings import opening_of
from mwplab.corpora.own import OwnCorpus
from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import CORPORA, load_corpus
from mwplab.corpora.splits import Split, authors_split, fold_split
from mwplab.equations.solve import answer_of
from mwplab.runtime.errors import InputError
from mwplab.solvers.judging.datasets import Shelf
from mwplab.text.similarity import near_duplicate_groups


def numbered(count):
    return [Problem(str(number), f"text {number}", "en") for number in range(count)]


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


def test_exact_repeats_stay_on_one_side_but_in_multimwp():
    rows = [Problem(str(number), f"text {number % 70}", "en") for number in range(210)]
    for split in (authors_split(rows), *(fold_split(rows, fold) for fold in range(10))):
        assert sum(len({p.text for p in part}) for part in vars(split).values()) == 70
    theirs = authors_split([replace(row, corpus="multimwp-simple") for row in rows])
    assert [p.id for p in theirs.test] == [p.id for p in authors_split(numbered(210)).test]


def with_parts(path, parts):
    rows = [f"Add {n} and 2. What is the sum?,{n + 2},{part}" for n, part in enumerate(parts)]
    path.write_text("\n".join(["problem,answer,Split", *rows]))
    return str(path)


def test_a_files_split_column_is_its_split(tmp_path):
    file = with_parts(tmp_path / "a.csv", ["Train", "test", "dev", "", "TEST", "training set"])
    ids = {part: [p.id for p in Shelf("en").get(f"{file}:{part}").problems] for part in ("train", "validation", "test")}
    assert ids == {"train": ["1", "4", "6"], "validation": ["3"], "test": ["2", "5"]}
    assert Shelf("en").get(file, for_testing=True).part == "test"
    own = OwnCorpus(path=file, language="en")
    assert len(own.corpus("mine").folds()) == 1
    assert [p.id for p in own.corpus("mine").split(own.problems("mine")).test] == ["2", "5"]


@pytest.mark.parametrize(("parts", "message"), [(["train", "tset", "test"], "row 2 is 'tset'"), (["train"], "no test")])
def test_a_split_column_never_gives_way_to_a_random_split(tmp_path, parts, message):
    with pytest.raises(InputError, match=message):
        Shelf("en").get(with_parts(tmp_path / "a.csv", parts) + ":test")


def test_a_profile_names_training_and_test_files(tmp_path):
    train, test = with_parts(tmp_path / "a.csv", [""] * 20), with_parts(tmp_path / "b.csv", [""] * 2)
    own = OwnCorpus(train=train, test=test, language="en")
    split = own.corpus("mine").split(own.problems("mine"))
    assert (len(split.train), len(split.validation), [p.id for p in split.test]) == (18, 2, ["test-1", "test-2"])
    with pytest.raises(ValueError, match="both train and test"):
        OwnCorpus(train=train)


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
