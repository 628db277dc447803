"""Which pages a game has, and the menu that the theme draws from them."""

from collections.abc import Sequence
from typing import Any

from rulebinder.engine.sheets import sheets_of
from rulebinder.notation.table import notation_of
from rulebinder.site import urls
from rulebinder.site.decks.downloads import RenderedCards
from rulebinder.site.pages.context import Anchor, GameContext
from rulebinder.site.pages.page import for_theme

# Every page carries the menu, so a longer group would make the site grow faster than the game. The overview has all.
_MOST_IN_A_GROUP = 30


def tool_anchors(context: GameContext, printed: RenderedCards) -> dict[str, Anchor]:
    """The game's fixed pages, by the name that is their address, their template and their icon."""
    game = context.game
    pages = (
        ("quick-reference", "Quick reference", "One sheet for the table", context.settings.quick_reference),
        ("entries", "Filter everything", "Every kind of entry in one list", game.entries),
        ("diagram", "Parts of a card", "A card with each part labelled", context.settings.diagram),
        ("gallery", "Card gallery", "Each card as it prints", printed.gallery.faces),
        ("decks", "Printable decks", "PDFs to print and cut out", printed.decks),
        ("rulings", "Errata and rulings", "Where the source is unclear", game.rulings or game.errata),
    )
    return {name: Anchor(title, urls.game_url(game, name), name, note) for name, title, note, has in pages if has}


def kind_anchors(context: GameContext) -> list[Anchor]:
    game = context.game
    return [Anchor(game.kinds[k].plural, urls.kind_url(game, k), f"{game.id}/{k}", "List") for k in context.kinds]


def build_anchors(context: GameContext) -> list[Anchor]:
    game = context.game
    return [Anchor(sheet.title, urls.build_url(game, sheet.id), "build", sheet.subtitle) for sheet in sheets_of(game)]


def game_menu(context: GameContext, printed: RenderedCards) -> dict[str, Any]:
    game, table = context.game, notation_of(context.game)
    overview = Anchor("Overview", urls.game_url(game), "game")
    groups = {
        "": [overview, *tool_anchors(context, printed).values()],
        "Reference": kind_anchors(context),
        "Rules": [context.anchor(chapter) for chapter in game.chapters],
        "Builds": build_anchors(context),
    }
    return {
        "id": game.id,
        "title": for_theme(game.title),
        "url": overview.url,
        "credit": for_theme(game.config.credit),
        "licence": for_theme(game.config.licence),
        "notations": [for_theme(name) for name in table.names] if table else [],
        "groups": [{"title": title, "links": _links(links, overview)} for title, links in groups.items() if links],
    }


def _links(anchors: Sequence[Anchor], overview: Anchor) -> list[dict[str, str]]:
    if len(anchors) > _MOST_IN_A_GROUP:
        anchors = [*anchors[:_MOST_IN_A_GROUP], Anchor(f"All {len(anchors):,}…", overview.url, "entries")]
    return [{"name": for_theme(anchor.name), "url": anchor.url, "kind": anchor.kind} for anchor in anchors]
