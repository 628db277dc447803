"""Everything that one game adds to the site."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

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


def game_files(context: GameContext, printed: RenderedCards) -> Iterator[File]:
    game = context.game
    tools, builds = tool_anchors(context, printed), build_anchors(context)
    tables = [Anchor(t.title or label_for(t.id), urls.table_url(game, t.id), "table", "Table") for t in game.tables]
    in_chapters = {embed.body.strip() for chapter in game.chapters for embed in find_embeds(chapter, "table")}
    loose_tables = [anchor for table, anchor in zip(game.tables, tables, strict=True) if table.id not in in_chapters]

    def own_page(anchor: Anchor, template: str, examples: str = "", **values: object) -> File:
        html = render(template, context=context, game=game, anchor=anchor, **values)
        return page(anchor.url, anchor.name, html, game=game.id, section=anchor.url, examples=examples)

    overview = Anchor(game.title, urls.game_url(game), "game")
    yield own_page(overview, "game", tools=tools.values(), tables=loose_tables, builds=builds)
    helpers = {"entries_html": entries_html, "diagram_html": diagram_html, "face_html": partial(_face_html, context)}
    for name, anchor in tools.items():
        yield own_page(anchor, name, "", printed=printed, **helpers)
    for table, anchor in zip(game.tables, tables, strict=True):
        yield own_page(anchor, "table-page", table=table_html(table), source=table.source)
    for build, anchor in zip(game.builds, builds, strict=True):
        yield own_page(
            anchor, "build", "yes", text=context.prose.html(build.value.text), sheet=Markup(build_html(game, build))
        )
    for kind in context.kinds:
        yield from kind_pages(context, kind)
    yield from chapter_pages(context)
    yield data_script(context, [*kind_anchors(context), *tools.values(), *tables, *builds])
    yield f"assets/examples/{game.id}.data.js", examples_script(game).encode()
    yield from context.pictures.files.items()
    yield from printed.files.items()


def _face_html(context: GameContext, face: GalleryCard) -> Markup:
    """A card that runs on to a further face in one notation only has no picture in the other."""

    def picture(notation: str) -> Markup:
        image = Markup('<img src="{}" width="{}" height="{}" alt="" loading="lazy">')
        return (
            image.format(urls.ROOT + url, face.width, face.height) if (url := face.pictures.get(notation)) else Markup()
        )

    return in_both(context.game, picture)
