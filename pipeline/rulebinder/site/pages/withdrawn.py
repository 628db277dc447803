"""The page of each entry that a game has withdrawn from its base, for the base's links to lead to."""

from collections.abc import Iterator

from rulebinder.site.pages.context import GameContext
from rulebinder.site.pages.page import File, page, render


def withdrawn_pages(context: GameContext) -> Iterator[File]:
    for entry in context.game.withdrawn:
        summary = context.summary(entry)
        html = render("withdrawn", context.game.phrasebook, context=context, entry=entry, summary=summary)
        yield page(summary.anchor.url, entry.name, html, game=context.game.id)
