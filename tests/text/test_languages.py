from pathlib import Path

import pytest

from mwplab.checks.cues import cues_of
from mwplab.corpora.sources import load_corpus
from mwplab.languages.detect import detect_language, detect_languages
from mwplab.languages.language import CODES, get_language
from mwplab.languages.normalise import ascii_digits, normalise
from mwplab.runtime.errors import InputError
from mwplab.solvers.reading.clauses import read
from mwplab.solvers.reading.operands import find_operands
from mwplab.text.quantities import find_quantities, implied_constants
from mwplab.text.questions import find_question
from mwplab.text.tokens import sentences, tokens

MARATHI = """
version: 1
name: Marathi
script: Devanagari
common: आहे, आहेत, किती
questions: किती
numbers: {2: दोन, 5: पाच}
scales: {1000: हजार}
units: {dozen: डझन}
"""


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ("HINDI", "hi"),
        ("oriya", "or"),
        ("zh_CN", "zh"),
        (" Marathi", "mr"),
        ("हिन्दी", "hi"),
        ("मराठी", "mr"),
        ("Türkçe", "tr"),
        ("Turkish", "tr"),
    ],
)
def test_languages_are_found_by_code_or_name(asked, code):
    assert get_language(asked).code == code


def test_a_language_with_no_table_says_what_it_lacks():
    assert get_language("hi").lacks is None
    assert "Quechua has no language table" in get_language("quechua").lacks
    with pytest.raises(InputError, match="is no language"):
        get_language("../hi")


def test_a_tenth_language_is_a_table(tmp_path, monkeypatch):
    text = "दोन हजार पाच डझन आंबे आहेत. किती आंबे आहेत"
    assert (find_quantities(text, "mr"), find_question(text, "mr")) == ([], None)
    (tmp_path / "mr.yaml").write_text(MARATHI, "utf-8")
    monkeypatch.setenv("MWPLAB_LANGUAGES", str(tmp_path))
    assert [q.value for q in find_quantities(text, "Marathi") + implied_constants(text, "mr")] == [2005, 12]
    assert find_question(text, "mr") == "किती आंबे आहेत"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("nmbers: {}", "unknown key 'nmbers'"),
        ("cues: {gains: x}", "`cues` has an unknown key .gains."),
        ("joiners: [a]", "must be text"),
        ("parts: {third: x}", "numbers as its keys"),
        ("units: {furlong: x}", "unknown unit 'furlong'"),
        ("digits: 012", "ten digits"),
        ("script: Elvish", "script's name"),
        ("weak: {", "can't be read"),
    ],
)
def test_a_faulty_table_is_refused(tmp_path, monkeypatch, line, cause):
    others = [one for one in MARATHI.splitlines() if one.partition(":")[0] != line.partition(":")[0]]
    (tmp_path / "mr.yaml").write_text("\n".join([*others, line]), "utf-8")
    monkeypatch.setenv("MWPLAB_LANGUAGES", str(tmp_path))
    with pytest.raises(InputError, match=cause):
        find_quantities("1", "mr")


@pytest.mark.parametrize("language", CODES)
def test_the_sample_is_detected(language):
    problems = load_corpus("multimwp-simple", language, sample=True)
    assert sum(detect_language(p.text) == language for p in problems) >= 0.95 * len(problems)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("माझ्याकडे 5 आंबे आहेत", "mr"),
        ("एका पेनाची किंमत १२ रुपये आहे. ५ पेनांची किंमत काढा.", "mr"),
        ("তার কাছে মোট কত টাকা", "bn"),
        ("দুটা সংখ্যাৰ যোগফল", "as"),
        ("Ali'nin 12 elması var. 5 tanesini yedi. Kaç elması kaldı?", "tr"),
        ("Maria ha 5 mele e ne mangia 2. Quante mele le restano?", "it"),
        ("Ram ke paas 5 aam hain. Usne 2 kha liye. Kitne bache?", "hi-latn"),
        ("Priya sold 12 samosas at Diwali mela", "en"),
        ("りんごが5個あります。", "ja"),
        ("Tom के पास", "hi"),
        ("πέντε", "und"),
        ("", "en"),
    ],
)
def test_neighbours_are_told_apart(text, code):
    assert detect_language(text) == code


def test_each_row_has_its_own_language_and_a_doubtful_one_follows_the_file():
    rows = ["Ana ka 5 mollë dhe ha 2. Sa mollë i mbeten?", "मीना के पास 5 आम हैं। कितने बचे?", "Tomi 5, Ana 3"]
    assert (detect_languages(rows), detect_language(rows[-1])) == (["sq", "hi", "sq"], "en")


