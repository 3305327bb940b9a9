from fractions import Fraction
from itertools import pairwise
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus
from mwplab.corpora.statistics import operands_found
from mwplab.languages.language import CODES, get_language
from mwplab.runtime.errors import InputError
from mwplab.text.limits import check_problem
from mwplab.text.phrase_index import valued_entries
from mwplab.text.quantities import find_quantities, format_number, implied_constants
from mwplab.text.units import find_units, merge_units

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def values(text, language):
    return [quantity.value for quantity in find_quantities(text, language)]


def fractions(written):
    return [Fraction(value) for value in written.split()]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "100,000 or 1,00,000 or 12,34,567.5", "100000 100000 1234567.5"),
        ("en", "the list 1,2,3 and 12,34", "1 2 3 12 34"),
        ("en", "He has 5.She has .5 and $.25", "5 0.5 0.25"),
        ("en", "3/4, 2 1/2, 1½, ¾ and 5 3/2", "3/4 5/2 3/2 3/4 5 3/2"),
        ("en", "on 12/05/2020, or 4/0", "12 5 2020 4 0"),
        ("en", "from -4 to −2.5, in 3-4 days, 10 - 2, x -3", "-4 -2.5 3 4 10 2 3"),
        ("en", "at 7:30 in the ratio 3:4", "7.5 3 4"),
        ("en", "Twenty-five, ninety nine, one hundred and five", "25 99 105"),
        ("en", "two thousand three hundred, 1.5 million, a hundred", "2300 1500000 100"),
        ("en", "two hundred and three hundred; twenty and five; ten five", "200 300 20 5 10 5"),
        ("en", "two and a half, two thirds, three quarters of it, three quarters and a dime", "5/2 2/3 3/4 3"),
        ("en", "she had 14 and half of them were red", "14 1/2"),
        ("en", "No one is often alone; someone won three point two five", "3.25"),
        ("hi", "१२ आम, ₹१,२५,०००.५० और रु.40", "12 125000.5 40"),
        ("hi", "शून्य, छह, छः, पांच, पाँच, पन्द्रह, इक्यानबे, निन्यानवे", "0 6 6 5 5 15 91 99"),
        ("hi", "दो लाख तीस हजार पाँच सौ छह, तीन करोड़, 2 हज़ार, सौ", "230506 30000000 2000 100"),
        ("hi", "डेढ़, ढाई, सवा, आधा, सवा दो, साढ़े तीन, पौने दो", "3/2 5/2 5/4 1/2 9/4 7/2 7/4"),
        ("hi", "डेढ़ सौ, ढाई हज़ार, सवा लाख, साढ़े सात सौ, तीन चौथाई", "150 2500 125000 750 3/4"),
        ("hi", "दो तीन दिन, बीस पाँच", "2 3 20 5"),
        ("hi", "दोस्त और दोपहर, सातवाँ, यह उसे दे दो", ""),
        ("ur", "۱۲ سیب، ٣٫٥ کلو، دو سو پچاس، ڈیڑھ لاکھ", "12 3.5 250 150000"),
        ("ur", "اسی دن اسی ہزار", "80000"),
        ("as", "৪৫ টা, 1২ টা, তিনিটা, দুশ পঞ্চাশ, 5 বাৰ, বাৰটা", "45 12 3 250 5 12"),
        ("bn", "৪৫ টি, তিনটি, দুশো পঞ্চাশ, সাড়ে চার হাজার, 5 বার, নয়টি, এটা নয়, এক সাথে", "45 3 250 4500 5 9"),
        ("or", "୨୫ ଟି, ଦୁଇଟି, ତିନି ଶହ ପଚାଶ, ଶହେ ପାଞ୍ଚ", "25 2 350 105"),
        ("ta", "இருபத்து ஐந்து, இருபத்தைந்து, இருநூற்று ஐம்பது, ௧௨", "25 25 250 12"),
        ("ta", "ஐம்பத்து ஏழாயிரத்து இருநூறு", "57200"),
        ("si", "අඹ දෙකක්, විසි පහක්, එය විසි කළා, දෙසිය පනහ", "2 25 250"),
        ("zh", "三十五个，十二，一百零五，一百五，两万三千，１２，6.4万", "35 12 105 150 23000 12 64000"),
        ("zh", "三分之二，三点五，两个半小时，一半", "2/3 3.5 2.5 1/2"),
        ("zh", "星期三一共买了3千克零食", "3"),
        ("sq", "2,5 kg, 0,125 l, 1,125 m, 3.75 m", "2.5 0.125 1.125 3.75"),
        ("sq", "1.500 lekë, 12 000 lekë, 7,200 dollarë, 1.234,5 dhe 1,234.5", "1500 12000 7200 1234.5 1234.5"),
        ("sq", "njëzet e pesë, dyqind e dhjete, dy mijë, tre e gjysmë", "25 210 2000 3.5"),
        ("mr", "१२ आंबे आणि पाच, 3.5", "12 3.5"),
    ],
)
def test_numbers_are_read(language, text, expected):
    assert values(text, language) == fractions(expected)
    assert values(normalize("NFD", text).replace(" ", "\xa0"), language) == fractions(expected)


