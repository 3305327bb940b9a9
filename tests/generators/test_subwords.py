import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus
from mwplab.generators.neural.codec import Codec
from mwplab.generators.neural.subwords import LAYOUT, train_subwords
from mwplab.generators.romanise import romanise
from mwplab.languages.language import CODES

TEXTS = ["यहाँ यह है।", "ප්‍රශ්නය කීයද?", "小明有3个", "کتنے‌ ہیں؟", "Sa mollë?", "ক’ত ১২", "କେତେ", "எத்தனை", "a b"]
CODEC = Codec(train_subwords(TEXTS * 2, 100), LAYOUT)


@pytest.mark.parametrize("text", [*TEXTS, "", " a  b\t\n", "</s> <pad> <0x41>", "unseen: ж 🍎", "a , b ."])
def test_decoding_returns_the_text(text):
    assert CODEC.decode(CODEC.encode(text)) == text


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_decoding_returns_any_text(text):
    assert CODEC.decode(CODEC.encode(text)) == text


def test_a_word_is_whole_and_the_same_wherever_it_stands():
    assert CODEC.tokenizer.tokenize("यहाँ यह यहाँ ප්‍රශ්නය") == [" यहाँ", " यह", " यहाँ", " ප්‍රශ්නය"]


@pytest.mark.corpora
@pytest.mark.parametrize("language", CODES)
def test_decoding_returns_every_problem(language):
    texts = [p.text for corpus in ("multimwp-simple", "multimwp-algebraic") for p in load_corpus(corpus, language)]
    tokenizer = train_subwords(texts[:500], 500)
    assert tokenizer.batch_decode(tokenizer(texts).input_ids) == texts


def test_romanising_keeps_the_numbers():
    [tamil, sinhala] = romanise([Problem("1", "அம்மா 12", "ta"), Problem("2", "අම්මා 3.5?", "si")])
    assert (tamil.text, sinhala.text) == ("ammaa 12", "ammaa 3.5?")
