import csv
import datetime
import io
import json

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rulebinder.exchange.export.text_formats import export_csv, export_json
from rulebinder.exchange.importing import run as importer
from rulebinder.model.text.markup import plain_text, shared_parser
from rulebinder.store.load import open_game
from support import SMALLEST_GAME, snapshot, write_files

CLEAN = 'Name,Cost,Weight,Qty,Text\nEmber,2,0.5,3,"Burn, then draw."\nCafé,1200,1.25,1,Rest.\n'
EXPECTED = [
    {"name": "Ember", "cost": 2, "weight": 0.5, "quantity": 3, "text": "Burn, then draw."},
    {"name": "Café", "cost": 1200, "weight": 1.25, "quantity": 1, "text": "Rest."},
]


@pytest.fixture(autouse=True)
def _without_schemas(monkeypatch):
    """Generating schemas is most of a small import's time. test_new.py covers it."""
    monkeypatch.setattr(importer, "write_game_schemas", lambda game: None)


@pytest.fixture
def game(tmp_path):
    return tmp_path / "game"


@pytest.fixture
def load(cli, tmp_path, game):
    def run(content, *options, name="cards.csv", kind="spell"):
        if content is not None:
            write_files(tmp_path, {name: content if isinstance(content, bytes) else content.encode()})
        return cli("import", tmp_path / name, "--game", game, "--kind", kind, *options)

    return run


def entries(game, *, without=("id", "kind", "aliases", "source")):
    opened = open_game(game)
    found = json.loads(export_json(opened, opened.entries))["entries"]
    return [{key: value for key, value in entry.items() if key not in without} for entry in found]


def column(game, field):
    return [entry.get(field) for entry in entries(game, without=())]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-16"),
        CLEAN + ",,1.75,4,\n",
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        "My cards,,,,\nVersion,3,,,\n,,,,\n" + CLEAN + ",,,,\nTotal,,,4,\n",
        CLEAN.replace("Café", "Name,Cost,Weight,Qty,Text\nCafé") + ",,,0,FALSE\n",
        ',NAME , cost,,WEIGHT,Copies,Description\n, Ember ,2,,0.5,3, "Burn, then draw." \n,Café,"1,200",,1.25,1,Rest.',
        "Name;Cost;Weight;Qty;Text\nEmber;2;0,5;3;Burn, then draw.\nCafé;1.200;1,25;1;Rest.\n",
        "Name\tCost\tWeight\tQty\tText\nEmber\t2.0\t.5\t3\tBurn, then draw.\nCafé\t1 200\t1.25\n".replace(
            "25\n", "25\t\tRest."
        ),
        "sep=|\nName|Cost|Weight|Qty|Text\nEmber|2|0.5|3|Burn, then draw.\nCafé|1200|1.25|1|Rest.||\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(load, game, content):
    assert load(content).status == 0
    assert entries(game) == EXPECTED


BY_NAME = {each["name"]: {key: each[key] for key in each if key != "name"} for each in EXPECTED}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(EXPECTED),
        json.dumps(BY_NAME),
        json.dumps({"name": "My set", "tags": ["a", "b", "c"], "results": EXPECTED}),
        json.dumps({"data": {"cards": EXPECTED}}),
        json.dumps({"meta": {"version": 1}, "cards": BY_NAME}),
        json.dumps({"foes": [{"name": "Imp"}] * 3, "spells": EXPECTED}),
        json.dumps([{"fields": each} for each in EXPECTED]),
        json.dumps([EXPECTED[0], {key.upper(): value for key, value in EXPECTED[1].items()}]),
        json.dumps([list(EXPECTED[0]), *(list(each.values()) for each in EXPECTED)]),
        "\n".join(map(json.dumps, EXPECTED)),
    ],
)
def test_json_in_its_usual_shapes(load, game, text):
    assert load(text, name="cards.json").status == 0
    assert entries(game) == EXPECTED


def test_odd_and_nested_values_are_kept(load, game):
    records = [
        {"name": "A", "cost": 1, "tags": ["x", "y"], "stats": {"hp": 1}, "code": "007", "part": "1.1"},
        {"name": "B", "cost": "X", "tags": "z", "stats": [{"a": 1}], "code": "12", "part": "1.10"},
    ]
    assert load(json.dumps(records), name="cards.json").status == 0
    assert column(game, "cost") == ["1", "X"]
    assert column(game, "tags") == [["x", "y"], ["z"]]
    assert column(game, "stats") == ['{"hp": 1}', '[{"a": 1}]']
    assert column(game, "code") + column(game, "part") == ["007", "12", "1.1", "1.10"]


