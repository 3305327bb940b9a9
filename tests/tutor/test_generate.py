import json
from fractions import Fraction

import pytest
import typer
from typer.testing import CliRunner

from mwplab.cli.generate import generate as command
from mwplab.corpora.problem import Problem
from mwplab.equations.solve import answer_of
from mwplab.generators.base import Draft, Prompt
from mwplab.runtime.errors import InputError
from mwplab.solvers.base import Solution
from mwplab.text.quantities import find_quantities
from mwplab.tutor import drafters
from mwplab.tutor.drafters import Writer
from mwplab.tutor.generate import drafted, generate
from mwplab.tutor.library import build_library, load_library

STORIES = {
    "{a} has 9 {t} and loses 4 of them. How many {t} are left?": "x = 9 - 4",
    "{a} has 9 {t} and buys 4 more {t}. How many {t} does {a} have now?": "x = 9 + 4",
    "{a} has 9 {t} and {b} has 4 more {t} than {a}. How many {t} does {b} have?": "x = 9 + 4",
}
NAMES = ["Mina", "Omar", "Lina", "Arun", "Tara", "Devi", "Noor", "Hari", "Isha", "Kiran", "Banu", "Gopi"]
THINGS = ["kites", "tops", "goats", "dates", "boats", "hats", "pens", "cups", "eggs", "figs", "nuts", "bags"]
CASTS = [(name, "Sami", thing) for name, thing in zip(NAMES, THINGS, strict=True)]
OPENING = "Zoya has 12 shells"


class WordSolver:
    """Subtracts when something is lost, and otherwise adds."""

    def solve(self, problems):
        (problem,) = problems
        a, b = (quantity.text for quantity in find_quantities(problem.text, "en"))
        return [Solution(f"x = {a} {'-' if 'loses' in problem.text else '+'} {b}", confidence=0.99)]


@pytest.fixture(scope="module")
def library():
    texts = {story.format(a=a, b=b, t=t): sum_ for story, sum_ in STORIES.items() for a, b, t in CASTS}
    texts["Mina has 9 kites and buys 4 more kites. How many kites does Ravi have now?"] = "x = 9 + 4"
    return build_library([Problem(str(n), text, "en", equation=sum_) for n, (text, sum_) in enumerate(texts.items())])


def test_the_library_leaves_out_faulty_problems(library):
    assert [problem.id for problem in library.problems] == [str(n) for n in range(36)]


def written(library, drafter, seed=0):
    return list(drafted(Writer(drafter, WordSolver(), library.lexicon), Prompt(OPENING, "en"), 3, seed))


def test_edit_keeps_the_opening_and_its_seed_decides_the_numbers(library):
    edit = drafters.renumbered(drafters.fitted_drafter("edit", library))
    problems = [candidate for candidate in written(library, edit) if candidate.kept]
    assert len({problem.text for problem in problems}) >= 3
    for problem in problems:
        a, b = (quantity.value for quantity in find_quantities(problem.text, "en"))
        assert problem.text.startswith(OPENING)
        assert problem.answer == (a - b if "loses" in problem.text else a + b) > 0
    assert written(library, edit, 1) == written(library, edit, 1) != written(library, edit, 2)


@pytest.mark.parametrize(
    ("rest", "equation", "stage"),
    [
        (" and loses 4 of them. How many shells are left?", "x = 12 - 4", "kept"),
        (" and loses 40 of them. How many shells are left?", "x = 12 - 40", "equation"),
        (" and loses 4 of them. How many shells are left?", None, "kept"),
        (" and loses 4 of them. How many shells are left?", "x = 12 -", "equation"),
        (" and loses 4 of them. How many shells are left?", "x = 12 + 4", "solver"),
        (" and buys 4 more shells. How many shells does Omar have now?", "x = 12 + 4", "checks"),
    ],
)
def test_each_test_refuses_its_own_fault(library, rest, equation, stage):
    (candidate,) = written(library, lambda *_: [Draft(OPENING + rest, equation)])
    assert candidate.stage == stage


def test_other_numbers_alone_make_no_new_problem(library):
    drafts = [Draft(f"{OPENING} and loses {n} of them. How many shells are left?", f"x = 12 - {n}") for n in (3, 5)]
    assert [candidate.stage for candidate in written(library, lambda *_: drafts)] == ["kept", "repeat"]


def test_a_trained_generator_gets_its_equations_from_mwp2eq(library, tmp_path, monkeypatch):
    class Plain:
        needs_equation = False

        def candidates(self, prompt, count, seed):
            return [Draft(f"{prompt.opening} and loses 4 of them. How many shells are left?")]

    class Constrained(Plain):
        mwp2eq = object()

        def equations_of(self, texts, language):
            return ["x = 12 - 4"] * len(texts)

    plain, constrained = tmp_path / "plain", tmp_path / "constrained"
    plain.mkdir(), constrained.mkdir()
    monkeypatch.setattr(
        drafters, "load_generator", lambda folder, device: Plain() if folder == plain else Constrained()
    )
    drafter = drafters.trained_drafter(str(plain), str(constrained), "en", None)
    (problem,) = written(library, drafter)
    assert problem.equation.startswith("x = 12 - ")
    with pytest.raises(InputError, match="--mwp2eq"):
        drafters.trained_drafter(str(plain), "", "en", None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"opening": "  ", "language": "en"}, "no words"),
        ({"opening": "12 + 4", "language": "en"}, "no words"),
        ({"opening": OPENING, "count": 0}, "1 or more"),
        ({"opening": OPENING, "grade": 8}, "no class 8"),
        ({"opening": "Mina ana tiara 4", "language": "sw"}, "no corpus problems"),
    ],
)
def test_bad_input(arguments, message):
    with pytest.raises(InputError, match=message):
        generate(**arguments)


def test_the_library_is_cached_and_a_damaged_cache_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("MWPLAB_CACHE", str(tmp_path))
    notes = []
    first = load_library("ta", True, notes.append)
    assert load_library("ta", True, notes.append) == first
    assert len(notes) == 1
    next(tmp_path.glob("libraries/*.json")).write_text('{"version": 1}')
    assert load_library("ta", True, notes.append) == first


def test_the_command_prints_json_alone_and_needs_no_corpus(tmp_path, monkeypatch):
    monkeypatch.setenv("MWPLAB_CACHE", str(tmp_path))
    monkeypatch.delenv("MWPLAB_DATA", raising=False)
    monkeypatch.chdir(tmp_path)
    app = typer.Typer()
    app.command()(command)
    result = CliRunner().invoke(app, ["रीना के पास 15 आम", "--count", "2", "--json"])
    problems = json.loads(result.stdout)
    assert len(problems) == 2 and not list(tmp_path.iterdir())
    for problem in problems:
        assert problem["text"].startswith("रीना के पास 15 आम")
        assert answer_of(problem["equation"]) == Fraction(problem["answer"])