@pytest.mark.parametrize("language", [*CODES, "bn"])
def test_every_number_word_of_a_table_reads_as_its_value(language):
    known = get_language(language)
    for word, value in valued_entries(known, "numbers"):
        if word not in known.words("weak"):
            assert values(word.rstrip("*"), language) == [value], word


@pytest.mark.parametrize("language", ["hi", "ur", "as", "or", "bn"])
def test_tables_cover_zero_to_ninety_nine(language):
    assert {value for _, value in valued_entries(get_language(language), "numbers")} >= set(range(100)) - {1}


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "3 $5 pens, 20% off", [("3", "number", None), ("5", "number", "dollar"), ("20", "percent", "percent")]),
        ("en", "It costs 5. Hours pass.", [("5", "number", None)]),
        ("hi", "एक बैग 9:15 पर", [("एक", "article", None), ("9:15", "time", None)]),
        ("hi", "ढाई कि. ग्रा. और ₹ 8", [("ढाई", "word", "kilogram"), ("8", "number", "rupee")]),
        ("si", "රුපියල් 50 ක්", [("50", "number", "rupee")]),
        ("zh", "百分之二十，3个小时", [("二十", "percent", "percent"), ("3", "number", "hour")]),
        ("ta", "5 நிமிடங்களில்", [("5", "number", "minute")]),
    ],
)
def test_kinds_and_units(language, text, expected):
    assert [(q.text, q.kind, q.unit) for q in find_quantities(text, language)] == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "3 dozen eggs", "12"),
        ("en", "twice as many for 2 weeks", "2 7"),
        ("en", "3 hours, in minutes", "60"),
        ("en", "3 hours and then 2 hours", ""),
        ("en", "2 kilos and 300 grams, halved", "1000 2"),
        ("en", "from 9:30 to 1:15", "12"),
        ("hi", "रोज़ 5 रुपये, तो जनवरी में?", "31"),
        ("hi", "1 साल में कितने दिन?", "365"),
        ("hi", "5 रुपये थे। कितने पैसे बचे?", ""),
        ("ur", "دو درجن", "12"),
        ("as", "2 ঘণ্টাত কিমান মিনিট", "60"),
        ("or", "ଦୁଇଗୁଣ", "2"),
        ("si", "සති 3 ක", "7"),
        ("ta", "2 டஜன்", "12"),
        ("zh", "2千克是多少克", "1000"),
        ("sq", "dyfishi", "2"),
    ],
)
def test_implied_constants(language, text, expected):
    assert [constant.value for constant in implied_constants(text, language)] == fractions(expected)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("hi", "10 रुपये 15 पैसे", "10.15 रुपये"),
        ("hi", "50 मीटर 50 सेंटीमीटर", "50.5 मीटर"),
        ("hi", "दो किलो 300 ग्राम आलू", "2.3 किलो आलू"),
        ("hi", "1 लीटर 200 मिली", "1.2 लीटर"),
        ("hi", "2 घंटे 45 मिनट", "2.75 घंटे"),
        ("hi", "7 कि.ग्रा. 250 ग्रा. दाल", "7.25 कि.ग्रा. दाल"),
        ("hi", "₹5 50 पैसे", "₹5.5"),
        ("en", "1 hour 30 minutes 36 seconds, 2 hours and 20 minutes", "1.51 hour, 7/3 hours"),
        ("si", "පැය 2 විනාඩි 30 ක්", "පැය 2.5 ක්"),
        ("sq", "3 metra e 50 cm", "3,5 metra"),
        ("hi", "2 किलो आलू और 300 ग्राम मिर्च", None),
        ("en", "It took 2 hours. 45 minutes later, 5 kg 3 m, 1 hour 90 minutes, 3 months 2 days", None),
    ],
)
def test_co_occurring_units_are_merged(language, text, expected):
    assert merge_units(text, language) == (expected or text)


