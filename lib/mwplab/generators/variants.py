"""The ways of training one generator. Everything that differs between them is in this table."""

from dataclasses import dataclass

from mwplab.runtime.errors import InputError

_CONSTRAINED = "mwplab.generators.neural.constraint:ConstrainedGenerator"
_REDRAWN = "mwplab.generators.neural.redrawn:RedrawnGenerator"


@dataclass(frozen=True)
class Variant:
    name: str
    rival: str | None = None  # the variant from which it differs in a single thing
    equation: bool = False  # the generator is told the equation
    loss: bool = False  # and is also trained on L_eq
    wrapper: str | None = None  # the class that wraps the generator to train it
    slots: bool = False  # numbers are slots; these variants share one training, and differ in the drafts that they keep
    multilingual: bool = False
    romanised: bool = False


VARIANTS = {
    variant.name: variant
    for variant in (
        Variant("baseline"),
        Variant("control", "baseline", equation=True, wrapper=_CONSTRAINED),
        Variant("constrained", "control", equation=True, loss=True, wrapper=_CONSTRAINED),
        Variant("multilingual", "baseline", multilingual=True),
        Variant(
            "constrained-multilingual", "constrained", equation=True, loss=True, wrapper=_CONSTRAINED, multilingual=True
        ),
        Variant("redrawn", "control", equation=True, loss=True, wrapper=_REDRAWN),
        Variant("slots", "control", equation=True, slots=True),
        Variant("picked", "slots", equation=True, slots=True),
        Variant("recalled", "slots", equation=True, slots=True),
        Variant("romanised", romanised=True),
    )
}


def variant_named(name: str) -> Variant:
    if name not in VARIANTS:
        raise InputError(f"there is no variant {name!r}; choose from {', '.join(VARIANTS)}")
    return VARIANTS[name]
