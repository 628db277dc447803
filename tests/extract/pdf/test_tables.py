"""Tables, however they are ruled."""

import json

import pytest

GEAR = [
    ["Item", "Cost", "Weight", "Notes"],
    ["Boats and rafts", "", "", ""],
    ["Coracle", "12 gp", "30 lb.", "Holds one; tips over in any current that is faster than a walking pace"],
    ["Flat-bottomed ferry with a rope and winch", "1,200 gp", "", "Needs two hands"],
    ["Raft", "3 gp", "90 lb.", ""],
    ["Tools", "", "", ""],
    ["Eel spear", "5 sp", "2 lb.", "reach"],
    ["Lantern", "2 gp", "1 lb.", "Burns for six hours on a flask of oil, or two on tallow"],
    ["Net", "1 gp", "3 lb.", "—"],
]
PROSE = "Prices change from one landing to the next, so the referee may raise or lower any of them at will.\n\n"


def table(rows, style="stroke: none", columns="(3cm, 2cm, 2cm, 4.5cm)", header="table.header"):
    def cells(row):
        return ",".join(json.dumps(cell, ensure_ascii=False) for cell in row)

    head = ",".join(f"strong({json.dumps(cell)})" for cell in rows[0])
    head = f"table.header({head})" if header else head
    return f"table(columns: {columns}, {style}, {head}, {','.join(map(cells, rows[1:]))})"


@pytest.mark.parametrize(
    "style",
    [
        "stroke: 0.5pt",
        "stroke: (x: none, y: 0.5pt)",
        "stroke: (x: 0.5pt, y: none)",
        "stroke: (_, y) => if y == 0 { (bottom: 1pt) }",
        "stroke: none, fill: (_, y) => if calc.odd(y) { luma(225) }",
        "stroke: none",
        "stroke: none, align: center + horizon",
        "stroke: none, inset: (x: 3pt, y: 3.3pt), align: (left, right, right, left)",
    ],
)
def test_wrapped_cells_group_rows_and_empty_cells(draft, typeset, style):
    found = draft(typeset(f"#set text(9pt)\n= Gear\n{PROSE}#{table(GEAR, style)}\n\n{PROSE}"))
    assert found.tables == [GEAR]
    assert found.titles == ["Gear"]
    assert found.prose.count(PROSE.strip()) == 2


@pytest.mark.parametrize("style", ["stroke: 0.5pt", "stroke: none"])
@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize("count", [12, 40])
def test_a_table_goes_on_over_the_page(draft, typeset, style, header, count):
    rows = [["Roll", "Catch", "Worth"], *([str(n), f"Eel of {n + 3} spans", f"{n * 7} sp"] for n in range(1, count))]
    page = '#set page(height: 10.5cm, margin: 1.7cm, header: [Marsh Book #h(1fr) Fishing], numbering: "1")\n'
    found = draft(typeset(f"{page}= Fishing\n#{table(rows, style, '3', header)}\n\n{PROSE * 9}"))
    assert found.tables == [rows]


def test_tables_side_by_side(draft, typeset):
    left = [["d4", "Weather"], ["1", "Fog"], ["2", "Rain"], ["3", "Hail"], ["4", "Sun"]]
    right = [["Tide", "Depth", "Toll"], ["Low", "2 ft", "1"], ["High", "9 ft", "3"], ["Spring", "12 ft", "5"]]
    both = f"#grid(columns: 2, gutter: 1cm, {table(left, columns='2')}, {table(right, columns='3')})"
    assert draft(typeset(PROSE + both)).tables == [left, right]


def test_cells_that_nearly_touch(draft, typeset):
    rows = [["d20", "Omen"], *([f"{n}–{n + 1}", "A heron stands on one leg at the ford"] for n in range(9, 20, 2))]
    assert draft(typeset("#" + table(rows, "stroke: none, inset: (x: 2.5pt, y: 4pt)", "2"))).tables == [rows]


def test_a_table_made_of_one_frame_for_each_column(draft, typeset):
    rows = [["d4", "Bird"], ["1", "Heron"], ["2", "Coot"], ["3", "Bittern"], ["4", "Snipe"]]
    frames = ",".join("[" + " \\\n".join(column) + "]" for column in zip(*rows, strict=True))
    assert draft(typeset(f"{PROSE}#grid(columns: 2, gutter: 1cm, {frames})")).tables == [rows]


