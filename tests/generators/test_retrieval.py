import numpy as np
import pytest
from pydantic import ValidationError

from mwplab.corpora.openings import opening_of
from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus
from mwplab.corpora.splits import authors_split
from mwplab.generators.base import Draft, Example, Prompt
from mwplab.generators.retrieval.carrying import carry
from mwplab.generators.retrieval.consensus import KnownOpening, agreement, fit_weights, overlaps
from mwplab.generators.retrieval.edit import EditGenerator
from mwplab.generators.retrieval.lookup import LookupGenerator
from mwplab.generators.retrieval.pieces import join
from mwplab.generators.retrieval.settings import WEIGHTS, EditSettings
from mwplab.languages.language import CODES
from mwplab.metrics.text_scores import bleu
from mwplab.runtime.errors import InputError

TOY = [
    ("Asha had 9 kites and gave 4 kites to Omar. How many kites does Asha have now?", "x = 9 - 4"),
    ("Each boat seats 6 passengers. How many passengers will 5 boats seat?", "x = 6 * 5"),
    ("There are 18 plums in 3 equal piles. How many plums are in a pile?", "x = 18 / 3"),
    ("How many wheels do 7 vans have, at 4 each?", "x = 7 * 4"),
]


def examples(problems):
    return [Example(Prompt(opening_of(p.text, p.language), p.language), p) for p in problems]


def fitted(generator, rows=TOY, language="en"):
    generator.fit(examples([Problem(str(i), t, language, equation=e) for i, (t, e) in enumerate(rows)]), [], None)
    return generator


@pytest.mark.parametrize(
    ("opening", "rest", "equation"),
    [
        ("Noor had 15 beads", " and gave 4 beads to Omar. How many beads does Noor have now?", "x = 15 - 4"),
        ("Omar had 15 beads", " and gave 4 beads to Asha. How many beads does Omar have now?", "x = 15 - 4"),
        ("Noor had 3 beads", " and gave 2 beads to Omar. How many beads does Noor have now?", "x = 3 - 2"),
        ("Each van seats 8", " passengers. How many passengers will 5 vans seat?", "x = 8 * 5"),
        ("There are 20 figs in", " 2 equal piles. How many figs are in a pile?", "x = 20 / 2"),
        ("Noor had 15 beads and gave 6 ", "beads to Omar. How many beads does Noor have now?", "x = 15 - 6"),
    ],
)
def test_edit_carries_names_objects_numbers_and_the_equation(opening, rest, equation):
    [draft] = fitted(EditGenerator()).generate([Prompt(opening, "en")])
    assert (draft.text, draft.equation) == (opening + rest, equation)


def test_edit_carries_hindi_words_and_digits():
    rows = [("मीना के पास 9 पतंगें थीं। 4 पतंगें कट गईं। मीना के पास कितनी पतंगें बचीं?", "x = 9 - 4")]
    [draft] = fitted(EditGenerator(), rows, "hi").generate([Prompt("ज़ोया के पास १२ डोरियाँ", "hi")])
    assert draft == Draft("ज़ोया के पास १२ डोरियाँ थीं। 4 डोरियाँ कट गईं। ज़ोया के पास कितनी डोरियाँ बचीं?", "x = 12 - 4", "0")


def test_lookup_copies_the_nearest_problem():
    [draft] = fitted(LookupGenerator()).generate([Prompt("Each van seats", "en")])
    assert draft == Draft("Each van seats 6 passengers. How many passengers will 5 boats seat?", None, "1")


@pytest.mark.parametrize(
    ("source", "equation", "text", "expected"),
    [
        ("7 red, 2 blue", "x = 7 + 2", "2 red, 7 blue", "x = 2 + 7"),
        ("sum 10, gap 2", "x+y=10, x-y=2", "sum 14, gap 2", "x + y = 14, x - y = 2"),
        ("3 red, 3 blue", "x = 3 + 3", "5 red, 3 blue", None),
        ("2 cats, twice as many dogs", "x = 2 * 2", "5 cats, twice as many dogs", None),
        ("20% of 50", "x = 0.2 * 50", "30% of 50", None),
        ("7 red, 2 blue", "x = 7 + 2", "7 red, some blue", None),
        ("7 red, 2 blue", "x = (7 + 2", "8 red, 2 blue", None),
        ("7 red, 2 blue", None, "8 red, 2 blue", None),
    ],
)
def test_an_equation_in_doubt_is_left_out(source, equation, text, expected):
    assert carry(Problem("1", source, "en", equation=equation), text, len(text)).equation == expected


