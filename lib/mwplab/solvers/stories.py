"""Synthetic training problems from a small model-written grammar: a table, with a row a language.

In the corpora nearly every number is needed and the body alone gives away the operation. Here one body takes
several questions and often holds a spare number, so a model has to read the question.
Alternatives are parted by `|`. The Hindi things and containers are all masculine, so that verbs agree.
"""

import random
from collections.abc import Callable

from mwplab.corpora.problem import Problem

STORIES = "stories"
_GRAMMAR = {
    "en": {
        "name": "Asha|Ben|Carla|Dev|Elena|Farid|Grace|Hari|Ivan|Julia|Kiran|Leo|Maya|Noor|Omar|Priya|Ruth|Sam",
        "thing": "apples|stamps|shells|buttons|kites|beads|lemons|candles|cards|ribbons|buns|plates|red pens|blue cups",
        "box": "box/boxes|bag/bags|tray/trays|jar/jars|shelf/shelves|row/rows|crate/crates|bundle/bundles",
        "when": "on Monday|on Friday|yesterday|today|in the morning|in the evening|at school|at the fair|in June",
        "gain": "bought/buy|found/find|collected/collect|made/make|received/receive|won/win|picked/pick",
        "loss": "lost/lose|sold/sell|used/use|gave away/give away|threw away/throw away|donated/donate",
        "and": "and",
        "all": "in all|in total|altogether|",
        "more": "more",
        "less": "fewer|less",
        "has": "{who} has {n} {thing}.",
        "had": "{who} had {n} {thing}.|At first {who} had {n} {thing}.|{who} started with {n} {thing}.",
        "had some": "{who} had some {thing}.",
        "did": "{who} {did} {n} {thing} {when}.",
        "did two": "{who} {did} {n} {thing} {when} and {n2} {thing2} {when2}.",
        "then": "{who} {did} {n} {thing}.|Then {who} {did} {n} {thing}.|Later {who} {did} {n} of the {thing}.",
        "then some": "{who} {did} some {thing}.|Then {who} {did} some of the {thing}.",
        "gave": "{who} gave {n} {thing} to {who2}.|{who} gave {who2} {n} {thing}.|{who2} got {n} {thing} from {who}.",
        "now": "Now {who} has {n} {thing}.|{who} ended up with {n} {thing}.",
        "compared": "{who} has {n} {way} {thing} than {who2}.|{who} has {n} {thing} {way} than {who2}.",
        "boxes": "{who} has {n} {boxes}.|There are {n} {boxes} of {thing}.|{who} filled {n} {boxes}.",
        "rate": "Each {box} has {n} {thing}.|There are {n} {thing} in each {box}.|One {box} holds {n} {thing}."
        "|{who} puts {n} {thing} in every {box}.",
        "ask has": "How many {thing} does {who} have?|Find the number of {thing} that {who} has.",
        "ask now": "How many {thing} does {who} have now?|How many {thing} does {who} have?",
        "ask left": "How many {thing} does {who} have left?|How many {thing} remain?"
        "|How many {thing} does {who} still have?",
        "ask start": "How many {thing} did {who} have at first?|How many {thing} did {who} have initially?"
        "|How many {thing} did {who} have to begin with?|How many {thing} did {who} have before?",
        "ask did": "How many {thing} did {who} {do} {when} {all}?",
        "ask who": "How many {way} {thing} did {who} {do} than {who2}?",
        "ask thing": "How many {way} {thing} than {thing2} did {who} {do}?"
        "|How many {way} {thing} did {who} {do} than {thing2}?",
        "ask when": "How many {way} {thing} did {who} {do} {when} than {when2}?",
        "ask verb": "How many {way} {thing} did {who} {do} than {do2}?",
        "ask together": "How many {thing} do {who} and {who2} have {all}?",
        "ask product": "How many {thing} are there {all}?|How many {thing} does {who} have {all}?",
        "ask boxes": "How many {boxes} does {who} need?|How many {boxes} are there?|How many {boxes} can {who} fill?",
        "ask rate": "How many {thing} are in each {box}?|If they are shared equally, how many {thing} go in one {box}?",
    },
    "hi": {
        "name": "आशा|भरत|चेतन|दीपा|फ़रीद|गौरी|हरि|इमरान|जया|किरण|ललित|माया|नूर|ओम|प्रिया|रेखा|समीर|तारा",
        "thing": "सेब|टिकट|कंचे|बटन|गुब्बारे|मोती|नींबू|दीये|कार्ड|खिलौने|समोसे|केले|लाल पेन|नीले कप",
        "box": "डिब्बा/डिब्बे|थैला/थैले|पैकेट/पैकेट|जार/जार|बक्सा/बक्से|बंडल/बंडल|बर्तन/बर्तन|खाना/खाने",
        "when": "सोमवार को|शुक्रवार को|कल|आज|सुबह|शाम को|स्कूल में|मेले में|जून में",
        "gain": "खरीदे/खरीदे|पाए/पाए|इकट्ठे किए/इकट्ठे किए|बनाए/बनाए|जीते/जीते|प्राप्त किए/प्राप्त किए",
        "loss": "खो दिए/खोए|बेचे/बेचे|इस्तेमाल किए/इस्तेमाल किए|दे दिए/दिए|फेंक दिए/फेंके|दान किए/दान किए",
        "and": "और",
        "all": "कुल|कुल मिलाकर|",
        "more": "अधिक|ज़्यादा",
        "less": "कम",
        "has": "{who} के पास {n} {thing} हैं।",
        "had": "{who} के पास {n} {thing} थे।|शुरू में {who} के पास {n} {thing} थे।",
        "had some": "{who} के पास कुछ {thing} थे।",
        "did": "{who} ने {when} {n} {thing} {did}।",
        "did two": "{who} ने {when} {n} {thing} और {when2} {n2} {thing2} {did}।",
        "then": "{who} ने {n} {thing} {did}।|फिर {who} ने {n} {thing} {did}।|बाद में {who} ने {n} {thing} {did}।",
        "then some": "{who} ने कुछ {thing} {did}।|फिर {who} ने कुछ {thing} {did}।",
        "gave": "{who} ने {who2} को {n} {thing} दिए।|{who} ने {n} {thing} {who2} को दे दिए।"
        "|{who2} को {who} से {n} {thing} मिले।",
        "now": "अब {who} के पास {n} {thing} हैं।|अंत में {who} के पास {n} {thing} थे।",
        "compared": "{who} के पास {who2} से {n} {thing} {way} हैं।|{who} के पास {who2} की तुलना में {n} {way} {thing} हैं।",
        "boxes": "{who} के पास {n} {boxes} हैं।|{thing} के {n} {boxes} हैं।|{who} ने {n} {boxes} भरे।",
        "rate": "प्रत्येक {boxes} में {n} {thing} हैं।|हर {boxes} में {n} {thing} आते हैं।"
        "|1 {boxes} में {n} {thing} हैं।"
        "|{who} ने हर {boxes} में {n} {thing} रखे।",
        "ask has": "{who} के पास कितने {thing} हैं?|बताइए {who} के पास कितने {thing} हैं।",
        "ask now": "अब {who} के पास कितने {thing} हैं?|{who} के पास कितने {thing} हैं?",
        "ask left": "{who} के पास कितने {thing} बचे?|कितने {thing} शेष हैं?|{who} के पास अभी भी कितने {thing} हैं?",
        "ask start": "{who} के पास पहले कितने {thing} थे?|शुरू में {who} के पास कितने {thing} थे?"
        "|{who} के पास शुरुआत में कितने {thing} थे?",
        "ask did": "{who} ने {when} {all} कितने {thing} {do}?",
        "ask who": "{who} ने {who2} से कितने {way} {thing} {do}?|{who2} की तुलना में {who} ने कितने {thing} {way} {do}?",
        "ask thing": "{who} ने {thing2} की तुलना में कितने {way} {thing} {do}?|{who} ने {thing2} से कितने {thing} {way} {do}?",
        "ask when": "{who} ने {when2} की तुलना में {when} कितने {way} {thing} {do}?",
        "ask verb": "{who} ने जितने {thing} {do2} उससे कितने {way} {do}?",
        "ask together": "{who} और {who2} के पास {all} कितने {thing} हैं?",
        "ask product": "{all} कितने {thing} हैं?|{who} के पास {all} कितने {thing} हैं?",
        "ask boxes": "{who} को कितने {boxes} चाहिए?|कितने {boxes} हैं?|कितने {boxes} भरेंगे?",
        "ask rate": "प्रत्येक {boxes} में कितने {thing} हैं?|बराबर बाँटने पर हर {boxes} में कितने {thing} होंगे?",
    },
}
_Plot = tuple[list[str], str, str]  # statements, question, expression


