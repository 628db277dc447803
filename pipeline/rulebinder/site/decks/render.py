"""Prints a game's decks for the site."""

from rulebinder.cards.geometry import Paper
from rulebinder.cards.output.paper import PaperLayout, write_paper
from rulebinder.cards.output.raster import first_page
from rulebinder.cards.renderer import DeckRenderer
from rulebinder.model.decks import ChosenDeck, decks_of
from rulebinder.model.game import Game
from rulebinder.site import urls
from rulebinder.site.decks.digests import deck_digest
from rulebinder.site.decks.downloads import DeckDownload, RenderedCards, ScratchFolder
from rulebinder.site.decks.encoding import encoded, suffix_for
from rulebinder.site.decks.gallery import editions_of, gallery_of

_PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "US Letter"}
_PREVIEW_WIDTH = 600


def print_game(game: Game, earlier: RenderedCards) -> RenderedCards:
    """Whatever is unchanged is taken from `earlier`."""
    chosen = decks_of(game)
    if not chosen:
        return RenderedCards()
    renderer = DeckRenderer(game)
    editions = editions_of(game, chosen[0])
    if earlier.warnings:
        # Only typesetting tells whether they still hold, and where their entries now are.
        for deck in (*chosen, *editions):
            renderer.fit(deck)
    decks = {}
    for deck in chosen:
        key = deck.id, deck_digest(renderer, deck)
        decks[key] = earlier.decks.get(key) or _print_deck(renderer, deck)
    gallery = gallery_of(renderer, editions, earlier.gallery)
    return RenderedCards(decks, gallery, tuple(renderer.warnings))


def _print_deck(renderer: DeckRenderer, deck: ChosenDeck) -> DeckDownload:
    game = renderer.game
    copies = renderer.copies(deck)
    folder = ScratchFolder()
    pdfs = {paper: folder.path / f"{paper}.pdf" for paper in _PAPERS}
    paper_counts = {paper: write_paper(renderer, deck, PaperLayout(paper), file) for paper, file in pdfs.items()}
    preview = first_page(pdfs["a4"], _PREVIEW_WIDTH)
    preview_file = encoded(renderer, copies, preview)
    preview_url = f"assets/decks/{game.id}.{deck.id}.{suffix_for(renderer, copies)}"
    pdf_urls = {paper: urls.deck_url(game, deck.id, paper) for paper in _PAPERS}
    notices = dict.fromkeys(game.kinds[entry.kind].notice for entry in deck.entries)
    return DeckDownload(
        title=deck.title,
        description=deck.description,
        count=len(copies),
        paper_count=paper_counts["a4"],
        notices=tuple(notice for notice in notices if notice),
        preview=preview_url,
        preview_size=preview.size,
        downloads={_PAPERS[paper]: url for paper, url in pdf_urls.items()},
        files={preview_url: preview_file, **{url: pdfs[paper] for paper, url in pdf_urls.items()}},
        folder=folder,
    )
