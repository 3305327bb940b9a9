import nbformat
import pandas as pd
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from mwplab.study.profiles import load_profile
from mwplab.study.reporting import display
from mwplab.study.reporting.pages import notebook_file, notebook_page, write_docs


def executed():
    table = pd.DataFrame({"problem": ["two lines <td>"], "score": [3]}).to_html()
    output = new_output("display_data", {"text/html": table})
    return new_notebook(cells=[new_markdown_cell("# Kites"), new_code_cell("secret_name = 1", outputs=[output])])


def test_the_saved_notebook_is_valid_and_keeps_its_code_and_tables():
    saved = nbformat.reads(notebook_file(executed()), 4)
    nbformat.validate(saved)
    assert saved.cells[1].source == "secret_name = 1"
    assert "<td>two lines &lt;td&gt;</td><td>3</td>" in saved.cells[1].outputs[0].data["text/html"]


def test_a_page_folds_its_code():
    page = notebook_page(executed(), "04-mine", {"corpus": "<mine>", "seed": None})
    assert "Kites" in page and "<td>3</td>" in page and "corpus: <b>&lt;mine&gt;</b>" in page
    assert "<details><summary>code</summary><pre>secret_name = 1</pre>" in page and "seed" not in page


def test_code_with_no_output_shares_the_next_fold():
    notebook = executed()
    notebook.cells[1:1] = [new_code_cell("import this"), new_code_cell("lesson = 2", metadata={"tags": ["shown"]})]
    notebook.cells[3:3] = [new_code_cell("quiet = 3")]
    page = notebook_page(notebook, "04", {})
    assert "<details open><summary>code</summary><pre>lesson = 2</pre>" in page
    assert "<pre>quiet = 3\n\nsecret_name = 1</pre>" in page and "<td>3</td>" in page


def test_a_page_holds_its_own_figures():
    figure = new_output("display_data", {"image/png": "AAAA"}, metadata={"image/png": {"alt": "loss"}})
    page = notebook_page(new_notebook(cells=[new_code_cell("", outputs=[figure])]), "04", {})
    assert '<img src="data:image/png;base64,AAAA" alt="loss">' in page


def test_the_manual_becomes_web_pages_whose_links_stay_inside_the_reports(project):
    (project / "docs").mkdir()
    (project / "docs/one.md").write_text("# It's here\n[two](two.md#top), [the profile](../params/quick.yaml)")
    write_docs(load_profile("quick"))
    page = (project / "reports/quick/docs/one.html").read_text()
    assert '<h1 id="its-here">' in page and '<a href="two.html#top">two</a>, the profile</p>' in page


def test_a_sentence_is_aligned_to_the_side_that_its_script_starts_from(monkeypatch):
    shown = []
    monkeypatch.setattr(display, "display", shown.append)
    display.show_table(pd.DataFrame({"problem": ["5 مرغیاں ہیں"], "in English": ["There are 5 brown hens"]}))
    assert '<td dir="rtl" style="text-align:right">5 مرغیاں' in shown[0].data
    assert '<td style="text-align:left">There are' in shown[0].data
