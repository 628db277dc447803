import pytest

from importing_support import by_id, column


@pytest.mark.parametrize(("name", "options"), [("cards.csv", []), ("v2.csv", ["--replace"]), ("v2.csv", ["--update"])])
def test_ids_stay_with_their_names_in_any_order(load, game, name, options):
    rows = ["Bolt+,1", "Bolt,2", "A♠,3", "A♥,4", "Twin,5", "Twin,6"]
    assert load("\n".join(["Name,Cost", *rows])).err.count("duplicate-name") == 1
    before = by_id(game, "name", "cost")
    assert (before["bolt"], before["bolt-plus"]) == (("Bolt", 2), ("Bolt+", 1))
    load("\n".join(["Name,Cost", "A,7", *reversed(rows)]), *options, name=name)
    assert by_id(game, "name", "cost").items() > before.items()


def test_a_name_keeps_its_id_when_its_twin_goes(load, game):
    load("Name,Cost\nBolt,1\nBolt+,2\n")
    load("Name,Cost\nBolt+,1\n")
    assert column(game, "id") == ["bolt-plus"]
