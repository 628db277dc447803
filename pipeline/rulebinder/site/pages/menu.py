"""Which pages a game has, and the menu that the theme draws from them."""

from collections.abc import Sequence
from typing import Any

from rulebinder.encounters.compile import play_rules
from rulebinder.engine.sheets import sheets_of
from rulebinder.model.files.language import direction_of
from rulebinder.model.game import Game
from rulebinder.model.text.display import base_credit_of
from rulebinder.notation.table import notation_of
from rulebinder.site import urls
from rulebinder.site.pages.builder import builder_anchors
from rulebinder.site.pages.context import Anchor, GameContext
from rulebinder.site.pages.page import for_theme
from rulebinder.site.phrases import script_path, theme_phrases

# Every page carries the menu, so a longer group would make the site grow faster than the game. The overview has all.
_MOST_IN_A_GROUP = 30


def tool_anchors(context: GameContext, *, has_cards: bool) -> dict[str, Anchor]:
    """The game's fixed pages, by the name that is their address, their template and their icon."""
    game = context.game
    tools = []
    if context.settings.quick_reference:
        tools.append(
            _tool(game, "quick-reference", game.phrase("Quick reference"), game.phrase("One sheet for the table"))
        )
    if play_rules(game):
        tools.append(_tool(game, "play", game.phrase("Play"), game.phrase("Run a fight, with no paper")))
    if game.entries:
        tools.append(
            _tool(game, "entries", game.phrase("Filter everything"), game.phrase("Every kind of entry in one list"))
        )
    if context.settings.diagram:
        tools.append(
            _tool(game, "diagram", game.phrase("Parts of a card"), game.phrase("A card with each part labelled"))
        )
    if has_cards:
        tools += card_anchors(game).values()
    if game.rulings or game.errata:
        tools.append(
            _tool(game, "rulings", game.phrase("Errata and rulings"), game.phrase("Where the source is unclear"))
        )
    return {tool.kind: tool for tool in tools}


def card_anchors(game: Game) -> dict[str, Anchor]:
    """The fixed pages that must wait for the cards to be printed."""
    return {
        "gallery": _tool(game, "gallery", game.phrase("Card gallery"), game.phrase("Each card as it prints")),
        "decks": _tool(game, "decks", game.phrase("Printable decks"), game.phrase("PDFs to print and cut out")),
    }


def _tool(game: Game, name: str, title: str, note: str) -> Anchor:
    return Anchor(title, urls.game_url(game, name), name, note)


def kind_anchors(context: GameContext) -> list[Anchor]:
    game = context.game
    anchors = []
    for kind_id in context.kinds:
        plural = game.kinds[kind_id].plural
        anchors.append(Anchor(plural, urls.kind_url(game, kind_id), f"{game.id}/{kind_id}", game.phrase("List")))
    return anchors


def build_anchors(context: GameContext) -> list[Anchor]:
    game = context.game
    return [Anchor(sheet.title, urls.build_url(game, sheet.id), "build", sheet.subtitle) for sheet in sheets_of(game)]


def game_menu(context: GameContext, *, has_cards: bool) -> dict[str, Any]:
    game = context.game
    notation = notation_of(game)
    notation_names = notation.names if notation else ()
    return {
        "id": game.id,
        "title": for_theme(game.title),
        "url": urls.game_url(game),
        "credit": for_theme(game.config.credit),
        "licence": for_theme(game.config.licence),
        "base_credit": for_theme(base_credit_of(game)),
        "writing": writing_of(game.config.language),
        "notations": [for_theme(name) for name in notation_names],
        "phrases": theme_phrases(game.phrasebook, script_path(game)),
        "groups": _groups(context, has_cards=has_cards),
    }


def writing_of(language: str) -> dict[str, str]:
    """What the theme states of a page."""
    return {"language": language, "direction": direction_of(language)}


def _groups(context: GameContext, *, has_cards: bool) -> list[dict[str, Any]]:
    game = context.game
    overview = Anchor(game.phrase("Overview"), urls.game_url(game), "game")
    titled_anchors = [
        ("", [overview, *tool_anchors(context, has_cards=has_cards).values()]),
        (game.phrase("Make your own"), list(builder_anchors(game).values())),
        (game.phrase("Reference"), kind_anchors(context)),
        (game.phrase("Rules"), [context.anchor(chapter) for chapter in game.chapters]),
        (game.phrase("Builds"), build_anchors(context)),
    ]
    groups = []
    for title, anchors in titled_anchors:
        if anchors:
            groups.append({"title": for_theme(title), "links": _links(game, anchors, overview)})
    return groups


def _links(game: Game, anchors: Sequence[Anchor], overview: Anchor) -> list[Anchor]:
    if len(anchors) > _MOST_IN_A_GROUP:
        the_rest = Anchor(game.phrase("All {count}…", count=f"{len(anchors):,}"), overview.url, "entries")
        anchors = [*anchors[:_MOST_IN_A_GROUP], the_rest]
    return [Anchor(for_theme(anchor.name), anchor.url, anchor.kind) for anchor in anchors]
