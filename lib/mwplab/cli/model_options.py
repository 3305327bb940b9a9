"""The options of the commands that train or run a solver."""

from typing import Annotated, Any

import typer

from mwplab.runtime.errors import InputError

_PANEL = "The model"

MODELS = "linear, encoder, majority, nearest, mine.py:MySolver, owner/model or openai:NAME"
SetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="A setting of the model, such as epochs=3.", rich_help_panel=_PANEL
    ),
]
SeedOption = Annotated[int, typer.Option(min=0, max=2**31, help="The training's seed.", rich_help_panel=_PANEL)]
DeviceOption = Annotated[str, typer.Option(help="auto, cpu, cuda or mps.", rich_help_panel=_PANEL)]


def settings_of(written: list[str] | None) -> dict[str, Any]:
    """Each value is read as YAML, as it is in a profile."""
    import yaml

    settings = {}
    for entry in written or ():
        key, equals, value = entry.partition("=")
        if not equals:
            raise InputError(f"--set {entry} has no value; write it as KEY=VALUE, such as epochs=3")
        try:
            settings[key.strip()] = yaml.safe_load(value)
        except yaml.YAMLError:
            settings[key.strip()] = value
    return settings
