from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.model.formulas.bounds import parse_bounds


@pytest.mark.parametrize(
    ("text", "inside", "outside"),
    [
        ("60%..80%", ["0.6", "0.8"], ["0.5999", "0.8001"]),
        ("60 % … 80 %", ["0.7"], ["70"]),
        ("..1/2", ["-9", "1/2"], ["0.51"]),
        ("−1.5..", ["-1.5", "99"], ["-2"]),
        ("65/81", ["65/81"], ["0.8025"]),
        ("4", ["4"], ["4.1"]),
        ("6.3%", ["1/16", "0.0634"], ["0.0635", "0.0624"]),
    ],
)
def test_what_bounds_hold(text, inside, outside):
    bounds = parse_bounds(text)
    assert [figure for figure in inside + outside if bounds.holds(Fraction(figure))] == inside


@pytest.mark.parametrize(
    ("text", "advice"),
    [("80%..60%", "lower figure first"), ("60..80%", "one end only"), ("..", "such as"), ("1/0", "such as")],
)
def test_bounds_that_cannot_be_meant(text, advice):
    with pytest.raises(ValueError, match=advice):
        parse_bounds(text)


@given(st.text("0123456789./%-… ", max_size=9))
def test_bounds_are_never_empty(text):
    with suppress(ValueError):
        bounds = parse_bounds(text)
        assert bounds.holds(bounds.high if bounds.low is None else bounds.low)
