import datetime
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.styles.numbers import builtin_format_code

from importing_support import as_readers_see, column, styled_workbook
from rulebinder.model.filters import select
from rulebinder.store.load import open_game
from support import write_files


@pytest.fixture
def load_rows(load, tmp_path):
    def run(*rows, hidden="", options=(), name="cards.xlsx"):
        styled_workbook(tmp_path / name, rows, hidden)
        return load(None, *options, name=name)

    return run


def styled(text, **font):
    return TextBlock(InlineFont(**font), text)


def test_numbers_are_seen_as_the_worksheet_shows_them_and_stay_numbers(load_rows, game):
    formats = {"Odds": "0%", "Load": "0.00", "Share": "# ?/?", "Fee": '"$"0.00', "Reach": '0" ft"', "Mod": "+0;-0;0"}
    values = {"Raft": (1 / 3, 10 / 3, 0.5, 2.5, 30, 2), "Sloop": (0.75, 2, 2.25, 12, 120, 0)}
    rows = [[name, *zip(numbers, formats.values(), strict=True)] for name, numbers in values.items()]
    assert "warning" not in load_rows(["Name", *formats], *rows).err
    assert [as_readers_see(game, field.lower()) for field in formats] == [
        ["33%", "75%"],
        ["3.33", "2.00"],
        ["1/2", "2 1/4"],
        ["$2.50", "$12.00"],
        ["30 ft", "120 ft"],
        ["+2", "0"],
    ]
    for wanted in ("odds<50", "load>3", "share<1", "fee=2.5", "reach<100", "mod>0"):
        assert [entry.name for entry in select(open_game(game), wanted)] == ["Raft"], wanted


def test_built_in_formats_are_known_by_their_numbers(load_rows, game):
    accounting, stopwatch = builtin_format_code(44), builtin_format_code(47)
    load_rows(["Name", "Fee", "Lap"], ["A", (1234.5, accounting), (0.004, stopwatch)], ["B", (-2, accounting)])
    assert as_readers_see(game, "fee") + column(game, "lap")[:1] == ["$1,234.50", "$(2.00)", "05:45.6"]


def test_a_column_may_mix_formats(load_rows, game):
    run = load_rows(
        ["Name", "Rating", "Range", "Fee"],
        ["A", (0.25, "# ?/?"), (1, '0" ft"'), (2, "0.00")],
        ["B", (1.5, "0.0"), (1, '0" mile"'), (2, "0.00")],
        ["C", 3, (5, '0" ft"'), 2],
    )
    assert (as_readers_see(game, "rating"), column(game, "rating")) == (["1/4", "1.5", "3"], [0.25, 1.5, 3])
    assert column(game, "range") == ["1 ft", "1 mile", "5 ft"]
    assert as_readers_see(game, "fee") == ["2.00"] * 3
    assert run.status == 0


def test_a_format_that_another_file_overrules_is_reported(load_rows):
    load_rows(["Name", "Reach"], ["A", (30, '0" ft"')])
    assert "'9 m' will be shown as '9 ft'" in load_rows(["Name", "Reach"], ["B", (9, '0" m"')], name="more.xlsx").err


def test_a_declared_field_takes_the_format_unless_it_has_its_own(load_rows, game):
    fields = "{fee: {type: number}, odds: {type: integer, unit: in 100}, no: {type: integer}, rank: {}}"
    write_files(game, {"game.yaml": f"format: 1\nid: g\ntitle: G\nkinds: {{spell: {{fields: {fields}}}}}"})
    load_rows(["Name", "Fee", "Odds", "No", "Rank"], ["A", (2.5, "$0.00"), (0.25, "0%"), (7, '"C-"000'), (1, "0.0")])
    assert [as_readers_see(game, field) for field in ("fee", "odds", "no", "rank")] == [
        ["$2.50"],
        ["25 in 100"],
        ["C-007"],
        ["1.0"],
    ]
    load_rows(["Name", "Fee"], ["A", 2.5])
    assert as_readers_see(game, "fee") == ["2.5"]


@pytest.mark.parametrize(
    ("code", "shown", "is_doubtful"),
    [("d-mmm", "3-Feb", True), ("m/d", "2/3", True), ("mmm-yy", "Feb-26", True), ("d/m/yyyy", "2026-02-03", False)],
)
def test_a_date_without_its_year_or_day_was_probably_not_meant(load_rows, game, code, shown, is_doubtful):
    run = load_rows(["Name", "Stats"], ["A", (datetime.date(2026, 2, 3), code)])
    assert column(game, "stats") == [shown]
    assert ("[unwanted-date] Row 2, column B (Stats)" in run.err) == is_doubtful


def test_emphasis_is_kept_and_decoration_is_not(load_rows, game):
    rule = CellRichText(styled("Ambush. ", b=True), "Gain 2*, ", styled("once", i=True), ".")
    bold, italic = Font(b=True), Font(i=True)
    load_rows(
        [("Name", bold), ("Type", bold), "Text", "Trait", "Flavour"],
        [("Raft", bold), ("Ship", bold), rule, CellRichText("Very ", styled("wet", b=True)), ("It floats.", italic)],
    )
    assert [column(game, field)[0] for field in ("name", "type", "text", "trait", "flavour")] == [
        "Raft",
        "Ship",
        "**Ambush.** Gain 2\\*, *once*.",
        "Very **wet**",
        "*It floats.*",
    ]


