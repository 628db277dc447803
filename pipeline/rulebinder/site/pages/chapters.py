"""Chapters, with their embedded entries, tables and examples in place."""

from collections.abc import Iterator

from markupsafe import Markup

from rulebinder.model.files.content import Table
from rulebinder.model.game import Chapter
from rulebinder.model.text.markup import find_embeds
from rulebinder.site import urls
from rulebinder.site.content.examples import example_html
from rulebinder.site.pages.context import Anchor, GameContext
from rulebinder.site.pages.entries import LIST_PAGE_SIZE
from rulebinder.site.pages.page import File, page, render


def chapter_pages(context: GameContext) -> Iterator[File]:
    anchors = [None, *map(context.anchor, context.game.chapters), None]
    for index, chapter in enumerate(context.game.chapters):
        yield _chapter_page(context, chapter, anchors[index], anchors[index + 2])


def entries_html(context: GameContext, source: str) -> Markup:
    """The entries that pass a filter. Past one page of them, a link leads to the rest."""
    entries = context.passing(source)
    summaries = [context.summary(entry) for entry in entries[:LIST_PAGE_SIZE]]
    return render(
        "embedded", summaries=summaries, total=len(entries), url=urls.filter_url(context.game, source.strip())
    )


def table_html(table: Table) -> Markup:
    return render("table", table=table)


def _chapter_page(context: GameContext, chapter: Chapter, before: Anchor | None, after: Anchor | None) -> File:
    game = context.game
    kinds_met = set()

    def embed(kind: str, body: str) -> str | None:
        # A block inside a quotation, say, is not one that `validate` has read, so it stays code.
        if all(found.body.split() != body.split() for found in find_embeds(chapter, kind)):
            return None
        kinds_met.add(kind)
        if kind == "entries":
            return entries_html(context, body)
        if kind == "table":
            return "".join(table_html(table) for table in game.tables if table.id == body.strip())
        return example_html(game, body) if kind == "example" else None

    sections, text = context.prose.sections[chapter], context.prose.chapter_html(chapter, embed)
    html = render(
        "chapter", context=context, chapter=chapter, text=text, sections=sections[1:], before=before, after=after
    )
    url = urls.chapter_url(game, chapter)
    return page(url, chapter.name, html, game=game.id, section=url, examples="yes" if "example" in kinds_met else "")
