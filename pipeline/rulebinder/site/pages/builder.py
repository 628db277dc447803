"""The builders: a page for each set of creation rules."""

from collections.abc import Iterator

from rulebinder.encounters.compile import play_rules
from rulebinder.engine.sheets import creation_procedures
from rulebinder.model.game import Game
from rulebinder.site import urls
from rulebinder.site.browser.builder_data import data_script
from rulebinder.site.pages.context import Anchor, GameContext
from rulebinder.site.pages.page import File, page, render


def builder_anchors(game: Game) -> dict[str, Anchor]:
    """By the id of their creation rules."""
    anchors = {}
    for procedure in creation_procedures(game).values():
        url = urls.builder_url(game, procedure.id)
        name = game.phrase("{name} builder", name=procedure.name)
        anchors[procedure.id] = Anchor(name, url, "builder", game.phrase("Make, keep and print your own"))
    return anchors


def builder_files(context: GameContext) -> Iterator[File]:
    game = context.game
    anchors = builder_anchors(game)
    if not anchors:
        return
    data_file = f"builder/{game.id}.data.js"
    yield f"assets/{data_file}", data_script(game).encode()
    rules_of_play = play_rules(game)
    for rules, anchor in anchors.items():
        can_play = rules_of_play is not None and rules in rules_of_play.members
        # The rules of play say which boxes a printed sheet has.
        play_file = f"play/{game.id}.data.js" if can_play else ""
        assets = f"examples.css builder.css {data_file} {play_file} builder.js"
        html = render("builder", game.phrasebook, game=game, anchor=anchor, rules=rules, can_play=can_play)
        yield page(anchor.url, anchor.name, html, game=game.id, section=anchor.url, assets=assets)
