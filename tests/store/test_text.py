"""Encodings, merge markers, and files that nothing reads."""

import pytest

from rulebinder.store.load import open_game
from support import SMALLEST_GAME, findings

CONFLICT = "<<<<<<< HEAD\n{0}\n=======\n{0}\n>>>>>>> faster\n"
STRAY = "kind: spell\nentries:\n  - name: Gale\n"


def found(cli, game):
    return [(each["file"].rpartition("game/")[2], each["line"], each["code"]) for each in findings(cli, game)]


@pytest.mark.parametrize("name", ["Épée", "Say “hi”", "Искра"])
def test_the_first_byte_that_is_not_utf_8_is_reported(cli, make_game, name):
    text = f"kind: condition\r\nentries:\r\n- name: {name}\r\n".encode() + "- name: Café\n- name: Thé".encode("cp1252")
    game = make_game(SMALLEST_GAME | {"authored/more.yaml": text})
    assert found(cli, game) == [("authored/more.yaml", 4, "mixed-encoding")]
    assert {name, "Café"} <= {entry.name for entry in open_game(game).entries}


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
@pytest.mark.parametrize("name", ["„Spaß“", "«\u00a0Café\u00a0»", "CAFÉ… or é"])
def test_a_game_wholly_in_one_encoding_passes(cli, make_game, encoding, name):
    game = make_game(
        SMALLEST_GAME | {"authored/more.yaml": f"kind: condition\nentries:\n- name: {name}".encode(encoding)}
    )
    assert cli("validate", game, "--strict").status == 0
    assert name in {entry.name for entry in open_game(game).entries}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rules/play.md", "# Play\n\n" + CONFLICT.format("Draw.")),
        ("rules/play.md", "# Play\n\n>>>>>>> faster\n"),
        ("authored/more.yaml", "kind: condition\nentries:\n" + CONFLICT.format("- name: Wet")),
        ("game.yaml", "format: 1\nid: g\n" + CONFLICT.format("title: G")),
    ],
)
def test_merge_markers_are_named(cli, make_game, name, text):
    assert found(cli, make_game(SMALLEST_GAME | {name: text})) == [(name, 3, "merge-conflict")]


def test_an_underlined_heading_is_no_merge_marker(cli, make_game):
    assert found(cli, make_game(SMALLEST_GAME | {"rules/play.md": "Playing\n=======\n\n>>> Draw.\n"})) == []


def test_entry_files_in_any_unread_folder_are_reported(cli, make_game):
    strays = ["autored/a.yaml", "cards/old/b.yml", "schemas/c.yaml"]
    others = {
        "tools/settings.yaml": "theme: dark",
        "expansion/game.yaml": "format: 1",
        "expansion/authored/a.yaml": STRAY,
        ".drafts/a.yaml": STRAY,
        "cards/._b.yaml": STRAY,
        "authored/Thumbs.db": "x",
        "rules/desktop.ini": "x",
    }
    game = make_game(SMALLEST_GAME | dict.fromkeys(strays, STRAY) | others)
    assert found(cli, game) == [(name, 1, "skipped-file") for name in strays]
