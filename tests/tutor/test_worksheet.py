import csv
import io
import json
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from mwplab.checks.story import Story
from mwplab.cli.worksheet import worksheet
from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus
from mwplab.equations.solve import answer_of
from mwplab.languages.language import CODES
from mwplab.runtime.errors import InputError
from mwplab.text.quantities import find_quantities
from mwplab.tutor import screening
from mwplab.tutor.coherence import is_coherent, is_faithful
from mwplab.tutor.phrases import headings
from mwplab.tutor.pool import load_pool
from mwplab.tutor.printing import to_csv, to_html, to_records, to_text
from mwplab.tutor.sheet import Choices, has_foreign_units
from mwplab.tutor.worksheet import make_worksheet

FIGS = Problem("1", "Asha had 12 figs and ate 5. How many figs are left?", "en", equation="12-5")


def sheet(language="hi", also=None, **choices):
    return make_worksheet(language, Choices(**choices), also=also, sample=True)


def run(*arguments):
    app = typer.Typer()
    app.command()(worksheet)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("language", CODES)
def test_every_language_has_a_sheet_with_its_own_headings(language):
    made = sheet(language, count=3)
    page = Page(to_html(made))
    assert page.tags[0] == ("html", {"lang": language, "dir": "rtl" if language == "ur" else "ltr"})
    assert len(made.items) == 3 and all(record["text"] in page.text for record in to_records(made))
    assert all(headings(language)[key] in page.text for key in ("title", "key", "warning"))
    assert (headings(language) == headings("en")) == (language == "en")
    assert "model-written sample" in page.text
    assert not any(tag == "script" or {"src", "href"} & set(attributes) for tag, attributes in page.tags)


def test_choices_are_obeyed_and_keys_are_right():
    items = sheet(count=20, operations="+ −", steps=1, low=10, high=60).items
    assert len({item.id for item in items}) == 20
    for item in items:
        left, sign, right = item.equation.removeprefix("x = ").split()
        assert item.answer == {"+": int(left) + int(right), "-": int(left) - int(right)}[sign]
        stated = {quantity.value for quantity in find_quantities(item.texts["hi"], "hi")}
        assert {int(left), int(right)} <= stated and min(int(left), int(right)) >= 10
        assert item.answer > 0 and max(item.answer, *stated) <= 60
    assert sum("+" in item.equation for item in items) == 10


def test_the_seed_decides_the_sheet():
    assert to_html(sheet(seed=4)) == to_html(sheet(seed=4))
    assert sheet(seed=4).items != sheet(seed=5).items


def test_replacing_one_keeps_the_rest():
    first, once, twice = (sheet(count=5, replace=swaps).items for swaps in ((), (3,), (3, 3)))
    assert first[:2] + first[3:] == once[:2] + once[3:] == twice[:2] + twice[3:]
    assert len({item.id for item in (*first, once[2], twice[2])}) == 7


def test_two_languages_share_their_numbers():
    for item in sheet("ur", also="English").items:
        urdu, english = ({q.value for q in find_quantities(item.texts[code], code)} for code in ("ur", "en"))
        assert urdu == english


def test_native_digits_reach_the_text_and_key_but_not_the_data():
    made = sheet(count=3, native_digits=True)
    assert not set(to_text(made)) & set("0123456789")
    assert all(answer_of(r["equation"]) == r["answer"] and r["equation"].isascii() for r in to_records(made))


def test_foreign_units():
    assert has_foreign_units({"hi": "टिकट 6 डॉलर का है।"}) and has_foreign_units({"en": "Asha ran 3 miles."})
    assert has_foreign_units({"ta": "3 டைம்கள்"}, english="Asha has 3 dimes.")
    assert not has_foreign_units({"hi": "3 किलो आम 60 रुपये के हैं।", "en": "3 kg of mangoes cost 60 rupees."})
    own = [FIGS, Problem("2", "Asha had $9 and spent $4. How much is left?", "en", equation="9-4")]
    assert [item.id for item in make_worksheet("en", Choices(local_units=True), own=own).items] == ["1"]


def test_too_few_problems_are_said_to_be_too_few():
    made = sheet("en", count=200)
    assert made.notes == (f"only {len(made.items)} of the 200 problems that you asked for fit these choices",)


def test_planted_faults_stay_out_of_the_pool():
    assert not {"30", "213", "265", "310"} & {entry.id for entry in load_pool(["hi"], sample=True).entries}
    assert not {"21", "34", "37", "38"} & {entry.id for entry in load_pool(["ta"], sample=True).entries}


def test_the_solver_refuses_a_wrong_equation_that_the_audit_cannot_see():
    problems = load_corpus("hawp", sample=True)
    groups = range(len(problems))
    kept = [id_ for id_, verdict in screening.screen(problems, groups).items() if verdict is None]
    wrong = [p.id for p in problems if p.id in kept and p.operators == 1 and "-" in p.equation][:5]
    spoilt = [replace(p, equation=p.equation.replace("-", "+")) if p.id in wrong else p for p in problems]
    verdicts = screening.screen(spoilt, groups)
    assert [verdicts[id_] for id_ in wrong] == ["solver"] * 5


def test_the_pool_is_cached_and_a_damaged_cache_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("MWPLAB_CACHE", str(tmp_path))
    told = []
    first = load_pool(["en"], True, told.append)
    assert load_pool(["en"], True, told.append) == first and len(told) == 1
    next(tmp_path.glob("pools/*.json")).write_text('{"version": 1, "ke')
    assert load_pool(["en"], True, told.append) == first and len(told) == 2


