"""Reading equations as corpora and people write them."""

import re
import unicodedata
from fractions import Fraction

from mwplab.equations.tree import EquationError, Expression, Number, Operation, Symbol, walk, within_limit

MAX_LENGTH = 1000
MAX_DEPTH = 50
MAX_OPERATORS = 100

Equation = tuple[Expression, Expression]

_SIGNS = str.maketrans(
    {"×": "*", "·": "*", "⋅": "*", "∗": "*", "÷": "/", "⁄": "/", "∕": "/", "−": "-", "–": "-", "—": "-"}
    | {"[": "(", "]": ")", "{": "(", "}": ")", ";": ",", "،": ",", "٫": "."}
)
_VULGAR = re.compile(r"(\d*) ?([¼-¾⅐-⅞])")
_GROUPED = re.compile(r"(?<![\d.])[1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+(?!\d)")
_TIMES = re.compile(r"(?<=[\d)])\s*[xX]\s*(?=\d)|(?<=[\d)])\s+[xX]\s+(?=\()")  # 3 x 4, but not 3x + 4
_TOKEN = re.compile(r"\d+:[0-5]\d(?!\d)|\d+(?:\.\d*)?|\.\d+|[A-Za-z][A-Za-z0-9_]*|\*\*|\S")


def _tokens(text: str) -> list[str]:
    text = _VULGAR.sub(_spell_fraction, text).replace("²", "^2").replace("³", "^3")
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    text = "".join(str(unicodedata.decimal(c, c)) for c in text if unicodedata.category(c) != "Cf")
    ungrouped = _GROUPED.sub(lambda match: match[0].replace(",", ""), text)
    # In "x+y=40,100=x" the comma parts two equations, which shows in the count of equals signs.
    if ungrouped.count("=") <= ungrouped.count(",") + 1:
        text = ungrouped
    return ["^" if token == "**" else token for token in _TOKEN.findall(_TIMES.sub("*", text))]


def _spell_fraction(match: re.Match[str]) -> str:
    fraction = unicodedata.normalize("NFKC", match[2])
    return f"({match[1]}+{fraction})" if match[1] else f"({fraction})"


def _starts_operand(token: str) -> bool:
    return token == "(" or (token[-1:].isascii() and token[-1:].isalnum()) or token[:1].isdecimal()


class _Parser:
    """Recursive descent, one method a level of precedence."""

    def __init__(self, tokens: list[str]) -> None:
        self.tokens = [*tokens, ""]
        self.position = 0
        self.depth = 0

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[min(self.position + ahead, len(self.tokens) - 1)]

    def take(self) -> str:
        token = self.peek()
        self.position += 1
        return token

    def equations(self) -> list[Equation]:
        found: list[Equation] = []
        while True:
            left = self.sum()
            if self.peek() == "=":
                self.take()
                found.append((left, self.sum()))
            elif found or self.peek() == ",":
                raise EquationError("a comma must part whole equations; write decimals with a point")
            else:
                found.append((Symbol("x"), left))
            token = self.take()
            if not token:
                return found
            if token != ",":
                causes = {")": "a bracket is closed but never opened", "=": "an equation has two equals signs"}
                raise EquationError(causes.get(token, f"{token!r} stands where an operator should"))

    def sum(self) -> Expression:
        result = self.product()
        while self.peek() in ("+", "-"):
            result = Operation(self.take(), result, self.product())
        return result

    def product(self) -> Expression:
        result = self.signed()
        while True:
            if self.peek() in ("*", "/", "%"):
                result = Operation(self.take(), result, self.signed())
            elif self._implies_product():
                result = Operation("*", result, self.signed())
            else:
                return result

    def _implies_product(self) -> bool:
        """2x, 2(x + 1) and (a)(b) are products; two words or two numbers in a row are a mistake."""
        before, token = self.peek(-1), self.peek()
        if token == "(":
            return not (before[0].isalpha() and len(before) > 1)
        return len(token) == 1 and token.isascii() and token.isalpha() and not before[0].isalpha()

    def signed(self) -> Expression:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise EquationError(f"the equation is nested more than {MAX_DEPTH} deep")
        if self.peek() in ("+", "-"):
            sign, result = self.take(), self.signed()
            if sign == "-" and isinstance(result, Number):
                result = Number(-result.value)
            elif sign == "-":
                result = Operation("-", Number(Fraction(0), literal=True), result)
        else:
            result = self.atom()
            if self.peek() == "%" and not _starts_operand(self.peek(1)):
                self.take()
                result = Operation("/", result, Number(Fraction(100)))
            if self.peek() == "^":
                result = Operation(self.take(), result, self.signed())
        self.depth -= 1
        return result

    def atom(self) -> Expression:
        token = self.take()
        if token == "(":
            inner = self.sum()
            if (end := self.take()) != ")":
                cause = f"{end!r} stands where an operator should"
                raise EquationError("a bracket is opened but never closed" if end in ("", "=") else cause)
            return inner
        if not _starts_operand(token):
            raise EquationError(
                f"{token!r} stands where a number should" if token else "a number is missing at the end"
            )
        if token[0].isalpha():
            return Symbol(token.lower())
        hours, _, minutes = token.partition(":")
        return Number(within_limit(Fraction(hours) + Fraction(int(minutes or 0), 60)))


def parse(text: str) -> list[Equation]:
    """The two sides of each equation in the text. A bare expression is read as `x = expression`.

    A clock time is a number of hours. `%` between two operands is the remainder, and otherwise "per cent".
    """
    if len(text) > MAX_LENGTH:
        raise EquationError(f"the equation has {len(text):,} characters, and the limit is {MAX_LENGTH:,}")
    tokens = _tokens(text)
    if not tokens:
        raise EquationError("the equation is empty")
    if sum(map(_starts_operand, tokens)) - tokens.count("(") > MAX_OPERATORS + 1:
        raise EquationError(f"the equation has more than {MAX_OPERATORS} operators")
    return _Parser(tokens).equations()


def unknowns(*expressions: Expression) -> list[str]:
    """The symbols' names, in order of first use."""
    return list(dict.fromkeys(node.name for e in expressions for node in walk(e) if isinstance(node, Symbol)))


def arithmetic(equations: list[Equation]) -> Expression | None:
    """The sum to be worked out, for `x = 7 + 2`, `7 + 2 = x` or `7 + 2 = 9`; None for algebra."""
    if len(equations) != 1:
        return None
    left, right = equations[0]
    for named, worked in ((left, right), (right, left)):
        if isinstance(named, Symbol) and not unknowns(worked):
            return worked
    if unknowns(left, right):
        return None
    return right if isinstance(left, Number) else left


def expression_of(text: str | None) -> Expression | None:
    """The arithmetic that the text holds. None when it is missing, unreadable or algebra."""
    try:
        return arithmetic(parse(text)) if text else None
    except EquationError:
        return None
