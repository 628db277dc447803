"""Headers in two tiers, and the borders that word processors leave out."""

import pytest

PROSE = "Prices change from one landing to the next, so the referee may raise or lower any of them at will.\n\n"
# `<` joins a cell to the one on its left, and `^` to the one above.
SHAPES = [
    "Depth,Light,< / ^,Lamp,Torch / Shallow,30,20 / Deep,20,10 / Abyss,5,1",
    "Size,Bonus dice,<,<,Upkeep / ^,Might,Wits,Grace,^ / Small,0,1,2,3 sp / Large,2,1,0,9 sp / Huge,4,0,0,20 sp",
    ",By road,<,By river,< / Town,Days,Toll,Days,Toll / Ashby,2,1 sp,1,4 sp / Fen End,5,3 sp,2,9 sp",
    "Summer,<,Winter,< / d4,Weather,d4,Weather / 1,Clear,1,Snow / 2,Showers,2,Sleet / 3,Heat,3,Frost",
    ",Saving throws,<,< / Class,Poison,Spell,Breath / Witch,12,10,15 / Reeve,11,14,13",
]


def rows_of(shape):
    return [row.split(",") for row in shape.split(" / ")]


def printed(shape):
    return [["" if cell in "<^" else cell for cell in row] for row in rows_of(shape)]


def table(shape, style, tiers=2):
    rows = rows_of(shape)

    def cells(start, stop, mark):
        for y, row in list(enumerate(rows))[start:stop]:
            for x, text in enumerate(row):
                wide = next(n for n, cell in enumerate([*row[x + 1 :], ""], 1) if cell != "<")
                tall = 1 + (y + 1 < len(rows) and rows[y + 1][x] == "^")
                centred = ", align: center" if wide > 1 else ""
                if text not in ("<", "^"):
                    yield f'table.cell(colspan: {wide}, rowspan: {tall}{centred}, {mark}("{text}"))'

    head, body = ",".join(cells(0, tiers, "strong")), ",".join(cells(tiers, None, "text"))
    columns = "" if "columns" in style else f"columns: {len(rows[0])}, "
    return f"#table({columns}{style.replace('COUNT', str(len(rows[0])))}, table.header({head}), {body})\n\n"


@pytest.mark.parametrize(
    "style",
    [
        "stroke: 0.5pt",
        "stroke: none",
        "stroke: none, align: center + horizon",
        "stroke: none, columns: (2.2cm,) * COUNT, inset: (x: 5pt, y: 7pt)",
    ],
)
def test_a_spanning_cell_goes_in_its_first_column(draft, typeset, style):
    tables = "".join(f"{PROSE}#block(breakable: false)[*Figures*\n\n{table(shape, style)}]\n\n" for shape in SHAPES)
    assert draft(typeset(f"#set text(9pt)\n= Travel\n{tables}")).tables == list(map(printed, SHAPES))


def test_a_wrapped_label_is_no_second_tier(draft, typeset):
    shape = "Kin,Starting hit points,Speed,Size,Age / Elf,6,12,5,90 / Dwarf,9,9,4,60 / Gnome,4,6,3,70"
    source = table(shape, "stroke: none, columns: (2cm,) * COUNT, align: center + bottom", tiers=1)
    assert draft(typeset(PROSE + source)).tables == [printed(shape)]


@pytest.mark.parametrize("style", ["stroke: 0.5pt", "stroke: none"])
def test_both_tiers_are_repeated_over_the_page(draft, typeset, style):
    shape = "Level,Rites known,< / ^,Lesser,Greater" + "".join(f" / {n},{n + 2},{n // 3}" for n in range(1, 20))
    assert draft(typeset(f"#set page(height: 10cm)\n= Levels\n{table(shape, style)}")).tables == [printed(shape)]


def test_entries_take_their_fields_from_both_tiers(draft, typeset):
    shape = ",Near,<,Far,<, / Weapon,Hit,Harm,Hit,Harm,Notes" + "".join(
        f" / {name},{n},2,3,4,It can be hidden under a coat." for n, name in enumerate(["Sling", "Dart", "Bow"])
    )
    found = draft(typeset(f"= Arms\n{table(shape, 'stroke: none')}"))
    assert found.names == ["Sling", "Dart", "Bow"]
    assert [found.entries[1][name] for name in ("kind", "near_hit", "far_harm")] == ["weapon", 1, 4]


def test_a_style_that_leaves_borders_out(draft, typeset):
    """A shaded header with no rule under it, and walls in every other row."""
    shape = "Route,Days,Danger / Coast,3,Low / Open sea,9,High / Reef,2,Deadly / Sound,1,None"
    sides = "left: if x == 0 or y in (2, 4) { 1pt }, right: if x == 2 { 1pt }, top: if y != 1 { 1pt }"
    style = f"stroke: (x, y) => ({sides}, bottom: if y > 0 {{ 1pt }}), fill: (_, y) => if y == 0 {{ aqua }}"
    assert draft(typeset(PROSE + table(shape, style, tiers=1))).tables == [printed(shape)]