def test_a_unit_is_foreign_by_language():
    assert [(u.unit, u.foreign) for u in find_units("3 मील, 2 किलो, $4, ₹5", "hi")] == [
        ("mile", True),
        ("kilogram", False),
        ("dollar", True),
        ("rupee", False),
    ]
    assert not any(unit.foreign for unit in find_units("3 miles for $4", "en"))


def test_numbers_are_written_as_the_language_does():
    assert format_number(1234567, "hi", native_digits=True, grouped=True) == "१२,३४,५६७"
    assert format_number(1234567, "en", grouped=True) == "1,234,567"
    assert format_number(Fraction("-0.05"), "sq") == "-0,05"


exact = st.builds(Fraction, st.integers(-(10**9), 10**9), st.sampled_from([1, 1, 2, 3, 7, 8, 10, 100, 1000]))


@seeded
@given(st.lists(exact, max_size=4), st.sampled_from([*CODES, "mr"]), st.booleans(), st.booleans())
def test_written_numbers_read_back(written, language, native, grouped):
    text = " qq ".join(format_number(value, language, native, grouped) for value in written)
    assert values(text, language) == written


fragments = [*"0159५٣.,:/-%½$ \u200d़十万半点", "सौ", "सवा", "दो", " and ", "two", "hundred", "kg", " g", "分之", "零"]


@seeded
@given(st.lists(st.sampled_from(fragments) | st.characters()).map("".join), st.sampled_from(CODES))
def test_any_text_gives_ordered_spans_of_itself(text, language):
    found = find_quantities(text, language)
    assert all(q.text and text[q.start : q.end] == q.text for q in found + implied_constants(text, language))
    assert all(a.end <= b.start for a, b in pairwise(found))
    assert len(find_quantities(merge_units(text, language), language)) <= len(found)


@pytest.mark.parametrize(
    ("text", "cause"), [("a" * 5001, "5,001 characters"), ("7 " * 61, "61 numbers"), ("9" * 4900, "40 digits")], ids=len
)
def test_outsize_problems_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        check_problem(text, "en")


def test_a_problem_at_the_limits_passes():
    check_problem(("7 " * 59 + "9" * 40).ljust(5000), "en")


@pytest.mark.corpora
@pytest.mark.parametrize(("corpus", "language"), [("hawp", "hi"), *(("multimwp-simple", code) for code in CODES)])
def test_the_operands_of_real_equations_are_found(corpus, language):
    found = operands_found(load_corpus(corpus, language)[::6])
    assert sum(found) / len(found) > 0.95


def test_operands_count_only_for_arithmetic():
    equations = ["3 * 12", "3 + 4", "2x = 3", None]
    assert operands_found([Problem("1", "3 dozen", "en", equation=e) for e in equations]) == [True, False]
