"""Links and references in imported cells that name something which the game lacks."""

from collections.abc import Iterator
from typing import Any

from rulebinder.exchange.importing.columns import Column
from rulebinder.exchange.importing.records import RowRecord
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, quoted
from rulebinder.model.findings import RawFinding
from rulebinder.model.game import Game
from rulebinder.model.text.links import candidates_for, find_links, words_for
from rulebinder.model.text.names import slug


def check_links(
    spreadsheet: Spreadsheet, columns: list[Column], records: list[RowRecord], game: Game, kind: str
) -> Iterator[RawFinding]:
    """Only warnings, since what is named may be in the next file to be imported. Each target is reported once."""
    known = _incoming(records)
    reported = set()
    for record in records:
        for column in (column for column in columns if column.field in record.values):
            for target in _targets(column, record.values[column.field]):
                if target not in reported and not _exists(game, kind, known, target):
                    reported.add(target)
                    message = f"nothing is called {quoted(target)} yet, and `validate` will fail until something is."
                    advice = " To show the brackets, write \\[[." if column.spec.type == "markdown" else ""
                    yield spreadsheet.finding("dead-reference", record.row, column.index, message + advice, "warning")


def unlink_missing(columns: list[Column], records: list[RowRecord], game: Game, kind: str) -> int:
    """Reduces links to their words where they name what another game had and this one lacks. Gives their number."""
    known, unlinked = _incoming(records), 0
    for column in (column for column in columns if column.spec.type == "markdown" and not column.spec.many):
        for values in (record.values for record in records if column.field in record.values):
            for link, match in reversed(list(find_links(values[column.field]))):
                if not _exists(game, kind, known, link.target):
                    text = values[column.field]
                    values[column.field] = text[: match.start()] + words_for(game, link) + text[match.end() :]
                    unlinked += 1
    return unlinked


def _targets(column: Column, held: Any) -> list[str]:
    values = held if column.spec.many else [held]
    if column.spec.type == "ref":
        return [f"{column.spec.kind}:{value.removeprefix(f'{column.spec.kind}:')}" for value in values]
    return [link.target for text in values if column.spec.type == "markdown" for link, _ in find_links(text)]


def _incoming(records: list[RowRecord]) -> set[str]:
    return {slug(name) for r in records for name in (r.id, r.name, *r.values.get("aliases", ()))}


def _exists(game: Game, kind: str, incoming: set[str], target: str) -> bool:
    return slug(target.removeprefix(f"{kind}:")) in incoming or bool(candidates_for(game, target))
