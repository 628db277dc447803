"""A saved build as cards: one for its sheet, then those of all that it chose."""

from collections import Counter
from dataclasses import replace

from rulebinder.engine.sheets import Sheet, sheets_of
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.files.decks import CardLayout
from rulebinder.model.files.kinds import FieldSpec, Kind
from rulebinder.model.findings import UsageError, did_you_mean
from rulebinder.model.game import Entry, Game, Layer

# No game can declare this kind, since an id cannot start with "_".
SHEET_KIND = "_build"
_SHEET_COLOUR = "#475a6b"


def with_sheet(game: Game, build: str) -> Game:
    """The game with the build's sheet as one more entry, which is then printed like any other."""
    sheet = _sheet_called(game, build)
    specs: dict[str, FieldSpec] = {}
    values: dict[str, str] = {}
    for index, (label, words) in enumerate(_lines_of(sheet)):
        name = f"line {index}"
        specs[name] = FieldSpec(label=label)
        values[name] = words
    kind = Kind.model_construct(
        label=sheet.subtitle or game.phrase("Build"),
        icon="account",
        colour=_SHEET_COLOUR,
        layout=CardLayout(badge=""),
        fields=specs,
    )
    layer = Layer(sheet.place.file, 0, {}, extracted=False)
    entry = Entry(SHEET_KIND, sheet.id, sheet.title, (layer,), values, sheet.text)
    return replace(game, kinds={**game.kinds, SHEET_KIND: kind}, entries=(*game.entries, entry))


def build_deck(game: Game, build: str) -> ChosenDeck:
    """`game` comes from `with_sheet`. Choices that are not cards are only listed on the sheet."""
    sheet = _sheet_called(game, build)
    copies = Counter(game.entries_of(SHEET_KIND))
    for _, entries in sheet.groups:
        for entry, count in entries:
            if game.kinds[entry.kind].card:
                copies[entry] += count
    return ChosenDeck(sheet.id, sheet.title, dict(copies))


def _lines_of(sheet: Sheet) -> list[tuple[str, str]]:
    """Each line's label and words: the figures, the details, and then each group of choices."""
    lines = [*sheet.figures, *sheet.details]
    for label, entries in sheet.groups:
        names = [f"{entry.name} ×{copies}" if copies > 1 else entry.name for entry, copies in entries]
        lines.append((label, ", ".join(names)))
    return lines


def _sheet_called(game: Game, build: str) -> Sheet:
    sheets = sheets_of(game)
    for sheet in sheets:
        if build.casefold() in (sheet.id, sheet.title.casefold()):
            return sheet
    ids = [sheet.id for sheet in sheets]
    advice = " Builds are files in builds/."
    if ids:
        advice = did_you_mean(build, ids) or f" Known: {', '.join(ids)}."
    raise UsageError(f"There is no build '{build}'.{advice}")
