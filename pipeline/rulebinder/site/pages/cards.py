"""The pages that offer a game's printed cards: its decks, and its gallery."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from rulebinder.model.game import Entry
from rulebinder.model.origins import notice_of
from rulebinder.site import urls
from rulebinder.site.content.notations import in_both
from rulebinder.site.decks.downloads import GalleryCard, RenderedCards
from rulebinder.site.pages.context import Anchor, GameContext
from rulebinder.site.pages.menu import card_anchors
from rulebinder.site.pages.page import File, page, paged, render

# This many fill whole rows of two, three, four, five or six cards.
GALLERY_PAGE_SIZE = 60
_IMAGE = Markup('<img src="{}" width="{}" height="{}" alt="" loading="lazy">')


@dataclass(frozen=True, slots=True)
class _GalleryTile:
    entry: Entry
    picture: Markup
    notice: str


def card_files(context: GameContext, printed: RenderedCards) -> Iterator[File]:
    """The pages, and the PDFs and pictures that they offer."""
    game = context.game
    anchors = card_anchors(game)
    decks = anchors["decks"]
    html = render("decks", game.phrasebook, game=game, anchor=decks, printed=printed)
    yield page(decks.url, decks.name, html, game=game.id, section=decks.url)
    yield from _gallery_pages(context, anchors["gallery"], printed)
    yield from printed.files.items()


def _gallery_pages(context: GameContext, anchor: Anchor, printed: RenderedCards) -> Iterator[File]:
    game = context.game
    tiles = []
    for face in printed.gallery.faces:
        # Just after a save, `serve` still has the pictures of cards that have gone.
        entry = game.entry(face.kind, face.id)
        if entry:
            tiles.append(_GalleryTile(entry, in_both(game, partial(_picture, face)), notice_of(game, entry)))
    url_of = partial(urls.gallery_url, game)
    for part in paged(tiles, GALLERY_PAGE_SIZE):
        html = render("gallery", game.phrasebook, game=game, anchor=anchor, part=part, url_of=url_of)
        yield page(url_of(part.number), anchor.name, html, game=game.id, section=anchor.url)


def _picture(face: GalleryCard, notation: str) -> Markup:
    url = face.pictures.get(notation)
    if url is None:
        # The card runs on to this further face in the other notation only.
        return Markup()
    return _IMAGE.format(urls.ROOT + url, face.width, face.height)
