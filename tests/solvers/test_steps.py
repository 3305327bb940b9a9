import json
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from mwplab.corpora.problem import Problem
from mwplab.equations.solve import answer_of
from mwplab.runtime.errors import InputError
from mwplab.solvers import answering
from mwplab.solvers.cards import CARD, write_card
from mwplab.solvers.judging.overlap import marks, without_overlap
from mwplab.solvers.judging.scoring import gold_answer
from mwplab.solvers.steps.network import LAYERS, Batch
from mwplab.solvers.steps.programs import equations_of, written
from mwplab.solvers.steps.reading import read_problem
from mwplab.solvers.steps.settings import StepsSettings
from mwplab.solvers.steps.solver import BUILT_IN, StepsSolver
from mwplab.solvers.steps.textbook import PARTS, textbook_problems
from mwplab.solvers.steps.training.alignment import program_of


@pytest.fixture(scope="module")
def solver():
    return StepsSolver.load(BUILT_IN)


def taught(text, equation):
    """The equation as the network would learn it."""
    operands = read_problem(text, "en").operands
    program = program_of(Problem("1", text, "en", equation=equation), operands)
    return program and (written(equations_of(program, operands)), len(program) - 1)


@pytest.mark.parametrize(
    ("text", "equation", "learnt"),
    [
        ("Take 20% of 80 pens. How many?", "x = 80 * 20 / 100", ("x = 80 * (20 / 100)", 1)),
        ("Take 85 cm from 3 m. How many cm?", "x = 3 * 100 - 85", ("x = 3 * 100 - 85", 1)),
        ("Put 50 pens in boxes of 8. How many?", "x = (50 - 50 % 8) / 8 + 1", ("x = ceil(50 / 8)", 1)),
        ("Add 5 and 3, and square it. How many?", "x = (5 + 3) * (5 + 3)", ("x = (5 + 3) * (5 + 3)", 2)),
        ("Their sum is 50, and their gap 8. Find them.", "m + n = 50, m - n = 8", ("x + y = 50, x - y = 8", 4)),
        ("Take 5 pens from 9. How many?", "x = 9 - 5 + 731", None),
    ],
)
def test_an_equation_becomes_steps_over_the_problems_operands(text, equation, learnt):
    assert taught(text, equation) == learnt


def test_numpy_runs_the_network_that_torch_trains(solver):
    import torch

    from mwplab.solvers.steps.training.learning import TorchNetwork

    batch = Batch.of([read_problem("Asha had 12 pens and lost 5. How many are left?", "en")])
    network, types = TorchNetwork(LAYERS), solver.lexicon.embed(batch.types)
    weights = {name: torch.tensor(array) for name, array in solver.network.weights.items()}
    network.modules.load_state_dict(weights)
    trained, run = network.encode(batch, torch.tensor(types))[1], solver.network.encode(batch, types)[1]
    np.testing.assert_allclose(trained.detach().numpy(), run, atol=1e-3)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("A square tile has sides of 9 cm. What is its area?", 81),
        ("A square tile has sides of 9 cm. What is its perimeter?", 36),
        ("A lift takes 8 people at a time. How many trips does it need for 50 people?", 7),
        ("A film began at 4:20 and ended at 6:05. How many minutes did it last?", 105),
        ("Two numbers add up to 50, and one is 8 more than the other. Find the larger number.", 29),
        ("रीना ने 15 रुपये वाली 4 कॉपियाँ और 8 रुपये वाले 3 पेन खरीदे। उसने 100 रुपये दिए। उसे कितने रुपये वापस मिले?", 16),
    ],
)
def test_the_built_in_model_solves_school_problems(text, value):
    assert answering.solve(text).answer == value


def test_two_unknowns_are_answered_by_name():
    answer = answering.solve("The sum of two numbers is 64 and their difference is 10. Find the numbers.")
    assert sorted(answer.answers.values()) == [27, 37]


def test_an_unanswerable_problem_is_declined_unless_a_guess_is_asked_for():
    text = "एक थैले में 6 किलो चावल और 3 किलो चीनी है। थैले का सामान कितने रुपये का है?"
    declined = answering.solve(text)
    assert declined.answer is None and declined.reason
    assert answering.solve(text, min_confidence=0).equation == declined.guess


