import csv
import io
import json
import zipfile
from functools import partial
from html.parser import HTMLParser

import docx
import pytest
import typst
from fontTools.ttLib import TTFont

from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus
from mwplab.languages.language import CODES
from mwplab.runtime.errors import InputError
from mwplab.stories.tables import table
from mwplab.tutor.direction import sums_marked, working_marked
from mwplab.tutor.phrases import headings
from mwplab.tutor.printing import save, to_csv, to_docx, to_html, to_pdf, to_records
from mwplab.tutor.sheet import Choices
from mwplab.tutor.worksheet import make_worksheet

FONTS = {
    "hi": "Noto Sans Devanagari",
    "as": "Noto Sans Bengali",
    "or": "Noto Sans Oriya",
    "si": "Noto Sans Sinhala",
    "ta": "Noto Sans Tamil",
    "ur": "Noto Nastaliq Urdu",
}


@pytest.fixture(autouse=True)
def machine_with_no_fonts(monkeypatch):
    monkeypatch.setattr(typst, "compile", partial(typst.compile, ignore_system_fonts=True))


def sheet(language):
    own = load_corpus("multimwp-simple", language, sample=True)[:3]
    return make_worksheet(language, Choices(solutions=True), own=own)


def word_text(content):
    return [
        "".join(paragraph.xpath(".//w:t/text()"))
        for paragraph in docx.Document(io.BytesIO(content)).element.xpath("//w:p")
    ]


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
def test_every_language_has_a_page_with_its_own_headings(language):
    made = sheet(language)
    page = Page(to_html(made))
    assert page.tags[0] == ("html", {"lang": language, "dir": "rtl" if language == "ur" else "ltr"})
    assert len(made.items) == 3 and all(record["text"] in page.text for record in to_records(made))
    assert all(headings(language)[key] in page.text for key in ("title", "key", "warning", "solutions"))
    assert (headings(language)["solutions"] == headings("en")["solutions"]) == (language == "en")
    assert not any(tag == "script" or {"src", "href"} & set(attributes) for tag, attributes in page.tags)


@pytest.mark.parametrize(("language", "font"), FONTS.items())
def test_each_format_holds_the_scripts_font(language, font):
    made = sheet(language)
    assert font.replace(" ", "").encode() in to_pdf(made)
    assert f'@font-face {{ font-family: "{font}"; src: url("data:font/ttf' in to_html(made)
    archive = zipfile.ZipFile(io.BytesIO(content := to_docx(made)))
    masked = archive.read(f"word/fonts/{font.replace(' ', '')}-Regular.odttf")
    assert TTFont(io.BytesIO(bytes(b ^ 0x55 for b in masked[:32]) + masked[32:]))["name"].getDebugName(1) == font
    assert all(record["text"] in word_text(content) for record in to_records(made))


@pytest.mark.parametrize("language", sorted(set(CODES) - {"zh"}))
def test_the_curriculum_needs_no_font_but_ours(language):
    words = json.dumps([table(language).get(part) for part in ("people", "words", "frames")], ensure_ascii=False)
    made = make_worksheet(
        language, Choices(grade=6, solutions=True), title=" ".join(sorted(set(words) - set("\u200c\u200d")))
    )
    assert to_pdf(made).startswith(b"%PDF")


def test_the_signs_of_algebra_and_rounding_need_no_font_but_ours():
    equations = {"x + y = 50, x - y = 8": None, "ceil(50 / 8)": None, "50 / 3": "16.67"}
    own = [Problem("1", "50, 8 and 3?", "en", equation=equation, answer=given) for equation, given in equations.items()]
    assert to_pdf(make_worksheet("en", Choices(solutions=True), own=own)).startswith(b"%PDF")


def test_urdu_runs_from_right_to_left_in_word_and_its_sums_do_not():
    document = docx.Document(io.BytesIO(to_docx(sheet("ur"))))
    step = document.tables[-1].cell(0, 1).paragraphs[1]
    assert step._p.xpath("w:pPr/w:bidi") and step.runs[0].font.rtl
    assert [run.font.rtl for run in step.runs if "=" in run.text] == [False]


@pytest.mark.parametrize(
    "text",
    [
        "علی نے <2 1/2> کلو آم خریدے",
        "درجہ حرارت <-3> تھا",
        "<۲ ۱/۲>، <3 ½> اور 3/4 لیٹر",
        "<2 × (x + y) = 30>، <x − y = 1>",
        "نسبت <3 : 4> ہے (12 روپے)",
        "9:15 + 35 منٹ = 9:50",
    ],
)
def test_numbers_of_several_parts_are_marked_as_left_to_right(text):
    assert sums_marked(text.replace("<", "").replace(">", "")) == text.replace("<", "\u200e").replace(
        ">", "\u200e\u200f"
    )


def test_an_urdu_unit_stays_beside_its_result():
    assert working_marked("9 − 4 = 5 روپے") == "\u202a\u200e9 − 4 = 5 روپے\u202c"
    assert working_marked("5 روپے") == "5 روپے"


def test_each_row_of_an_urdu_sheet_runs_in_its_own_direction():
    texts = ["Ali had 12 figs and ate 5. How many are left?", "علی کے پاس 2 1/2 کلو آم تھے۔ کتنے بچے؟"]
    made = make_worksheet("ur", own=[Problem(str(n), text, "ur", answer="-3") for n, text in enumerate(texts)])
    assert f'dir="ltr">{texts[0]}<' in (html := to_html(made)) and f'dir="rtl">{sums_marked(texts[1])}<' in html
    assert "\u200e-3\u200e" in html and [record["text"] for record in to_records(made)] == texts
    english, urdu = (row.cells[1].paragraphs[0] for row in docx.Document(io.BytesIO(to_docx(made))).tables[0].rows)
    assert not english._p.xpath("w:pPr/w:bidi") and [run.font.rtl for run in urdu.runs if "2 1/2" in run.text] == [
        False
    ]


def test_a_missing_font_is_named(tmp_path):
    with pytest.raises(InputError, match=r"install the font Noto Sans CJK SC .*fonts-noto-cjk"):
        save(sheet("zh"), tmp_path / "sheet.pdf")
    assert not any(tmp_path.iterdir())
    told = []
    for language in ("zh", "hi"):
        save(sheet(language), tmp_path / "sheet.docx", told.append)
    assert len(told) == 1 and "Noto Sans CJK SC" in told[0]


def test_every_versions_problems_come_before_any_key():
    content = to_docx(make_worksheet("en", Choices(count=2, versions=2, solutions=True), title="Test"))
    document = docx.Document(io.BytesIO(content))
    starts = [paragraph.text for paragraph in document.paragraphs if paragraph.paragraph_format.page_break_before]
    assert starts == ["Test", *["Answer key: Test"] * 2, *["Worked solutions: Test"] * 2]


def test_the_tutors_text_stays_text():
    text = '=HYPERLINK("x") <script>a</script> {{ 7*7 }} #panic("x") $ ] Asha had 12 figs and ate 5. How many are left?'
    made = make_worksheet("en", own=[Problem("1", text, "en", equation="12 - 5")], title="<img src=x>\x0b#panic()")
    page = Page(to_html(made))
    assert text in page.text and "<img src=x>" in page.text
    assert not {"script", "img"} & {tag for tag, _ in page.tags}
    assert next(csv.DictReader(io.StringIO(to_csv(made))))["text"] == f"'{text}"
    assert to_records(made)[0]["text"] == text and text in word_text(to_docx(made))
    assert to_pdf(made).startswith(b"%PDF")
