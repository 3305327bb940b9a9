import re
from pathlib import Path

import pytest

from mwplab.checks.measuring import read_labels
from mwplab.checks.suitability import unsuitable
from mwplab.equations.solve import answer_of
from mwplab.generators.base import Prompt
from mwplab.generators.registry import make_generator
from mwplab.languages.language import CODES
from mwplab.runtime.errors import InputError
from mwplab.stories.frames import frames
from mwplab.stories.openings.patterns import Matcher
from mwplab.stories.openings.vocabulary import grammar
from mwplab.stories.telling import wordings
from mwplab.text.quantities import find_quantities
from mwplab.tutor.generate import generate

SERVED = [
    "Riya has 12 mangoes",
    "Ramesh bought five notebooks.",
    "At the school fair",
    "Some children were playing in the park",
    "Tenzin collected 36 conkers",
    "One kg of sugar costs ₹42",
    "A train travels 60 km in an hour",
    "There are 20 boys and 15 girls in a class",
    "रीना के पास १५ पतंगें हैं",
    "पेड़ पर बारह चिड़ियाँ",
    "एक किसान के पास",
    "एक रस्सी 20 मीटर लंबी है।",
    "If one ticket costs 45 rupees,",
    "The price of 5 kg of rice is",
    "Tom has 3 times as many marbles as Sam",
    "Three friends went to a restaurant",
    "एक सब्ज़ी वाला",
    "लक्ष्मी ने चमेली के 45 फूल तोड़े",
    "दो संख्याओं का योग",
]


def texts(opening):
    return [problem.text for problem in generate(opening, count=60).problems]


@pytest.mark.parametrize("opening", SERVED)
def test_problems_keep_the_opening_and_their_keys_use_its_numbers(opening):
    made = generate(opening, count=60)
    assert len({re.sub(r"\d", "", problem.text) for problem in made.problems}) == len(made.problems) > 1
    for problem in made.problems:
        assert problem.text.startswith(opening)
        stated = {str(quantity.value) for quantity in find_quantities(problem.text, made.language)}
        assert set(re.findall(r"\d+", problem.equation)) <= stated | {"100", "1000"}  # which convert units
        assert str(answer_of(problem.equation)) in problem.steps[-1][1].partition(" = ")[2]


@pytest.mark.parametrize(
    ("opening", "answers"),
    [
        ("Manu had 45 marbles. He lost 12 and won 8", {41}),
        ("Neha had ₹500. She bought a book for ₹120", {380}),
        ("A shirt costs 800 rupees and there is a 10% discount", {80, 720}),
        ("The perimeter of a square is 36 cm", {9, 81}),
        ("Ravi made 12 laddoos. Sita ate 3", {9}),
        ("Sita had 12 pens. Her mother gave her 3", {15}),
        ("सीता के पास 12 पेन थे। रवि ने उसे 3 पेन दिए", {15}),
        ("Asha got 45 marks out of 60", {15, 75}),
        ("A bag of rice weighs 2 kg 500 g", {2500}),
        ("Ravi drank half a litre of milk", {500}),
        ("Mithun has ten ₹5 coins", {50}),
        ("राधा ने 5 रुपये वाले 12 पेन खरीदे", {60}),
        ("श्रेया ने सोमवार को 25 पन्ने और मंगलवार को 18 पन्ने पढ़े", {43, 7}),
    ],
)
def test_an_opening_that_gives_every_number_gets_the_right_keys(opening, answers):
    assert answers <= {problem.answer for problem in generate(opening, count=60).problems}


@pytest.mark.parametrize("opening", ["Adi has twice as many cards as Neel", "आदि के पास नील से दुगुने कार्ड हैं"])
def test_twice_is_a_multiple_and_no_count(opening):
    problems = generate(opening).problems
    assert problems and all("* 2" in problem.equation for problem in problems)


@pytest.mark.parametrize(
    "opening",
    [
        "Ravi had 12 pens. He gave 3 pencils to Sita",
        "Sita had 12 pens. Ravi gave 3 pens to Mohan",
    ],
)
def test_numbers_that_count_different_things_are_not_combined(opening):
    assert not texts(opening)


