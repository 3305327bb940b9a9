"""The playground's cells, run as a student runs them, and its forms."""

import json
from pathlib import Path

import ipywidgets
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from mwplab.languages.language import CODES

NOTEBOOK = Path(__file__).parents[2] / "notebooks/playground.ipynb"


def shown(action):
    with capture_output() as captured:
        action()
    return captured.stdout + "\n".join(str(content) for output in captured.outputs for content in output.data.values())


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Runs every cell, and gives what they showed and the forms by the words on their buttons."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MWPLAB_DATA", raising=False)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    forms, box = {}, ipywidgets.VBox
    monkeypatch.setattr(ipywidgets, "VBox", lambda parts: forms.setdefault(parts[-2].description, box(parts)))

    def run_all(language):
        names = {}
        for cell in json.loads(NOTEBOOK.read_bytes())["cells"]:
            if cell["cell_type"] == "code" and "colab" not in cell["metadata"].get("tags", ()):
                exec("".join(cell["source"]), names)
            if "parameters" in cell["metadata"].get("tags", ()):
                names["language"] = language
        forms["names"] = names

    InteractiveShell.instance()
    yield lambda language: (shown(lambda: run_all(language)), forms)
    InteractiveShell.clear_instance()


def press(form, **values):
    *fields, button, _ = form.children
    for name, value in values.items():
        next(field for field in fields if field.description == name.replace("_", " ").capitalize()).value = value
    return shown(button.click)


@pytest.mark.parametrize("language", CODES)
def test_it_opens_on_examples_that_work(play, language):
    page, forms = play(language)
    names = forms["names"]
    assert f"= {names['story'].answer}\nconfidence" in page
    assert f"= {names['other'].answer}\nconfidence" in press(forms["Solve"])
    assert press(forms["Write"]).count(names["opening"].rstrip(".")) >= 3


def test_it_declines_advises_and_saves(play, tmp_path):
    _, forms = play("en")
    assert "No answer" in press(forms["Solve"], problem="Asha has some mangoes. How many does Ravi have?")
    advice = press(forms["Write"], opening="Notwithstanding the aforesaid")
    assert "try a plain statement" in advice and "--" not in advice
    assert "Saved as" in press(forms["Build"], grade=3, save_as="sheet.pdf")
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")
    assert "fractions is for class" in press(forms["Build"], skill="fractions")
