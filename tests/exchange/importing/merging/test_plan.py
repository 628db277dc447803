from concurrent.futures import ThreadPoolExecutor

import pytest

from importing_support import by_id, column, entries
from rulebinder.exchange.importing.options import ImportOptions
from rulebinder.exchange.importing.run import import_file
from rulebinder.store.load import open_game
from support import snapshot, write_files


def test_importing_again_keeps_everything_else(load, game):
    load("Name,Cost\nEmber,2\nFrost,3\n")
    load("Name,Cost\nGale,1.5\n", name="more.csv")
    mine = {
        "game.yaml": "# Mine\nformat: 1\nid: g  # kept\ntitle: G\n",
        "authored/a.yaml": "kind: spell\nentries: [{id: ember, text: Mine.}]\n",
    }
    write_files(game, mine)
    run = load("Name,Cost\nEmber,4\nHail,3\n")
    assert "Removed 'Frost'" in run.err
    assert [(e["name"], e["cost"], e["text"]) for e in entries(game)] == [
        ("Ember", 4, "Mine."),
        ("Hail", 3, ""),
        ("Gale", 1.5, ""),
    ]
    before = snapshot(game)
    assert {name: before[name].decode() for name in mine} == mine
    load(None)
    assert snapshot(game) == before


@pytest.mark.parametrize("declared", [False, True])
def test_a_second_sheet_adds_its_columns_and_costs_none(load, game, declared, cli):
    if declared:
        config = "format: 1\nid: g\ntitle: G\nkinds: {spell: {fields: {cost: {type: integer, required: true}}}}"
        write_files(game, {"game.yaml": config})
    load("Name,Cost,Text\nBolt,1,a\nWall,3,c\nMoat,3,d\n")
    assert load("Name,Rarity,Qty\nwall,common,\nBolt,rare,4\n", name="rarity.csv").status == 0
    wanted = {"bolt": (1, "a", "rare", 4), "wall": (3, "c", "common", 1), "moat": (3, "d", None, 1)}
    assert by_id(game, "cost", "text", "rarity", "quantity") == wanted
    assert "lacks: 'rarity', 'quantity'" in load("Name,Cost,Text\nBolt,2,a\nWall,3,c\nMoat,3,d\n").err
    load("Name,Rarity\nBolt,rare\n", name="rarity.csv")
    assert by_id(game, "cost", "text", "rarity", "quantity") == wanted | {"bolt": (2, "a", "rare", 4)}
    assert cli("validate", game, "--strict").status == 0
    load("Name,Cost,Rarity,Copies\nBolt,2,,\n")
    assert by_id(game, "text", "rarity", "quantity") == {"bolt": ("a", None, 1)}


def test_a_kinds_only_file_can_drop_a_column(load, game):
    load("Name,Cots\nA,1\n")
    load("Name,Cost\nA,1\n")
    assert list(open_game(game).kinds["spell"].fields) == ["cost"]


def test_two_sets_with_the_same_names_are_both_kept(load, game):
    load("Name,Cost\nA,1\nB,2\n")
    for cost in (6, 2):
        load(f"Name,Cost\nA,5\nB,{cost}\n", name="two.csv")
        assert by_id(game, "cost") == {"a": (1,), "b": (2,), "a-two": (5,), "b-two": (cost,)}
    load("Name,Cost\nA,5\n", name="two.csv")
    assert by_id(game, "cost") == {"a": (1,), "b": (2,), "a-two": (5,)}


def test_a_newer_copy_changes_entries_only_when_told_to(load, game):
    load("Name,Cost,Text\nA,1,x\nB,2,y\nC,3,z\n")
    assert "again with --update" in load("Name,Cost\nA,X\nB,2\n", name="cards (1).csv").err
    assert by_id(game, "cost")["a"] == ("1",)
    load(None, "--update", name="cards (1).csv")
    assert by_id(game, "cost", "text") == {"a": ("X", "x"), "b": ("2", "y"), "c": ("3", "z")}
    assert load(None, "--update", "--replace", name="cards (1).csv").status == 2
    load(None, "--replace", name="cards (1).csv")
    assert by_id(game, "text") == {"a": ("",), "b": ("",)}
    assert len(list((game / "extracted").iterdir())) == 1


def test_other_files_with_a_shared_name_keep_both(load, game):
    load("Name,Cost\nA,1\nB,1\n")
    load("Name\nC\nD\n", name="expansion/cards.csv")
    for _ in range(2):
        load("Name,Cost\nA,2\nE,2\n", name="promo.csv")
    load("Name\nC\n", name="expansion/cards.csv")
    assert sorted(column(game, "id")) == ["a", "a-promo", "b", "c", "e"]


def test_overwriting_another_files_value_is_said_both_ways(load, game):
    load("Name,Cost\nOar,1\nMast,2\n")
    run = load("Name,Cost,Rarity\nOar,3,rare\nMast,2,\n", "--update", name="errata.csv")
    assert run.err.count("[overwritten-value]") == 1
    assert "'3' overwrites '1', which cards.csv gave as the cost of Oar" in run.err
    assert "overwritten" not in load("Name,Cost\nOar,3\nMast,5\n").err
    assert "'1' overwrites '3', which errata.csv gave" in load("Name,Cost\nOar,1\nMast,5\n").err
    assert "overwritten" not in load("Name,Cost\nOar,2\nMast,5\n").err
    assert "clears 'rare', which errata.csv gave" in load("Name,Cost,Rarity\nOar,2,\nMast,5,\n").err
    assert "Replaced the entries of 'cards.csv'" in load("Name,Cost\nOar,9\n", "--replace", name="new.csv").err
    assert by_id(game, "cost") == {"oar": (9,)}


def test_two_imports_at_once_take_turns(game, tmp_path):
    rows = "".join(f"Card {number},{{0}}\n" for number in range(200))
    write_files(tmp_path, {f"{cost}.csv": "Name,Cost\n" + rows.format(cost) for cost in (1, 2)})
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda cost: import_file(tmp_path / f"{cost}.csv", game, "spell", ImportOptions()), (1, 2)))
    assert len(set(column(game, "id"))) == 400