@pytest.mark.parametrize("make", [EditGenerator, LookupGenerator])
@pytest.mark.parametrize("opening", ["", "?", "Zebra", "word " * 500])
def test_any_opening_is_kept_and_candidates_differ(make, opening):
    generator = fitted(make())
    drafts = generator.candidates(Prompt(opening, "en"), 2)
    assert len({draft.text for draft in drafts}) == 2
    assert all(draft.text.startswith(opening) for draft in drafts + generator.generate([Prompt(opening, "en")]))


def test_candidates_put_equations_first_and_each_story_before_its_repeats():
    rows = [(TOY[0][0].replace("4", "5"), None), TOY[0], (TOY[0][0].replace("4", "2"), "x = 9 - 2")]
    rows.append(("Asha had 9 kites and made 3 more. How many kites does Asha have now?", "x = 9 + 3"))
    drafts = fitted(EditGenerator(), rows).candidates(Prompt("Noor had 15 beads", "en"), 9)
    assert drafts[-1].equation is None
    assert "x = 15 + 3" in [draft.equation for draft in drafts[:2]]


@pytest.mark.parametrize("language", CODES)
def test_edit_rewrites_a_known_problem_as_itself(language):
    train = examples(load_corpus("multimwp-simple", language, sample=True)[:10])
    generator = EditGenerator()
    generator.fit(train, [], None)
    assert [draft.text for draft in generator.generate([e.prompt for e in train])] == [e.problem.text for e in train]


def test_refusals():
    with pytest.raises(InputError, match="no training problems in Hindi"):
        fitted(EditGenerator()).generate([Prompt("मीना", "hi")])
    for make in (EditGenerator, LookupGenerator):
        with pytest.raises(InputError, match="no training problems"):
            make().fit([], [], None)
    with pytest.raises(ValidationError, match="no feature 'colour'"):
        EditSettings(weights={"colour": 1})


def test_numbers_never_fuse():
    assert join("有12", "5个", spaced=False) == "有12 5个"
    assert join("有12", "个", spaced=False) == "有12个"


def test_overlaps_are_clipped_ngram_matches():
    found = overlaps([list("aaab"), list("aab"), [], list("c")])
    assert found[0, 1] == pytest.approx(0.15 * 3 + 0.22 * 2 + 0.28 * 1)
    assert found[0, 2] == found[1, 3] == 0


def test_consensus_prefers_the_majority_to_a_lone_favourite():
    texts = [list("uvwxyz"), list("abcdef"), list("abcdeg"), list("abcdeh")]
    assert agreement(texts, np.array([0.3, 0.1, 0, 0])).argmax() == 1


def test_fitting_finds_the_feature_that_predicts():
    case = KnownOpening(np.array([[1.0, 0], [0, 1]]), overlaps([list("abcd"), list("wxyz"), list("abcd")]))
    good, bad = fit_weights([case], np.zeros(2))
    assert good > 1 > -1 > bad


def test_refit_reads_the_validation_split():
    rows = examples(load_corpus("multimwp-simple", "en", sample=True))
    assert EditGenerator().fit(rows[:50], rows[50:], None)["weights"] == WEIGHTS
    assert EditGenerator(EditSettings(refit=True)).fit(rows[:50], rows[50:], None)["weights"] != WEIGHTS


@pytest.mark.corpora
def test_edit_beats_lookup_on_english_validation():
    split, scores = authors_split(load_corpus("multimwp-simple", "en")), []
    for generator in (EditGenerator(), LookupGenerator()):
        generator.fit(examples(split.train), [], None)
        drafts = generator.generate([example.prompt for example in examples(split.validation)])
        scores.append(bleu([draft.text for draft in drafts], [p.text for p in split.validation], "en").value)
    assert scores[0] > max(55, scores[1] + 2)