@pytest.mark.parametrize("inner", [{"stats": {"hp": 3}}, {"hp": 3, "actions": [{"name": "Stab"}]}])
def test_a_map_keyed_by_name_is_not_taken_for_a_wrapper(load, game, inner):
    load(json.dumps({"Imp": inner, "Orc": inner}), name="cards.json")
    assert column(game, "name") == ["Imp", "Orc"]


def test_a_list_of_texts_is_paragraphs(load, game):
    load('[{"name": "A", "desc": ["One.", "Two."]}]', name="cards.json")
    assert column(game, "text") == ["One.\n\nTwo."]


def test_unquoted_tsv_keeps_its_quotation_marks(load, game):
    load('Name\tText\tQty\nA\t"Run," she said\tx3\nB\t6" range\t2x\n', name="cards.tsv")
    assert column(game, "text") + column(game, "quantity") == ['"Run," she said', '6" range', 3, 2]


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


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Name,Cost\nA,1\nB,2\nC,2o\n", "Row 4, column B (Cost): '2o' is not a plain number"),
        ("Name;Cost\nA;1.500\nB;2\n", "'1.500' could have a decimal mark or a thousands separator"),
        ("Name,Cost,Cost\nA,1,2\n", "kept as 'cost_2'"),
        ("Name\nA\nB\nA\n", "this one as 'a-2'"),
        ("Name,Text\nA,See [[Nothing]].\n", "nothing is called 'Nothing'"),
    ],
)
def test_what_may_be_a_mistake_is_kept_with_a_warning(load, game, content, words):
    run = load(content)
    assert run.status == 0
    assert words in run.err
    assert len(entries(game)) == content.count("\n") - 1


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('Name,Text,Cost\nA,"two\nlines",1\nB,,two\n', "cards.csv:4:4: error [bad-cell] Row 3, column C (Cost): 'two'"),
        ('Name,Text,Cost\n"A, b" ,"x\n""y"", z", two\n', "cards.csv:3:11: error [bad-cell] Row 2, column C"),
        ("Name,Cost\nA,1\nB,2\n,4\n", "Row 4, column A (Name): the name is missing"),
        ("Name,Cost\nA,-1\n", "Row 2, column B (Cost): 'cost' must be at least 0"),
        ("Name,Cost\nA,\nB,1\n", "Row 2, column B (Cost): it is empty"),
        ("Name,School\nA,fire\n", "Every spell needs 'cost'"),
        ("Name,Cost,School\nA,1,frots\n", "Did you mean 'frost'?"),
        ("Name,Cost,Qty\nA,1,1.5\n", "Row 2, column C (Qty)"),
        ("Name;Cost\nA;1.500\n", "thousands separator"),
        ("Name,Cost\nA,1\n,2\n", "Row 3, column A (Name): the name is missing"),
        ("Name,Cost,Text\nA,1,Burn, then draw\n", "Row 2, column D: 'then draw' is past the last header"),
        ('Name,Cost,Text\nA,1,"Burn\nB,2,"Rest"\n', "Row 2: a cell's quotation marks"),
        ("Ember,2\nFrost,3\n", "no header"),
        ("Name,Cost\n", "nothing under the header"),
        ('[{"name": "A", "cost": 1},\n {"name": "B", "cost": "two"}]', "cards.csv:2:24: error [bad-cell] Record 2"),
        ('{"A": {"cost": 1}, "A": {"cost": 2}}', "'A' is given twice"),
        ('[{"name": "A"},]', "Broken JSON"),
        ('[{"a": ' + "[" * 5000, "nest at most"),
        (b"PK\x03\x04 torn", "not a workbook"),
    ],
)
def test_an_error_names_its_place_and_nothing_is_written(load, make_game, content, words):
    game = make_game(SMALLEST_GAME)
    before = snapshot(game)
    run = load(content)
    assert (run.status, snapshot(game)) == (1, before)
    assert words in run.err


def test_a_failed_first_import_leaves_no_folder(load, game):
    assert load("Name,Qty\nA,many\n").status == 1
    assert not game.exists()


@pytest.mark.parametrize("kind", ["../up", "chapter", ""])
def test_a_kind_must_be_usable(load, game, kind):
    assert load(CLEAN, kind=kind).status == 2
    assert not game.exists()


def test_declared_fields_read_their_cells(load, make_game, cli):
    game = make_game(SMALLEST_GAME)
    assert load('Name,COST,School,Inflicts\nBolt,03,FIRE,"Burning, burning"\nGust,1,-,\n').status == 0
    bolt, gust = entries(game)[1:3]
    assert (bolt["cost"], bolt["school"], bolt["inflicts"]) == (3, "fire", ["burning", "burning"])
    assert "school" not in gust