def test_dot_leaders(draft, typeset):
    rows = [["Rope", "2 sp"], ["Tallow candle", "1 cp"], ["Oar", "4 sp"]]
    lines = " \\\n".join(f"{item} #box(width: 1fr, repeat[.]) {price}" for item, price in rows)
    assert draft(typeset(PROSE + lines)).tables == [rows]


def test_a_table_on_a_turned_page(draft, typeset):
    assert draft(typeset(f"#rotate(-90deg, reflow: true, {table(GEAR, 'stroke: 0.5pt')})")).tables == [GEAR]


def test_lists_are_not_tables(draft, typeset):
    found = draft(typeset(f"{PROSE}+ Push off.\n+ Row hard.\n+ Tie up.\n\n{PROSE}- Oar\n  - Blade\n- Rope\n- Net"))
    assert not found.tables
    assert "1. Push off.\n2. Row hard.\n3. Tie up." in found.prose
    assert "- Oar\n    - Blade\n- Rope" in found.prose


def test_dashes_and_tabs_make_a_list(draft, typeset):
    items = "".join(f"[–], [{item}]," for item in ("An oar", "A rope", "A net"))
    found = draft(typeset(f"{PROSE}#grid(columns: (1.8em, 1fr), row-gutter: 0.65em, {items})"))
    assert not found.tables and "- An oar\n- A rope\n- A net" in found.prose


def test_bullets_as_cells(draft, typeset):
    rows = [["Boat", "Sea", "Crew"], ["Raft", "•", "2"], ["Punt", "", "1"], ["Cog", "•", "9"]]
    assert draft(typeset("#" + table(rows, columns="3"))).tables == [rows]


def test_a_table_is_kept_where_its_rows_are_entries(draft, typeset):
    rows = [["Creature", "HD", "Tricks"]]
    rows += [[name, str(n), f"Hides in the reeds for {n} days."] for n, name in enumerate(["Eel", "Heron", "Pike"], 2)]
    found = draft(typeset(f"= Bestiary\n#{table(rows, columns='3')}"))
    assert found.tables == [rows]
    assert [(each["kind"], each["name"], each["hd"]) for each in found.entries][1] == ("creature", "Heron", 3)


def test_a_table_in_an_entry_is_kept_in_both_places(draft, typeset):
    rows = [["Roll", "Result"], ["1", "Sunk"], ["2", "Afloat"]]
    moves = f"== Row\nWhen you row, roll.\n#{table(rows, columns='2')}\n== Swim\nWhen you swim, pray.\n"
    found = draft(typeset(f"= Moves\n{moves}== Wade\nWhen you wade, get wet."))
    assert (found.tables, found.titles) == ([rows], ["Row"])
    assert "Afloat" in found.texts["Row"] and "Afloat" not in found.texts["Swim"]


def test_a_striped_table_with_one_tall_row(draft, typeset):
    rows = [["Name", "Reach", "Harm", "Grip", "Knack"]]
    rows += [[f"Gaff No {n}", "Near", f"d6+{n}", "One hand", "Handy: It lands an eel at once."] for n in range(10)]
    style = "stroke: none, rows: (auto,) * 5 + (36pt, auto), fill: (_, y) => if calc.odd(y) { luma(230) }"
    found = draft(typeset(f"#set text(8pt)\n= Gaffs\n#{table(rows, style, '5')}"))
    assert found.tables == [rows] and len(found.entries) == 10


def test_a_header_that_is_drawn_wider_than_its_table(draft, typeset):
    rows = [["Boat", "Toll", "Crew"], ["Raft", "1", "2"], ["Punt", "2", "1"], ["Cog", "9", "8"]]
    cells = ",".join(f"[{cell}]" for row in rows[1:] for cell in row)
    header = "#block(below: 0pt, table(columns: (45mm, 30mm, 30mm), align: center, [Boat], [Toll], [Crew]))"
    body = f"#block(above: 0pt, pad(left: 6mm, table(columns: (39mm, 30mm, 24mm), align: center, {cells})))"
    assert draft(typeset(f"{PROSE}{header}\n{body}")).tables == [rows]


def test_a_table_keeps_its_printed_number_only_if_the_text_refers_to_it(draft, typeset):
    rows = [["d4", "Bird"], ["1", "Heron"], ["2", "Coot"]]
    first, second = (f"{title}\n\n#{table(rows, columns='2')}\n\n" for title in ("Table 1: Dawn", "Table 2: Dusk"))
    found = draft(typeset(f"{PROSE}{first}{PROSE}{second}After dark, roll on Table 2 instead."))
    assert found.titles == ["Dawn", "Table 2: Dusk"]
