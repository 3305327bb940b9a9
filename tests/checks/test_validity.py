from functools import cache

import pytest

from mwplab.checks.lexicon import learn_lexicon
from mwplab.checks.validity import check
from mwplab.corpora.sources import load_corpus
from mwplab.languages.language import CODES


@cache
def lexicon(language):
    return learn_lexicon([p.text for p in load_corpus("multimwp-simple", language, sample=True)], language)


def kinds(text, language="en", equation=None):
    return [fault.kind for fault in check(text, language, equation, opening=text, lexicon=lexicon(language))]


@pytest.mark.parametrize(
    ("text", "equation", "expected"),
    [
        ("Mina has 9 kites. She buys 4 more kites. How many kites does Mina have?", "x = 9 + 4", []),
        ("Mina has 4 kites and her aunt gave her 9 kites. How many kites does Mina have now?", "x = 4 + 9", []),
        ("There are 9 boys and 4 girls in a van. How many children are in the van?", "x = 9 + 4", []),
        ("Mina has 2 dozen kites. How many kites does Mina have?", "x = 2 * 12", []),
        ("9 kg of rice fill 2 sacks. How many kg are in each sack?", "x = 9 / 2", []),
        ("Mina has 9 kites. She buys 4 more kites. How many kites does Omar have?", "x = 9 + 4", ["coreference"]),
        ("Mina has 9 kites and Omar has 4 more kites than Zoya. How many does Omar have?", None, ["coreference"]),
        ("Mina had 4 kites but lost 9. How many kites are left?", "x = 4 - 9", ["unrealistic"]),
        # A solver puts the larger number first, so the wording has to show these.
        ("Mina had 4 kites but lost 9. How many kites are left?", "x = 9 - 4", ["unrealistic"]),
        ("Mina ran 4 km and swam 9 km. How much farther did Mina run than swim?", "x = 9 - 4", ["unrealistic"]),
        ("Mina ran 4 km and swam 9 km. How much farther did Mina swim than run?", "x = 9 - 4", []),
        ("2 girls share 9 kites equally. How many kites does each get?", "x = 9 / 2", ["unrealistic"]),
        ("Mina has 2.5 kites and buys 4 kites. How many kites does she have?", None, ["unrealistic"]),
        ("Mina lost 4 kites. How many kites are left?", None, ["unsolvable"]),
        ("Mina has 9 kites and buys 4 more. How many goats does Mina have?", "x = 9 + 4", ["unsolvable"]),
        ("Mina has 9 kites and buys 4 more. How many kites does Mina have?", "x = 9 + 7", ["unsolvable"]),
        ("Mina has 9 kites and Mina has 4 more kites than Mina. How many do they have in all?", None, ["unsolvable"]),
        ("Mina has 9 kites. How many kites does Mina have?", None, ["trivial"]),
        ("Mina has 9 kites and Omar has 4 more kites than Mina. How many kites does Mina have?", None, ["trivial"]),
        ("Mina walks 9 km and then 4 km. How many litres does Mina walk?", "x = 9 + 4", ["unit"]),
        ("Mina carries 9 kg and then 4 litres. How much does she carry in all?", "x = 9 + 4", ["unit"]),
        ("Mina has 9 kites. She buys 4 more kites.", None, ["incomplete"]),
        ("Mina has 9 kites. She buys 4 more of the. How many kites does Mina have?", None, ["incomplete"]),
        ("Mina has 9 kites. She buys 4 more. How many kites does Mina does Mina does", None, ["incomplete"]),
        ("", None, ["incomplete"]),
    ],
)
def test_english(text, equation, expected):
    assert kinds(text, equation=equation) == expected


