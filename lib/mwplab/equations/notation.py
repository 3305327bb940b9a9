"""The many ways to write an equation, each rewritten into the one that `parse` reads."""

import unicodedata

import regex

from mwplab.equations.tree import EquationError
from mwplab.languages.normalise import ascii_digits

_SIGNS = str.maketrans(
    dict.fromkeys("×✕✖·⋅∙∗", "*")
    | dict.fromkeys("−–—‒‐", "-")
    | dict.fromkeys("?؟□☐▢⬜", "?")
    | {"⁄": "/", "∕": "/", "∶": ":", "[": "(", "]": ")", "{": "(", "}": ")", "،": ",", "٫": ".", "٬": ","}
)


def _rules(*rules: tuple[str, str]) -> list[tuple[regex.Pattern[str], str]]:
    return [(regex.compile(pattern), replacement) for pattern, replacement in rules]


_BRACED = r"\s*(?:\{((?:[^{}]++|\{(?-1)\})*+)\}|(\d))"
_FRAC = regex.compile(rf"\\[dt]?frac{_BRACED}{_BRACED}")
_LATEX = _rules(
    (r"\{([,.])\}", r"\1"),
    (r"\\(?:text|mathrm|mbox)\s*\{[^{}]*\}(?<=[\d})]\s*(?:\\[,; ]\s*)?\\\w+\s*\{[^{}]*\})", ""),  # a unit
    (r"\\(?:times|cdot)", "*"),
    (r"\\div", "÷"),
    (r"\\l(ceil|floor)", r" \1("),
    (r"\\r(?:ceil|floor)", ")"),
    (r"\\\\", ";"),
    (r"\\(?:left|right|boxed|text|mathrm|[()\[\],;! ])|\\(?:begin|end)\{\w+\*?\}|&", " "),
    (r"(?<=\d)\\(?=\d)", "/"),
    (r"\\(?=[%$/]|sqrt|gcd)", ""),
)
_TYPOGRAPHY = _rules(  # what NFKC would flatten
    (r"(\d+) ?([¼-¾⅐-⅞])", r"(\1+\2)"),
    (r"(?<!\+)[¼-¾⅐-⅞]|(?<=\+)[¼-¾⅐-⅞](?!\))", r"(\g<0>)"),
    (r"[⁰¹²³⁴-⁹]+", r"^\g<0>"),
    (r"\p{Cf}|\p{Sc}|\bRs\b\.?", ""),
)
_PHRASING = _rules(
    (r"(?<=[\d)\p{L}])\s*(?:\n|\band\b)\s*(?=[^=\n]+=)(?<==[^=]*)", ";"),  # a system, an equation a line
    (r"[,;]\s*[A-Za-z]\s*=\s*\?\s*$|(?<=[\d)A-Za-z])\s*[,;.।]\s*$", ""),
    (r"\b_+\b|\(\s*\)|(?<=^[^A-Za-z?=]*=\s*)$", "?"),
    (r"(?<==\s*\d+)\s*(?:[rR]|rem\.?|remainder|\.{3,})\s*(?=\d+\s*(?:[;,(]|$))", "…"),
    (r"(?<==\s*[\d.]+) +[\p{L}\p{M}]{2,}(?<!thousand|million|hundred|lakhs?|crores?|dozen)(?=\s*(?:;|$))", ""),
    (r"(?<=[\d)%])\s+of\s+", "*"),
    (r"(?<=\d)%(?=[A-Za-z])", "%*"),
    (r"(?<=[\d)%])\s*[xX]\s*(?=\d)|(?<=[\d)])\s+[xX]\s+(?=\()", "*"),  # 3 x 4, but not 3x + 4
    (r"(?<![\d.])(\d+)\(\((\d+)\)/\((\d+)\)\)", r"(\1+\2/\3)"),  # Math23K's mixed numbers
    (r"(?<=(?<![\d.])\d{1,3}(?: \d{3})*) (?=\d{3}(?![\d/]))", ""),  # 45 000
)
_MIXED = regex.compile(r"(?<![\d./^])(\d+) +(\d+)/(\d+)(?![\d.])")
_GLOSS = regex.compile(r"(?<=[\d)%])(\s*)\((\p{L}[\p{L}\p{M}\s/'.]*)\)")
_CALL = regex.compile(r"(?i)\b(gcd|gcf|hcf|lcm)\s*(\((?:[^()]++|(?2))*+\))")
_GROUPED = regex.compile(r"(?<![\d.])[1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+|(?:\.\d{3})+(?=,\d))(?!\d)")
_DECIMAL_COMMA = regex.compile(r"(?<=(?<![\d.,])\d+),(?=\d++(?![.,]\d))")
_CLOCK = regex.compile(r"(?<![\d.])(\d+):([0-5]\d)(?![\d.])")
_TERM = r"(?:\([^():]*\)|[^:=()+-])+"
_PROPORTION = regex.compile(f"{_TERM}:{_TERM}={_TERM}:{_TERM}")
_NUMBER = r"\d+(?:\.\d*)?|\.\d+"
_PREFIX = regex.compile(rf"(?:(\w+) ?= ?)?([-+*/^%](?: +(?:[-+*/^%]|-?(?:{_NUMBER})|\d+/\d+))+)")
_TOKEN = regex.compile(rf"\d+:\d\d|(?:{_NUMBER})(?:[eE][-+]?\d\d?(?![\w.]))?|[A-Za-z][A-Za-z0-9_]*|\*\*|\S")

