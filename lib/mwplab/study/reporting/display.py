"""Showing tables, figures and notices in a notebook. Text from a corpus or a user is never read as markup."""

import html
import re
from unicodedata import bidirectional

import pandas as pd
from IPython.display import HTML, display


def show_credit(text: str) -> None:
    display(HTML(f"<p><em>{html.escape(text)}</em></p>"))


def _aligned(cell: re.Match[str]) -> str:
    """JupyterLab drops `text-align: start` from a notebook that isn't yet trusted, so the side is named."""
    first_letter = next(filter(str.isalpha, cell[2]), "a")
    if bidirectional(first_letter) in ("R", "AL"):
        return f'<{cell[1]} dir="rtl" style="text-align:right">{cell[2]}'
    return f'<{cell[1]} style="text-align:left">{cell[2]}'


def show_table(table: pd.DataFrame, digits: int = 2, folded_under: str = "") -> None:
    """Show a whole table, with its index only where that means something."""
    if table.empty:
        return
    if all(table.index.names) and not any(table.columns.names) and not set(table.index.names) & set(table.columns):
        table = table.reset_index()  # one header row, where pandas would draw two
    numbered = table.index.names == [None] and pd.api.types.is_integer_dtype(table.index)
    with pd.option_context("display.max_colwidth", None):
        markup = table.to_html(index=not numbered, na_rep="–", border=0, float_format=lambda x: f"{x:.{digits}f}")
    markup = markup.replace("<td>&lt;NA&gt;</td>", "<td>–</td>")  # na_rep misses the gaps in a column of integers
    if re.search(r"<td>(?:[^<\s]+ ){3}[^<]*[^\W\d]", markup):  # JupyterLab would right-align these sentences
        markup = re.sub("<(t[dh])>([^<]*)", _aligned, markup)
    if folded_under:
        markup = f'<details class="table"><summary>{html.escape(folded_under)}</summary>{markup}</details>'
    display(HTML(f'<div class="tex2jax_ignore mathjax_ignore" style="overflow-x:auto">{markup}</div>'))


def show_image(png: bytes, description: str) -> None:
    display({"image/png": png}, metadata={"image/png": {"alt": description}}, raw=True)


def notice(text: str) -> None:
    style = "border-left:4px solid #de8f05;background:#de8f051f;padding:.6em 1em"
    display(HTML(f'<p style="{style}">{html.escape(text)}</p>'))
