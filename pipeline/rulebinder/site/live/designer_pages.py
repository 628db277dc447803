"""Pages for a game's designer, which `serve` makes when they are opened and `build` never publishes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from rulebinder.balance.as_html import report_as_html
from rulebinder.balance.report import balance_report
from rulebinder.model.game import Game
from rulebinder.site import urls
from rulebinder.site.live.card_designs import card_designs_html, has_cards


@dataclass(frozen=True, slots=True)
class DesignerPage:
    """`html` gives a whole document that needs no other file. It is served at GAME/`name`.html."""

    name: str
    title: str
    applies: Callable[[Game], bool]
    html: Callable[[Game], str]


PAGES: tuple[DesignerPage, ...] = (
    DesignerPage(
        "balance", "Balance", lambda game: bool(game.entries), lambda game: report_as_html(balance_report(game))
    ),
    DesignerPage("card-designs", "Card designs", has_cards, card_designs_html),
)


@dataclass(frozen=True)
class OfferedPage:
    """One of those pages, for a game as it stood after one save."""

    page: DesignerPage
    game: Game

    @cached_property
    def html(self) -> str:
        return self.page.html(self.game)


def offered_pages(games: Iterable[Game]) -> dict[str, OfferedPage]:
    """By their addresses."""
    offered = {}
    for game in games:
        for page in PAGES:
            if page.applies(game):
                offered[urls.game_url(game, page.name)] = OfferedPage(page, game)
    return offered