class _Teller:
    """One story's cast, and the sentences that can be said of it."""

    def __init__(self, language: str, draw: random.Random) -> None:
        self.grammar, self.draw = _GRAMMAR[language], draw
        self.cast = {slot: draw.sample(self.grammar[key].split("|"), 4) for slot, key in _SLOTS.items()}
        box, boxes = self.pick("box").split("/")
        self.words = {"who": self.cast["who"][0], "who2": self.cast["who"][1], "thing": self.cast["thing"][0]}
        self.words |= {"thing2": self.words["thing"], "when": "", "when2": "", "all": "", "box": box, "boxes": boxes}
        self.words |= self.verb(draw.choice(("gain", "loss")))
        self.numbers = draw.sample(range(2, draw.choice((20, 60, 400))), 5)

    def pick(self, key: str) -> str:
        return self.draw.choice(self.grammar[key].split("|"))

    def verb(self, kind: str) -> dict[str, str]:
        return dict(zip(("did", "do"), self.pick(kind).split("/"), strict=True))

    def say(self, key: str, **words: object) -> str:
        return " ".join(self.pick(key).format_map(self.words | words).split()).replace(" ?", "?").replace(" .", ".")

    def spare(self, owners: bool = True) -> list[str]:
        """Half the time, a statement about another thing or person."""
        slot = self.draw.choice(("thing", "who")) if owners else "thing"
        said = self.say(self.draw.choice(("has", "had", "then")), n=self.numbers[4], **{slot: self.cast[slot][3]})
        return [said] * (self.draw.random() < 0.5)


