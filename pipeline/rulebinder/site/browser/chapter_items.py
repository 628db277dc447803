"""A chapter as items for search and previews: one for its opening, and one for each of its sections."""

from collections.abc import Iterator, Sequence
from typing import Any

from markupsafe import Markup

from rulebinder.model.game import Chapter
from rulebinder.model.text.names import slug
from rulebinder.site import urls
from rulebinder.site.content.places import is_embed
from rulebinder.site.content.sections import ChapterSection
from rulebinder.site.pages.context import GameContext

Item = dict[str, Any]

# About three lines of a phone.
_MOST_NAMES_IN_OUTLINE = 12


def as_rule(html: Markup) -> str:
    return f'<div class="rb-rule">{html}</div>' if html else ""


def chapter_items(context: GameContext, chapter: Chapter) -> Iterator[Item]:
    url = urls.chapter_url(context.game, chapter)
    sections = context.prose.sections[chapter]
    numbered = {slug(source.heading): source for source in chapter.sources if source.section}
    yield {
        "name": chapter.name,
        "url": url,
        "look": "chapter",
        "label": context.game.phrase("Chapter"),
        "html": _section_html(context, chapter, sections),
        "terms": chapter.search_terms,
    }
    for index, section in enumerate(sections[1:], 1):
        source = numbered.pop(section.anchor, None)
        yield {
            "name": section.title,
            "nameHtml": _title_html(context, chapter, section),
            "url": f"{url}#{section.anchor}",
            "look": "chapter",
            "label": context.game.phrase("Rules")
            + " · "
            + " › ".join([chapter.name, *_parent_titles(sections[:index], section.level)]),
            "html": _section_html(context, chapter, sections[index:]),
            "section": source and source.section,
        }
    # The source's other headings can still be looked up, by their names and numbers.
    for source in numbered.values():
        yield {
            "name": source.heading,
            "url": context.places.url_of_source(chapter, source),
            "look": "chapter",
            "label": context.game.phrase("Rules") + f" · {chapter.name}",
            "section": source.section,
            "isSourceHeading": True,
        }


def _parent_titles(earlier: Sequence[ChapterSection], level: int) -> list[str]:
    """The headings that a section of this level stands under, from the top down."""
    titles: list[str] = []
    for section in reversed(earlier):
        if section.anchor and section.level < level:
            titles.insert(0, section.title)
            level = section.level
    return titles


def _title_html(context: GameContext, chapter: Chapter, section: ChapterSection) -> str:
    """Only for a title that looks different in the other notation, or has a symbol in it."""
    html = context.prose.heading_html(chapter, section)
    return html if "data-short" in html or "data-symbol" in html else ""


def _section_html(context: GameContext, chapter: Chapter, sections: Sequence[ChapterSection]) -> str:
    """For the first of the sections: its text, and the names of the entries or the subheadings that it holds."""
    text = context.prose.section_html(chapter, sections[0])
    names = _embedded_names(context, chapter, sections[0])
    if not text and not names:
        names = _subheadings(sections)
    if len(names) > _MOST_NAMES_IN_OUTLINE:
        names = [*names[:_MOST_NAMES_IN_OUTLINE], "…"]
    outline = Markup('<p class="rb-outline">{}</p>').format(" · ".join(names)) if names else Markup()
    opens_with_text = bool(text) and sections[0].body[0].type != "fence"
    return as_rule(text + outline if opens_with_text else outline + text)


def _embedded_names(context: GameContext, chapter: Chapter, section: ChapterSection) -> list[str]:
    names: list[str] = []
    for token in section.body:
        is_list = token.type == "fence" and token.info.split()[:1] == ["entries"]
        if is_list and is_embed(chapter, "entries", token.content):
            names.extend(entry.name for entry in context.passing(token.content))
    return names


def _subheadings(sections: Sequence[ChapterSection]) -> list[str]:
    """Those directly under the first of the sections."""
    titles = []
    for section in sections[1:]:
        if section.level <= sections[0].level:
            break
        if section.level <= sections[1].level:
            titles.append(section.title)
    return titles
