"""A saved build as cards: one for its sheet, then those of all that it chose."""

from collections import Counter
from dataclasses import replace

from rulebinder.cards.selection.decks import ChosenDeck
from rulebinder.engine.sheets import Sheet, sheets_of
from rulebinder.model.files.decks import CardLayout
from rulebinder.model.files.kinds import FieldSpec, Kind
from rulebinder.model.findings import UsageError, did_you_mean
from rulebinder.model.game import Entry, Game, Layer

# No game can declare this kind, since an id cannot start with "_".
SHEET_KIND = "_build"


def with_sheet(game: Game, build: str) -> Game:
    """The game with the build's sheet as one more entry, which is then printed like any other."""
    sheet = _sheet_called(game, build)
    chosen = [
        (label, ", ".join(entry.name + (f" ×{copies}" if copies > 1 else "") for entry, copies in entries))
        for label, entries in sheet.groups
    ]
    lines = {f"line {index}": line for index, line in enumerate([*sheet.figures, *sheet.details, *chosen])}
    kind = Kind.model_construct(
        label=sheet.subtitle or "Build",
        icon="account",
        colour="#475a6b",
        layout=CardLayout(badge=""),
        fields={name: FieldSpec(label=label) for name, (label, _) in lines.items()},
    )
    layer = Layer(sheet.place.file, 0, {}, extracted=False)
    entry = Entry(
        SHEET_KIND, sheet.id, sheet.title, (layer,), {n: words for n, (_, words) in lines.items()}, sheet.text
    )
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


def _sheet_called(game: Game, build: str) -> Sheet:
    sheets = sheets_of(game)
    for sheet in sheets:
        if build.casefold() in (sheet.id, sheet.title.casefold()):
            return sheet
    ids = [sheet.id for sheet in sheets]
    advice = did_you_mean(build, ids) or (f" Known: {', '.join(ids)}." if ids else " Builds are files in builds/.")
    raise UsageError(f"There is no build '{build}'.{advice}")
