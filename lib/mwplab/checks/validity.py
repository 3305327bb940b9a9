"""Automatic detectors for the errors of multiMWP's Table XI. Grammar is left to people."""

from dataclasses import dataclass

from mwplab.checks import arithmetic, wording
from mwplab.checks.lexicon import Lexicon
from mwplab.checks.story import Story
from mwplab.languages.language import get_language
from mwplab.languages.normalise import normalise

KINDS = ("coreference", "misspelling", "unit", "unrealistic", "unsolvable", "trivial", "incomplete")  # as Table XIII
# What tables call each detector. The one that stands in for misspelling can tell only that a word is new to it.
NAMES = {kind: kind for kind in KINDS} | {"misspelling": "unseen words"}
_DETECTORS = {
    "coreference": wording.coreference,
    "unit": wording.unit,
    "unrealistic": arithmetic.unrealistic,
    "unsolvable": arithmetic.unsolvable,
    "trivial": arithmetic.trivial,
    "incomplete": wording.incomplete,
}


@dataclass(frozen=True)
class Fault:
    kind: str  # one of KINDS
    message: str


def check(
    text: str, language: str, equation: str | None = None, opening: str | None = None, lexicon: Lexicon | None = None
) -> list[Fault]:
    """At most one fault of each kind, in the order of KINDS. None found doesn't prove a problem sound.

    Without an equation, the answer is judged only where the wording gives it. Without a lexicon (`learn_lexicon`),
    unseen words aren't looked for, and fewer names and things are known.
    """
    story, lexicon = Story(normalise(text), get_language(language).code), lexicon or Lexicon()
    messages = {kind: next(detect(story, equation, lexicon), None) for kind, detect in _DETECTORS.items()}
    if "\ufffd" in story.text:
        messages["misspelling"] = "it has a garbled character"
    elif unseen := wording.unseen_words(story, normalise(opening or ""), lexicon):
        messages["misspelling"] = f"“{unseen[0]}” is in neither the corpus nor the opening"
    return [Fault(kind, message) for kind in KINDS if (message := messages.get(kind))]
