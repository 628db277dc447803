"""A table whose first column is a die's range is marked, and js/table-rolls.js then gives it a Roll button."""

import json
import re
from collections.abc import Sequence

from markdown_it.token import Token
from markupsafe import Markup

from rulebinder.model.dice_tables import Rows, dice_to_offer

# A cell is Markdown, or HTML once it has been written in both notations.
_MARKS = re.compile(r"</?[a-z][^<>]*>|[*_`\\]")


def table_opening(rows: Rows) -> Markup:
    found = dice_to_offer(rows)
    mark = Markup()
    if found:
        dice = {"name": found.name, "count": found.dice.count, "faces": list(found.dice.values), "limits": found.limits}
        mark = Markup(' data-roll="{}"').format(json.dumps(dice, separators=(",", ":")))
    return Markup('<div class="rb-scroll" tabindex="0"{}><table class="rb-table">').format(mark)


def markdown_table_opening(tokens: Sequence[Token], start: int, *_: object) -> str:
    """A rule for markdown-it's `table_open`."""
    first_cells = []
    for index in range(start, len(tokens)):
        if tokens[index].type == "table_close":
            break
        if tokens[index].type == "tr_open":
            # The row's opening is followed by its first cell's opening, and then by that cell's words.
            first_cells.append([_MARKS.sub("", tokens[index + 2].content)])
    return f"{table_opening(first_cells)}\n"
