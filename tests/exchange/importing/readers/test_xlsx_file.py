import datetime

import pytest

from importing_support import column, entries, workbook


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
    assert entries(game, without=("id", "kind", "aliases", "source", "text", "quantity", "shown")) == [
        {"name": "A", "school": "fire", "no": "007", "odds": 25, "added": "2024-03-01", "sum": 0.3},
        {"name": "B", "school": "fire", "no": "012", "odds": 50, "sum": 2},
    ]
    assert column(game, "shown") == [{"odds": "25%"}, {"odds": "50%"}]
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
