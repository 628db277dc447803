"""Small formulas, parsed once into a JSON tree that Python and JavaScript both evaluate.

A tree is an integer, a boolean, a string, or a list that starts with an operator: `["+", ["name", "level"], 1]`.
Nothing is ever passed to `eval`, and only the syntax listed here is accepted. The engine's compiler also makes two
trees that nobody types: `["entry", KEY, NAME]` for an entry, and `["band", NUMBER, LIMITS, RESULTS]` for a table.
"""

import ast
import keyword
import re
import warnings
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Any, TypeAlias

from pydantic import AfterValidator

from rulebinder.model.files.record import Text

Tree: TypeAlias = int | bool | str | list[Any]

MAX_LENGTH = 500
MAX_DEPTH = 30
# JavaScript's numbers are exact well past this, so both evaluators agree on everything that they accept.
MAX_NUMBER = 10**15
ENTRY_PREFIX = "entry."
CARD_PREFIX = "card."
ROW_PREFIX = "row."

_SYMBOLS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.And: "and",
    ast.Or: "or",
}
# Each function with the fewest and the most arguments that it takes.
_FUNCTIONS = {"min": (2, MAX_LENGTH), "max": (2, MAX_LENGTH), "len": (1, 1), "count": (2, 2), "missing": (2, 2)}

# A game may well call a field `def` or `class`; these are renamed on their way through Python's parser.
_RESERVED = set(keyword.kwlist) - {"and", "or", "not", "if", "else", "in", "True", "False"}
_STRING_OR_WORD = re.compile(r"""'[^']*'|"[^"]*"|\w+""")
_ESCAPE = "_reserved_"
_STRING = re.compile(r"'[^']*'|\"[^\"]*\"")
_FIELD_NAME = re.compile(r"(?:entry|card|row)\.\w+")
_DOTTED_NAME = re.compile(r"[\w.]+")
_SAMPLE = "Write something like '2 + level'."
_ALLOWED = (
    "Use whole numbers, names, + - * //, one comparison at a time, and, or, not, in, 'a if test else b', min(a, b), "
    "max(a, b), len(list), count(list, item) and missing(wanted, held)."
)
# What people write in a formula out of habit, and what to write for it.
_HABITS = {
    r"\b[0-9]+[dD][0-9fF%]": "Dice stand alone, as in 'roll: 2d6'. Add to them in a later step.",
    r"=<|=>": "Write <= or >=.",
    r"(?<![=!<>])=(?!=)": "To compare, write ==.",
    r"(?<!/)/(?!/)": "Write // to divide and round down.",
    r"&&|\|\||!(?!=)": "Write and, or and not as words.",
    r"\([^)]*$|\[[^]]*$": "A bracket is left open. Inside { }, put a formula that has a comma in quotes.",
}


class ExpressionError(ValueError):
    """A formula that cannot be read, or cannot be worked out for these values."""


@lru_cache(maxsize=4096)
def parse_expression(source: str, dotted: bool = False) -> Tree:
    """With `dotted`, any name may go on to others, as in `target.leader.health`. The whole is then one name."""
    if len(source) > MAX_LENGTH:
        raise ExpressionError(f"a formula may have at most {MAX_LENGTH} characters.")
    escaped = _STRING_OR_WORD.sub(_escape_reserved, source)
    try:
        with warnings.catch_warnings(action="ignore"):
            body = ast.parse(" ".join(escaped.split()), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise ExpressionError(f"'{source}' is not a formula. {_advice(source) or _SAMPLE}") from None
    return _tree(body, 0, dotted)


def _escape_reserved(word: re.Match[str]) -> str:
    return _ESCAPE + word[0] if word[0] in _RESERVED else word[0]


def _advice(source: str) -> str:
    without_strings = _STRING.sub("''", source)
    for habit, advice in _HABITS.items():
        if re.search(habit, without_strings):
            return advice
    return ""


def _tree(node: ast.expr, depth: int, dotted: bool) -> Tree:
    if depth > MAX_DEPTH:
        raise ExpressionError(f"a formula may nest at most {MAX_DEPTH} deep.")

    def branch(symbol: str, *operands: ast.expr) -> Tree:
        return [symbol, *(_tree(operand, depth + 1, dotted) for operand in operands)]

    match node:
        case ast.Constant(value=int() | str() as value) if isinstance(value, str) or value <= MAX_NUMBER:
            return value
        case ast.Attribute() if (_DOTTED_NAME if dotted else _FIELD_NAME).fullmatch(ast.unparse(node)):
            return ["name", ast.unparse(node).replace(_ESCAPE, "")]
        case ast.Name(id=name):
            return {"true": True, "false": False}.get(name, ["name", name.removeprefix(_ESCAPE)])
        case ast.UnaryOp(op=ast.Not() | ast.USub() as sign, operand=operand):
            return branch("not", operand) if isinstance(sign, ast.Not) else branch("-", ast.Constant(0), operand)
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]) if type(sign) in _SYMBOLS:
            return branch(_SYMBOLS[type(sign)], left, right)
        case ast.BoolOp(sign, operands):
            return branch(_SYMBOLS[type(sign)], *operands)
        case ast.IfExp(test, then, otherwise):
            return branch("if", test, then, otherwise)
        case ast.List(items):
            return branch("list", *items)
        case ast.Call(ast.Name(id=name), arguments, []) if _takes(name, len(arguments)):
            return branch(name, *arguments)
    source = ast.unparse(node).replace(_ESCAPE, "")
    raise ExpressionError(f"'{source}' is not allowed in a formula. {_advice(source) or _ALLOWED}")


def _takes(function: str, count: int) -> bool:
    if function not in _FUNCTIONS:
        return False
    fewest, most = _FUNCTIONS[function]
    return fewest <= count <= most


def walk(tree: Tree) -> Iterator[Tree]:
    """The tree and every tree inside it, from left to right."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        yield node
        if isinstance(node, list) and node[0] != "name":
            waiting += reversed(node[1:])


def names_in(tree: Tree) -> Iterator[str]:
    return (node[1] for node in walk(tree) if isinstance(node, list) and node[0] == "name")


def _checked(source: str) -> str:
    parse_expression(source)
    return source


Expression = Annotated[Text, AfterValidator(_checked)]
