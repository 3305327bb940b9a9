"""What raters are asked: multiMWP's error types (Table XI) and its Direct Assessment bands (§III)."""

NO_ERROR = "no error"
SCORE = "score"

# In Table XIII's order. The names are the sheets' headings; the examples are ours.
ERRORS = {
    "coreference": "Someone or something comes from nowhere: 'Asha has 5 pens and loses 2. How many has Omar?'",
    "misspelling": "A word is spelt wrongly.",
    "unit": "A number has the wrong unit, or the question asks in another: 'A rope is 4 m long ... How many kg?'",
    "grammar": "The text breaks the language's rules: 'She buy 3 apple.'",
    "unrealistic": "It can be solved, but the answer can't be: -1 eggs, or 2.5 children.",
    "unsolvable": "A fact that is needed is missing, or two facts contradict each other.",
    "trivial": "The text states the answer: 'There are 9 goats. How many goats are there?'",
    "incomplete": "A sentence, or the problem, breaks off.",
}

# Each band's name, its highest score, and what it means.
BANDS = (
    ("0-10", 10, "The translation is wrong."),
    ("11-29", 29, "A few key words are right, but the meaning differs."),
    ("30-50", 50, "It has major mistakes."),
    ("51-69", 69, "It can be understood and keeps the overall meaning, but has typos or grammatical errors."),
    ("70-90", 90, "It keeps the meaning closely."),
    ("91-100", 100, "It is perfect."),
)

_ALWAYS = [
    "Work alone. You may sort the rows, but leave the item column and the headings as they are.",
    "Leave a row empty if you can't judge it.",
]
INSTRUCTIONS = {
    "errors": [
        "Read each problem and try to solve it. Type x under every kind of error that it has.",
        f"If it has none, type x under '{NO_ERROR}'.",
        *_ALWAYS,
        "",
        *(f"{name}: {meaning}" for name, meaning in ERRORS.items()),
    ],
    "translations": [
        "Score each translation from 0 to 100, for how well it keeps the source's meaning and how fluent it is.",
        *_ALWAYS,
        "",
        *(f"{name}: {meaning}" for name, _, meaning in BANDS),
    ],
}
ANSWER_COLUMNS = {"errors": [NO_ERROR, *ERRORS], "translations": [SCORE]}
