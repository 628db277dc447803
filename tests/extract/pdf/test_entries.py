"""Entries in the layouts that books use."""

import random

import pytest

WORDS = "lantern river tallow quietly marsh carries beneath heron until salted winter rope gathers every crossing"
NAMES = ["Wisp Light", "Mend", "Call the Heron", "Bog Step", "Salt Ward", "Fog", "Undertow", "Reed Song", "Ebb", "Toll"]
PAGE = """
#set page(width: 16cm, height: 13cm, margin: (x: 1cm, y: 1.6cm), columns: COLUMNS,
  header: [_The Marsh Book_ #h(1fr) Workings], footer: context align(center, counter(page).display()))
#set text(9pt, hyphenate: false)
#set par(justify: true)
"""


def sentences(seed, count):
    chance = random.Random(seed)
    return " ".join(" ".join(chance.choices(WORDS.split(), k=11)).capitalize() + "." for _ in range(count))


TEXTS = {name: sentences(name, 3 + len(name) % 4) for name in NAMES}


def book(entry, columns=2, title="= Spells"):
    entries = (entry.replace("NAME", name).replace("TEXT", text) for name, text in TEXTS.items())
    return PAGE.replace("COLUMNS", str(columns)) + "\n\n".join([title, *entries])


@pytest.mark.parametrize(
    ("entry", "columns"),
    [
        ("== NAME\nTEXT", 1),
        ("== NAME\nTEXT", 3),
        ("#block(sticky: true)[*NAME*]\nTEXT", 2),
        ("#block(sticky: true, upper[NAME])\nTEXT", 2),
        ("#block(sticky: true, text(tracking: 2pt, 10pt, upper[NAME]))\nTEXT", 2),
        ('#block(sticky: true, text(font: "DejaVu Sans Mono")[NAME])\nTEXT', 2),
        ("#block(sticky: true, text(fill: red)[NAME])\nTEXT", 2),
        ("#block(sticky: true)[#place(dx: 0.3pt)[NAME]NAME]\nTEXT", 2),
        ("#block(sticky: true, text(stroke: 0.3pt)[NAME])\nTEXT", 2),
        ("*NAME.* TEXT", 2),
        ("#block(sticky: true)[*NAME:*]\nTEXT", 2),
        ("_NAME:_ TEXT", 2),
        ("NAME: TEXT", 2),
        ("- NAME – TEXT", 1),
        ("/ NAME: TEXT", 2),
    ],
)
def test_each_entry_has_its_name_and_its_own_text(draft, typeset, entry, columns):
    found = draft(typeset(book(entry, columns)))
    assert found.texts == TEXTS
    assert {entry["kind"] for entry in found.entries} == {"spell"}
    pages = [entry["source"]["page"] for entry in found.entries]
    assert pages == sorted(pages) and pages[-1] > 1
    assert "Marsh Book" not in found.prose


@pytest.mark.parametrize(
    "entry",
    [
        "== NAME\n_First circle_\n\n*Range:* 30 feet \\\n*Cost:* 2\n\nTEXT\n\n*_At Higher Levels._* It lasts.",
        "#block(sticky: true, grid(columns: (3cm, 1.5cm, 1fr), row-gutter: 5pt,"
        "[*NAME*], [Range:], [30 feet], [First circle], [Cost:], [2]))\nTEXT",
        "*NAME.* First circle, and a short rite.\n\n*Range:* 30 feet\n\n*Cost:* 2\n\nTEXT",
        "== NAME\n*Range* 30 feet \\\n*Cost* 2\n=== Effect\nTEXT\n=== Mishap\n*Burn.* It hurts.",
    ],
)
def test_labels_become_fields_and_do_not_split_their_entry(draft, typeset, entry):
    found = draft(typeset(book(entry)))
    assert found.names == NAMES
    for each in found.entries:
        assert (each["range"], each["cost"]) == ("30 feet", 2)
        assert TEXTS[each["name"]] in found.texts[each["name"]]
        assert "30 feet" in each["text"]


def test_a_cost_beside_a_name(draft, typeset):
    found = draft(typeset(book("#block(sticky: true)[*NAME* #h(1fr) 3 mana]\nTEXT")))
    assert found.texts == {name: f"3 mana {text}" for name, text in TEXTS.items()}


def test_a_sidebar_does_not_take_the_rest_of_an_entry(draft, typeset):
    sidebar = "#block(fill: luma(220), inset: 6pt)[#text(12pt)[*Slow Magic*]\n\nA rite may take all night.]\n"
    first, _, rest = TEXTS["Mend"].partition(". ")
    found = draft(typeset(book("== NAME\nTEXT").replace(TEXTS["Mend"], f"{first}.\n{sidebar}{rest}")))
    assert found.texts == TEXTS
    assert "A rite may take all night." in found.prose


def test_pages_from_the_middle_of_a_list(draft, typeset):
    found = draft(typeset(book("== NAME\n*Range:* 30 feet\n\nTEXT", 1)), "--pages", "2")
    assert len(found.names) > 1 and set(found.names) < set(NAMES)
    assert {entry["source"]["page"] for entry in found.entries} == {2}
    assert "Marsh Book" not in found.prose + str(found.texts)