def test_what_is_struck_out_is_dropped_and_reported(load_rows, game):
    struck = Font(strike=True)
    run = load_rows(
        ["Name", "Cost", "Text"],
        ["Raft", (4, struck), CellRichText("Draw ", styled("2", strike=True), " 3 cards.")],
        [("Sloop", struck), 2, ("Sail.", struck)],
        ["Barge", CellRichText(styled("5", strike=True), " 6"), "Haul."],
    )
    assert [column(game, field) for field in ("name", "cost", "text")] == [
        ["Raft", "Barge"],
        [None, 6],
        ["Draw 3 cards.", "Haul."],
    ]
    assert run.err.count("[struck-out]") == 4
    assert "Row 3, column A (Name): 'Sloop' is struck out, so it is left out. So is its row." in run.err


@pytest.mark.parametrize(
    ("saved", "by_library", "costs"), [("00", True, None), ("04", True, [0, 4]), ("00", False, [0, 0])]
)
def test_zeros_that_stand_in_for_results_are_refused(load, game, tmp_path, saved, by_library, costs):
    book = openpyxl.Workbook()
    for row in (["Name", "Cost"], ["A", "=1-1"], ["B", "=2*2"]):
        book.active.append(row)
    book.calculation.fullCalcOnLoad = by_library
    book.save(tmp_path / "blank.xlsx")
    with zipfile.ZipFile(tmp_path / "blank.xlsx") as blank, zipfile.ZipFile(tmp_path / "cards.xlsx", "w") as filled:
        for name in blank.namelist():
            part = blank.read(name).decode().replace("<v></v>", "<v/>").replace("<v />", "<v/>")
            for value in saved:
                part = part.replace("<v/>", f"<v>{value}</v>", 1)
            filled.writestr(name, part)
    run = load(None, name="cards.xlsx")
    if costs:
        assert column(game, "cost") == costs
        assert ("perhaps never calculated" in run.err) == (costs == [0, 0])
    else:
        assert (run.status, run.err.count("error")) == (1, 1)
        assert "never calculated (2 formulas). Open it in a spreadsheet program, save it" in run.err


def public_words(game):
    return repr([(entry.name, entry.text, entry.fields, entry.aliases) for entry in open_game(game).entries])


def test_hidden_columns_are_private_and_stay_so(load_rows, load, game):
    rows = [["Name", "Notes", "Description", "Qty", "Cost"], ["Raft", "secret one", "secret two", 3, 1]]
    run = load_rows(*rows, hidden="BCD")
    assert "private fields, which no page, card or patch note shows: 'Notes', 'Description'" in run.err
    assert "published all the same, since the cards need them: 'Qty'" in run.err
    assert "secret" not in public_words(game)
    assert "stay private until" in load_rows(*rows).err
    assert "secret" not in public_words(game)
    load("Name,Cost\nRaft,1\n")
    load("Name,Notes,Description\nRaft,secret three,secret four\n")
    assert "secret" not in public_words(game)
    assert open_game(game).with_private_fields().entries[0].fields["notes"] == "secret three"


@pytest.mark.parametrize(("declared", "is_public"), [("{type: markdown}", False), ("{private: false}", True)])
def test_only_game_yaml_publishes_a_hidden_column(load_rows, game, declared, is_public):
    write_files(game, {"game.yaml": f"format: 1\nid: g\ntitle: G\nkinds: {{spell: {{fields: {{notes: {declared}}}}}}}"})
    load_rows(["Name", "Notes"], ["Raft", "secret"], hidden="B")
    assert ("secret" in public_words(game)) == is_public


def test_a_group_of_hidden_columns_is_hidden_whole(load, game, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Name", "Text", "Old", "Text"])
    book.active.append(["Raft", "secret one", "secret two", "Float."])
    book.active.column_dimensions.group("B", "C", hidden=True)
    book.save(tmp_path / "cards.xlsx")
    for _ in range(2):
        load(None, name="cards.xlsx")
        assert "secret" not in public_words(game)
        assert column(game, "text") == ["Float."]


def test_a_zero_that_is_shown_as_a_dash_stays_a_number(load_rows, load, game):
    dashed = '+0;-0;"-"'
    load_rows(["Name", "Mod"], ["A", (0, dashed)], ["B", (2, dashed)])
    assert (column(game, "mod"), as_readers_see(game, "mod")) == ([0, 2], ["-", "+2"])
    load("Name,Mod\nA,-\nB,+3\n", "--update", name="edited.csv")
    assert column(game, "mod") == [0, 3]


def test_a_whole_date_among_pairs_of_figures_is_reported(load_rows):
    day = (datetime.date(2026, 2, 3), "mm/dd/yy")
    run = load_rows(["Name", "Stats", "Added"], ["A", day, day], ["B", "0/4", "soon"])
    assert run.err.count("[unwanted-date]") == run.err.count("[unwanted-date] Row 2, column B") == 1
