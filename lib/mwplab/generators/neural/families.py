"""The pretrained models that have a short name here, and all that differs between them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from mwplab.generators.neural.codec import CODE, TEXT, Layout


class Size(NamedTuple):
    parameters: int
    vocabulary: int
    width: int
    layers: int  # of the encoder and the decoder together


@dataclass(frozen=True)
class Family:
    hub_name: str
    size: Size
    layout: Layout
    covered: str  # which of multiMWP's languages it was pretrained on. Any other code in its layout is a stand-in.
    tokenizer_class: str | None = None  # by which a folder or another hub name is known as one of the family
    tokenizer_options: dict[str, bool] = field(default_factory=dict)

    def covers(self, language: str) -> bool:
        return language in self.covered.split()


def _codes(form: str, codes: str) -> dict[str, str]:
    """`codes` are those of sq as zh en hi or si ta ur."""
    languages = ("sq", "as", "zh", "en", "hi", "or", "si", "ta", "ur")
    return {language: form.format(code) for language, code in zip(languages, codes.split(), strict=True)}


_T5 = Layout(source=(TEXT, "</s>"), target=("<pad>", TEXT, "</s>"))
_CODE_FIRST = ((CODE, TEXT, "</s>"), ("</s>", CODE, TEXT, "</s>"))

PAPER_MODELS = ("mbart50", "indicbart", "mt5", "m2m100")

# mBART50's stand-ins are the multiMWP authors'. The others are ours: the nearest script, else English.
FAMILIES = {
    "mbart50": Family(
        "facebook/mbart-large-50",
        Size(611_000_000, 250_054, 1024, 24),
        Layout(*_CODE_FIRST, _codes("{}", "en_XX bn_IN zh_CN en_XX hi_IN bn_IN si_LK ta_IN ur_PK")),
        covered="zh en hi si ta ur",
        tokenizer_class="MBart50Tokenizer",
    ),
    "mt5": Family("google/mt5-base", Size(582_000_000, 250_112, 768, 24), _T5, covered="sq zh en hi si ta ur"),
    "m2m100": Family(
        "facebook/m2m100_418M",
        Size(484_000_000, 128_112, 1024, 24),
        Layout(*_CODE_FIRST, _codes("__{}__", "sq bn zh en hi or si ta ur")),
        covered="sq zh en hi or si ta ur",
        tokenizer_class="M2M100Tokenizer",
    ),
    "indicbart": Family(
        "ai4bharat/IndicBARTSS",
        Size(244_000_000, 64_014, 1024, 12),
        Layout((TEXT, "</s>", CODE), (CODE, TEXT, "</s>"), _codes("<2{}>", "en as en en hi or hi ta hi")),
        covered="as en hi or ta",
        tokenizer_class="AlbertTokenizer",
        tokenizer_options={"do_lower_case": False, "keep_accents": True},  # else vowel signs are dropped
    ),
    "flan-t5-small": Family("google/flan-t5-small", Size(77_000_000, 32_128, 512, 16), _T5, covered="en"),
}
