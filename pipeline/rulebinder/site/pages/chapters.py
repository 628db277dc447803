"""Chapters, with their embedded entries, tables and examples in place."""

from collections.abc import Iterator

from markupsafe import Markup

from rulebinder.model.files.content import Table
from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.site import urls
from rulebinder.site.content.examples import example_html
from rulebinder.site.content.places import MOST_EMBEDDED, embedded_id, is_embed
from rulebinder.site.content.table_rolls import table_opening
from rulebinder.site.pages.context import Anchor, GameContext
from rulebinder.site.pages.page import File, page, render


def chapter_pages(context: GameContext) -> Iterator[File]:
    chapters = context.game.chapters
    for index, chapter in enumerate(chapters):
        before = context.anchor(chapters[index - 1]) if index > 0 else None
        after = context.anchor(chapters[index + 1]) if index + 1 < len(chapters) else None
        yield _chapter_page(context, chapter, before, after)


def entries_html(context: GameContext, source: str, shown: set[Entry] | None = None) -> Markup:
    """The entries that pass a filter. Past one page of them, a link leads to the rest.

    With `shown`, which holds those that are already on the page, each entry's first showing gets an id to link to.
    """
    entries = context.passing(source)
    rows = []
    for entry in entries[:MOST_EMBEDDED]:
        element_id = ""
        if shown is not None and entry not in shown:
            shown.add(entry)
            element_id = embedded_id(entry)
        rows.append((context.summary(entry), element_id))
    url = urls.filter_url(context.game, source.strip())
    return render("embedded", context.game.phrasebook, rows=rows, total=len(entries), url=url)


def table_html(game: Game, table: Table) -> Markup:
    return render("table", game.phrasebook, table=table, opening=table_opening(table.rows))


def _chapter_page(context: GameContext, chapter: Chapter, before: Anchor | None, after: Anchor | None) -> File:
    game = context.game
    kinds_embedded = set()
    entries_shown: set[Entry] = set()

    def embed(kind: str, body: str) -> str | None:
        if not is_embed(chapter, kind, body):
            return None
        kinds_embedded.add(kind)
        return _embedded_html(context, kind, body, entries_shown)

    text = context.prose.chapter_html(chapter, embed)
    # The first section is what comes before any heading.
    sections = context.prose.sections[chapter][1:]
    html = render(
        "chapter",
        context.game.phrasebook,
        context=context,
        chapter=chapter,
        text=text,
        sections=sections,
        before=before,
        after=after,
    )
    url = urls.chapter_url(game, chapter)
    examples = "yes" if "example" in kinds_embedded else ""
    return page(url, chapter.name, html, game=game.id, section=url, examples=examples)


def _embedded_html(context: GameContext, kind: str, body: str, entries_shown: set[Entry]) -> str | None:
    if kind == "entries":
        return entries_html(context, body, entries_shown)
    if kind == "table":
        return "".join(table_html(context.game, table) for table in context.game.tables if table.id == body.strip())
    if kind == "example":
        return example_html(context.game, body)
    return None