# "Mina has {a} kites and Omar has {b} fewer kites than Mina. How many kites does {who} have?", Omar, Mina, Zoya
COMPARISONS = {
    "sq": ("Mina ka {a} balona dhe Omar ka {b} balona më pak se Mina. Sa balona ka {who}?", "Omar", "Mina", "Zoja"),
    "as": (
        "মীনাৰ ওচৰত {a} খন চিলা আছে আৰু ওমৰৰ ওচৰত মীনাতকৈ {b} খন কম চিলা আছে। {who} ওচৰত কিমানখন চিলা আছে?",
        *("ওমৰৰ", "মীনাৰ", "জোয়াৰ"),
    ),
    "zh": ("米娜有{a}个风筝，奥马尔比米娜少{b}个风筝。{who}有多少个风筝？", "奥马尔", "米娜", "卓娅"),
    "en": ("Mina has {a} kites and Omar has {b} fewer than Mina. How many kites has {who}?", "Omar", "Mina", "Zoya"),
    "hi": (
        "मीना के पास {a} पतंगें हैं और उमर के पास मीना से {b} कम पतंगें हैं। {who} के पास कितनी पतंगें हैं?",
        *("उमर", "मीना", "ज़ोया"),
    ),
    "or": (
        "ମୀନାଙ୍କ ପାଖରେ {a} ଟି ଗୁଡ଼ି ଅଛି ଏବଂ ଓମରଙ୍କ ପାଖରେ ମୀନାଙ୍କ ତୁଳନାରେ {b} ଟି କମ୍ ଗୁଡ଼ି ଅଛି। {who} ପାଖରେ କେତୋଟି ଗୁଡ଼ି ଅଛି?",
        *("ଓମରଙ୍କ", "ମୀନାଙ୍କ", "ଜୋୟାଙ୍କ"),
    ),
    "si": (
        "මීනා සතුව සරුංගල් {a} ක් ඇති අතර ඕමාර් සතුව මීනාට වඩා සරුංගල් {b} ක් අඩුවෙන් ඇත. {who} සතුව සරුංගල් කීයක් තිබේද?",
        *("ඕමාර්", "මීනා", "සෝයා"),
    ),
    "ta": (
        "மீனாவிடம் {a} பட்டங்கள் உள்ளன, உமரிடம் மீனாவை விட {b} குறைவான பட்டங்கள் உள்ளன. {who} எத்தனை பட்டங்கள் உள்ளன?",
        *("உமரிடம்", "மீனாவிடம்", "சோயாவிடம்"),
    ),
    "ur": (
        "مینا کے پاس {a} پتنگیں ہیں اور عامر کے پاس مینا سے {b} کم پتنگیں ہیں۔ {who} کے پاس کتنی پتنگیں ہیں؟",
        *("عامر", "مینا", "زویا"),
    ),
}


@pytest.mark.parametrize("language", CODES)
def test_every_language(language):
    story, omar, mina, zoya = COMPARISONS[language]
    sound = story.format(a=9, b=4, who=omar)
    assert kinds(sound, language, "x = 9 - 4") == []
    assert kinds(story.format(a=4, b=9, who=omar), language, "x = 9 - 4") == ["unrealistic"]
    assert kinds(story.format(a=9, b=4, who=mina), language) == ["trivial"]
    assert kinds(story.format(a=9, b=4, who=zoya), language) == ["coreference"]
    assert kinds(story.format(a="", b=4, who=omar), language) == ["unsolvable"]
    assert "incomplete" in kinds(sound[: len(sound) // 2], language)


def test_chinese_classifiers_must_agree():
    assert kinds("米娜有9把扇子，又买了4把扇子。米娜现在有几个扇子？", "zh") == ["unit"]


def test_a_word_is_misspelt_when_neither_the_corpus_nor_the_opening_has_it():
    known = learn_lexicon(["Mina has 9 kites and buys 4. How many kites does Mina have?"], "en")
    text = "Zoya has 9 kites and buys 4. How mnay kites does Zoya have?"
    (fault,) = check(text, "en", opening="Zoya has", lexicon=known)
    assert (fault.kind, "mnay" in fault.message) == ("misspelling", True)
    assert check(text.replace("mnay", "many"), "en", opening="Zoya has", lexicon=known) == []
    assert check(text, "en") == []  # with no lexicon, no word is unseen
    assert [fault.kind for fault in check(text.replace("mnay", "ma\ufffdy"), "en")] == ["misspelling"]


def test_a_language_with_no_table_still_has_its_numbers_checked():
    text = "Mina ana tiara 4. Anapoteza 9. Zimebaki ngapi?"
    assert check(text, "sw", "x = 4 + 9") == []
    assert [fault.kind for fault in check(text, "sw", "x = 4 - 9")] == ["unrealistic"]
