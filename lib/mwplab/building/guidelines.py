"""What post-editors are asked: HAWP's error categories (Table 3) and guidelines (§4.2), in our own words."""

ERRORS = {
    "grammar": "a wrong tense, plural, case or postposition, or words attached to the wrong phrase",
    "meaning": "the wrong sense of a word or an idiom",
    "consistency": "one thing called by two names, or a change in how politely someone is spoken of",
    "other": "a wrong number, something missing or added, or a word that should (or shouldn't) have been borrowed",
}
ACCEPT, REJECT, VARIANT = DECISIONS = ("accept", "reject", "variant")

INSTRUCTIONS = [
    "HOW TO FILL IN THE SHEET",
    "Read the source and the drafts. Copy the best draft into 'final text', and correct it there.",
    f"If the first draft is right as it stands, choose '{ACCEPT}' under 'decision' instead.",
    f"If the problem can't be made to work in your language, choose '{REJECT}'.",
    "Under 'error 1' and 'error 2', choose the kinds of error that you corrected.",
    "'findings' lists what the program noticed. It misses errors of meaning, so read every row.",
    "If you change a number or what is asked, change the equation and the answer too.",
    f"To add a variant, put the same id in a new row, choose '{VARIANT}', and give its final text and its equation.",
    "You may sort and filter whole rows. Leave the ids and the headings as they are, and save as xlsx.",
    "To share the work, each editor fills in different rows of their own copy. All the copies go back in the folder.",
    "",
    "GUIDELINES",
    "Make it local. Use names, money, units, foods, games and festivals that your pupils know.",
    "Keep a foreign word where people really say it, such as pizza or football, and write it in your own script.",
    "Word it as your textbooks would, even if the source doesn't: they may always add 'in all' to a total.",
    "Correct the grammar, even where the mistake is the source's.",
    "Vary it. A variant asks about another quantity, adds a needless fact, or leaves unsaid what a pupil can infer.",
    "",
    "KINDS OF ERROR",
    *(f"{name}: {meaning}" for name, meaning in ERRORS.items()),
]
