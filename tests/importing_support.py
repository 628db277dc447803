"""What the tests of `import` share."""

import json

import openpyxl

from rulebinder.exchange.export.text_formats import export_json
from rulebinder.model.text.symbols import field_words
from rulebinder.store.load import open_game

CLEAN = 'Name,Cost,Weight,Qty,Text\nEmber,2,0.5,3,"Burn, then draw."\nCafé,1200,1.25,1,Rest.\n'


EXPECTED = [
    {"name": "Ember", "cost": 2, "weight": 0.5, "quantity": 3, "text": "Burn, then draw."},
    {"name": "Café", "cost": 1200, "weight": 1.25, "quantity": 1, "text": "Rest."},
]


def entries(game, *, without=("id", "kind", "aliases", "source")):
    opened = open_game(game)
    found = json.loads(export_json(opened, opened.entries))["entries"]
    return [{key: value for key, value in entry.items() if key not in without} for entry in found]


def column(game, field):
    return [entry.get(field) for entry in entries(game, without=())]


def by_id(game, *fields):
    return {each["id"]: tuple(each.get(field) for field in fields) for each in entries(game, without=())}


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


def styled_workbook(path, rows, hidden=""):
    """A cell may be (value, number format) or (value, Font). `hidden` holds the letters of the hidden columns."""
    book = openpyxl.Workbook()
    for number, row in enumerate(rows, 1):
        for index, given in enumerate(row, 1):
            value, style = given if isinstance(given, tuple) else (given, "General")
            cell = book.active.cell(number, index, value)
            setattr(cell, "number_format" if isinstance(style, str) else "font", style)
    for letter in hidden:
        book.active.column_dimensions[letter].hidden = True
    book.save(path)


def as_readers_see(game, field):
    opened = open_game(game)
    return [field_words(opened, entry, field) for entry in opened.entries]
