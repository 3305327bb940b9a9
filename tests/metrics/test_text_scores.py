import numpy as np
import pytest
import sacrebleu

from mwplab.corpora.openings import continuation_of, keeps_opening
from mwplab.corpora.sources import load_corpus
from mwplab.metrics.novelty import novelty
from mwplab.metrics.resampling import Score, compare, gap_between, mean_score, over_seeds
from mwplab.metrics.text_scores import bleu, composed, meteor, text_scores
from mwplab.runtime.errors import InputError


def agree_with_sacrebleu(outputs, references, language):
    scores = text_scores(outputs, references, language)
    tokeniser = "zh" if language == "zh" else "13a"
    assert scores["bleu"].value == pytest.approx(sacrebleu.corpus_bleu(outputs, [references], tokenize=tokeniser).score)
    assert scores["chrf"].value == pytest.approx(sacrebleu.corpus_chrf(outputs, [references]).score)
    assert f"tok:{tokeniser}|" in scores["bleu"].signature


@pytest.mark.parametrize("language", ["en", "zh", "ta"])
def test_bleu_and_chrf_are_sacrebleus(language):
    texts = composed([problem.text for problem in load_corpus("multimwp-simple", language, sample=True)])
    agree_with_sacrebleu(["", *texts[2:]], texts[:-1], language)


@pytest.mark.parametrize("output", ["", "a", "a b c", "a x b y c", "p q r s t", "a b c d e f g"])
def test_short_and_unmatched_outputs_score_as_in_sacrebleu(output):
    agree_with_sacrebleu([output], ["a b c d e"], "en")


def test_meteor_matches_stems_in_english_alone():
    english, albanian = (meteor(["The cats run"], ["the cat runs"], language) for language in ("en", "sq"))
    assert (english.value, albanian.value) == pytest.approx((100 * (1 - 0.5 / 27), 100 / 3 * 0.5))
    assert "match:exact+porter|wordnet:no" in english.signature


def test_meteor_by_hand_keeps_vowel_signs_apart():
    assert meteor(["यहाँ दो आम हैं"], ["यह दो आम हैं"], "hi").value == pytest.approx(75 * (1 - 0.5 / 27))


def test_unicode_forms_score_alike():
    assert text_scores(["sa mollë ka ajo"], ["sa molle\u0308 ka ajo"], "sq")["bleu"].value == pytest.approx(100)


@pytest.mark.parametrize(("outputs", "references"), [([], []), (["a"], ["a", "b"]), (["a"], [" "])])
def test_refusals(outputs, references):
    with pytest.raises(InputError):
        text_scores(outputs, references, "en")


def test_the_interval_has_the_normal_width():
    estimate = mean_score([False, True] * 200).estimate
    assert (estimate.low, estimate.value, estimate.high) == pytest.approx((45.1, 50, 54.9), abs=0.5)


def test_pairing_finds_a_gap_that_intervals_hide():
    draw = np.random.default_rng(0)
    values = draw.uniform(0.1, 0.9, 200)
    worse, better = mean_score(values), mean_score(values + draw.normal(0.005, 0.01, 200))
    assert better.estimate.low < worse.value
    assert compare(better, worse).verdict == "better than"
    assert compare(worse, better).verdict == "worse than"
    assert compare(worse, worse).p == 1
    assert compare(worse, mean_score(values + np.tile([-0.05, 0.051], 100))).verdict == "not clearly different from"
    with pytest.raises(InputError, match="same rows"):
        compare(worse, bleu(["a"], ["a"], "en"))


def test_an_interval_over_seeds_is_students_where_rows_add_nothing_and_the_rows_own_where_seeds_agree():
    found = over_seeds([Score(gap, 100, "", np.full(1000, gap)) for gap in (1.0, 2.0, 3.0)])
    assert (found.low, found.value, found.high) == pytest.approx((2 - 4.303 / 3**0.5, 2, 2 + 4.303 / 3**0.5), abs=0.01)
    gap = gap_between(mean_score([False, True] * 200), mean_score([False] * 400))
    found = over_seeds([gap] * 3)
    assert (found.low, found.high) == pytest.approx((45.1, 54.9), abs=0.3)


@pytest.mark.parametrize(
    ("text", "opening", "kept", "rest"),
    [
        ("Ann has 3 pens", "Ann has 3", True, " pens"),
        ("Ann  has 3, pens", "Ann has 3 ,", True, " pens"),
        ("Ann has 30 pens", "Ann has 3", False, "pens"),
        ("Bo has 3 pens", "Ann has", False, "3 pens"),
        ("Ann", "Ann has", False, ""),
        ("molle\u0308 dy", "mollë", True, " dy"),
        ("Ann", "", True, "Ann"),
    ],
)
def test_continuations(text, opening, kept, rest):
    assert (keeps_opening(text, opening), continuation_of(text, opening)) == (kept, rest)


@pytest.mark.parametrize(
    ("language", "story", "names", "things", "other"),
    [
        ("en", "{0} has {2} {1}. How many {1} has {0}?", ["Ann", "Bo", "Zed"], ["pens", "figs", "cups"], "How many?"),
        ("hi", "{0} के पास {2} {1} हैं। {0} के पास कितने हैं?", ["मीना", "रवि", "ज़ोया"], ["आम", "सेब", "केले"], "कितने हैं?"),
    ],
)
def test_novelty_ignores_names_and_numbers_and_then_objects(language, story, names, things, other):
    training = [story.format(names[n % 2], things[0], n) for n in range(8)] + [f"{other} 7"] * 300
    texts = [story.format(names[2], things[0], 90), story.format(names[2], things[1], 90), other, ""]
    found = novelty(texts, training, language)
    assert found.novel == [False, True, True, False]
    assert found.novel_story == [False, False, True, False]
