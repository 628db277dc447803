from importing_support import by_id, column
from rulebinder.store.load import open_game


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


def test_names_come_from_another_column_when_they_must(load, game):
    assert "Nom  " in load("Coût,Nom,Alt\n1,Braise,x\n2,Givre,y\n").err
    assert column(game, "name") == ["Braise", "Givre"]
    load(None, "--name", "alt", "--replace")
    assert column(game, "name") == ["x", "y"]


def test_an_effect_outranks_a_description(load, game):
    load("Name,Description,Effect\nBolt,A flash.,Deal 3.\n")
    assert by_id(game, "text", "description") == {"bolt": ("Deal 3.", "A flash.")}
