from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.model.formulas.evaluation import evaluate
from rulebinder.model.formulas.expression import ExpressionError, parse_expression

VALUES = {"level": 3, "def": -7, "tags": ["a", "b"], "entry.cost": 2}


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("1 + 2 * level", 7),
        ("def // 2", -4),
        ("max(def, 0) if 'a' in tags else 9", 0),
        ("level and tags", True),
        ("missing(['b', 'c'], tags)", ["c"]),
        ("entry.cost + (level > 2)", 3),
    ],
)
def test_values(formula, expected):
    assert evaluate(parse_expression(formula), VALUES) == expected


@pytest.mark.parametrize(
    "formula",
    [
        "open('x')",
        "level.real",
        "tags[0]",
        "(lambda: 1)()",
        "[x for x in tags]",
        "2 ** 99",
        "f'{level}'",
        "1.5",
        "len()",
    ],
)
def test_python_is_out_of_reach(formula):
    with pytest.raises(ExpressionError):
        parse_expression(formula)


@pytest.mark.parametrize(
    "formula", ["tags * 9", "'a' + 'a'", "[tags, tags]", "999999999 * 999999999", "entry.__class__"]
)
def test_values_cannot_grow_or_escape(formula):
    with pytest.raises(ExpressionError):
        evaluate(parse_expression(formula), VALUES)


PIECES = [*VALUES, *"+-*()[],<'.0", "//", "==", "in", "not", "and", "if", "else", "min", "len", "missing", "\\", "é"]


@given(st.lists(st.sampled_from(PIECES), max_size=9).map(" ".join) | st.text(max_size=20))
def test_any_text_gives_a_plain_value_or_an_expression_error(formula):
    with suppress(ExpressionError):
        assert isinstance(evaluate(parse_expression(formula), VALUES), int | str | list)
