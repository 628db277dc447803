"""Everything that one game adds to the site."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from markupsafe import Markup

from rulebinder.model.files.content import Table
from rulebinder.model.game import Game
from rulebinder.model.text.markup import find_embeds
from rulebinder.model.text.names import label_for
from rulebinder.site import urls
from rulebinder.site.browser.examples_data import data_script as examples_script
from rulebinder.site.browser.search_data import data_script
from rulebinder.site.content.examples import build_html
from rulebinder.site.content.notations import in_both
from rulebinder.site.decks.downloads import GalleryCard, RenderedCards
from rulebinder.site.pages.chapters import chapter_pages, entries_html, table_html
from rulebinder.site.pages.context import Anchor, GameContext
from rulebinder.site.pages.diagram import diagram_html
from rulebinder.site.pages.entries import kind_pages
from rulebinder.site.pages.menu import build_anchors, kind_anchors, tool_anchors
from rulebinder.site.pages.page import File, page, render

_FACE_IMAGE = Markup('<img src="{}" width="{}" height="{}" alt="" loading="lazy">')


def game_files(context: GameContext, printed: RenderedCards) -> Iterator[File]:
    game = context.game
    tools = tool_anchors(context, printed)
    tables = [_table_anchor(game, table) for table in game.tables]
    builds = build_anchors(context)

    yield _overview_page(context, tools.values(), builds)
    for name, anchor in tools.items():
        yield _tool_page(context, name, anchor, printed)
    for table, anchor in zip(game.tables, tables, strict=True):
        yield _page(context, anchor, "table-page", table=table_html(table), source=table.source)
    for build, anchor in zip(game.builds, builds, strict=True):
        text = context.prose.html(build.value.text)
        sheet = Markup(build_html(game, build))
        yield _page(context, anchor, "build", examples="yes", text=text, sheet=sheet)
    for kind in context.kinds:
        yield from kind_pages(context, kind)
    yield from chapter_pages(context)

    yield data_script(context, [*kind_anchors(context), *tools.values(), *tables, *builds])
    yield f"assets/examples/{game.id}.data.js", examples_script(game).encode()
    yield from context.pictures.files.items()
    yield from printed.files.items()


def _page(context: GameContext, anchor: Anchor, template: str, *, examples: str = "", **values: object) -> File:
    """A page that is its own item in the menu. With `examples`, it loads the engine."""
    html = render(template, context=context, game=context.game, anchor=anchor, **values)
    return page(anchor.url, anchor.name, html, game=context.game.id, section=anchor.url, examples=examples)


def _table_anchor(game: Game, table: Table) -> Anchor:
    return Anchor(table.title or label_for(table.id), urls.table_url(game, table.id), "table", "Table")


def _overview_page(context: GameContext, tools: Iterable[Anchor], builds: Sequence[Anchor]) -> File:
    """It lists only the tables that no chapter shows."""
    game = context.game
    ids_in_chapters = set()
    for chapter in game.chapters:
        for embed in find_embeds(chapter, "table"):
            ids_in_chapters.add(embed.body.strip())
    tables = [_table_anchor(game, table) for table in game.tables if table.id not in ids_in_chapters]
    anchor = Anchor(game.title, urls.game_url(game), "game")
    return _page(context, anchor, "game", tools=tools, tables=tables, builds=builds)


def _tool_page(context: GameContext, name: str, anchor: Anchor, printed: RenderedCards) -> File:
    return _page(
        context,
        anchor,
        name,
        printed=printed,
        entries_html=entries_html,
        diagram_html=diagram_html,
        face_html=partial(_face_html, context),
    )


def _face_html(context: GameContext, face: GalleryCard) -> Markup:
    def picture(notation: str) -> Markup:
        url = face.pictures.get(notation)
        if url is None:
            # The card runs on to this further face in the other notation only.
            return Markup()
        return _FACE_IMAGE.format(urls.ROOT + url, face.width, face.height)

    return in_both(context.game, picture)
