"""Finding a base, on every command."""

import shutil

import pytest

from extending_support import spells
from rulebinder import open_game
from rulebinder.cli.app import COMMANDS
from support import edit, findings, snapshot, write_files


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_takes_a_base(cli, command):
    assert "--base DIR" in cli(command, "--help").out


def test_a_base_is_given_or_named_in_the_same_command(cli, base, extend):
    game = extend()
    assert cli("validate", game, "--base", base, "--strict").status == 0
    assert cli("validate", game, base, "--strict").status == 0
    assert cli("diff", base, game).out == "No changes.\n"
    assert cli("odds", game, "cast", "--base", base).status == 0
    assert [entry["id"] for entry in cli("export", game, "--base", base).json["entries"]] == [
        "burning",
        "frost",
        "ember",
    ]


def test_a_folder_that_is_given_comes_before_a_bundled_game(base, extend):
    edit(base / "game.yaml", "id: demo", "id: untold")
    assert open_game(extend(extends="untold"), [base]).entry("spell", "ember")


@pytest.mark.parametrize(
    ("extends", "advice"),
    [
        ("demo", "--base"),
        ("ghostfeld", "Did you mean 'ghostfield'?"),
        ("../base", "never a path"),
        ("[a, b]", "one game"),
    ],
)
def test_a_missing_base(cli, base, extend, extends, advice):
    [finding] = findings(cli, extend(extends=extends))
    assert (finding["code"], finding["line"]) == ("missing-base", 4)
    assert advice in finding["message"]


def test_a_circle(found, base, extend):
    game = extend()
    line = edit(base / "game.yaml", "title:", "extends: brew\ntitle:")
    places, messages = found(game)
    assert places == [("error", "base-circle", "base/game.yaml", line)]
    assert "brew → demo → brew" in messages


def test_games_with_one_id(found, base, extend, tmp_path):
    assert found(extend(game_id="demo"))[0] == [("error", "duplicate-id", "demo/game.yaml", 2)]
    twin = shutil.copytree(base, tmp_path / "twin")
    assert found(extend(), "--base", twin)[0] == [("error", "duplicate-id", "brew/game.yaml", 4)]


def test_a_base_whose_game_yaml_is_broken_is_not_called_missing(found, base, extend):
    (base / "game.yaml").write_text("id: [demo\n")
    [(_, code, file, _)], _ = found(extend())
    assert (code, file) == ("yaml-syntax", "base/game.yaml")


def test_a_base_with_a_base(cli, found, base, extend):
    middle = extend("", spells("{name: Gale, cost: 1}", "{id: ember, cost: 5}"))
    game = extend("", spells("{id: gale, cost: 2}"), game_id="top", extends="brew")
    assert found(game, "--base", middle)[0] == []
    whole = open_game(game, [base, middle])
    marks = {entry.id: (entry.added_by, entry.changed_by, entry.fields["cost"]) for entry in whole.entries_of("spell")}
    assert marks == {"frost": ("", "", 1), "ember": ("", "brew", 5), "gale": ("brew", "top", 2)}


def test_nothing_outside_the_two_folders_is_read(found, base, extend, tmp_path):
    write_files(tmp_path, {"secret.svg": "<svg/>"})
    game = extend("", spells("{name: Spy, cost: 1, art: ../secret.svg}"))
    (base / "art/spark.svg").unlink()
    (base / "art/spark.svg").symlink_to(tmp_path / "secret.svg")
    places, _ = found(game)
    assert {file for _, code, file, _ in places if code == "outside-folder"} == {
        "base/authored/frost.yaml",
        "brew/authored/spells.yaml",
    }


@pytest.mark.parametrize("name", ["ghostfield", "untold"])
def test_new_starts_a_valid_game_with_one_card_of_its_own(cli, tmp_path, name):
    assert cli("new", tmp_path / "mine", "--extends", name).status == 0
    assert cli("validate", tmp_path / "mine", "--strict").status == 0
    [line] = cli("diff", name, tmp_path / "mine").out.splitlines()[1:]
    assert line.startswith("  My ") and line.endswith(": added")


def test_new_on_a_base_of_ones_own(cli, base, tmp_path):
    made = cli("new", tmp_path / "mine", "--extends", "demo", "--base", base)
    assert f"--base {base}" in made.err
    assert cli("validate", tmp_path / "mine", base, "--strict").status == 0
    assert not any(b"Kim" in content for content in snapshot(tmp_path / "mine").values())
    assert cli("new", tmp_path / "other", "--extends", "demo").status == 2
    assert cli("new", tmp_path / "demo", "--extends", base).status == 2
    assert not (tmp_path / "other").exists() and not (tmp_path / "demo").exists()


def test_import_adds_rows_and_never_touches_the_base(cli, base, extend, tmp_path):
    game, before = extend(), snapshot(base)
    write_files(tmp_path, {"more.csv": "Name,Cost,School\nGale,1,frost\n", "again.csv": "Name,Cost\nEmber,9\n"})
    assert cli("import", tmp_path / "more.csv", "--game", game, "--kind", "spell", "--base", base).status == 0
    assert cli("diff", base, game).out == "Spells\n  Gale: added\n"
    refused = cli("import", tmp_path / "again.csv", "--game", game, "--kind", "spell", "--base", base)
    assert refused.status == 1 and "Demo already has 'Ember'" in refused.err
    assert snapshot(base) == before
