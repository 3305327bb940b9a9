import csv
import io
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


@pytest.mark.parametrize("grade", range(1, 8))
def test_the_curriculum_needs_no_font_but_ours(grade):
    made = make_worksheet("hi", Choices(grade=grade, count=30, solutions=True), also="en")
    assert to_pdf(made).startswith(b"%PDF")


def test_the_signs_of_algebra_and_rounding_need_no_font_but_ours():
    equations = {"x + y = 50, x - y = 8": None, "ceil(50 / 8)": None, "50 / 3": "16.67"}
    own = [Problem("1", "50, 8 and 3?", "en", equation=equation, answer=given) for equation, given in equations.items()]
    assert to_pdf(make_worksheet("en", Choices(solutions=True), own=own)).startswith(b"%PDF")


def test_urdu_runs_from_right_to_left_in_word_and_its_sums_do_not():
    document = docx.Document(io.BytesIO(to_docx(sheet("ur"))))
    step = document.tables[-1].cell(0, 1).paragraphs[1]
    assert step._p.xpath("w:pPr/w:bidi") and [(run.font.rtl, "=" in run.text) for run in step.runs] == [
        (True, False),
        (False, True),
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