def test_playtest_headers_and_text_are_stored_as_primer(load, copy_game, cli):
    game = copy_game("untold", "game")
    sheet = "Name,Type,LV,Swap,UP,A,Boost Icons,Text\nWolf Call,Power,2,hot,3,+2,α γ,A wolf gains +2 A.\n"
    assert load(sheet, kind="card").status == 0
    wolf = open_game(game).entry("card", "wolf-call")
    assert wolf.fields == {"type": "power", "level": 2, "swap": "Hot", "up": 3, "atk": 2, "boosts": ("α", "γ")}
    assert wolf.text == "A wolf gains +2 ATK."


def test_text_shows_as_it_was_typed(load, game, cli):
    texts = ["2*3 and 4*5", "Roll [[1d6+2]] or [[oops", "<b>x</b> & *y*", "Flying\nHaste", "- a\n- b"]
    load(json.dumps([{"name": f"C{index}", "text": text} for index, text in enumerate(texts)]), name="cards.json")
    opened = open_game(game)
    shown = [plain_text(opened, entry.text) for entry in opened.entries]
    assert shown[:3] == [*texts[:2], "<b>x</b> & y"]
    assert "<br" in shared_parser().render(opened.entries[3].text)
    assert column(game, "text") == texts
    assert cli("validate", game, "--strict").status == 0


def test_names_come_from_another_column_when_they_must(load, game):
    assert "Nom  " in load("Coût,Nom,Alt\n1,Braise,x\n2,Givre,y\n").err
    assert column(game, "name") == ["Braise", "Givre"]
    load(None, "--name", "alt", "--replace")
    assert column(game, "name") == ["x", "y"]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


def test_a_workbook_reads_as_it_looks(load, game, tmp_path):
    rows = [["My deck"], ["Name", "School", "No", "Odds", "Added", "Sum"]]
    rows += [["A", "fire", 7, 0.25, datetime.date(2024, 3, 1), 0.1 + 0.2], ["B", None, 12, 0.5, None, 2]]
    book = workbook(tmp_path / "cards.xlsx", Notes=[["Read me"]], Deck=rows, Foes=[["Name"], ["Imp"]])
    sheet = book["Deck"]
    sheet.merge_cells("A1:F1")
    sheet.merge_cells("B3:B4")
    for row in (3, 4):
        sheet.cell(row, 3).number_format, sheet.cell(row, 4).number_format = "000", "0%"
    book.save(tmp_path / "cards.xlsx")
    assert "Read 'Deck', and not 'Notes', 'Foes'" in load(None, name="cards.xlsx").err
    assert entries(game, without=("id", "kind", "aliases", "source", "text", "quantity")) == [
        {"name": "A", "school": "fire", "no": "007", "odds": "25%", "added": "2024-03-01", "sum": 0.3},
        {"name": "B", "school": "fire", "no": "012", "odds": "50%", "sum": 2},
    ]
    load(None, name="cards.xlsx", kind="foe")
    load(None, "--sheet", "foes", name="cards.xlsx")
    assert column(game, "name").count("Imp") == 2
    assert len(entries(game)) == 4
    assert "Did you mean 'Foes'?" in load(None, "--sheet", "fose", name="cards.xlsx").err


@pytest.mark.parametrize(("cell", "words"), [("=1+1", "formula has no saved value"), ("#REF!", "the error #REF!")])
def test_a_cell_without_a_value_is_refused(load, tmp_path, cell, words):
    workbook(tmp_path / "cards.xlsx", Deck=[["Name", "Cost"], ["A", cell]])
    run = load(None, name="cards.xlsx")
    assert run.status == 1
    assert "Row 2, column B (Cost)" in run.err
    assert words in run.err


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


def test_a_cell_that_an_overlay_hides_is_reported(load, make_game):
    make_game(SMALLEST_GAME)
    assert "authored/ sets 'cost' for Ember" in load("Name,Cost\nEmber,5\n").err


def by_id(game, *fields):
    return {each["id"]: tuple(each.get(field) for field in fields) for each in entries(game, without=())}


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


def test_a_leading_sign_is_not_markup(load, game):
    texts = ["# of cards = 3", "> 3 coal: go.", "+ 2 speed", "- 1 life", "* marked", "2. place", "---", "[a]: b"]
    texts.append("+ 1 attack\n- 1 defence")
    load(json.dumps([{"name": f"C{index}", "text": text} for index, text in enumerate(texts)]), name="cards.json")
    opened = open_game(game)
    assert [plain_text(opened, entry.text) for entry in opened.entries] == [t.replace("\n", " ") for t in texts]
    assert column(game, "text") == texts


def test_an_effect_outranks_a_description(load, game):
    load("Name,Description,Effect\nBolt,A flash.,Deal 3.\n")
    assert by_id(game, "text", "description") == {"bolt": ("Deal 3.", "A flash.")}


