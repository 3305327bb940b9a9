"""What the playground notebook draws. Whatever a student types is shown as text."""

import re
from collections.abc import Callable, Sequence
from html import escape

import ipywidgets
from IPython.display import HTML, display

from mwplab.equations.tree import Expression, Operation, evaluate, format_value, render
from mwplab.runtime.errors import InputError
from mwplab.study.reporting import display as shown
from mwplab.text.quantities import Quantity

_SIGNS = {"*": "×", "/": "÷", "-": "−", "%": "remainder", "ceil": "÷, round up", "floor": "÷, round down"}
_LINE = "1.5px solid #888"
_TREE_STYLE = f"""<style>
.mwp-tree, .mwp-tree .children {{ display: flex; direction: ltr; }}
.mwp-tree .node {{ position: relative; display: flex; flex-direction: column; align-items: center; padding: 0 .6em; }}
.mwp-tree .label {{ position: relative; padding: .2em .7em; border: {_LINE}; border-radius: 1em; font-weight: bold; }}
.mwp-tree small {{ position: absolute; left: 100%; margin-left: .4em; font-weight: normal; white-space: nowrap; }}
.mwp-tree .stem {{ height: .8em; border-left: {_LINE}; }}
.mwp-tree .children > .node {{ flex: 1; padding-top: .8em; }}
.mwp-tree .children > .node::before {{ content: ""; position: absolute; top: 0; width: 50%; height: .8em; }}
.mwp-tree .children > .node:first-child::before {{ left: 50%; border-top: {_LINE}; border-left: {_LINE}; }}
.mwp-tree .children > .node:last-child::before {{ right: 50%; border-top: {_LINE}; border-right: {_LINE}; }}
</style>"""


def notice(message: str) -> None:
    """A message that was worded for the command line, with the forms' own controls in place of its flags."""
    message = re.sub(r"--(grade|skill|topic|count|versions|seed)\b", lambda flag: flag[1].capitalize(), message)
    message = message.replace("--also", "Beside")
    shown.notice(re.sub(r"[,;] (?:or )?[^,;\"]*--\w[^,;]*", "", message))  # advice that no form can follow


def _show(markup: str) -> None:
    display(HTML(f'<div class="tex2jax_ignore mathjax_ignore">{markup}</div>'))


def show_quantities(text: str, quantities: Sequence[Quantity], used: Sequence[int | str]) -> None:
    """The problem with its quantities marked: filled if the equation uses them, and else outlined."""
    parts, position = [], 0
    for index, quantity in enumerate(quantities):
        style = "background:#de8f0555" if index in used else "outline:1px dashed #888"
        parts += [escape(text[position : quantity.start]), f'<b style="{style};padding:0 .2em">']
        parts += [escape(quantity.text), "</b>"]
        position = quantity.end
    _show(f'<p dir="auto" style="font-size:1.2em">{"".join(parts)}{escape(text[position:])}</p>')


def _node(expression: Expression) -> str:
    if not isinstance(expression, Operation):
        return f'<div class="node"><span class="label">{escape(render(expression))}</span></div>'
    sign = _SIGNS.get(expression.operator, expression.operator)
    label = f'<span class="label">{sign}<small>= {format_value(evaluate(expression))}</small></span>'
    children = f'<div class="children">{_node(expression.left)}{_node(expression.right)}</div>'
    return f'<div class="node">{label}<div class="stem"></div>{children}</div>'


def show_tree(expression: Expression) -> None:
    """An arithmetic expression as a tree, with the value of each step."""
    _show(f'{_TREE_STYLE}<div class="mwp-tree">{_node(expression)}</div>')


def show_page(html: str) -> None:
    """A whole HTML page in a frame, which keeps its styles out of the notebook."""
    _show(f'<iframe sandbox srcdoc="{escape(html)}" style="width:100%;height:32em;border:{_LINE}"></iframe>')


def form(action: Callable[..., None], button: str, **fields: ipywidgets.Widget) -> None:
    """Show the fields, and a button that calls `action` with their values. Bad input gets a notice."""
    go, output = ipywidgets.Button(description=button, button_style="primary"), ipywidgets.Output()

    def submit(_: object) -> None:
        go.disabled = True
        output.clear_output()
        with output:
            try:
                action(**{name: field.value for name, field in fields.items()})
            except InputError as error:
                notice(str(error))
        go.disabled = False

    for name, field in fields.items():
        field.description = name.replace("_", " ").capitalize()
        field.layout.width = "min(45em, 95%)"
    go.on_click(submit)
    display(ipywidgets.VBox([*fields.values(), go, output]))
