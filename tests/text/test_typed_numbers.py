"""Numbers, labels and parts as people type them."""

from fractions import Fraction

import pytest

from mwplab.text.ambiguity import ambiguity
from mwplab.text.labels import split_parts, strip_label
from mwplab.text.quantities import find_quantities


def values(text, language):
    return [quantity.value for quantity in find_quantities(text, language)]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "The hall seats 5 thousand 2 hundred and 14 people.", "5214"),
        ("en", "2 hundred and 3 hundred, 2 lakh and 3 cows", "200 300 200000 3"),
        ("hi", "टिकट ४ सौ और १५ रुपये का है।", "415"),
        ("hi", "बीस और पाँच", "20 5"),
        ("hi", "तापमान माइनस आठ डिग्री है।", "-8"),
        ("hi", "12 माइनस 5 कितना है?", "12 5"),
        ("ur", "درجہ حرارت منفی 8 ڈگری ہے۔", "-8"),
        ("sq", "Temperatura është minus 5 gradë.", "-5"),
        ("en", "The rod is four and seven tenths metres long.", "47/10"),
        ("en", "two and three-quarters miles, and one and two thirds cups", "11/4 5/3"),
        ("en", "Which of the two has 15 more?", "15"),
        ("en", "Each of the two boxes holds 15.", "2 15"),
        ("ta", "அவளிடம் பதின்மூன்று பூக்கள் உள்ளன.", "13"),
        ("ta", "பன்னிரண்டரை கிலோ, மூன்றேகால் கிலோ, ஐந்தேமுக்கால் கிலோ", "25/2 13/4 23/4"),
        ("zh", "这辆车卖15万3。", "153000"),
        ("zh", "他付了叁佰元，队伍收拾了壹仟贰佰伍拾个。", "300 1250"),
        ("ta", "நூற்றிருபத்தைந்து மாணவர்கள், இருநூற்றைம்பது, ஆயிரத்தைநூறு", "125 250 1500"),
        ("si", "විසිපහක්, දෙසියපනහ", "25 250"),
        ("sq", "njëzetepesë", "25"),
        ("en", r"The van costs $7{,}200 or 1\,500.", "7200 1500"),
        ("en", r"She cut $3\frac{1}{4}$ m, \dfrac{2}{5} m, \frac12 m, 3\/4 m and 1-1/2 m.", "13/4 2/5 1/2 3/4 3/2"),
        ("zh", "用去((7)/(15))，还剩19((3)/(4))米^2", "7/15 79/4"),
        ("en", "The town has 45 000 people, 1 250 000 trees and 1 500 m of road.", "45000 1250000 1500"),
        ("hi", "शहर में 12 500 लोग और 1 50 000 पेड़ हैं", "12500 150000"),
        ("en", "In 2020 300 came with 2 500-gram packs, scoring 12 100 250 7", "2020 300 2 500 12 100 250 7"),
        ("en", "3 250 ml bottles", "3 250"),
        ("en", "The bill was 1.250,50 euros, not 1.250.000.", "1250.5 1250000"),
        ("en", "A bun costs 2,5 euros, and weighs 0,125 kg. Two cost 4,50 and 3,20.", "2.5 0.125 2 4.5 3.2"),
        ("en", "divisible by 2,3 and 4, at (2,5)", "2 3 4 2 5"),
        ("en", "He saved Rs 50K, 1.5k more, $2M, ₹3L, 2 cr and 4bn.", "50000 1500 2000000 300000 20000000 4000000000"),
        ("en", "5kg, 5km, 5m, 5L, 2k+3 and 20 M&Ms", "5 5 5 5 2 3 20"),
        ("en", "It was –3 degrees, then —4, pages 6–11, and he had -$5 or $-6.", "-3 -4 6 11 -5 -6"),
        ("en", "It is minus 3, or negative four. A number minus 7", "-3 -4 7"),
        ("zh", "零下5度", "-5"),
        ("en", "On the 1st day she read 12 pages, and on the 3rd day 20.", "12 20"),
        ("en", "every 6th day from May 12th to the 3rd of June, 1/4th of the 9th floor", "6 12 3 1/4 9"),
        ("hi", "5वीं कक्षा में 30 छात्र हैं", "30"),
        ("zh", "第3天挖了60米，读到第9页", "60 9"),
        ("en", "in the ratio 3:45", "3 45"),
        ("en", "Ana has 9 pens. (1) How many are left if 2 break? (2) What is f(2)?", "9 2 2"),
    ],
)
def test_numbers_are_read(language, text, expected):
    assert values(text, language) == [Fraction(value) for value in expected.split()]


