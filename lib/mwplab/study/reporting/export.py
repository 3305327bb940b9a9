"""Tables as CSV and LaTeX, and figures as PNG."""

import io
from typing import Any

import pandas as pd

from mwplab.runtime.cells import inert


def _has_index(table: pd.DataFrame) -> bool:
    return table.index.names != [None] or not pd.api.types.is_integer_dtype(table.index)


def to_csv(table: pd.DataFrame) -> str:
    text = table.copy()
    for position, dtype in enumerate(table.dtypes):
        if not pd.api.types.is_numeric_dtype(dtype):
            text.isetitem(position, table.iloc[:, position].astype(object).map(inert))
    return str(text.rename(index=inert, columns=inert).to_csv(index=_has_index(table), lineterminator="\n"))


_LATEX_SIGNS = {"–": "--", "α": r"$\alpha$", "±": r"$\pm$", "×": r"$\times$", "−": "$-$", "†": r"\dag{}", "§": r"\S{}"}
_LATEX_SIGNS |= {"≥": r"$\geq$", "≤": r"$\leq$", "→": r"$\to$", "<": "$<$", ">": "$>$", "÷": r"$\div$"}


def to_latex(table: pd.DataFrame, digits: int = 2) -> str:
    """A booktabs table that pdfLaTeX accepts."""
    latex = table.to_latex(
        index=_has_index(table), na_rep="–", float_format=f"%.{digits}f", escape=True, multirow=False
    )
    return str(latex).translate(str.maketrans(_LATEX_SIGNS))


def to_png(figure: Any) -> bytes:
    """Draw a matplotlib figure and close it. A palette makes the file a third of the size."""
    import matplotlib.pyplot as plt
    from PIL import Image

    drawn, small = io.BytesIO(), io.BytesIO()
    figure.savefig(drawn, format="png", dpi=110, bbox_inches="tight")
    plt.close(figure)
    Image.open(drawn).convert("RGB").quantize(48, Image.Quantize.MAXCOVERAGE).save(small, "png", optimize=True)
    return small.getvalue()
