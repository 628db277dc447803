"""Prints a game's decks and card pictures for the site."""

from dataclasses import replace

from rulebinder.cards.geometry import Paper
from rulebinder.cards.renderer import DeckRenderer
from rulebinder.model.decks import ChosenDeck, decks_of
from rulebinder.model.game import Game
from rulebinder.notation.table import notation_of
from rulebinder.site import urls
from rulebinder.site.decks.downloads import DeckDownload, Gallery, GalleryCard, RenderedCards

# Pictures are the slowest thing to make and the largest to keep offline, so a bigger set has its decks alone.
MOST_IN_GALLERY = 100
_PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "US Letter"}


def print_game(game: Game, earlier: RenderedCards) -> RenderedCards:
    """Whatever is unchanged is taken from `earlier`."""
    chosen, renderer = decks_of(game), DeckRenderer(game)
    decks = {}
    for deck in chosen:
        key = deck.id, f"{game.id} {deck.description} {renderer.stamp(deck)}"
        decks[key] = earlier.decks.get(key) or _print_deck(renderer, deck)
    if not chosen or len(chosen[0].entries) > MOST_IN_GALLERY:
        return RenderedCards(decks, warnings=tuple(renderer.warnings))
    table = notation_of(game)
    editions = [replace(chosen[0], notation=name) for name in (table.names if table else ("",))]
    stamp = " ".join([game.id, *map(renderer.stamp, editions), *(entry.key for entry in chosen[0].entries)])
    gallery = earlier.gallery if stamp == earlier.gallery_stamp else _print_gallery(renderer, editions)
    return RenderedCards(decks, gallery, stamp, tuple(renderer.warnings))


def _print_deck(renderer: DeckRenderer, deck: ChosenDeck) -> DeckDownload:
    game = renderer.game
    pdfs = {paper: urls.deck_url(game, deck.id, paper) for paper in _PAPERS}
    preview = f"assets/decks/{game.id}.{deck.id}.png"
    files = {url: renderer.pdf(deck, paper) for paper, url in pdfs.items()} | {preview: renderer.preview(deck)}
    notices = tuple(dict.fromkeys(filter(None, (game.kinds[entry.kind].notice for entry in deck.entries))))
    downloads = {_PAPERS[paper]: url for paper, url in pdfs.items()}
    paper_count = renderer.paper_count(deck)
    return DeckDownload(
        deck.title, deck.description, len(renderer.copies(deck)), paper_count, notices, preview, downloads, files
    )


def _print_gallery(renderer: DeckRenderer, editions: list[ChosenDeck]) -> Gallery:
    faces: dict[str, GalleryCard] = {}
    files = {}
    for deck in editions:
        for picture in renderer.pictures(deck):
            url = f"assets/cards/{renderer.game.id}.{editions.index(deck)}/{picture.name}"
            face = GalleryCard(picture.entry.kind, picture.entry.id, picture.width, picture.height, {})
            faces.setdefault(picture.name, face).pictures[deck.notation] = url
            files[url] = picture.data
    return Gallery(tuple(faces.values()), files)
