import pytest

from importing_support import by_id, column
from rulebinder.store.load import open_game
from support import findings, write_files


def test_types_are_inferred_and_reported(load, game):
    rows = "".join(f"C{n},+{n},{'fire' if n % 2 else 'ice'},yes,Core,Trap,{n}\n" for n in range(6))
    run = load("Name,Hit Bonus,School,Rare,Source,Kind,ID\n" + rows)
    kind = open_game(game).kinds["spell"]
    assert kind.card
    assert {name: (spec.type, spec.label) for name, spec in kind.fields.items()} == {
        "hit_bonus": ("integer", "Hit Bonus"),
        "school": ("choice", "School"),
        "rare": ("boolean", "Rare"),
        "spell_source": ("text", "Source"),
        "spell_kind": ("text", "Kind"),
        "spell_id": ("integer", "ID"),
    }
    assert kind.fields["hit_bonus"].signed
    assert "hit_bonus: integer (inferred)" in run.err
    assert run.err.count("renamed") == 3


@pytest.mark.parametrize(("other", "is_reported"), [("5", True), ("+5", False), ("0", False), ("-1", False)])
def test_a_plus_that_one_cell_lends_to_the_others_is_reported(load, other, is_reported):
    run = load(f"Name,Value\nShield,+2\nGold,{other}\n")
    assert (run.status, "(Value): '5' will be shown with a plus" in run.err) == (0, is_reported)
    assert ("warning" in run.err) == is_reported


def test_names_come_from_another_column_when_they_must(load, game):
    assert "Nom  " in load("Coût,Nom,Alt\n1,Braise,x\n2,Givre,y\n").err
    assert column(game, "name") == ["Braise", "Givre"]
    load(None, "--name", "alt", "--replace")
    assert column(game, "name") == ["x", "y"]


def test_an_effect_outranks_a_description(load, game):
    load("Name,Description,Effect\nBolt,A flash.,Deal 3.\n")
    assert by_id(game, "text", "description") == {"bolt": ("Deal 3.", "A flash.")}


def test_an_art_column_survives_a_wrong_path_and_backslashes(load, game, cli):
    write_files(game, {"art/oar.png": b"", "art/mast.png": b""})
    run = load("Name,Image\nOar,art\\oar.png\nMast,art/mats.png\nKeel,\n")
    assert column(game, "art") == ["art/oar.png", "art/mats.png", None]
    assert "[missing-art] Row 3, column B (Image)" in run.err
    assert [each["code"] for each in findings(cli, game)] == ["missing-art"]


def test_an_art_column_survives_although_most_of_its_paths_are_wrong(load, game, cli):
    run = load("Name,Art\nOar,..\\art\\oar.png\nMast,/art/mast.png\nKeel,art/keel.png\n")
    assert column(game, "art") == [None, None, "art/keel.png"]
    assert run.err.count("so it is left out") == 2
    assert cli("validate", game).status == 0


@pytest.mark.parametrize("cell", ["A boat at dusk", "https://example.org/oar.png", "C:\\art\\oar.png", "../oar.png"])
def test_a_column_that_is_no_art_is_kept_with_the_reason(load, game, cell):
    assert "'Image' is kept as text, because" in load(f"Name,Image\nOar,{cell}\n").err
    assert column(game, "image") == [cell]


@pytest.mark.parametrize(
    ("content", "is_hinted"),
    [
        ("# of copies\nA,2", True),
        ("Print Qty\nA,2", True),
        ("No. of cards\nA,2", True),
        ("Duplication\nA,2", True),
        ("Amount\nA,3", True),
        ("Amount\nA,500", False),
        ("Amount,Qty\nA,2,1", False),
    ],
)
def test_a_column_that_may_count_copies_gets_a_hint(load, content, is_hinted):
    assert ("counts its copies, head that column Qty" in load(f"Name,{content}\n").err) == is_hinted


def test_a_field_that_is_only_declared_private_keeps_its_column_and_type(load, game, cli):
    fields = "{description: {private: true}, tags: {private: true}}"
    write_files(game, {"game.yaml": f"format: 1\nid: g\ntitle: G\nkinds: {{spell: {{fields: {fields}}}}}"})
    load('Name,Description,Tags[]\nOar,secret,"a, b"\n')
    (exported,) = cli("export", game).json["entries"]
    assert (exported["text"], exported["description"], exported["tags"]) == ("", "secret", ["a", "b"])
    assert open_game(game).entries[0].fields == {}
