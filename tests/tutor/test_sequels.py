import re
from fractions import Fraction

import pytest

from mwplab.checks.suitability import unsuitable
from mwplab.equations.solve import answer_of
from mwplab.stories.openings.sequels import sequels
from mwplab.stories.openings.words import LANGUAGES, data
from mwplab.text.quantities import find_quantities
from mwplab.tutor.generate import generate


def first(opening, language):
    return next(sequels(opening, language), None)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_line_label_and_unit_that_a_frame_needs(language):
    rows = [row.split(" :: ") for row in data("frames")["frames"].splitlines() if " :: " in row]
    file = data(language)
    assert {line for *_, lines in rows for line in lines.split()} <= file["lines"].keys()
    steps = {name for _, numbers, _ in rows for name in re.findall(r"(\w\w+) = ", numbers)}
    assert steps <= file["labels"].keys()
    units = {unit for _, numbers, _ in rows for unit in re.findall(r" in (\w+)(?:;|$)", numbers)}
    assert units - {"money", "b"} <= file["units"].keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_refusal_shows_an_example_that_works(language):
    example = data(language)["example"]
    assert example in generate(f"{example} 1 2 3 4 5 x", language).note
    made = generate(example)
    assert (made.language, len(made.problems)) == (language, 5)
    for problem in made.problems:
        stated = {str(quantity.value) for quantity in find_quantities(problem.text, language)}
        assert problem.text.startswith(example) and not re.search(r"[{}<>#+~@]", problem.text)
        assert set(re.findall(r"\d+", problem.equation)) <= stated | {"100"}
    for problem in sequels(example, language):
        assert all(re.match(r"\d+ [+−×÷] \d+.* = ", working) for _, working in problem.steps)


@pytest.mark.parametrize(
    ("language", "opening", "answer"),
    [
        ("ta", "ரவியிடம் 45 கோலிகள் இருந்தன. அவன் தன் தம்பிக்கு 12 கோலிகளைக் கொடுத்தான்.", 33),
        ("ta", "பேருந்தில் நாற்பது பயணிகள் இருந்தனர். அடுத்த நிறுத்தத்தில் 12 பேர் இறங்கினர்", 28),
        ("ta", "5-ஆம் வகுப்பில் 18 மாணவர்களும் 22 மாணவிகளும் உள்ளனர்.", 40),
        ("si", "අමාලි ළඟ රු. 500ක් තිබුණා. ඇය රු. 120කට පොතක් ගත්තා.", 380),
        ("si", "දුම්රියක මැදිරි 12ක් ඇත. එක් මැදිරියක ආසන 72 බැගින් ඇත.", 864),
        ("ur", "زینب کے پاس 30 چوڑیاں تھیں۔ اس کی خالہ نے اسے 12 چوڑیاں اور دیں۔", 42),
        ("ur", "عمر نے دکان سے 4 کاپیاں خریدیں۔ ہر کاپی کی قیمت 60 روپے تھی۔", 240),
        ("ur", "ایک کسان کے پاس 12 ایکڑ زمین ہے۔ اس نے 5 ایکڑ پر کپاس کاشت کی۔", 7),
        ("or", "ଗୋଟିଏ ଟ୍ରେନ ୪ ଘଣ୍ଟାରେ ୨୪୦ କିଲୋମିଟର ଯାଏ।", 60),
        ("as", "ৰেলখনত ৩২০ জন যাত্ৰী আছিল। লামডিঙত আৰু ৭৫ জন উঠিল।", 395),
        ("zh", "老师把48颗糖平均分给6个小朋友。", 8),
        ("zh", "社区准备了300个灯笼，已经挂好了120个。", 180),
        ("sq", "Ne autobus ishin 36 udhetare. Ne stacion zbriten 9", 27),
        ("sq", "Një shitës kishte 250 kg portokaj. Paradite shiti 85 kg.", 165),
        ("hi", "एक बगीचे में आम के 45 और अमरूद के 30 पेड़ हैं।", 75),
        ("zh", "一根绳子长24米，用去了一半。", 12),
        ("zh", "一辆客车有48个座位，已经坐了31人。", 17),
        ("si", "නිමල් ළඟ රුපියල් 500ක් තිබුණා. ඔහු රුපියල් 150ක පොතක් ගත්තා.", 350),
        ("si", "අපේ පන්තියේ බංකු 6ක් තියෙනවා. එක බංකුවක ළමයි 4 දෙනෙක් ඉන්නවා.", 24),
        ("sq", "Beni bleu një top për 600 lekë dhe një kapele për 400 lekë.", 1000),
        ("en", "There are 6 benches in our classroom and 4 children sit on each", 24),
    ],
)
def test_an_opening_with_two_numbers_gets_the_question_that_follows(language, opening, answer):
    assert generate(opening, language, count=1).problems[0].answer == answer


