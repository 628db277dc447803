"""Markdown, whole and damaged, as blocks."""

from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.extract.blocks import Heading, ListItem, TableBlock
from rulebinder.extract.inline import clean_inline
from rulebinder.extract.markdown.reader import read_markdown


def outline(text):
    def brief(block):
        if isinstance(block, TableBlock):
            return [row.cells for row in block.rows]
        if isinstance(block, Heading):
            return ("#" * block.level, block.number, block.text)
        return ("-" * (block.depth + 1), block.text) if isinstance(block, ListItem) else block.text

    return [brief(block) for block in read_markdown(dedent(text), "book").blocks]


def test_ordinary_markdown():
    text = """
        Boats
        =====

        ## 2.1 Rowing ##
        Pull hard
        and often.

        1) Sit down
           facing aft.
            * Mind the oar.

        Oar | Length
        ----|-------
        a \\| b | 2
    """
    assert outline(text) == [
        ("#", "", "Boats"),
        ("##", "2.1", "Rowing"),
        "Pull hard\nand often.",
        ("-", "Sit down facing aft."),
        ("--", "Mind the oar."),
        [("Oar", "Length"), ("a | b", "2")],
    ]


def test_glued_and_run_in_headings_come_apart():
    text = """
        2) Sailing

        2.1) TackingTo sail upwind.**2.2) Jibing**To turn away.* **Note:** Duck.

        2.3) **Knots** Ways to tie a rope.

        3) Haul the sheet in.
    """
    assert outline(text) == [
        ("#", "2", "Sailing"),
        ("##", "2.1", "Tacking"),
        "To sail upwind.",
        ("##", "2.2", "Jibing"),
        "To turn away.",
        "\\* **Note:** Duck.",
        ("##", "2.3", "Knots"),
        "Ways to tie a rope.",
        ("-", "Haul the sheet in."),
    ]


def test_tabs_make_a_grid_unless_they_only_indent():
    assert outline("Oar\tWood\t\n\tIron\t2\n\n-\tItem") == [[("Oar", "Wood", ""), ("", "Iron", "2")], ("-", "Item")]


@pytest.mark.parametrize(
    ("damaged", "clean"),
    [
        (r"Roll $[1 \dots 4* \text{ Wind}]$ dice \geq 3 .", r"Roll [1 … 4\* Wind] dice ≥ 3."),
        ("Crew** may row .", "**Crew** may row."),
        ("<i>Wet.</i> The Hull 's <u>Rule:</u> <ul style='x'> • One", "*Wet.* The Hull's **Rule:** • One"),
        ("It costs $5 or $6, if a < b.", "It costs $5 or $6, if a < b."),
        ("up to **5*** knots", r"up to **5**\* knots"),
    ],
)
def test_inline_damage(damaged, clean):
    assert clean_inline(damaged) == clean


PIECES = [
    "\n",
    "\n\n",
    "# ",
    "1) ",
    "2.1) ",
    "- ",
    " ",
    "\t",
    "|",
    "---",
    "**",
    "*",
    "Word",
    "and",
    ".",
    "```",
    "<p>",
    "$",
    "> ",
    "===",
    "<!--",
    "-->",
    "[a]: b",
]


@given(st.sampled_from(["", "# Ordinary\n"]), st.lists(st.sampled_from(PIECES), max_size=30))
def test_every_line_is_in_a_block_or_dropped_by_a_rule(start, pieces):
    document = read_markdown(start + "".join(pieces), "book")
    parts = [part for block in document.blocks for part in (block.rows if isinstance(block, TableBlock) else [block])]
    placed = {line for part in parts for line in part.spot.lines}
    assert placed.union(*document.dropped.values()) == document.lines


def test_what_is_not_meant_to_be_read():
    text = """\
        ---
        title: The Salt Road
        ---
        # Boats
        <!-- a secret,
        over two lines -->
        See [the chart][c], [tides] and [[Oar]]. <!-- another --> `<!-- code -->`

        [c]: https://example.org/chart
        [Tides]: <https://example.org/a (b)>

        ````
        ```
        # no heading
        ````
    """
    links = "See [the chart](https://example.org/chart), [tides](https://example.org/a%20%28b%29) and"
    assert outline(text) == [("#", "", "Boats"), f"{links} \\[[Oar]]. `<!-- code -->`", "\\`\\`\\`\n\\# no heading"]
    document = read_markdown(dedent(text), "book")
    assert document.title == "The Salt Road"
    assert (document.dropped["front matter"], document.dropped["comment"]) == ({1, 2, 3}, {5, 6})


@pytest.mark.parametrize("damage", ["", "\nOar\tWood\n"])
def test_both_readers_agree_on_ordinary_markdown(damage):
    text = "# Boats\nPull hard\nand often.\n\n- Oar\n  - Blade\n\n3. Sit\n\n> Duck.\n\n"
    text += "| A | B |\n|---|---|\n| 1 | 2 |\n\n***\n"
    assert read_markdown(text + damage, "book").blocks[:7] == read_markdown(text, "book").blocks