def test_a_language_with_no_table_is_named_and_keeps_its_decimal_mark():
    assert "Turkish has no language table" in get_language("tr").lacks
    assert "Hindi in Latin letters has no" in get_language("hi-Latn").lacks
    assert [q.value for q in find_quantities("1.250 lira", "tr")] == [1250]


def test_a_users_language_is_detected_by_its_common_words(tmp_path, monkeypatch):
    own_table(tmp_path, monkeypatch, "bho", "version: 2\nscript: Devanagari\ncommon: बा, लगे, केतना")
    assert detect_language("राम के लगे 5 गो आम बा। केतना बचल?") == "bho"


def test_normalising_keeps_joiners_and_signs():
    assert normalise("\ufeff ප්\u200dර\u200b\xa0 यहाँ\r\ne\u0308 ") == "ප්\u200dර यहाँ ë"
    assert ascii_digits("१২୩۴x") == "1234x"


def test_tokens_keep_words_and_numbers_whole():
    assert tokens("यहाँ ₹1,200.50 हैं, यह।", "hi") == ["यहाँ", "₹", "1,200.50", "हैं", ",", "यह", "।"]
    assert tokens("ප්\u200dරශ්න 3", "si") == ["ප්\u200dරශ්න", "3"]
    assert tokens("我有3.5个苹果。", "zh")[-4:] == ["3.5", "个", "苹果", "。"]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["Mrs. Roy left at 9 a.m. with $2.50.", "She spent 1.", "How much is left?"]),
        ("hi", ["उसने 2.5 कि.ग्रा. चीनी 80 रु . में ली।", "10 बचे |", "कितने"]),
        ("ta", ["விலை ரூ.50.", "எவ்வளவு?"]),
        ("zh", ["他有3个.", "4个坏了。", "还有几个？"]),
        ("ur", ["پانچ ہیں۔", "کتنے؟"]),
    ],
)
def test_sentences(language, expected):
    assert sentences(("" if language == "zh" else " ").join(expected), language) == expected


@pytest.mark.parametrize(
    ("language", "text", "question"),
    [
        ("en", "How many are left? Show your work.", "How many are left?"),
        ("en", "A sum is 9. Find the number.", "Find the number."),
        ("en", "Ana has 3 pens. She buys 2.", None),
        ("hi", "4 आम हैं। कुल मूल्य ज्ञात कीजिए।", "कुल मूल्य ज्ञात कीजिए।"),
        ("hi", "योग 9 है। संख्याएँ ढूँढ़ें।", "संख्याएँ ढूँढ़ें।"),
        ("hi", "मीना ने 4 कंचे खो दिए।", None),
        ("si", "එකතුව 9 වේ. අගය සොයා ගන්න.", "අගය සොයා ගන්න."),
        ("zh", "有4个。还剩多少", "还剩多少"),
        ("en", "?", None),
    ],
)
def test_questions(language, text, question):
    assert find_question(text, language) == question


def own_table(folder, monkeypatch, code, text):
    (folder / f"{code}.yaml").write_text(text, "utf-8")
    monkeypatch.setenv("MWPLAB_LANGUAGES", str(folder))
    return get_language(code)


def test_one_file_supplies_every_part(tmp_path, monkeypatch):
    parts = "cues: {loss: 'खाल्ले, विक*'}\nchecks: {head_final: true, left: उरले}\nheadings: {name: नाव}\n"
    marathi = own_table(tmp_path, monkeypatch, "mr", MARATHI.replace("version: 1", "version: 2") + parts)
    assert (marathi.source, get_language("hi").source) == (tmp_path / "mr.yaml", None)
    assert [word.cue for word in read(find_operands("5 विकले खाल्ले", "mr"), "mr").words] == ["", "loss", "loss"]
    assert cues_of("mr").head_final
    assert cues_of("mr").roles("उरले") == {"left"}
    assert marathi.section("headings") == {"name": "नाव"}


def test_a_file_for_a_bundled_language_holds_only_what_it_changes(tmp_path, monkeypatch):
    hindi = own_table(tmp_path, monkeypatch, "hi", "version: 2\nheadings: {date: तारीख}")
    assert (hindi.section("headings")["date"], hindi.section("headings")["name"]) == ("तारीख", "नाम")
    assert [q.value for q in find_quantities("तीन सौ", "hi")] == [300]


def test_a_released_table_replaces_the_numbers_and_keeps_the_rest(tmp_path, monkeypatch):
    bundled, released = get_language("zh"), (Path(__file__).parent / "released_tables/zh.yaml").read_text("utf-8")
    chinese = own_table(tmp_path, monkeypatch, "zh", released.replace("parts_of: 分之\n", ""))
    assert [q.value for q in find_quantities("三分之二", "zh")] == [3, 2]
    assert all(chinese.table[key] == bundled.table[key] for key in ("tasks", "cues", "checks", "headings"))
