"""`mwplab equivalent`."""

from mwplab.cli.output import JsonOption, print_json


def equivalent(first: str, second: str, as_json: JsonOption = False) -> None:
    """Are two equations the same function of their numbers? Equal numbers are one quantity."""
    from mwplab.equations import equivalence

    same = equivalence.equivalent(first, second)
    if as_json:
        print_json({"equivalent": same})
    else:
        print("equivalent" if same else "not equivalent")