def test_a_card_named_with_a_figure_is_no_total(load, game):
    load("Name,Cost\n1,1\n2,2\n3,3\n")
    assert column(game, "name") == ["1", "2", "3"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_a_guessed_encoding_is_named(load, encoding):
    assert ("Read as Windows-1252" in load(CLEAN.encode(encoding)).err) == (encoding == "cp1252")


def test_times_read_as_shown_and_hidden_rows_are_named(load, game, tmp_path):
    times = {
        "1:30": (datetime.time(1, 30), "h:mm"),
        "26:00": (datetime.timedelta(hours=26), "[h]:mm"),
        "01:30:05": (datetime.time(1, 30, 5), "hh:mm:ss"),
        "02:05": (datetime.time(0, 2, 5), "mm:ss"),
        "1:30 PM": (datetime.time(13, 30), "h:mm AM/PM"),
    }
    book = workbook(tmp_path / "cards.xlsx", Deck=[["Name", "Time"]])
    for row, (value, number_format) in enumerate(times.values(), 2):
        book["Deck"].append([f"C{row}", value])
        book["Deck"].cell(row, 2).number_format = number_format
    book["Deck"].row_dimensions[3].hidden = True
    book.save(tmp_path / "cards.xlsx")
    assert "hidden rows too: '3: C3'." in load(None, name="cards.xlsx").err
    assert column(game, "time") == list(times)


def test_other_files_with_a_shared_name_keep_both(load, game):
    load("Name,Cost\nA,1\nB,1\n")
    load("Name\nC\nD\n", name="expansion/cards.csv")
    for _ in range(2):
        load("Name,Cost\nA,2\nE,2\n", name="promo.csv")
    load("Name\nC\n", name="expansion/cards.csv")
    assert sorted(column(game, "id")) == ["a", "a-promo", "b", "c", "e"]


@pytest.mark.parametrize("form", ["csv", "json"])
@pytest.mark.parametrize(("source", "kind"), [("ghostfield", "power"), ("untold", "card")])
def test_an_export_imports_back_the_same(cli, load, game, source, kind, form):
    assert load(cli("export", source, "--format", form).out, name=f"all.{form}", kind=kind).status == 0
    exported = cli("export", source, "--kind", kind).json["entries"]
    wanted = [{key: value for key, value in entry.items() if key != "source"} for entry in exported]
    assert entries(game, without=("source",)) == wanted
    assert cli("validate", game).status == 0


TEXTS = st.lists(st.sampled_from([*"=+-@'\",;|\n*1 é", "yes", "007", "1,5", "[[", "word"]), max_size=5).map("".join)
TEXTS = TEXTS.map(str.strip).filter(bool)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(TEXTS, TEXTS, TEXTS), min_size=1, max_size=3))
def test_any_text_survives_csv_and_is_never_a_formula(tmp_path_factory, rows):
    folder = tmp_path_factory.mktemp("trip")
    records = [
        {"id": f"e{n}", "name": " ".join(a.split()), "note": b, "tags": [c, b]} for n, (a, b, c) in enumerate(rows)
    ]
    config = "format: 1\nid: a\ntitle: A\nkinds: {k: {fields: {note: {}, tags: {many: true}}}}"
    files = {"a/game.yaml": config, "a/authored/k.yaml": json.dumps({"kind": "k", "entries": records})}
    first = open_game(write_files(folder, files) / "a")
    table = export_csv(first, first.entries)
    assert not any(cell.startswith(tuple("=+-@")) for row in csv.reader(io.StringIO(table)) for cell in row)
    (folder / "a.csv").write_bytes(table.encode())
    importer.import_file(folder / "a.csv", folder / "b", "k")
    assert entries(folder / "b") == entries(folder / "a")


@pytest.mark.parametrize(
    ("file", "count"),
    [("spells.csv", 339), ("Spell.json", 339), ("MagicItem.json", 757), ("ConditionDescription.json", 15)],
)
def test_outside_files_import_and_validate(cli, shared, game, file, count):
    assert cli("import", shared / "outside/open5e-srd" / file, "--game", game, "--kind", "thing").status == 0
    assert len(column(game, "text")) == count
    assert cli("validate", game, "--strict").status == 0


@pytest.mark.parametrize(("header", "is_advised"), [("Ability", True), ("Text", False)])
def test_a_rule_under_an_unknown_header_is_pointed_out(cli, tmp_path, header, is_advised):
    (tmp_path / "ships.csv").write_text(f"Name,{header}\nRaft,Floats.\nSloop,Beats a [[Raft]].", "utf-8")
    run = cli("import", tmp_path / "ships.csv", "--game", tmp_path / "game", "--kind", "ship")
    assert (f"If '{header}' holds it, head that column Text." in run.err) == is_advised
