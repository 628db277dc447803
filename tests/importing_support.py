"""What the tests of `import` share."""

import json

import openpyxl

from rulebinder.exchange.export.text_formats import export_json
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
