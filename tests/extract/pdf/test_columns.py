"""Pages whose reading order a straight cut would get wrong."""

BIRD = """
#let bird(name, hits, lines) = block(width: 86mm, fill: luma(235), stroke: 0.5pt, radius: 4pt, inset: 6pt)[
  #text(13pt, weight: "bold", upper(name))

  _It fishes the marsh at dawn._

  #block(width: 100%, fill: white, stroke: (y: 0.5pt), inset: 5pt)[*Hits:* #hits | *Speed:* 3 \\ *Beak:* +1]
  #text(10pt, weight: "bold")[TRICKS]

  #for n in range(lines) [*_Dive #n:_* The #name takes one eel from the nearest net and flies on. #parbreak()]
]
#set text(8.5pt)
#set page(margin: 15mm)
= Birds
"""


def test_boxes_whose_gaps_line_up_across_the_page(draft, typeset):
    places = {"Coot": (0, 30, 3), "Heron": (0, 200, 3), "Rail": (0, 380, 3)}
    places |= {"Snipe": (91, 30, 2), "Teal": (91, 175, 2), "Tern": (91, 330, 3)}
    boxes = [
        f'#place(top + left, dx: {x}mm, dy: {y}pt, bird("{name}", {hits}, {lines}))'
        for hits, (name, (x, y, lines)) in enumerate(places.items())
    ]
    found = draft(typeset(BIRD + "\n".join(boxes)))
    assert [(each["kind"], each["name"], each["hits"]) for each in found.entries] == [
        ("bird", name, hits) for hits, name in enumerate(places)
    ]
    assert all(found.texts[name].count(f"The {name} takes") == lines for name, (_, _, lines) in places.items())


def test_a_centred_title_comes_before_the_columns_under_it(draft, typeset):
    row = "Row across the marsh before the tide turns, and keep the eels out of the boat on the way."
    left, right = f"*Aim*\n\n{row}\n\n*Setting out*\n\n{row}", f"*Playing a round, and reading the weather*\n\n{row}"
    title = "#set text(12pt)\n#align(center, text(32pt)[*Ferrymen*])\n#v(6mm)\n"
    found = draft(typeset(f"{title}#columns(2, gutter: 4mm)[\n{left}\n#colbreak()\n{right}\n]"))
    assert "title: Ferrymen" in (found.folder / "game.yaml").read_text("utf-8")
    assert "Ferrymen" not in found.prose


def test_loosely_justified_lines_are_no_table(draft, typeset):
    words = "Countless silvery elvers gather downstream, although ferrymen seldom notice anything unusual there."
    page = '#set text(12pt, hyphenate: false)\n#set par(justify: true, linebreaks: "simple")\n'
    found = draft(typeset(f"{page}= Eels\n#block(width: 38mm)[{words}]"))
    assert not found.tables and words in " ".join(found.prose.split())


def test_a_line_that_runs_into_the_gutter_does_not_join_the_columns(draft, typeset):
    prose = "the ferry leaves at dusk and does not come back before the tide has turned again " * 3
    overfull = "#box(width: 64mm)[a line that is far too long for its column, by a bit#linebreak(justify: true)]"
    left = f"{prose}one.\n\n{overfull}\n\n{prose}two."
    page = "#set page(width: 14cm, margin: 1cm)\n#set par(justify: true)\n#set text(9pt)\n"
    found = draft(typeset(f"{page}#columns(2, gutter: 4mm)[{left}#colbreak(){prose}three.\n#v(12mm)\n{prose}four.]"))
    assert sorted(["one.", "two.", "three.", "four."], key=found.prose.index) == ["one.", "two.", "three.", "four."]