def test_the_built_in_model_keeps_its_standard(solver):
    problems = textbook_problems("development")
    outcomes = [
        (gold_answer(problem), answer_of(one.equation) if answering.is_sure(one, solver.threshold) else None)
        for problem, one in zip(problems, solver.solve(problems), strict=True)
    ]
    assert np.mean([gold == given for gold, given in outcomes if gold is not None]) > 0.8
    assert np.mean([given is None for gold, given in outcomes if gold is None]) > 0.7


def test_the_built_in_model_is_small_and_names_what_it_saw(solver):
    assert sum(path.stat().st_size for path in BUILT_IN.iterdir()) < 25_000_000
    assert set(solver.card.corpora) == {"bmwp", "gsm8k", "mathcamps", "multimwp-simple", "stories"}
    held_out = {mark for part in PARTS for problem in textbook_problems(part) for mark in marks(problem)}
    assert held_out.isdisjoint(solver.card.seen.split())


@pytest.mark.parametrize("number", ["0", "-7", "0.0001", "9" * 40])
def test_odd_numbers_get_an_answer_or_a_reason(number):
    answer = answering.solve(f"Share {number} pens among {number} boys and 3 girls. How many does each get?")
    assert (answer.answer is None) == bool(answer.reason)
    json.dumps(answer.as_json(), allow_nan=False)


def test_an_answer_does_not_depend_on_its_neighbours(solver):
    problems = textbook_problems("development")[::12]
    together, alone = solver.solve(problems), [solver.solve([problem])[0] for problem in problems]
    assert [one.equation for one in together] == [one.equation for one in alone]
    assert [one.confidence for one in together] == pytest.approx([one.confidence for one in alone], abs=1e-3)


def test_solving_needs_no_torch():
    code = (
        "import sys; from mwplab.solvers.answering import solve; solve('Ann had 5 figs and ate 2. How many are left?')"
    )
    subprocess.run([sys.executable, "-c", f"{code}; sys.exit('torch' in sys.modules)"], check=True)


def test_training_teaches_a_new_word_and_the_model_can_be_saved(solver, tmp_path):
    def problem(a, b):
        return Problem(f"{a}", f"Ann has {a} figs. She zorps {b}. How many has she?", "en", "own", f"x = {a} * {b}")

    learner, test = StepsSolver(StepsSettings(epochs=15, half=False)), [replace(problem(41, 7), equation=None)]
    learner.fit([problem(a, a % 5 + 3) for a in range(20, 28)], [])
    learner.save(tmp_path / "model")
    answers = [answer_of(one.solve(test)[0].equation) for one in (solver, StepsSolver.load(tmp_path / "model"))]
    assert answers[0] != answers[1] == Fraction(287)


def test_a_model_of_the_first_edition_keeps_its_operands_confidence_and_threshold(solver, tmp_path):
    solver.save(folder := tmp_path / "model")
    arrays = load_file(folder / "network.safetensors")
    del arrays["edition"], arrays["threshold"]
    save_file(arrays | {"trust": np.array([1.0] + [0] * 12)}, folder / "network.safetensors")
    (folder / CARD).unlink()
    write_card(folder, solver.card)
    old, problem = StepsSolver.load(folder), Problem("1", "一件衣服原价300元，打七折后是多少元？", "zh")
    assert "tenths" not in {operand.kind for operand in old.read(problem).operands}
    assert "tenths" in {operand.kind for operand in read_problem(problem.text, "zh").operands}
    assert (old.threshold, old.solve([problem])[0].confidence) == (0.5, pytest.approx(1 / (1 + np.exp(-1))))


def test_a_retelling_with_a_wrong_equation_overlaps_too():
    test = Problem("1", "Carla bought 489 marbles and now has 2778. How many had she?", "en", equation="2778 - 489")
    wrong = replace(test, text=test.text.replace("had she", "did she start with"), equation="2778 + 489")
    assert (without_overlap([wrong], [test]), without_overlap([wrong], [test], any_answer=True)) == ([wrong], [])


def test_training_needs_something_to_learn():
    with pytest.raises(InputError, match="no training problem"):
        StepsSolver().fit([Problem("1", "Ann has 4 figs and 5 pears. How many?", "en", equation="x = 731")], [])
