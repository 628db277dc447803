"""The page on which a game's encounters are played, with the files that only it loads."""

import json
from collections.abc import Iterator

from rulebinder.encounters.compile import play_rules
from rulebinder.model.game import Game
from rulebinder.site.browser.encounters_data import play_data
from rulebinder.site.browser.scripts import link
from rulebinder.site.content.encounters import ready_made_casts
from rulebinder.site.pages.builder import builder_anchors
from rulebinder.site.pages.context import Anchor, GameContext
from rulebinder.site.pages.page import TEMPLATES, File, page, render


def play_files(context: GameContext, anchor: Anchor) -> Iterator[File]:
    game = context.game
    data_name = f"play/{game.id}.data.js"
    # A browser reads a string of JSON faster than the same data as a literal.
    yield f"assets/{data_name}", f"globalThis.rulebinderPlay = JSON.parse({json.dumps(play_data(game))});\n".encode()
    html = render(
        "play",
        game.phrasebook,
        game=game,
        anchor=anchor,
        casts=ready_made_casts(game),
        builders=_builders_of_members(game),
    )
    assets = f"examples.css encounters.css play.css {data_name} play.js"
    yield page(anchor.url, anchor.name, html, game=game.id, section=anchor.url, assets=assets)


def _builders_of_members(game: Game) -> list[Anchor]:
    rules = play_rules(game)
    return [anchor for rules_id, anchor in builder_anchors(game).items() if rules and rules_id in rules.members]


def shared_play_files() -> Iterator[File]:
    yield "assets/play.js", link(TEMPLATES / "js" / "play" / "main.js").encode()
    for name in ("encounters.css", "play.css"):
        yield f"assets/{name}", (TEMPLATES / "css" / name).read_bytes()
