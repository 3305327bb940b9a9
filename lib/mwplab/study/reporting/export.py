"""Tables as CSV and LaTeX, and figures as PNG."""

import io
import re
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
_LATEX_SIGNS |= {"≥": r"$\geq$", "≤": r"$\leq$", "→": r"$\to$"}
_LATEX_SIGNS |= {"<": "$<$", ">": "$>$", "÷": r"$\div$", "‡": r"\ddag{}"}
_LATEX_SPECIALS = {sign: rf"\{sign}" for sign in "&%$#_{}"} | {sign: rf"\char{ord(sign)}{{}}" for sign in "\\~^"}
_BOLD = {"\x02": r"\textbf{", "\x03": "}"}  # marks that pass through the escaping


def _with_best_marked(cells: pd.Series) -> pd.Series:
    """Of the cells that start with a figure, the largest. A lone figure is no one's better."""
    values = pd.to_numeric(cells.astype(str).str.extract(r"^(-?\d+\.\d+|\d+(?= \(|‡|$))")[0])
    best = (values == values.max()) & (values.count() > 1)
    return cells.mask(best, cells.astype(str).str.replace(r"^[-\d.]+", "\x02\\g<0>\x03", regex=True))


def to_latex(table: pd.DataFrame, digits: int = 2, caption: str = "", label: str = "", best: str | None = None) -> str:
    """A booktabs table that pdfLaTeX accepts. With a caption it is a float, and its label is `tab:LABEL`."""
    if best:
        table = table.apply(_with_best_marked, axis=1 if best == "row" else 0)
    latex = table.to_latex(
        index=_has_index(table),
        na_rep="–",
        float_format=f"%.{digits}f",
        escape=True,
        multirow=False,
        caption=caption.translate(str.maketrans(_LATEX_SPECIALS)) or None,
        label="tab:" + re.sub(r"\W+", "-", label) if caption else None,
    )
    # A cell that starts with a bracket would be read as the height of the line break before it.
    return str(latex).replace("\n[", "\n{}[").translate(str.maketrans(_LATEX_SIGNS | _BOLD))


def to_png(figure: Any) -> bytes:
    """Draw a matplotlib figure and close it. A palette makes the file a third of the size."""
    import matplotlib.pyplot as plt
    from PIL import Image

    drawn, small = io.BytesIO(), io.BytesIO()
    figure.savefig(drawn, format="png", dpi=110, bbox_inches="tight")
    plt.close(figure)
    Image.open(drawn).convert("RGB").quantize(48, Image.Quantize.MAXCOVERAGE).save(small, "png", optimize=True)
    return small.getvalue()