@pytest.mark.parametrize(
    ("language", "opening", "goes_on"),
    [
        ("ta", "பள்ளி நூலகத்தில்", r" \d+ புத்தகங்கள் உள்ளன\. "),
        ("ta", "மீனா சந்தைக்குச் சென்றாள்", r"\. அங்கே \d+ மாம்பழங்கள் வாங்கினாள்\. "),
        ("si", "අම්මා කඩයෙන්", r" අඹ ගෙඩි \d+ක් මිලදී ගත්තාය\. "),
        ("ur", "درخت پر کچھ چڑیاں بیٹھی تھیں۔", r" کل \d+ چڑیاں تھیں۔ .*کتنی"),
        ("or", "ଜଣେ ଦୋକାନୀଙ୍କ ପାଖରେ ୪୫", "ଟି ଆମ୍ବ ଅଛି। [^0-9]+$"),
        ("zh", "农场里养了", r"\d+只鸡。"),
        ("sq", "Gjatësia e një litari është", r" \d+ metra\. [A-ZË]"),
    ],
)
def test_an_opening_with_no_number_or_no_end_is_finished(language, opening, goes_on):
    assert re.match(re.escape(opening) + goes_on, first(opening, language).text)


@pytest.mark.parametrize(
    ("language", "opening", "asked"),
    [
        ("or", "ଏକ ଡଜନ ଅଣ୍ଡାର ଦାମ ୭୨ ଟଙ୍କା।", "ଡଜନ"),
        ("ur", "بس کا کرایہ ساٹھ روپے ہے", "کا کرایہ کتنا"),
        ("ur", "چھت پر پانی کی ٹینکی میں", "لیٹر پانی باقی ہے"),
        ("zh", "小丽有一些贴纸，送给妹妹6张。", "原来有多少张贴纸"),
        ("sq", "Për një këmishë duhen 2 metra pëlhurë.", r"duhen për \d këmisha"),
        ("en", "The night train reaches Delhi at 5 am.", "set off"),
        ("en", "Our class teacher brought a box of chalk.", "chalk"),
    ],
)
def test_the_first_problem_keeps_to_what_the_opening_is_about(language, opening, asked):
    assert re.search(asked, generate(opening, language, count=1).problems[0].text[len(opening) :])


@pytest.mark.parametrize(
    ("language", "opening", "goes_on"),
    [
        ("as", "দোকানীজনে আজি 95টা কণী বেচিলে।", " পিছত আৰু "),
        ("zh", "文具店上午卖出了128支铅笔。", "下午又卖出了"),
        ("zh", "芳芳有25张邮票。哥哥也有一些邮票。", r"两人一共有\d+张邮票。哥哥有多少张邮票？"),
        ("sq", "Ai mblodhi 35 arra. Edhe motra mblodhi disa.", " Së bashku mblodhën .* Sa arra mblodhi motra"),
        ("ta", "வள்ளியிடம் 18 ஆடுகள் உள்ளன. அவளிடம் சில கோழிகளும் உள்ளன.", ".* அவளிடம் எத்தனை கோழிகள் உள்ளன"),
        ("en", "When the train stopped at York,", r" there were \d{3} passengers on board\. .* got off"),
        ("hi", "जब बस आगरा पहुँची", r", तो उसमें \d+ यात्री सवार थे।"),
        ("ta", "திரும்பும் வழியில் நிலா", r" \d+ பறவைகளைப் பார்த்தாள்"),
        ("ur", "اگر ایک کلو چاول کی قیمت", r" \d+ روپے ہے تو [^۔]+؟"),
        ("sq", "Një luleshitëse kishte 72 trëndafila dhe", r" prej tyre u shitën \d+ "),
        ("ta", "காலையில் 240 இட்லிகள் விற்பனையாயின.", r" பிறகு மேலும் \d+ இட்லிகள் விற்கப்பட்டன"),
        ("ur", "دادا جان آموں کی پیٹی لائے۔", r" کل \d+ آم "),
        ("zh", "火车站里挤满了旅客。", r"一共有\d{3}名旅客"),
        ("sq", "Lopa jep 15 litra qumësht në ditë.", " Sa litra qumësht jep "),
        ("en", "Noah is saving up for a scooter. He has £32.", r" The price is £\d+\. How much money is"),
        ("en", "A watering can holds 8 litres.", ".* watering cans "),
        ("hi", "रेलगाड़ी में 22 डिब्बे हैं।", r" हर एक में \d+ सीटें"),
        ("ur", "الماری کے 5 خانوں میں 32، 32 کتابیں رکھی ہیں۔", " کل کتنی کتابیں"),
        ("or", "ଆମ ଗାଁର ଲୋକସଂଖ୍ୟା 2,450।", " ସେମାନଙ୍କ ମଧ୍ୟରୁ "),
        ("en", "Zara found twelve conkers in the park.", r" Later, she found another \d+ "),
    ],
)
def test_the_first_problem_suits_the_shape_of_the_opening(language, opening, goes_on):
    assert re.match(goes_on, generate(opening, language, count=1).problems[0].text[len(opening) :])


