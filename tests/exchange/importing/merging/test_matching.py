import pytest

from importing_support import by_id, column
from rulebinder.store.load import open_game
from support import write_files


@pytest.mark.parametrize(("name", "options"), [("cards.csv", []), ("v2.csv", ["--replace"]), ("v2.csv", ["--update"])])
def test_ids_stay_with_their_names_in_any_order(load, game, name, options):
    rows = ["Bolt+,1", "Bolt,2", "A♠,3", "A♥,4", "Twin,5", "Twin,6"]
    assert load("\n".join(["Name,Cost", *rows])).status == 0
    before = by_id(game, "name", "cost")
    assert (before["bolt"], before["bolt-plus"]) == (("Bolt", 2), ("Bolt+", 1))
    load("\n".join(["Name,Cost", "A,7", *reversed(rows)]), *options, name=name)
    assert by_id(game, "name", "cost").items() > before.items()


def test_a_name_keeps_its_id_when_its_twin_goes(load, game):
    load("Name,Cost\nBolt,1\nBolt+,2\n")
    load("Name,Cost\nBolt+,1\n")
    assert column(game, "id") == ["bolt-plus"]


def test_a_unique_id_keeps_namesakes_apart_through_any_edit(load, game):
    load("Unique ID,Name,Suit,Power\naB1,Lunge,Red,3\nAb1,Lunge,Blue,1\nZz9,Lunge,Green,1\n")
    run = load("Unique ID,Name,Suit,Power\nQq7,Lunge,Green,2\nAb1,Lunge,Red,3\naB1,Thrust,Gold,9\n")
    assert by_id(game, "unique_id") == {"lunge-4": ("Qq7",), "lunge-2": ("Ab1",), "lunge": ("aB1",)}
    assert "warning" not in run.err


def test_the_id_option_is_remembered(load, game):
    load("Ref,Name\n1,Oar\n2,Sail\n", "--id", "ref")
    load("Ref,Name\n1,Sail\n2,Oar\n")
    assert by_id(game, "name") == {"oar": ("Sail",), "sail": ("Oar",)}


@pytest.mark.parametrize(
    ("option", "status", "words"),
    [
        ("Ref", 1, "error [duplicate-id] Row 3, column A (Ref): '1' is also in row 2"),
        ("Reff", 2, "Did you mean 'Ref'?"),
    ],
)
def test_an_id_column_must_exist_and_never_repeat(load, game, option, status, words):
    run = load("Ref,Name\n1,Oar\n1,Sail\n", "--id", option)
    assert (run.status, words in run.err, game.exists()) == (status, True, False)


def test_numbers_that_only_count_the_rows_move_no_id(load, game):
    load("ID,Name,Cost\n1,Oar,1\n2,Sail,2\n")
    assert "Cards have changed their ID" in load("ID,Name,Cost\n1,Keel,5\n2,Oar,6\n3,Sail,7\n").err
    assert by_id(game, "name") == {"keel": ("Keel",), "oar": ("Oar",), "sail": ("Sail",)}
    load("ID,Name,Cost\n1,Hull,9\n2,Oar,6\n3,Sail,7\n")
    assert by_id(game, "name")["keel"] == ("Hull",)


def test_an_expansion_that_counts_from_one_again_overwrites_nothing(load, game):
    load("ID,Name\n1,Oar\n2,Sail\n")
    load("ID,Name\n1,Keel\n2,Mast\n", "--update", name="expansion.csv")
    assert column(game, "name") == ["Oar", "Sail", "Keel", "Mast"]


@pytest.mark.parametrize(
    "versions",
    [
        ["Name\nOar\nSail", "ID,Name\nc1,Oar\nc2,Sail", "ID,Name\nc1,Paddle\nc2,Sail"],
        ["ID,Name\nC1,Oar\nc2,Sail", "ID,Name\nc2,Sail\nc3,Oar"],
        ["ID,Name\noar,Oar\nsail,Sail", "ID,Name\noar,Paddle\nsail,Sheet\nB 3,Keel"],
    ],
)
def test_a_change_in_how_the_id_column_looks_moves_no_id(load, game, versions):
    for text in versions:
        load(text)
        assert {"oar", "sail"} <= set(column(game, "id"))