def test_a_heading_across_the_columns_starts_a_new_section(draft, typeset):
    def part(title, names):
        return f"= {title}\n#columns(2)[" + "#colbreak()\n".join(f"== {n}\n{TEXTS[n]}\n" for n in names) + "]\n"

    found = draft(typeset(part("River Charms", NAMES[:2]) + part("Marsh Charms", NAMES[2:4])))
    assert found.texts == {name: TEXTS[name] for name in NAMES[:4]}
    assert [(each["kind"], each["group"]) for each in found.entries][1:3] == [
        ("charm", "River Charms"),
        ("charm", "Marsh Charms"),
    ]


def test_the_last_lines_of_two_columns_come_before_the_heading_under_them(draft, typeset):
    ending = "#columns(2)[The ferry leaves at dusk and it does #colbreak() not come back before dawn.]"
    prose = draft(typeset(f"{ending}\n= Tolls\n{sentences(1, 5)}\n= Tides\n{sentences(2, 5)}")).prose
    assert prose.index("before dawn.") < prose.index(sentences(1, 5))
    assert "it does not come back" in prose


def test_columns_that_are_drawn_line_by_line_across_the_page(draft, typeset):
    columns = [[" ".join(random.Random(side + str(n)).choices(WORDS.split(), k=6)) for n in range(12)] for side in "ab"]
    rows = "".join(f"[{left}], [{right}]," for left, right in zip(*columns, strict=True))
    found = draft(typeset(f"#grid(columns: (1fr, 1fr), row-gutter: 0.65em, {rows})"))
    assert not found.tables
    assert " ".join(found.prose.split()) == " ".join(columns[0] + columns[1])


def test_a_margin_note_goes_to_the_chapter(draft, typeset):
    note = "#box(place(dx: 11.5cm, dy: -0.7em, box(width: 3cm, text(7pt)[Ask the referee before you try this one.])))"
    source = book(f"== NAME\n{note}TEXT", 1).replace("(x: 1cm,", "(left: 1cm, right: 4cm,")
    found = draft(typeset(source))
    assert found.texts == TEXTS
    assert found.prose.count("Ask the referee before you try this one.") == len(NAMES)


def test_text_is_clean(draft, typeset):
    source = """
#set page(width: 9cm, height: 9cm)
#set par(justify: true)
= Crossing
The *difficult* ferry _floats_ off. Its extraordinarily unaccommodating administrators misunderstand
straightforward recommendations about two-handed swords, 2 \\* 3 \\[\\[coins\\]\\] and \\<b\\>.

#list(marker: circle(radius: 1.5pt, fill: black), [First oar], [Second oar])

R#text(0.75em)[OWING] is slow.
"""
    prose = draft(typeset(source)).prose
    assert "The **difficult** ferry *floats* off." in prose
    assert "extraordinarily unaccommodating administrators misunderstand straightforward recommendations" in prose
    assert r"two-handed swords, 2 \* 3 \[\[coins\]\] and \<b>." in prose
    assert "- First oar\n- Second oar" in prose
    assert "Rowing is slow." in prose


BAND = '#block(width: 100%, fill: black, inset: 4pt, text(white, SIZE, weight: "bold")[KIND])\n'
CARD = BAND + '#text(11pt, weight: "bold")[NAME]\n\nTEXT'


@pytest.mark.parametrize(
    ("grid", "frame", "band_size"),
    [
        ("gutter: 3mm", "stroke: 1pt, radius: 3mm", "8pt"),
        ("stroke: 0.5pt", "", "13pt"),
        ('stroke: (dash: "dashed")', "", "11pt"),
        ("gutter: 2mm", "fill: luma(240)", "8pt"),
        ("gutter: 2mm", "", "13pt"),
    ],
)
def test_a_sheet_of_cards(draft, typeset, grid, frame, band_size):
    kinds = ["PATH"] * 4 + ["RITUAL"] * 6
    faces = [
        CARD.replace("KIND", kind).replace("SIZE", band_size).replace("NAME", name).replace("TEXT", TEXTS[name])
        for kind, name in zip(kinds, NAMES, strict=True)
    ]
    cells = ",".join(
        f"block(width: 60mm, height: 85mm, inset: 3mm, breakable: false, {frame})[{face}]"
        for face in faces + faces[-1:]
    )
    found = draft(typeset(f"#set page(margin: 1cm)\n#set text(9pt)\n#grid(columns: 3, {grid}, {cells})"))
    assert found.texts == TEXTS
    assert [entry["kind"] for entry in found.entries] == [kind.lower() for kind in kinds]
    assert found.entries[-1]["quantity"] == 2
    assert not found.tables


def test_our_own_cards_come_back(cli, draft, make_game, tmp_path):
    texts = TEXTS | {"Long Rite": sentences("long", 30)}
    entries = "".join(f"  - {{name: {name}, text: {text}}}\n" for name, text in texts.items())
    game = make_game(
        {
            "game.yaml": "format: 1\nid: marsh\ntitle: Marsh\nkinds: {spell: {card: true}}",
            "authored/spells.yaml": f"kind: spell\nentries:\n{entries}",
        }
    )
    assert cli("cards", game, "--out", tmp_path / "deck.pdf").status == 0
    assert draft(tmp_path / "deck.pdf").texts == texts