def test_slips_of_templates_and_translation():
    assert is_coherent(Story(FIGS.text, "en"), "12 - 5")
    assert not is_coherent(Story("Asha had 12 figs and ate 5. How many pans are left?", "en"), "12 - 5")
    assert not is_coherent(Story("Asha had 12 figs and ate 5 dates. How many are left?", "en"), "12 - 5")
    english, tamil = (load_corpus("multimwp-simple", code, sample=True)[4].text for code in ("en", "ta"))
    faithful = [is_faithful(Story(text, "ta"), Story(english, "en")) for text in (tamil, tamil.replace("அதிகமாக ", ""))]
    assert faithful == [True, False]


def test_the_tutors_text_stays_text():
    text = '=HYPERLINK("x") <script>a</script> {{ 7*7 }} Asha had 12 figs and ate 5. How many are left?'
    made = make_worksheet("en", own=[replace(FIGS, text=text)], title="<img src=x>")
    page = Page(to_html(made))
    assert text in page.text and "<img src=x>" in page.text
    assert not {"script", "img"} & {tag for tag, _ in page.tags}
    assert next(csv.DictReader(io.StringIO(to_csv(made))))["text"] == f"'{text}"
    assert to_records(made)[0]["text"] == text


def test_own_problems_keep_their_numbers_unless_asked_and_bad_ones_are_named():
    own = [FIGS, replace(FIGS, id="2", equation="12 - (5"), replace(FIGS, id="3", answer="8")]
    made = make_worksheet("en", own=own)
    assert [(item.texts["en"], item.answer) for item in made.items] == [(FIGS.text, 7)]
    assert [note.split(":")[0] for note in made.notes] == ["left out your problem 2", "left out your problem 3"]
    (fresh,) = make_worksheet("en", own=[FIGS], fresh_numbers=True).items
    had, ate = (quantity.value for quantity in find_quantities(fresh.texts["en"], "en"))
    assert (had, ate) != (12, 5) and fresh.answer == had - ate
    filled = make_worksheet("en", Choices(count=3), own=[FIGS], fill=True, sample=True)
    assert [item.source for item in filled.items] == ["own", "sample", "sample"]


def test_a_solvers_key_is_marked(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)  # away from any models that a run has left
    monkeypatch.delenv("MWPLAB_DATA", raising=False)
    made = make_worksheet("en", own=[replace(FIGS, equation=None)], openings=["Mira had 30 figs"], sample=True)
    assert (made.items[0].answer, made.items[1].texts["en"][:16]) == (7, "Mira had 30 figs")
    assert all(item.solved for item in made.items) and "12 − 5 = 7 †" in to_html(made)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--count 3", "which language"),
        ("-l hi --count 0", "choose a count"),
        ("-l hi --operations plus", "not operations"),
        ("-l hi --steps 3", "1 or 2 steps"),
        ("-l hi --min 50 --max 20", "can't run from 50 to 20"),
        ("-l hi --max 3 --operations *", "no problem fits"),
        ("-l hi --also Hindi", "both languages"),
        ("-l Marathi", "no corpus problems in Marathi"),
        ("-l hi --replace 11", "no problem 11"),
        ("-l hi -o sheet.pdf", "print the HTML"),
    ],
)
def test_bad_choices_name_their_mend(arguments, message, monkeypatch):
    monkeypatch.delenv("MWPLAB_DATA", raising=False)
    with pytest.raises(InputError, match=message):
        run(*arguments.split())


def test_the_command_falls_back_on_the_sample_and_never_overwrites_its_input(tmp_path, monkeypatch):
    monkeypatch.delenv("MWPLAB_DATA", raising=False)
    result = run("-l", "Hindi", "--count", 4, "--json", "-o", tmp_path / "sheet.json")
    assert json.loads(result.stdout) == json.loads((tmp_path / "sheet.json").read_bytes()) == to_records(sheet(count=4))
    assert "model-written sample" in result.stderr
    own = tmp_path / "own.csv"
    own.write_text(content := f"text,equation\n{FIGS.text},12-5\n")
    assert json.loads(run("--file", own, "--json").stdout)[0]["answer"] == 7
    with pytest.raises(InputError, match="overwrite"):
        run("--file", own, "-o", own)
    assert own.read_text() == content


def test_the_documented_figures_are_those_of_the_labels():
    root = Path(__file__).parents[2]
    right = {}
    for round_ in json.loads((root / "labels/worksheet_keys.json").read_bytes())["rounds"]:
        assert all(answer_of(equation) == key for _, _, equation, key, _ in round_["problems"])
        right.setdefault(round_["pool"], []).append(sum(key == solved for *_, key, solved in round_["problems"]))
    for pool, counts in right.items():
        assert f"| {pool} | {' | '.join(map(str, counts))} |" in (root / "docs/worksheets.md").read_text("utf-8")


@pytest.mark.corpora
def test_hawp_gives_a_large_pool_without_its_known_wrong_keys():
    pool = load_pool(["hi"], sample=False)
    assert pool.corpus == "hawp" and len(pool.entries) > 800
    assert not {"66", "147", "444", "889"} & {entry.id for entry in pool.entries}
    assert len(pool.entries) + sum(pool.refused.values()) == 2336
    assert not any(entry.texts["hi"].startswith("1 ") for entry in pool.entries)
