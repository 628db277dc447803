"""A private field is in `export` and `validate`, and in nothing that is published."""

import re

import pypdfium2
import pytest

from rulebinder.store.load import open_game
from support import edit, findings, snapshot

GAME = {
    "game.yaml": """
        format: 1
        id: g
        title: G
        kinds:
          ship:
            card: true
            fields:
              cost: {type: integer}
              zebra_notes: {type: markdown, private: true, label: Zebra label}
              zebra_stage: {type: choice, values: [zebra-draft, zebra-final], private: true}
              zebra_worth: {type: integer, private: true}
              zebra_foe: {type: ref, kind: ship, reverse: Zebra foes, private: true}
    """,
    "authored/ships.yaml": """
        kind: ship
        entries:
          - name: Raft
            cost: 1
            zebra_notes: A zebra twist for [[Sloop]].
            zebra_stage: zebra-draft
            zebra_worth: 918273
            zebra_foe: sloop
          - {name: Sloop, cost: 2, zebra_stage: zebra-final, text: Sail.}
    """,
    "rules/play.md": "# Play\n\n```entries\nkind:ship\n```\n",
}
SECRET = re.compile(rb"zebra|918,?273", re.IGNORECASE)


def test_no_byte_of_a_site_or_its_decks_gives_one_away(cli, make_game, tmp_path):
    assert cli("build", make_game(GAME), "--out", tmp_path / "site").status == 0
    files = snapshot(tmp_path / "site")
    printed = ""
    for name, data in files.items():
        assert not SECRET.search(name.encode() + data), name
        if name.endswith(".pdf"):
            printed += "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data))
    assert "Sail." in printed
    assert not SECRET.search(printed.encode())


@pytest.mark.parametrize("form", ["text", "markdown", "json"])
def test_no_patch_note_does_even_for_a_field_that_has_just_become_private(cli, make_game, form):
    old, new = make_game(GAME, "old"), make_game(GAME, "new")
    edit(old / "game.yaml", "markdown, private: true", "markdown")
    for before, after in [("twist", "turn"), ("918273", "5"), ("cost: 1", "cost: 3")]:
        edit(new / "authored/ships.yaml", before, after)
    for versions in ((old, new), (new, old)):
        notes = cli("diff", *versions, "--format", form).out
        assert "cost" in notes
        assert not SECRET.search(notes.encode())


def test_export_has_them_and_a_loaded_game_has_no_trace(cli, make_game):
    game = make_game(GAME)
    assert cli("export", game).json["entries"][0]["zebra_worth"] == 918273
    assert not SECRET.search(repr(open_game(game)).encode())


def test_validate_checks_them(cli, make_game):
    game = make_game(GAME)
    rule = "constraints: {cheap: {kind: ship, require: zebra_worth < 10, message: Too dear.}}\nkinds:"
    edit(game / "game.yaml", "kinds:", rule)
    for before, after in [("[[Sloop]]", "[[Slop]]"), ("stage: zebra-draft", "stage: done"), ("foe: sloop", "foe: x")]:
        edit(game / "authored/ships.yaml", before, after)
    assert [(each["line"], each["code"]) for each in findings(cli, game)] == [
        (5, "dead-reference"),
        (6, "bad-choice"),
        (7, "broken-constraint"),
        (8, "dead-reference"),
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("card: true", "card: true\n    group_by: zebra_stage"),
        ("card: true", "card: true\n    layout: {badge: zebra_worth}"),
        ("kinds:", "decks: {done: {filter: 'zebra_stage:zebra-final'}}\nkinds:"),
    ],
)
def test_using_one_in_what_is_published_is_explained(cli, make_game, old, new):
    game = make_game(GAME)
    edit(game / "game.yaml", old, new)
    (finding,) = findings(cli, game)
    assert finding["severity"] == "error"
    assert "cannot use a private field" in finding["message"]