def test_a_supposition_leads_up_to_its_question():
    for opening, link in (("If Ravi has 12 pens", ", how"), ("अगर रवि के पास 12 पेन हैं", ", तो ")):
        assert any(link in text for text in texts(opening))
        assert not any(re.search("[.।] ", text) for text in texts(opening))


def test_a_new_sentence_begins_with_a_space_and_a_capital():
    assert all(text.startswith("Kabir went to the zoo. He ") for text in texts("Kabir went to the zoo"))


def test_a_whole_problem_is_not_continued():
    made = generate("Asha has 12 mangoes and eats 2. How many are left?")
    assert not made.candidates and "solve" in made.note


@pytest.mark.parametrize("language", CODES)
def test_the_judged_problems_are_still_written_with_the_judges_answers(language, monkeypatch):
    """If this fails, the figures in docs/generate.md are stale: draw and judge again, from new openings."""
    monkeypatch.chdir(Path(__file__).parents[2])
    rows = read_labels("problems", "openings", language)
    assert len(rows) == 30
    for row in rows:
        for label in (label for label in row["problems"] if not label["fault"]):
            first = generate(row["opening"], language, count=1).problems[0]
            assert (first.text, str(first.answer)) == (label["text"], label["answer"])


def test_stray_words_are_no_name():
    assert generate("Notwithstanding the aforesaid", "en").problems == []


def test_a_difference_is_no_amount():
    problems = generate("Zoe's plant is 50 cm tall. Max's is 8 cm shorter.", "en").problems
    assert [problem.text for problem in problems if "difference" in problem.text] == []


def test_the_seed_decides_the_problems():
    assert generate("On Diwali, Meena", seed=1) == generate("On Diwali, Meena", seed=1)
    assert generate("On Diwali, Meena", seed=1) != generate("On Diwali, Meena", seed=2)


@pytest.mark.parametrize(
    ("opening", "absent"),
    [
        ("क्रिकेट के मैदान में कुछ बच्चे", "खरीद|बेच|बिक|खा |कीमत|पास"),
        ("There are 24 children in a room", "buy|bought|sell|sold|eat|cost|takes|gives"),
        ("11 buffaloes were in a field", "fly|flew|ate|packets"),
        ("Asha has 12 pencils", "eat|rotten"),
        ("Priya went to the market with her mother", "made"),
        ("Arjun is saving for a cricket bat", "runs"),
        ("Ravi has 12 pens. Sita took 3", "they have|than Sita"),
        ("A train has 18 coaches", "get off|women"),
        ("Zoya made 12 paper boats", "passengers|stop"),
        ("कुणाल की लंबाई 132 सेमी है", "दूसरे कुणाल"),
        ("Asha has 12 quokkas", "eat|gives|buys|packets|cost"),
    ],
)
def test_a_noun_takes_only_roles_that_suit_it(opening, absent):
    written = texts(opening)
    assert written and not [text for text in written if re.search(absent, text)]


@pytest.mark.parametrize(
    ("opening", "language"),
    [
        ("Ravi has 12 guns", "en"),
        ("A trader bought 20 children", "en"),
        ("The price of one servant is 50 rupees", "en"),
        ("रमेश ने शराब की 5 बोतलें", "hi"),
        ("व्यापारी ने 220 बच्चे खरीदे", "hi"),
        ("小明有12颗子弹", "zh"),
        ("A trader sold his 3 daughters", "en"),
        ("A shop has 20 girls for sale", "en"),
        ("A box has 12 babies", "en"),
        ("Mom cooked 6 puppies", "en"),
        ("12 people were hurt in an accident", "en"),
        ("Meena packed 12 kittens", "en"),
        ("सैनिक के पास 30 गोलियाँ हैं", "hi"),
        ("बाज़ार में 20 बच्चे बिक रहे थे", "hi"),
        ("पापा ने बेटे को 5 डंडे मारे", "hi"),
    ],
)
def test_an_unfit_opening_is_refused_with_the_reason(opening, language):
    made = generate(opening, language)
    assert not made.candidates and unsuitable(opening, language) in made.note


