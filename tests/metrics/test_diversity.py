import itertools
import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.translate.bleu_score import sentence_bleu

from mwplab.corpora.sources import load_corpus
from mwplab.metrics.diversity import diversity, lexical_overlap, lexicon_diversity, reduced_sizes
from mwplab.runtime.errors import InputError
from mwplab.text import similarity

corpora = st.lists(st.lists(st.sampled_from("aaabbc"), max_size=10), min_size=2, max_size=7)


@pytest.fixture(autouse=True, scope="module", params=[(9, 0.6), (4_000_000, 0.03)], ids=["small blocks", "one block"])
def blocks(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(similarity, "_BLOCK_CELLS", request.param[0])
        patch.setattr(similarity, "_COMMON", request.param[1])
        yield


def jaccard(a, b):
    return len(a & b) / len(a | b) if a | b else 0


@given(corpora)
def test_lex_agrees_with_pair_by_pair(texts):
    grams = [{*words, *itertools.pairwise(words)} for words in texts]
    expected = 100 * statistics.mean(jaccard(a, b) for a, b in itertools.combinations(grams, 2))
    assert lexical_overlap(texts) == pytest.approx(expected)


@pytest.mark.filterwarnings("ignore:\\nThe hypothesis contains 0 counts")
@given(corpora)
def test_cld_agrees_with_nltk(texts):
    expected = [
        1 - max((sentence_bleu([a], b) + sentence_bleu([b], a)) / 2 for j, b in enumerate(texts) if j != i)
        for i, a in enumerate(texts)
    ]
    assert lexicon_diversity(texts) == pytest.approx(expected, abs=1e-9)


@given(corpora, st.sampled_from([0.3, 0.5, 0.9]))
def test_reduced_size_agrees_with_pair_by_pair(texts, threshold):
    kept = []
    for words in map(set, texts):
        if all(jaccard(words, other) <= threshold for other in kept):
            kept.append(words)
    assert reduced_sizes(texts, [threshold]) == {threshold: len(kept)}


def test_vowel_signs_tell_words_apart():
    assert diversity(["यहाँ", "यह"], "hi").lex == 0


def test_one_problem_is_refused():
    with pytest.raises(InputError, match="at least 2"):
        diversity(["alone"], "en")


@pytest.mark.corpora
@pytest.mark.parametrize(("corpus", "published"), [("hawp", 5.92), ("asdiv", 5.84), ("mawps", 6.52)])
def test_lex_is_the_papers(corpus, published):
    problems = load_corpus(corpus)
    assert diversity([p.text for p in problems], problems[0].language).lex == pytest.approx(published, abs=0.03)