_SLOTS = {"who": "name", "thing": "thing", "when": "when"}


def _listed(t: _Teller) -> _Plot:
    """Like facts that differ in one respect. The question adds or compares two of them."""
    slot, count = t.draw.choice(list(_SLOTS)), t.draw.choice((2, 3, 3, 4))
    values, n = t.cast[slot], t.numbers
    facts = [t.say("did", n=n[i], **{slot: values[i]}) for i in range(count)]
    if slot != "who" and t.draw.random() < 0.6:
        facts[:2] = [t.say("did two", n=n[0], n2=n[1], **{slot: values[0], f"{slot}2": values[1]})]
    a, b = t.draw.sample(range(count), 2)
    facts += t.spare(slot != "who") if count == 2 and slot != "thing" else []
    if t.draw.random() < 0.4:
        if slot == "when" and t.draw.random() < 0.5:
            return facts, t.say("ask did", all=t.pick("all")), " + ".join(map(str, n[:count]))
        both = f"{values[a]} {t.pick('and')} {values[b]}"
        return facts, t.say("ask did", all=t.pick("all"), **{slot: both}), f"{n[a]} + {n[b]}"
    way = t.pick("more" if n[a] > n[b] else "less")
    question = t.say(f"ask {slot}", way=way, **{slot: values[a], f"{slot}2": values[b]})
    return facts, question, f"{max(n[a], n[b])} - {min(n[a], n[b])}"


