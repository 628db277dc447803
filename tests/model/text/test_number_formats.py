import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.model.text.names import plural_of
from rulebinder.model.text.number_formats import format_number, format_text, with_literal_percent

ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'
COINS = '[=1]0" coin";0" coins"'


@pytest.mark.parametrize(
    ("number", "code", "text", "stands_for"),
    [
        (10 / 3, "0.00", "3.33", 3.33),
        (2.5, "0", "3", 3),
        (1.005, "0.00", "1.01", 1.01),
        (-0.004, "0.00", "0.00", 0),
        (0.5, "#.##", ".5", 0.5),
        (1234567.8, "#,##0", "1,234,568", 1234568),
        (12345, '0.0,"k"', "12.3k", 12300),
        (1 / 3, "0%", "33%", 33),
        (25, "0\\%", "25%", 25),
        (-2.5, '"$"0.00', "-$2.50", -2.5),
        (2.5, "#,##0.00\\ [$€-407]", "2.50 €", 2.5),
        (-4, ACCOUNTING, "$(4.00)", -4),
        (0, ACCOUNTING, "$-", 0),
        (30, 'General" ft"', "30 ft", 30),
        (7, '"C-"000', "C-007", 7),
        (0, "+0;-0;0", "0", 0),
        (-2, "+0;[Red]−0", "−2", -2),
        (0.5, "# ?/?", "1/2", 0.5),
        (2.26, "# ?/4", "2 1/4", 2.25),
        (3, "# ??/??", "3", 3),
        (1.5, "?/?", "3/2", 1.5),
        (99999, "0.00E+00", "1.00E+05", 100000),
        (1, COINS, "1 coin", 1),
        (3, COINS, "3 coins", 3),
        (3, ";;;", "", 3),
    ],
)
def test_a_number_is_shown_as_a_spreadsheet_shows_it(number, code, text, stands_for):
    shown = format_number(number, code)
    assert (shown.text, shown.number) == (text, stands_for)
    assert format_number(stands_for, with_literal_percent(code)).text == text


@pytest.mark.parametrize(
    ("code", "text"), [("0.00", "two"), ('"Level "@', "Level two"), (ACCOUNTING, "two"), (";;;", "")]
)
def test_a_format_may_dress_or_hide_text(code, text):
    assert format_text("two", code) == text


@given(st.integers(-(10**9), 10**9), st.integers(1, 5))
def test_grouped_decimals_agree_with_python(digits, decimals):
    number = digits / 10**decimals
    assert format_number(number, "#,##0." + "0" * decimals).text == f"{number:,.{decimals}f}"


PIECES = [*'0#?.,/%@;"\\[]_* 9', "E+", "General", "[<0]", "[=1]", '"x"']


@settings(max_examples=400)
@given(st.floats(allow_nan=False, allow_infinity=False), st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_format_gives_one_line(number, code):
    assert not re.search(r"\n|^ | $", format_number(number, code).text)


def test_english_plurals():
    labels = ["Hero", "Superhero", "Combo", "Wolf", "Knife", "Buff", "Ally", "Boss"]
    wanted = ["Heroes", "Superheroes", "Combos", "Wolves", "Knives", "Buffs", "Allies", "Bosses"]
    assert list(map(plural_of, labels)) == wanted
