"""Works out a formula's tree, as js/engine/expression.js does in the page."""

import operator
from collections.abc import Callable, Mapping
from typing import Any

from rulebinder.model.findings import did_you_mean
from rulebinder.model.formulas.expression import MAX_NUMBER, ExpressionError, Tree

_ON_NUMBERS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "min": min,
    "max": max,
}
_ON_ANYTHING: dict[str, Callable[..., Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "in": lambda item, items: item in items,
    "not in": lambda item, items: item not in items,
    "not": operator.not_,
    "list": lambda *items: _flat(items),
    "len": len,
    "missing": lambda wanted, held: [item for item in wanted if item not in held],
}
_SETTLED_BY = {"and": False, "or": True}
_NUMBER = (int, float)


class UnknownNameError(ExpressionError):
    """A formula that uses a name which has no value."""


def evaluate(tree: Tree, values: Mapping[str, Any]) -> Any:
    if not isinstance(tree, list):
        return tree
    symbol = tree[0]
    if symbol == "name":
        try:
            return values[tree[1]]
        except KeyError:
            raise UnknownNameError(f"nothing is called '{tree[1]}'.{did_you_mean(tree[1], values)}") from None
    if symbol == "if":
        return evaluate(tree[2] if evaluate(tree[1], values) else tree[3], values)
    if symbol in _SETTLED_BY:
        for operand in tree[1:]:
            if bool(evaluate(operand, values)) is _SETTLED_BY[symbol]:
                return _SETTLED_BY[symbol]
        return not _SETTLED_BY[symbol]
    if len(tree) == 3:  # The usual case, which needs no list.
        return _operate(symbol, evaluate(tree[1], values), evaluate(tree[2], values))
    return _operate(symbol, *[evaluate(operand, values) for operand in tree[1:]])


def _operate(symbol: str, *arguments: Any) -> Any:
    try:
        if symbol in _ON_ANYTHING:
            return _ON_ANYTHING[symbol](*arguments)
        for argument in arguments:
            if not isinstance(argument, _NUMBER):
                raise TypeError  # Python would repeat a string or a list, without bound.
        result = _ON_NUMBERS[symbol](*arguments)
        if abs(result) > MAX_NUMBER:
            raise OverflowError
    except (TypeError, ArithmeticError):
        raise ExpressionError(f"'{symbol}' does not work on {' and '.join(map(repr, arguments))}.") from None
    return result + 0 if symbol in ("min", "max") else result  # Adding 0 makes a number of true or false.


def _flat(items: tuple[Any, ...]) -> list[Any]:
    # Lists inside lists could double in size at every step.
    if any(isinstance(item, list) for item in items):
        raise TypeError
    return list(items)
