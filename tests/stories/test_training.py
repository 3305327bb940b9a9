import random
import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache

import pytest

from mwplab.equations.solve import solve
from mwplab.stories.tables import languages
from mwplab.stories.training import exercises, variants
from mwplab.stories.training.drafts import Draft
from mwplab.stories.training.examples import examples, frame_ids
from mwplab.stories.training.restyling import restyled
from mwplab.stories.training.scenes import Scene
from mwplab.text.quantities import find_quantities

UNFILLED = re.compile(r"[][{}<>&*|#¦↓\\]|  ")


@cache
def drawn(language):
    return examples(language, 500, seed=1)


def values(text, language):
    return Counter(abs(quantity.value) for quantity in find_quantities(text, language) if quantity.value > 1)


@pytest.mark.parametrize("language", languages())
def test_every_exercise_states_what_it_needs_and_has_an_answer(language):
    draw = random.Random(0)
    for name, situations in exercises.told_in(language).items():
        for situation in situations:
            drafts = exercises.drafts(name, situation, language, draw)
            assert drafts or "<" in situation.questions[0][0], (name, situation.body)
            for draft in drafts:
                assert not UNFILLED.search(draft.text), draft.text
                assert all(number in draft.text for number in draft.needed), (draft.text, draft.equation)
                assert name.endswith("integers") or not draft.equation or min(solve(draft.equation).values()) >= 0, (
                    draft.text,
                    draft.equation,
                )


@pytest.mark.parametrize("language", languages())
def test_just_the_answerable_have_equations(language):
    assert {example.kind for example in drawn(language)} == {"plain", "distractor", "missing-fact", "other-question"}
    for example in drawn(language):
        assert (example.problem.equation is not None) == (example.kind in ("plain", "distractor"))
        assert example.problem.id.startswith(f"{example.frame}.")
        assert not UNFILLED.search(example.problem.text), example.problem.text


def test_families_hold_different_questions_on_the_same_numbers():
    families = defaultdict(set)
    for example in examples("en", 40, only=["rectangle"], distractors=0, unanswerable=0):
        families[example.family].add(example.problem.equation)
    assert sum(len(equations) > 1 for equations in families.values()) > len(families) / 2


def test_frames_can_be_left_out_and_the_seed_decides():
    kept = frame_ids("hi")[::7]
    assert {example.frame for example in examples("hi", 80, only=kept)} <= set(kept)
    assert examples("hi", 30, seed=1) == drawn("hi")[:30] != examples("hi", 30, seed=2)
    assert examples("bn", 10) == examples("hi", 10, only=[]) == []


PENS = Draft("en", ("Asha had 12 pens.", "She lost 5 pens."), "How many are left?", "x = 12 - 5", ("12", "5"), {})


@pytest.mark.parametrize("seed", range(10))
def test_variants_change_just_what_they_say(seed):
    draw = random.Random(seed)
    assert sorted(values(variants.without_fact(PENS, draw).text, "en")) in ([5], [12])
    other = variants.with_other_question(PENS, draw)
    assert other.statements == PENS.statements and other.question != PENS.question
    if longer := variants.with_distractor(PENS, draw):
        assert len(values(longer.text, "en")) == 3 and longer.equation == PENS.equation


def test_a_question_may_ask_about_someone_who_is_not_in_the_story():
    draft = replace(PENS, question="How many pens does Asha have?")
    asked = {variants.with_other_question(draft, random.Random(seed)).question for seed in range(10)}
    assert draft.question not in asked and any(re.fullmatch(r"How many pens does \w+ have\?", text) for text in asked)


def test_restyling_keeps_the_numbers():
    texts = {restyled(PENS, style / 40) for style in range(40)}
    assert len(texts) > 5 and any("twelve" in text for text in texts)
    assert all(values(text, "en") == {12: 1, 5: 1} for text in texts)


def test_a_scene_keeps_its_words_together_and_agrees_in_gender():
    for seed in range(30):
        scene = Scene("hi", random.Random(seed))
        thing, again, other, asks = scene.filled("<t>|<t>|<t2>|<hm>").split("|")
        assert thing == again != other
        assert asks == f"{scene.filled('<t:कितने/कितनी>')} {thing}"
        assert asks.startswith("कितनी") or not thing.endswith(("याँ", "ें"))
