"""What a release promised keeps working. `format-1/` is frozen: add to its record, and never change its game."""

import json
import re
from pathlib import Path

import pytest

import rulebinder
from rulebinder.cards.renderer import DeckRenderer
from rulebinder.model.decks import decks_of

FROZEN = Path(__file__).parent / "format-1"
GAME = FROZEN / "game"
RECORD = json.loads((FROZEN / "record.json").read_bytes())


def holds(actual, recorded):
    """A later release may add keys, and must keep the recorded ones."""
    if isinstance(recorded, dict):
        return all(key in actual and holds(actual[key], value) for key, value in recorded.items())
    if isinstance(recorded, list):
        return len(actual) == len(recorded) and all(map(holds, actual, recorded))
    return actual == recorded


def test_a_format_1_game_opens_whole(cli):
    assert cli("validate", GAME, "--strict", "--fit").status == 0
    assert holds(cli("export", GAME, "--format", "json").json, RECORD["export"])
    assert cli("extract", FROZEN / "book.md", "--game", GAME, "--check").status == 0


@pytest.mark.parametrize("question", RECORD["odds"])
def test_its_odds_stay_the_same(cli, question):
    assert cli("odds", GAME, *question.split(), "--format", "json").json["outcomes"] == RECORD["odds"][question]


def test_its_pages_keep_their_addresses(cli, tmp_path):
    assert cli("build", GAME, "--out", tmp_path / "site").status == 0
    assert [page for page in RECORD["pages"] if not (tmp_path / "site" / page).is_file()] == []


def test_its_printed_cards_do_not_look_stale():
    game = rulebinder.open_game(GAME)
    faces = DeckRenderer(game).faces(decks_of(game)[0])
    assert {entry.key: face.stamp for entry, face in faces.items()} == RECORD["stamps"]


@pytest.mark.parametrize("command", RECORD["commands"])
def test_commands_keep_their_options(cli, command):
    assert set(RECORD["commands"][command]) <= set(re.findall(r"--[a-z-]+", cli(command, "--help").out))


def test_the_python_api_keeps_its_names():
    assert set(RECORD["api"]) <= set(rulebinder.__all__)
    game = rulebinder.open_game(GAME)
    samples = {"Game": game, "Entry": game.entries[0], "Finding": rulebinder.validate(FROZEN)[0]}
    for name, attributes in RECORD["api"].items():
        assert callable(getattr(rulebinder, name))
        assert [each for each in attributes if not hasattr(samples[name], each)] == []