def test_lamps_that_are_lit_are_not_given_away_and_a_share_of_sweets_is_small():
    assert not any("বন্ধু" in problem.text for problem in sequels("মায়ে 21 গছি চাকি জ্বলালে।", "as"))
    shares = [answer_of(p.equation) for p in sequels("妈妈买了120颗糖。", "zh") if "平均分给" in p.text]
    assert shares and max(shares) <= 10


def test_an_added_sentence_is_in_the_openings_tense():
    assert " kishte " in first("Dje tregu ishte plot.", "sq").text
    assert " ka " in first("Sot tregu është plot.", "sq").text


def test_an_unlisted_noun_is_spoken_of_in_the_tutors_words():
    problems = list(sequels("ଗୀତା ମେଳାରୁ ୧୪ଟି ବଂଶୀ କିଣିଲା।", "or"))
    assert problems and all(problem.answer.endswith("ଟି ବଂଶୀ") for problem in problems)


@pytest.mark.parametrize("opening", ["Asha has a pencil", "Ravi has one red ball.", "मीना के पास एक आम है"])
def test_one_thing_is_not_counted_again(opening):
    problems = generate(opening).problems
    assert problems and all(re.search("It costs|उसकी कीमत", problem.text) for problem in problems)


def test_a_clock_time_has_no_made_up_end_and_one_metre_is_singular():
    assert all("time" in problem.text for problem in generate("School starts at 8 o'clock.").problems)
    keys = [problem.answer_text for problem in generate("A ribbon is 3 metres long.").problems]
    assert "1 metre" in keys and "1 metres" not in keys


@pytest.mark.parametrize(
    ("language", "opening"),
    [
        ("ta", "ரவி 5 குழந்தைகளை விற்றான்."),
        ("si", "සමන් ළමයි 5ක් විකුණුවා."),
        ("ur", "احمد نے 5 بچے خریدے۔"),
        ("or", "ରାମ ୫ ଜଣ ପିଲା ବିକିଲା।"),
        ("as", "ৰামে ৫জন মানুহ কিনিলে।"),
        ("zh", "他卖了5个孩子。"),
        ("sq", "Ai shiti 5 fëmijë."),
        ("zh", "小明有5颗子弹。"),
    ],
)
def test_an_unfit_opening_is_refused(language, opening):
    made = generate(opening, language)
    assert not made.candidates and unsuitable(opening, language) in made.note


@pytest.mark.parametrize("opening", ["小明有18个芒果。", "Asha has 18 mangoes"])
def test_a_class_keeps_to_its_numbers_and_operations(opening):
    easy = generate(opening, grade=1).problems
    assert easy and all(re.fullmatch(r"x = 18 [-+] \d+", p.equation) and p.answer <= 20 for p in easy)
    assert generate(opening, grade=4).problems[0].first_class > 1
    assert "class" in generate(opening.replace("18", "180"), grade=1).note


def test_a_clock_time_stays_one_in_the_key():
    problem = first("Treni niset në orën 8:30.", "sq")
    hours = answer_of(problem.equation) - Fraction(1, 2)
    assert problem.answer == f"ora {hours}:30"
