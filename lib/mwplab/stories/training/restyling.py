"""The same problem as another textbook would print it: other words, signs and sentence order."""

import random
import re

from mwplab.languages.language import get_language, split_entries
from mwplab.stories.setting import setting
from mwplab.stories.telling import Voice, capitalised
from mwplab.stories.training.drafts import Draft, home, variations

_REWORDED, _JOINED, _IN_WORDS, _GROUPED = 0.3, 0.3, 0.15, 0.3  # the chance of each
_SMALL = re.compile(r"(?<![\d.,:/₹])(?<!: )(?<!Rs )(?<!Rs\. )\b\d\d?(?= (?![\d:×÷+−=]))")


def _joined(draft: Draft, draw: random.Random) -> str:
    """Two sentences as one: "If A, how many ...?" A join is a pattern over the text, with ¦ before the question."""
    text, joins = f"{' '.join(draft.statements)} ¦{draft.question}", variations(draft.language, "joins")
    if draft.statements and joins and draw.random() < _JOINED:
        text = re.sub(*draw.choice(list(joins.items())), text, count=1)
    names = "|".join(word.forms(draft.language).one for word in setting(home(draft.language)).people)
    return re.sub(rf"↓(?!{names}|I\b)(.)", lambda start: start[1].lower(), text).replace("↓", "").replace("¦", "")


def restyled(draft: Draft, style: float) -> str:
    """Drafts that are given the same style differ no more afterwards than before."""
    draw = random.Random(style)
    voice, rules = Voice(draft.language, {}, draw.getrandbits(32)), variations(draft.language, "rewordings")
    chosen = [rule for rule in rules.items() if draw.random() < _REWORDED]
    in_words, grouped = draw.random() < _IN_WORDS, draw.random() < _GROUPED
    text = voice.choose(_joined(draft, draw))
    for pattern, replacement in chosen:
        text = voice.choose(re.sub(pattern, replacement, text))
    if in_words:
        spelt = get_language(draft.language).table.get("numbers", {})
        text = _SMALL.sub(lambda number: split_entries(spelt.get(number[0], number[0]))[0], text)
    if grouped and (
        draft.language == "en" or get_language(draft.language).table.get("grouping") == "indian"
    ):  # in the Indian way: 1,25,000
        text = re.sub(r"(?<=\d)(?<!\.\d)(?=(\d\d)*\d{3}\b)", ",", text)
    return capitalised(" ".join(text.split()))
