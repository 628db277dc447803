"""Everything that one game adds to the site, apart from its printed cards."""

from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup

from rulebinder.model.files.content import Table
from rulebinder.model.game import Game
from rulebinder.model.text.names import label_for
from rulebinder.site import urls
from rulebinder.site.browser.examples_data import data_script as examples_script
from rulebinder.site.browser.search_data import data_script
from rulebinder.site.content.examples import build_html
from rulebinder.site.pages.builder import builder_anchors, builder_files
from rulebinder.site.pages.chapters import chapter_pages, entries_html, table_html
from rulebinder.site.pages.context import Anchor, GameContext
from rulebinder.site.pages.diagram import diagram_html
from rulebinder.site.pages.entries import kind_pages
from rulebinder.site.pages.menu import build_anchors, card_anchors, kind_anchors, tool_anchors
from rulebinder.site.pages.page import File, page, render
from rulebinder.site.pages.play import play_files
from rulebinder.site.pages.withdrawn import withdrawn_pages


def game_files(context: GameContext, *, has_cards: bool) -> Iterator[File]:
    game = context.game
    tools = tool_anchors(context, has_cards=has_cards)
    tables = [_table_anchor(game, table) for table in game.tables]
    builders = builder_anchors(game).values()
    builds = build_anchors(context)

    yield _overview_page(context, [*tools.values(), *builders], builds)
    for name, anchor in tools.items():
        if name == "play":
            yield from play_files(context, anchor)
        elif name not in card_anchors(game):
            yield _page(context, anchor, name, entries_html=entries_html, diagram_html=diagram_html)
    for table, anchor in zip(game.tables, tables, strict=True):
        place = context.places.place_of_table(table.id)
        yield _page(context, anchor, "table-page", table=table_html(game, table), source=table.source, place=place)
    for build, anchor in zip(game.builds, builds, strict=True):
        text = context.prose.html(build.value.text)
        sheet = Markup(build_html(game, build))
        yield _page(context, anchor, "build", examples="yes", text=text, sheet=sheet)
    for kind in context.kinds:
        yield from kind_pages(context, kind)
    yield from withdrawn_pages(context)
    yield from chapter_pages(context)
    yield from builder_files(context)

    yield data_script(context, [*kind_anchors(context), *tools.values(), *builders, *tables, *builds])
    yield f"assets/examples/{game.id}.data.js", examples_script(game).encode()
    yield from context.pictures.files.items()


def _page(context: GameContext, anchor: Anchor, template: str, *, examples: str = "", **values: object) -> File:
    """A page that is its own item in the menu. With `examples`, it loads the engine."""
    html = render(template, context.game.phrasebook, context=context, game=context.game, anchor=anchor, **values)
    return page(anchor.url, anchor.name, html, game=context.game.id, section=anchor.url, examples=examples)


def _table_anchor(game: Game, table: Table) -> Anchor:
    return Anchor(table.title or label_for(table.id), urls.table_url(game, table.id), "table", game.phrase("Table"))


def _overview_page(context: GameContext, tools: Iterable[Anchor], builds: Sequence[Anchor]) -> File:
    """It lists only the tables that no chapter shows."""
    game = context.game
    tables = [_table_anchor(game, table) for table in game.tables if not context.places.place_of_table(table.id)]
    anchor = Anchor(game.title, urls.game_url(game), "game")
    return _page(context, anchor, "game", tools=tools, tables=tables, builds=builds)
