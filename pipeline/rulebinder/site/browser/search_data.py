"""A game as the script that search, previews, filters and the hand all read. js/types.d.ts describes it."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from markupsafe import escape

from rulebinder.model.game import Chapter, Entry, Game
from rulebinder.model.text.display import credit_of
from rulebinder.model.text.links import without_links
from rulebinder.model.text.markup import plain_text
from rulebinder.model.text.names import plural_of, slug
from rulebinder.notation.fields import written_fields
from rulebinder.notation.table import notation_of
from rulebinder.site import urls
from rulebinder.site.browser.facets import filter_values
from rulebinder.site.pages.context import Anchor, GameContext
from rulebinder.site.pages.page import File

Item = dict[str, Any]

# The page's title is its only h1.
_TOP_HEADING = 2
_DICE_OR_SUM = re.compile(r"\b\d*d\d|\w \+ \w")


def data_script(context: GameContext, other_pages: Sequence[Anchor]) -> File:
    """A script rather than JSON, because a page opened from disk may not fetch."""
    game = context.game
    table = notation_of(game)
    symbols = {row.entry: row.shorts for row in table.rows} if table else {}
    leaders = _section_leaders(game)
    items = [_entry(context, entry, symbols, leaders) for entry in game.entries]
    for chapter in game.chapters:
        items.extend(_chapter(context, chapter))
    items.extend(_rulings(context))
    for page in other_pages:
        items.append({"name": page.name, "url": page.url, "look": page.kind, "label": page.note})
    kinds = {
        kind_id: {"label": kind.label, "plural": kind.plural, "notice": kind.notice, "fields": list(kind.fields)}
        for kind_id, kind in game.kinds.items()
    }
    data = {
        "id": game.id,
        "title": game.title,
        "credit": credit_of(game),
        "synonyms": context.settings.synonyms,
        "kinds": kinds,
        "items": [_without_blanks(item) for item in items],
    }
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"assets/search/{game.id}.data.js", f"(self.rulebinderGames ??= []).push({text});\n".encode()


def _without_blanks(item: Item) -> Item:
    return {key: value for key, value in item.items() if value}


def _entry(context: GameContext, entry: Entry, symbols: Mapping[Entry, Sequence[str]], leaders: set[Entry]) -> Item:
    game = context.game
    summary = context.summary(entry)
    return {
        "name": entry.name,
        "url": summary.anchor.url,
        "kind": entry.kind,
        "id": entry.id,
        "label": summary.label,
        "html": summary.body,
        "text": without_links(game, entry.text),
        "aliases": entry.aliases,
        "terms": entry.search_terms,
        "formerIds": entry.former_ids,
        "symbols": symbols.get(entry),
        "section": entry.source.section if entry.source else "",
        "leadsSection": entry in leaders,
        "facts": _facts(game, entry),
        "fields": filter_values(game, entry),
    }


def _facts(game: Game, entry: Entry) -> list[tuple[str, str]]:
    """In each notation, so that a formula is found however it is typed."""
    table = notation_of(game)
    notations = table.names if table else ("",)
    facts = []
    for notation in notations:
        sides = []
        for field in written_fields(game, entry, notation):
            facts.extend([(field.label, value.words) for value in field.values])
            if field.spec.type == "text" and _DICE_OR_SUM.search(field.words):
                sides.append(field.words)
        # The two sides of a roll may be two fields, and yet be typed as one formula.
        if len(sides) > 1:
            facts.append(("", " ".join(sides)))
    return list(dict.fromkeys(facts))


def _section_leaders(game: Game) -> set[Entry]:
    """Each entry that has a numbered section of the source to itself, or that its heading names."""
    sections = defaultdict(list)
    for entry in game.entries:
        if entry.source and entry.source.section:
            sections[entry.source.section, slug(entry.source.heading)].append(entry)
    leaders = set()
    for (_, heading), entries in sections.items():
        for entry in entries:
            name = slug(entry.name)
            if len(entries) == 1 or heading in (name, plural_of(name)):
                leaders.add(entry)
    return leaders


def _chapter(context: GameContext, chapter: Chapter) -> Iterator[Item]:
    """The chapter, each of its headings, and each numbered section of the source that went into it."""
    url = urls.chapter_url(context.game, chapter)
    sections = context.prose.sections[chapter]
    numbered = {slug(source.heading): source for source in chapter.sources if source.section}
    shared = {"look": "chapter", "label": f"Rules · {chapter.name}"}
    outline = " · ".join(section.title for section in sections if section.level == _TOP_HEADING)
    opening = _paragraph(context.prose.words_of(sections[0].tokens) or outline)
    yield shared | {
        "name": chapter.name,
        "url": url,
        "label": "Chapter",
        "html": opening,
        "terms": chapter.search_terms,
    }
    for section in sections[1:]:
        html = _paragraph(context.prose.words_of(section.body))
        source = numbered.pop(section.anchor, None)
        yield shared | {
            "name": section.title,
            "url": f"{url}#{section.anchor}",
            "html": html,
            "section": source and source.section,
        }
    for source in numbered.values():
        yield shared | {"name": source.heading, "url": url, "section": source.section}


def _paragraph(words: str) -> str:
    return f'<div class="rb-rule"><p>{escape(words)}</p></div>' if words else ""


def _rulings(context: GameContext) -> Iterator[Item]:
    for placed in context.game.rulings:
        ruling = placed.value
        yield {
            "name": ruling.title,
            "url": urls.ruling_url(context.game, ruling),
            "look": "ruling",
            "label": "Ruling · this project’s reading",
            "html": _paragraph(plain_text(context.game, ruling.text)),
            "terms": ruling.search_terms,
        }
