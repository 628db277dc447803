"""A translation's checks, and the translator's workbook."""

import openpyxl
import pytest

from extending_support import spells
from rulebinder import open_game
from support import edit, snapshot, write_files

GERMAN = "language: de"
FROST = "Addiere zwei (2), nimm {spark}. Löscht [[spell:ember]]; siehe [[chapter:casting|die Regeln]]."


@pytest.fixture
def workbook(cli, base, tmp_path):
    """Exports a game's workbook, fills in some translations and imports it. Gives the rows as exported, and the run."""

    def through(game, translations):
        file = tmp_path / "de.xlsx"
        file.unlink(missing_ok=True)
        assert cli("export", game, "--base", base, "--out", file).status == 0
        book = openpyxl.load_workbook(file)
        rows = {}
        for _, entry_id, field, original, translation, outdated, _ in book.active.iter_rows(min_row=2):
            key = f"{entry_id.value}.{field.value}"
            rows[key] = (original.value, translation.value, outdated.value)
            translation.value = translations.get(key, translation.value)
        book.save(file)
        return rows, cli("import", file, "--game", game, "--base", base)

    return through


def test_a_translation_goes_out_and_comes_back(cli, found, base, extend, workbook):
    game = extend(GERMAN)
    assert "3 entries and 2 chapters" in cli("validate", game, base).err
    rows, run = workbook(
        game, {"frost.name": "Reif", "frost.text": FROST, "frost.flavour": "Kalt", "ember.name": "Glut"}
    )
    assert run.status == 0
    assert rows["ember.text"] == ("The target is [[condition:burning]].", None, None)
    assert "frost.notes" not in rows
    assert found(game)[0] == []
    assert cli("validate", game, base, "--format", "json").json["untranslated"] == 2 + 2
    frost = open_game(game, [base]).entry("spell", "frost")
    assert (frost.name, frost.fields, frost.changed_by) == ("Reif", {"cost": 1, "flavour": "Kalt"}, "")
    exported = {entry["id"]: entry["text"] for entry in cli("export", game, "--base", base).json["entries"]}
    assert "Löscht Glut;" in exported["frost"]

    before = snapshot(game)
    rows, _ = workbook(game, {"frost.name": None})
    assert rows["frost.text"][1] == FROST
    assert snapshot(game) == before


def test_a_change_in_the_original_is_noticed_until_all_is_translated_again(found, base, extend, workbook):
    game = extend(GERMAN)
    workbook(game, {"burning.name": "Brennend", "burning.text": "Verliere 1."})
    edit(base / "authored/conditions.yaml", "Lose 1 health each", ">-\n      Lose 1 health\n      each")
    assert found(game)[0] == []
    edit(base / "authored/conditions.yaml", "health", "mana")
    assert [place[:3] for place in found(game)[0]] == [
        ("warning", "source-changed", "brew/extracted/translation/condition.yaml")
    ]
    rows, _ = workbook(game, {"burning.name": "Brennend"})
    assert rows["burning.text"] == ("Lose 1 mana each turn.", None, "Verliere 1.")
    assert len(found(game)[0]) == 1
    workbook(game, {"burning.name": "Brennend", "burning.text": "Verliere 1 Mana."})
    assert found(game)[0] == []


def test_importing_the_base_again_leaves_the_translation(cli, base, extend, workbook, tmp_path):
    def import_base(cost):
        write_files(tmp_path, {"more.csv": f"Name,Cost\nGale,{cost}\n"})
        assert cli("import", tmp_path / "more.csv", "--game", base, "--kind", "spell").status == 0

    import_base(1)
    game = extend(GERMAN)
    workbook(game, {"gale.name": "Sturm"})
    import_base(0)
    gale = open_game(game, [base]).entry("spell", "gale")
    assert (gale.name, gale.fields["cost"]) == ("Sturm", 0)


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        (" (2)", "", "the number 2"),
        ("{spark}", "Funken", "the symbol {spark}"),
        ("[[spell:ember]]", "Glut", "spell:ember"),
    ],
)
def test_what_a_translation_has_lost(found, extend, workbook, old, new, lost):
    game = extend(GERMAN)
    workbook(game, {"frost.text": FROST.replace(old, new)})
    places, messages = found(game)
    assert [place[:2] for place in places] == [("warning", "lost-in-translation")]
    assert lost in messages


def test_an_excuse_and_another_way_to_write_a_number(found, base, extend, workbook):
    edit(base / "authored/conditions.yaml", "Lose 1 health", "Lose 1,000 health and 3 gold")
    game = extend(GERMAN, {"authored/c.yaml": "{kind: condition, entries: [{id: burning, excuses: {3: A word.}}]}"})
    workbook(game, {"burning.text": "١٠٠٠ und drei"})
    assert found(game)[0] == []


def test_a_chapter_is_held_to_its_original(found, base, extend):
    game = extend(GERMAN, {"rules/casting.md": "# Zaubern\n\nWirf 1 Würfel. [[spell:frost]] hilft."})
    places, messages = found(game)
    assert places == [("warning", "source-changed", "brew/rules/casting.md", 1)]
    line = messages.split("'")[-2]
    edit(game / "rules/casting.md", "# Zaubern", f"---\n{line}\n---\n# Zaubern")
    assert found(game)[0] == []
    edit(base / "rules/01-casting.md", "Roll 1 die", "Roll 2 dice")
    assert [place[1] for place in found(game)[0]] == ["source-changed", "lost-in-translation"]


def test_authored_comes_before_the_workbook(base, extend, workbook):
    game = extend(GERMAN, spells("{id: ember, name: Glut}"))
    _, run = workbook(game, {"ember.name": "Funke", "ember.text": "[[condition:burning]]"})
    assert run.status == 0 and "spells.yaml gives this" in run.err
    assert open_game(game, [base]).entry("spell", "ember").name == "Glut"


@pytest.mark.parametrize(
    ("rows", "status", "message"),
    [
        ("spell,ember,name,Glut,h1\nspell,ember,name,Funke,h1", 1, "Row 3, column D"),
        ("spell,ember,name,Glut,", 1, "Copy it from"),
        ("spell,ember,cost,9,h1\nspell,frost,notes,Geheim,h1\n../x,y,name,Z,h1", 0, "left out"),
    ],
)
def test_rows_that_cannot_be_taken(cli, base, extend, tmp_path, rows, status, message):
    game = extend(GERMAN)
    write_files(tmp_path, {"de.csv": f"Kind,Id,Field,Translation,Written from\n{rows}\n"})
    run = cli("import", tmp_path / "de.csv", "--game", game, "--base", base)
    assert (run.status, message in run.err) == (status, True)
    assert not (game / "extracted").exists()


def test_any_other_spreadsheet_needs_a_kind(cli, base, tmp_path):
    write_files(tmp_path, {"more.csv": "Name,Cost\nGale,1\n"})
    run = cli("import", tmp_path / "more.csv", "--game", base)
    assert run.status == 2 and "--kind" in run.err


def test_a_language_is_a_code(found, base, extend):
    assert open_game(extend("language: PT_br"), [base]).config.language == "pt-BR"
    assert found(extend("language: German"))[0] == [("error", "bad-value", "brew/game.yaml", 5)]
