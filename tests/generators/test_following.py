"""Our ways of making a draft follow its equation: slots, picking, and the loss on redrawn numbers."""

from types import SimpleNamespace

import pytest

from mwplab.corpora.problem import Problem
from mwplab.generators.base import Draft, Example, Prompt
from mwplab.generators.neural.redrawn import RedrawnGenerator
from mwplab.generators.neural.settings import CompactSettings
from mwplab.generators.neural.slots import fill, renumbered, slot_numbers, with_slots
from mwplab.generators.picking import best_of
from mwplab.generators.recalling import recall
from mwplab.generators.registry import make_generator
from mwplab.solvers.base import Solution
from mwplab.solvers.nearest import NearestSolver


def example(opening, rest, equation):
    return Example(Prompt(opening, "en", equation), Problem("1", f"{opening} {rest}", "en", equation=equation))


KITES = example("Asha had 12 kites", "and lost 2 in 2012. How many are left?", "x = 12 - 2")
BOATS = example("A boat seats 60.", "How many do 5 seat?", "x = 60 * 5")


@pytest.mark.parametrize(
    ("given", "equation", "text"),
    [
        (KITES, "x = #a - #b", "Asha had #a kites and lost #b in 2012. How many are left?"),
        (example("Add 1,200", "to 0.50.", "x = 1200 + 0.5"), "x = #a + #b", "Add #a to #b."),
        (example("Add १२", "to 3.", "x = 12 + 3"), "x = #a + #b", "Add #a to #b."),
        (example("Add two", "to 3.", "x = 2 + 3"), "x = 2 + #a", "Add two to #a."),
    ],
)
def test_only_the_equations_numbers_become_slots(given, equation, text):
    prompt, hidden = with_slots(given.prompt, given.problem.text)
    assert (prompt.equation, hidden) == (equation, text)
    assert with_slots(given.prompt)[0] == prompt  # writing gets the same prompt without seeing the text


def test_slots_are_filled_and_a_stray_one_shows():
    assert fill("#b of #a, and #c", slot_numbers(KITES.prompt)) == "2 of 12, and #c"
    other = renumbered(KITES, ["7", "3"])
    assert other.prompt == Prompt("Asha had 7 kites", "en", "x = 7 - 3")
    assert other.problem.text.startswith("Asha had 7 kites and lost 3 in 2012.")


def test_picking_keeps_the_first_confirmed_draft_or_else_the_best():
    samples = {"a": ["", "x = 1 + 2"], "b": ["x = 1 - 2", "x = 2 + 1"], "c": ["x = 9", "x = 9"]}
    writer = SimpleNamespace(sample=lambda asked, seed: [Draft(samples[p.opening][seed - 1]) for p in asked])
    picker = SimpleNamespace(solve=lambda problems: [Solution(problem.text) for problem in problems])
    prompts = [Prompt(opening, "en", "x = 1 + 2") for opening in samples]
    best = [Draft("x = 2 + 1"), Draft("x = 5"), Draft("x = 6")]
    assert [draft.text for draft in best_of(3, writer, picker, prompts, best)] == ["x = 2 + 1", "x = 2 + 1", "x = 6"]
    assert best_of(2, writer, picker, prompts, best) == best


def test_a_doubted_draft_gives_way_to_a_rewritten_problem_with_that_kind_of_equation(tmp_path):
    found = example("Ravi had 8 shells", "and found 3 more. How many shells has Ravi now?", "x = 8 + 3")
    picker = NearestSolver()
    picker.fit([found.problem, KITES.problem], [], tmp_path)
    prompts = [Prompt("Noor had 15 beads", "en", f"x = 15 {sign} 4") for sign in "+-/"]
    lost = Draft("Noor had 15 beads and lost 4. How many are left?")
    added, taken, divided = recall([found, KITES], picker, prompts, [lost] * 3)
    assert added.text == "Noor had 15 beads and found 4 more. How many beads has Noor now?"
    assert taken == divided == lost  # the first is right already, and no training problem divides


def test_the_redrawn_loss_reads_other_numbers_and_teaches_the_generator_alone():
    small = CompactSettings(width=16, feed_forward=16, heads=1, decoder_layers=1, max_tokens=64)
    pair = RedrawnGenerator(make_generator("compact", small), alpha=1)
    pair.start([KITES, BOATS])
    assert any(row["copy_input_ids"] != row["input_ids"] for row in map(pair.joint_row, [KITES, BOATS]))
    pair.objective().train().terms(pair.batch([KITES, BOATS]))["equation"].backward()
    assert any(weight.grad is not None and weight.grad.any() for weight in pair.generator.model.parameters())
    assert all(weight.grad is None for weight in pair.mwp2eq.parameters())