def _changed(t: _Teller) -> _Plot:
    """A stock grows or shrinks. Its start, the change or its end is unknown."""
    gains, change = t.draw.random() < 0.5, t.numbers[1]
    start = t.numbers[0] + change * (not gains)
    end, sign, undo = (start + change, "+", "-") if gains else (start - change, "-", "+")
    t.words |= t.verb("gain" if gains else "loss")
    people = {"who": t.words["who2"], "who2": t.words["who"]} if gains else {}
    event = t.say("gave", n=change, **people) if t.draw.random() < 0.3 else t.say("then", n=change)
    had, now, unknown = t.say("had", n=start), t.say("now", n=end), t.draw.choice(("end", "end", "start", "change"))
    if unknown == "end":
        question = t.say("ask now" if gains or t.draw.random() < 0.4 else "ask left")
        return [had, *t.spare(), event], question, f"{start} {sign} {change}"
    if unknown == "start":
        return [t.say("had some"), event, *t.spare(), now], t.say("ask start"), f"{end} {undo} {change}"
    return [had, *t.spare(), t.say("then some"), now], t.say("ask did"), f"{max(start, end)} - {min(start, end)}"


def _changed_twice(t: _Teller) -> _Plot:
    """A gain and a loss. The question needs both and the start, or only the two."""
    gain, loss = t.numbers[1:3]
    start, up, down = t.numbers[0] + loss, t.verb("gain"), t.verb("loss")
    facts = [t.say("had", n=start), *t.draw.sample([t.say("then", n=gain, **up), t.say("then", n=loss, **down)], 2)]
    if t.draw.random() < 0.5:
        return facts, t.say(t.draw.choice(("ask now", "ask left"))), f"{start} + {gain} - {loss}"
    larger, smaller = (up, down) if gain > loss else (down, up)
    question = t.say("ask verb", way=t.pick("more"), do=larger["do"], do2=smaller["do"])
    return facts, question, f"{max(gain, loss)} - {min(gain, loss)}"


def _compared(t: _Teller) -> _Plot:
    """One person's stock is known, and how far it is from another's. Either may be the sentence's subject."""
    gap, way, known_first = t.numbers[1], t.draw.choice(("more", "less")), t.draw.random() < 0.5
    sign = "-" if known_first == (way == "more") else "+"
    known = t.numbers[0] + gap * (sign == "-")
    swapped = {"who": t.words["who2"], "who2": t.words["who"]}
    comparison = t.say("compared", n=gap, way=t.pick(way), **({} if known_first else swapped))
    facts = [t.say("has", n=known), comparison, *t.spare()]
    t.draw.shuffle(facts)
    if t.draw.random() < 0.2:
        return facts, t.say("ask together", all=t.pick("all")), f"{known} + {known} {sign} {gap}"
    return facts, t.say("ask has", **swapped), f"{known} {sign} {gap}"


def _grouped(t: _Teller) -> _Plot:
    """Equal groups. Their number, their size or the total is unknown."""
    boxes, rate = t.draw.sample(range(2, 25), 2)
    total, stock = str(boxes * rate), [t.say("has", n=boxes * rate)]
    if t.draw.random() < 0.2:
        before = boxes * rate + t.numbers[0]
        total, stock = (
            f"({before} - {t.numbers[0]})",
            [t.say("had", n=before), t.say("then", n=t.numbers[0], **t.verb("loss"))],
        )
    count, size = t.say("boxes", n=boxes), t.say("rate", n=rate)
    facts, question, expression = t.draw.choice(
        [
            ([count, size], t.say("ask product", all=t.pick("all")), f"{boxes} * {rate}"),
            ([" ".join(stock), size], t.say("ask boxes"), f"{total} / {rate}"),
            ([" ".join(stock), count], t.say("ask rate"), f"{total} / {boxes}"),
        ]
    )
    facts += t.spare(owners=False)
    t.draw.shuffle(facts)
    return facts, question, expression


_PLOTS: tuple[Callable[[_Teller], _Plot], ...] = (
    _listed,
    _listed,
    _changed,
    _changed,
    _changed_twice,
    _compared,
    _grouped,
    _grouped,
)


def make_stories(language: str, count: int, seed: int) -> list[Problem]:
    """Empty for a language that has no grammar."""
    draw, problems = random.Random(f"{language} {seed}"), []
    for number in range(count if language in _GRAMMAR else 0):
        facts, question, expression = draw.choice(_PLOTS)(_Teller(language, draw))
        problems.append(Problem(str(number), " ".join([*facts, question]), language, STORIES, f"x = {expression}"))
    return problems