@pytest.mark.parametrize(
    "text", ["Mother bought 5 children's books", "12 बच्चे आम खा रहे हैं", "A drum of water", "Virat hit 4 sixes"]
)
def test_harmless_words_pass(text):
    assert unsuitable(text, "en" if text.isascii() else "hi") is None


@pytest.mark.parametrize("opening", ["The sum of two angles", "Asha has {12} [mangoes]", "Asha does not have 5 pens"])
def test_what_cannot_be_read_is_refused_with_advice(opening):
    made = generate(opening)
    assert not made.problems and "LLM" in made.note


def test_hindi_verbs_agree_with_an_unlisted_noun():
    assert all("कितनी" in text for text in texts("गुड्डू के पास 12 फिरकियाँ थीं"))
    assert all("कितने" in text for text in texts("गुड्डू के पास 12 झुनझुने थे"))


@pytest.mark.parametrize("language", ["en", "hi"])
def test_every_field_of_a_frame_is_a_phrase_or_its_own(language):
    for name, frame in frames().items():
        if name.startswith("then_"):
            fields = set(re.findall(r"\{([^}:]+)", " ".join(wordings(name, language).values())))
            assert fields <= {*grammar(language)["phrases"], *frame.slots, *frame.quantities}, name


def test_patterns_prefer_as_regular_expressions_do():
    match = Matcher([{"Word"}, {"Word"}, {"Word", "Plural"}], "en").match
    assert match("a=(Word+) b=(Word+)") == {"a": slice(0, 2), "b": slice(2, 3)}
    assert match("a=(Word+?) b=(Word{1,2})") == {"a": slice(0, 1), "b": slice(1, 3)}
    assert match("((?!Plural) _)*") is None


def test_the_generator_leaves_a_refused_opening_bare():
    generator = make_generator("stories")
    generator.fit([], [], Path())
    prompts = [
        Prompt("Asha has 12 mangoes", "en"),
        Prompt("The angle of", "en"),
        Prompt("Mina ana tiara", "sw"),
        Prompt("", "en"),
    ]
    served, *refused = generator.generate(prompts)
    assert served.text.endswith("?") and answer_of(served.equation) > 0
    assert [draft.text for draft in refused] == ["The angle of", "Mina ana tiara", ""]


@pytest.mark.parametrize(
    ("rest", "solved", "stage"),
    [
        ("and eats 5. How many mangoes are left?\nEquation: x = 12 - 5", "x = 12 - 5", "kept"),
        ("and eats 5. How many mangoes are left?\nEquation: x = 12 + 5", "x = 12 - 5", "solver"),
        ("and eats 5. How many mangoes are left?", "x = 12 - 5", "equation"),
        ("and shoots 5. How many mangoes are left?\nEquation: x = 12 - 5", "x = 12 - 5", "unsuitable"),
    ],
)
def test_an_llms_problem_is_kept_only_if_a_second_solving_agrees(server, request, rest, solved, stage):
    server.reply = lambda asked: (
        solved if "How many" in asked["messages"][-1]["content"] else f"Asha has 12 mangoes {rest}"
    )
    made = generate("Asha has 12 mangoes", count=1, model=f"openai:mock-{request.node.callspec.indices['rest']}")
    assert [candidate.stage for candidate in made.candidates] == [stage]
    assert not any("Equation: x = 12" in str(asked) for asked in server.requests)


def test_a_plug_in_writes_and_is_checked(tmp_path):
    (tmp_path / "mine.py").write_text(
        "from mwplab.generators.base import Draft\n"
        "class Mine:\n"
        "    def __init__(self, settings, seed, device): pass\n"
        "    def fit(self, train, validation, workdir): return {}\n"
        "    def generate(self, prompts):\n"
        "        return [Draft(prompts[0].opening + '. She lost 5 pens. How many pens are left?', 'x = 12 - 5')]\n"
    )
    made = generate("Asha had 12 pens", model=f"{tmp_path}/mine.py:Mine", sample=True, notify=print)
    assert [problem.answer for problem in made.problems] == [7]


@pytest.mark.parametrize("model", ["compact", "runs/cpu/models/none", "nothing"])
def test_a_model_that_cannot_write_is_refused(model):
    with pytest.raises(InputError, match="there is no"):
        generate("Asha has 12 mangoes", model=model)