# Most equations are such as "x = (7 + 2) * 3", which no rule changes.
_PLAIN_SUM = regex.compile(r"(?:[xX] ?=)?(?:[ (]*+[0-9]++(?:\.[0-9]++)?[ )]*+(?:[-+*/](?=.)|\Z))++")


def _rewritten(text: str, rules: list[tuple[regex.Pattern[str], str]]) -> str:
    for pattern, replacement in rules:
        text = pattern.sub(replacement, text)
    return text


def _without_latex(text: str) -> str:
    text = regex.sub(r"(?<![\d.])(\d+)\s*\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"(\1+\2/\3)", _rewritten(text, _LATEX))
    while (plain := _FRAC.sub(r"((\1\2)/(\3\4))", text)) != text:
        text = plain
    return text


def _infix(text: str) -> str:
    """`- 48 19` as `(48 - 19)`. Any other text comes back as it is."""
    if not (match := _PREFIX.fullmatch(text)):
        return text
    stack: list[str] = []
    for token in reversed(match[2].split()):
        if token not in "+-*/^%":
            stack.append(f"({token})")
        elif len(stack) < 2:
            return text
        else:
            stack.append(f"({stack.pop()} {token} {stack.pop()})")
    return f"{match[1] or 'x'} = {stack[0]}" if len(stack) == 1 else text


def _without_glosses(text: str) -> str:
    """`5 (apples)` and `60 (min/hour)` lose their brackets, but `2(x)` and `3(side) + side` are products."""
    named = set(regex.findall(r"[A-Za-z]+", _GLOSS.sub("", text)))

    def kept(gloss: regex.Match[str]) -> str:
        words = regex.findall(r"[\p{L}\p{M}]+", gloss[2])
        is_unit = max(map(len, words)) > 1 or (gloss[1] and set(words) <= set("mglLhs"))
        return "" if is_unit and not named.issuperset(words) else gloss[0]

    return _GLOSS.sub(kept, text)


def _call(call: regex.Match[str]) -> str:
    """A bar parts the arguments, since a comma has three other meanings."""
    arguments = regex.sub(r", " if ", " in call[2] else ",", "|", _CALL.sub(_call, call[2]))
    return ("lcm" if call[1].lower() == "lcm" else "gcd") + arguments


def _commas(text: str) -> str:
    """A comma groups digits or is a decimal point, unless it parts two equations as in `x+y=40,100=x`."""
    ungrouped = _GROUPED.sub(lambda number: regex.sub("[,.]", "", number[0]), text)
    for plain in (_DECIMAL_COMMA.sub(".", ungrouped) if "=" in text else ungrouped, ungrouped):
        if plain.count("=") <= plain.count(",") + 1:
            return plain
    return text


def _colons(statement: str) -> str:
    """A colon divides, except in clock times. It is kept in a proportion, for `parse` to know one by."""
    if regex.search(r"\w:\w+:\w", statement):
        raise EquationError("a ratio of three terms, or a time with seconds, can't be read; write it with + and /")
    if _PROPORTION.fullmatch(statement):
        return statement.replace(":", " : ")
    clocks = _CLOCK.findall(statement)
    times = [(hour, minute) for hour, minute in clocks if int(hour) < 24]
    if len(clocks) == len(times) == 1 and int(times[0][0]) >= int(times[0][1]) >= 10:
        hour, minute = times[0]
        raise EquationError(
            f"{hour}:{minute} may be a time or a division; write ({hour} + {minute}/60) or {hour}/{minute}"
        )
    return regex.sub(rf"{_CLOCK.pattern}(*SKIP)(*FAIL)|:" if times else ":", "÷", statement)


def _mixed(number: regex.Match[str]) -> str:
    whole, top, bottom = number.groups()
    return f"({whole}+{top}/{bottom})" if int(top) < int(bottom) else number[0]


def tokens(text: str) -> list[str]:
    """Numbers, names and signs. `,` parts equations, `|` a function's arguments, and `…` starts a remainder."""
    if _PLAIN_SUM.fullmatch(text):
        return _TOKEN.findall(text)
    text = _rewritten(_without_latex(text) if "\\" in text or "{" in text else text, _TYPOGRAPHY)
    text = _infix(ascii_digits(unicodedata.normalize("NFKC", text)).translate(_SIGNS).strip())
    if regex.search("[<>≤≥≠]", text):
        raise EquationError("a comparison is no equation; write one with an equals sign")
    text = _MIXED.sub(_mixed, _without_glosses(_rewritten(text, _PHRASING)))
    if "," in text:
        text = ";".join(map(_commas, _CALL.sub(_call, text).split(";")))
    if ":" in text:
        text = ",".join(map(_colons, regex.split("[,;]", text)))
    text = regex.sub(r"(÷| : )\s*(\d+/\d+)(?![\d.])", r"\1(\2)", text)  # 1/2 ÷ 1/4 divides by a quarter
    blank = "unknown" if regex.search(r"(?i)(?<![a-z])x", text) else "x"
    spelling = {"**": "^", "÷": "/", ";": ",", "?": blank, "√": "sqrt"}
    return [spelling.get(token, token) for token in _TOKEN.findall(text)]
