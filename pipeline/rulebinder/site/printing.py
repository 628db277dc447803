"""Prints a game's decks and card pictures for the site."""

from dataclasses import replace

from rulebinder.cards.decks import ChosenDeck, decks_of
from rulebinder.cards.geometry import Paper
from rulebinder.cards.press import Press
from rulebinder.model.game import Game
from rulebinder.notation.table import notation_of
from rulebinder.site import urls
from rulebinder.site.printed import Face, Gallery, Printed, PrintedDeck

# Pictures are the slowest thing to make and the largest to keep offline, so a bigger set has its decks alone.
MOST_IN_GALLERY = 100
_PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "US Letter"}


def print_game(game: Game, earlier: Printed) -> Printed:
    """Whatever is unchanged is taken from `earlier`."""
    chosen, press = decks_of(game), Press(game)
    decks = {}
    for deck in chosen:
        key = deck.id, f"{game.id} {deck.description} {press.stamp(deck)}"
        decks[key] = earlier.decks.get(key) or _print_deck(press, deck)
    if not chosen or len(chosen[0].entries) > MOST_IN_GALLERY:
        return Printed(decks, warnings=tuple(press.warnings))
    table = notation_of(game)
    editions = [replace(chosen[0], notation=name) for name in (table.names if table else ("",))]
    stamp = " ".join([game.id, *map(press.stamp, editions), *(entry.key for entry in chosen[0].entries)])
    gallery = earlier.gallery if stamp == earlier.gallery_stamp else _print_gallery(press, editions)
    return Printed(decks, gallery, stamp, tuple(press.warnings))


def _print_deck(press: Press, deck: ChosenDeck) -> PrintedDeck:
    game = press.game
    pdfs = {paper: urls.deck_url(game, deck.id, paper) for paper in _PAPERS}
    preview = f"assets/decks/{game.id}.{deck.id}.png"
    files = {url: press.pdf(deck, paper) for paper, url in pdfs.items()} | {preview: press.preview(deck)}
    notices = tuple(dict.fromkeys(filter(None, (game.kinds[entry.kind].notice for entry in deck.entries))))
    downloads = {_PAPERS[paper]: url for paper, url in pdfs.items()}
    sheets = press.sheet_count(deck)
    return PrintedDeck(
        deck.title, deck.description, len(press.copies(deck)), sheets, notices, preview, downloads, files
    )


def _print_gallery(press: Press, editions: list[ChosenDeck]) -> Gallery:
    faces: dict[str, Face] = {}
    files = {}
    for deck in editions:
        for picture in press.pictures(deck):
            url = f"assets/cards/{press.game.id}.{editions.index(deck)}/{picture.name}"
            face = Face(picture.entry.kind, picture.entry.id, picture.width, picture.height, {})
            faces.setdefault(picture.name, face).pictures[deck.notation] = url
            files[url] = picture.data
    return Gallery(tuple(faces.values()), files)
