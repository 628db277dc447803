"""A game's notation table, and the formulas that use it."""

from collections.abc import Iterator

from rulebinder.model.findings import Place, RawFinding, did_you_mean
from rulebinder.model.game import Game
from rulebinder.notation.fields import PROSE_TYPES
from rulebinder.notation.table import ABBREVIATION, LABEL_FORMS, Notation, notation_of
from rulebinder.notation.text import find_unknown_terms


def check(game: Game) -> Iterator[RawFinding]:
    if game.notation is None:
        return
    table = notation_of(game)
    if table is None:
        kind = game.notation.value.kind
        message = f"Unknown kind '{kind}'.{did_you_mean(kind, game.kinds)}"
        yield RawFinding("bad-notation", message, game.notation.place.at("kind"))
        return
    fields = game.kinds[table.kind].fields
    if table.short not in fields:
        message = f"The kind '{table.kind}' needs a field '{table.short}' for the short forms."
        yield RawFinding("bad-notation", message + did_you_mean(table.short, fields), game.notation.place.at("short"))
        return
    yield from _check_rows(table)
    yield from _check_formulas(game, table)


def _check_rows(table: Notation) -> Iterator[RawFinding]:
    meanings = {row.term: row for row in table.rows}
    for row in table.rows:
        place = row.entry.place(table.short)
        if row.form in (ABBREVIATION, *LABEL_FORMS) and not row.shorts:
            message = f"{row.term} has the form '{row.form}', so it needs '{table.short}'."
            yield RawFinding("bad-notation", message, place, subject=row.entry.key)
        for short in row.shorts:
            rival = meanings.setdefault(short, row)
            if rival is not row:
                message = f"'{short}' would mean both {rival.term} and {row.term}. Give one of them another form."
                yield RawFinding("bad-notation", message, place, subject=row.entry.key)


def _check_formulas(game: Game, table: Notation) -> Iterator[RawFinding]:
    for subject, text, place in _texts(game):
        for term in find_unknown_terms(game, text):
            # Short forms are all alike, so only a word with the same letters is worth suggesting.
            same_letters = [word for word in table.words if set(word) == set(term)]
            advice = did_you_mean(term, same_letters) or " Correct it, or add a row."
            message = f"{term} is not in the notation table.{advice}"
            yield RawFinding("unknown-notation", message, place.find(term), "warning", subject)


def _texts(game: Game) -> Iterator[tuple[str, str, Place]]:
    """Every text that may hold a formula, between the key of what it belongs to and its place."""
    for entry in game.entries:
        yield entry.key, entry.text, entry.place("text")
        for name, spec in game.kinds[entry.kind].fields.items():
            if spec.type in PROSE_TYPES:
                for text in entry.values_of(name):
                    yield entry.key, text, entry.place(name)
    for chapter in game.chapters:
        yield chapter.key, chapter.text, chapter.place
