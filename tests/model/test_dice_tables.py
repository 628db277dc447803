from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.model.dice_tables import dice_to_offer, table_dice
from rulebinder.model.findings import UsageError


def table(first_column):
    return [[cell, "words"] for cell in first_column.split("|")]


@pytest.mark.parametrize(
    ("first_column", "dice"),
    [
        ("d6|1|2|3|4|5|6", "d6"),
        ("Roll (1D20)|1–10|11 to 19|20.", "1d20"),
        ("W6|1, 2|3/4|5 or 6", "d6"),
        ("2d6|6 or less|7-9|10+", "2d6"),
        ("2d6|6-|7—9|≥10|", None),
        ("d8|≤0|1-8|9 or more", "d8"),
        ("4dF|−4 to −1|0|+1 to +4", "4dF"),
        ("|2-6|7|8-12", "2d6"),
        ("Result|01-50|51-00", "d100"),
        ("Encounter|11-36|41-66", "d66"),
        ("Roll|1|2|3|4|5|6|7", "d7"),
        ("#|1|2|3|4", "d4"),
        ("Level|1|2|3|4", None),
        ("Players|1-2|3-5", None),
        ("Total|Under 7|7 or more", None),
        ("d6|1-3|5-6", None),
        ("|2d6|3d6", None),
        ("d6", None),
    ],
)
def test_which_tables_get_a_roll_button(first_column, dice):
    found = dice_to_offer(table(first_column))
    assert (found and found.name) == dice


@pytest.mark.parametrize(
    ("first_column", "reason"),
    [
        ("d6|1-3|5-6", "No row is for a 4 on d6"),
        ("d6|1-4|4-6", "More than one row is for a 4"),
        ("d6|4-6|1-3", "from the lowest roll to the highest"),
        ("Roll|3-5|6-7", "Name one in the first heading"),
        ("d6|low|high", "'low' in its first column"),
    ],
)
def test_why_a_table_cannot_be_rolled_on(first_column, reason):
    with pytest.raises(UsageError, match=reason):
        table_dice(table(first_column))


CELLS = st.sampled_from(["1", "2", "3", "4", "1-2", "3-4", "2+", "2-", "4-1", "9", "0", "00", "", "x"])


@given(st.sampled_from(["d4", "d2", "2d2", "Roll", "", "d0", "0d6", "99d9999"]), st.lists(CELLS, max_size=4))
def test_a_roll_always_finds_the_row_that_is_for_it(heading, cells):
    with suppress(UsageError):
        found = table_dice([[heading], *([cell] for cell in cells)])
        for total in range(found.dice.count, found.dice.count * max(found.dice.values) + 1):
            cell = cells[next(index for index, limit in enumerate(found.limits) if total <= limit)]
            low, _, high = cell.replace("+", "-99").replace("00", "100").partition("-")
            assert total <= int(low) if cell.endswith("-") else int(low) <= total <= int(high or low)
