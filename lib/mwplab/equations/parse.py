"""Reading equations as corpora and people write them."""

from fractions import Fraction
from functools import lru_cache, reduce
from itertools import takewhile

from mwplab.equations import notation
from mwplab.equations.chains import Statement, folded
from mwplab.equations.tree import (
    ROUNDINGS,
    EquationError,
    Expression,
    Number,
    Operation,
    Symbol,
    evaluate,
    within_limit,
)

MAX_LENGTH = 1000
MAX_DEPTH = 50
MAX_OPERATORS = 100

Equation = tuple[Expression, Expression]

_FUNCTIONS = {"gcd": "gcd", "gcf": "gcd", "hcf": "gcd", "lcm": "lcm"}
_COMMA = "a comma must part whole equations; write decimals with a point"
_UNOPENED = "a bracket is closed but never opened"


def _starts_operand(token: str) -> bool:
    return token == "(" or (token[-1:].isascii() and token[-1:].isalnum()) or token[:1].isdecimal()


class _Parser:
    """Recursive descent, one method a level of precedence."""

    def __init__(self, tokens: list[str]) -> None:
        self.tokens = [*tokens, ""]
        self.position = 0
        self.depth = 0

    def peek(self, ahead: int = 0) -> str:
        at = self.position + ahead
        return self.tokens[at] if at < len(self.tokens) else ""

    def take(self) -> str:
        token = self.peek()
        self.position += 1
        return token

    def statements(self) -> list[Statement]:
        found: list[Statement] = []
        while True:
            sides = self.parted("=")
            if len(sides) == 1 and (found or self.peek() == ","):
                raise EquationError(_COMMA)
            remainder, token = None, self.take()
            if token == "…":
                remainder, token = self.atom(), self.take()
            found.append(Statement(*_two_sides(sides), remainder))
            if not token:
                return found
            if token != ",":
                raise EquationError(_UNOPENED if token == ")" else f"{token!r} stands where an operator should")

    def parted(self, mark: str) -> list[Expression]:
        parts = [self.sum()]
        while self.peek() == mark:
            self.take()
            parts.append(self.sum())
        return parts

    def sum(self) -> Expression:
        result = self.product()
        while self.peek() in ("+", "-"):
            result = Operation(self.take(), result, self.product())
        return result

    def product(self) -> Expression:
        result = self.signed()
        while True:
            if self.peek() in ("*", "/", "%", ":"):
                result = Operation(self.take().replace(":", "/"), result, self.signed())
            elif self._implies_product():
                result = Operation("*", result, self.signed())
            else:
                return result

    def _implies_product(self) -> bool:
        """2x, 2(x + 1) and (a)(b) are products; two words or two numbers in a row are a mistake."""
        before, token = self.peek(-1), self.peek()
        if token == "sqrt":
            return True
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
            self.close()
            return inner
        if self.peek() == "(" and (function := _FUNCTIONS.get(token.lower())):
            self.take()
            arguments = self.parted("|")
            self.close()
            return reduce(lambda left, right: Operation(function, left, right), arguments)
        if self.peek() == "(" and token.lower() in ROUNDINGS:
            inner = self.atom()
            if isinstance(inner, Operation) and inner.operator == "/":
                return Operation(token.lower(), inner.left, inner.right)
            return Operation(token.lower(), inner, Number(Fraction(1), literal=True))
        if token == "sqrt" and self.peek() != "sqrt":
            return Operation("^", self.atom(), Number(Fraction(1, 2)))
        if not _starts_operand(token):
            raise EquationError(
                f"{token!r} stands where a number should" if token else "a number is missing at the end"
            )
        if token[0].isalpha():
            return Symbol(token.lower())
        hours, _, minutes = token.partition(":")
        value = Fraction(int(hours)) if hours.isdecimal() else Fraction(hours)  # int() is five times as quick
        return Number(within_limit(value + Fraction(int(minutes), 60) if minutes else value))

    def close(self) -> None:
        if (end := self.take()) != ")":
            cause = _COMMA if end == "," else f"{end!r} stands where an operator should"
            raise EquationError("a bracket is opened but never closed" if end in ("", "=") else cause)


def _two_sides(sides: list[Expression]) -> Equation:
    """In `x = 78 - 32 = 46` the last side only works out the one before it, and is dropped."""
    if len(sides) == 1:
        return Symbol("x"), sides[0]
    sums = [side for side in sides if not unknowns(side)]
    if len(sides) > 2 and len({evaluate(side) for side in sums}) == 1:
        sides = [side for side in sides if side is sums[0] or unknowns(side)] if sums != sides else [sums[0], sums[-1]]
    if len(sides) > 2:
        raise EquationError("an equation has two equals signs; part its steps with semicolons")
    return sides[0], sides[1]


def parse(text: str) -> list[Equation]:
    """The two sides of each equation in the text. A bare expression is read as `x = expression`.

    A clock time is a number of hours. `%` between two operands is the remainder, and otherwise "per cent".
    Steps with no unknown are folded into one equation. docs/languages.md lists the notations.
    """
    return list(_parsed(text))


@lru_cache(maxsize=1 << 14)  # translations share an equation, and each is read for several purposes
def _parsed(text: str) -> list[Equation]:
    if len(text) > MAX_LENGTH:
        raise EquationError(f"the equation has {len(text):,} characters, and the limit is {MAX_LENGTH:,}")
    tokens = notation.tokens(text)
    if not tokens:
        raise EquationError("the equation is empty")
    if sum(map(_starts_operand, tokens)) - tokens.count("(") > MAX_OPERATORS + 1:
        raise EquationError(f"the equation has more than {MAX_OPERATORS} operators")
    statements = _Parser(tokens).statements()
    equations = [(statement.left, statement.right) for statement in statements]
    is_proportion = ":" in takewhile(lambda token: token != ",", reversed(tokens))
    is_sums = not unknowns(*(side for equation in equations for side in equation))
    if any(statement.remainder for statement in statements) or (is_sums and (len(equations) > 1 or is_proportion)):
        return folded(statements, is_proportion)
    return equations


def unknowns(*expressions: Expression) -> list[str]:
    """The symbols' names, in order of first use."""
    names, waiting = {}, list(reversed(expressions))
    while waiting:  # quicker than `walk`, and every equation comes here several times
        node = waiting.pop()
        if isinstance(node, Operation):
            waiting += node.right, node.left
        elif isinstance(node, Symbol):
            names[node.name] = True
    return list(names)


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
