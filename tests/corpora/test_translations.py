from dataclasses import replace

import numpy as np
import pytest

from mwplab.corpora.embeddings import Embedder, line_similarities
from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus
from mwplab.corpora.statistics import corpus_statistics
from mwplab.corpora.translations import check_translation
from mwplab.runtime.errors import InputError, UnavailableError
from mwplab.text.quantities import find_quantities

ENGLISH = load_corpus("multimwp-simple", "en", sample=True)[:30]
HINDI = load_corpus("multimwp-simple", "hi", sample=True)[:30]


def found(changes, **options):
    planted = [replace(p, text=changes.get(number, p.text)) for number, p in enumerate(HINDI, start=1)]
    return [(int(f.id), f.kind) for f in check_translation(ENGLISH, planted, **options)]


def line(number):
    return HINDI[number - 1].text


def test_a_sound_translation_has_no_findings():
    assert found({}) == []


def test_empty_copied_and_repeated_lines():
    assert found({2: "", 5: ENGLISH[4].text.upper(), 9: line(3)}) == [(2, "empty"), (5, "copied"), (9, "repeated")]


def test_a_repeat_is_no_fault_where_the_english_repeats():
    assert check_translation([ENGLISH[0]] * 2, [HINDI[0]] * 2) == []


def test_a_dropped_line_shifts_those_after_it():
    findings = found({n: line(n + 1) for n in range(10, 14)} | {14: ""})
    assert findings == [(10, "shifted"), (11, "shifted"), (12, "shifted"), (13, "shifted"), (14, "empty")]


def test_swapped_lines_and_blocks_are_shifted():
    assert found({3: line(4), 4: line(3)}) == [(3, "shifted"), (4, "shifted")]
    blocks = {n: line(n + 20) for n in (1, 2, 3)} | {n + 20: line(n) for n in (1, 2, 3)}
    assert found(blocks) == [(n, "shifted") for n in sorted(blocks)]


def test_a_changed_number():
    number = next(q for q in find_quantities(line(1), "hi") if q.kind == "number")
    assert found({1: f"{line(1)[: number.start]}977{line(1)[number.end :]}"}) == [(1, "numbers_differ")]


@pytest.mark.parametrize(
    ("english", "hindi", "kinds"),
    [
        ("Take 12 and twenty.", "बारह और २० लो।", []),
        ("2 times as many as a box", "1 डिब्बे से दुगुने", []),
        ("2 million", "20 लाख", []),
        ("1/9 of it", "उसका 1 / 9", []),
        ("Take three.", "चार लो।", ["number_words_differ"]),
    ],
)
def test_numbers_are_compared_by_value(english, hindi, kinds):
    assert [f.kind for f in check_translation([Problem("1", english, "en")], [Problem("1", hindi, "hi")])] == kinds


@pytest.mark.parametrize(
    ("english", "other", "expected"),
    [
        ("Is $80,000.50 more than 2.5 kg at 5 pm?", "80 000,50 $ est-il plus que 2,5 kg à 17 h ?", []),
        ("Are 80,000 more than twice 7?", "80 mille font-ils plus de 2 fois 7 ?", []),
        ("Are 25 more than 7?", "Vingt-cinq font-ils plus de 7 ?", [("number_words_differ", "note")]),
        ("Are 2.5 more than 7?", "25 font-ils plus de 7 ?", [("numbers_differ", "fault")]),
        ("Are 2,347 more than 7?", "Font-ils plus de 7 ?", [("numbers_differ", "fault")]),
        ("Are 3 and 3 more than 7?", "3 et 7 font-ils plus de 7 ?", [("numbers_differ", "fault")]),
        ("Al has 3 hens. How many has he?", "Al a 3 poules.", [("lost_question", "fault")]),
        ("Al has 3 hens. How many has he?", "Al a 3 poules. Dites combien il en a.", [("lost_question", "note")]),
        (
            "Al has 3. How many of the hens has he?",
            "Al en a 3. How many of the hens has he?",
            [("untranslated", "fault")],
        ),
    ],
)
def test_plain_strings_in_a_language_with_no_table(english, other, expected):
    assert [(f.kind, f.severity) for f in check_translation([english], [other], language="fr")] == expected


def test_the_threshold_decides_low_similarity():
    scores = [0.39, 0.4, *[0.9] * 28]
    assert found({}, similarities=scores) == [(1, "low_similarity")]
    assert found({}, similarities=scores, threshold=0.5) == [(1, "low_similarity"), (2, "low_similarity")]


def test_unequal_files_are_refused():
    with pytest.raises(InputError, match="30 lines and the translation 29"):
        check_translation(ENGLISH, HINDI[1:])


def test_the_control_is_another_line():
    assert line_similarities(np.eye(2), np.array([[0.6, 0.8], [0, 1]])) == {"own": [0.6, 1], "unrelated": [0.8, 0]}


def test_statistics_count_words_without_numbers():
    counts = corpus_statistics([Problem("1", "Al has 3.", "en"), Problem("2", "Bo has 12, too?", "en")])
    assert counts == {"problems": 2, "words": 5, "unique_words": 4, "words_per_problem": 2.5, "chars_per_problem": 9.5}


@pytest.mark.hub
def test_a_translation_is_nearer_than_another_line_whatever_its_batch(tmp_path):
    embedder = Embedder("minilm", "cpu")
    english, hindi = (embedder.embed([p.text for p in side]) for side in (ENGLISH, HINDI))
    scores = line_similarities(english, hindi)
    assert all(own > other for own, other in zip(scores["own"], scores["unrelated"], strict=True))
    assert embedder.embed([line(7)])[0] @ hindi[6] == pytest.approx(1, abs=0.01)
    with pytest.raises(UnavailableError, match="can't be loaded"):
        Embedder(str(tmp_path), "cpu")


def test_a_line_left_in_english():
    english = [Problem("1", "A shop has 285 chairs and sells 50 of them. How many are left?", "en")]
    left = [Problem("1", "The store had 285 seats and 50 were sold. What is the number that is left?", "sq")]
    assert [f.kind for f in check_translation(english, left)] == ["untranslated"]