def test_latex_is_no_unit_and_hides_none():
    found = find_quantities(r"$3\frac{1}{4}$ metres, $5\text{ kg}$, $20\%$, \$4, and $6 or $7", "en")
    assert [quantity.unit for quantity in found] == ["metre", "kilogram", "percent", "dollar", "dollar", "dollar"]


@pytest.mark.parametrize(
    ("language", "text", "message"),
    [
        ("en", "She bought 3 250 ml bottles.", "write 3250, or 3 in words"),
        ("en", "It cost 1.250 euros.", "1.250 may be 1250 or 1.25;"),
        ("en", "There are 45.000 people.", "45.000 may be 45000 or 45;"),
        ("sq", "Ka 1,250 kg miell.", "1,250 may be 1250 or 1,25;"),
        ("en", "Take 3,1416 of it.", "one number or two"),
        ("en", "1.250 kg, 1,250 euros, 45 000 people, 2,5 m, 1 500 m of road and $3.459", None),
    ],
)
def test_only_what_is_ambiguous_gets_a_message(language, text, message):
    found = ambiguity(text, language)
    assert found is None if message is None else message in found


@pytest.mark.parametrize(
    "label",
    [
        "Question 3: ",
        "Q3. ",
        "Q.3 ",
        "q 3) ",
        "3) ",
        "3. ",
        "3.",
        "(3) ",
        "Problem #12 - ",
        "Ex. 2.1: ",
        "**Q3:** ",
        "Question No. 104. ",
    ],
)
def test_a_label_is_no_quantity(label):
    problem = "A pen costs 12 rupees. How much do 5 pens cost?"
    assert (strip_label(label + problem, "en"), values(label + problem, "en")) == (problem, [12, 5])


@pytest.mark.parametrize(
    ("language", "label", "problem"),
    [
        ("hi", "प्रश्न 2. ", "12 आम हैं।"),
        ("hi", "प्र. ३: ", "12 आम हैं।"),
        ("mr", "२. ", "12 आंबे आहेत."),
        ("ur", "سوال نمبر 4: ", "12 آم ہیں۔"),
        ("zh", "第3题：", "有12个。"),
        ("zh", "3、", "有12个。"),
        ("en", "", "12 pens cost more."),
        ("en", "", "12.0 pens"),
        ("en", "", "Number 12 is even."),
    ],
)
def test_labels_in_other_languages_and_their_look_alikes(language, label, problem):
    assert (strip_label(label + problem, language), values(label + problem, language)) == (problem, [12])


@pytest.mark.parametrize(
    ("language", "text", "parts"),
    [
        (
            "en",
            "Q1. A pen costs 12. (a) What do 5 cost? (b) A cap costs 3. What do both cost? (c) What do 2 caps cost?",
            {
                "a": "A pen costs 12. What do 5 cost?",
                "b": "A pen costs 12. A cap costs 3. What do both cost?",
                "c": "A pen costs 12. A cap costs 3. What do 2 caps cost?",
            },
        ),
        (
            "en",
            "A pen costs 12. Find i) the cost of 5, and ii) the cost of 7.",
            {"i": "A pen costs 12. Find the cost of 5", "ii": "A pen costs 12. Find the cost of 7."},
        ),
        ("hi", "9 आम हैं। (क) कितने बचे? (ख) कितने गए?", {"क": "9 आम हैं। कितने बचे?", "ख": "9 आम हैं। कितने गए?"}),
        ("en", "What is 5 and 7 together? (a) 12 (b) 13", {}),
        ("en", "Ana has 5 (a lot) and Bo 3 (b). How many?", {}),
    ],
)
def test_each_part_is_a_whole_problem(language, text, parts):
    assert split_parts(text, language) == parts
