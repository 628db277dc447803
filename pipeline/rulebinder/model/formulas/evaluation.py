"""Works out a formula's tree, as js/engine/expression.js does in the page."""

import operator
from collections.abc import Callable, Mapping
from typing import Any

from rulebinder.model.findings import did_you_mean
from rulebinder.model.formulas.expression import MAX_NUMBER, ExpressionError, Tree
from rulebinder.model.formulas.values import EntryValue, are_equal, count_in, number_in


def _flat_list(*items: Any) -> list[Any]:
    # Lists inside lists could double in size at every step.
    if any(isinstance(item, list) for item in items):
        raise TypeError
    return list(items)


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
    "==": are_equal,
    "!=": lambda left, right: not are_equal(left, right),
    "in": lambda item, items: count_in(items, item) > 0,
    "not in": lambda item, items: count_in(items, item) == 0,
    "not": operator.not_,
    "list": _flat_list,
    "len": len,
    "count": count_in,
    "missing": lambda wanted, held: [item for item in wanted if not count_in(held, item)],
    "entry": EntryValue,
}
# The first operand with this truth decides the whole, and the rest are not worked out.
_SETTLED_BY = {"and": False, "or": True}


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
    if symbol == "band":
        return _band(evaluate(tree[1], values), tree[2], tree[3])
    return _operate(symbol, *[evaluate(operand, values) for operand in tree[1:]])


def _band(number: int, limits: list[Any], results: list[Any]) -> Any:
    """The result beside the first limit that is not below the number. Both are `list` trees of plain values."""
    for limit, result in zip(limits[1:], results[1:], strict=True):
        if number <= limit:
            return result
    raise ExpressionError(f"no row of the table is for {number}.")


def _operate(symbol: str, *arguments: Any) -> Any:
    try:
        if symbol in _ON_ANYTHING:
            return _ON_ANYTHING[symbol](*arguments)
        result = _ON_NUMBERS[symbol](*map(_as_number, arguments))
        if abs(result) > MAX_NUMBER:
            raise OverflowError
    except (TypeError, ArithmeticError):
        raise ExpressionError(f"'{symbol}' does not work on {' and '.join(map(repr, arguments))}.") from None
    return result


def _as_number(value: Any) -> float:
    """Python would repeat a string or a list, without bound, so only numbers reach its operators."""
    if isinstance(value, int):
        return int(value)  # True and false become 1 and 0.
    if isinstance(value, float):
        return value
    number = number_in(value)
    if number is None:
        raise TypeError
    return number