def test_without_an_id_column_a_namesake_is_the_one_most_like_it(load, game):
    load("Name,Suit,Power\nLunge,Red,3\nLunge,Blue,1\n")
    load("Name,Suit,Power\nLunge,Gold,3\nLunge,Blue,2\nLunge,Red,4\n")
    assert by_id(game, "suit") == {"lunge": ("Red",), "lunge-2": ("Blue",), "lunge-3": ("Gold",)}
    assert "equally like" in load("Name,Suit,Power\nLunge,Pink,7\nLunge,Teal,8\n").err


@pytest.mark.parametrize(
    "renamed",
    [
        "Mast,2,Hold.\nPaddle,1,Oar moves you 2.",
        "Paddle,5,Paddle moves you 2.\nMast,2,Hold.",
        "OAR!,7,Rest.\nMast,2,Hold.",
    ],
)
def test_a_renamed_card_keeps_its_id_and_so_its_overlay_and_links(load, game, cli, renamed):
    load("Name,Cost,Text\nOar,1,Oar moves you 2.\nMast,2,Hold.\n")
    overlay = "kind: spell\nentries: [{id: oar, quantity: 4}, {name: Boat, text: 'Needs an [[Oar]].'}]"
    write_files(game, {"authored/a.yaml": overlay})
    assert "Renamed 'Oar' to" in load(f"Name,Cost,Text\n{renamed}\n").err
    assert by_id(game, "quantity") == {"oar": (4,), "mast": (1,), "boat": (1,)}
    assert cli("validate", game, "--strict").status == 0


def test_a_card_that_only_replaces_another_takes_nothing_of_it(load, game):
    load("Name,Cost,Text\nOar,1,Row.\nMast,2,Hold.\n")
    assert "former_ids" in load("Name,Cost,Text\nKeel,1,Steady.\nMast,2,Hold.\n").err
    assert column(game, "id") == ["keel", "mast"]


def test_a_changed_id_leaves_a_forwarding_address(load, game, cli):
    load("Name,Cost\nOar,1\nMast,2\n")
    for new_id, former_ids in [("paddle", ("oar",)), ("paddle", ("oar",)), ("oar", ("paddle",))]:
        load(f"Id,Name,Cost\n{new_id},Oar,1\nmast,Mast,2\n")
        assert open_game(game).entry("spell", new_id).former_ids == former_ids
    assert cli("validate", game, "--strict").status == 0


def test_many_namesakes_get_one_line_and_keep_their_ids(load, game):
    rows = [f"Card {number % 100},{number // 100}" for number in range(300)]
    run = load("\n".join(["Name,Pitch", *rows]))
    assert "300 rows share their names, and are told apart by 'Pitch'" in run.err
    assert len(run.err.splitlines()) == 4
    before = by_id(game, "name", "pitch")
    load("\n".join(["Name,Pitch", *reversed(rows)]))
    assert by_id(game, "name", "pitch") == before


def test_a_stated_id_that_was_taken_does_not_move_again(load, game):
    load("Id,Name,Cost\noar,Oar,1\n")
    for _ in range(2):
        load("id,kind,name,aliases,cost\noar,spell,Oar,,2\nfin,spell,Fin,,3\nfin,spell,Keel,,4\n", name="two.csv")
        assert by_id(game, "cost") == {"oar": (1,), "oar-two": (2,), "fin": (3,), "fin-2": (4,)}


@pytest.mark.parametrize(
    ("text", "entry_id"),
    [
        ("Move 3 spaces along any river, and then draw a card.", "oar"),
        ("Your boat cannot be sunk by a storm.", "paddle"),
    ],
)
def test_a_card_that_is_renamed_and_reworded_in_its_row_keeps_its_id(load, game, text, entry_id):
    load("Name;Cost;Text\nOar;1;Move 2 spaces along a river, and then draw a card.\nMast;2;Hold.\n")
    load(f"Name;Cost;Text\nPaddle;3;{text}\nMast;2;Hold.\n")
    assert column(game, "id") == [entry_id, "mast"]
